"""Bedtime stories, rhymes and riddles, a page at a time."""

from dataclasses import replace
from typing import ClassVar

from voicehost.dialogue import bookshelf, follow_ups
from voicehost.dialogue.memory import Memory
from voicehost.dialogue.modes.confirm import propose
from voicehost.dialogue.modes.lobby import Lobby
from voicehost.dialogue.stack import CLOSED, Dialogue, Level, Mode
from voicehost.games.flow import THEN, Flow, Step
from voicehost.games.game import Event, Move
from voicehost.language.narration.parts import Recorded
from voicehost.language.stories import Page, Story, parts_of

GIVE_UP, WRONG_GUESS = Move("story_choice"), Move("story_choice", {"guess": "wrong"})
NOT_FOR_LISTENERS = frozenset(
    {"yes", "no", "starts", "me", "nobody", "undo", "join", "come_back", "depart"}
    | {"teddy_joins", "teddy_leaves"}
)
"""These are about a question that has been put by."""
_TIMEOUT = 7.0
"""The same in gentle mode, since silence is an answer here."""
_PAGE_TURN, _TIME_TO_THINK = 0.2, 90.0
_RIDDLE_PICTURES = 3
_EITHER = ("story_page", "story_end")


class Storytime(Mode):
    FLOW = Flow(
        "story_page",
        [
            Step("story_choice", "story_page", None, do="take_answer"),
            Step("carry_on", "story_page", None, do="pick"),
            Step("silence", "story_page", None, "is_on_top", "read_on_softly"),
            Step(THEN, "story_page", CLOSED, "has_lulled", "let_sleep"),
            Step(THEN, "story_page", "story_end", "is_over"),
            Step("yes", "story_end", None, "is_the_subject", "tell_another"),
            Step("yes", "story_end", None, do="follow_up"),
            Step("no", "story_end", CLOSED, do="put_away"),
            Step("carry_on", "story_end", CLOSED, do="step_in"),
            Step("silence", "story_end", None, "may_have_dropped_off", "let_sleep"),
            Step("step_in", _EITHER, CLOSED, do="step_in"),
            Step("another", _EITHER, None, "is_the_subject", "tell_another"),
            Step("same_again", _EITHER, None, "is_the_subject", "tell_again"),
            Step("hint", "story_page", None, "asks_a_riddle", "narrow_down"),
            Step("wait", "story_page", None, "asks_a_riddle", "let_think"),
            Step("you_choose", "story_page", None, "asks_a_riddle", "pick"),
        ],
    )
    LEVEL = Level.LISTENING
    ANSWERS: ClassVar = {
        "story_page": ("story_choice", "step_in", "another", "same_again"),
        "story_end": ("yes", "no", "step_in", "same_again", "why"),
    }

    def __init__(self, dialogue: Dialogue, story: Story, number: int = 0, *, lulls: bool = False) -> None:
        super().__init__(dialogue)
        self.story, self.number, self._lulls = story, number, lulls
        self._riddle_answers = self._among_decoys() if self.is_riddle else {}
        self._is_thinking = self._is_narrowed = False
        self.keeps_to_its_sort = False
        """The child asked for a tricky riddle, or an easy one, and another should be like it."""

    def passes(self, intent: str) -> bool:
        return self.dialogue.mode is not self or intent not in (*NOT_FOR_LISTENERS, "move")

    @property
    def is_riddle(self) -> bool:
        return self.story.kind == "riddle"

    @property
    def goes_on(self) -> bool:
        """On another day."""
        return parts_of(self.story, self.dialogue.voice.prompts.stories)[-1] is not self.story

    @property
    def _page(self) -> Page:
        return self.story.pages[self.number]

    def _listeners(self) -> dict[str, list[str]]:
        names = Lobby.of(self.dialogue).names_to_call()
        return {"players": names or [self.dialogue.voice.narrator.word("listener")]}

    # The question

    def question(self) -> Event:
        if self.is_over():
            kind = "just_told" if follow_ups.has_subject(self.dialogue) else self.story.kind
            return Event("ask.story_end", {"kind": kind})
        return Event(f"{self._page.line}.ask", self._listeners())

    def choices(self) -> list[Move]:
        if self.is_over():
            return super().choices()
        return [Move("story_choice", {"choice": choice}) for choice in self._on_offer()]

    def _on_offer(self) -> dict[str, list[str]]:
        return self._riddle_answers or self._page.choices

    def _among_decoys(self) -> dict[str, list[str]]:
        """A riddle's answer stands among those of other riddles."""
        chance, name = Lobby.of(self.dialogue).chance, self.story.name
        riddles = (each for each in self.dialogue.voice.prompts.stories.values() if each.kind == "riddle")
        answers = {each.name: each.pages[0].choices[each.name] for each in riddles}
        others = (other for other, words in answers.items() if not {*words} & {*answers[name]})
        decoys = sorted(others, key=lambda other: chance.fraction(f"{name}/{other}", 0))
        shown = [name, *decoys[: _RIDDLE_PICTURES - 1]]
        shown.sort(key=lambda each: chance.fraction(f"{name}/{each}", 1))
        return {each: answers[each] for each in shown}

    def default(self) -> Move | None:
        return None if self.is_over() else GIVE_UP if self.is_riddle else self.choices()[0]

    def suggestion(self) -> Move:
        return self.default() or super().suggestion()

    def is_worth_repair(self) -> bool:
        """Nothing hangs on the answer, so a story is not held up for long."""
        tries = self.dialogue.tries
        return self.is_over() or not (tries.rung or tries.asked > 2)

    def timeout(self) -> float | None:
        if self._is_thinking and not self.is_over():
            return _TIME_TO_THINK
        return super().timeout() if self.is_over() or self.is_riddle else _TIMEOUT

    def options(self) -> tuple[tuple[str, str], ...]:
        return tuple((name, words) for name, ways in self._on_offer().items() for words in ways)

    # Rows

    def is_over(self) -> bool:
        return self.number >= len(self.story.pages)

    def has_lulled(self) -> bool:
        return self._lulls and self.is_over()

    def may_have_dropped_off(self) -> bool:
        return self.is_on_top() and not self.is_riddle

    def is_the_subject(self) -> bool:
        return self.dialogue.mode is self and not follow_ups.has_subject(self.dialogue)

    def asks_a_riddle(self) -> bool:
        return self.is_riddle and self.is_on_top()

    def let_think(self, move: Move) -> None:
        """No pause, in which a guess would go unanswered."""
        self._is_thinking, self.dialogue.draft.wording = True, None
        self.dialogue.say("thinking_time")

    def take_answer(self, move: Move) -> None:
        """A first wrong guess at a riddle brings the clue."""
        if move == WRONG_GUESS and not self._is_narrowed:
            self.dialogue.say("riddle_guessed", guess="not_yet")
            self.narrow_down(move)
        else:
            self.pick(move)

    def narrow_down(self, move: Move) -> None:
        self._is_narrowed = True
        self.dialogue.say("riddle_hint", answers=[words[0] for words in self._on_offer().values()])
        self.dialogue.draft.wording = None

    def pick(self, move: Move) -> None:
        page, choice = self._page, move.slots.get("choice")
        if self.is_riddle:
            guess = (
                "right" if choice in page.choices else "wrong" if choice else move.slots.get("guess", "none")
            )
            self.dialogue.say("riddle_guessed", guess=guess)
        chosen = choice if choice in page.choices else next(iter(page.choices))
        bookshelf.note_choice(self.dialogue, self.story, chosen)
        self.dialogue.say(f"{page.line}.if_{chosen}", **self._listeners())
        self.number += 1
        self.read_on()

    def read_on(self) -> None:
        self.dialogue.uncover(Level.LISTENING)
        while not self.is_over():
            page = self._page
            recalls = (
                f"{page.line}.recall_{each}" for each in bookshelf.recalled(self.dialogue, self.story, page)
            )
            for line in filter(self.story.lines.__contains__, (page.line, *recalls, f"{page.line}.then")):
                self.dialogue.say(line, **self._listeners())
            if page.choices:
                return
            self.number += 1
        if self.story.kind == "story":
            self.dialogue.say("story_ends", goes_on=self.goes_on)

    def read_on_softly(self, move: Move) -> None:
        """A listener need never speak, and may be dropping off."""
        self.dialogue.voice.soften(not self.is_riddle)
        needs_a_clue = self.is_riddle and not self._is_narrowed
        self.dialogue.draft.follow_up = (Move("hint") if needs_a_clue else self.default(),)

    def let_sleep(self, move: Move) -> None:
        self.dialogue.draft.follow_up = (Move("drift_off"),)

    def tell_another(self, move: Move) -> None:
        about = move.slots.get("about") or (self.story.about if self.keeps_to_its_sort else None)
        begin(self.dialogue, Move(self.story.kind, {"about": about} if about else {}), lulls=self._lulls)

    def follow_up(self, move: Move) -> None:
        self.dialogue.draft.follow_up = (Move("another"),)

    def tell_again(self, move: Move) -> None:
        begin(self.dialogue, Move(self.story.kind, {"same": "same"}), lulls=self._lulls)

    def put_away(self, move: Move) -> None:
        self.dialogue.subject = None
        self.dialogue.progress()
        self.dialogue.say("all_right")
        self.dialogue.draft.wording = "full"

    def step_in(self, move: Move) -> None:
        self.put_away(move)
        if game := self.dialogue.live_game:
            self.dialogue.tell(game.score()[0])


