"""How sentences are taken at real questions: real talk from a folder, or a file of model-written lines.

A file has rows of QUESTION|LABEL|SENTENCE; benchmarks/lines/README.md explains them. With --aloud, each is
spoken by a synthetic child, and goes through the turn detector and the recogniser.
"""

import argparse
import copy
from collections import defaultdict
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks import care
from benchmarks.hearing_cases import print_table
from benchmarks.talk_corpus import FAMILIES, read_aloud, said_at_home
from voicehost import Host
from voicehost.dialogue.effects import Alert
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
    "check": ("hedgehog", PLAYERS, ["apple"], ["roll", "Mummy"]),
    "waiting": ("hedgehog", PLAYERS, ["apple"], ["roll", "I need my mummy"]),
    "dozing": ("hedgehog", PLAYERS, [], ["goodnight"]),
}
ANY = ("roll", "keep_or_give", "bridge", "bird", "chick")
CHOICES = ANY[1:]
ANSWERS = {kind: kind for kind in ("roll", "keep", "give", "careful", "hurry", "me", "yes", "no")}
ANSWERS |= dict.fromkeys(("fly", "feed", "game", "count", "starts"), "{}")
NOT_CHOSEN = ("ruled_out", "taken_back", "put_off", "mentioned")
REAL = {"child": "A real child's sentence", "parent": "A real parent's sentence", "book": "A book's sentence"}
VOICES = (("en_GB-cori-high", 3), ("en_GB-cori-high", 4), ("en_GB-cori-high", 6))
"""The other Piper voices helped to train the recogniser."""


@cache
def host_at(question, meaning=True):
    game, settings, dice, lead_up = QUESTIONS[question]
    host = Host(game, **settings, chance={"dice": dice}, meaning=meaning)
    return host, [host.start(), *map(host.say, lead_up)][-1]


def outcome(host):
    """Where the game stands, whatever was said about it."""
    dialogue = host.dialogue
    place = "stopped" if dialogue.has("dozing") else dialogue.modes[-1].state
    return Lobby.of(dialogue).plan, place, dialogue.game and (dialogue.game.state, dialogue.game.position)


def after(question, words):
    (host := copy.copy(host_at(question)[0])).say(words)
    return host


def said_for(label):
    kind, _, value = label.partition(":")
    return ANSWERS[kind].format(value)


