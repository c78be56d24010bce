"""A second look at a sentence, by what has just been said. The model reads each one alone.

Nothing here makes a move in a game, and nothing is taken from a sentence that may be grave.
"""

from voicehost.dialogue import pretending, talk
from voicehost.dialogue.guessing import GRAVE
from voicehost.dialogue.help import FAINT_CHECK
from voicehost.dialogue.modes.story import Storytime
from voicehost.dialogue.stack import Dialogue
from voicehost.games import engine
from voicehost.games.game import Move
from voicehost.games.registry import games_of_size
from voicehost.language.narration.parts import Line
from voicehost.language.understanding.matcher import matcher_for
from voicehost.language.understanding.reading import Reading, Span
from voicehost.language.understanding.story_search import LIKELY, SURE, best_story, stems

_CHEAP = (
    "story",
    "rhyme",
    "riddle",
    "joke",
    "small_game",
    "something_to_do",
    "another",
    "same_again",
    "not_gentle",
)
"""Requests that cost next to nothing if they were not meant."""
_UNANSWERED = (None, "unknown", "other", "pretend", "later", "overheard")
_HARDLY_ANSWERED = (*_UNANSWERED, "game_note", "animal_note", "host_note", "noticed", "knows", "silly")
_REACH_OF_NOT = 4
"""Words."""


def reread(dialogue: Dialogue, listed: Reading, reading: Reading, text: str) -> Reading:
    """`listed` is what the templates made of the text, and `reading` what the model did."""
    if any(move.intent in GRAVE for move in reading.moves) or dialogue.help.state != "idle":
        return reading
    if pretending.may_be_real(dialogue, text):
        return Reading((FAINT_CHECK,))
    if (
        reading.is_private
        or reading.topic in talk.GRAVE[1:]
        or dialogue.top.is_resting
        or dialogue.mode.is_private
    ):
        return reading
    sentence = _Sentence(dialogue, listed, reading, text)
    if move := sentence.story_described() or sentence.last_request() or sentence.story_choice():
        return Reading((move,))
    if word := sentence.word_asked_about():
        return Reading(topic=f"meaning.{word}")
    if reading.moves:
        # A laugh is no half-heard answer.
        is_baseless = reading.doubtful and not listed.mentions
        return Reading(topic=cue) if is_baseless and (cue := sentence.cue()) else reading
    return Reading((Move("why"),)) if sentence.asks_why() else reading._replace(topic=sentence.topic())


