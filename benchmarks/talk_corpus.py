"""A folder of real talk, split by family and by book. docs/development.md says what it holds."""

import json

FAMILIES = {"training": ("Abe", "Adam", "Sarah"), "tuning": ("Laura",), "held_out": ("Eve", "Lily", "Naima")}
BOOKS = {
    "training": ("English-Fairy-Tales", "Stories-to-Tell-to-Children"),
    "tuning": ("The-Adventures-of-Buster-Bear",),
    "held_out": ("The-Velveteen-Rabbit",),
}


def said_at_home(folder, split, who=("child", "parent")):
    rows = map(json.loads, (folder / "at-home.jsonl").read_text(encoding="utf-8").splitlines())
    return [row["say"] for row in rows if row["family"] in FAMILIES[split] and row["who"] in who]


def read_aloud(folder, split):
    rows = (row.split("|", 1) for row in (folder / "read-aloud.txt").read_text(encoding="utf-8").splitlines())
    return [sentence for book, sentence in rows if book in BOOKS[split]]
