"""A guest light enough to run ten thousand of. It decodes only what it needs to pick a move."""

import asyncio
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count
from typing import cast

import msgspec
from websockets import ConnectionClosed, InvalidStatus, Subprotocol, WebSocketException
from websockets.asyncio.client import ClientConnection, connect

from trialmaster.client_sdk.errors import Disconnected, Refused
from trialmaster.client_sdk.protocol.basics import (
    NO_PLAYER,
    NO_ROOM,
    ErrorCode,
    PlayerId,
    RoomId,
)
from trialmaster.client_sdk.wire import MSGPACK, encode

TIMEOUT_SECONDS = 60


class Option(msgspec.Struct, gc=False):
    kind: str
    targets: tuple[str, ...] = ()


class Prompt(msgspec.Struct, gc=False):
    id: str
    default: int
    options: tuple[Option, ...]


class Fighter(msgspec.Struct, gc=False):
    """In a patch, what is empty has not changed."""

    player: str | None = ""
    team: str | None = ""
    square: str | None = ""
    condition: str | None = ""


class View(msgspec.Struct, gc=False):
    status: str = ""
    fighters: dict[str, Fighter | None] | None = None


class Message(msgspec.Struct, gc=False):
    type: str
    id: int | None = None
    code: str = ""
    message: str = ""
    player: PlayerId = NO_PLAYER
    token: str = ""
    room: RoomId = NO_ROOM
    view: View | None = None
    patch: View | None = None
    prompt: Prompt | None = None


_decode = msgspec.msgpack.Decoder(Message).decode


class Player:
    def __init__(self, socket: ClientConnection, heard: Callable[[], None]) -> None:
        self.id = self.token = self.room = ""
        self.prompt: Prompt | None = None
        self.prompted = 0.0
        """When the update came that last opened or closed a prompt."""
        self.ended = False
        self._socket = socket
        self._heard = heard
        self._fighters: dict[str, Fighter] = {}
        self._moved = False
        self._numbers = count(1)
        self._reply: asyncio.Future[Message] | None = None
        self._asked = 0
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def dial(cls, url: str, heard: Callable[[], None]) -> "Player":
        """`heard` is called after each update, and when the connection is lost."""
        try:
            socket = await connect(
                url,
                subprotocols=[Subprotocol(MSGPACK)],
                compression=None,
                proxy=None,
                open_timeout=TIMEOUT_SECONDS,
                ping_interval=None,
                max_size=None,
            )
        except InvalidStatus as error:
            if error.response.status_code == 429:
                raise Refused("rate_limited", "Too many connections from here.") from error
            raise Disconnected(f"Cannot reach a server at {url}: {error}") from error
        except (OSError, ValueError, WebSocketException) as error:
            raise Disconnected(f"Cannot reach a server at {url}: {error}") from error
        return cls(socket, heard)

    def check_connected(self) -> None:
        if self._reader.done():
            self._reader.result()
            raise self._lost()

    def hang_up(self) -> None:
        self._socket.transport.abort()

    async def greet(self, name: str) -> None:
        hello = await self.ask("hello", {"name": name})
        self.id, self.token = hello.player, hello.token

    async def ask(self, kind: str, fields: Mapping[str, object]) -> Message:
        """One request at a time."""
        self.check_connected()
        self._asked, self._reply = next(self._numbers), asyncio.get_running_loop().create_future()
        with suppress(ConnectionClosed):
            await self._socket.send(encode({"id": self._asked, "type": kind, **fields}, MSGPACK))
        async with asyncio.timeout(TIMEOUT_SECONDS):
            reply = await self._reply
        if reply.type == "error":
            raise Refused(cast(ErrorCode, reply.code), reply.message)
        return reply

    def answer(self, prompt: Prompt) -> dict[str, object]:
        """Attacks, or else closes in, or else takes the default."""
        act = {"room": self.room, "prompt": prompt.id, "option": prompt.default}
        kinds = [option.kind for option in prompt.options]
        moved, self._moved = self._moved, False
        if "attack" in kinds:
            option = kinds.index("attack")
            return {**act, "option": option, "target": prompt.options[option].targets[0]}
        if "move" in kinds and not moved and (foe := self._foe()):
            option, self._moved = kinds.index("move"), True
            nearest = min(prompt.options[option].targets, key=lambda square: _apart(square, foe))
            return {**act, "option": option, "target": nearest}
        return act

    def _foe(self) -> str | None:
        """The square of one who is in sight and standing."""
        fighters = self._fighters.values()
        mine = {fighter.team for fighter in fighters if fighter.player == self.id}
        foes = (f.square for f in fighters if f.team not in mine and f.condition == "up")
        return next(filter(None, foes), None)

    async def _read(self) -> None:
        try:
            with suppress(ConnectionClosed):
                while True:
                    self._take(_decode(await self._socket.recv(decode=False)))
        finally:
            if self._reply and not self._reply.done():
                self._reply.set_exception(self._lost())
            self._heard()

    def _lost(self) -> Disconnected:
        return Disconnected(f"The connection was lost. {self._socket.close_reason or ''}".strip())

    def _take(self, message: Message) -> None:
        if message.id == self._asked and self._reply and not self._reply.done():
            self._reply.set_result(message)
        elif message.view:
            self.room, self._fighters = message.room, {}
            self._see(message.view, message.prompt)
        elif message.patch and message.room == self.room:
            self._see(message.patch, message.prompt)

    def _see(self, view: View, prompt: Prompt | None) -> None:
        if prompt != self.prompt:
            self.prompt, self.prompted = prompt, time.perf_counter()
        if view.status:
            self.ended = view.status == "ended"
        for key, change in (view.fighters or {}).items():
            if change is None:
                self._fighters.pop(key, None)
                continue
            fighter = self._fighters.setdefault(key, change)
            if change.square != "":
                fighter.square = change.square
            fighter.condition = change.condition or fighter.condition
        self._heard()


def _apart(a: str, b: str) -> int:
    return abs(ord(a[0]) - ord(b[0])) + abs(int(a[1:]) - int(b[1:]))