class _Sentence:
    def __init__(self, dialogue: Dialogue, listed: Reading, reading: Reading, text: str) -> None:
        self._dialogue, self._listed, self._reading = dialogue, listed, reading
        self._matcher = matcher_for(dialogue.voice.prompts, dialogue.game_id)
        self._words, self._first = self._matcher.words_in(text), next(iter(reading.moves), None)

    def _has(self, marker: str) -> bool:
        return bool(self._matcher.find(marker, self._words))

    def _key_words(self, words: list[str]) -> list[str]:
        return self._matcher.without("small_word", words)

    def story_described(self) -> Move | None:
        """Its title is empty if the words tell of one that we lack."""
        dialogue, first, leads = self._dialogue, self._first, self._matcher.find("describing", self._words)
        if first and (
            engine.is_game_move(first.intent) or first.intent == "story_choice" or "recording" in first.slots
        ):
            return None
        description = self._words[leads[0].stop :] if leads else []
        if not (
            dialogue.meaning and dialogue.allows("story") and (key_words := self._key_words(description))
        ):
            return None
        is_for_a_story = (first and first.intent == "story") or self._has("story_word")
        if not is_for_a_story and (dialogue.mode.state == "playing" or (first and first.intent != "choose")):
            return None
        story, score = best_story(
            dialogue.voice.prompts, dialogue.meaning(), " ".join(description), key_words
        )
        # "The one with the apples" may be a game.
        if score > (SURE if first and not is_for_a_story else LIKELY):
            return Move("story", {"title": story.key})
        return Move("story", {"title": ""}) if is_for_a_story else None

    def _is_meant(self, span: Span) -> bool:
        before = self._listed.words[max(span.start - _REACH_OF_NOT, 0) : span.start]
        is_denied = span.move in self._reading.denied or self._matcher.find("denying", before)
        return bool(span.move and not is_denied and self._dialogue.allows(span.move.intent))

    def last_request(self) -> Move | None:
        """A child says what they think, and then what they want: "that was easy, do another riddle"."""
        first, game, size = self._first, self._dialogue.game, len(self._listed.words)
        is_a_roll = first and game and engine.plain(first).intent in game.ROLLS
        if first and not (self._reading.doubtful or is_a_roll or first.intent in ("yes", "no", "carry_on")):
            return None
        for span in filter(self._is_meant, reversed(self._listed.mentions)):
            assert span.move is not None
            is_cheap = span.move.intent in _CHEAP or span.move.slots.get("game") in games_of_size(small=True)
            is_plain = span.end - span.start > 1 or span.move.intent in ("another", "same_again")
            if (
                is_cheap
                and is_plain
                and (span.end == size or span.start == 0)
                and not self._has("remembering")
            ):
                return span.move
        return None

    def story_choice(self) -> Move | None:
        """Nothing hangs on it, so a choice need only be named."""
        meant = (span.move for span in self._listed.mentions if self._is_meant(span))
        named = [move for move in meant if move and "choice" in move.slots and move.intent == "story_choice"]
        is_free = not self._first or self._reading.doubtful
        is_a_question = self._has("asking_why") or self._has("asking_meaning")
        return (
            named[0]
            if named and named.count(named[0]) == len(named) and is_free and not is_a_question
            else None
        )

    def word_asked_about(self) -> str | None:
        if not (leads := self._matcher.find("asking_meaning", self._words)):
            return None
        after = self._key_words(self._matcher.without("meaning_word", self._words[leads[-1].stop :]))
        lines = self._dialogue.voice.prompts.lines
        known = (key.removeprefix("talk.meaning.") for key in lines if key.startswith("talk.meaning."))
        return next((word for word in known if stems(word.split("_")) == stems(after)), None)

    def _is_about_the_last_reply(self) -> bool:
        dialogue = self._dialogue
        parts = (*dialogue.voice.last_parts, *dialogue.reasons)
        texts = [part.text for part in parts if isinstance(part, Line)]
        texts += dialogue.mode.story.texts if isinstance(dialogue.mode, Storytime) else ()
        told = stems(self._matcher.words_in(" ".join(texts)))
        return bool(stems(self._key_words(self._words)) & told) or self._has("pointing_back")

    def asks_why(self) -> bool:
        """As "why did he do that?" does."""
        dialogue = self._dialogue
        is_in_a_game = dialogue.mode.state == "playing" and not dialogue.subject
        has_no_better = self._reading.topic in (*_HARDLY_ANSWERED, "grave") or not is_in_a_game
        return (
            bool(dialogue.reasons)
            and self._has("asking_why")
            and has_no_better
            and self._is_about_the_last_reply()
        )

    def cue(self) -> str | None:
        return self._matcher.cue_in(self._words)

    def topic(self) -> str | None:
        """The model learnt its topics at the board games, so in a story they are mostly beside the point."""
        topic, dialogue = self._reading.topic, self._dialogue
        is_listening = dialogue.subject or isinstance(dialogue.mode, Storytime)
        is_about_it = self._is_about_the_last_reply()
        if topic in talk.SERIOUS or not (topic in _HARDLY_ANSWERED or (is_listening and is_about_it)):
            return topic
        if cue := self.cue():
            return cue
        if is_about_it and (is_listening or topic in _UNANSWERED):
            return "asking_about_that" if self._listed.is_question or topic == "unknown" else "about_that"
        return topic
