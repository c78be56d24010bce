"""What a peer may ask of us."""

LINE_BYTES = 64 * 1024
PAYLOAD_BYTES = 1024 * 1024
TEXT_CHARACTERS = 2_000
AUDIO_SECONDS = 60
IDLE_SECONDS = 30.0
"""For one whole event to arrive, or for one of ours to be taken."""
CONNECTIONS = 64
LOWEST_RATE, HIGHEST_RATE = 8_000, 192_000
CHANNELS = 8
