"""A child's own words by voice: a synthetic child, the real recogniser and the real encoder."""

import numpy as np
import pytest

from tests.support.timeline import Timeline
from tests.support.tones import WarbleVoice
from tests.support.voices import recordings
from voicehost import Host
from voicehost.dialogue.events import Start
from voicehost.language.understanding.menu import Heard, any_of
from voicehost.speech.audio import RATE
from voicehost.speech.recordings import hear_as_live

SAID = {
    "the doctor can have this one for his poorly friends": "give apple",
    "my little brother fell down the stairs and he is not moving": "emergency",
    "my mouth is dry and I would like some water": "need drink",
    "we went to the beach last summer": None,
}


@pytest.fixture(scope="module")
def hear(moonshine):
    takes = recordings(list(SAID))

    def hear(text, menu):
        hearing = hear_as_live(moonshine, takes[text], menu)
        return menu.read(hearing.text).meaning

    return hear


@pytest.mark.slow
@pytest.mark.parametrize("text", SAID)
def test_the_free_transcript_is_read_for_meaning(hear, text):
    host = Host("hedgehog", players=["Mia"], chance={"dice": ["apple"]}, meaning=True)
    assert hear(text, host.say("roll").menu) == SAID[text]


@pytest.mark.slow
@pytest.mark.parametrize("gap", [0, 2])
@pytest.mark.parametrize(
    ("before", "after", "help_"),
    [
        ("I can't,", "breathe", "alerted"),
        ("I need,", "my mummy", "alerted"),
        ("I can't,", "reach the dice", "idle"),
    ],
)
def test_a_sentence_with_a_breath_in_it_is_judged_whole(moonshine, before, after, help_, gap):
    """Each take brings half a second of quiet on either side."""
    host, takes = Host("hedgehog", players=["Mia"], meaning=True), recordings([before, after])
    audio = np.concatenate([np.pad(takes[before], (0, gap * RATE)), takes[after]])
    assert host.hear(hear_as_live(moonshine, audio, host.start().menu).heard).help == help_


@pytest.mark.slow
def test_a_remark_reaches_the_host_but_is_no_answer(moonshine):
    host, text = Host("hedgehog", players=["Mia"], meaning=True), "we went to the beach last summer"
    hearing = hear_as_live(moonshine, recordings([text])[text], host.start().menu)
    assert hearing.verdict == "nothing" and host.hear(hearing.heard).slots == {"topic": "outing"}


def test_also_while_dozing_and_for_a_speaker_that_is_not_known(hear):
    menus = [Host(meaning=True).handle(Start("dozing")).menu, Host(meaning=True).start().menu]
    text = "my little brother fell down the stairs and he is not moving"
    assert hear(text, menus[0]) == hear(text, any_of(menus)) == "emergency"


@pytest.mark.slow
def test_a_story_is_chosen_by_voice_and_a_call_cuts_into_the_lullaby(moonshine):
    host, takes = Host(players=["Mia"], meaning=True), recordings(["Tell me a story", "I need my mummy"])
    reply = host.hear(hear_as_live(moonshine, takes["Tell me a story"], host.start().menu).heard)
    last = reply.choices[-1]
    choice = hear_as_live(moonshine, recordings([last.phrase])[last.phrase], reply.menu)
    assert host.hear(choice.heard).slots == last.slots

    room = Timeline(host, WarbleVoice(), moonshine)
    room.at(0.5, lambda: room.conversation.send(Heard.words("a lullaby")))
    room.say(20, takes["I need my mummy"])
    assert room.run(26).sounding(15, 19) > 2 and len(room.alerts) == 1
