"""Fit the classifier for the shipped examples into models/meaning/, so that no family waits for it."""

import numpy as np

from voicehost.folders import shipped
from voicehost.language.loading import load_prompts
from voicehost.storage.meaning_cache import fit_weights, weights_name


def main():
    prompts, folder = load_prompts(), shipped("models") / "meaning"
    weights = fit_weights(prompts)
    for stale in folder.glob("weights-*"):
        stale.unlink()
    with (folder / weights_name(prompts)).open("wb") as file:
        np.savez_compressed(file, *weights)


if __name__ == "__main__":
    main()
