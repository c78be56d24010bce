"""Our small additions to the published encoder, which tune it to children's talk.

training/train_encoder.py trains them. Each linear layer gains a detour through two thin matrices.
"""

from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper


def adapted(network: Path, additions: Path) -> bytes:
    model, nodes = onnx.load(network), []
    sources = {node.name: node.input[0] for node in model.graph.node if node.op_type == "MatMulInteger"}
    with np.load(additions) as matrices:
        for node in model.graph.node:
            nodes.append(node)
            layer = node.name.removesuffix("/MatMul_quant_output_scale_mul")
            name = layer.strip("/").replace("/", ".")
            if f"{name}.down" not in matrices:
                continue
            for part in (f"{name}.down", f"{name}.up"):
                model.graph.initializer.append(
                    numpy_helper.from_array(matrices[part].astype(np.float32), part)
                )
            source = sources[f"{layer}/MatMul_quant"].removesuffix("_quantized")
            result, node.output[0] = node.output[0], f"{name}.published"
            nodes += [
                helper.make_node("MatMul", [source, f"{name}.down"], [f"{name}.thin"]),
                helper.make_node("MatMul", [f"{name}.thin", f"{name}.up"], [f"{name}.added"]),
                helper.make_node("Add", [f"{name}.published", f"{name}.added"], [result]),
            ]
    graph = model.graph
    model.graph.CopyFrom(helper.make_graph(nodes, graph.name, graph.input, graph.output, graph.initializer))
    serialised: bytes = model.SerializeToString()
    return serialised
