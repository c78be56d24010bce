"""The pinned models: where each is, whether it is sound, fetching it, and preparing it to run."""

import os

# Left to itself, onnxruntime keeps a device id and reports to Microsoft. It reads this when first imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
