"""A tournament as it is stored, and a change to one."""

import unicodedata
from collections.abc import Callable, Container, Iterable
from random import Random
from typing import Literal, TypeVar, cast

import msgspec
from attrs import Factory, define, field

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import NO_PLAYER, PlayerId, TournamentId
from trialmaster.client_sdk.protocol.tournament_views import NoticeKind, TournamentPush
from trialmaster.client_sdk.protocol.tournaments import EventSettings
from trialmaster.modes.registry import MODES
from trialmaster.server.store.formats import readable
from trialmaster.server.store.players import Player
from trialmaster.server.tournaments.formats.contest import Contest
from trialmaster.server.tournaments.formats.pairing import How, Pairing

Id = TypeVar("Id", bound=str)

FORMAT = 2
Attendance = Literal["seen", "missed", "came"]
Stage = dict[str, tuple[How, str, int | None]]
"""By a match's id: how it was decided, its entrants' names, and the number of its live game."""


@define
class Entrant:
    id: str
    name: str
    members: list[PlayerId]
    """Those who play come first, then the substitutes. Bots have none."""
    captain: PlayerId = NO_PLAYER
    pickup: bool = False
    """A team that the server makes of lone players."""
    checked_in: bool = False
    seed: int | None = None
    """As set by hand."""
    code: str = ""
    """A team's. Whoever joins with it has the consent of the captain or an organizer."""
    removed: list[PlayerId] = Factory(list)
    """By the captain, after the start. They keep their share, or shedding a team would pay."""


@define
class Applicant:
    name: str
    team: str
    """The id of the entrant that they have asked to join."""


@define
class FormerPlayer:
    name: str
    why: str
    """A sentence for them."""


@define
class Tournament:
    id: TournamentId
    owner: PlayerId
    settings: EventSettings
    format: int = FORMAT
    status: Literal["open", "running", "ended", "cancelled"] = "open"
    paused: bool = False
    overdue: bool = False
    """It could not start at its time, and waits for an organizer."""
    check_in_called: bool = False
    entrants: dict[str, Entrant] = Factory(dict)
    """In the order of signing up. Before the start, those past the cap are the waiting list."""
    names: dict[PlayerId, str] = Factory(dict)
    contest: Contest | None = None
    serial: int = 0
    announcements: list[tuple[int, str]] = Factory(list)
    paid: dict[PlayerId, tuple[str, int]] = Factory(dict)
    """The transfer's key and the amount of each player's prize."""
    settled_prizes: dict[str, int] = Factory(dict)
    """After a ruling has reopened it: the entrants' prizes that no open match can change."""
    attendance: dict[PlayerId, Attendance] = Factory(dict)
    applicants: dict[PlayerId, Applicant] = Factory(dict)
    former: dict[PlayerId, FormerPlayer] = Factory(dict)
    """Those whom somebody else has taken out, and those who left after the start."""

    @classmethod
    def unpack(cls, stored: bytes) -> "Tournament":
        tournament = msgspec.msgpack.decode(readable(stored, FORMAT, "event"), type=cls)
        if tournament.format == 1 and tournament.contest:  # It did not record who came.
            tournament.attendance = dict.fromkeys(tournament.names, "came")
        tournament.format = FORMAT
        return tournament

    def pack(self) -> bytes:
        return msgspec.msgpack.encode(self)

    @property
    def team_size(self) -> int:
        return (self.settings.seats or MODES[self.settings.mode].usual_seats) // 2

    @property
    def drawn(self) -> Contest:
        if self.contest is None:
            raise Refused("bad_request", "The event has not started.")
        return self.contest

    @property
    def people(self) -> set[PlayerId]:
        """Its players, and those who ask to be."""
        return self.names.keys() | self.applicants

    @property
    def staff(self) -> list[str]:
        """Its owner comes first."""
        return list(dict.fromkeys([self.owner, *self.settings.organizers]))

    def next_serial(self) -> int:
        self.serial += 1
        return self.serial

    def is_run_by(self, player: Player) -> bool:
        return player.role == "admin" or player.id in self.staff

    def check_status(self, *allowed: str) -> None:
        if self.status not in allowed:
            said = {"open": "has not started", "running": "has started", "ended": "has ended"}
            raise Refused("bad_request", f"The event {said.get(self.status, 'was cancelled')}.")

    def attending(self, entrant: Entrant) -> list[PlayerId]:
        members = [
            *entrant.members,
            *(p for p in dict.fromkeys(entrant.removed) if p not in self.names),
        ]
        return [m for m in members if self.attendance.get(m) in ("seen", "came")]

    def entrant_of(self, player: PlayerId) -> Entrant | None:
        return next((e for e in self.entrants.values() if player in e.members), None)

    def name_of(self, player: PlayerId) -> str:
        """Also of one who is no longer in it."""
        former = self.former.get(player)
        return self.names.get(player) or (former.name if former else "a player who has left")

    def find_player(self, typed: str) -> PlayerId:
        return find_named(typed, self.names, "player")

    def find_entrant(self, typed: str) -> Entrant:
        names = {entrant.id: entrant.name for entrant in self.entrants.values()}
        return self.entrants[find_named(typed, names, "entrant")]

    def find_match(self, typed: str) -> Pairing:
        for pairing in self.drawn.pairings:
            if folded(pairing.id) == folded(typed):
                return pairing
        raise Refused("not_found", f"This event has no match `{typed}`.")

    def versus(self, pairing: Pairing) -> str:
        return " v ".join(self.entrants[entrant].name for entrant in pairing.known)


