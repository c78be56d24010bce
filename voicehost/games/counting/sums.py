"""The kinds of sum, and the numbers that each is set with at each level."""

from collections.abc import Callable, Sequence

import msgspec

MOST = 30
"""No number in a story is greater, and no answer."""
THINGS = ("apple", "worm", "duck", "egg", "frog", "snail", "sock", "bun")
LEVELS = {
    1: ("listen", "next"),
    2: ("more", "fewer", "next"),
    3: ("add", "take"),
    4: ("add", "take", "missing"),
    5: ("double", "half", "share"),
    6: ("groups", "missing", "two_step", "next"),
}
KINDS = tuple(dict.fromkeys(kind for kinds in LEVELS.values() for kind in kinds))


class Sum(msgspec.Struct):
    """Up to three numbers, in the order in which the story gives them."""

    kind: str = "listen"
    thing: str = "apple"
    a: int = 1
    b: int = 0
    c: int = 0

    @property
    def answer(self) -> int:
        a, b, c = self.a, self.b, self.c
        answers = {
            "next": c + b - a,
            "fewer": a - b,
            "take": a - b,
            "half": a // 2,
            "share": a // 3,
            "groups": a * b,
            "missing": b - a,
        }
        return answers.get(self.kind, a + b - c)

    @property
    def counted(self) -> range:
        """The numbers to say aloud in working it out."""
        a, b, answer = self.a, self.b, self.answer
        return {
            "listen": range(1, a + 1),
            "take": range(a - 1, answer - 1, -1),
            "groups": range(b, answer + 1, b or 1),
            "missing": range(a + 1, b + 1),
        }.get(self.kind, range(a + 1, answer + 1))


def numbers_for(kind: str, level: int, draw: Callable[[Sequence[int]], int]) -> tuple[int, ...]:
    def between(least: int, most: int) -> int:
        return draw(range(least, most + 1))

    match kind:
        case "listen":
            return (between(1, 5),)
        case "next" if level < 6:
            a = between(1, 3) if level == 1 else between(3, 9)
            return a, a + 1, a + 2
        case "next":
            step = draw((2, 5))
            a = step * between(1, MOST // step - 3)
            return a, a + step, a + 2 * step
        case "more" | "fewer":
            return between(2, 9), 1
        case "add":
            a = between(2, 7) if level <= 3 else between(8, 14)
            return a, between(2, min(4, 10 - a)) if level <= 3 else between(3, 6)
        case "take":
            a = between(3, 10) if level <= 3 else between(11, 20)
            return a, between(2, min(4, a) if level <= 3 else 6)
        case "double":
            return (between(3, 12),) * 2
        case "half":
            return (2 * between(2, 10),)
        case "share":
            return (3 * between(2, 6),)
        case "groups":
            each = draw((2, 5, 10))
            return between(3 if each < 10 else 2, min(8, MOST // each)), each
        case "missing":
            a = between(4, 9) if level <= 4 else between(11, 22)
            return a, a + between(2, 4 if level <= 4 else 8)
        case _:
            return between(6, 15), between(3, 8), between(2, 5)
