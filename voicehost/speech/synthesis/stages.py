"""A Piper voice's one network, cut into three that can be steered, and stored at half its size.

In VITS's terms, `encoder` gives each phoneme a duration and a prior, `flow` transforms a sample of the prior,
and `vocoder` turns that into sound.

They load in a moment, and each one's weights are mapped only while it runs.

Cutting takes several times the voice's size in memory, so this runs as a program: VOICE.onnx FOLDER.
"""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from voicehost.storage.models.prepared import open_session, session_options

_LEAST_HALVED = 4096
"""Numbers in a tensor. The small ones are shapes and constants, which must stay exact."""


class UnknownLayout(Exception):
    """The network is not laid out as Piper's own training exports it."""


def write_stages(voice: Path, folder: Path) -> None:
    model = onnx.load(voice)
    nodes: list[onnx.NodeProto] = list(model.graph.node)

    def find(is_it: Callable[[onnx.NodeProto], bool]) -> onnx.NodeProto:
        if len(found := [node for node in nodes if is_it(node)]) != 1:
            raise UnknownLayout
        return found[0]

    def maker(value: str, kind: str) -> onnx.NodeProto:
        return find(lambda node: value in node.output and node.op_type == kind)

    def user(value: str, kind: str) -> onnx.NodeProto:
        return find(lambda node: value in node.input and node.op_type == kind)

    durations = find(lambda node: node.op_type == "Ceil").input[0]
    prior = user(user("enc_p.proj.weight", "Conv").output[0], "Mul")
    latent = user("dec.conv_pre.weight", "Conv").input[0]
    mask = maker(latent, "Mul").input[1]
    noise = [node for node in nodes if node.op_type == "RandomNormalLike"][-1:]
    sampled = user(noise[0].input[0] if noise else "", "Add").output[0]
    for name, inputs, outputs in (
        ("encoder", {}, [durations, prior.output[0]]),
        ("flow", {sampled: "frames", mask: "mask"}, [latent]),
        ("vocoder", {latent: "frames"}, [model.graph.output[0].name]),
    ):
        _write(_part(model, inputs, outputs), folder / f"{name}.onnx")


def _part(model: onnx.ModelProto, inputs: dict[str, str], outputs: Sequence[str]) -> bytes:
    """All that the outputs depend on, back as far as these values, which become inputs with new names."""
    part = onnx.ModelProto(ir_version=model.ir_version, opset_import=model.opset_import)
    needed, nodes = set(outputs), []
    for node in reversed(model.graph.node):
        if needed.intersection(node.output) - inputs.keys():
            nodes.append(node)
            needed.update(node.input)
    graph = part.graph
    graph.name = "stage"
    graph.node.extend(reversed(nodes))
    for node in graph.node:
        node.input[:] = [inputs.get(name, name) for name in node.input]
    graph.initializer.extend(each for each in model.graph.initializer if each.name in needed)
    graph.input.extend(each for each in model.graph.input if each.name in needed)
    for ends, names in ((graph.input, inputs.values()), (graph.output, outputs)):
        ends.extend(helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in names)
    serialised: bytes = part.SerializeToString()
    return serialised


def _write(part: bytes, file: Path) -> None:
    options = session_options(1)
    # The higher levels would suit the file to this processor alone.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = str(file)
    open_session(part, options)
    model = onnx.load(file)
    np.save(file.with_suffix(".npy"), _take_out_weights(model.graph))
    onnx.save(model, file)


def _take_out_weights(graph: onnx.GraphProto) -> NDArray[np.float16]:
    """They become inputs, in the order returned, and each is widened to 32 bits just before it is used."""
    weights = {
        tensor.name: numpy_helper.to_array(tensor).astype(np.float16)
        for tensor in graph.initializer
        if tensor.data_type == TensorProto.FLOAT and np.prod(tensor.dims) >= _LEAST_HALVED
    }
    nodes, waiting = [], set(weights)
    for node in graph.node:
        for name in sorted(waiting.intersection(node.input)):
            waiting.remove(name)
            nodes.append(helper.make_node("Cast", [f"{name}.half"], [name], to=TensorProto.FLOAT))
        nodes.append(node)
    inputs = [
        helper.make_tensor_value_info(f"{name}.half", TensorProto.FLOAT16, values.shape)
        for name, values in weights.items()
    ]
    kept = [tensor for tensor in graph.initializer if tensor.name not in weights]
    graph.CopyFrom(helper.make_graph(nodes, graph.name, [*graph.input, *inputs], graph.output, kept))
    return np.concatenate([values.ravel() for values in weights.values()])


if __name__ == "__main__":
    write_stages(*map(Path, sys.argv[1:]))
