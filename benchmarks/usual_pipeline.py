"""The usual voice pipeline, as a peer: 0.7 s of silence, Whisper tiny.en on every core, then Piper.

It has our sound card, voice detector, host and sentence-by-sentence voice, so only the pipeline differs.
"""

import os
import sys
import time
from collections import deque

import numpy as np

from benchmarks.whisper_peer import WhisperPeer
from tests.support.piper_voices import load_voice
from voicehost import Host
from voicehost.channels.captions import Captions
from voicehost.channels.sound_card.card import SoundCard
from voicehost.language.understanding.menu import UNHEARD, Heard
from voicehost.runtime.conversation import Conversation
from voicehost.speech.audio import RATE, VOICE_RATE, SampleQueue
from voicehost.speech.endpointing.listener import VOICE_GOES_ON, VOICE_STARTS
from voicehost.speech.endpointing.vad import FRAME, VoiceDetector
from voicehost.speech.synthesis.reply_audio import BREATH
from voicehost.speech.synthesis.sentences import sentences

END_OF_TURN = 0.7


def speak(card, voice, reply):
    for line in reply.lines:
        for sentence in sentences(line.text):
            card.play(np.pad(voice.render(sentence, line.speed), (0, round(BREATH * VOICE_RATE))))
    while card.backlog():
        time.sleep(0.02)
    card.listen(0)


def record_turn(card, detector):
    waiting, lead, turn, quiet = SampleQueue(), deque(maxlen=10), [], 0
    while quiet * FRAME < END_OF_TURN * RATE:
        while len(waiting) < FRAME:
            if frames := card.listen(0.05):
                waiting.add(frames.heard)
        frame = waiting.take(FRAME)
        voiced = detector(frame) >= (VOICE_GOES_ON if turn else VOICE_STARTS)
        (turn if turn or voiced else lead).append(frame)
        quiet = quiet + 1 if turn and not voiced else 0
    return np.concatenate([*lead, *turn])


def main(seed):
    whisper, voice, detector = (
        WhisperPeer(threads=len(os.sched_getaffinity(0))),
        load_voice(),
        VoiceDetector(),
    )
    conversation = Conversation(lambda: Host(seed=seed, meaning=True))
    conversation.watch(Captions(show_heard=True))
    with SoundCard(None, None) as card:
        reply = conversation.reply
        while reply.asking:
            speak(card, voice, reply)
            text = whisper.transcribe(record_turn(card, detector))
            if reply.menu.read(text).meaning is None:
                text = whisper.match(text, reply.menu).text
            reply = conversation.send(Heard.words(text) if text else UNHEARD).reply


if __name__ == "__main__":
    main(int(sys.argv[1]))
