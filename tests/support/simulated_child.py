"""A simulated child who plays with the real `voicehost` process, by sound alone.

It reads the captions to know what was asked. Nothing but audio goes the other way.
"""

import copy
import math
import queue
import subprocess
import sys
import threading
import time

from tests.support.pulse import wait_until
from voicehost import Host
from voicehost.dialogue.events import Amended, Start
from voicehost.language.understanding.menu import SILENCE, UNHEARD, Heard

GAME_NAMES = {"hedgehog": "doctor hedgehog", "sparrows": "spunky sparrows"}


def next_words(reply, game):
    """A child who plays alone, takes the first choice offered, and stops after one game."""
    fixed = {"game": GAME_NAMES[game], "players": "just me", "again": "goodbye"}
    return fixed.get(reply.asking) or reply.choices[0].phrase


def short_win(game, seeds=range(30)):
    """The seed with which that child wins in the fewest words."""
    lengths = {}
    for seed in seeds:
        host = Host(seed=seed)
        replies = [host.start()]
        while replies[-1].asking != "again":
            replies.append(host.say(next_words(replies[-1], game)))
        if replies[-1].facts["outcome"] == "won":
            lengths[seed] = sum(len(reply.said.split()) + 5 for reply in replies)
    return min(lengths, key=lengths.get)


class Voicehost:
    """The real program on a private sound server, and its captions."""

    def __init__(self, pulse, *arguments, command=(sys.executable, "-m", "voicehost"), label=""):
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self.process = pulse.start([*command, *map(str, arguments)], text=True, **pipes)
        self.lines, self._label = [], label
        self.captions = queue.Queue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    @property
    def output(self):
        return "\n".join(self.lines)

    def said(self, kind):
        return [line.removeprefix(f"{kind}: ") for line in self.lines if line.startswith(f"{kind}: ")]

    def wait_for(self, kind, count=1, seconds=90):
        def done():
            return len(self.said(kind)) >= count

        wait_until(
            lambda: done() or not self._reader.is_alive(), seconds, lambda: f"more than:\n{self.output}"
        )
        assert done(), self.output

    def exit_status(self, seconds=60):
        status = self.process.wait(seconds)
        self._reader.join()
        return status

    def _read(self):
        heard = None
        with self.process.stdout as stream:
            for line in (each.rstrip().removeprefix(self._label) for each in stream):
                self.lines.append(line)
                if line.startswith("heard: "):
                    text = line.removeprefix("heard: ").removesuffix(" (unsure)")
                    heard = Heard.unsure(text) if line.endswith(" (unsure)") else Heard.words(text)
                elif line.startswith("host: "):
                    self.captions.put((time.monotonic(), heard, line.removeprefix("host: ")))
                    heard = None


class SimulatedChild:
    def __init__(self, pulse, voicehost, voice, game, seed):
        self.pulse, self._voicehost, self._voice, self._game = pulse, voicehost, voice, game
        self._minds = [Host(seed=seed, notify=False)]
        """The same game in text, in each state that fits the captions so far."""
        self.replies = []
        self.answers = self.understood = 0

    def begin_dozing(self):
        """As a host by a bed does."""
        self.replies.append(self._minds[0].handle(Start("dozing")))

    def play(self, seconds, most_answers=math.inf):
        deadline = time.monotonic() + seconds
        captions = self._voicehost.captions
        asked_at = self._follow(*captions.get(timeout=120))
        while (reply := self.replies[-1]).asking is not None and self.answers < most_answers:
            assert time.monotonic() < deadline, f"the game took too long:\n{self._voicehost.output}"
            assert self._voicehost.process.poll() is None, self._voicehost.output
            words = "let's play" if reply.asking == "dozing" else next_words(reply, self._game)
            audio = self.rehearse(words)
            self.pulse.speaker.wait_for_lull(asked_at, 0.8 + max(line.pause for line in reply.lines))
            if not self.has_news():
                self.speak(audio)
            try:
                caption = captions.get(timeout=5)
            except queue.Empty:
                continue
            asked_at, heard = self._follow(*caption), caption[1]
            sure = heard is not None and heard.kind == "words"
            self.understood += sure and reply.menu.read(heard.text).meaning == reply.menu.read(words).meaning
            while self.has_news():
                asked_at = self._follow(*captions.get())

    def rehearse(self, words):
        # Piper never says a thing the same way twice, so a second try is a fresh one.
        return self._voice.say(f"{words}.", speed=0.8)

    def speak(self, audio):
        self.pulse.say(audio)
        self.answers += 1

    def has_news(self):
        return not self._voicehost.captions.empty()

    def _follow(self, when, heard, said):
        """Find the input that gives this caption. Silences and amended answers are not captioned as such."""
        inputs = [heard] if heard else [UNHEARD, SILENCE]
        steps = [(Host.handle, (event,)) for each in inputs for event in (each, Amended(each))]
        fitting = {}
        for known in self._minds:
            for method, arguments in steps if self.replies else [(Host.start, ())]:
                mind = copy.copy(known)
                if (reply := method(mind, *arguments)) and reply.said == said:
                    fitting[mind] = reply
        assert fitting, f"the same words typed give another reply than:\n{self._voicehost.output}"
        self._minds = list(fitting)[:8]
        self.replies.append(fitting[self._minds[0]])
        return when
