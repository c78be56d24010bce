"""The published Moonshine, loaded from its ONNX files into transformers, so that it can be trained."""

import onnx
import torch
from huggingface_hub import hf_hub_download
from transformers import MoonshineConfig, MoonshineForConditionalGeneration

from voicehost.storage.models.store import model_folder

_REPOSITORY = "onnx-community/moonshine-base-ONNX"
_RENAMED = {"dense": "o_proj", "up_proj": "fc1", "down_proj": "fc2"}


def load_moonshine():
    encoder = _weights(model_folder("moonshine") / "encoder_model.onnx")
    scale, shift = (tensor for tensor in encoder.values() if tensor.shape == (416, 1))
    encoder |= {"groupnorm.weight": scale[:, 0], "groupnorm.bias": shift[:, 0]}
    weights = {f"model.encoder.{name}": tensor for name, tensor in encoder.items()}
    weights |= _weights(hf_hub_download(_REPOSITORY, "onnx/decoder_model_merged.onnx"))
    weights["proj_out.weight"] = weights["model.decoder.embed_tokens.weight"]
    # Padding each head to a round size would only slow a processor down.
    config = MoonshineConfig.from_pretrained(
        _REPOSITORY, pad_head_dim_to_multiple_of=None, attn_implementation="eager"
    )
    model = MoonshineForConditionalGeneration(config)
    model.load_state_dict({name: weights[name] for name in model.state_dict()})
    return model.requires_grad_(False)


def _weights(file):
    graph = onnx.load(file).graph
    parts = [graph, *(branch.g for node in graph.node if node.op_type == "If" for branch in node.attribute)]
    stored = (each for part in parts for each in part.initializer)
    tensors = {each.name: torch.tensor(onnx.numpy_helper.to_array(each)) for each in stored}
    # The matrices have only numbers for names, so are found by the nodes that use them.
    for node in (node for part in parts for node in part.node):
        if node.op_type == "MatMul" and node.input[1] in tensors:
            tensors[node.name.removesuffix("MatMul").lstrip("/") + "weight"] = tensors[node.input[1]].T
    return {_as_transformers_names_it(name): tensor for name, tensor in tensors.items()}


def _as_transformers_names_it(name):
    parts = name.removesuffix("_merged_0").replace("/", ".").split(".")
    return ".".join(_RENAMED.get(part, part) for part in parts)
