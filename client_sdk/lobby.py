"""Queues, parties, leaderboards, profiles and history."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from msgspec import convert

from trialmaster.client_sdk.connection import Request
from trialmaster.client_sdk.protocol.queues import Party, Ticket
from trialmaster.client_sdk.protocol.standings import History, Leaderboard, Profile
from trialmaster.client_sdk.room import Room

RECHECK_SECONDS = 5.0
"""A push is lost with the connection that it was meant for."""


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
