"""The one rule, on every route, for when a child starts to speak and when they have finished."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from dataclasses import dataclass, replace
from itertools import islice
from typing import Protocol

import numpy as np

from voicehost.language.understanding.menu import CRYING, Menu
from voicehost.speech.audio import DSP_LOCK, RATE, Audio
from voicehost.speech.endpointing.background import Background, Foreground
from voicehost.speech.endpointing.crying import JUDGED_ON, Crying
from voicehost.speech.endpointing.going_on import Earlier, with_earlier
from voicehost.speech.endpointing.level import LevelMeter, Lull, frames_in
from voicehost.speech.endpointing.overheard import is_plain_call, judge_turn
from voicehost.speech.endpointing.utterance import LEAD_FRAMES, Frame, Utterance
from voicehost.speech.endpointing.vad import FRAME, VoiceDetector
from voicehost.speech.recognition.recogniser import Hearing, Recogniser, SpeculativeRecogniser

VOICE_STARTS, VOICE_GOES_ON = 0.35, 0.25

# All in seconds.
FIRST_PAUSE, FIRST_PAUSE_IN_TALK = 0.128, 0.288
"""Other talk hides a child's softer syllables, which then seem to be pauses."""
SHORT_ANSWER, SHORT_PAUSE = 2.0, 0.064
"""A short answer that is whole and sure needs only this pause. The child may still go on, for as long."""
TALK_GOES_ON = 0.8
"""After a louder voice. So much softer talk is not the same speaker trailing off."""
LONG_TALK, LONG_TALK_PAUSE = 5.0, 0.5
"""Long talk is slow to recognise and seldom an answer, so is not tried at every breath."""
DOUBTFUL_PAUSE = 0.7
"""After words that are no sure answer."""
LONGEST_PAUSE = 3.3
"""Inside a sentence. Unfinished words are waited on for this long, and any others can be added to."""
LONGEST_TURN, CUTS_OVERLAP = 10.0, 1.5
"""Of speech. With its pauses, a turn may last twice as long."""
RESUME_WITHIN = 0.4
"""Of the host's reply. A child who goes on this early has not reacted to it, so their turn goes on."""
LATEST_RESUMING = 1.5
"""From the end of the turn, however late the reply is."""
_WARMED_UP = 16
_LONG_CRYING = Hearing("unsure", CRYING)


@dataclass(frozen=True)
class SpeechStarted:
    at: int
    """Like every time here, the number of samples fed since the listener was made."""
    resumed: bool = False
    """The turn that just ended goes on after all. The next `TurnEnded` replaces it."""


@dataclass(frozen=True)
class TurnEnded:
    hearing: Hearing
    menu: Menu
    start: int
    """If an earlier turn has the same, this is the whole of its sentence, and replaces it."""
    end: int
    """Where the voice stopped."""
    at: int
    """Where the listener decided so."""
    cut: bool = False
    """The talk ran to `LONGEST_TURN`."""


Event = SpeechStarted | TurnEnded


class EchoAdviser(Protocol):
    """Knows when the host's own voice is in the air."""

    def is_residue(self, frame: Audio) -> bool: ...

    def voice_probability(self, frame: Audio, detected: float) -> float: ...

    def heard_again(self, utterance: Utterance, hearing: Hearing) -> Hearing: ...


