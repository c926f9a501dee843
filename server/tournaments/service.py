"""Runs the tournaments. A change is made off the event loop, stored, and only then acted on."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple, TypeVar, cast
from weakref import WeakValueDictionary

import structlog
from msgspec.structs import replace
from sqlalchemy import Connection

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import RoomId, TournamentId
from trialmaster.client_sdk.protocol.tournament_views import TournamentRef, TournamentView
from trialmaster.client_sdk.protocol.tournaments import AboutEvent
from trialmaster.modes.registry import MODES
from trialmaster.server.accounts import registry
from trialmaster.server.clock import Clock, Timer
from trialmaster.server.rooms import directory, inputs
from trialmaster.server.rooms.manager import RoomManager
from trialmaster.server.rooms.room import Room
from trialmaster.server.rooms.routing import RoomRouter
from trialmaster.server.rooms.tournament_game import TournamentGame
from trialmaster.server.standings.ratings import skills
from trialmaster.server.store.idempotency import Key, first_reply, key_of, once
from trialmaster.server.store.players import Player
from trialmaster.server.store.store import Store, unavailable
from trialmaster.server.tournaments import (
    attendance,
    consequences,
    leagues,
    payouts,
    progress,
    storage,
    views,
)
from trialmaster.server.tournaments.formats.pairing import Game, Pairing
from trialmaster.server.tournaments.settings import room_settings
from trialmaster.server.tournaments.tournament import Change, Tournament
from trialmaster.server.transport.presence import Presence

T = TypeVar("T")
Rooms = dict[int, directory.GameRoom]

RETRY_SECONDS = 2.0
MAX_SLEEP_SECONDS = 60.0
"""Start times are on the wall clock, which can be set while the loop's own clock runs on."""
ATTENDANCE_SECONDS = 10.0
ROOM_BATCH = 8
MAX_ATTEMPTS = 20
VIEW_SECONDS = 60.0
"""How long a view is kept for the next who asks, if nothing changes."""

log = structlog.get_logger()


class Current(NamedTuple):
    version: storage.Version
    tournament: Tournament
    view: TournamentView


