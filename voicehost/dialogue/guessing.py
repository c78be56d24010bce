"""What a sentence that is no listed phrase may ask for at the open question, and how likely each thing is."""

from collections import defaultdict
from typing import NamedTuple

from voicehost.dialogue import pretending
from voicehost.dialogue.help import URGENCY
from voicehost.dialogue.modes.play import afterword_for
from voicehost.dialogue.stack import CARE, CONCERNS, NO, YES, Dialogue
from voicehost.dialogue.talk import SORROWS
from voicehost.games.engine import is_game_move
from voicehost.games.game import LENGTH, Move
from voicehost.games.registry import find_game, games_of_size
from voicehost.language.examples import NO_REQUEST, Label, Likely
from voicehost.language.understanding.matcher import BY_PLACE, Scope, matcher_for
from voicehost.language.understanding.reading import Reading

_MOST_MENTIONS = 4
"""Each is one more pass through the encoder."""
_ANSWERS_ARE_LIKELIER, _OUT_OF_TURN = 2.0, 0.3
"""Just after a question, than among the examples: its own answers, and those to another."""
_STANCE_WEIGHT = 0.6
_HALF_MEANT = 0.45
"""Of a move that is wondered about, or that is left when the other is refused."""
_FOLLOW_UPS = ("another", "same_again")
_CHAT, _DANGER = Label(None, "chat"), Label(None, "emergency")
GRAVE = (*URGENCY, *CONCERNS)
_TROUBLE = frozenset({*GRAVE, *CARE})


def _odds(probability: float) -> float:
    """At most 20, since counting words is blind to which of them is denied."""
    return (probability + 0.005) / (1.05 - probability)


class Guesses(NamedTuple):
    wanted: Likely
    """In the order that they were named. Two moves of one breath may both be likely."""
    refused: Likely
    dangers: dict[str, float]
    """If it is a danger, how likely each kind is."""


