"""Spunky Sparrows: remember who is hungry where, and fill twelve beaks with twenty worms."""

from pathlib import Path
from random import Random
from typing import Any, ClassVar, cast

from voicehost.games import LENGTH, LOST, QUICK, THEN, WON, Event, Flow, Game, Move, Slots, Step
from voicehost.games.sparrows.events import EVENTS, SOUNDS
from voicehost.games.sparrows.pieces import (
    BEAKS,
    BIRDS,
    CHICKS,
    FED_BEFORE_A_QUICK_GAME,
    HUNGRY,
    LANDSCAPES,
    RACE_WORMS,
    STOPS,
    STOPS_APART,
    WORMS,
    Bird,
    Chick,
    Landscape,
    Nests,
)

_SPARE_WORMS = 2
_SURPRISE_EVERY = 7


class Sparrows(Game[Nests]):
    ID = "sparrows"
    MAX_PLAYERS = 4
    PICTURE_FOLDER = Path(__file__).parent / "pictures"
    SOUND_EFFECTS = SOUNDS
    TELLS = EVENTS
    OPTIONS: ClassVar = {
        "variant": ("classic", "race", "champion"),
        "side": ("a", "b"),
        LENGTH: ("full", QUICK),
    }
    HARDER_LEVELS = ({"variant": "champion"}, {"variant": "champion", "side": "b"})
    CHANCE: ClassVar = {"dice": LANDSCAPES}
    DEFAULTS: ClassVar = {"landscape": Move("call_out")}
    MOOT = frozenset({"echo", "same_bird"})
    REPORTS = frozenset({"ate"})
    FINAL_EVENTS = frozenset({"ate", "spurned", "spurned_race"})
    FLOW = Flow(
        "bird",
        [
            Step(THEN, "bird", "ate", "uses_own_box"),
            Step("fly", "bird", "landscape", do="_fly"),
            Step(THEN, "landscape", "chick", "_is_gentle", "_peep"),
            Step("call_out", "landscape", "chick"),
            Step("feed", "landscape", "turn_over", do="_feed"),
            Step(THEN, "chick", "turn_over", "_has_one_open_beak", "_feed_the_last"),
            Step("feed", "chick", "turn_over", do="_feed"),
            Step("report", "ate", "turn_over", do="_note_meal"),
            Step(THEN, "turn_over", WON, "_is_won", "_win"),
            Step(THEN, "turn_over", LOST, "_is_out_of_worms", "_lose"),
            Step(THEN, "turn_over", "bird", do="_next_turn"),
            Step("dig", LOST, "bird", "_is_gentle", "_dig"),
        ],
    )

    def set_up(self) -> Nests:
        length = str(self.settings.options[LENGTH])
        worms = [RACE_WORMS[length]] * self.MAX_PLAYERS if self._is_race else [WORMS[length]]
        return Nests(worms, {bird: list(CHICKS) if bird in self._fed_before else [] for bird in BIRDS})

    @property
    def _fed_before(self) -> tuple[Bird, ...]:
        return FED_BEFORE_A_QUICK_GAME if self.settings.options[LENGTH] == QUICK and not self._is_race else ()

    @property
    def _beaks(self) -> int:
        return BEAKS - len(CHICKS) * len(self._fed_before)

    @property
    def _is_race(self) -> bool:
        return self.settings.options["variant"] != "classic"

    @property
    def _has_champion(self) -> bool:
        return self.settings.options["variant"] == "champion"

    @property
    def _supply(self) -> int:
        return self.seats.turn if self._is_race else 0

    @property
    def _worms_left(self) -> int:
        return sum(self.position.worms[: len(self.seats.names)])

    @property
    def _closed(self) -> int:
        if self.settings.own_box and not self._is_race:
            return self.position.eaten
        return sum(len(fed) for bird, fed in self.position.closed.items() if bird not in self._fed_before)

    def _open_beaks(self, bird: Bird | None) -> list[Chick]:
        return [chick for chick in CHICKS if bird and chick not in self.position.closed[bird]]

    def _hungry(self) -> list[Chick]:
        here = HUNGRY[str(self.settings.options["side"])][self.position.landscape or "socks"]
        return [chick for chick in self._open_beaks(self.position.bird) if chick in here]

    def _stop_of(self, bird: Bird) -> int:
        return (self.position.red_stop + STOPS_APART * BIRDS.index(bird)) % STOPS

    # Conditions

    def _is_gentle(self) -> bool:
        return self.settings.gentle

    def _has_one_open_beak(self) -> bool:
        return len(self._open_beaks(self.position.bird)) == 1

    def _is_won(self) -> bool:
        return self.position.worms[self._supply] == 0 if self._is_race else self._closed == self._beaks

    def _is_out_of_worms(self) -> bool:
        return self._worms_left == 0

    # A turn

    def _fly(self, slots: Slots) -> None:
        nests = self.position
        nests.bird, nests.landscape = slots["bird"], cast(Landscape, self.draw("dice"))
        ahead = LANDSCAPES.index(nests.landscape) - self._stop_of(slots["bird"])
        # A bird that is already at that picture goes on to its twin.
        nests.red_stop = (nests.red_stop + (ahead % len(LANDSCAPES) or len(LANDSCAPES))) % STOPS
        self.tell("flew", bird=nests.bird, landscape=nests.landscape)
        if ate := [chick for chick, eats in self._seen_here().items() if eats]:
            self.tell("revisited", landscape=nests.landscape, chick=ate[0])

    def _peep(self, slots: Slots) -> None:
        if not self._has_one_open_beak():
            for chick in self._hungry():
                self.tell("peeped", chick=chick)
            if not self._hungry():
                self.tell("no_peep")

    def _feed_the_last(self, slots: Slots) -> None:
        chick = self._open_beaks(self.position.bird)[0]
        self.tell("only_chick", chick=chick)
        self._feed({"chick": chick})

    def _feed(self, slots: Slots) -> None:
        nests, chick = self.position, slots["chick"]
        assert nests.bird and nests.landscape
        eats = chick in self._hungry()
        nests.seen.setdefault(nests.landscape, {})[chick] = eats
        if eats:
            nests.closed[nests.bird].append(chick)
        self._offer_worm(eats, {"bird": nests.bird, "chick": chick, "landscape": nests.landscape})
        if self._open_beaks(nests.bird) or self._is_won():
            return
        if self._is_race:
            nests.closed[nests.bird] = [chick]
        self.tell("reopened" if self._is_race else "nest_full", bird=nests.bird, chick=chick)

    def _note_meal(self, slots: Slots) -> None:
        self._offer_worm(slots["meal"] == "eaten", {"box": "own_box"})

    def _offer_worm(self, eats: bool, details: Slots) -> None:
        nests = self.position
        kept = self._is_race and not eats
        if not kept:
            nests.worms[self._supply] -= 1
            nests.eaten += eats
            nests.spurned += not eats
        self.tell("spurned_race" if kept else "ate" if eats else "spurned", **details)

    def _next_turn(self, slots: Slots) -> None:
        if self._is_race:
            self.tell("race_worms", count=self.position.worms[self._supply])
        else:
            self.tell("worms_left", count=self._worms_left, beaks=self._beaks - self._closed)
        if self._is_time_for_a_surprise():
            self.tell("surprise")
        self.position.bird = None
        self.seats.pass_turn()

    def _is_time_for_a_surprise(self) -> bool:
        nests = self.position
        if self._is_race:
            # A race's turn may use no worm, but it always turns the ring.
            return nests.red_stop == 0 and not self.settings.own_box
        return (nests.eaten + nests.spurned) % _SURPRISE_EVERY == 0

    def _win(self, slots: Slots) -> None:
        self.tell("won_race" if self._is_race else "won", count=self._worms_left, beaks=self._beaks)

    def _lose(self, slots: Slots) -> None:
        self.tell("lost", count=self._closed, beaks=self._beaks - self._closed)

    def _dig(self, slots: Slots) -> None:
        found = self._beaks - self._closed + _SPARE_WORMS
        self.position.worms[0] += found
        self.position.dug += found
        self.tell("dug", count=found)
        self.position.bird = None
        self.seats.pass_turn()

    def winners(self) -> list[str]:
        return [self.seats.current] if self._is_race else super().winners()

    def needs_rival(self) -> int:
        return self.MAX_PLAYERS - 1 if self._has_champion else int(self._is_race)

    def next_level(self) -> Event | None:
        seats, options = self.seats, self.settings.options
        if not self._is_race or self.settings.gentle or self.settings.own_box or seats.turn == seats.teddy:
            return None
        if len(seats.children) == self.MAX_PLAYERS or (self._has_champion and options["side"] == "b"):
            return None
        return Event("next_level", {"variant": options["variant"]})

    # Moves

    def moves_for(self, intent: str) -> list[Move]:
        if intent == "fly":
            return [Move(intent, {"bird": bird}) for bird in BIRDS if self._open_beaks(bird)]
        if intent == "feed":
            return [Move(intent, {"chick": chick}) for chick in self._open_beaks(self.position.bird)]
        if intent == "report":
            return [Move(intent, {"meal": meal}) for meal in ("eaten", "spurned")]
        return [Move(intent)]

    def choices(self) -> list[Move]:
        if self.state == "landscape":
            return [Move("call_out", {})]
        return self.legal_moves()

    def interpret(self, request: Move) -> list[Move] | Event:
        flying, bird, chick = self.position.bird, request.slots.get("bird"), request.slots.get("chick")
        if self.state == "bird" and bird:
            # A chick named too early is asked for again, once the landscape is known.
            return [Move("fly", {"bird": bird})] if self._open_beaks(bird) else Event("full", {"bird": bird})
        if self.state == "bird" and "other_colour" in request.slots:
            return Event("no_such_bird")
        if self.state == "bird" and request.intent == "feed":
            return Event("bird_first")
        if flying and chick and bird in (None, flying):
            if chick in self._open_beaks(flying):
                return [Move("feed", {"chick": chick})]
            return Event("beak_closed", {"chick": chick})
        if self.state == "landscape":
            return [Move("call_out")]
        if request.intent == "call_out":
            return Event("echo")
        if flying and bird:
            return Event("same_bird" if bird == flying else "other_bird", {"bird": flying})
        return super().interpret(request)

    def suggestion(self) -> Move:
        if self.state == "bird":
            most = max(len(self._open_beaks(bird)) for bird in BIRDS)
            return Move("fly", {"bird": self.pick([b for b in BIRDS if len(self._open_beaks(b)) == most])})
        if self.state == "chick":
            return Move("feed", {"chick": self.pick(self._likeliest())})
        return self.choices()[0]

    def _likeliest(self) -> list[Chick]:
        is_champions_turn = self._has_champion and self.seats.turn == self.seats.teddy
        if (self.settings.gentle or is_champions_turn) and self._hungry():
            return self._hungry()
        beaks, seen = self._open_beaks(self.position.bird), self._seen_here()
        return [c for c in beaks if seen.get(c)] or [c for c in beaks if c not in seen] or beaks

    def _seen_here(self) -> dict[Chick, bool]:
        return self.position.seen.get(self.position.landscape or "socks", {})

    def _knowing_the_layer(self, random: Random) -> Move:
        if self.state == "chick" and (hungry := self._hungry()):
            return Move("feed", {"chick": random.choice(hungry)})
        return self.suggestion()

    PLAYING_STYLES: ClassVar = {"knowing": _knowing_the_layer}

    # Telling how things stand

    def question(self) -> Event:
        nests = self.position
        if self.state == "bird":
            birds = [move.slots["bird"] for move in self.choices()]
            return Event("bird", {"birds": birds, "count": len(birds)})
        if self.state == "ate":
            return Event("ate")
        if self.state == LOST:
            return Event("dig")
        chicks = self._open_beaks(nests.bird)
        return Event(self.state, {"bird": nests.bird, "landscape": nests.landscape, "chicks": chicks})

    def hint(self) -> Event:
        if self.state == "bird":
            return Event("hint_bird", self.suggestion().slots)
        if self.state == "ate":
            return super().hint()
        seen, here = self._seen_here(), {"landscape": self.position.landscape}
        if self.settings.gentle and self._hungry():
            return Event("peeped", {"chick": self._hungry()[0]})
        for eats, name in ((True, "hint_ate"), (False, "hint_spurned")):
            if known := [c for c in self._open_beaks(self.position.bird) if seen.get(c) is eats]:
                return Event(name, {"chicks": known, "count": len(known), **here})
        return Event("hint_unknown", here)

    def _progress(self) -> Slots:
        style, worms = "race" if self._is_race else "classic", self.position.worms[self._supply]
        return {"variant": style, "count": self._beaks - self._closed, "worms": worms}

    def _whereabouts(self) -> Slots:
        nests = self.position
        return {"bird": nests.bird, "landscape": nests.landscape} if nests.bird and nests.landscape else {}

    def _still_hungry(self) -> Slots:
        birds = [bird for bird in BIRDS if self._open_beaks(bird) and not self.settings.own_box]
        lists = {"birds": birds, "chicks": self._open_beaks(self.position.bird)}
        return {"fed": self._closed, "bird": self.position.bird, **{k: v for k, v in lists.items() if v}}

    TALK_DETAILS: ClassVar = {
        **dict.fromkeys(("how_win", "how_lose", "how_long", "run_out", "wrong_chick"), _progress),
        "where_now": _whereabouts,
        "last_roll": _whereabouts,
        "who_fed": _still_hungry,
    }

    def score(self) -> list[Event]:
        if self._is_race:
            seats = sorted(self.seats.present, key=lambda seat: seat != self.seats.turn)
            return [event for seat in seats for event in self.holdings(seat)]
        return [Event("score", {"count": self._closed, "worms": self._worms_left})]

    def holdings(self, seat: int) -> list[Event]:
        if not self._is_race:
            return self.score()
        return [Event("holdings", {"player": self.seats.names[seat], "count": self.position.worms[seat]})]

    def facts(self) -> dict[str, Any]:
        facts = {"worms": self._worms_left, "closed": self._closed, "bird": self.position.bird}
        own = zip(self.seats.names, self.position.worms, strict=False) if self._is_race else ()
        return facts | {f"{name}.worms": worms for name, worms in own}

    def view(self) -> dict[str, Any]:
        nests = self.position
        return {
            "ring": [*LANDSCAPES, *LANDSCAPES],
            "stops": {bird: self._stop_of(bird) for bird in BIRDS},
            "closed": {bird: list(chicks) for bird, chicks in nests.closed.items()},
            "closed_count": self._closed + BEAKS - self._beaks,
            "worms": self._worms_left,
            "race_worms": nests.worms[: len(self.seats.names)] if self._is_race else None,
            "race_length": RACE_WORMS[str(self.settings.options[LENGTH])],
            "bird": nests.bird,
            "die": nests.landscape,
            "peeping": self._hungry() if self.settings.gentle and self.state == "chick" else [],
            "own_box": self.settings.own_box,
        }

    def is_sound(self) -> bool:
        nests, opening = self.position, self.set_up()
        if len(nests.worms) != len(opening.worms) or set(nests.closed) != set(BIRDS):
            return False
        is_in_flight = self.state in ("landscape", "chick")
        return (
            sum(nests.worms) + nests.eaten + nests.spurned == sum(opening.worms) + nests.dug
            and all(len(set(chicks)) == len(chicks) for chicks in nests.closed.values())
            and not any(map(self._open_beaks, self._fed_before))
            and (self.state in (WON, LOST) or self._can_go_on())
            and (self.state != "ate" or self.settings.own_box)
            and (not is_in_flight or bool(nests.landscape and self._open_beaks(nests.bird)))
            and not (is_in_flight and self.settings.own_box)
        )

    def _can_go_on(self) -> bool:
        if self._is_race:
            return all(self.position.worms) and all(map(self._open_beaks, BIRDS))
        return self._worms_left > 0 and self._closed == self.position.eaten < self._beaks
