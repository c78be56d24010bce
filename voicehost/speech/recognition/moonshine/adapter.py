"""Our small additions to Moonshine's encoder, which tune it to children in bedrooms.

training/train_recogniser.py trains them. Each linear layer gains a detour through two thin matrices,
and the input `STRENGTH` says how much of it to take: 0 is the published model.
"""

from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper

from voicehost.speech.recognition.moonshine.layout import STRENGTH


def adapted(encoder: Path, additions: Path) -> bytes:
    model, nodes = onnx.load(encoder), []
    graph = model.graph
    graph.input.append(helper.make_tensor_value_info(STRENGTH, onnx.TensorProto.FLOAT, [1]))
    with np.load(additions) as matrices:
        for node in graph.node:
            nodes.append(node)
            layer = node.name.removesuffix("/MatMul").strip("/").replace("/", ".")
            if f"{layer}.down" not in matrices:
                continue
            for part in (f"{layer}.down", f"{layer}.up"):
                graph.initializer.append(numpy_helper.from_array(matrices[part].astype(np.float32), part))
            result, node.output[0] = node.output[0], f"{layer}.published"
            nodes += [
                helper.make_node("MatMul", [node.input[0], f"{layer}.down"], [f"{layer}.thin"]),
                helper.make_node("Mul", [f"{layer}.thin", STRENGTH], [f"{layer}.taken"]),
                helper.make_node("MatMul", [f"{layer}.taken", f"{layer}.up"], [f"{layer}.added"]),
                helper.make_node("Add", [f"{layer}.published", f"{layer}.added"], [result]),
            ]
    graph.ClearField("node")
    graph.node.extend(nodes)
    serialised: bytes = model.SerializeToString()
    return serialised
