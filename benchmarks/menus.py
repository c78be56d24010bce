"""Hearing at the games' real questions, with a synthetic child: a Piper voice, pitched up."""

import argparse
import time
from collections import defaultdict

import numpy as np

from benchmarks.hearing_cases import print_table, share
from benchmarks.synthetic_cases import synthetic_cases
from voicehost.speech.recognition.loading import load_recogniser
from voicehost.speech.recordings import hear_as_live
from voicehost.storage.config import RECOGNISERS


class Timed:
    def __init__(self, recogniser):
        self.recogniser, self.name, self.seconds = recogniser, recogniser.name, []

    def hear(self, audio, menu):
        start = time.thread_time()
        hearing = self.recogniser.hear(audio, menu)
        self.seconds.append(time.thread_time() - start)
        return hearing


def outcome(case, hearing):
    meaning = case.menu.read(hearing.text).meaning if hearing.text else None
    # The host only asks about these, however surely they were heard.
    acts = hearing.verdict == "sure" and not meaning.startswith(("torn", "doubt", "refuse"))
    is_right = meaning is not None and meaning == case.meaning
    was_call, heard_call = case.meaning in case.menu.urgent, meaning in case.menu.urgent
    return {
        "right at once": is_right and hearing.verdict == "sure" if case.meaning else None,
        "right after one question": is_right if case.meaning else None,
        "wrong move": acts and not is_right and not (was_call and heard_call),
        "call caught": heard_call if was_call else None,
        "false call, acted on": None if was_call else heard_call and acts,
        "false call, asked about": None if was_call else heard_call and not acts,
    }


def report(title, groups):
    names = list(next(iter(groups.values()))[0])
    rows = [
        [group, len(results), *(share(r[name] for r in results if r[name] is not None) for name in names)]
        for group, results in groups.items()
    ]
    print_table([title, "cases", *names], rows)


def main(recogniser, wanted):
    timed = Timed(recogniser)
    groups, questions, seconds = defaultdict(list), defaultdict(list), defaultdict(list)
    for case in synthetic_cases():
        if wanted and case.group not in wanted:
            continue
        timed.seconds = []
        hearing = hear_as_live(timed, case.audio, case.menu)
        result = outcome(case, hearing)
        groups[case.group + (", dozing" if "dozing" in case.question else "")].append(result)
        questions[case.question].append(result)
        if case.group == "answers":
            seconds[case.question, len(case.menu.phrases)] += timed.seconds[-1:]
        if result["right at once"] is False or (hearing.text and not case.meaning):
            print(f"{case.question}: {case.words!r} by {case.voice} gave {hearing.verdict} {hearing.text!r}")
    report("group", groups)
    report("question", questions)
    seconds["all", ""] = [time for times in seconds.values() for time in times]
    rows = [
        [*key, *(np.percentile(s, [50, 95]) * 1000).round().astype(int)] for key, s in seconds.items() if s
    ]
    print_table(["question", "phrases", "recognition, median ms", "95th percentile"], rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--recognizer", choices=RECOGNISERS, default="auto")
    parser.add_argument("--groups", nargs="+", help='only these, such as answers or "listed calls"')
    args = parser.parse_args()
    main(load_recogniser(args.recognizer), args.groups)
