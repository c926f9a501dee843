"""The rooms that this server owns: opening new ones, and loading stored ones."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import islice
from weakref import WeakValueDictionary

import structlog
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from trialmaster.cards.library import Library
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import RoomId
from trialmaster.client_sdk.protocol.rooms import Entered
from trialmaster.modes.dice import DiceState
from trialmaster.server.codes import new_code
from trialmaster.server.rooms import contents, directory, inputs, recovery, room_times, storage
from trialmaster.server.rooms.contents import Content
from trialmaster.server.rooms.delayed_feed import DelayedFeed
from trialmaster.server.rooms.directory import Entry
from trialmaster.server.rooms.engine import RoomEngine
from trialmaster.server.rooms.record import Record
from trialmaster.server.rooms.room import VOID, Ended, Room, RoomContext, RoomIdentity
from trialmaster.server.rooms.settings import RoomSettings, check_offered
from trialmaster.server.rooms.state import EngineState
from trialmaster.server.rooms.subscriber import Subscriber
from trialmaster.server.store.idempotency import Key, once
from trialmaster.server.tasks import repeat

ROOM_BATCH = 100
POLL_SECONDS = 5.0
IDLE_SECONDS = 10.0
"""A paused room that nobody has used for so long goes to sleep."""

log = structlog.get_logger()


class RoomManager:
    _content: Content

    def __init__(self, context: RoomContext, library: Library, node: str | None) -> None:
        self._context = context
        self._store = context.store
        self.library = library
        self.node = node
        """This server's name in its cluster."""
        self.clock = context.clock
        self._stopping = False
        self.rooms: dict[RoomId, Room] = {}
        self.delayed_feeds: dict[RoomId, DelayedFeed] = {}
        """Where a delayed room is watched from, until its end has been shown there."""
        self.listeners: list[Callable[[Room], None]] = []
        """Each is called when a room is added, and when it is removed."""
        self._contents: WeakValueDictionary[str, Content] = WeakValueDictionary()
        """Each lasts as long as a room plays with it, or new rooms open with it."""
        self._opening: set[RoomId] = set()
        self._unreadable: dict[RoomId, int] = {}
        """The epoch of each room that is left as it is stored."""
        self._reconciling = asyncio.Lock()
        self._loops: list[asyncio.Task[None]] = []

    async def use_library(self, library: Library) -> None:
        """New rooms open with this library."""
        content = await asyncio.to_thread(contents.content_of, library)
        await self._store.write(lambda c: contents.pin(c, content))
        self._content = self._contents.setdefault(content.hash, content)
        self.library = self._content.library

    async def start(self) -> None:
        await self.reconcile()
        self._loops.append(repeat("room ownership", self._check_ownership, POLL_SECONDS))
        self._loops.append(repeat("idle rooms", self.put_idle_to_sleep, POLL_SECONDS))
        self._loops.append(repeat("room times", self.save_times, room_times.SAVE_SECONDS))

    async def save_times(self) -> None:
        times = {
            room.id: room_times.RoomTime(state.number, now)
            for room in self.rooms.values()
            if (state := room.engine.state).status == "playing"
            or (state.status == "waiting" and state.settings.tournament)
            if (now := room.now()) - state.at >= room_times.QUIET_MS
        }
        if times:
            await self._store.write(lambda c: room_times.save(c, self.node, times))

    async def stop(self) -> None:
        for loop in self._loops:
            loop.cancel()
        stopping = [room.stop() for room in self.rooms.values()]
        if failed := [r for r in await asyncio.gather(*stopping, return_exceptions=True) if r]:
            log.warning("rooms will be recovered from their journals", rooms=len(failed))

    def refuse_requests(self) -> None:
        self._stopping = True

    def check_ready(self) -> None:
        if self._stopping or not self.clock.running:
            message = "The server is stopping or out of touch. Send that again shortly."
            raise Refused("unavailable", message)

    async def open(
        self,
        settings: RoomSettings,
        sit: inputs.Sit,
        key: Key | None = None,
        also: Callable[[Connection, RoomId], None] | None = None,
    ) -> Entered:
        """Opens a room, unless the key has opened one already. Returns its id and code.

        `also` gets the id within the transaction that stores the room, and may raise to stop it.
        """
        hooks, asked = self._context.entry_hooks, settings
        check_offered(settings, self.library)
        settings = await self._store.read(lambda c: hooks.admit(c, self.library, asked, sit.people))
        code = new_code(6)
        identity = RoomIdentity(RoomId(f"r_{secrets.token_hex(10)}"), code, 1, self._content)
        engine = RoomEngine(
            EngineState(identity.id, settings, DiceState(self._context.chance.dice_seed())),
            self.library,
        )
        first = engine.apply(sit)
        room = Room(identity, engine, self._context, self._remove)
        row: dict[str, object] = {
            "code": code,
            "epoch": identity.epoch,
            "content": identity.content.hash,
        }
        row |= {"node": self.node, "snapshot": recovery.snapshot(engine)}
        if settings.tournament:
            row |= {"event": settings.tournament.event, "game": settings.tournament.game}
        first_row = room.row(sit, first)
        reply: Entered = {"room": identity.id, "code": code}

        def store(connection: Connection) -> Entered:
            if also:
                also(connection, identity.id)
            hooks.opened(connection, settings, identity.id, sit.people)
            storage.create(connection, identity.id, row, room.entry, first_row)
            return reply

        self._opening.add(identity.id)
        try:
            reply = await self._store.write(lambda c: once(c, key, lambda: store(c)))
        except Refused as refusal:
            # A commit of unknown outcome may have stored the room all the same.
            if refusal.code != "unavailable" or not await self.is_live(identity.id):
                raise
        finally:
            self._opening.remove(identity.id)
        if reply["room"] == identity.id:
            room.open(first)
            self._add(room)
        return reply

    async def submit(self, room: RoomId, room_input: inputs.Input) -> None:
        """Gives a room an input. A room that has ended ignores it."""
        await self.wake(room)
        if room in self.rooms:
            with suppress(Ended):
                return await self.rooms[room].submit(room_input)
        if await self.is_live(room):
            raise room_is_moving()
        return None

    async def is_live(self, room: RoomId) -> bool:
        """Whether it has not ended, on this node or on any other."""
        return room in self.rooms or bool(
            await self._store.read(lambda connection: directory.owners(connection, [room]))
        )

    async def record(self, room: RoomId) -> Record:
        def read(connection: Connection) -> Record:
            if record := storage.record(connection, room):
                return record
            if directory.owners(connection, [room]):
                raise room_is_moving()
            if storage.was_played(connection, room):
                raise Refused("not_found", "That match is over, and its replay is no longer kept.")
            raise Refused("not_found", "There is no such room.")

        return await self._store.read(read)

    def drop(self, subscriber: Subscriber) -> None:
        for room in list(subscriber.rooms):
            for place in (self.rooms.get(room), self.delayed_feeds.get(room)):
                if place:
                    place.drop(subscriber)

    # Sleeping

    async def put_idle_to_sleep(self) -> None:
        """If the write fails, the next check of ownership loads the rooms again."""
        while True:
            async with self._reconciling:
                before = self.clock.now() - IDLE_SECONDS
                idle = (r for r in self.rooms.values() if r.last_used <= before and r.can_sleep())
                if not (epochs := {r.id: r.identity.epoch for r in islice(idle, ROOM_BATCH)}):
                    return
                for room in epochs:
                    self.rooms[room].sleep()
                await self._store.write(partial(storage.put_to_sleep, epochs=epochs))

    async def wake(self, room: RoomId) -> None:
        """Loads the room if it sleeps, and keeps it awake for the request that is coming."""
        if room in self.rooms:
            self.rooms[room].last_used = self.clock.now()
        elif await self._store.read(lambda c: storage.may_wake(c, room, self.node)):
            async with self._reconciling:  # It may be falling asleep, or waking for another.
                if await self._store.write(lambda c: storage.wake(c, room, self.node)):
                    await self._load([room])

    # Making the loaded rooms agree with what is stored

    async def drop_lost_rooms(self) -> set[RoomId]:
        """Drops the rooms that are no longer this server's. Returns the ids of those that are."""
        held = list(self.rooms.values())
        epochs = await self._store.read(lambda connection: storage.owned(connection, self.node))
        await asyncio.gather(
            *(r.verify_ownership() for r in held if epochs.get(r.id) != r.identity.epoch)
        )
        return set(epochs)

    async def reconcile(self) -> None:
        """Drops the rooms that are no longer this server's, and loads those that it lacks."""
        async with self._reconciling:
            owned = await self.drop_lost_rooms()
            lacking = list(owned - self.rooms.keys() - self._opening - self._unreadable.keys())
            for first in range(0, len(lacking), ROOM_BATCH):
                await self._load(lacking[first : first + ROOM_BATCH])

    async def _check_ownership(self) -> None:
        """A write whose outcome never became known may have given this server a room, and one
        that it was opening or loading may have changed hands meanwhile."""
        owned = await self._store.read(lambda c: storage.tally_owned(c, self.node))
        epochs = [*(r.identity.epoch for r in self.rooms.values()), *self._unreadable.values()]
        if owned != (len(epochs), sum(epochs)):
            await self.reconcile()

    async def _load(self, ids: list[RoomId]) -> None:
        known = dict(self._contents)

        def rebuild_all(
            connection: Connection,
        ) -> list[tuple[RoomIdentity, RoomEngine, bool, bool]]:
            rebuilt = []
            for stored in storage.load(connection, ids):
                if stored.node != self.node:
                    continue
                try:
                    if (digest := stored.content) not in known:
                        known[digest] = contents.load(connection, digest, known.values())
                    identity = RoomIdentity(stored.id, stored.code, stored.epoch, known[digest])
                    engine, sound = storage.rebuild(connection, stored, known[digest].library)
                    rebuilt.append((identity, engine, sound, stored.exposed))
                except DBAPIError:
                    raise  # That is no fault of the room's.
                except Exception:
                    log.exception("room cannot be read, and is left as it is", room=stored.id)
                    self._unreadable[stored.id] = stored.epoch
            return rebuilt

        loaded = await self._store.read(rebuild_all)
        self._contents.update(known)
        # After an upgrade, a stored listing may lack what today's listings have.
        if listings := {i.id: Entry.of(e).listing for i, e, _, exposed in loaded if exposed}:
            await self._store.write(lambda c: directory.relist(c, listings))
        for identity, engine, sound, exposed in loaded:
            room = Room(identity, engine, self._context, self._remove, exposed and sound)
            if sound:
                room.open()
                self._add(room)
            else:
                await room.submit(inputs.Close("void", VOID))

    def _add(self, room: Room) -> None:
        self.rooms[room.id] = room
        if (tournament := room.engine.settings.tournament) and tournament.delay_seconds:
            self.delayed_feeds[room.id] = room.open_delayed_feed(
                tournament.delay_seconds, lambda: self.delayed_feeds.pop(room.id, None)
            )
        for listener in self.listeners:
            listener(room)

    def _remove(self, room: Room) -> None:
        self.rooms.pop(room.id, None)
        for listener in self.listeners:
            listener(room)


def room_is_moving() -> Refused:
    return Refused("unavailable", "That room is changing hands. Send that again shortly.")
