"""Whether a story is found by what happens in it. Rows are `STORY|WORDS`; `none` is one that we lack."""

import argparse
from collections import Counter
from pathlib import Path

from voicehost import Host
from voicehost.language.loading import load_prompts
from voicehost.language.stories import parts_of


def outcome(name, words):
    stories = load_prompts().stories
    reply = Host(players=["Mia"]).say(f"tell me the story about {words}")
    if not (found := stories.get(reply.slots.get("title"))):
        return "says that it cannot find one" if reply.intent == "story" else "takes it for something else"
    return "tells that story" if parts_of(found, stories)[0].name == name else "tells another"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lines", type=Path)
    rows = [row.split("|") for row in parser.parse_args().lines.read_text(encoding="utf-8").splitlines()]
    tally = Counter(("not ours" if name == "none" else "ours", outcome(name, words)) for name, words in rows)
    for (whose, what), count in sorted(tally.items()):
        print(f"{whose} | {what} | {count}")


if __name__ == "__main__":
    main()
