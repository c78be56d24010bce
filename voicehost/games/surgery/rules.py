"""Doctor Hedgehog's Surgery: examine a toy and some friends, and make each better. Everything helps."""

from pathlib import Path
from typing import Any, ClassVar

from voicehost.games import THEN, WON, Event, Flow, Game, Move, Note, Slots, Step
from voicehost.games.surgery.pieces import (
    FRIENDS,
    FURRY,
    FURRY_TROUBLES,
    PATIENTS,
    PICTURED_TOYS,
    SAID_TROUBLES,
    STICKERS,
    TEDDY,
    TOYS,
    TREATMENTS,
    TROUBLES,
    UNKNOWN,
    USUAL_TREATMENTS,
    WAYS,
    Room,
)

_ON_THE_COUCH = ("examine", "treat")
_BETWEEN_PATIENTS = ("toy", "next_patient", "last_patient", "sticker")
_AT_THE_BEDSIDE = {"examine", "treat", "complain", "medicine"}
_CASE = ("patient", "trouble")


class Surgery(Game[Room]):
    ID = "surgery"
    MAX_PLAYERS = 4
    SMALL_GAME = True
    PATIENT_IS_A_TOY = True
    PICTURE_FOLDER = Path(__file__).parent / "pictures"
    SOUND_EFFECTS: ClassVar = {
        "door": [Note("knock", 300, 0.09), Note("knock", 300, 0.09, start=0.18)],
        "better": [Note("bell", 660, 0.25), Note("bell", 880, 0.4, start=0.14)],
    }
    CHANCE: ClassVar = {
        "surgery_trouble": (*TROUBLES, *FURRY_TROUBLES),
        "surgery_friend": FRIENDS,
        "surgery_sticker": STICKERS,
    }
    # A shy child need not say which toy it is.
    DEFAULTS: ClassVar = {"toy": Move("bring", {"patient": UNKNOWN})}
    TELLS: ClassVar = {
        **dict.fromkeys(("ask.examine", "trouble", "own_trouble", "hint_examine", "hint_treat"), _CASE),
        **dict.fromkeys(("examined", "found"), (*_CASE, "way")),
        **dict.fromkeys(("treated", "cured", "spoilt"), (*_CASE, "treatment")),
        **dict.fromkeys(("toy_came", "friend_came", "all_clear", "mended_too", "helper_sees"), ("patient",)),
        **dict.fromkeys(
            ("ask.last_patient", "wait_your_turn", "already_here_now", "hint_next"), ("patient",)
        ),
        "ask.treat": (*_CASE, "treatments"),
        "ask.next_patient": ("patients",),
        "ask.sticker": ("stickers",),
        "no_medicine": ("remedy",),
        "won": ("sticker", "count"),
        "score": ("count",),
        **dict.fromkeys(("ask.toy", "borrowed", "praise", "patient_first", "hint_toy", "hint_sticker"), ()),
    }
    FLOW = Flow(
        "toy",
        [
            Step("bring", _BETWEEN_PATIENTS, "examine", do="_bring"),
            Step("borrow", "toy", "examine", do="_borrow"),
            Step("complain", "toy", "examine", do="_bring"),
            Step("complain", _ON_THE_COUCH, None, do="_take_their_word"),
            Step("examine", _ON_THE_COUCH, "treat", do="_examine"),
            Step("treat", _ON_THE_COUCH, "better", do="_treat"),
            Step("medicine", (*_ON_THE_COUCH, *_BETWEEN_PATIENTS), None, do="_refuse_medicine"),
            # A doctor may not have finished with the patient who is better.
            Step("complain", _BETWEEN_PATIENTS[1:], None, do="_mend_that_too"),
            Step("examine", _BETWEEN_PATIENTS, None, "_has_had_a_patient", "_check_again"),
            Step("treat", _BETWEEN_PATIENTS, None, "_has_had_a_patient", "_spoil"),
            Step(THEN, "better", "toy", "_has_a_toy_to_bring"),
            Step(THEN, "better", "door", do="_fill_waiting_room"),
            Step(THEN, "door", "next_patient", "_are_two_waiting"),
            Step(THEN, "door", "last_patient", "_is_one_waiting"),
            Step(THEN, "door", "sticker", do="_fetch_stickers"),
            Step("close", ("next_patient", "last_patient"), "door", do="_leave_to_helper"),
            Step("sticker", "sticker", WON, do="_award"),
        ],
    )

    def set_up(self) -> Room:
        return Room()

    # Conditions

    def _has_had_a_patient(self) -> bool:
        return self.position.patient is not None

    def _has_a_toy_to_bring(self) -> bool:
        return self.seats.turn not in (self.seats.teddy, *self.position.brought_toys)

    def _are_two_waiting(self) -> bool:
        return len(self.position.waiting) > 1

    def _is_one_waiting(self) -> bool:
        return len(self.position.waiting) == 1

    # A patient

    def _bring(self, slots: Slots) -> None:
        is_friend = self.state != "toy" and slots["patient"] in self.position.waiting
        if is_friend:
            self.position.waiting.remove(slots["patient"])
        self._admit("friend_came" if is_friend else "toy_came", slots["patient"], slots.get("trouble"))

    def _borrow(self, slots: Slots) -> None:
        self._admit("borrowed", TEDDY, None)

    def _admit(self, greeting: str, patient: str, own_trouble: str | None) -> None:
        room = self.position
        if self.state == "toy":
            room.brought_toys.append(self.seats.turn)
        fitting = (*TROUBLES, *FURRY_TROUBLES) if patient in FURRY else TROUBLES
        room.patient, room.treatment = patient, None
        room.trouble = own_trouble or self.draw_fresh("surgery_trouble", fitting)
        self.tell(greeting, patient=patient)
        self.tell("own_trouble" if own_trouble else "trouble", **self._case)

    def _take_their_word(self, slots: Slots) -> None:
        self.position.trouble = slots["trouble"]
        self.tell("own_trouble", **self._case)

    def _examine(self, slots: Slots) -> None:
        self.tell("examined", **self._case, **slots)
        self.tell("found", **self._case, **slots)

    def _treat(self, slots: Slots) -> None:
        room = self.position
        assert room.patient
        self.tell("treated", **self._case, **slots)
        room.treatment = slots["treatment"]
        room.better.append(room.patient)
        self.tell("cured", **self._case, **slots)
        self.tell("praise")
        self.seats.pass_turn()

    def _refuse_medicine(self, slots: Slots) -> None:
        self.tell("no_medicine", **slots)

    def _mend_that_too(self, slots: Slots) -> None:
        self.tell("mended_too", patient=self.position.patient)

    def _check_again(self, slots: Slots) -> None:
        self.tell("all_clear", patient=self.position.patient)

    def _spoil(self, slots: Slots) -> None:
        self.tell("spoilt", **self._case, **slots)

    @property
    def _case(self) -> dict[str, Any]:
        return {"patient": self.position.patient, "trouble": self.position.trouble}

    # The waiting room, and home time

    def _fill_waiting_room(self, slots: Slots) -> None:
        room = self.position
        if not room.has_opened_door:
            room.has_opened_door = True
            for _ in range(1 if self.settings.gentle or len(self.seats.children) > 2 else 2):
                others = [friend for friend in FRIENDS if friend not in (*room.better, *room.waiting)]
                room.waiting.append(self.draw_fresh("surgery_friend", others))

    def _leave_to_helper(self, slots: Slots) -> None:
        waiting, self.position.waiting = self.position.waiting, []
        self.tell("helper_sees", patient=waiting)

    def _fetch_stickers(self, slots: Slots) -> None:
        stickers = self.position.stickers
        while len(stickers) < 2:
            stickers.append(self.draw_fresh("surgery_sticker", [s for s in STICKERS if s not in stickers]))
        if self.seats.turn == self.seats.teddy:
            # The choice of sticker is a child's.
            self.seats.pass_turn()

    def _award(self, slots: Slots) -> None:
        self.position.stickers = [slots["sticker"]]
        self.tell("won", count=len(self.position.better), **slots)

    # Moves

    def moves_for(self, intent: str) -> list[Move]:
        if intent == "complain" and self.state == "toy":
            return [Move(intent, {"patient": p, "trouble": t}) for p in PATIENTS for t in SAID_TROUBLES]
        slot, values = {
            "bring": ("patient", PATIENTS),
            "complain": ("trouble", SAID_TROUBLES),
            "examine": ("way", WAYS),
            "treat": ("treatment", TREATMENTS),
            "medicine": ("remedy", ("medicine", "needle")),
            "sticker": ("sticker", (*STICKERS, *PATIENTS)),
        }.get(intent, ("", ()))
        return [Move(intent, {slot: value}) for value in values] or [Move(intent)]

    def choices(self) -> list[Move]:
        room = self.position
        # From the second patient on, there is one more thing in the bag.
        extra = (("nap", "song")[len(room.better) % 2],) if room.better else ()
        offered = {
            "toy": [Move("bring", {"patient": toy}) for toy in PICTURED_TOYS],
            "examine": self.moves_for("examine"),
            "treat": [Move("treat", {"treatment": each}) for each in (*USUAL_TREATMENTS, *extra)],
            "next_patient": [Move("bring", {"patient": friend}) for friend in room.waiting],
            "last_patient": [*(Move("bring", {"patient": each}) for each in room.waiting), Move("close")],
            "sticker": [Move("sticker", {"sticker": each}) for each in room.stickers],
        }
        return offered.get(self.state, [])

    def interpret(self, request: Move) -> list[Move] | Event:
        room, intent, named = self.position, request.intent, request.slots.get("patient")
        if intent in ("bring", "complain") and self.state == "toy":
            return [Move(intent, {"patient": UNKNOWN, **request.slots})]
        if intent in ("examine", "treat") and not room.patient:
            return Event("patient_first")
        if intent == "bring" and self.state in _ON_THE_COUCH:
            is_here = named in (None, room.patient) or (room.patient == UNKNOWN and named in TOYS)
            return Event("already_here_now" if is_here else "wait_your_turn", {"patient": room.patient})
        if intent == "bring" and self.state == "sticker" and named:
            return [Move("sticker", {"sticker": named})]
        if intent == "bring" and not named and room.waiting:
            return [Move(intent, {"patient": room.waiting[0]})]
        if (
            intent == "complain"
            and named
            and self.state in _ON_THE_COUCH
            and room.patient not in (named, UNKNOWN)
        ):
            return Event("wait_your_turn", {"patient": room.patient})
        if intent in _AT_THE_BEDSIDE:
            request = Move(
                intent, {name: value for name, value in request.slots.items() if name != "patient"}
            )
        return super().interpret(request)

    def go_together(self, first: Move, second: Move) -> bool:
        is_one_cure = first.intent != "treat" or second.intent != "complain"
        return self.state != "toy" and is_one_cure and {first.intent, second.intent} <= _AT_THE_BEDSIDE

    def suggestion(self) -> Move:
        if self.state == "toy":
            return Move("borrow")
        return self.pick([move for move in self.choices() if move.intent != "close"])

    # Telling how things stand

    def question(self) -> Event:
        room = self.position
        offered = [value for move in self.choices() for value in move.slots.values()]
        details: dict[str, Slots] = {
            "examine": self._case,
            "treat": {**self._case, "treatments": offered},
            "next_patient": {"patients": offered},
            "last_patient": {"patient": room.waiting},
            "sticker": {"stickers": offered},
        }
        return Event(self.state, details.get(self.state, {}))

    def hint(self) -> Event:
        if self.state in _ON_THE_COUCH:
            return Event(f"hint_{self.state}", self._case)
        if self.state in ("toy", "sticker"):
            return Event(f"hint_{self.state}")
        return Event("hint_next", self.suggestion().slots)

    def score(self) -> list[Event]:
        return [Event("score", {"count": len(self.position.better)})]

    def facts(self) -> dict[str, Any]:
        return {**self._case, "better": len(self.position.better), "waiting": list(self.position.waiting)}

    def view(self) -> dict[str, Any]:
        room = self.position
        return {
            **self.facts(),
            "treatment": room.treatment,
            "cured": list(room.better),
            "stickers": list(room.stickers),
        }
