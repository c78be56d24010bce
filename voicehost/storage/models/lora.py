"""Adds a LoRA adapter from training/ to a published encoder: `y = xW + scale * x @ down @ up`."""

from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper

_PRODUCTS = ("MatMul", "MatMul_quant_output_scale_mul", "Conv")
"""The name of the node that gives a layer's `xW`: at full precision, at 8 bits, and in a convolution."""


def with_lora(network: Path, lora: Path, *, scaled: bool) -> bytes:
    """If `scaled`, the network takes the scale as its last input. At 0 it is the published model."""
    model, nodes = onnx.load(network), []
    graph = model.graph
    by_name = {node.name: node for node in graph.node}
    if scaled:
        graph.input.append(helper.make_tensor_value_info("lora_scale", onnx.TensorProto.FLOAT, [1]))
    with np.load(lora) as matrices:
        for node in graph.node:
            nodes.append(node)
            path, _, kind = node.name.rpartition("/")
            layer = path.strip("/").replace("/", ".")
            if kind not in _PRODUCTS or f"{layer}.down" not in matrices:
                continue
            for part in (f"{layer}.down", f"{layer}.up"):
                graph.initializer.append(numpy_helper.from_array(matrices[part].astype(np.float32), part))
            source = by_name.get(f"{path}/MatMul_quant", node).input[0].removesuffix("_quantized")
            result, node.output[0] = node.output[0], f"{layer}.base"
            product = "Conv" if kind == "Conv" else "MatMul"
            nodes.append(helper.make_node(product, [source, f"{layer}.down"], [f"{layer}.low_rank"]))
            nodes[-1].attribute.extend(node.attribute)
            if scaled:
                nodes.append(
                    helper.make_node("Mul", [f"{layer}.low_rank", "lora_scale"], [f"{layer}.scaled"])
                )
            nodes.append(helper.make_node(product, [nodes[-1].output[0], f"{layer}.up"], [f"{layer}.delta"]))
            nodes.append(helper.make_node("Add", [f"{layer}.base", f"{layer}.delta"], [result]))
    graph.ClearField("node")
    graph.node.extend(nodes)
    serialised: bytes = model.SerializeToString()
    return serialised