@define
class Change:
    """One change to a tournament. Nothing in it is stored or sent unless all of it succeeds."""

    tournament: Tournament
    now: int
    online: Callable[[list[PlayerId]], Container[PlayerId]] = lambda players: ()
    skills: Callable[[list[PlayerId]], dict[PlayerId, int]] = lambda players: dict.fromkeys(
        players, 0
    )
    lots: Random = Factory(Random)
    stage: Stage = Factory(dict)
    """Its matches as they were when the log last caught up."""
    log: list[tuple[str | None, str, str]] = Factory(list)
    notices: list[tuple[list[PlayerId], TournamentPush]] = Factory(list)
    people_before: set[PlayerId] = field(init=False)

    @people_before.default
    def _people(self) -> set[PlayerId]:
        return self.tournament.people

    def note(self, by: Player | None, act: str, text: str) -> None:
        self.log.append((by.id if by else None, act, text))

    def notify(
        self, players: Iterable[PlayerId], kind: NoticeKind, text: str, **more: object
    ) -> None:
        notice = {"type": "event", "event": self.tournament.id, "kind": kind, "text": text, **more}
        self.notices.append((list(players), cast(TournamentPush, notice)))

    def send_away(self, players: Iterable[PlayerId], why: str) -> None:
        """Tells them now, and later on the event's page. Call it before they are taken out."""
        players = list(players)
        self.notify(players, "withdrawn", why)
        for player in players:
            self.tournament.former[player] = FormerPlayer(self.tournament.names[player], why)

    def turn_down(self, why: str, team: str | None = None) -> None:
        """Ends the requests to join a team, or with none any."""
        for player, applicant in list(self.tournament.applicants.items()):
            if team in (None, applicant.team):
                del self.tournament.applicants[player]
                self.tournament.former[player] = FormerPlayer(applicant.name, why)
                self.notify([player], "withdrawn", why)

    def notify_all(self, kind: NoticeKind, text: str) -> None:
        self.notify(self.tournament.names, kind, f"{self.tournament.settings.name}: {text}")


def folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def find_named(typed: str, names: dict[Id, str], what: str) -> Id:
    if typed in names:
        return typed
    found = [key for key, name in names.items() if folded(name) == folded(typed)]
    if not found:
        raise Refused("not_found", f"This event has no {what} `{typed}`.")
    if len(found) > 1:
        raise Refused("bad_request", f"Several are named {typed}. Use an id: {', '.join(found)}.")
    return found[0]