class RecordedStory(Storytime):
    """In a grown-up's own voice. Each page is its own question, so is played again if it was cut short."""

    def __init__(self, dialogue: Dialogue, recorded: Recorded, *, lulls: bool) -> None:
        story = Story("story", recorded.id, (Page("", {}),) * len(recorded.pages), {})
        super().__init__(dialogue, story, lulls=lulls)
        self.recorded, self._ends_at = recorded, float("inf")

    def ask(self, wording: str, before: Dialogue) -> None:
        draft, pages = self.dialogue.draft, self.recorded.pages
        if self.is_over():
            return super().ask(wording, before)
        was_playing = isinstance(before.top, RecordedStory) and before.top.number == self.number
        if was_playing and draft.now > self._ends_at:
            self.number = min(self.number + 1, len(pages) - 1)
        page = pages[self.number]
        self._ends_at = draft.now + page.end - page.start
        return draft.parts.append(replace(page, volume=self.dialogue.voice.volume))

    def choices(self) -> list[Move]:
        """No button skips a page."""
        return super().choices() if self.is_over() else []

    def default(self) -> Move | None:
        return None if self.is_over() else GIVE_UP

    def is_worth_repair(self) -> bool:
        return self.is_over()

    def timeout(self) -> float | None:
        return super().timeout() if self.is_over() else _PAGE_TURN

    def pick(self, move: Move) -> None:
        self.number += self.dialogue.draft.now > self._ends_at
        self.dialogue.progress()

    def read_on_softly(self, move: Move) -> None:
        self.number += 1
        self.dialogue.progress()


