"""What the host can be busy with. Each mode has its own data, table, timeout and fallback."""
