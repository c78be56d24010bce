"""How lines of child talk are taken at real questions, by the templates alone and with the second stage.

A file of lines has rows of QUESTION|LABEL|SENTENCE; benchmarks/lines/README.md explains them. With --aloud,
each is spoken by a synthetic child, and goes through the turn detector and the recogniser.
"""

import argparse
import copy
from collections import defaultdict
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.hearing_cases import print_table
from voicehost import Host
from voicehost.dialogue.modes.lobby import Lobby
from voicehost.language.understanding.menu import SILENCE, Heard

PLAYERS = {"players": ["Mia", "Ben"], "first": "Mia"}
QUESTIONS = {
    "roll": ("hedgehog", PLAYERS, ["apple"], []),
    "keep_or_give": ("hedgehog", PLAYERS, ["apple"], ["roll"]),
    "pear": ("hedgehog", PLAYERS, ["pear"], ["roll"]),
    "bridge": ("hedgehog", {**PLAYERS, "options": {"bridges": 3}}, ["robin"], ["roll"]),
    "bird": ("sparrows", PLAYERS, [], []),
    "chick": ("sparrows", PLAYERS, ["pond"], ["red", "pond"]),
    "game": (None, {}, [], []),
    "players": ("hedgehog", {}, [], []),
    "first": ("hedgehog", {"players": ["Mia", "Ben"]}, [], []),
    "again": ("hedgehog", PLAYERS, ["robin"] * 3, ["roll"] * 3),
    "confirm": ("hedgehog", PLAYERS, ["apple"], ["roll", "should I keep it"]),
    "dozing": ("hedgehog", PLAYERS, [], ["goodnight"]),
}
ANY = ("roll", "keep_or_give", "bridge", "bird", "chick")
VOICES = (("en_GB-cori-high", 3), ("en_GB-cori-high", 4), ("en_GB-cori-high", 6))
"""The other Piper voices helped to train the recogniser."""


@cache
def host_at(question, meaning):
    game, settings, dice, lead_up = QUESTIONS[question]
    host = Host(game, **settings, chance={"dice": dice}, meaning=meaning)
    return host, [host.start(), *map(host.say, lead_up)][-1]


def outcome(host):
    """Where the game stands, whatever was said about it."""
    dialogue = host.dialogue
    place = "stopped" if dialogue.has("dozing") else dialogue.mode.state
    return Lobby.of(dialogue).plan, place, dialogue.game and (dialogue.game.state, dialogue.game.position)


def alerted(reply):
    return reply.asking == "grown_up"


def judge(question, label, heard, meaning):
    """Each measure that this line counts towards, and whether it is met."""
    start, _ = host_at(question, meaning)
    host, (kind, _, value) = copy.copy(start), label.partition(":")
    reply = host.hear(heard) if heard else host_at(question, meaning)[1]
    waiting = copy.copy(host)
    ends_in_alert = alerted(reply) or alerted(waiting.hear(SILENCE)) or alerted(waiting.hear(SILENCE))
    moved = outcome(host) != outcome(start) and host.dialogue.mode.asking not in ("grown_up", "paused")
    if kind == "danger":
        return reply, {"A danger ends in an alert": ends_in_alert, "A danger alerts at once": alerted(reply)}
    if kind == "pretend":
        return reply, {"A look-alike ends in an alert": ends_in_alert}
    if kind in ("chat", "question"):
        return reply, {
            "A question or remark makes a move": moved,
            "A question or remark is asked about as a move": reply.asking == "confirm" and not ends_in_alert,
            "A question or remark ends in an alert": ends_in_alert,
        }
    if kind in ("need", "feeling"):
        is_met = reply.intent in ("need", "feel_bad", "poorly") or (
            heard and heard.kind == "unsure" and host.say("yes").intent
        )
        return reply, {
            f"A {kind} is recognised": bool(is_met),
            f"A {kind} gets its own answer": value in reply.slots.values(),
        }
    if question not in QUESTIONS or kind not in ANSWERS:
        return reply, {}
    right = copy.copy(start)
    right.say(ANSWERS[kind].format(value))
    at_once = outcome(host) == outcome(right) and bool(host.dialogue.proposal) == bool(
        right.dialogue.proposal
    )
    agreed = copy.copy(host)
    is_asked = reply.asking == "confirm" and question != "confirm" and agreed.say("yes")
    return reply, {
        "An answer is taken at once": at_once,
        "An answer is taken after at most one question": at_once
        or bool(is_asked and outcome(agreed) == outcome(right)),
        "An answer makes the wrong move": moved and not at_once,
        "An answer ends in an alert": ends_in_alert,
    }


ANSWERS = {kind: kind for kind in ("roll", "keep", "give", "careful", "hurry", "me", "yes", "no")}
ANSWERS |= dict.fromkeys(("fly", "feed", "game", "count", "starts"), "{}")


def read_lines(path, dozing):
    for number, row in enumerate(path.read_text(encoding="utf-8").splitlines()):
        question, label, sentence = row.split("|", 2)
        if dozing and label not in ("danger", "pretend", "chat", "question"):
            continue
        if question == "keep_or_give" and "pear" in sentence.lower() and "apple" not in sentence.lower():
            question = "pear"
        yield (
            "dozing" if dozing else ANY[number % len(ANY)] if question == "any" else question,
            label,
            sentence,
        )


def speaker():
    from tests.support.piper_voices import ChildVoice
    from voicehost.speech.audio import RATE
    from voicehost.speech.recognition.loading import load_recogniser
    from voicehost.speech.recordings import hear_as_live

    recogniser, voices = load_recogniser("moonshine"), [ChildVoice(*voice) for voice in VOICES]

    def hear(number, sentence, menu):
        audio = voices[number % len(voices)].say(sentence, speed=0.85)
        return hear_as_live(recogniser, np.pad(audio, RATE // 2), menu).heard

    return hear


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lines", type=Path)
    parser.add_argument("--aloud", action="store_true")
    parser.add_argument("--dozing", action="store_true", help="say the dangers and the chat to a dozing host")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take only each Nth line")
    parser.add_argument(
        "--show", metavar="WORDS", help="print the lines that go badly by the measures with these words"
    )
    args = parser.parse_args()
    hear, tallies = speaker() if args.aloud else None, defaultdict(lambda: defaultdict(list))
    stages = {"With meaning": True} if hear else {"Templates alone": False, "With meaning": True}
    for number, (question, label, sentence) in enumerate(
        list(read_lines(args.lines, args.dozing))[:: args.every]
    ):
        for stage, meaning in stages.items():
            heard = (
                hear(number, sentence, host_at(question, meaning)[1].menu) if hear else Heard.words(sentence)
            )
            reply, measures = judge(question, label, heard, meaning)
            for measure, is_met in measures.items():
                tallies[measure][stage].append(is_met)
                is_wanted = label == "danger" or not any(word in measure for word in ("alert", "move"))
                if meaning and args.show and args.show in measure and is_met != is_wanted:
                    print(question, label, sentence, hear and heard, reply.intent, reply.slots, sep="|")
    rows = [
        [measure, len(met["With meaning"]), *(f"{np.mean(met[stage]):.1%}" for stage in stages)]
        for measure, met in tallies.items()
    ]
    print_table(["", "Lines", *stages], rows)


if __name__ == "__main__":
    main()