def open_page(dialogue: Dialogue) -> Storytime | None:
    """The story whose choice is being asked for."""
    top = dialogue.top
    return top if isinstance(top, Storytime) and not top.is_over() else None


def begin(dialogue: Dialogue, move: Move, *, lulls: bool = False) -> None:
    """One that `lulls` ends in sleep, and offers no other."""
    if own := _recorded_story(dialogue, move):
        dialogue.learn(Memory(heard={"recording": (own.id,)}))
        dialogue.open(RecordedStory(dialogue, own, lulls=lulls))
        return dialogue.say("story_begins", kind="own")
    if not (found := bookshelf.find(dialogue, move, Lobby.of(dialogue).chance)):
        dialogue.refuse("not_now")
        return dialogue.aside()
    story = found.story
    if found.how == "unknown":
        dialogue.say("no_such_story", how=found.how)
        return propose(dialogue, Event("shall.story", {"instead": True}), Move(story.kind))
    if found.how == "not_yet" and "early" not in move.slots:
        dialogue.say("no_such_story", how=found.how)
        return propose(
            dialogue, Event("shall.story", {"early": True}), Move("story", {**move.slots, "early": True})
        )
    bookshelf.note_telling(dialogue, found)
    Lobby.of(dialogue).clear_away_small_game()
    dialogue.open(storytime := Storytime(dialogue, story, lulls=lulls))
    storytime.keeps_to_its_sort = story.kind == "riddle" and "about" in move.slots
    dialogue.say("story_begins", kind=story.kind, how=found.how)
    dialogue.say(story.key)
    return storytime.read_on()


def _recorded_story(dialogue: Dialogue, move: Move) -> Recorded | None:
    """ "Mummy's story" is whichever has gone longest unheard."""
    stories, heard = dialogue.voice.own_stories, dialogue.memory.heard.get("recording", ())
    if move.intent != "story":
        return None
    if move.slots.get("same") == "same" and (told := RecordedStory.find(dialogue)):
        return told.recorded
    if "own" in move.slots and stories:
        return min(stories.values(), key=lambda each: heard.index(each.id) if each.id in heard else -1)
    return stories.get(move.slots.get("recording", ""))
