"""The time to answer through Chromium and `voicehost home`, beside the sound card's in the same run.

Each has its own PulseAudio server, and the times are read from its recordings, so the browser's own buffers
and echo canceller are included. The network is this computer's loopback. Linux only.
"""

import argparse
import sys

import numpy as np
from playwright.sync_api import sync_playwright

from benchmarks.hearing_cases import print_table
from benchmarks.latency import COMMANDS, TimedChild
from tests.support.piper_voices import ChildVoice
from tests.support.pulse import Pulse
from tests.support.screen import Tablet, launch
from tests.support.simulated_child import Voicehost, short_win

HOME = (sys.executable, "-m", "voicehost", "home", "--at", "127.0.0.1", "--captions", "--seed")


def by_sound_card(game, seed, voice, answers):
    with Pulse() as pulse:
        child = TimedChild(pulse, Voicehost(pulse, seed, command=COMMANDS["voicehost"]), voice, game, seed)
        child.play(seconds=60 * answers, most_answers=answers)
    return child


def by_tablet(game, seed, voice, answers):
    with Pulse() as pulse, sync_playwright() as playwright:
        # Chromium takes no monitor for a microphone.
        pulse.control("load-module", "module-remap-source", "master=room.monitor", "source_name=microphone")
        pulse.control("set-default-sink", "speaker")
        pulse.environment["PULSE_SOURCE"] = "microphone"
        program = Voicehost(pulse, seed, command=HOME, label="[tablet-1] ")
        program.wait_for("grown-up")
        browser = launch(playwright, env=pulse.environment, ignore_default_args=["--mute-audio"])
        # Here the browser shares the host's processor, as a tablet would not. So it is spared the animations.
        tablet = Tablet(
            browser, program.said("screen")[0], permissions=["microphone"], reduced_motion="reduce"
        )
        tablet.tab.tap("#start")
        tablet.wait_until('#microphone[data-state="listening"]')
        child = TimedChild(pulse, program, voice, game, seed)
        child.begin_dozing()
        child.play(seconds=60 * answers, most_answers=answers)
    return child


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answers", type=int, default=20)
    answers, voice, game = parser.parse_args().answers, ChildVoice(), "hedgehog"
    arguments = (game, short_win(game, range(6)), voice, answers)
    # One after the other, or the browser would slow its peer.
    children = {"sound card": by_sound_card(*arguments), "Chromium": by_tablet(*arguments)}
    print_table(
        ["route", "replies timed", "understood at once", "median", "95th percentile"],
        [
            [
                route,
                len(child.delays),
                f"{child.understood} of {child.answers}",
                *(f"{1000 * seconds:.0f} ms" for seconds in np.percentile(child.delays, [50, 95])),
            ]
            for route, child in children.items()
        ],
    )


if __name__ == "__main__":
    main()
