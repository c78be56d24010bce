"""The Moonshine recogniser. Its networks are both built and run by these sizes and names."""

LAYERS, HEADS, HEAD_SIZE = 8, 8, 52
CROSS_KV = [f"cross.{layer}.{kind}" for layer in range(LAYERS) for kind in "kv"]
"""The KV cache of the sound: heads by frames by `HEAD_SIZE`."""
SELF_KV = [f"self.{layer}.{kind}" for layer in range(LAYERS) for kind in "kv"]
"""The KV cache of the tokens so far: rows by heads by tokens by `HEAD_SIZE`."""
