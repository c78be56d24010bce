"""A second look at a sentence, by what has just been said. The model reads each one alone.

Nothing here makes a move in a board game, and nothing is taken from a sentence that is read as grave.
"""

from voicehost.dialogue import pretending, talk
from voicehost.dialogue.guessing import GRAVE
from voicehost.dialogue.modes.story import Storytime
from voicehost.dialogue.stack import CARE, Dialogue
from voicehost.games import engine
from voicehost.games.game import Move
from voicehost.games.registry import games_of_size
from voicehost.language.narration.parts import Line
from voicehost.language.understanding.matcher import matcher_for
from voicehost.language.understanding.reading import Reading, Span
from voicehost.language.understanding.story_search import LIKELY, SURE, best_story, stems

BORED = Move("feel_bad", {"feeling": "bored"})
"""It often leads up to a request."""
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
_LEAD_INS = ("yes", "no", "carry_on", "other_game")
_UNANSWERED = (None, "unknown", "other", "pretend", "later", "overheard")
_HARDLY_ANSWERED = (*_UNANSWERED, "game_note", "animal_note", "host_note", "noticed", "knows", "silly")
_REACH_OF_NOT = 4
"""Words."""


def reread(dialogue: Dialogue, listed: Reading, reading: Reading, text: str) -> Reading:
    """`listed` is what the templates made of the text, and `reading` what the model did."""
    if any(move.intent in GRAVE for move in reading.moves) or dialogue.help.state != "idle":
        return reading
    if caution := pretending.in_case_it_is_real(dialogue, text):
        return Reading((caution,))
    if (
        reading.is_private
        or reading.topic in talk.GRAVE[1:]
        or dialogue.top.is_resting
        or dialogue.mode.is_private
    ):
        return reading
    sentence = _Sentence(dialogue, listed, reading, text)
    if move := sentence.story_described() or sentence.last_request() or sentence.light_answer():
        return Reading((move,))
    if sentence.says_goodbye():
        return Reading((Move("stop"),), doubtful=True)
    if word := sentence.word_asked_about():
        return Reading(topic=f"meaning.{word}")
    if reading.moves:
        # A laugh is no half-heard answer.
        is_baseless = reading.doubtful and not listed.mentions
        return Reading(topic=cue) if is_baseless and (cue := sentence.cue()) else reading
    return Reading((Move("why"),)) if sentence.asks_why() else reading._replace(topic=sentence.topic())


class _Sentence:
    def __init__(self, dialogue: Dialogue, listed: Reading, reading: Reading, text: str) -> None:
        self._dialogue, self._listed, self._reading, self._text = dialogue, listed, reading, text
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
            dialogue.voice.prompts,
            dialogue.meaning(),
            " ".join(description),
            key_words,
            dialogue.memory.heard.get("story", ()),
        )
        # "The one with the apples" may be a game.
        if score > (SURE if first and not is_for_a_story else LIKELY):
            return Move("story", {"title": story.key})
        return Move("story", {"title": ""}) if is_for_a_story else None

    def _meant(self) -> list[tuple[Span, Move]]:
        """The phrases in it that are not denied, and that the host can take now."""
        found = []
        for span, move in ((each, each.move) for each in self._listed.mentions if each.move):
            before = self._listed.words[max(span.start - _REACH_OF_NOT, 0) : span.start]
            is_allowed = self._dialogue.allows("move" if engine.is_game_move(move.intent) else move.intent)
            if is_allowed and not self._matcher.find("denying", before):
                found.append((span, move))
        return found

    def last_request(self) -> Move | None:
        """A child says what they think, and then what they want: "that was easy, do another riddle"."""
        first, game, size = self._first, self._dialogue.game, len(self._listed.words)
        is_a_roll = first and game and engine.plain(first).intent in game.ROLLS
        is_a_lead_in = first and (first.intent in _LEAD_INS or first == BORED)
        if (first and not (self._reading.doubtful or is_a_roll or is_a_lead_in)) or self._has("remembering"):
            return None
        for span, move in reversed(self._meant()):
            is_cheap = move.intent in _CHEAP or move.slots.get("game") in games_of_size(small=True)
            is_plain = span.end - span.start > 1 or move.intent in ("another", "same_again", "riddle", "joke")
            if is_cheap and is_plain and (span.end >= size - 1 or span.start == 0):
                return move
        return None

    def light_answer(self) -> Move | None:
        """Nothing hangs on a story's choice or a small game's answer, so it need only be named."""
        game, first = self._dialogue.live_game, self._first
        if self._dialogue.proposal or self._has("asking_why") or self._has("asking_meaning"):
            return None
        asked = game.FLOW.triggers(game.state) if game and game.SMALL_GAME else ()
        named = [
            (span.start, move)
            for span, move in self._meant()
            if "choice" in move.slots
            or (engine.is_game_move(move.intent) and engine.plain(move).intent in asked)
        ]
        if any(move.intent in CARE for _, move in self._meant()) and not pretending.said_of_the_toy(
            self._dialogue, self._text
        ):
            return None
        if not named or (first and not (self._reading.doubtful or engine.is_game_move(first.intent))):
            return None
        (start, move), is_alone = named[0], all(other == named[0][1] for _, other in named)
        is_settled = first and not self._reading.doubtful and len(self._reading.moves) == 1
        # In "six, I can count to ten", the answer comes first.
        return (
            move
            if (start == 0 and not self._has("second_thoughts")) or (is_alone and not is_settled)
            else None
        )

    def says_goodbye(self) -> bool:
        ends = (move for span, move in self._meant() if span.end == len(self._listed.words))
        return (not self._first or self._reading.doubtful) and self._has("goodbye") and Move("stop") in ends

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
        if topic == "pretend" and pretending.said_of_the_toy(dialogue, self._text):
            return "toy_poorly"
        if topic in talk.SERIOUS or not (topic in _HARDLY_ANSWERED or (is_listening and is_about_it)):
            return topic
        if cue := self.cue():
            return cue
        if is_about_it and (is_listening or topic in _UNANSWERED):
            return "asking_about_that" if self._listed.is_question or topic == "unknown" else "about_that"
        return topic
