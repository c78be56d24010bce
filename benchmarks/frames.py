"""How smoothly the picture board moves in Chromium with a slowed processor, beside the same at full speed.

python -m benchmarks.frames [--slowdown 6] [--pixels 2] [--dark]
"""

import argparse
import statistics
from bisect import bisect_left
from random import Random

from tests.support.screen import PHONE, Tablet, chromium, make_board
from voicehost import Host
from voicehost.channels.screen.server import Address, Screen
from voicehost.language.loading import load_prompts

SIZES = {"phone": PHONE, "tablet": (1080, 810)}
NOTE_FRAMES = """() => {
  window.frames = [];
  const note = (time) => frames.push(time) && requestAnimationFrame(note);
  requestAnimationFrame(note);
}"""
NEARLY_WON = ["roll", "keep the apple", "give the pear"] * 15 + ["roll", "keep the apple"]


def hedgehog(*dice):
    settings = {"players": ["Mia", "Ben"], "first": "Mia", "options": {"bridges": 3}, "meaning": False}
    return Host("hedgehog", chance={"dice": dice}, seed=1, **settings)


def sparrows():
    return Host("sparrows", players=["Mia", "Ben"], first="Mia", seed=1, meaning=False)


def saying(*sentences):
    def play(board, tablet):
        for words in sentences:
            board.say(words)
            tablet.settle(board.conversation.turn.number)
            tablet.wait_for_answers()

    return play


def poking(board, tablet):
    finger = Random(0)
    for _ in range(20):
        tablet.poke(finger, "#stage")
        tablet.tab.wait_for_timeout(200)


def waiting(board, tablet):
    tablet.tab.wait_for_timeout(6000)


def browsing(board, tablet):
    for button in ("more", "listening", "changing", "stories", "more"):
        tablet.tap(button)


SCENES = {
    "orchard, waiting": (hedgehog, [], waiting),
    "orchard, two turns": (
        lambda: hedgehog("both", "robin"),
        [],
        saying("roll", "keep both", "roll", "hurry"),
    ),
    "orchard, poked": (hedgehog, [], poking),
    "party": (lambda: hedgehog(*["both"] * 16), NEARLY_WON, saying("keep the pear")),
    "nest, waiting": (sparrows, [], waiting),
    "nest, two turns": (sparrows, [], saying("red", "okay", "tiny", "blue", "okay", "big")),
    "nest, poked": (sparrows, [], poking),
    "toy box": (hedgehog, [], browsing),
}


def frame_times(screen, browser, scene, slowdown, **settings):
    make_host, before, play = scene
    board = make_board(screen, make_host())
    board.say(*before)
    tablet = Tablet(browser, board.page.url, speed=1, **settings)
    tablet.wait_for_answers()
    tablet.slow_down(slowdown)
    tablet.tab.evaluate(NOTE_FRAMES)
    play(board, tablet)
    times = tablet.tab.evaluate("frames")
    tablet.context.close()
    return times


def rates(times):
    """Frames a second: over all, and in the worst second."""
    whole = (index for index, time in enumerate(times) if time + 1000 <= times[-1])
    worst = min(bisect_left(times, times[index] + 1000) - index for index in whole)
    return 1000 * (len(times) - 1) / (times[-1] - times[0]), worst


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=float, default=6)
    parser.add_argument("--pixels", type=float, default=1, help="of the screen, for each of the page's")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--only", default="", help="scenes with this in their name")
    given, means = parser.parse_args(), []
    looks = {"device_scale_factor": given.pixels, "color_scheme": "dark" if given.dark else "light"}
    print(f"{'':28}{'full speed':>11}{'slowed':>8}{'ratio':>7}{'worst second':>14}")
    with Screen(Address(), load_prompts()) as screen, chromium() as browser:
        for device, size in SIZES.items():
            for name in (name for name in SCENES if given.only in f"{device}: {name}"):
                (full, _), (slowed, worst) = (
                    rates(frame_times(screen, browser, SCENES[name], slowdown, size=size, **looks))
                    for slowdown in (1, given.slowdown)
                )
                means.append(slowed)
                print(
                    f"{f'{device}: {name}':28}{full:11.0f}{slowed:8.0f}{slowed / full:7.2f}{worst:14}",
                    flush=True,
                )
    print(f"slowed: median {statistics.median(means):.0f}, lowest {min(means):.0f} frames a second")


if __name__ == "__main__":
    main()
