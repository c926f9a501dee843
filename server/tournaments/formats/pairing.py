"""Two entrants who meet, and how that came out."""

from typing import Literal

from attrs import Factory, define

from trialmaster.client_sdk.protocol.basics import NO_ROOM, PlayerId, RoomId
from trialmaster.client_sdk.protocol.tournament_views import Bracket, Decided

NOBODY = ""
How = Decided | Literal["", "empty"]


@define
class Game:
    number: int
    """Unique in its event. It keys the game's room, so that only one is ever opened."""
    lineups: list[list[PlayerId]]
    room: RoomId = NO_ROOM
    """Empty until the room has ended."""
    winner: str = NOBODY
    absent: list[PlayerId] = Factory(list)
    """Those of its line-ups who did not take their seats."""


@define
class Pairing:
    id: str
    bracket: Bracket
    round: int
    entrants: list[str | None]
    """None is one who is not known yet."""
    feeds: list[tuple[str, Literal["winner", "loser"]]] = Factory(list)
    tier: int = 0
    """In a bracket, those who go out at a higher tier place higher."""
    how: How = ""
    """Empty while it is open."""
    winner: str = NOBODY
    games: list[Game] = Factory(list)
    due: int | None = None
    paused: bool = False

    @property
    def known(self) -> list[str]:
        return [entrant for entrant in self.entrants if entrant]

    @property
    def loser(self) -> str:
        """When both forfeit, neither goes on in any bracket."""
        return self.opponent(self.winner) if self.winner else NOBODY

    @property
    def live(self) -> Game | None:
        return self.games[-1] if self.games and not self.games[-1].room else None

    def opponent(self, entrant: str) -> str:
        return next((other for other in self.known if other != entrant), NOBODY)

    def wins(self, entrant: str) -> int:
        return sum(game.winner == entrant for game in self.games)

    def decide(self, winner: str, how: How) -> None:
        self.winner, self.how, self.paused = winner, how, False
        self.games = [game for game in self.games if game.room]

    def reopen(self) -> None:
        self.winner, self.how, self.games, self.due = NOBODY, "", [], None

    def decide_unplayable(self, out: set[str], *, paused: bool) -> None:
        """Gives a bye or a walkover where there are not two entrants to play.

        A walkover waits out a pause, in which an organizer may put out the other side too.
        """
        left = [entrant for entrant in self.known if entrant not in out]
        if len(self.known) == 2 and (paused or self.paused):
            return
        if not self.how and None not in self.entrants and len(left) < 2:
            hows: tuple[How, ...] = ("empty", "bye", "walkover")
            self.decide(left[0] if left else NOBODY, hows[len(self.known)])
