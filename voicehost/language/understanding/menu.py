"""What a recogniser needs to know about the open question, and what it answers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from voicehost.games.game import Move

CRYING = "waah"
"""How long crying is written down. The prompts read it as a cry."""


@dataclass(frozen=True)
class Gist:
    """What a free transcript amounts to at the open question."""

    meaning: str | None = None
    """Equal for texts that the host treats alike; None for chatter and for words it cannot read."""
    unfinished: bool = False
    """The speaker is probably about to go on: "um, I want to", "red, no"."""
    urgency: int = 0
    """Above zero for a call for help, and higher for a plainer one."""
    is_talk: bool = False
    """A question or remark that the host has a word for. It rivals no answer, and interrupts nothing."""
    is_faint: bool = False
    """Of a call: it is probably none."""
    call: Move | None = field(default=None, compare=False)
    is_private: bool = False

    @property
    def intent(self) -> str:
        return (self.meaning or "").partition(" ")[0]

    @property
    def is_turned_down(self) -> bool:
        """The host understands it, and would only say why it cannot act."""
        return self.intent in ("refuse", "torn")


@dataclass(frozen=True)
class Menu:
    """The phrases worth listening for now, and a reader for anything else that was said."""

    phrases: Mapping[str, str]
    """Each phrase and its meaning. Phrases with one meaning are no rivals."""
    read: Callable[[str], Gist]
    """Changes nothing, and is safe to call from any thread."""
    urgent: frozenset[str] = frozenset()
    """The meanings that are calls for help."""
    read_listed: Callable[[str], Gist] | None = None
    """The templates alone, where `read` also reads for meaning."""
    is_costly: Callable[[str], bool] = lambda text: False
    """Whether these words would end, leave or put aside a game, so must be heard most surely of all."""
    invited: frozenset[str] = frozenset()
    """The meanings that a yes-or-no question asks for, which are likelier than any rhyme of theirs."""

    @property
    def listed(self) -> "Menu":
        """For trying many spellings of one sound, which meaning would be too slow and too willing for."""
        return replace(self, read=self.read_listed, read_listed=None) if self.read_listed else self


def any_of(menus: Sequence[Menu]) -> Menu:
    """For a sound that may be meant for any of these. Where they disagree, the first has its way."""
    distinct = list({frozenset(menu.phrases.items()): menu for menu in menus}.values())
    phrases = {phrase: meaning for menu in reversed(distinct) for phrase, meaning in menu.phrases.items()}

    def rank(gist: Gist) -> tuple[bool, ...]:
        # Each question has a name for the answers that belong to other questions.
        return not gist.urgency, not gist.meaning, gist.is_turned_down, not gist.is_talk

    def reader(menus: Sequence[Menu]) -> Callable[[str], Gist]:
        return lambda text: min((menu.read(text) for menu in menus), key=rank)

    urgent = frozenset().union(*(menu.urgent for menu in distinct))
    listed = reader([menu.listed for menu in distinct])
    invited = frozenset().union(*(menu.invited for menu in distinct))
    return Menu(
        phrases, reader(distinct), urgent, listed, lambda t: any(m.is_costly(t) for m in menus), invited
    )


@dataclass(frozen=True)
class Heard:
    """What a recogniser made of one turn."""

    kind: Literal["words", "unsure", "unheard", "silence"]
    """Sure words, guessed words, speech that made no sense, or nobody speaking in time."""
    text: str = ""

    @classmethod
    def words(cls, text: str) -> Self:
        return cls("words", text)

    @classmethod
    def unsure(cls, guess: str) -> Self:
        return cls("unsure", guess)


UNHEARD = Heard("unheard")
SILENCE = Heard("silence")
