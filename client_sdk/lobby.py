"""Queues, parties, leaderboards, profiles and history."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from attrs import frozen
from msgspec import convert

from trialmaster.client_sdk.connection import Request
from trialmaster.client_sdk.room import Room
from trialmaster.client_sdk.wire import Json

RECHECK_SECONDS = 5.0
"""A push is lost with the connection that it was meant for."""


@frozen(kw_only=True)
class Ticket:
    id: str
    mode: str
    ruleset: str
    seats: int
    choices: dict[str, str]
    bots: bool
    players: tuple[str, ...]
    waited: int


@frozen(kw_only=True)
class Member:
    player: str
    name: str
    online: bool


@frozen(kw_only=True)
class Party:
    id: str
    code: str
    leader: str
    members: tuple[Member, ...]


@frozen(kw_only=True)
class Entry:
    place: int
    player: str
    name: str
    guest: bool
    score: int
    provisional: bool = False
    """A player of less than a day, who is placed after all others."""


@frozen(kw_only=True)
class Leaderboard:
    board: str
    entries: tuple[Entry, ...]
    me: Entry | None
    next: str | None


@frozen(kw_only=True)
class Rating:
    rating: int
    matches: int


@frozen(kw_only=True)
class Tally:
    played: int
    won: int


@frozen(kw_only=True)
class Fact:
    label: str
    text: str


@frozen(kw_only=True)
class Profile:
    player: str
    name: str
    role: str
    guest: bool
    created: int
    online: bool
    ratings: dict[str, Rating]
    modes: dict[str, Tally]
    facts: tuple[Fact, ...]


@frozen(kw_only=True)
class RatingChange:
    before: int
    after: int


@frozen(kw_only=True)
class PastMatch:
    room: str
    mode: str
    ruleset: str
    ended: int
    won: bool
    currency: str | None
    points: int
    text: str
    seats: dict[str, Json]
    rating: RatingChange | None


@frozen(kw_only=True)
class History:
    matches: tuple[PastMatch, ...]
    next: str | None


class Lobby:
    def __init__(self, request: Request, take_seat: Callable[[str], Awaitable[Room]]) -> None:
        self._ask = request
        self._take_seat = take_seat
        self._news = asyncio.Event()
        """Set by a push about a ticket or a seat."""

    async def queue(
        self,
        mode: str,
        *,
        seats: int | None = None,
        ruleset: str | None = None,
        choices: dict[str, str] | None = None,
        bots: bool | None = None,
    ) -> Ticket:
        """Takes a ticket for this player, or for the party that they lead."""
        reply = await self._ask(
            "queue.join", mode=mode, seats=seats, ruleset=ruleset, choices=choices, bots=bots
        )
        return convert(reply["ticket"], Ticket)

    async def seated(self) -> Room | None:
        """Waits for the ticket's match and joins it. None means that there is no ticket."""
        while True:
            self._news.clear()
            state = await self._ask("queue.get")
            if not state["ticket"]:
                break
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), RECHECK_SECONDS)
        if "room" not in state:
            return None
        return await self._take_seat(state["room"])

    async def leave_queue(self) -> None:
        await self._ask("queue.leave")

    async def ticket(self) -> Ticket | None:
        ticket = (await self._ask("queue.get"))["ticket"]
        return convert(ticket, Ticket) if ticket else None

    async def create_party(self) -> Party:
        return convert((await self._ask("party.create"))["party"], Party)

    async def join_party(self, code: str) -> Party:
        return convert((await self._ask("party.join", code=code))["party"], Party)

    async def party(self) -> Party | None:
        party = (await self._ask("party.get"))["party"]
        return convert(party, Party) if party else None

    async def leave_party(self) -> None:
        await self._ask("party.leave")

    async def kick_from_party(self, player: str) -> None:
        await self._ask("party.kick", player=player)

    async def boards(self) -> dict[str, str]:
        """The leaderboards' names, by id."""
        return {
            each["id"]: each["name"] for each in (await self._ask("leaderboard.list"))["boards"]
        }

    async def leaderboard(
        self, board: str | None = None, *, after: str | None = None, limit: int | None = None
    ) -> Leaderboard:
        reply = await self._ask("leaderboard.get", board=board, after=after, limit=limit)
        return convert(reply, Leaderboard)

    async def profile(self, player: str | None = None) -> Profile:
        return convert(await self._ask("profile.get", player=player), Profile)

    async def history(
        self, player: str | None = None, *, after: str | None = None, limit: int | None = None
    ) -> History:
        reply = await self._ask("history.list", player=player, after=after, limit=limit)
        return convert(reply, History)
