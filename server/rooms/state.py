"""All that a room knows apart from its match, and how that shows in its view."""

from collections import ChainMap

from msgspec import Struct, field

from trialmaster.cards.library import Library
from trialmaster.client_sdk.protocol.basics import NO_PLAYER, PlayerId, RoomId
from trialmaster.client_sdk.protocol.views import DiceView, RoomStatus, Terms, View
from trialmaster.modes.dice import DiceState, commitment_of
from trialmaster.modes.match import Seat, Setup
from trialmaster.modes.registry import MODES
from trialmaster.server.rooms.prompts import Clocks
from trialmaster.server.rooms.seating import Members, Seats
from trialmaster.server.rooms.settings import RoomSettings


class EngineState(Struct):
    room: RoomId
    settings: RoomSettings = field(name="terms")
    dice: DiceState
    host: PlayerId = NO_PLAYER
    seats: Seats = field(default_factory=dict)
    barred: list[PlayerId] = field(default_factory=list)
    clocks: Clocks = field(default_factory=Clocks)
    status: RoomStatus = "waiting"
    number: int = 0
    """How many inputs it has taken."""
    at: int = 0
    started: int = 0
    paused: int = 0
    unsent: dict[str, int] = field(default_factory=dict)
    """How many steps each audience was not sent."""
    rulings: list[int] = field(default_factory=list)
    """The numbers of the tournament's rulings that have added time."""
    unattended: bool = False
    """It is paused only because nobody was connected."""
    opener: PlayerId = NO_PLAYER
    """The first host."""
    game_masters: Seats = field(default_factory=dict)
    """None or one. They get prompts as a seat does, but are no part of the match."""
    untimed: bool = False
    rulings_made: int = 0
    ruling_keys: dict[str, int] = field(default_factory=dict)
    """The keys of the Game Master's latest rulings, each with a checksum of its ruling."""

    @property
    def game_master(self) -> PlayerId:
        return next(iter(self.game_masters), NO_PLAYER)

    @property
    def members(self) -> Members:
        """The seats and the Game Master. It follows their changes."""
        return ChainMap(self.seats, self.game_masters) if self.settings.game_master else self.seats


def setup_of(state: EngineState) -> Setup:
    settings = state.settings
    return Setup(
        settings.ruleset,
        tuple(
            Seat(p, s.name, s.team, s.bot, s.characters, s.known_ways, s.pronouns)
            for p, s in state.seats.items()
        ),
        settings.choices,
        stepwise=True,
        game_master=state.game_master,
        encounter=settings.encounter,
        opponent=settings.opponent,
        lot=settings.daily.lot if settings.daily else "",
    )


def room_view(state: EngineState, library: Library) -> View:
    settings = state.settings
    dice = DiceView(commitment=commitment_of(state.dice.seed))
    shown = Terms(
        seats=settings.seats,
        turn_seconds=settings.turn_seconds,
        private=settings.private,
        choices=settings.choices,
    )
    if settings.time_cap_seconds:
        shown["time_cap_seconds"] = settings.time_cap_seconds
    if settings.house_cards:
        shown["house_cards"] = True
    if settings.level_cap is not None:
        shown["level_cap"] = settings.level_cap
    if settings.tier_cap is not None:
        shown["tier_cap"] = settings.tier_cap
    if settings.opponent:
        shown["opponent"] = settings.opponent
    if settings.daily:
        shown["daily"] = {"day": settings.daily.day, "scored": settings.daily.scored}
    if settings.bot_level != "regular":
        shown["bot_level"] = settings.bot_level
    if fit := MODES[settings.mode].fit:
        season = fit(library, settings.choices)
        shown["season"] = {"title": season.name, "text": season.text}
    if briefing := settings.briefing(library):
        shown["encounter"] = briefing
    if settings.encounter:
        shown["home_made"] = True
    if settings.tournament:
        shown["event"] = settings.tournament.view()
    view: View = {
        "status": state.status,
        "mode": settings.mode,
        "ruleset": settings.ruleset,
        "round": 0,
        "host": state.host,
        "terms": shown,
        "seats": {player: seat.view() for player, seat in state.seats.items()},
        "dice": {**dice, "seed": state.dice.seed} if state.status == "ended" else dice,
    }
    for player, own in state.game_masters.items():
        view["game_master"] = {"player": player, "name": own.name, "clock": not state.untimed}
    return view
