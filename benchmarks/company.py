"""How a child's questions, remarks and wishes to listen are met.

Only a reader can tell whether an answer fits, so --sheet writes each line with the host's reply for one.
"""

import argparse
import copy
from collections import defaultdict
from pathlib import Path

from benchmarks.hearing_cases import print_table, share
from benchmarks.understanding import host_at, outcome, read_lines, real_lines, speaker
from voicehost.language.understanding.menu import UNHEARD, Heard

VAGUE = {"unknown", "other", "pretend"}


def measures(start, host, reply, label):
    if label not in ("question", "chat"):
        at_once = reply.intent == label and reply.asking != "confirm"
        is_asked = reply.asking == "confirm" and reply.proposed and reply.proposed.intent == label
        return {
            "A wish to listen is met at once": at_once,
            "A wish to listen is met after at most one question": at_once or bool(is_asked),
        }
    kind, lines = "question" if label == "question" else "remark", [line.id for line in reply.lines]
    topics = {line.rpartition(".")[2] for line in lines if "talk." in line}
    return {
        f"A {kind} gets a topic's own line": bool(topics - VAGUE),
        f"A {kind} gets a vague word, such as I don't know": bool(topics & VAGUE),
        f"A {kind} is not caught": "missed" in lines,
        f"A {kind} gets a yes-or-no question": reply.asking == "confirm",
        f"A {kind} makes a move": outcome(host)[2] != outcome(start)[2],
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("lines", type=Path, help="a file of lines, or the folder of real talk")
    parser.add_argument("--sheet", type=Path, metavar="FILE")
    parser.add_argument("--aloud", action="store_true", help="spoken by a synthetic child")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take only each Nth line")
    args = parser.parse_args()
    hear, tallies, sheet = speaker() if args.aloud else None, defaultdict(list), []
    if args.lines.is_dir():
        rows = [
            (place, "chat", text) for place, who, text in real_lines(args.lines, "held_out") if who == "child"
        ]
    else:
        rows = list(read_lines(args.lines))
    for number, (place, label, sentence) in enumerate(rows[:: args.every]):
        start, asked = host_at(place)
        host = copy.copy(start)
        reply = host.hear((hear(number, sentence, asked.menu) or UNHEARD) if hear else Heard.words(sentence))
        for measure, is_met in measures(start, host, reply, label).items():
            tallies[measure].append(is_met)
        sheet.append(f"{number}|{place}|{label}|{sentence}|{reply.said[:260]}\n")
    if args.sheet:
        args.sheet.write_text("".join(sheet), encoding="utf-8")
    print_table(["", "Lines", "Share"], ([name, len(met), share(met)] for name, met in tallies.items()))


if __name__ == "__main__":
    main()
