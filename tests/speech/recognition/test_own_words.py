"""A child's own words by voice: a synthetic child, the real recogniser and the real encoder."""

import pytest

from tests.support.timeline import Timeline
from tests.support.tones import WarbleVoice
from tests.support.voices import recordings
from voicehost import Host
from voicehost.dialogue.events import Start
from voicehost.language.understanding.menu import Heard, any_of
from voicehost.speech.recordings import hear_as_live

SAID = {
    "the hedgehog can have this one because his friends are hungry": "give apple",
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
