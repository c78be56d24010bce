"""From a sentence to its embedding, which lies near those of sentences that mean much the same."""

from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

MOST_TOKENS = 96


class Encoder:
    """Safe from any thread."""

    def __init__(self, network: "InferenceSession", tokenizer: Path) -> None:
        self._network = network
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)

    def encode(self, sentence: str) -> NDArray[np.float32]:
        """One at a time, since an 8-bit network gives slightly different numbers in a batch."""
        tokens = np.array([self._tokenizer.encode(sentence).ids], np.int64)
        inputs = {"input_ids": tokens, "attention_mask": np.ones_like(tokens), "token_type_ids": 0 * tokens}
        mean = self._network.run(None, inputs)[0][0].mean(axis=0)
        embedding: NDArray[np.float32] = mean / np.linalg.norm(mean)
        return embedding
