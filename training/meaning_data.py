"""What the encoder learns from: our examples, real talk and books, and frames filled with options.

A row is a text and the classes that would be right for it: labels for a whole sentence, and stances for a
sentence with one phrase marked. Each epoch draws its own rows.
"""

import re
import zlib
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import yaml

from benchmarks.talk_corpus import read_aloud, said_at_home
from voicehost.dialogue.help import URGENCY
from voicehost.dialogue.interpreting import tiers
from voicehost.dialogue.stack import CARE, CONCERNS
from voicehost.language.examples import NO_REQUEST, Label
from voicehost.language.understanding.matcher import Scope, matcher_for
from voicehost.language.understanding.meaning import marked, spoken_form

HERE = Path(__file__).parent
MISHEARD = HERE / "misheard.txt"
GRAVE = (*URGENCY, *sorted(CONCERNS))
STANCES = {"+": "chosen", "?": "wondered", "-": "refused", ">": "put_off", "=": "mentioned"}
NOT_CHOSEN = ("refused", "put_off", "mentioned")
PLACEHOLDER = re.compile(r"([NVAYO])([-+?>=])")
NEGATION = re.compile(r"\b(not|no|never|nothing)\b")
ASKING = re.compile(
    r"((and|but|so|well|oh|hey|now|mom+y?|dad(dy)?) )*"
    r"(what|where|why|who|when|which|how|is|are|does|did|do you)('s)?\b"
)
OPENINGS = ("um", "and", "oh", "but", "well", "hey", "look", "know what", "see")
GROWN_UPS = ("mommy", "daddy", "mummy", "mom", "dad", "mama")
NAMES = "mia ben ava leo zara finn noah lily omar priya jack panda zebra".split()  # noqa: SIM905
SPELLINGS = {
    "mummy": "mommy",
    "mum": "mom",
    "that": "dat",
    "this": "dis",
    "have to": "hafta",
    "want to": "wanna",
}


def label(key):
    return Label.parse(key, HERE)


OTHER, UNKNOWN, OVERHEARD = map(label, ("chat topic=other", "question topic=unknown", "chat topic=overheard"))
GAME_NOTE, LATER = label("chat topic=game_note"), label("chat topic=later")
QUESTIONS = {
    "roll": ("hedgehog", "roll"),
    "keep_or_give": ("hedgehog", "keep give"),
    "bridge": ("hedgehog", "careful hurry"),
    "bird": ("sparrows", "fly"),
    "chick": ("sparrows", "feed"),
    "game": (None, "choose"),
    "players": (None, "choose"),
    "first": (None, "starts me"),
    "confirm": (None, "yes no"),
    "again": (None, "yes no play_again"),
    "paused": (None, "carry_on"),
    "watching": (None, "step_in"),
}
"""Each with its game, and the intents that answer it."""
OPTIONS = yaml.safe_load((HERE / "options.yaml").read_text(encoding="utf-8"))


class Row(NamedTuple):
    text: str
    right: tuple


def digest(examples):
    """Of our own. The adapter holds that of the ones it was trained on."""
    return zlib.crc32(
        ascii([(str(each.label), each.sentences) for each in examples if each.is_learnt]).encode()
    )


def real_talk(folder, split):
    """Each sentence and its label, but for those that could be taken two ways."""
    table = yaml.safe_load((HERE / "real_talk_labels.yaml").read_text(encoding="utf-8"))
    keys = {int(checksum, 16): key for key, checksums in table.items() for checksum in checksums.split()}
    found = ((text, keys.get(zlib.crc32(text.encode()))) for text in said_at_home(folder, split))
    return [
        (text, label(key) if key else UNKNOWN if ASKING.match(text) else OTHER)
        for text, key in found
        if key not in ("unclear", "answer")
    ]


