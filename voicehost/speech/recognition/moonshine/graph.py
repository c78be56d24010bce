"""Moonshine's decoder, built afresh from its published weights.

The published graph has 1,400 small nodes a token, and unpacks its whole 8-bit output layer each time.
This one takes a single token a row, and all rows share one copy of the sound.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from voicehost.speech.recognition.moonshine import CROSS_KV, HEAD_SIZE, HEADS, LAYERS, SELF_KV

_EXTENSIONS = "com.microsoft"
_EMBEDDING = "model.decoder.embed_tokens.weight_merged_0"
_PARTS = ("quantized", "scale", "zero_point")


class Weights:
    def __init__(self, file: Path) -> None:
        graph = onnx.load(file).graph
        self._tensors = {tensor.name: tensor for tensor in graph.initializer}
        # The matrices have only numbers for names, so are found by the nodes that use them.
        self._matrices = {
            node.name.removeprefix("/model/decoder/").removesuffix("/MatMul_quant"): node.input[1]
            for branch in graph.node[0].attribute
            for node in branch.g.node
            if node.op_type == "MatMulInteger"
        }

    def vector(self, name: str) -> NDArray[Any]:
        return numpy_helper.to_array(self._tensors[f"model.decoder.{name.replace('/', '.')}_merged_0"])

    def matrix(self, name: str) -> list[NDArray[Any]]:
        """Its 8-bit values, their scale and their zero."""
        stem = _EMBEDDING if name == "embedding" else self._matrices[name].removesuffix("_quantized")
        return [numpy_helper.to_array(self._tensors[f"{stem}_{part}"]) for part in _PARTS]


class _Graph:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_EXTENSIONS, 1)]
        self._model = onnx.ModelProto(ir_version=8, opset_import=opsets)
        self._model.graph.name = "moonshine"

    def node(self, kind: str, *inputs: str | NDArray[Any], name: str = "", **attributes: Any) -> str:
        name = name or f"node{len(self._model.graph.node)}"
        self._model.graph.node.append(
            helper.make_node(kind, list(map(self._named, inputs)), [name], **attributes)
        )
        return name

    def _named(self, value: str | NDArray[Any]) -> str:
        if isinstance(value, str):
            return value
        constants = self._model.graph.initializer
        constants.append(numpy_helper.from_array(value, f"constant{len(constants)}"))
        return f"constant{len(constants) - 1}"

    def multiply(self, rows: str, *matrix: NDArray[Any]) -> str:
        return self.node("DynamicQuantizeMatMul", rows, *matrix, domain=_EXTENSIONS)

    def project(self, rows: str, name: str) -> str:
        return self.multiply(rows, *self.weights.matrix(name))

    def normalise(self, rows: str, name: str) -> str:
        return self.node("LayerNormalization", rows, self.weights.vector(f"{name}.weight"))

    def reshape(self, value: str, *shape: int) -> str:
        return self.node("Reshape", value, np.array(shape, np.int64))

    def by_head(self, rows: str, name: str = "") -> str:
        return self.node("Transpose", self.reshape(rows, -1, HEADS, HEAD_SIZE), perm=[1, 0, 2], name=name)

    def attend(self, queries: str, keys: str, values: str) -> str:
        scores = self.node("FusedMatMul", queries, keys, transB=1, alpha=HEAD_SIZE**-0.5, domain=_EXTENSIONS)
        return self.node("MatMul", self.node("Softmax", scores), values)

    def finish(self, inputs: Sequence[str], outputs: Sequence[str]) -> bytes:
        for names, ends in ((inputs, self._model.graph.input), (outputs, self._model.graph.output)):
            for name in names:
                kind = TensorProto.INT64 if name == "tokens" else TensorProto.FLOAT
                ends.append(helper.make_tensor_value_info(name, kind, None))
        serialised: bytes = self._model.SerializeToString()
        return serialised


def cross_kv_graph(weights: Weights) -> bytes:
    """From the encoder's frames to `CROSS_KV`."""
    graph = _Graph(weights)
    for name in CROSS_KV:
        _, layer, kind = name.split(".")
        graph.by_head(graph.project("frames", f"layers.{layer}/encoder_attn/{kind}_proj"), name)
    return graph.finish(["frames"], CROSS_KV)


def decoder_graph(weights: Weights) -> bytes:
    """From a token in each row to the log-probability of every next one, and a longer `SELF_KV`."""
    graph = _Graph(weights)
    embedding, *scale = weights.matrix("embedding")
    rows = graph.node("DequantizeLinear", graph.node("Gather", embedding, "tokens"), *scale)
    for layer in range(LAYERS):
        for block in (_self_attention, _cross_attention, _feed_forward):
            rows = graph.node("Add", rows, block(graph, rows, layer))
    logits = graph.multiply(graph.normalise(rows, "norm"), embedding.T, *scale)
    graph.node("LogSoftmax", logits, name="log_probs")
    return graph.finish(
        ["tokens", "rotation", *CROSS_KV, *SELF_KV], ["log_probs", *(f"present.{n}" for n in SELF_KV)]
    )


def _self_attention(graph: _Graph, rows: str, layer: int) -> str:
    rows = graph.normalise(rows, f"layers.{layer}/input_layernorm")
    query, key, value = (
        graph.reshape(graph.project(rows, f"layers.{layer}/self_attn/{kind}_proj"), -1, HEADS, 1, HEAD_SIZE)
        for kind in "qkv"
    )
    query, key = (graph.node("MatMul", each, "rotation") for each in (query, key))
    keys, values = (
        graph.node("Concat", f"self.{layer}.{kind}", new, axis=2, name=f"present.self.{layer}.{kind}")
        for kind, new in (("k", key), ("v", value))
    )
    attended = graph.reshape(graph.attend(query, keys, values), -1, HEADS * HEAD_SIZE)
    return graph.project(attended, f"layers.{layer}/self_attn/dense")


def _cross_attention(graph: _Graph, rows: str, layer: int) -> str:
    rows = graph.normalise(rows, f"layers.{layer}/post_attention_layernorm")
    queries = graph.by_head(graph.project(rows, f"layers.{layer}/encoder_attn/q_proj"))
    attended = graph.attend(queries, f"cross.{layer}.k", f"cross.{layer}.v")
    by_row = graph.reshape(graph.node("Transpose", attended, perm=[1, 0, 2]), -1, HEADS * HEAD_SIZE)
    return graph.project(by_row, f"layers.{layer}/encoder_attn/dense")


def _feed_forward(graph: _Graph, rows: str, layer: int) -> str:
    weights, name = graph.weights, f"layers.{layer}/mlp"
    rows = graph.normalise(rows, f"layers.{layer}/final_layernorm")
    (up, *scale), bias = weights.matrix(f"{name}/up_proj"), weights.vector(f"{name}/up_proj.bias")
    value, gate = (
        graph.multiply(rows, half, *scale, its_bias)
        for half, its_bias in zip(np.hsplit(up, 2), np.split(bias, 2), strict=True)
    )
    gated = graph.node("Mul", value, graph.node("QuickGelu", gate, alpha=1.0, domain=_EXTENSIONS))
    return graph.multiply(
        gated, *weights.matrix(f"{name}/down_proj"), weights.vector(f"{name}/down_proj.bias")
    )
