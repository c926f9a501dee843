"""Runs the events. Each change is drafted off the event loop, stored, and only then acted on."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, TypeVar
from weakref import WeakValueDictionary

import structlog
from attrs import evolve
from sqlalchemy import Connection

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.wire import Json
from trialmaster.modes.registry import MODES
from trialmaster.server.lobby.ratings import skills
from trialmaster.server.rooms import directory, inputs
from trialmaster.server.rooms.fixture import Fixture
from trialmaster.server.rooms.room import Room
from trialmaster.server.store.database import now
from trialmaster.server.store.keys import Key, first_reply, once
from trialmaster.server.store.store import unavailable
from trialmaster.server.tournaments import attendance, progress, storage, views
from trialmaster.server.tournaments.event import Draft, Event
from trialmaster.server.tournaments.formats.pairing import Game, Pairing
from trialmaster.server.tournaments.settings import room_terms

if TYPE_CHECKING:
    from trialmaster.server.world import World

T = TypeVar("T")
Rooms = dict[int, directory.GameRoom]

RETRY_SECONDS = 2.0
LONGEST_SLEEP = 60.0
"""Start times are on the wall clock, which can be set while the loop's own clock runs on."""
ATTENDANCE_SECONDS = 10.0
ROOMS_AT_ONCE = 8
MOST_DRAFTS = 20
VIEW_SECONDS = 5.0
"""How long a view is kept for the next who asks, if nothing changes."""

log = structlog.get_logger()