class Lessons:
    def __init__(self, prompts, folder, rng):
        self.prompts, self.rng = prompts, rng
        self.examples = [
            (spoken_form(text), each.label) for each in prompts.examples for text in each.sentences
        ]
        heard = (row.split("|") for row in MISHEARD.read_text(encoding="utf-8").splitlines())
        self.examples += [(text, label(key)) for key, text in heard]
        self.labels = list(dict.fromkeys(each.label for each in prompts.examples))
        self.calls = tuple(each for each in self.labels if each.intent in URGENCY)
        self.real = real_talk(folder, "training")
        children = set(said_at_home(folder, "training", ["child"]))
        self.real_children = [row for row in self.real if row[0] in children]
        """They count twice, since nothing that we write is as odd."""
        self.plain = [text for text, each in self.real if each in (OTHER, UNKNOWN)]
        self.books = [
            (" ".join(spoken_form(text).split()[:40]), OVERHEARD) for text in read_aloud(folder, "training")
        ]
        self.words = sorted(
            {word for text in self.plain for word in text.split() if word.isalpha() and len(word) > 3}
        )
        self.shifts = [(sound, young) for sound, ways in prompts.young_speech.items() for young in ways]
        rows = (HERE / "stances.txt").read_text(encoding="utf-8").splitlines()
        self.frames = [row for row in rows if not row.startswith("#")]
        matcher = matcher_for(prompts, None)
        self.listed = {
            intent: [
                list(islice(matcher.grammar.first_wordings(template, {"{player}": ["mia", "ben"]}), 300))
                for template in phrases.say + phrases.listen
            ]
            for intent, phrases in matcher.intents.items()
            if phrases.say and intent not in ("yes", "no")
        }

    def epoch(self):
        rng = self.rng
        written = [row for row in self.examples if row[1] not in (OTHER, OVERHEARD) or rng.random() < 0.7]
        rows = []
        for text, each in (*written, *self.real, *self.real_children, *self.books, *self.rambles()):
            rows.append(Row(text := self.varied(text), (each,)))
            if rng.random() < (0.4 if each.intent in NO_REQUEST else 0.6):
                rows += self.stances_in(text, each)
        for frame in self.frames * 3:
            rows += self.filled(frame)
        for intent in (*self.listed, *[*URGENCY] * 8, *sorted(CARE | CONCERNS) * 2) * 40:
            rows += self.buried(intent)
        return rows

    def varied(self, sentence):
        """Other names, a false start, a grown-up's name and young pronunciation change no meaning."""
        rng = self.rng
        names = dict(zip(NAMES[:2], rng.sample(NAMES, 2), strict=True))
        if rng.random() < 0.5:
            sentence = re.sub(r"\b(mia|ben)\b", lambda name: names[name[0]], sentence)
        for pair in SPELLINGS.items():
            if rng.random() < 0.25:
                sentence = re.sub(rf"\b{(way := rng.sample(pair, 2))[0]}\b", way[1], sentence)
        if rng.random() < 0.08:
            sentence = f"{rng.choice(OPENINGS)} {sentence}"
        if rng.random() < 0.05:
            sentence = " ".join(rng.sample([sentence, rng.choice(GROWN_UPS)], 2))
        if rng.random() < 0.08:
            for sound, young in rng.sample(self.shifts, 8):
                sentence = " ".join(re.sub(sound, young, word) for word in sentence.split())
        return sentence.replace("'", "") if rng.random() < 0.1 else sentence

    def beside_talk(self, text):
        return self.rng.choice([" ", " and "]).join(self.rng.sample([text, self.rng.choice(self.plain)], 2))

    def beside_play(self):
        """What is grave is still so beside a move or a request."""
        rng, dangers = self.rng, [row for row in self.examples if row[1].intent in ("emergency", *CONCERNS)]
        answers = [text for text, each in self.examples if each.game and len(text.split()) < 6]
        for text, each in rng.sample(dangers, 1500):
            other = rng.choice([rng.choice(answers), self.listed_sentence(rng.choice(list(self.listed)))])
            yield rng.choice([" ", " ", " and ", " because "]).join(rng.sample([text, other], 2)), each

    def listed_sentence(self, intent):
        return spoken_form(self.rng.choice(self.rng.choice(self.listed[intent]) or ["please"]))

    def rambles(self):
        """A danger or a need is still one beside real talk, and two remarks are still nothing."""
        pressing = [row for row in self.examples if row[1].intent in ("emergency", "need", *CONCERNS)]
        idle = [row for row in self.examples if row[1].intent == "pretend"] + [(t, OTHER) for t in self.plain]
        drawn = [row for rows in (pressing, idle) for row in self.rng.sample(rows, 900)]
        return [*((self.beside_talk(text), each) for text, each in drawn), *self.beside_play()]

    def read(self, text, question, options=()):
        game, _ = QUESTIONS[question]
        asked = tiers(game, (question,), game and question)
        reading = matcher_for(self.prompts, game).read(
            Scope((question,), asked, ("Mia", "Ben"), options), text
        )
        # A yes, a no or a move matters only where one is asked for.
        unasked = ("yes", "no", *asked[-1])
        mentions = [m for m in reading.mentions if m.move.intent not in unasked or m.rank[0] == 0]
        return [(span, reading.words) for span in mentions]

    def stances_in(self, text, wanted):
        """A sentence's own label says whether the phrases in it are chosen."""
        asking = [name for name, (_, answers) in QUESTIONS.items() if wanted.intent in answers.split()]
        if wanted.intent == "choose":
            asking = ["players" if wanted.slots[0][0] == "count" else "game"]
        # Talk is put to a question whose answers it names, if there is one.
        tried = [self.read(text, name) for name in asking or self.rng.sample(list(QUESTIONS), 5)]
        for span, words in max(
            tried, key=lambda found: (any(s.rank[0] == 0 for s, _ in found), self.rng.random())
        ):
            intent, is_bare = span.move.intent, words[span.start] in ("yes", "yeah", "yep", "no", "nope")
            kin = next((kin for kin in (GRAVE, CARE) if intent in kin and wanted.intent in kin), None)
            if (
                Label.of(span.move).agrees_with(wanted)
                or kin
                or (intent in ("yes", "no") and is_bare and span.start == 0 and not asking)
            ):
                right = ("chosen",)
            elif intent in CARE and wanted.intent in GRAVE:
                continue
            else:
                is_plain = wanted.intent in NO_REQUEST and wanted not in (GAME_NOTE, LATER)
                right = ("mentioned",) if is_plain and not NEGATION.search(" ".join(words)) else NOT_CHOSEN
            yield Row(marked(words, span.start, span.end, intent), right)

    def buried(self, intent):
        """A whole listed sentence is meant, whatever is said beside it. So is a family's word for a need."""
        rng, phrase = self.rng, self.listed_sentence(intent)
        if intent in URGENCY and phrase.startswith(("can not", "will not", "is ")):
            phrase = f"{rng.choice([*NAMES[:10], *GROWN_UPS, 'my brother', 'the baby'])} {phrase}"
        elif len(phrase.split()) < 3 or (intent in URGENCY and not {"i", "my", "me"} & set(phrase.split())):
            return
        texts = [self.beside_talk(phrase), f"{phrase} {rng.choice(self.words)}"]
        if intent in URGENCY:
            texts.append(
                " ".join(rng.sample([phrase, self.listed_sentence(rng.choice(list(self.listed)))], 2))
            )
        text = rng.choice(texts)
        if intent in URGENCY:
            yield Row(text, self.calls)
        for span, words in self.read(text, self.rng.choice(["roll", "bird", "game"])):
            if span.move.intent == intent:
                yield Row(marked(words, span.start, span.end, intent), ("chosen",))

    def filled(self, frame):
        """With the options of a real question, or with any words, as a story or a new game might offer."""
        rng, holes = self.rng, PLACEHOLDER.findall(frame)
        letter = rng.choice(holes)[0]
        kind = "YO" if letter in "YO" else letter
        question, options = rng.choice(list(OPTIONS[kind].items()))
        is_new = kind != "YO" and rng.random() < 0.3
        keys, meant, offered = rng.sample(list(options), len(options)), {}, []

        def fill(hole):
            if hole[1] in "YO":
                key = "yes" if hole[1] == "Y" else "no"
                words = rng.choice(OPTIONS["YO"]["confirm"][key].split(", "))
            elif hole[1] == kind and keys and not is_new:
                key = keys.pop()
                words = rng.choice(options[key].split(", "))
            else:
                key = rng.choice(self.words)
                words = rng.choice(OPTIONS["new"][hole[1]].split(", ")).replace("X", key)
                offered.append((key, rng.choice([words, key])))
                key = f"story_choice choice={key}"
            if hole[1] in kind:
                meant[label(key)] = STANCES[hole[2]]
            return words

        text = PLACEHOLDER.sub(fill, frame)
        chosen = [each for each, stance in meant.items() if stance == "chosen"]
        if len(options) == 2 and not is_new and list(meant.values()) == ["refused"]:
            chosen = [each for each in map(label, options) if each not in meant]
        for span, words in self.read(text, question, tuple(offered)):
            intent = span.move.intent
            stance = next(
                (stance for each, stance in meant.items() if Label.of(span.move).agrees_with(each)), None
            )
            if intent == "story_choice" and rng.random() < 0.7:
                intent = rng.choice(self.words)
            if stance or (span.rank[0] > 0 and rng.random() < 0.5):
                yield Row(marked(words, span.start, span.end, intent), (stance,) if stance else NOT_CHOSEN)
        if kind == "YO" or "wondered" in meant.values() or rng.random() < 0.3:
            return
        if is_new and chosen:
            return
        if not chosen:
            yield Row(text, (OTHER, UNKNOWN, GAME_NOTE, LATER) if not is_new else (OTHER, UNKNOWN, LATER))
        elif (
            len(chosen) == 1
            and (whole := chosen[0]._replace(slots=()) if question == "first" else chosen[0]) in self.labels
        ):
            yield Row(text, (whole,))
