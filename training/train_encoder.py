"""Train models/meaning/adapter.npz on the examples in prompts/. Needs torch and transformers.

Every linear layer of the encoder gains a LoRA, and nothing else changes. Each sentence is
also held near where the published encoder puts it, so that a new game's examples still fall into place.
"""

import argparse
import random
import re

import numpy as np
import torch
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from voicehost.folders import shipped
from voicehost.language.loading import load_prompts
from voicehost.language.understanding.meaning import spoken_form

BASE = "sentence-transformers/all-MiniLM-L6-v2"
RANK, BATCH, LOGIT_SCALE = 16, 32, 20
OPENINGS = ("um", "and", "oh", "but", "well")
NAMES = "mia ben ava leo zara finn noah lily omar priya jack panda zebra".split()  # noqa: SIM905


class LoraLinear(torch.nn.Module):
    def __init__(self, layer):
        super().__init__()
        self.layer = layer
        self.down = torch.nn.Parameter(torch.randn(layer.in_features, RANK) / layer.in_features**0.5)
        self.up = torch.nn.Parameter(torch.zeros(RANK, layer.out_features))

    def forward(self, rows):
        return self.layer(rows) + rows @ self.down @ self.up


def varied(sentence, rng, shifts):
    """Other names, a false start, young pronunciation and typing without apostrophes change no meaning."""
    names = dict(zip(NAMES[:2], rng.sample(NAMES, 2), strict=True))
    sentence = re.sub(r"\b(mia|ben)\b", lambda name: names[name[0]], sentence)
    if rng.random() < 0.08:
        sentence = f"{rng.choice(OPENINGS)} {sentence}"
    if rng.random() < 0.1:
        for sound, young in rng.sample(shifts, 8):
            sentence = " ".join(re.sub(sound, young, word) for word in sentence.split())
    return sentence.replace("'", "") if rng.random() < 0.15 else sentence


def rambles(rows, labels, rng):
    """A danger or a need is still one beside a remark, and two remarks are still nothing."""
    remarks = [text for text, target in rows if labels[target].intent == "chat"]
    kept = [row for row in rows if labels[row[1]].intent in ("emergency", "need", "chat", "pretend")]
    return [
        (" and ".join(rng.sample([text, rng.choice(remarks)], 2)), target)
        for text, target in rng.sample(kept, len(kept) // 8)
    ]


def batches(rows, rng):
    """Of like lengths, which halves the time."""
    order = sorted(range(len(rows)), key=lambda at: len(rows[at][0]) * rng.uniform(0.75, 1.25))
    return [order[start : start + BATCH] for start in range(0, len(order), BATCH)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=5)
    parser.add_argument("--anchor", type=float, default=0.3, help="how firmly sentences are held in place")
    parser.add_argument("--out", default=shipped("models") / "meaning" / "adapter.npz")
    args = parser.parse_args()
    torch.manual_seed(0)
    rng, prompts = random.Random(0), load_prompts()
    examples = prompts.examples
    shifts = [(sound, young) for sound, ways in prompts.young_speech.items() for young in ways]
    labels = list(dict.fromkeys(each.label for each in examples))
    rows = [(spoken_form(text), labels.index(each.label)) for each in examples for text in each.sentences]
    rows += rambles(rows, labels, rng)
    targets = torch.tensor([target for _, target in rows])
    are_alike = torch.tensor([[one.broad == other.broad for other in labels] for one in labels])
    tokenizer, model = (
        AutoTokenizer.from_pretrained(BASE),
        AutoModel.from_pretrained(BASE).requires_grad_(False),
    )

    def encode(sentences):
        tokens = tokenizer(sentences, padding=True, return_tensors="pt")
        summed = (model(**tokens).last_hidden_state * tokens["attention_mask"][..., None]).sum(1)
        return functional.normalize(summed)

    published = torch.zeros(len(rows), model.config.hidden_size)
    for batch in batches(rows, rng):
        published[batch] = encode([rows[at][0] for at in batch])
    centred = published - published.mean(0)
    head = torch.nn.Parameter(torch.stack([centred[targets == n].mean(0) for n in range(len(labels))]))
    lora_layers = {}
    for name, layer in list(model.encoder.named_modules(prefix="encoder")):
        if isinstance(layer, torch.nn.Linear):
            lora_layers[name] = LoraLinear(layer)
            model.set_submodule(name, lora_layers[name])
    trained = [matrix for adapted in lora_layers.values() for matrix in (adapted.down, adapted.up)]
    optimiser = torch.optim.AdamW([{"params": trained}, {"params": [head]}])
    steps = args.epochs * len(batches(rows, rng))
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, [2e-3, 5e-3], steps, pct_start=0.1, anneal_strategy="linear"
    )
    model.train()
    for epoch in range(args.epochs):
        shuffled, losses = batches(rows, rng), []
        rng.shuffle(shuffled)
        for batch in shuffled:
            embeddings = encode([varied(rows[at][0], rng, shifts) for at in batch])
            log_probs = (LOGIT_SCALE * embeddings @ functional.normalize(head).T).log_softmax(1)
            # Telling talk from a request or a danger matters as much as finding its topic.
            broad = log_probs.masked_fill(~are_alike[targets[batch]], -torch.inf).logsumexp(1)
            loss = (functional.nll_loss(log_probs, targets[batch]) - broad.mean()) / 2
            drift = 1 - (embeddings * published[batch]).sum(1).mean()
            optimiser.zero_grad()
            (loss + args.anchor * drift).backward()
            optimiser.step()
            schedule.step()
            losses.append((loss.item(), drift.item()))
        print(f"epoch {epoch + 1}: loss and drift", np.mean(losses, axis=0), flush=True)
    parts = {
        f"{name}.{part}": getattr(adapted, part)
        for name, adapted in lora_layers.items()
        for part in ("down", "up")
    }
    np.savez_compressed(args.out, **{name: matrix.detach().half().numpy() for name, matrix in parts.items()})


if __name__ == "__main__":
    main()
