"""A whole game by voice on a scripted timeline, with the real voice, echo guard and recogniser."""

from tests.support.simulated_child import next_words
from tests.support.speakers.child import RehearsedChild
from tests.support.timeline import Timeline
from tests.support.voices import SteadyHostVoice
from voicehost import Host


def play_aloud(game, seed, acoustics):
    """From the greeting to the goodbye. Returns the replies, which must be those of the same game typed."""
    child, typed = RehearsedChild(), Host(seed=seed, meaning=True)
    room = Timeline(Host(seed=seed, meaning=True), SteadyHostVoice(), child.recogniser, acoustics)
    replies, limit = [typed.start()], 1800

    def answer(turn):
        if turn != room.conversation.turn.number:
            return
        assert room.conversation.reply.said == replies[-1].said, room.heard[-3:]
        assert len(room.heard) == len(replies) - 1, "the host spoke unasked"
        if replies[-1].asking:
            take, reply = child.rehearse(typed, replies[-1], next_words(replies[-1], game))
            replies.append(reply)
            room.say(room.now + acoustics.delay + 0.2, take)

    room.on_listening = answer
    assert room.run(limit).now < limit, "play did not end at the goodbye"
    assert replies[-1].asking is None
    return replies