class Guesser:
    def __init__(self, dialogue: Dialogue, scope: Scope, text: str, listed: Reading) -> None:
        assert dialogue.meaning is not None
        self._dialogue, self._scope, self._text, self._listed = dialogue, scope, text, listed
        self._meaning = dialogue.meaning()
        self._game, self._small_games = dialogue.game_id, games_of_size(small=True)
        self._matcher = matcher_for(dialogue.voice.prompts, self._game)
        self._yes_and_no = self._matcher.yes_and_no(scope)
        self._of_the_toy = pretending.said_of_the_toy(dialogue, text)
        self._top = dialogue.top
        asking = [mode for mode in dict.fromkeys((self._top, dialogue.mode)) if not mode.is_resting]
        self._choices = [Label.of(move) for mode in asking for move in mode.choices()]

    def guess(self) -> Guesses:
        """The sentence as a whole, then the phrases in it, and last what a family or a game has added."""
        whole, dangers = self._of_sentence(self._of_the_toy or self._text)
        if whole[_DANGER] > 1 / 2 and (rest_of_it := self._beside_request()):
            beside, kinds = self._of_sentence(rest_of_it)
            if beside[_DANGER] > whole[_DANGER]:
                whole[_DANGER], dangers = beside[_DANGER], kinds
        named, refused = self._of_phrases(whole)
        # A small game's answers, such as numbers, turn up in all kinds of sentences.
        is_small = self._game in self._small_games
        # What is named leaves the rest less likely, but never trouble.
        rest, wanted = 1 - max(named.values(), default=0), dict(named)
        for label, probability in whole.items():
            if label.intent in GRAVE or label.topic in SORROWS or (is_small and label.intent in CARE):
                wanted[label] = 1 - (1 - probability) * (1 - named.get(label, 0))
            elif not (named and any(map(label.agrees_with, named))):
                wanted[label] = probability * rest
        refusals = [max(p * c.agrees_with(r) for r, p in refused.items()) for c in self._choices if refused]
        if len(refusals) > 1 and refusals.count(0) == 1:
            left = self._choices[refusals.index(0)]
            wanted[left] = max(wanted.get(left, 0), _HALF_MEANT * min(filter(None, refusals)) * rest)
        for is_a_games in (True, False):
            added = self._meaning.like_added(self._text, is_a_games, self._here)
            for label in wanted if added else ():
                is_trouble = label.intent in _TROUBLE or label.topic in SORROWS
                wanted[label] *= 1 if is_a_games and is_trouble else 1 - sum(added.values())
            wanted |= {label: wanted.get(label, 0) + probability for label, probability in added.items()}
        return Guesses(wanted, refused, dangers)

    def _beside_request(self) -> str:
        """A request that opens a sentence, as "wait a minute" may, must not water down a danger after it."""
        opening = (
            s for s in self._listed.mentions[:1] if s.start == 0 and s.move and s.move.intent not in GRAVE
        )
        return next((" ".join(self._listed.words[span.end :]) for span in opening), "")

    def _of_sentence(self, text: str) -> tuple[Likely, dict[str, float]]:
        """What is grave keeps the model's own figures, so that no question and no game changes them."""
        calls, others, kinds = {_DANGER: 0.0}, defaultdict[Label, float](float), dict[str, float]()
        for label, probability in self._meaning.probabilities(text).items():
            if label.intent == _DANGER.intent:
                calls[_DANGER] += probability
                kinds |= {str(kind): probability for _, kind in label.slots}
            elif label.intent in GRAVE:
                calls[label] = probability
            elif here := self._here(label):
                others[here] += probability * (_ANSWERS_ARE_LIKELIER if here in self._choices else 1)
            else:
                others[_CHAT] += probability * _OUT_OF_TURN
        scale = (1 - sum(calls.values())) / (sum(others.values()) or 1)
        dangers = {kind: probability / (calls[_DANGER] or 1) for kind, probability in kinds.items()}
        return calls | {label: probability * scale for label, probability in others.items()}, dangers

    def _of_phrases(self, whole: Likely) -> tuple[Likely, Likely]:
        """Where the examples know a move too, they have a say in whether it is chosen."""
        every = ((span, Label.of(span.move)) for span in self._listed.mentions if span.move)
        every = ((span, _DANGER if it.intent == _DANGER.intent else it) for span, it in every)
        # Whether somebody has come is told by the whole sentence, and hardly by "mummy is here" within it.
        every = ((span, it) for span, it in every if it.intent != "answered" or span.is_added)
        found = [(s, it) for s, it in every if self._is_heeded(it.intent) and len(self._offered(it)) < 2]
        found = [(s, it) for s, it in found if not (self._of_the_toy and it.intent in _TROUBLE)]
        if self._dialogue.subject and any(it.intent in _FOLLOW_UPS for _, it in found):
            # In "go on, tell me one more", nothing is meant for the game.
            found = [(s, it) for s, it in found if it.intent in (*_FOLLOW_UPS, *GRAVE, *CARE)]
        found.sort(key=lambda each: (each[1].intent not in _TROUBLE, each[0].rank[0]))
        named, refused = {}, {}
        for span, label in sorted(found[:_MOST_MENTIONS], key=lambda each: each[0].start):
            stance = self._meaning.stance(self._listed.words, span)
            chosen, alike = stance.chosen, [each for other, each in whole.items() if other.agrees_with(label)]
            if alike and not span.is_added and label.intent not in (*URGENCY, "yes", "no"):
                # In odds, so that either can all but rule it out.
                odds = _odds(chosen) ** _STANCE_WEIGHT * _odds(sum(alike)) ** (1 - _STANCE_WEIGHT)
                chosen = odds / (1 + odds)
            if self._dialogue.help.proposal and (label.intent, span.start) == ("yes", 0) and span.markers:
                # Nothing takes back a plain yes to "do you need your grown-up?".
                chosen = 1
            named[label], refused[label] = min(chosen + _HALF_MEANT * stance.wondered, 1), stance.refused
        return named, refused

    def _offered(self, label: Label) -> list[Label]:
        return [c for c in self._choices if c.intent == label.intent and {*label.slots} <= {*c.slots}]

    def _is_heeded(self, intent: str) -> bool:
        top = self._top
        if top.state == "dozing":
            # Talk in the room must not start a game.
            return intent in (*GRAVE, *CARE, "answered")
        if intent in ("yes", "no") and top.is_resting and top.HEARS_TALK:
            # They only open a sentence here, unless a comfort has been offered.
            return intent == "yes" and len(top.choices()) > 1
        if intent in ("yes", "no") and top.state == "game":
            # "No, the prickly one" names a game.
            return intent == "yes" and self._dialogue.allows(intent)
        if is_game_move(intent):
            is_asked_for = intent in self._scope.answers or bool(afterword_for(self._dialogue, intent))
            return is_asked_for and not self._dialogue.mode.is_resting
        return intent == BY_PLACE or self._dialogue.allows(intent)

    def _here(self, label: Label) -> Label | None:
        """What the label of some examples asks for at this question, if anything."""
        if label.intent == _DANGER.intent:
            return _DANGER
        is_elsewhere = label.game not in (None, self._game)
        if label.intent in NO_REQUEST:
            return None if is_elsewhere and label.game in self._small_games else label
        if is_elsewhere:
            return None
        is_move = label.game and label.intent in find_game(label.game).FLOW.machine.events
        label = Label.of(self._as_answer(Move(label.name if is_move else label.intent, dict(label.slots))))
        if self._offered(label):
            return self._filled(label)
        is_settled = label.intent in ("choose", "starts") and LENGTH not in dict(label.slots)
        is_out_of_turn = is_settled or (
            is_game_move(label.intent) and not afterword_for(self._dialogue, label.intent)
        )
        return label if not is_out_of_turn and self._is_heeded(label.intent) else None

    def _as_answer(self, move: Move) -> Move:
        """Words for going on, or for not, mean whatever that is here."""
        dialogue, intent = self._dialogue, move.intent
        if proposal := self._top.proposal:
            is_retraction = intent == "undo" and dialogue.confirm and move not in proposal.moves
            return NO if is_retraction else move
        if answer := self._yes_and_no.get(intent):
            return answer
        if intent in ("yes", "carry_on") and len(self._choices) == 1:
            return self._choices[0].move
        if intent in ("play_again", "carry_on") and Label.of(YES) in self._choices:
            return YES
        return NO if intent == "stop" and dialogue.mode.state == "again" else move

    def _filled(self, label: Label) -> Label | None:
        """A slot that the label leaves open comes from the words, unless the choices leave no doubt of it."""
        offered, slots = self._offered(label), dict(label.slots)
        for slot in {name for choice in offered for name, _ in choice.slots} - slots.keys():
            spans = self._matcher.values_in(self._scope, self._text, label.intent, slot)[:_MOST_MENTIONS]
            kept = (s.move for s in spans if self._meaning.stance(self._listed.words, s).refused < 1 / 2)
            values = {move.slots[slot] for move in kept if move} or {c.move.slots.get(slot) for c in offered}
            if len(values) > 1:
                return None
            slots[slot] = values.pop()
        return Label.of(Move(label.intent, slots))