class TournamentService:
    """It keeps no state that matters in memory, so any node of a cluster can run any tournament."""

    def __init__(
        self,
        store: Store,
        manager: RoomManager,
        router: RoomRouter,
        presence: Presence,
        clock: Clock,
        lots: Random,
    ) -> None:
        self._store = store
        self._manager = manager
        self._router = router
        self._presence = presence
        self._clock = clock
        self._lots = lots
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._current: dict[TournamentId, Current] = {}
        self._timers: dict[TournamentId, Timer] = {}
        self._woken: set[TournamentId] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._running = False
        self._manager.listeners.append(self._on_room_change)

    async def start(self) -> None:
        """Call it once the room manager has loaded its rooms."""
        self._running = True
        await self.wake_all()

    async def wake_all(self) -> None:
        for tournament in await self._store.read(storage.unfinished):
            self._wake(tournament)

    async def stop(self) -> None:
        self._running = False
        for timer in self._timers.values():
            timer.cancel()
        await asyncio.gather(*self._tasks)

    # Reading

    async def read(
        self, tournament: TournamentId, look: Callable[[Connection, Tournament], T]
    ) -> T:
        return await self._store.read(
            lambda c: look(c, Tournament.unpack(storage.load(c, tournament)[0]))
        )

    async def current(self, tournament: TournamentId) -> Current:
        """With every result that a player has been told of. It is shared: do not change it."""

        def draw(connection: Connection) -> Current:
            version = storage.version_of(connection, tournament)
            kept = self._current.get(tournament)
            if kept and kept.version == version:
                loaded, same = kept.tournament, kept.view
            else:
                loaded, same = Tournament.unpack(storage.load(connection, tournament)[0]), None
            staff = [registry.find(connection, who) for who in loaded.staff]
            league = leagues.named(connection, loaded.settings.league)
            about = views.Context(
                version.number, version.rooms, staff, league, self._clock.now(), version.awaited
            )
            return Current(version, loaded, views.view(loaded, about, same))

        async with self._lock(tournament):
            if await self._store.read(lambda c: storage.results(c, tournament)):
                await self._move_on(tournament)
            drawn = await self._store.read(draw)
            if tournament not in self._current:
                asyncio.get_running_loop().call_later(VIEW_SECONDS, self._current.pop, tournament)
            self._current[tournament] = drawn
            return drawn

    async def try_out(self, tournament: TournamentId, act: Callable[[Change], T]) -> T:
        """Runs an act on a change that is then thrown away. It is refused as the act would be."""

        def rehearse(connection: Connection) -> T:
            stored, results = (
                storage.load(connection, tournament)[0],
                storage.results(connection, tournament),
            )
            change = self._begin_change(connection, stored, results)
            reply = act(change)
            progress.move_on(change)
            payouts.check(connection, change.tournament)
            return reply

        return await self._store.read(rehearse)

    # Changing

    async def create(self, change: Change, key: Key | None) -> TournamentRef:
        def store(connection: Connection) -> TournamentRef:
            storage.save(connection, change, 0, [])
            return {"event": change.tournament.id}

        reply = await self._store.write(lambda c: once(c, key, lambda: store(c)))
        self._wake(reply["event"])
        return reply

    async def change(
        self, by: Player, request: AboutEvent, act: Callable[[Change, Player], T]
    ) -> T:
        """Does what a request asks, once for its key."""
        tournament, key = request.event, key_of(by.id, request.key, request)
        async with self._lock(tournament):
            if key and (first := await self._store.read(lambda c: first_reply(c, key))) is not None:
                self._wake(tournament)
                return cast(T, first)
            change, rooms, reply = await self._commit(tournament, lambda c: act(c, by), key)
            try:
                await self._sync_rooms(change, rooms)
            except Exception as error:
                self._retry(tournament, error)
            return reply

    async def add_time(
        self, tournament: TournamentId, games: Iterable[int], more: inputs.AddTime
    ) -> None:
        rooms = await self._store.read(
            lambda connection: directory.of_event(connection, tournament)
        )
        for game in games:
            if game in rooms:
                await self._router.submit(rooms[game].room, more)

    async def _commit(
        self, tournament: TournamentId, act: Callable[[Change], T], key: Key | None
    ) -> tuple[Change, Rooms, T]:
        for _ in range(MAX_ATTEMPTS):
            with suppress(storage.VersionConflict):
                return await self._commit_once(tournament, act, key)
        raise Refused("unavailable", "The event is busy. Send that again shortly.")

    async def _commit_once(
        self, tournament: TournamentId, act: Callable[[Change], T], key: Key | None
    ) -> tuple[Change, Rooms, T]:
        def prepare(connection: Connection) -> tuple[Change, Rooms, T, int, list[int], bool]:
            stored, version = storage.load(connection, tournament)
            results, rooms = (
                storage.results(connection, tournament),
                directory.of_event(connection, tournament),
            )
            change = self._begin_change(connection, stored, results)
            reply = act(change)
            progress.move_on(change)
            changed = bool(key or results or change.log) or change.tournament.pack() != stored
            return change, rooms, reply, version, [result.game for result in results], changed

        change, rooms, reply, version, counted, changed = await self._store.read(prepare)

        def store(connection: Connection) -> T:
            storage.save(connection, change, version, counted)
            return reply

        if (
            changed
            and await self._store.write(lambda c: once(c, key, lambda: store(c))) is not reply
        ):
            raise unavailable()  # The same request came through another node, and has its reply.
        return change, rooms, reply

    def _begin_change(
        self, connection: Connection, stored: bytes, results: list[storage.Result]
    ) -> Change:
        tournament = Tournament.unpack(stored)
        ruleset = tournament.settings.ruleset or ""
        online = partial(self._presence.online_among, connection)
        change = Change(
            tournament,
            self._clock.now(),
            online,
            lambda who: skills(connection, who, ruleset),
            self._lots,
        )
        change.stage = consequences.stage_of(tournament)
        for result in results:
            progress.count(change, *result)
        if results and tournament.contest:
            progress.advance(change)
        return change

    # Making the rooms agree with what is stored

    async def _sync_rooms(self, change: Change, rooms: Rooms) -> None:
        """The rooms were read with the change, so none is for a newer game than it knows."""
        tournament, games = change.tournament, progress.live_games(change.tournament)
        for players, notice in change.notices:
            for player in players:
                self._presence.notify(player, notice)
        due = progress.next_due(tournament)
        waits = [] if due is None else [(due - self._clock.now()) / 1000]
        waits += [ATTENDANCE_SECONDS] if attendance.is_awaiting(tournament) else []
        self._set_timer(tournament.id, min(waits, default=None))
        inputs_for: dict[RoomId, inputs.Input] = {}
        for number, (room, status, _) in rooms.items():
            if number not in games:
                inputs_for[room] = inputs.Close("called_off", "This game is called off.")
            elif (pause := tournament.paused or games[number][0].paused) and status != "paused":
                inputs_for[room] = inputs.Pause("An organizer has paused the match.")
            elif not pause and status == "paused":
                inputs_for[room] = inputs.Resume("The match goes on.")
        for room, room_input in inputs_for.items():
            await self._router.submit(room, room_input)
        new = [games[number] for number in games if number not in rooms]
        for first in range(0, len(new), ROOM_BATCH):
            await asyncio.gather(*(self._open(tournament, *g) for g in new[first:][:ROOM_BATCH]))
        if inputs_for or new:
            self._wake(tournament.id)  # Another node may have changed the event meanwhile.

    async def _open(self, tournament: Tournament, pairing: Pairing, game: Game) -> None:
        settings, played = tournament.settings, sum(bool(each.winner) for each in pairing.games)
        maps, series = settings.maps, f", game {played + 1}" if settings.best_of > 1 else ""
        map_ = maps[(pairing.round - 1 + played) % len(maps)] if maps else None
        about = TournamentGame(
            event=tournament.id,
            game=game.number,
            title=f"{views.title(tournament, pairing)}{series}: {tournament.versus(pairing)}",
            grace_seconds=settings.grace_seconds,
            short=settings.short_teams,
            delay_seconds=settings.delay_seconds,
            rehearsal=settings.rehearsal,
        )
        room = replace(
            room_settings(settings, self._manager.library, map_, self._lots), tournament=about
        )
        sit = inputs.Sit([], [])
        for team, lineup in zip(MODES[settings.mode].teams, game.lineups, strict=True):
            sit.people += [
                inputs.Arrival(each, tournament.names.get(each, ""), team) for each in lineup
            ]
            sit.bots += [] if lineup else [team] * tournament.team_size
        await self._manager.open(room, sit, Key(tournament.id, f"game {game.number}", ""))

    def _on_room_change(self, room: Room) -> None:
        if (about := room.engine.settings.tournament) is None:
            return
        if room.ended:
            self._wake(about.event)
            return
        for player, call in room.entry.people.items():
            if call:
                self._presence.notify(player, directory.seated_push(room.id, about.event, call))

    # Acting by itself

    def _lock(self, tournament: TournamentId) -> asyncio.Lock:
        return self._locks.setdefault(tournament, asyncio.Lock())

    def _wake(self, tournament: TournamentId) -> None:
        if self._running and tournament not in self._woken:
            self._woken.add(tournament)
            task = asyncio.create_task(self._run_woken(tournament))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _run_woken(self, tournament: TournamentId) -> None:
        async with self._lock(tournament):
            self._woken.remove(tournament)
            await self._move_on(tournament)

    async def _move_on(self, tournament: TournamentId) -> None:
        try:
            self._manager.check_ready()
            change, rooms, _ = await self._commit(tournament, lambda _: None, None)
            await self._sync_rooms(change, rooms)
        except Exception as error:
            self._retry(tournament, error)

    def _retry(self, tournament: TournamentId, error: Exception) -> None:
        if not (isinstance(error, Refused) and error.code == "unavailable"):
            log.error(
                "event cannot move on, and will try again", event_id=tournament, exc_info=error
            )
        self._set_timer(tournament, RETRY_SECONDS)

    def _set_timer(self, tournament: TournamentId, seconds: float | None) -> None:
        if timer := self._timers.pop(tournament, None):
            timer.cancel()
        if seconds is not None and self._running:
            seconds = min(seconds + 0.001, MAX_SLEEP_SECONDS)
            self._timers[tournament] = self._clock.call_later(
                seconds, partial(self._wake, tournament)
            )