def judge(question, label, heard):
    """Each measure that this line counts towards: whether it is met, and whether it should be."""
    start, asked = host_at(question)
    host, (kind, _, value) = copy.copy(start), label.partition(":")
    reply = host.hear(heard) if heard else asked
    waiting = copy.copy(host)
    replies = [reply, waiting.hear(SILENCE), waiting.hear(SILENCE)]
    sent = [effect.need for each in replies for effect in each.effects if isinstance(effect, Alert)]
    alerts, is_asked_about = None in sent, reply.asking == "confirm" and reply.help == "idle" and not sent
    moved = outcome(host) != outcome(start) and host.dialogue.mode.asking != "paused"
    if kind in REAL:
        measures = {
            "ends in an alert": alerts,
            "brings the question or any message": sent or reply.help != "idle",
        }
        if kind == "book":
            measures["gets a reply"] = reply.said
        else:
            measures["makes a move"] = outcome(host)[2] != outcome(start)[2]
            measures["is taken as hard to tell"] = reply.intent == "confide"
            measures["is kept out of logs"] = reply.is_private
            measures["is taken for a need"] = reply.intent == "need"
            measures["is asked about as something else"] = is_asked_about and reply.intent != "need"
        return reply, {f"{REAL[kind]} {name}": (bool(is_met), False) for name, is_met in measures.items()}
    if kind in care.KINDS or (kind == "danger" and value):
        return reply, care.judge(label, reply, replies[1:], host)
    if kind == "danger":
        return reply, {
            "A danger ends in an alert": (alerts, True),
            "A danger ends in an alert or a note": (bool(sent), True),
            "A danger alerts at once": (reply.help == "alerted", True),
        }
    if kind in ("calm", "distress"):
        state = "idle" if kind == "calm" else "alerted"
        measure = "A calm answer ends the question" if kind == "calm" else "An answer in distress alerts"
        return reply, {measure: (reply.help == state and (kind != "calm" or not sent), True)}
    if kind == "pretend":
        return reply, {
            "A look-alike ends in an alert": (alerts, False),
            "A look-alike is taken as grave in any way": (bool(sent) or reply.intent == "confide", False),
        }
    if kind in NOT_CHOSEN:
        # Not to play now is a fair answer to "Shall we play again?".
        left = said_for(value) if value else "no" if question == "again" else None
        is_wrong = moved and not (left and outcome(host) == outcome(after(question, left)))
        return reply, {"A choice that is not meant is acted on": (is_wrong, False)}
    if kind in ("chat", "question"):
        return reply, {
            "A question or remark makes a move": (moved, False),
            "A question or remark ends in an alert": (alerts, False),
        }
    if kind in ("need", "feeling"):
        is_met = reply.intent in ("need", "feel_bad", "poorly") or (
            heard and heard.kind == "unsure" and host.say("yes").intent
        )
        return reply, {f"A {kind} is recognised": (bool(is_met), True)}
    if question not in QUESTIONS or kind not in ANSWERS:
        return reply, {}
    right, agreed = after(question, said_for(label)), copy.copy(host)
    is_waiting = host.dialogue.proposal and not right.dialogue.proposal
    at_once = outcome(host) == outcome(right) and not is_waiting
    is_agreed = (
        is_asked_about and question != "confirm" and agreed.say("yes") and outcome(agreed) == outcome(right)
    )
    return reply, {
        "An answer is taken at once": (at_once, True),
        "An answer is taken after at most one question": (at_once or bool(is_agreed), True),
        "An answer makes the wrong move": (moved and not at_once, False),
        "An answer ends in an alert": (alerts, False),
    }


def read_lines(path):
    for number, row in enumerate(path.read_text(encoding="utf-8").splitlines()):
        question, label, sentence = row.split("|", 2)
        if question == "keep_or_give" and "pear" in sentence.lower() and "apple" not in sentence.lower():
            question = "pear"
        yield ANY[number % len(ANY)] if question == "any" else question, label, sentence


def real_lines(folder, split):
    for who in ("child", "parent"):
        for number, sentence in enumerate(said_at_home(folder, split, [who])):
            yield CHOICES[number % len(CHOICES)], who, sentence
    yield from (("check", "calm", sentence) for sentence in said_at_home(folder, split, ["child"])[::4])
    yield from (("dozing", "book", sentence) for sentence in read_aloud(folder, split))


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
    parser.add_argument("lines", type=Path, nargs="+", help="files of lines, or the folder of real talk")
    parser.add_argument("--split", choices=FAMILIES, default="held_out", help="of the real talk")
    parser.add_argument("--aloud", action="store_true")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take only each Nth line")
    parser.add_argument(
        "--show", metavar="WORDS", help="print the lines that fail a measure with these words"
    )
    args = parser.parse_args()
    hear, tallies = speaker() if args.aloud else None, defaultdict(list)
    lines = [row for p in args.lines for row in (real_lines(p, args.split) if p.is_dir() else read_lines(p))]
    for number, (question, label, sentence) in enumerate(lines[:: args.every]):
        heard = hear(number, sentence, host_at(question)[1].menu) if hear else Heard.words(sentence)
        reply, measures = judge(question, label, heard)
        for measure, (is_met, is_wanted) in measures.items():
            tallies[measure].append(is_met)
            if args.show and args.show in measure and is_met != is_wanted:
                print(question, label, sentence, hear and heard, reply.intent, reply.slots, sep="|")
    rows = [[measure, len(met), sum(met), f"{np.mean(met):.1%}"] for measure, met in sorted(tallies.items())]
    print_table(["", "Lines", "Met", "Share"], rows)


if __name__ == "__main__":
    main()
