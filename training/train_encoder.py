"""Train models/meaning/adapter.npz. Needs torch and transformers, and a folder of real talk.

Every linear layer of the encoder gains a LoRA, and nothing else changes. Two small heads share it: one gives
a sentence's label, and the other the stance to a marked phrase. docs/development.md has the next steps.
"""

import argparse
import random
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from training.meaning_data import Lessons, digest
from voicehost.dialogue.help import URGENCY
from voicehost.dialogue.stack import CONCERNS
from voicehost.language.examples import NO_REQUEST, Label
from voicehost.language.loading import load_prompts
from voicehost.language.understanding.reading import Stance
from voicehost.storage.meaning_model import ADAPTER

BASE = "sentence-transformers/all-MiniLM-L6-v2"
RANK, BATCH, LOGIT_SCALE = 32, 64, 20
SMOOTHING = 0.02
"""Of the labels, so that an odd sentence is left in some doubt."""


class LoraLinear(torch.nn.Module):
    def __init__(self, layer):
        super().__init__()
        self.layer = layer
        self.down = torch.nn.Parameter(torch.randn(layer.in_features, RANK) / layer.in_features**0.5)
        self.up = torch.nn.Parameter(torch.zeros(RANK, layer.out_features))

    def forward(self, rows):
        return self.layer(rows) + rows @ self.down @ self.up


def batches(rows, tokenizer, rng):
    """Of like lengths, which halves the time."""
    lengths = [len(ids) + 2 * rng.random() for ids in tokenizer([row.text for row in rows])["input_ids"]]
    rows = [rows[at] for at in np.argsort(lengths)]
    found = [rows[start : start + BATCH] for start in range(0, len(rows), BATCH)]
    return rng.sample(found, len(found))


def side(kind):
    """Telling talk from a request or a danger matters as much as finding its topic."""
    if not isinstance(kind, Label):
        return kind
    if kind.intent in (*CONCERNS, "wakeful", "feel_bad"):
        return kind.intent
    return "talk" if kind.intent in NO_REQUEST else "call" if kind.intent in URGENCY else kind


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("talk", type=Path, help="the folder of real talk")
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--out", default=ADAPTER)
    args = parser.parse_args()
    torch.manual_seed(0)
    rng, prompts = random.Random(0), load_prompts()
    lessons = Lessons(prompts, args.talk, rng)
    classes = [*lessons.labels, *Stance._fields]
    number = {kind: at for at, kind in enumerate(classes)}
    same_side = torch.tensor([[side(one) == side(other) for other in classes] for one in classes]).float()
    is_label = torch.tensor([isinstance(kind, Label) for kind in classes])
    tokenizer = AutoTokenizer.from_pretrained(BASE)
    model = AutoModel.from_pretrained(BASE, attn_implementation="eager").requires_grad_(False)

    def encode(sentences):
        tokens = tokenizer(sentences, padding=True, return_tensors="pt")
        with torch.autocast("cpu", torch.bfloat16):
            states = model(**tokens).last_hidden_state
        return functional.normalize((states * tokens["attention_mask"][..., None]).sum(1))

    def centre(wanted):
        texts = [text for text, each in lessons.examples if each == wanted]
        return encode(rng.sample(texts, min(len(texts), 30))).mean(0)

    centres = torch.stack([centre(each) for each in lessons.labels])
    stances = torch.randn(len(Stance._fields), centres.shape[1]) / 50
    head = torch.nn.Parameter(torch.cat([centres - centres.mean(0), stances]))
    lora_layers = {}
    for name, layer in list(model.encoder.named_modules(prefix="encoder")):
        if isinstance(layer, torch.nn.Linear):
            lora_layers[name] = LoraLinear(layer.bfloat16())
            model.set_submodule(name, lora_layers[name])
    trained = {
        f"{name}.{part}": getattr(layer, part)
        for name, layer in lora_layers.items()
        for part in ("down", "up")
    }
    optimiser = torch.optim.AdamW([{"params": trained.values()}, {"params": [head]}], fused=True)
    steps = [batch for _ in range(args.epochs) for batch in batches(lessons.epoch(), tokenizer, rng)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, [2e-3, 4e-3], len(steps), pct_start=0.05, anneal_strategy="linear"
    )
    model.train()
    losses = []
    for step, batch in enumerate(steps, 1):
        right = torch.zeros(len(batch), len(classes))
        for at, row in enumerate(batch):
            right[at, [number[kind] for kind in row.right]] = 1
        own_head = is_label == is_label[right.argmax(1), None]
        logits = LOGIT_SCALE * encode([row.text for row in batch]) @ functional.normalize(head).T
        log_probs = logits.masked_fill(~own_head, -1e4).log_softmax(1)
        exact, broad = (
            log_probs.masked_fill(each == 0, -1e4).logsumexp(1) for each in (right, right @ same_side)
        )
        even = (log_probs * own_head).sum(1) / own_head.sum(1)
        loss = -((exact + broad) / 2 + SMOOTHING * even).mean()
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(trained.values(), 1)
        optimiser.step()
        schedule.step()
        losses.append(-exact.mean().item())
        if step % 200 == 0:
            print(f"step {step} of {len(steps)}: loss {np.mean(losses[-200:]):.3f}", flush=True)
    rows = LOGIT_SCALE * functional.normalize(head).detach()
    np.savez_compressed(
        args.out,
        labels=[str(each) for each in lessons.labels],
        sentence=rows[is_label].numpy(),
        stance=rows[~is_label].numpy(),
        examples=digest(prompts.examples),
        **{name: matrix.detach().half().numpy() for name, matrix in trained.items()},
    )


if __name__ == "__main__":
    main()
