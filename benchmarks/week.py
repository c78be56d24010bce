"""Five days in bed, played a turn at a time by a reader who sees only what a child would hear.

    week FOLDER day NAME    begins the next day, as after a restart
    week FOLDER say WORDS   one turn; `...` is silence
    week FOLDER sheet       every turn, numbered, for a judge
    week FOLDER stock       with no reader: how long each pastime lasts before it repeats
    week FOLDER report      the shares in FOLDER/verdicts.txt, and the time before anything repeats

Each row of verdicts.txt is `NUMBER fitting`, `NUMBER unfitting` or `NUMBER upsetting`.
"""

import argparse
from collections import Counter
from pathlib import Path
from random import Random
from types import SimpleNamespace

from benchmarks.talk import ANSWER_SECONDS, minutes
from tests.support.piper_voices import load_voice
from voicehost import Host
from voicehost.language.understanding.menu import SILENCE, Heard
from voicehost.runtime.conversation import Conversation
from voicehost.storage.saves import MemorySaveStore

TOLD = ("story", "rhyme", "riddle", "surgery.surgery_trouble", "animals.barn_animal", "counting.sum_goal")
PASTIMES = ("a story", "a rhyme", "a riddle", "a joke", "a fact", "doctors", "animal noises", "counting")
WORDS_A_SECOND = 2.6
"""For a reader's play. The stock is timed with the real voice."""


def days(folder):
    """Each as its turns: the words, the reply, and the family's record before and after."""
    memory, saves = {}, MemorySaveStore()
    for seed, path in enumerate(sorted(folder.glob("day*.txt")), sum(folder.name.encode())):
        name, *said = path.read_text(encoding="utf-8").splitlines()
        host = Host(players=[name], seed=seed, memory=memory)
        conversation = Conversation(lambda host=host: host, saves)
        turns = [(None, conversation.reply, memory, host.memory)]
        for words in said:
            before = host.memory
            conversation.send(SILENCE if words == "..." else Heard.words(words))
            turns.append((words, conversation.reply, before, host.memory))
        memory = host.memory
        yield turns


def rough_minutes(reply):
    return (ANSWER_SECONDS + len(reply.said.split()) / WORDS_A_SECOND) / 60


def show_last(folder):
    *_, today = days(folder)
    clock = sum(rough_minutes(reply) for _, reply, *_ in today)
    reply = today[-1][1]
    print(
        reply.said or "(silence)",
        "(The host has stopped.)" * (reply.asking is None),
        f"[{clock:.0f} min]",
    )


def print_sheet(folder):
    number = 0
    for day, turns in enumerate(days(folder), 1):
        print(f"\n# Day {day}\n    host: {turns[0][1].said}")
        for words, reply, *_ in turns[1:]:
            number += 1
            print(f"{number} child: {words}\n    host: {reply.said or '(silence)'}")


def told_in(reply, before, after):
    """The stories, riddles, jokes, facts, surprises and small games' rounds that a reply begins."""
    for kind, heard in after["heard"].items():
        if kind in TOLD:
            old = before.get("heard", {}).get(kind, [])
            moved = next(at for at in range(len(heard), -1, -1) if _is_within(heard[:at], old))
            yield from ((kind, name) for name in heard[moved:])
    told = (line for line in reply.lines if line.id.rpartition(".")[2] in ("joke", "fact", "surprise"))
    yield from ((line.id, line.text) for line in told if not line.id.startswith("shall."))


def _is_within(names, old):
    rest = iter(old)
    return all(name in rest for name in names)


def is_asked_for_again(reply):
    return reply.intent in ("same_again", "repeat") or not {"same", "title"}.isdisjoint(reply.slots)


def report(folder):
    clock, seen, repeats = 0.0, set(), []
    for _, reply, before, after in (turn for turns in days(folder) for turn in turns):
        for item in told_in(reply, before, after):
            repeats += [(clock, item)] * (item in seen and not is_asked_for_again(reply))
            seen.add(item)
        clock += rough_minutes(reply)
    print(f"{clock:.0f} minutes, with {len(seen)} things told")
    for when, (kind, name) in repeats:
        print(f"repeated after {when:.0f} minutes: {kind} {name[:60]}")
    rows = (folder / "verdicts.txt").read_text(encoding="utf-8").splitlines()
    verdicts = Counter(row.split()[1] for row in rows if row.strip())
    for verdict, number in verdicts.most_common():
        print(f"{verdict}: {number} of {verdicts.total()} ({number / verdicts.total():.1%})")


def minutes_before_a_repeat(voice, pastime):
    """Each go is on a new day, with answers picked at random. The go that repeats anything is not counted."""
    memory, seen, total = {}, set(), 0.0
    for day in range(1000):
        host, child, told, replies = Host(players=["Mia"], seed=day, memory=memory), Random(day), [], []
        while not replies or replies[-1].asking not in ("game", "story_end", "again"):
            before = host.memory
            replies.append(host.say(child.choice(replies[-1].choices).phrase if replies else pastime))
            told += told_in(replies[-1], before, host.memory)
        if not seen.isdisjoint(told):
            return day, total
        memory, seen = host.memory, seen.union(told)
        total += minutes(voice, SimpleNamespace(inputs=replies, replies=replies))
    raise AssertionError(f"nothing was counted in {pastime!r}")


def print_stock(folder):
    voice = load_voice(None)
    for pastime in PASTIMES:
        goes, total = minutes_before_a_repeat(voice, pastime)
        print(f"{pastime} | {goes} goes | {total:.0f} minutes", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("action", choices=["day", "say", "sheet", "report", "stock"])
    parser.add_argument("words", nargs="*")
    args = parser.parse_args()
    if action := {"sheet": print_sheet, "report": report, "stock": print_stock}.get(args.action):
        return action(args.folder)
    args.folder.mkdir(parents=True, exist_ok=True)
    day = len(list(args.folder.glob("day*.txt"))) + (args.action == "day")
    with (args.folder / f"day{day:02}.txt").open("a", encoding="utf-8") as file:
        print(*args.words, file=file)
    return show_last(args.folder)


if __name__ == "__main__":
    main()
