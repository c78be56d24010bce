"""Fit the classifier for the shipped examples into models/meaning/, so that no family waits for it."""

import shutil

from voicehost.folders import cache_folder, shipped
from voicehost.language.prompts import load_prompts
from voicehost.storage.meaning_cache import load_meaning, weights_name


def main():
    prompts, folder = load_prompts(), shipped("models") / "meaning"
    for stale in [*folder.glob("weights-*"), *cache_folder().glob("weights-*")]:
        stale.unlink()
    load_meaning(prompts)
    shutil.copyfile(cache_folder() / weights_name(prompts), folder / weights_name(prompts))


if __name__ == "__main__":
    main()
