"""An event, for one who plays in it or runs it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any, cast

from trialmaster.client_sdk.client import Client
from trialmaster.client_sdk.protocol.basics import Json
from trialmaster.client_sdk.protocol.tournament_views import Registration
from trialmaster.client_sdk.room import Room

POLL_SECONDS = 10


class Tournament:
    def __init__(self, client: Client, event: str) -> None:
        self.id = event
        self._client = client

    @classmethod
    async def create(cls, client: Client, name: str, format: str, **settings: Any) -> "Tournament":  # noqa: A002  # The protocol's word.
        """The settings are the fields of `event.create`."""
        reply = await client.request("event.create", name=name, format=format, **settings)
        return cls(client, reply["event"])

    async def request(self, act: str, /, **fields: Any) -> Json:
        """Any request about this event: `request("pause")` sends `event.pause`."""
        return await self._client.request(f"event.{act}", event=self.id, **fields)

    async def get(self) -> Json:
        """Its settings, entrants, matches and standings."""
        return await self.request("get")

    async def register(self, team: str | None = None, code: str | None = None) -> Registration:
        """Names a new team, or joins one with the `code` that its captain was given."""
        return cast(Registration, await self.request("register", team=team, code=code))

    async def start(self) -> None:
        await self.request("start")

    async def rooms(self) -> AsyncIterator[Room]:
        """Joins and yields each room that this player is called to, until the event is over."""
        joined: set[str | None] = {None}
        while (now := await self.request("status"))["status"] not in ("ended", "cancelled"):
            if now["room"] in joined:
                # A push is lost with its connection, so do not wait for ever.
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._client._next_push(self._is_call), POLL_SECONDS)
            else:
                joined.add(now["room"])
                yield await self._client.join(now["room"])

    def _is_call(self, push: Json) -> bool:
        calls = push["type"] == "seated" or push.get("kind") in ("ended", "cancelled")
        return calls and push.get("event") == self.id
