"""Whether the picture's own sounds are taken for a child, or hide one, beside the same room without them.

The sounds are the page's, rendered by Chromium, and come three a second. The child is synthetic.
"""

import argparse

import numpy as np

from benchmarks.calls_over_the_host import CALLS, CAUGHT_WITHIN, VOICES
from benchmarks.hearing_cases import print_table
from tests.support.piper_voices import ChildVoice
from tests.support.room import ROOMS
from tests.support.screen import page_modules
from tests.support.timeline import SAMPLES, Timeline
from tests.support.voices import SteadyHostVoice
from voicehost import Host
from voicehost.speech.audio import RATE, SampleQueue
from voicehost.speech.recognition.loading import load_recogniser

RENDER = """async (rate) => {
  const { VOICES } = await import("./toy-sounds.js");
  const audio = new OfflineAudioContext(1, rate * Object.keys(VOICES).length, rate);
  window.AudioContext = function () { return audio; };
  const { soundToy } = await import("./toy-sounds.js");
  for (const [second, voice] of Object.keys(VOICES).entries()) {
    Object.defineProperty(audio, "currentTime", { value: second, configurable: true });
    soundToy(voice, { loudness: 1, pitch: 0.5 });
  }
  return [...(await audio.startRendering()).getChannelData(0)];
}"""
TOUCHES_A_SECOND, ALONE_FOR, SPEAKS_AT = 3, 60, 16
ANSWERS = ["Keep it", "Give it to him", "Keep the apple", "Give it"]


def toy_sounds():
    with page_modules() as tab:
        return np.array(tab.evaluate(RENDER, RATE), np.float32).reshape(-1, RATE)


class Poked(Timeline):
    """The sounds go out with the voice, as the page plays them."""

    def poke(self, sounds, seconds, rng):
        touches, track = seconds * TOUCHES_A_SECOND, np.zeros((seconds + 1) * RATE, np.float32)
        for start in rng.integers(0, seconds * RATE, touches if len(sounds) else 0):
            track[start : start + RATE] += sounds[rng.integers(len(sounds))]
        toys, take_voice = SampleQueue(), self._loudspeaker.take
        toys.add(track)
        self._loudspeaker.take = lambda count: take_voice(count) + toys.take(SAMPLES)
        return self


def main(args):
    voice, recogniser, child = SteadyHostVoice(), load_recogniser("moonshine"), ChildVoice(*VOICES[args.part])
    clips = {words: child.say(f"{words}!", speed=0.85) for words in (*CALLS, *ANSWERS * 2)}

    def room_with(name, sounds, seconds, seed):
        host = Host("hedgehog", players=["Mia"], chance={"dice": ["apple"] * 9}, seed=seed, meaning=True)
        host.say("roll")
        return Poked(host, voice, recogniser, ROOMS[name]).poke(sounds, seconds, np.random.default_rng(seed))

    def is_heard(name, sounds, words, seed):
        room, replies = room_with(name, sounds, SPEAKS_AT + CAUGHT_WITHIN, seed), []
        room.on_reply = lambda _: replies.append(room.conversation.reply)
        room.on_listening = lambda _: (
            room.now < SPEAKS_AT and not room.inputs and room.say(room.now + 2, clips[words] / 2)
        )
        room.run(SPEAKS_AT + CAUGHT_WITHIN)
        is_call = words in CALLS
        return any(
            reply.help != "idle" if is_call else reply.intent == words.split()[0].lower() for reply in replies
        )

    def row(name, label, sounds):
        alone = room_with(name, sounds, ALONE_FOR, 0).run(ALONE_FOR)
        heard = [
            f"{sum(is_heard(name, sounds, words, seed) for seed, words in enumerate(said))} of {len(said)}"
            for said in (CALLS, ANSWERS * 2)
        ]
        return [name, label, sum(each.kind != "silence" for each in alone.heard), *heard]

    ways = {"none": [], "poked": toy_sounds()}
    heading = ["room", "toys", f"heard in {ALONE_FOR} s with no child", "calls caught", "answers taken"]
    print_table(heading, (row(name, *way) for name in args.rooms for way in ways.items()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=VOICES, default="fit", help="`test` is for publishing alone")
    parser.add_argument("--rooms", nargs="+", choices=ROOMS, default=["bedroom", "loud"])
    main(parser.parse_args())
