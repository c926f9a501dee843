"""Room, team and party chat."""

from collections.abc import Awaitable, Callable

import msgspec
from attrs import frozen

from trialmaster.client_sdk.connection import Request
from trialmaster.client_sdk.protocol.basics import Json, PlayerId
from trialmaster.client_sdk.protocol.chat import Channel


@frozen(kw_only=True)
class ChatMessage:
    channel: str
    room: str | None
    player: str
    name: str
    guest: bool
    spectator: bool
    text: str
    at: int


class Chat:
    def __init__(self, request: Request, next_push: Callable[[str], Awaitable[Json]]) -> None:
        self._ask = request
        self._next_push = next_push

    async def send(self, text: str, *, room: str | None = None, channel: Channel = "room") -> None:
        await self._ask("chat.send", text=text, room=room, channel=channel)

    async def receive(self) -> ChatMessage:
        """The oldest unread message, or the next. One's own are among them."""
        return msgspec.convert(await self._next_push("chat"), ChatMessage)

    async def history(
        self, *, room: str | None = None, channel: Channel | None = None
    ) -> list[ChatMessage]:
        """The recent lines of a room, or without one of the party, the oldest first."""
        reply = await self._ask("chat.history", room=room, channel=channel)
        return msgspec.convert(reply["messages"], list[ChatMessage])

    async def mute(self, player: str) -> None:
        await self._ask("chat.mute", player=player)

    async def unmute(self, player: str) -> None:
        await self._ask("chat.unmute", player=player)

    async def muted(self) -> dict[PlayerId, str]:
        """Their names, by id."""
        reply = await self._ask("chat.muted")
        return {each["player"]: each["name"] for each in reply["players"]}
