"""Train models/hearing/adapter.npz from a data folder. Needs torch, transformers, flite and espeak-ng.

Every linear layer of Moonshine's encoder gains a LoRA, and nothing else changes.
Only the folder's training part is used. docs/hearing.md has its layout and credits.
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

RANK, BATCH_SECONDS, POOL = 16, 26, 400
IGNORED = -100


class FrozenProduct(torch.autograd.Function):
    """Through oneDNN, which is faster than torch's usual library on processors that are not Intel's."""

    @staticmethod
    def forward(context, rows, layer):
        context.layer = layer
        return functional.linear(rows.to_mkldnn(), layer.forwards, layer.bias).to_dense()

    @staticmethod
    def backward(context, gradient):
        return functional.linear(gradient.contiguous().to_mkldnn(), context.layer.backwards).to_dense(), None


class Layer(torch.nn.Module):
    def __init__(self, linear, adapts):
        super().__init__()
        self.forwards, self.backwards = linear.weight.to_mkldnn(), linear.weight.T.contiguous().to_mkldnn()
        self.bias, self.adapts = None if linear.bias is None else linear.bias.to_mkldnn(), adapts
        if adapts:
            self.down = torch.nn.Parameter(torch.randn(linear.in_features, RANK) / linear.in_features**0.5)
            self.up = torch.nn.Parameter(torch.zeros(RANK, linear.out_features))

    def forward(self, inputs):
        rows = inputs.flatten(0, -2)
        product = FrozenProduct.apply(rows, self)
        if self.adapts:
            product = product.addmm_(rows @ self.down, self.up)
        return product.unflatten(0, inputs.shape[:-1])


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


def loss_of(model, batch, vocabulary):
    comma, stop, *marks = vocabulary.marks(",.?!")
    special = {NO_WORDS: [END], CRYING: [CRY]}
    rows = [special.get(text) or [*vocabulary.encode(text), stop, END] for _, text in batch]
    targets = torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, rows)), True, IGNORED)
    sound = torch.nn.utils.rnn.pad_sequence([torch.from_numpy(audio) for audio, _ in batch], True)
    said = functional.pad(targets[:, :-1].clamp(min=0), (1, 0), value=START)
    states = model.model(sound, decoder_input_ids=said, use_cache=False).last_hidden_state
    log_probs, wanted = (
        model.proj_out(states[targets != IGNORED]).log_softmax(-1),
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
    parser.add_argument("--batches", type=int, default=2000)
    parser.add_argument("--out", default=shipped("models") / "hearing" / "adapter.npz")
    args = parser.parse_args()
    torch.manual_seed(0)
    rng, recordings = np.random.default_rng(0), Recordings(args.folder, "train")
    published = Moonshine(model_folder("moonshine"), lora=None)
    talk = adult_talk(recordings.background("talk"), published)
    supply, model = batches(Examples(recordings, talk, rng), rng), load_moonshine()
    for name, linear in list(model.named_modules()):
        if isinstance(linear, torch.nn.Linear):
            model.set_submodule(name, Layer(linear, adapts=name.startswith("model.encoder.")))
    trained = {name: each for name, each in model.model.encoder.named_parameters() if each.requires_grad}
    optimiser = torch.optim.AdamW(trained.values(), betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 1.2e-3, args.batches, pct_start=0.02, anneal_strategy="linear", cycle_momentum=False
    )
    losses, began = [], time.monotonic()
    for step in range(1, args.batches + 1):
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
            matrices = {
                name.replace("o_proj", "dense"): each.detach().half() for name, each in trained.items()
            }
            np.savez_compressed(args.out, **matrices)


if __name__ == "__main__":
    main()