class Director:
    """It keeps nothing that matters in memory, so in a cluster any node may move any event on."""

    def __init__(self, world: "World") -> None:
        self._world = world
        self._hall = world.hall
        self._store = world.store
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._views: dict[str, tuple[storage.Standing, Json]] = {}
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._woken: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._running = False
        self._hall.listeners.append(self._room_came_or_went)

    async def start(self) -> None:
        """Call it once the hall has recovered its rooms."""
        self._running = True
        await self.wake_all()

    async def wake_all(self) -> None:
        for event in await self._store.read(storage.unfinished):
            self._wake(event)

    async def stop(self) -> None:
        self._running = False
        for timer in self._timers.values():
            timer.cancel()
        await asyncio.gather(*self._tasks)

    # Reading

    async def read(self, event: str, look: Callable[[Connection, Event], T]) -> T:
        return await self._store.read(lambda c: look(c, Event.unpack(storage.load(c, event)[0])))

    async def view(self, event: str) -> Json:
        """It shows every result that a player has been told of."""

        def draw(connection: Connection, loaded: Event) -> tuple[storage.Standing, Json]:
            standing = storage.standing(connection, event)
            return standing, views.view(loaded, standing.rooms, now())

        async with self._lock(event):
            standing = await self._store.read(lambda c: storage.standing(c, event))
            if standing.uncounted:
                await self._move_on(event)
            elif (kept := self._views.get(event)) and kept[0] == standing:
                return kept[1]
            drawn = self._views[event] = await self.read(event, draw)
            asyncio.get_running_loop().call_later(VIEW_SECONDS, self._views.pop, event, None)
            return drawn[1]

    async def try_out(self, event: str, act: Callable[[Draft], T]) -> T:
        """Does an act on a draft that is then thrown away."""
        return await self._store.read(
            lambda c: act(self._draft(c, storage.load(c, event)[0], storage.results(c, event)))
        )

    # Changing

    async def create(self, draft: Draft, key: Key | None) -> Json:
        def store(connection: Connection) -> Json:
            storage.save(connection, draft, 0, [])
            return {"event": draft.event.id}

        reply = await self._store.write(lambda c: once(c, key, lambda: store(c)))
        self._wake(reply["event"])
        return reply

    async def change(
        self, event: str, act: Callable[[Draft], Json | None], key: Key | None = None
    ) -> Json:
        async with self._lock(event):
            if key and (reply := await self._store.read(lambda c: first_reply(c, key))) is not None:
                self._wake(event)
                return reply
            draft, rooms, reply = await self._commit(event, act, key)
            try:
                await self._carry_out(draft, rooms)
            except Exception as error:
                self._retry(event, error)
            return reply

    async def add_time(self, event: str, games: Iterable[int], more: inputs.AddTime) -> None:
        rooms = await self._store.read(lambda connection: directory.of_event(connection, event))
        for game in games:
            if game in rooms:
                await self._world.order(rooms[game].room, more)

    async def _commit(
        self, event: str, act: Callable[[Draft], Json | None], key: Key | None
    ) -> tuple[Draft, Rooms, Json]:
        for _ in range(MOST_DRAFTS):
            with suppress(storage.Overtaken):
                return await self._commit_once(event, act, key)
        raise Refused("unavailable", "The event is busy. Send that again shortly.")

    async def _commit_once(
        self, event: str, act: Callable[[Draft], Json | None], key: Key | None
    ) -> tuple[Draft, Rooms, Json]:
        def prepare(connection: Connection) -> tuple[Draft, Rooms, Json, int, list[int], bool]:
            stored, version = storage.load(connection, event)
            results, rooms = (
                storage.results(connection, event),
                directory.of_event(connection, event),
            )
            draft = self._draft(connection, stored, results)
            reply = act(draft) or {}
            progress.move_on(draft)
            changed = bool(key or results or draft.log) or draft.event.pack() != stored
            return draft, rooms, reply, version, [result.game for result in results], changed

        draft, rooms, reply, version, counted, changed = await self._store.read(prepare)

        def store(connection: Connection) -> Json:
            storage.save(connection, draft, version, counted)
            return reply

        if (
            changed
            and await self._store.write(lambda c: once(c, key, lambda: store(c))) is not reply
        ):
            raise unavailable()  # The same request came through another node, and has its reply.
        return draft, rooms, reply

    def _draft(self, connection: Connection, stored: bytes, results: list[storage.Result]) -> Draft:
        event = Event.unpack(stored)
        ruleset = event.settings.ruleset or ""
        online = partial(self._world.online_among, connection)
        draft = Draft(event, now(), online, lambda who: skills(connection, who, ruleset))
        for result in results:
            progress.count(draft, *result)
        if results and event.contest:
            progress.advance(draft)
        return draft

    # Making the rooms agree with what is stored

    async def _carry_out(self, draft: Draft, rooms: Rooms) -> None:
        """The rooms were read with the draft, so a game that it lacks is not a newer one."""
        event, games = draft.event, progress.live_games(draft.event)
        for players, notice in draft.notices:
            for player in players:
                self._world.notify(player, notice)
        due = progress.next_due(event)
        waits = [] if due is None else [(due - now()) / 1000]
        waits += [ATTENDANCE_SECONDS] if attendance.is_awaiting(event) else []
        self._set_timer(event.id, min(waits, default=None))
        orders: dict[str, inputs.Input] = {}
        for number, (room, status, _) in rooms.items():
            if number not in games:
                orders[room] = inputs.Close("called_off", "This game is called off.")
            elif (pause := event.paused or games[number][0].paused) and status != "paused":
                orders[room] = inputs.Pause("An organizer has paused the match.")
            elif not pause and status == "paused":
                orders[room] = inputs.Resume("The match goes on.")
        for room, happening in orders.items():
            await self._world.order(room, happening)
        new = [games[number] for number in games if number not in rooms]
        for first in range(0, len(new), ROOMS_AT_ONCE):
            await asyncio.gather(*(self._open(event, *g) for g in new[first:][:ROOMS_AT_ONCE]))
        if orders or new:
            self._wake(event.id)  # Another node may have changed the event meanwhile.

    async def _open(self, event: Event, pairing: Pairing, game: Game) -> None:
        settings, played = event.settings, sum(bool(each.winner) for each in pairing.games)
        maps, series = settings.maps, f", game {played + 1}" if settings.best_of > 1 else ""
        map_ = maps[(pairing.round - 1 + played) % len(maps)] if maps else None
        fixture = Fixture(
            event=event.id,
            game=game.number,
            title=f"{views.title(event, pairing)}{series}: {event.versus(pairing)}",
            grace_seconds=settings.grace_seconds,
            short=settings.short_teams,
            delay_seconds=settings.delay_seconds,
            rehearsal=settings.rehearsal,
        )
        terms = evolve(room_terms(settings, self._hall.library, map_), fixture=fixture)
        sit = inputs.Sit([], [])
        for team, lineup in zip(MODES[settings.mode].teams, game.lineups, strict=True):
            sit.people += [inputs.Arrival(each, event.names.get(each, ""), team) for each in lineup]
            sit.bots += [] if lineup else [team] * event.team_size
        await self._hall.open(terms, sit, Key(event.id, f"game {game.number}", ""))

    def _room_came_or_went(self, room: Room) -> None:
        if (fixture := room.table.terms.fixture) is None:
            return
        if room.ended:
            self._wake(fixture.event)
            return
        for player, call in room.entry.people.items():
            if call:
                self._world.notify(player, directory.summons(room.id, fixture.event, call))

    # Acting by itself

    def _lock(self, event: str) -> asyncio.Lock:
        return self._locks.setdefault(event, asyncio.Lock())

    def _wake(self, event: str) -> None:
        if self._running and event not in self._woken:
            self._woken.add(event)
            task = asyncio.create_task(self._tend(event))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _tend(self, event: str) -> None:
        async with self._lock(event):
            self._woken.remove(event)
            await self._move_on(event)

    async def _move_on(self, event: str) -> None:
        try:
            self._world.check_ready()
            draft, rooms, _ = await self._commit(event, lambda _: None, None)
            await self._carry_out(draft, rooms)
        except Exception as error:
            self._retry(event, error)

    def _retry(self, event: str, error: Exception) -> None:
        if not (isinstance(error, Refused) and error.code == "unavailable"):
            log.error("event cannot move on, and will try again", event_id=event, exc_info=error)
        self._set_timer(event, RETRY_SECONDS)

    def _set_timer(self, event: str, seconds: float | None) -> None:
        if timer := self._timers.pop(event, None):
            timer.cancel()
        if seconds is not None and self._running:
            seconds = min(seconds + 0.001, LONGEST_SLEEP)
            self._timers[event] = asyncio.get_running_loop().call_later(seconds, self._wake, event)
