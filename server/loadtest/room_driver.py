"""A room's worth of players, who play one match after another."""

import asyncio
from collections.abc import Callable

from trialmaster.client_sdk.errors import Refused
from trialmaster.server.loadtest.player import TIMEOUT_SECONDS, Player


class RoomDriver:
    def __init__(self, mode: str, seats: int) -> None:
        self.players: list[Player] = []
        self._terms = {"mode": mode, "seats": seats, "private": True}
        self._seats = seats
        self._heard = asyncio.Event()

    @property
    def ended(self) -> bool:
        return any(player.ended for player in self.players)

    async def connect(self, url: str) -> None:
        for seat in range(1, self._seats + 1):
            self.players.append(await Player.dial(url, self._heard.set))
            await self.players[-1].greet(f"Load test {seat}")

    async def sit(self) -> None:
        host, *guests = self.players
        opened = await host.ask("room.create", self._terms)
        for guest in guests:
            await guest.ask("room.join", {"code": opened.code})
        await self._until(lambda: all(player.room == opened.room for player in self.players))

    async def act(self) -> float | None:
        """Answers a prompt, and returns when its update came. None if the match ended first."""
        while True:
            await self._until(lambda: self.ended or any(p.prompt for p in self.players))
            if self.ended:
                return None
            player, prompt = next((p, p.prompt) for p in self.players if p.prompt)
            taken = True
            try:
                await player.ask("act", player.answer(prompt))
            except Refused as refusal:
                if refusal.code != "stale_prompt":
                    raise
                taken = False  # A clock ran out, and its update is on the way.
            await self._closed(player, prompt.id)
            if taken:
                return player.prompted

    async def leave(self) -> None:
        for player in self.players:
            if player.room and not self.ended:
                await player.ask("room.leave", {"room": player.room})

    def hang_up(self) -> None:
        for player in self.players:
            player.hang_up()

    async def _closed(self, player: Player, prompt: str) -> None:
        await self._until(lambda: player.prompt is None or player.prompt.id != prompt)

    async def _until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            for player in self.players:
                player.check_connected()
            self._heard.clear()
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await self._heard.wait()
