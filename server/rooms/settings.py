"""The settings that a room is opened with."""

from operator import itemgetter
from random import Random

from attrs import fields_dict
from msgspec import Struct, field

from trialmaster.cards.library import Library
from trialmaster.cards.problems import nearest
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.rooms import CreateRoom
from trialmaster.modes.match import Fit, Mode
from trialmaster.modes.registry import MODES
from trialmaster.modes.rulesets import DEFAULT_RULESET, RULESETS
from trialmaster.server.rooms.tournament_game import TournamentGame

PACES = {"normal": 120.0, "quick": 30.0}
MIN_TURN_SECONDS = 0.01
MIN_RATED_CAP_SECONDS = 600


class RoomSettings(Struct, frozen=True, kw_only=True):
    """What a room was opened with. Clients see part of it as the view's `terms`."""

    mode: str
    ruleset: str
    seats: int
    choices: dict[str, str] = field(default_factory=dict)
    turn_seconds: float = PACES["normal"]
    time_cap_seconds: float | None = None
    auto_start: bool = True
    private: bool = False
    tournament: TournamentGame | None = field(default=None, name="fixture")
    house_cards: bool = False
    """Nobody may field a character of their own."""
    harmless: bool = False
    """Nothing wears, is spent or goes to the Boneyard."""

    @property
    def ordinary_clock(self) -> bool:
        cap = self.time_cap_seconds
        return self.turn_seconds >= PACES["quick"] and (cap is None or cap >= MIN_RATED_CAP_SECONDS)

    @property
    def rehearsal(self) -> bool:
        return self.tournament is not None and self.tournament.rehearsal

    @property
    def rated(self) -> bool:
        """Whether it is rated if people play on opposing sides."""
        opposed = len(MODES[self.mode].teams) > 1
        return opposed and self.ordinary_clock and not (self.private or self.rehearsal)

    @property
    def private_replay(self) -> bool:
        return self.private or MODES[self.mode].story


def settings_for(request: CreateRoom, library: Library, lots: Random | None = None) -> RoomSettings:
    """Checks what was asked for, and fills in the rest.

    Without `lots`, which only opening a room needs, a choice by lot takes its first value.
    """
    mode = MODES[_one_of("mode", request.mode, list(MODES))]
    if request.season and "season" not in mode.choices(library):
        raise Refused("bad_request", f"{mode.name} is not played in seasons.", "season")
    asked = request.choices | ({"season": request.season} if request.season else {})
    choices = _choices(mode, library, asked, lots)
    ruleset = _one_of("ruleset", request.ruleset or DEFAULT_RULESET, list(RULESETS))
    fit = mode.fit(library, choices) if mode.fit else Fit(mode.name, mode.seats, ruleset)
    if mode.fit and request.ruleset not in (None, fit.ruleset):
        # The ruleset picks among what was left open, such as the season.
        open_to = [
            choices | {name: value}
            for name, choice in mode.choices(library).items()
            for value in choice.labels
            if name not in asked
        ]
        fitting = [each for each in open_to if mode.fit(library, each).ruleset == ruleset]
        if not fitting:
            raise Refused(
                "bad_request", f"{fit.name} is played by {fit.ruleset}, not {ruleset}.", "ruleset"
            )
        choices, fit = fitting[0], mode.fit(library, fitting[0])
    usual = min(fit.seats, key=lambda size: (size <= request.bots, abs(size - mode.usual_seats)))
    seats = usual if request.seats is None else request.seats
    if seats not in fit.seats:
        sizes = ", ".join(map(str, fit.seats))
        raise Refused("bad_request", f"{fit.name} is for {sizes} seats, not {seats}.", "seats")
    if request.bots >= seats:
        raise Refused(
            "bad_request", f"One seat is yours, so `bots` is at most {seats - 1}.", "bots"
        )
    return RoomSettings(
        mode=mode.id,
        ruleset=fit.ruleset,
        seats=seats,
        choices=choices,
        turn_seconds=max(MIN_TURN_SECONDS, request.turn_seconds or PACES[request.pace]),
        time_cap_seconds=request.time_cap_seconds,
        auto_start=request.auto_start,
        private=request.private,
    )


def check_offered(settings: RoomSettings, library: Library) -> None:
    """A season may have been withdrawn or rewritten since the match that a rematch copies."""
    if MODES[settings.mode].fit:
        again = settings_for(
            CreateRoom(settings.mode, settings.seats, choices=settings.choices), library
        )
        if again.ruleset != settings.ruleset:
            raise Refused("bad_request", "That season now has other rules. Open a new room.")


def _choices(
    mode: Mode, library: Library, asked: dict[str, str], lots: Random | None
) -> dict[str, str]:
    offered, draw = mode.choices(library), lots.choice if lots else itemgetter(0)
    for name, value in asked.items():
        _one_of(name, value, list(offered[_one_of("choice", name, list(offered))].labels))
    return {
        name: asked.get(name) or choice.default or draw(list(choice.labels))
        for name, choice in offered.items()
    }


def _one_of(what: str, value: str, known: list[str]) -> str:
    if value not in known:
        message = f"There is no {what} `{value}`. {nearest(value, known)}".strip()
        raise Refused(
            "bad_request", message, what if what in fields_dict(CreateRoom) else "choices"
        )
    return value
