"""Turns with speakers that send one request at a time. They never say that they stopped, or were woken."""

from collections.abc import Sequence
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

from voicehost.api import Host
from voicehost.dialogue.events import Back, HostEvent, Interrupted, Start
from voicehost.dialogue.reply import Reply
from voicehost.dialogue.requests import LISTENING
from voicehost.language.narration.parts import Part
from voicehost.language.understanding.menu import SILENCE, Heard, Menu, any_of
from voicehost.runtime.conversation import Conversation, Gap, Turn
from voicehost.runtime.household import AWAY_AFTER, Household, NoRoom
from voicehost.runtime.speakers import Speaker

Timing = Literal["usual", "cut", "late", "hurried"]
"""How the speaker listened after the last reply.

`cut`: long before its end, so the stop word was said. `late`: long after, so it had to be woken again.
`hurried`: it took a noise, or our own voice, for the answer, and stopped listening.
"""
# In seconds.
_TAPPED_WITH_SPEECH = 4.0
"""Words this soon after a tap answered the same question as the tap."""
_USUAL_REPLY = 10.0
_EXPECTED_FOR = 30 * 60.0
"""For so long, an unanswered question is still listened for."""
_TIMEOUT_AFTER_WAKING, _LONGEST_TIMEOUT = 8.0, 24.0


class Response(NamedTuple):
    parts: Sequence[Part]
    reply: Reply
    """The speaker listens on if this is awake."""


class _Spoken(NamedTuple):
    exchange_id: str | None
    turn: Turn


class Exchanges:
    def __init__(self, household: Household) -> None:
        self._household = household
        self._spoken = WeakKeyDictionary[Conversation, _Spoken]()
        # What a child may say straight after the wake word: to a dozing host, and to one choosing a game.
        host = Host(prompts=household.prompts, meaning=household.has_meaning)
        self._lobby = [reply for event in (Start("dozing"), Back("wake")) if (reply := host.handle(event))]

    def respond(
        self, speaker: Speaker, heard: Heard, exchange_id: str | None, timing: Timing = "usual"
    ) -> Response:
        try:
            conversation = self._household.conversation(speaker)
        except NoRoom:
            conversation = self._household.conversation(
                speaker, is_calling=bool(self._lobby[0].call_in(heard))
            )
        conversation.has_voice = True
        if conversation.reply.asking is None:
            conversation.send(Gap())
        last = self._spoken.get(conversation) or _Spoken(None, conversation.turn)
        parts = _answer(conversation, last.turn, heard, timing, is_new=exchange_id != last.exchange_id)
        if conversation.waiting_news and (news := conversation.send(Gap())):
            # Where a question is open, the news ends by asking it again.
            parts = (*(parts[:-1] if len(news.reply.parts) > 1 else parts), *news.reply.parts)
        self._spoken[conversation] = _Spoken(exchange_id, turn := conversation.turn)
        return Response(parts, turn.reply)

    def expected(self) -> tuple[Menu, float]:
        """What any speaker may be about to hear, and how long to wait for it."""
        beds = sorted(self._household.beds.values(), key=lambda each: each.idle_for)
        asking = [
            (each.idle_for, turn.reply)
            for each in beds
            if (turn := each.latest) and turn.reply.is_awake and each.idle_for < _EXPECTED_FOR
        ]
        waits = [reply.timeout or _LONGEST_TIMEOUT for idle_for, reply in asking if idle_for < AWAY_AFTER]
        menus = [reply.menu for reply in (*(reply for _, reply in asking), *self._lobby)]
        return any_of(menus), min(max(waits, default=_TIMEOUT_AFTER_WAKING), _LONGEST_TIMEOUT)


def _answer(
    conversation: Conversation, spoken: Turn, heard: Heard, timing: Timing, *, is_new: bool
) -> Sequence[Part]:
    turn, idle_for = conversation.turn, conversation.idle_for
    reply, answers = turn.reply, None
    event: HostEvent
    meaning, is_awake = reply.menu.read(heard.text).meaning, reply.is_awake
    if is_awake and timing == "hurried" and turn is spoken and idle_for < _USUAL_REPLY + (reply.timeout or 0):
        # A child who has not had the time to answer has not been silent.
        return ()
    if not is_awake:
        # A wake word and then nothing may have been a snore.
        event = heard if heard == SILENCE or (heard.kind == "words" and meaning) else Back("wake", heard)
    elif timing == "cut" and not meaning:
        event = Interrupted(heard)
    elif idle_for > AWAY_AFTER or timing == "late":
        event = Back("wake", heard)
    elif turn is not spoken and (heard == SILENCE or idle_for < _TAPPED_WITH_SPEECH):
        event, answers = heard, spoken
    else:
        is_lost = is_new and meaning in (None, "greeting") and not isinstance(turn.event, Back)
        is_back = meaning == "carry_on" and reply.is_in_a_game and reply.asking not in LISTENING
        event = Back("wake", heard) if is_lost or is_back else heard
    return (conversation.send(event, answers) or conversation.turn).reply.parts
