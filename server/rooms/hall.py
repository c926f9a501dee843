"""The rooms that this server owns: opening them, and bringing stored ones back to life."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress

import structlog
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from trialmaster.cards.library import Library
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.wire import Json
from trialmaster.modes.dice import DiceState
from trialmaster.server.careers import fielding
from trialmaster.server.codes import new_code
from trialmaster.server.lobby import history
from trialmaster.server.rooms import directory, inputs, recovery, storage
from trialmaster.server.rooms.gallery import Gallery
from trialmaster.server.rooms.glass import Hourglass
from trialmaster.server.rooms.line import Line
from trialmaster.server.rooms.record import Record
from trialmaster.server.rooms.room import VOID, Deed, Ended, Room, rebuild
from trialmaster.server.rooms.table import Table, TableState
from trialmaster.server.rooms.terms import Terms, check_offered
from trialmaster.server.store.database import now
from trialmaster.server.store.keys import Key, once
from trialmaster.server.store.store import Store
from trialmaster.server.tasks import repeat

ROOMS_AT_ONCE = 100
ROUND_SECONDS = 5.0

log = structlog.get_logger()


class Hall:
    def __init__(self, store: Store, library: Library, node: str | None = None) -> None:
        self.store = store
        self.library = library
        self.node = node
        """This server's name in its cluster."""
        self.glass = Hourglass()
        self.rooms: dict[str, Room] = {}
        self.galleries: dict[str, Gallery] = {}
        """Where a delayed room is watched from, until its end has been shown there."""
        self.listeners: list[Callable[[Room], None]] = []
        """Each is called when a room has come into the hall, and when it has gone."""
        self._content = ""
        self._opening: set[str] = set()
        self._unreadable: dict[str, int] = {}
        """The epoch of each room that is left as it is stored."""
        self._reconciling = asyncio.Lock()
        self._loops: list[asyncio.Task[None]] = []

    async def stock(self, library: Library) -> None:
        """New rooms open with this library."""
        self._content = await self.store.write(lambda c: storage.pin_content(c, library))
        self.library = library

    async def start(self) -> None:
        if self.node is None:
            await self.store.write(storage.adopt_all)
            self._loops.append(self.glass.skip_freezes())
        await self.reconcile()
        self._loops.append(repeat("room ownership", self._check_ownership, ROUND_SECONDS))

    async def stop(self) -> None:
        for loop in self._loops:
            loop.cancel()
        stopping = [room.stop() for room in self.rooms.values()]
        if failed := [r for r in await asyncio.gather(*stopping, return_exceptions=True) if r]:
            log.warning("rooms will be recovered from their journals", rooms=len(failed))

    async def open(
        self,
        terms: Terms,
        sit: inputs.Sit,
        key: Key | None = None,
        also: Callable[[Connection, str], None] | None = None,
    ) -> Json:
        """Opens a room, unless the key has opened one already. Returns its id and code.

        `also` gets the id within the transaction that stores the room, and may raise to stop it.
        """
        await self.store.read(lambda c: fielding.introduce(c, self.library, terms, sit.people))
        check_offered(terms, self.library)
        code = new_code(6)
        deed = Deed(f"r_{secrets.token_hex(10)}", code, 1, self._content, self.library)
        table = Table(TableState(deed.id, terms, DiceState(secrets.token_hex(32))), self.library)
        first = table.apply(sit)
        room = Room(deed, table, self.store, self.glass, self._release)
        row = {"id": deed.id, "code": code, "epoch": deed.epoch, "content": deed.content}
        row |= {"created": now(), "node": self.node, "snapshot": recovery.snapshot(table)}
        if terms.fixture:
            row |= {"event": terms.fixture.event, "game": terms.fixture.game}
        first_row = room.row(sit, first)
        reply: Json = {"room": deed.id, "code": code}

        def store(connection: Connection) -> Json:
            if also:
                also(connection, deed.id)
            storage.create(connection, row, room.entry, first_row)
            return reply

        self._opening.add(deed.id)
        try:
            reply = await self.store.write(lambda c: once(c, key, lambda: store(c)))
        except Refused as refusal:
            # A commit of unknown outcome may have stored the room all the same.
            if refusal.code != "unavailable" or not await self.is_live(deed.id):
                raise
        finally:
            self._opening.remove(deed.id)
        if reply["room"] == deed.id:
            room.open(first)
            self._hold(room)
        return reply

    async def order(self, room: str, happening: inputs.Input) -> None:
        """Gives a room an input, which one that has ended lets pass."""
        if room in self.rooms:
            with suppress(Ended):
                return await self.rooms[room].take(happening)
        if await self.is_live(room):
            raise changing_hands()
        return None

    async def is_live(self, room: str) -> bool:
        """Whoever owns it."""
        return room in self.rooms or bool(
            await self.store.read(lambda connection: directory.owners(connection, [room]))
        )

    async def record(self, room: str) -> Record:
        def read(connection: Connection) -> Record:
            if record := storage.record(connection, room):
                return record
            if directory.owners(connection, [room]):
                raise changing_hands()
            if history.summary(connection, room):
                raise Refused("not_found", "That match is over, and its replay is no longer kept.")
            raise Refused("not_found", "There is no such room.")

        return await self.store.read(read)

    def drop(self, line: Line) -> None:
        for room in list(line.rooms):
            for place in (self.rooms.get(room), self.galleries.get(room)):
                if place:
                    place.drop(line)

    # Making the hall agree with what is stored

    async def let_go(self) -> set[str]:
        """Drops the rooms that are no longer this server's. Returns the ids of those that are."""
        held = list(self.rooms.values())
        epochs = await self.store.read(lambda connection: storage.owned(connection, self.node))
        await asyncio.gather(*(r.doubt() for r in held if epochs.get(r.id) != r.deed.epoch))
        return set(epochs)

    async def reconcile(self) -> None:
        """Also loads the rooms that it lacks."""
        async with self._reconciling:
            owned = await self.let_go()
            lacking = list(owned - self.rooms.keys() - self._opening - self._unreadable.keys())
            libraries = {r.deed.content: r.deed.library for r in self.rooms.values() if lacking}
            libraries[self._content] = self.library
            for first in range(0, len(lacking), ROOMS_AT_ONCE):
                await self._load(lacking[first : first + ROOMS_AT_ONCE], libraries)

    async def _check_ownership(self) -> None:
        """A write whose outcome never became known may have given this server a room, and one
        that it was opening or loading may have changed hands meanwhile."""
        owned = await self.store.read(lambda c: storage.tally_owned(c, self.node))
        epochs = [*(r.deed.epoch for r in self.rooms.values()), *self._unreadable.values()]
        if owned != (len(epochs), sum(epochs)):
            await self.reconcile()

    async def _load(self, ids: list[str], libraries: dict[str, Library]) -> None:
        def rebuild_all(connection: Connection) -> list[tuple[Deed, Table, bool, bool]]:
            rebuilt = []
            for stored in storage.load(connection, ids):
                if stored.node != self.node:
                    continue
                try:
                    if stored.content not in libraries:
                        packed = storage.pinned_content(connection, stored.content)
                        libraries[stored.content] = Library.unpack(packed)
                    library = libraries[stored.content]
                    deed = Deed(stored.id, stored.code, stored.epoch, stored.content, library)
                    rebuilt.append((deed, *rebuild(connection, stored, library), stored.exposed))
                except DBAPIError:
                    raise  # That is no fault of the room's.
                except Exception:
                    log.exception("room cannot be read, and is left as it is", room=stored.id)
                    self._unreadable[stored.id] = stored.epoch
            return rebuilt

        for deed, table, sound, exposed in await self.store.read(rebuild_all):
            room = Room(deed, table, self.store, self.glass, self._release, exposed and sound)
            if sound:
                room.open()
                self._hold(room)
            else:
                await room.take(inputs.Close("void", VOID))

    def _hold(self, room: Room) -> None:
        self.rooms[room.id] = room
        if (fixture := room.table.terms.fixture) and fixture.delay_seconds:
            self.galleries[room.id] = room.open_gallery(
                fixture.delay_seconds, lambda: self.galleries.pop(room.id, None)
            )
        for listener in self.listeners:
            listener(room)

    def _release(self, room: Room) -> None:
        self.rooms.pop(room.id, None)
        for listener in self.listeners:
            listener(room)


def changing_hands() -> Refused:
    return Refused("unavailable", "That room is changing hands. Send that again shortly.")
