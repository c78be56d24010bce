"""A sentence, with what the templates and the model have made of it."""

from voicehost.dialogue.stack import Dialogue
from voicehost.games.engine import is_game_move
from voicehost.games.game import Move
from voicehost.language.understanding.matcher import matcher_for
from voicehost.language.understanding.reading import Reading, Span

_REACH_OF_NOT = 4
"""Words."""


class Sentence:
    def __init__(self, dialogue: Dialogue, text: str, listed: Reading, reading: Reading) -> None:
        self.dialogue, self.text, self.listed, self.reading = dialogue, text, listed, reading
        self.matcher = matcher_for(dialogue.voice.prompts, dialogue.game_id)
        self.words = self.matcher.words_in(text)
        self.guess = next(iter(reading.moves), None)
        self.sure_guess = None if reading.doubtful else self.guess
        self.named: list[tuple[Span, Move]] = []
        """The phrases in it that the host could take now."""
        self.denied: list[Move] = []
        for span in listed.mentions:
            if span.move and self._is_denied(span):
                self.denied.append(span.move)
            elif span.move and dialogue.allows(
                "move" if is_game_move(span.move.intent) else span.move.intent
            ):
                self.named.append((span, span.move))

    def _is_denied(self, span: Span) -> bool:
        before = self.listed.words[max(span.start - _REACH_OF_NOT, 0) : span.start]
        clause_begins = max((found.stop for found in self.matcher.find("clause_end", before)), default=0)
        return bool(self.matcher.find("denying", before[clause_begins:]))

    def has(self, marker: str) -> bool:
        return bool(self.matcher.find(marker, self.words))

    def key_words(self, start: int = 0) -> list[str]:
        return self.matcher.without("small_word", self.words[start:])

    @property
    def is_between_things(self) -> bool:
        return self.dialogue.mode.state in ("game", "again", "story_end")

    def is_wanted(self, span: Span) -> bool:
        before = self.listed.words[: span.start]
        leads = self.matcher.find("wanting", before)
        return bool(leads) and not self.matcher.without("small_word", before[leads[-1].stop :])

    def ends_with(self, span: Span) -> bool:
        """But for a "now" or a "please"."""
        return span.end >= len(self.listed.words) - 1
