"""The settings that a room is opened with."""

from operator import itemgetter
from random import Random

from attrs import evolve, fields_dict
from msgspec import Struct, field

from trialmaster.cards.encounter_checks import rulesets_of
from trialmaster.cards.encounters import Encounter
from trialmaster.cards.library import Library
from trialmaster.cards.problems import nearest
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import BotLevel
from trialmaster.client_sdk.protocol.rooms import CreateRoom
from trialmaster.client_sdk.protocol.views import SceneView
from trialmaster.modes.match import Choice, Fit, Mode
from trialmaster.modes.registry import MODES
from trialmaster.modes.rulesets import DEFAULT_RULESET, RULESETS
from trialmaster.server.rooms.tournament_game import TournamentGame

PACES = {"normal": 120.0, "quick": 30.0}
MIN_TURN_SECONDS = 0.01
MIN_RATED_CAP_SECONDS = 600


class DailyTry(Struct, frozen=True):
    day: str
    lot: str
    scored: bool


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
    game_master: bool = False
    untimed: bool = False
    """It begins with no clock."""
    encounter: Encounter | None = None
    """A home-made one."""
    bot_level: BotLevel = "regular"
    level_cap: int | None = None
    tier_cap: int | None = None
    opponent: str | None = None
    daily: DailyTry | None = None

    @property
    def nothing_at_stake(self) -> bool:
        """It pays and rates nothing, and players field copies of their characters."""
        practice = MODES[self.mode].practice or bool(self.daily and not self.daily.scored)
        return self.game_master or self.encounter is not None or practice

    @property
    def limits(self) -> str:
        """What may be fielded, in a few words."""
        if self.house_cards:
            return "house Cards only"
        gear = f"gear up to tier {self.tier_cap}" if self.tier_cap else "no bought gear"
        caps = (self.level_cap, f"up to level {self.level_cap}"), (self.tier_cap, gear)
        return ", ".join(text for cap, text in caps if cap is not None)

    @property
    def can_wait(self) -> bool:
        """It may be paused for as long as its people like."""
        return self.game_master or MODES[self.mode].waits

    def briefing(self, library: Library) -> SceneView | None:
        """The name and the text of its encounter, lesson or opponent."""
        if opponent := library.house.opponents.get(self.opponent or ""):
            return {"title": opponent.name, "text": opponent.line(opponent.says)}
        if self.encounter:
            return {"title": self.encounter.name or "", "text": self.encounter.text.strip()}
        for name in self.choices.keys() & {"encounter", "lesson"}:
            choice, key = MODES[self.mode].choices(library)[name], self.choices[name]
            return {"title": choice.labels.get(key, key), "text": choice.texts.get(key, "")}
        return None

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


def settings_for(
    request: CreateRoom, library: Library, lots: Random | None = None, own: Encounter | None = None
) -> RoomSettings:
    """Checks what was asked for, and fills in the rest.

    Without `lots`, which only opening a room needs, a choice by lot takes its first value.
    `own` is the home-made encounter that the request names.
    """
    mode = MODES[_one_of("mode", request.mode, list(MODES))]
    if request.season and "season" not in mode.choices(library):
        raise Refused("bad_request", f"{mode.name} is not played in seasons.", "season")
    asked = request.choices | ({"season": request.season} if request.season else {})
    offered = mode.choices(library)
    if own and "encounter" in offered:
        key, able = asked["encounter"], rulesets_of(own, library.books)
        offered = {**offered, "encounter": Choice({key: own.name or key}, rulesets={key: able})}
    choices = _choices(offered, asked, lots)
    ruleset = _ruleset(request.ruleset, offered, choices)
    _check_game_master(request, mode)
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
    if request.bots > (most := seats - (not request.game_master)):
        lead = "There are no more seats" if request.game_master else "One seat is yours"
        raise Refused("bad_request", f"{lead}, so `bots` is at most {most}.", "bots")
    usual_turn = PACES.get(request.pace, PACES["normal"])
    return RoomSettings(
        mode=mode.id,
        ruleset=fit.ruleset,
        seats=seats,
        choices=choices,
        turn_seconds=max(MIN_TURN_SECONDS, request.turn_seconds or usual_turn),
        time_cap_seconds=request.time_cap_seconds,
        auto_start=request.auto_start,
        private=request.private,
        game_master=request.game_master,
        untimed=request.pace == "untimed",
        encounter=own,
        bot_level=request.bot_level,
        house_cards=request.house_cards,
        level_cap=request.level_cap,
        tier_cap=request.tier_cap,
        opponent=request.opponent,
    )


def against_opponent(request: CreateRoom, library: Library) -> CreateRoom:
    """A ladder's match has set terms, so that its prize cannot be had more cheaply."""
    if request.opponent is None:
        return request
    opponents = library.house.opponents
    opponent = opponents[_one_of("opponent", request.opponent, list(opponents))]
    if request.mode != opponent.mode:
        message = f"{opponent.name} is met in the mode `{opponent.mode}`."
        raise Refused("bad_request", message, "mode")
    return evolve(
        request,
        ruleset=_one_of("ruleset", request.ruleset or DEFAULT_RULESET, list(opponent.plays)),
        seats=opponent.seats,
        bots=opponent.seats - 1,
        bot_level=opponent.bot_level,
        choices={"map": opponent.map} if opponent.map else {},
        time_cap_seconds=None,
        auto_start=True,
    )


def _check_game_master(request: CreateRoom, mode: Mode) -> None:
    if request.game_master and not mode.hosted:
        hosted = " or ".join(f"`{each.id}`" for each in MODES.values() if each.hosted)
        raise Refused("bad_request", f"A Game Master runs {hosted}.", "game_master")
    if request.pace == "untimed" and not request.game_master:
        raise Refused("bad_request", "Only a Game Master's room can have no clock.", "pace")


def _ruleset(asked: str | None, offered: dict[str, Choice], choices: dict[str, str]) -> str:
    """Unless one is asked for, the first that can play what was chosen."""
    able = [_one_of("ruleset", asked, list(RULESETS))] if asked else [DEFAULT_RULESET, *RULESETS]
    for name, value in choices.items():
        choice = offered[name]
        if not (able := [ruleset for ruleset in able if choice.allows(value, ruleset)]):
            own = " or ".join(choice.rulesets[value])
            message = f"{choice.labels[value]} is played by {own}, not {asked}."
            raise Refused("bad_request", message, "ruleset")
    return able[0]


def check_offered(settings: RoomSettings, library: Library) -> None:
    """Content may have been withdrawn or rewritten since the match that a rematch copies."""
    mode = MODES[settings.mode]
    if settings.opponent:
        _one_of("opponent", settings.opponent, list(library.house.opponents))
    if mode.fit:
        again = settings_for(
            CreateRoom(settings.mode, settings.seats, choices=settings.choices), library
        )
        if again.ruleset != settings.ruleset:
            raise Refused("bad_request", "That season now has other rules. Open a new room.")
    elif own := settings.encounter:
        if settings.ruleset not in rulesets_of(own, library.books):
            raise Refused("bad_request", "This server no longer has that encounter's monsters.")
    elif not settings.tournament:
        offered = mode.choices(library)
        _ruleset(settings.ruleset, offered, _choices(offered, settings.choices, None))


def _choices(
    offered: dict[str, Choice], asked: dict[str, str], lots: Random | None
) -> dict[str, str]:
    draw = lots.choice if lots else itemgetter(0)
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
