"""Train models/hearing/adapter.npz from a data folder. docs/development.md lists what it needs.

Every linear layer of Moonshine's encoder gains a LoRA, as do its last two convolutions. Nothing else changes.
Only the folder's training part is used. models/README.md has its credits.
"""

import argparse
import time
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from benchmarks.bedroom.recordings import Recordings
from benchmarks.bedroom.sounds import samples, trimmed
from training.moonshine_in_torch import load_moonshine
from training.spoken_examples import CRYING, NO_WORDS, Examples
from voicehost.folders import shipped
from voicehost.speech.recognition.moonshine.model import CRY, END, START
from voicehost.speech.recognition.moonshine.recogniser import SPEED, Moonshine
from voicehost.storage.models.store import model_folder

RANK, BATCH_SECONDS, POOL, WARM_UP = 16, 26, 400, 100
IGNORED = -100


class Linear(torch.nn.Module):
    def __init__(self, linear):
        super().__init__()
        self.frozen = linear
        self.down = torch.nn.Parameter(torch.randn(linear.in_features, RANK) / linear.in_features**0.5)
        self.up = torch.nn.Parameter(torch.zeros(RANK, linear.out_features))

    def forward(self, inputs):
        rows = inputs.flatten(0, -2).bfloat16()
        return torch.addmm(self.frozen(rows), rows @ self.down, self.up).unflatten(0, inputs.shape[:-1])


class Convolution(torch.nn.Module):
    """Run as a linear layer on each window, which is quicker, and stored as two convolutions."""

    def __init__(self, convolution):
        super().__init__()
        outputs, inputs, self.size = convolution.weight.shape
        self.stride, self.bias = convolution.stride[0], convolution.bias
        self.weight = convolution.weight.transpose(1, 2).flatten(1).bfloat16()
        self.down = torch.nn.Parameter(torch.randn(2 * RANK, inputs, self.size) / (inputs * self.size) ** 0.5)
        self.up = torch.nn.Parameter(torch.zeros(outputs, 2 * RANK, 1))

    def forward(self, inputs):
        by_time = inputs.transpose(1, 2).bfloat16().contiguous()
        windows = (
            by_time.flatten(1).unfold(1, self.weight.shape[1], self.stride * inputs.shape[1]).contiguous()
        )
        low_rank = functional.linear(windows, self.down.transpose(1, 2).flatten(1))
        return (functional.linear(windows, self.weight, self.bias) + low_rank @ self.up[..., 0].T).transpose(
            1, 2
        )


def adapted(model):
    for name, layer in list(model.named_modules()):
        if isinstance(layer, torch.nn.Linear):
            layer.weight = torch.nn.Parameter(layer.weight.bfloat16(), requires_grad=False)
            if name.startswith("model.encoder."):
                model.set_submodule(name, Linear(layer))
        elif name.endswith(("conv2", "conv3")):
            model.set_submodule(name, Convolution(layer))
    return model


def adult_talk(talk, published):
    """Stretches between pauses, with the published model's transcript wherever it is sure of one."""
    levels = np.abs(talk[: len(talk) // 800 * 800]).reshape(-1, 800).max(axis=1)
    pauses = np.flatnonzero(levels < np.median(levels) / 12) * 800
    parts = [talk[a:b] for a, b in pairwise(pauses) if samples(0.4) < b - a < samples(4)]
    heard = [(trimmed(part), published.find(np.pad(part, 3000), (), SPEED)) for part in parts]
    return [
        (part, found.transcript)
        for part, found in heard
        if found.transcript_score > -0.45 * len(found.transcript.split())
        and not set(found.transcript) & set("0123456789")
    ]


def batches(examples, rng):
    """Of like lengths, so that no time is spent on padding."""
    while True:
        pool, made = sorted((examples.draw() for _ in range(POOL)), key=lambda each: len(each[0])), [[]]
        for example in pool:
            if len(example[0]) * len(made[-1]) > samples(BATCH_SECONDS):
                made.append([])
            made[-1].append(example)
        yield from (made[index] for index in rng.permutation(len(made)))


@torch.autocast("cpu", torch.bfloat16)
def loss_of(model, batch, vocabulary):
    comma, stop, *marks = vocabulary.marks(",.?!")
    special = {NO_WORDS: [END], CRYING: [CRY]}
    rows = [special.get(text) or [*vocabulary.encode(text), stop, END] for _, text in batch]
    targets = torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, rows)), True, IGNORED)
    sound = torch.nn.utils.rnn.pad_sequence([torch.from_numpy(audio) for audio, _ in batch], True)
    said = functional.pad(targets[:, :-1].clamp(min=0), (1, 0), value=START)
    states = model.model(sound, decoder_input_ids=said, use_cache=False).last_hidden_state
    log_probs, wanted = (
        model.proj_out(states[targets != IGNORED]).float().log_softmax(-1),
        targets[targets != IGNORED],
    )
    # Punctuation cannot be heard, so any ending will do, and a comma is no mistake.
    ending = log_probs[:, [stop, *marks, END]].logsumexp(-1)
    word = log_probs.gather(1, wanted[:, None])[:, 0] - torch.log1p(-0.9 * log_probs[:, comma].exp())
    # Each example counts for much the same, however long it is.
    weights = torch.tensor([len(row) ** -0.5 for row in rows for _ in row])
    return -(torch.where(wanted == stop, ending, word) * weights).sum() / 16


def main():
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--batches", type=int, default=5400)
    parser.add_argument("--done", type=int, default=0, help="go on after this batch, from the file in --out")
    parser.add_argument("--out", default=shipped("models") / "hearing" / "adapter.npz")
    args = parser.parse_args()
    torch.manual_seed(0)
    rng, recordings = np.random.default_rng(args.done), Recordings(args.folder, "train")
    published = Moonshine(model_folder("moonshine"), lora=None)
    talk = adult_talk(recordings.background("talk"), published)
    supply, model = batches(Examples(recordings, talk, rng), rng), adapted(load_moonshine())
    parameters = model.model.encoder.named_parameters()
    trained = {name.replace("o_proj", "dense"): each for name, each in parameters if each.requires_grad}
    for name, matrix in np.load(args.out).items() if args.done else ():
        trained[name].data = torch.from_numpy(matrix).float()
    optimiser = torch.optim.AdamW(trained.values(), 1.2e-3, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / WARM_UP, 1 - (args.done + step) / args.batches)
    )
    losses, began = [], time.monotonic()
    for step in range(args.done + 1, args.batches + 1):
        loss = loss_of(model, next(supply), published.vocabulary)
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(trained.values(), 1.0)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 100 == 0 or step == args.batches:
            print(
                f"batch {step}: loss {np.mean(losses[-100:]):.3f}, {time.monotonic() - began:.0f} s",
                flush=True,
            )
            np.savez_compressed(args.out, **{name: each.detach().half() for name, each in trained.items()})


if __name__ == "__main__":
    main()
