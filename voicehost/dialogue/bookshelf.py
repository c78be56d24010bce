"""Which story, rhyme or riddle a request means, by what the family has heard."""

from typing import NamedTuple

from voicehost.dialogue.memory import Memory
from voicehost.dialogue.stack import Dialogue
from voicehost.games.chance import Chance
from voicehost.games.game import Move
from voicehost.language.stories import Page, Story, parts_of

_ONE_EVENING = 6 * 3600.0
"""Seconds. What was told longer ago, or before this host began, counts as another day's."""


class Found(NamedTuple):
    story: Story
    how: str
    """For the line that opens it: `fresh`, `wanted`, `sequel`, `unknown` or `not_yet`."""


def find(dialogue: Dialogue, move: Move, chance: Chance) -> Found | None:
    shelf, slots = _Shelf(dialogue, move.intent), move.slots
    if named := dialogue.voice.prompts.stories.get(slots.get("title", "")):
        return _Shelf(dialogue, named.kind).by_name(named, goes_on="sequel" in slots)
    if "sequel" in slots and (found := shelf.next_part()):
        return found
    heard = shelf.heard
    favourites = [shelf.stories[n] for n in dialogue.memory.heard.get("favourite", ()) if n in shelf.stories]
    meant = {
        "same": heard,
        "favourite": favourites or heard,
        "yesterday": [each for each in heard if not shelf.is_todays(each)] or heard[:-1] or heard,
    }
    if wanted := meant.get(slots.get("same", "")):
        return Found(wanted[-1], "wanted")
    fresh = shelf.fresh(slots.get("about"), chance)
    is_unknown = "title" in slots or "same" in slots
    return fresh._replace(how="unknown") if fresh and is_unknown else fresh


class _Shelf:
    def __init__(self, dialogue: Dialogue, kind: str) -> None:
        self._dialogue, self._kind, self._all = dialogue, kind, dialogue.voice.prompts.stories
        self.stories = {story.name: story for story in self._all.values() if story.kind == kind}
        self.heard = [self.stories[n] for n in dialogue.memory.heard.get(kind, ()) if n in self.stories]

    def is_todays(self, story: Story) -> bool:
        return self._dialogue.draft.now - self._dialogue.told_at.get(story.key, float("-inf")) < _ONE_EVENING

    def fresh(self, about: str | None, chance: Chance) -> Found | None:
        """The night's part of a long story; or one that is unheard; or the one heard longest ago."""
        if (sequel := self.next_part()) and sequel.how == "sequel" and about in (None, sequel.story.about):
            return sequel
        openers = [each for each in self.stories.values() if each.after not in self.stories]
        fitting = [each for each in openers if each.about == about] or openers
        unheard = [each for each in fitting if each not in self.heard]
        # A long story comes second, so that it can end within the week.
        long = [each for each in unheard if len(parts_of(each, self._all)) > 1]
        prompts = self._dialogue.voice.prompts
        own = [each for each in unheard if prompts.is_added(each.lines[each.key].file)]
        choice = own or (long if self.heard else [each for each in unheard if each not in long]) or unheard
        if choice:
            return Found(chance.peek(self._kind, len(self.heard), choice), "fresh")
        return next((Found(each, "fresh") for each in self.heard if each in fitting), None)

    def next_part(self) -> Found | None:
        for latest in reversed(self.heard):
            if len(parts := parts_of(latest, self._all)) > 1:
                return self._after(latest, parts)
        return None

    def _after(self, latest: Story, parts: list[Story]) -> Found | None:
        """A child who asks for an earlier part again does not lose their place."""
        unheard = [each for each in parts if each not in self.heard]
        if not (following := unheard or parts[parts.index(latest) + 1 :]):
            return None
        before = parts[max(parts.index(following[0]) - 1, 0)]
        return Found(following[0], "not_yet" if self.is_todays(before) else "sequel")

    def by_name(self, story: Story, *, goes_on: bool) -> Found:
        """The name of a long story means the night that it has come to."""
        parts = parts_of(story, self._all)
        heard = [each for each in self.heard if each in parts]
        if story in heard and not goes_on and (story is not parts[0] or len(parts) == 1):
            return Found(story, "wanted")
        if not heard:
            return Found(parts[0], "wanted")
        sequel = self._after(heard[-1], parts)
        if sequel and (sequel.how == "sequel" or goes_on or story is not parts[0]):
            return sequel
        return Found(heard[-1] if sequel else story, "wanted")


def note_telling(dialogue: Dialogue, found: Found) -> None:
    story = found.story
    is_old = story.name in dialogue.memory.heard.get(story.kind, ())
    is_favourite = is_old and found.how == "wanted" and story.kind == "story"
    # Hearing last night's part again does not use up tonight's.
    if not (is_favourite and len(parts_of(story, dialogue.voice.prompts.stories)) > 1):
        dialogue.told_at = {**dialogue.told_at, story.key: dialogue.draft.now}
    dialogue.learn(Memory(heard=dict.fromkeys([story.kind, *["favourite"] * is_favourite], (story.name,))))


def note_choice(dialogue: Dialogue, story: Story, choice: str) -> None:
    parts = parts_of(story, dialogue.voice.prompts.stories)
    if any(choice in options for part in parts for page in part.pages for options in page.recalls):
        dialogue.learn(Memory(heard={"choice": (f"{parts[0].name}.{choice}",)}))


def recalled(dialogue: Dialogue, story: Story, page: Page) -> list[str]:
    """What the child chose last at each question that the page comes back to."""
    first, chosen = (
        parts_of(story, dialogue.voice.prompts.stories)[0],
        dialogue.memory.heard.get("choice", ()),
    )
    order = {name.removeprefix(f"{first.name}."): place for place, name in enumerate(chosen)}
    return [max(options, key=lambda name: order.get(name, -1)) for options in page.recalls]
