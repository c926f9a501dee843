"""Who sits where."""

from collections.abc import Collection, Mapping
from typing import cast

from attrs import Factory, define

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId, RoomId
from trialmaster.client_sdk.protocol.story import Pronouns
from trialmaster.client_sdk.protocol.views import SeatView
from trialmaster.modes.match import Candidate, Effort
from trialmaster.modes.registry import MODES
from trialmaster.server.rooms.settings import RoomSettings

BOT_NAMES = (
    "Brannock", "Cinder", "Dunlin", "Ember", "Fennick",
    "Garrow", "Hob", "Isolde", "Jessamy", "Kestrel",
)  # fmt: skip


@define
class SeatState:
    name: str
    team: str
    bot: bool = False
    conceded: bool = False
    away: bool = False
    """A bot plays this seat until its player returns."""
    awaited: bool = False
    """An event has given this player the seat, and they have not come yet."""
    came: bool = False
    """They took that seat at some time."""
    missed: int = 0
    """Turns missed in a row."""
    timeouts: int = 0
    answers: list[str] = Factory(list)
    """What its player answered to each prompt that the seat was given, or an empty string."""
    characters: tuple[Candidate, ...] = ()
    known_ways: tuple[int, ...] = ()
    pronouns: Pronouns = "they"
    turns: list[Effort] = Factory(list)
    """What its player made of each turn."""
    last_turn: str = ""
    """The name of the latest turn's clock."""
    bot_played: bool = False
    """A bot has taken one of its turns."""

    def note_turn(self, clock: str, effort: Effort) -> None:
        if clock != self.last_turn:
            self.last_turn = clock
            self.turns.append(effort)
        self.turns[-1] = max(self.turns[-1], effort)

    @property
    def idled(self) -> bool:
        return self.away or self.timeouts > sum(map(bool, self.answers))

    def view(self) -> SeatView:
        marks = {mark: True for mark in ("away", "awaited", "conceded") if getattr(self, mark)}
        return cast(SeatView, {"name": self.name, "team": self.team, "bot": self.bot, **marks})


Seats = dict[PlayerId, SeatState]
Members = Mapping[PlayerId, SeatState]


def seat_person(
    seats: Seats, settings: RoomSettings, player: PlayerId, name: str, team: str | None
) -> None:
    """A bot changes sides for a person who asks for its team."""
    free = free_seats(seats, settings)
    if team is not None:
        check_team(team, free)
    if not any(free.values()):
        raise Refused("room_full", "Every seat is taken. You can still watch.")
    emptiest = max(free, key=lambda each: free[each])
    if team is not None and not free[team]:
        bot = next((each for each in seats.values() if each.bot and each.team == team), None)
        if bot is None:
            raise Refused("room_full", f"The {team} team is full.")
        bot.team = emptiest
    seats[player] = SeatState(name, team or emptiest, awaited=settings.tournament is not None)


def seat_bot(seats: Seats, settings: RoomSettings, room: RoomId, team: str | None) -> None:
    """Bots fill the last team first, which keeps friends together."""
    free = free_seats(seats, settings)
    if team is None or not free.get(team):
        team = next(each for each in reversed(free) if free[each])
    first = sum(room.encode()) % len(BOT_NAMES)
    number = next(n for n in range(len(seats) + 1) if f"b_{room[-8:]}{n}" not in seats)
    name = BOT_NAMES[(first + number) % len(BOT_NAMES)]
    seats[PlayerId(f"b_{room[-8:]}{number}")] = SeatState(name, team, bot=True)


def people(seats: Members) -> list[PlayerId]:
    """Those who are still in the room, without the bots."""
    return [player for player, seat in seats.items() if not (seat.bot or seat.conceded)]


def check_team(team: str, teams: Collection[str]) -> None:
    if team not in teams:
        message = f"There is no team `{team}`. Try: {', '.join(teams)}."
        raise Refused("bad_request", message, "team")


def free_seats(seats: Seats, settings: RoomSettings) -> dict[str, int]:
    teams = MODES[settings.mode].teams[: settings.seats]
    taken = [seat.team for seat in seats.values()]
    return {team: settings.seats // len(teams) - taken.count(team) for team in teams}