class Listener:
    """Follows one stream of sound, on one thread. Many listeners can share a recogniser.

    Every `SpeechStarted` is followed by one `TurnEnded`, unless `reset` comes first.
    """

    def __init__(
        self,
        recogniser: Recogniser,
        menu: Menu,
        detector: Callable[[Audio], float] | None = None,
        echo: EchoAdviser | None = None,
    ) -> None:
        self._recogniser, self._echo = recogniser, echo
        self.menu = menu
        self._detector, self._twins_detector = detector or VoiceDetector(), detector
        self._spare: Audio = np.zeros(0, np.float32)
        self._level, self._background, self._crying = LevelMeter(), Background(), Crying(recogniser)
        self._lull, self._to_warm_up = Lull(), list[str]()
        self._lead: list[Frame] = []
        self._utterance: Utterance | None = None
        self._ended_at: int | None = None
        self._clock = self._replied_for = 0
        self._cut_at = -1
        self._was_there = False
        """The turn's voice may have been talking before we listened."""
        self._came_to: Hearing | None = None
        """What the turn had come to, before it went on."""
        self._earlier: Earlier | None = None

    def twin(self, start: int) -> "Listener":
        """For the same room's sound from `start` on, heard over again."""
        twin = Listener(self._recogniser, self.menu, self._twins_detector)
        twin._clock, twin._background, twin._earlier = start, deepcopy(self._background), self._earlier
        if self._earlier and not self._earlier.hearing:
            twin._earlier = self._earlier._replace(hearing=self._earlier.utterance.hear())
        return twin

    @property
    def now(self) -> int:
        return self._clock + len(self._spare)

    @property
    def in_turn(self) -> bool:
        """Somebody has begun to speak, and their turn has not ended."""
        return self._utterance is not None and self._ended_at is None

    @property
    def has_the_floor(self) -> bool:
        """Their turn is worth waiting for. Talk that goes on from a cut may never end."""
        return self._utterance is not None and self.in_turn and self._utterance.start != self._cut_at

    @property
    def talking_for(self) -> float:
        """Seconds of speech in the turn under way."""
        return self._utterance.spoken if self._utterance else 0.0

    @property
    def turn_began_at(self) -> int:
        """Now, if there is none under way."""
        return self._utterance.start if self._utterance and self.in_turn else self.now

    @property
    def is_in_a_lull(self) -> bool:
        return self._lull.holds

    @property
    def may_resume(self) -> bool:
        """A turn has ended so lately that any voice now goes on with it."""
        return self._ended_at is not None

    @property
    def may_go_on(self) -> bool:
        """A turn has ended, but words that fit it could still be added."""
        return self._earlier is not None and self._clock - self._earlier.utterance.end < LONGEST_PAUSE * RATE

    def listen_for(self, menu: Menu) -> None:
        """Move on to a new question. An ended turn can no longer resume; one under way is kept."""
        self.menu = menu
        if self._utterance and self.in_turn:
            self._utterance.change_menu(menu)
        else:
            self._close_turn()

    def expect(self, phrases: Iterable[str]) -> None:
        """The likeliest answers first."""
        self._to_warm_up = list(islice(phrases, _WARMED_UP))[::-1]

    def warm_up(self) -> None:
        """Warms the recogniser up for one expected phrase. Call when there is a moment to spare."""
        if self._to_warm_up and not self._utterance and isinstance(self._recogniser, SpeculativeRecogniser):
            self._recogniser.warm_up(self._to_warm_up.pop())

    def reset(self) -> None:
        """Forget the turn under way, which may be the host's own voice."""
        self._close_turn()
        self._lead.clear()
        self._clock, self._spare = self.now, self._spare[:0]

    def feed(self, block: Audio, *, replying: bool = True, over_the_host: bool = False) -> list[Event]:
        """Take any number of samples at `RATE`. In a pause this recognises, so can take a while.

        Clear `replying` until the reply can be heard, if it is one that can still be withdrawn.
        Sound `over_the_host` has been through the echo guard, so says little about the room.
        """
        sound = np.concatenate([self._spare, np.nan_to_num(block).clip(-1, 1)], dtype=np.float32)
        whole = len(sound) - len(sound) % FRAME
        self._spare = sound[whole:].copy()
        events: list[Event] = []
        for frame in sound[:whole].reshape(-1, FRAME):
            with DSP_LOCK:
                measured, is_hidden = self._measure(frame.copy(), over_the_host)
                is_hidden |= self._echo is not None and self._echo.is_residue(frame)
            self._crying.add(measured.sound, measured.level, is_hidden=is_hidden)
            if event := self._step(measured, replying):
                events.append(event)
            elif not self._utterance and self._has_cried_for_long():
                events += [SpeechStarted(self._clock), self._crying_turn()]
        return events

    def finish(self) -> TurnEnded | None:
        """The sound has stopped coming: end the turn under way, if there is one."""
        return self._end(self._joined(self._utterance)) if self._utterance and self.in_turn else None

    def _measure(self, sound: Audio, over_the_host: bool) -> tuple[Frame, bool]:
        """Also whether it is no more than the room's background."""
        background, level = self._background, self._level(sound)
        was_in_a_lull = self._lull.holds
        self._lull.follow(level, is_busy=over_the_host or self._utterance is not None)
        if self._lull.holds:
            background.follow(level, has_voice=False, in_turn=False)
            return Frame(sound, level, voiced=False), True
        # The detector must hear what came just before.
        for earlier in self._lead if was_in_a_lull else ():
            self._detector(earlier.sound)
        probability = self._detector(sound)
        probability = self._echo.voice_probability(sound, probability) if self._echo else probability
        has_voice = probability >= (VOICE_GOES_ON if self.in_turn else VOICE_STARTS)
        mid_word = (
            self.in_turn and self._utterance is not None and self._utterance.quiet < FIRST_PAUSE_IN_TALK
        )
        is_hidden = background.hides(level, mid_word=mid_word)
        if not over_the_host:
            background.follow(level, has_voice, in_turn=self.in_turn)
        return Frame(sound, level, has_voice and not is_hidden), is_hidden

    def _step(self, frame: Frame, replying: bool) -> Event | None:
        self._clock += FRAME
        if self._ended_at is not None:
            self._replied_for += FRAME * replying
            if (
                self._replied_for > RESUME_WITHIN * RATE
                or self._clock - self._ended_at > LATEST_RESUMING * RATE
            ):
                self._close_turn()
        utterance = self._utterance
        if utterance is None:
            return self._wait_for_voice(frame)
        if frame.voiced and self.in_turn and utterance.quiet >= DOUBTFUL_PAUSE:
            self._earlier, self._lead = Earlier(utterance), utterance.last_frames(LEAD_FRAMES)
            self._came_to = max([utterance.hear(), *filter(None, [self._came_to])], key=self.urgency)
            self._begin(frame)
            return None
        utterance.add(frame)
        if self._ended_at is None:
            return self._follow(utterance)
        if frame.voiced:
            self._ended_at = self._earlier = None
            return SpeechStarted(self._clock - FRAME, resumed=True)
        self._keep_as_lead(frame)
        return None

    def _wait_for_voice(self, frame: Frame) -> Event | None:
        if not frame.voiced:
            self._keep_as_lead(frame)
            return None
        self._earlier = self._earlier if self.may_go_on else None
        return SpeechStarted(self._begin(frame))

    def _begin(self, frame: Frame) -> int:
        start, background = self._clock - FRAME, self._background
        self._utterance = Utterance(
            self._recogniser,
            self.menu,
            start,
            self._lead,
            self._echo.heard_again if self._echo else None,
            in_talk=background.is_talking,
        )
        self._utterance.add(frame)
        self._was_there = not background.has_been_quiet
        return start

    def _keep_as_lead(self, frame: Frame) -> None:
        self._lead = [*self._lead, frame][-LEAD_FRAMES:]

    def _follow(self, utterance: Utterance) -> Event | None:
        voice = utterance.foreground(was_there=self._was_there)
        if voice and voice.talk_after >= frames_in(TALK_GOES_ON):
            utterance = self._in_front(utterance, voice)
        elif utterance.spoken >= LONGEST_TURN + (voice is not None) * 2 * TALK_GOES_ON:
            return self._end(utterance, cut=True)
        if not utterance.in_talk and utterance.spoken < SHORT_ANSWER and utterance.speculate():
            pause = SHORT_PAUSE
        elif utterance.spoken >= LONG_TALK:
            pause = LONG_TALK_PAUSE
        else:
            pause = FIRST_PAUSE_IN_TALK if utterance.in_talk else FIRST_PAUSE
        if utterance.quiet < pause or utterance.quiet < min(_patience(utterance.hear()), DOUBTFUL_PAUSE):
            return None
        utterance = self._joined(utterance)
        is_over = utterance.quiet >= _patience(utterance.hear()) or self._has_no_room(utterance)
        is_too_long = utterance.went_on_at > utterance.start and utterance.spoken >= LONGEST_TURN
        return self._end(utterance, cut=is_too_long) if is_over else None

    def _has_no_room(self, utterance: Utterance) -> bool:
        return utterance.spoken >= LONGEST_TURN or self._clock - utterance.start > 2 * LONGEST_TURN * RATE

    def _joined(self, utterance: Utterance) -> Utterance:
        if not (earlier := self._earlier):
            return utterance
        self._utterance, hearing = with_earlier(utterance, earlier), utterance.hear()
        self._utterance.wait_until(self._clock)
        is_joined = self._utterance is not utterance
        if is_joined:
            self._came_to = earlier.hearing or self._came_to
        # A cough in the pause does not end the sentence.
        if is_joined or hearing != Hearing("noise"):
            self._earlier = None
        return self._utterance

    def _in_front(self, whole: Utterance, voice: Foreground) -> Utterance:
        """The louder voice alone, unless it was a cough, or the softer one was the child's too."""
        part = whole.cut_out(voice)
        if part.hear().verdict == "noise" or self._background.is_a_player(voice.behind):
            return whole
        alone, together = (self.menu.listed.read(each.hear().text).meaning for each in (part, whole))
        is_an_answer = whole.hear().verdict == "sure" and together in self.menu.phrases.values()
        is_corrected = is_an_answer and alone not in (None, together)
        if is_corrected or (is_plain_call(whole.hear(), self.menu) and not self.urgency(part.hear())):
            return whole
        self._background.note_talk(voice.behind)
        self._utterance = part
        return part

    def _end(self, utterance: Utterance, *, cut: bool = False) -> TurnEnded:
        voice = utterance.foreground(was_there=self._was_there)
        if voice and (cut or not utterance.hear().text):
            utterance = self._in_front(utterance, voice)
            cut &= not utterance.in_talk
        hearing = judge_turn(utterance, utterance.menu, self._background, cut=cut)
        if hearing.unfinished and hearing.verdict == "sure":
            # Half a sentence makes no move.
            gist = utterance.menu.read(hearing.text)
            hearing = hearing if gist.urgency or gist.is_turned_down else replace(hearing, verdict="unsure")
        if hearing.verdict == "sure" or self.urgency(hearing):
            self._crying.forget()
        elif not (self._came_to and self.urgency(self._came_to)) and self._has_cried_for_long():
            return self._crying_turn()
        if earlier := self._came_to:
            is_put_right = bool(hearing.text) and (earlier.unfinished or earlier.verdict != "sure")
            if self.urgency(earlier) > self.urgency(hearing) and not is_put_right:
                # Going on never takes back a call for help, though it can put a guess at one right.
                hearing = earlier
            elif earlier.text and hearing.verdict == "noise" != utterance.hear().verdict:
                # The start of some background talk was taken for an answer.
                hearing = Hearing("nothing")
        self._came_to, self._replied_for = hearing, -round(max(FIRST_PAUSE - utterance.quiet, 0) * RATE)
        # A call may lie across a cut, but must not be heard twice.
        overlaps = cut and not self.urgency(hearing)
        kept = frames_in(CUTS_OVERLAP) if overlaps else min(frames_in(utterance.quiet), LEAD_FRAMES)
        self._lead, self._ended_at = utterance.last_frames(kept), self._clock
        if cut:
            self._cut_at, self._background.has_been_quiet = self._clock, False
        if cut or hearing.verdict == "noise":
            self._close_turn()
        elif not self._has_no_room(utterance):
            self._earlier = Earlier(utterance, hearing)
        return TurnEnded(hearing, utterance.menu, utterance.start, utterance.end, self._clock, cut)

    def _crying_turn(self) -> TurnEnded:
        """Nothing goes on from it, or each wail would hush the question."""
        self._close_turn()
        self._earlier = None
        return TurnEnded(_LONG_CRYING, self.menu, self._clock - JUDGED_ON, self._clock, self._clock)

    def _has_cried_for_long(self) -> bool:
        """True once for each stretch of it."""
        if has_gone_on := self._crying.has_gone_on:
            self._crying.forget()
        return has_gone_on and bool(self.urgency(_LONG_CRYING))

    def urgency(self, hearing: Hearing) -> int:
        return hearing.rank(self.menu).urgency

    def _close_turn(self) -> None:
        self._utterance = self._ended_at = self._came_to = None


def _patience(hearing: Hearing) -> float:
    """The pause after which the host may answer."""
    return LONGEST_PAUSE if hearing.unfinished else 0.0 if hearing.verdict == "sure" else DOUBTFUL_PAUSE
