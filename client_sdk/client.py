"""The asyncio client."""

import asyncio
import secrets
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, cast

from trialmaster.client_sdk.accounts import Account, Moderation
from trialmaster.client_sdk.career import Career
from trialmaster.client_sdk.chat import Chat
from trialmaster.client_sdk.connection import Connection
from trialmaster.client_sdk.errors import TrialmasterError
from trialmaster.client_sdk.lobby import Lobby
from trialmaster.client_sdk.protocol.basics import NO_PLAYER, Json
from trialmaster.client_sdk.protocol.catalog import Catalog
from trialmaster.client_sdk.protocol.rooms import RoomListing, SnapshotPush, UpdatePush
from trialmaster.client_sdk.room import Room

DEFAULT_URL = "ws://127.0.0.1:8700/ws"
KEPT_PUSHES = 1000


class Client:
    """One player's connection. Get one from `connect`."""

    def __init__(self, url: str, patience: float) -> None:
        self.player = NO_PLAYER
        self.name = ""
        self.token = ""
        """Keep it to come back as the same player."""
        self.world = ""
        """The id of the world that the token belongs to."""
        self.seated: list[str] = []
        """The rooms in which this player had a seat on connecting."""
        self.career = Career(self.request)
        self.account = Account(self.request, lambda name: setattr(self, "name", name))
        self.lobby = Lobby(self.request, self._take_seat)
        self.chat = Chat(self.request, self.next_push)
        self.moderation = Moderation(self.request)
        self._connection = Connection(url, patience, self._receive, self._rejoin_all, self._fail)
        self._rooms: dict[str, Room] = {}
        self._entering = 0
        self._early: dict[str, Room] = {}
        """Rooms whose snapshot came before the reply that names them."""
        self._pushes: deque[Json] = deque(maxlen=KEPT_PUSHES)
        self._pushed = asyncio.Event()
        self._failure: TrialmasterError | None = None
        self._rejoining: dict[str, asyncio.Task[None]] = {}

    @property
    def connected(self) -> bool:
        """False while it is reconnecting. Requests wait meanwhile."""
        return self._connection.connected

    def reconnect(self) -> None:
        """Gives up on a socket that has gone silent. Requests are sent again on the next."""
        self._connection.drop()

    async def request(self, kind: str, /, **fields: Any) -> Json:
        """Sends any request of the protocol, and returns its reply's fields or raises Refused.

        It is sent again after a lost connection, so each gets a `key` unless it is given one.
        """
        given = {name: value for name, value in fields.items() if value is not None}
        if kind not in ("act", "preview"):
            given.setdefault("key", secrets.token_urlsafe(12))
        return await self._connection.request({**given, "type": kind})

    async def catalog(self) -> Catalog:
        return cast(Catalog, await self.request("catalog"))

    async def wallet(self) -> dict[str, int]:
        return await self.request("wallet")

    async def list_rooms(self) -> list[RoomListing]:
        rooms: list[RoomListing] = (await self.request("room.list"))["rooms"]
        return rooms

    async def create_room(self, mode: str, **terms: Any) -> Room:
        """Opens a room and sits in it. The terms are the fields of `room.create`."""
        return await self._enter("room.create", mode=mode, **terms)

    async def join(
        self, room: str | None = None, *, code: str | None = None, team: str | None = None
    ) -> Room:
        """Takes a seat, or returns to this player's own."""
        return await self._enter("room.join", room=room, code=code, team=team, **self._since(room))

    async def watch(self, room: str | None = None, *, code: str | None = None) -> Room:
        return await self._enter("room.watch", room=room, code=code, **self._since(room))

    async def next_push(self, *kinds: str) -> Json:
        """The oldest unread push of these types, or of any, apart from rooms' updates."""
        return await self._next_push(lambda push: not kinds or push["type"] in kinds)

    async def _next_push(self, wanted: Callable[[Json], bool]) -> Json:
        while True:
            for push in self._pushes:
                if wanted(push):
                    self._pushes.remove(push)
                    return push
            if self._failure:
                raise self._failure
            self._pushed.clear()
            await self._pushed.wait()

    async def _greet(self, greeting: Json) -> None:
        reply = await self._connection.open(greeting)
        self.player, self.name, self.token = reply["player"], reply["name"], reply["token"]
        self.seated, self.world = reply["rooms"], reply["world"]
        self._connection.greeting = {
            "type": "hello",
            "token": self.token,
            "control": greeting["control"],
        }

    async def _take_seat(self, room: str) -> Room:
        joined = await self.join(room)
        with suppress(ValueError):  # It is answered, so `next_push` should not give it.
            self._pushes.remove({"type": "seated", "room": room})
        return joined

    def _since(self, room: str | None) -> dict[str, int]:
        return {"since": self._rooms[room].seq} if room in self._rooms else {}

    async def _enter(self, kind: str, **fields: Any) -> Room:
        self._entering += 1
        try:
            reply = await self.request(kind, **fields)
            room = self._early.get(reply["room"]) or self._room(reply["room"])
            await room._until(lambda: bool(room.view))
        finally:
            self._entering -= 1
            if not self._entering:
                self._early.clear()
        room._watching = kind == "room.watch"
        room.code = reply.get("code") or fields.get("code") or room.code
        return room

    def _room(self, room_id: str) -> Room:
        if room_id not in self._rooms:
            self._rooms[room_id] = Room(self, room_id)
        if self._entering:
            self._early[room_id] = self._rooms[room_id]
        return self._rooms[room_id]

    def _forget(self, room: Room) -> None:
        self._rooms.pop(room.id, None)

    def _receive(self, message: Json) -> None:
        if message["type"] not in ("snapshot", "update"):
            self._pushes.append(message)
            self._pushed.set()
            if message["type"] in ("queue", "seated"):
                self.lobby._news.set()
        elif message["type"] == "snapshot" or message["room"] in self._rooms:
            room = self._room(message["room"])
            if (
                not room._receive(cast(SnapshotPush | UpdatePush, message))
                and room.id not in self._rejoining
            ):
                self._rejoin(room)
            if room._is_over():
                self._forget(room)

    def _rejoin(self, room: Room) -> None:
        if older := self._rejoining.get(room.id):
            older.cancel()
        self._rejoining[room.id] = asyncio.create_task(self._run_rejoin(room))

    def _rejoin_all(self) -> None:
        for room in self._rooms.values():
            self._rejoin(room)

    async def _run_rejoin(self, room: Room) -> None:
        try:
            await self._connection.request(room._rejoin())
        except TrialmasterError as error:
            room._failure = error
            self._forget(room)
            room._wake()
        del self._rejoining[room.id]

    def _fail(self, error: TrialmasterError) -> None:
        self._failure = error
        self._pushed.set()
        for room in self._rooms.values():
            room._failure = error
            room._wake()


@asynccontextmanager
async def connect(
    url: str = DEFAULT_URL,
    *,
    name: str | None = None,
    token: str | None = None,
    control: bool = False,
    patience: float = 300,
) -> AsyncIterator[Client]:
    """Connects as a new guest with `name`, or as the player whose `token` it is.

    After a lost connection it tries for `patience` seconds before it raises Disconnected.
    """
    client = Client(url, patience)
    await client._greet({"type": "hello", "name": name, "token": token, "control": control})
    try:
        yield client
    finally:
        await client._connection.close()
