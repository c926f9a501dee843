"""The loop that turns waiting tickets into rooms."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from random import Random

import msgspec
from attrs import evolve
from sqlalchemy import Connection

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.queues import QueuePush
from trialmaster.client_sdk.protocol.rooms import CreateRoom
from trialmaster.modes.registry import MODES
from trialmaster.server.clock import Clock
from trialmaster.server.matchmaking import tickets
from trialmaster.server.matchmaking.matching import Lineup, Queue, Ticket, lineups
from trialmaster.server.rooms import directory
from trialmaster.server.rooms.inputs import Arrival, Sit
from trialmaster.server.rooms.manager import RoomManager
from trialmaster.server.rooms.settings import settings_for
from trialmaster.server.store.store import Store
from trialmaster.server.tasks import attempt
from trialmaster.server.transport.presence import Presence

POLL_SECONDS = 1.0
PAUSE_SECONDS = 0.05
"""Between rounds, so that a rush of tickets shares a few of them."""
MAX_OFFLINE_MS = 60_000


class Matchmaker:
    def __init__(
        self, store: Store, manager: RoomManager, presence: Presence, clock: Clock, lots: Random
    ) -> None:
        self._store = store
        self._manager = manager
        self._presence = presence
        self._clock = clock
        self._lots = lots
        self._woken = asyncio.Event()
        self._stopping = False
        self._absent: dict[str, int] = {}
        """Since when each ticket has had a player offline, in room time."""
        self._seen: dict[str, int] = {}
        """When each ticket was first seen, in room time, which no step in the wall clock moves."""

    def start(self) -> None:
        self._running = asyncio.create_task(self._run())

    async def stop(self) -> None:
        """Lets a round end, so that no room is stored and left unopened."""
        self._stopping = True
        self.wake()
        await self._running

    def wake(self) -> None:
        self._woken.set()

    async def withdraw(self, player: PlayerId, why: str) -> None:
        withdrawn = await self._store.write(lambda c: tickets.withdraw(c, player))
        self.notify_withdrawn(withdrawn, why)

    def notify_withdrawn(self, players: Iterable[PlayerId], why: str) -> None:
        push = QueuePush(type="queue", ticket=None, text=f"You are out of the queue. {why}")
        for player in players:
            self._presence.notify(player, push)

    async def _run(self) -> None:
        while not self._stopping:
            self._woken.clear()
            await attempt("matchmaking", self.round)
            if self._woken.is_set():
                await asyncio.sleep(PAUSE_SECONDS)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), POLL_SECONDS)

    async def round(self) -> None:
        self._manager.check_ready()
        queues: dict[Queue, list[Ticket]] = {}
        for ticket in await self._ready(*await self._store.read(self._read_tickets)):
            queues.setdefault(ticket.queue, []).append(ticket)
        opening = []
        for queue, waiting in queues.items():
            for lineup in await asyncio.to_thread(_lineups, queue, waiting, self._clock.now()):
                if self._is_ours(lineup):
                    opening.append(asyncio.create_task(self._seat(queue, lineup)))
                    await asyncio.sleep(0)  # Each room begins in a turn of the loop of its own.
        await asyncio.gather(*opening)

    def _read_tickets(
        self, connection: Connection
    ) -> tuple[list[Ticket], set[PlayerId], set[PlayerId]]:
        waiting = tickets.waiting(connection)
        players = [player for ticket in waiting for player in ticket.names]
        online = self._presence.online_among(connection, players)
        return waiting, online, directory.in_matches(connection, players)

    def _is_ours(self, lineup: Lineup) -> bool:
        """Every node finds the same lineups. The one that holds the last to queue seats them."""
        newest = max((ticket for team in lineup for ticket in team), key=lambda t: (t.joined, t.id))
        return self._presence.is_here(min(newest.names))

    async def _ready(
        self, waiting: list[Ticket], online: set[PlayerId], playing: set[PlayerId]
    ) -> list[Ticket]:
        """The tickets whose players are online and free. It withdraws the busy and long offline."""
        at = int(self._manager.clock.now() * 1000)
        self._seen = {ticket.id: self._seen.get(ticket.id, at) for ticket in waiting}
        self._absent = {
            ticket.id: self._absent.get(ticket.id, at)
            for ticket in waiting
            if not online >= ticket.names.keys()
        }
        ready = []
        for ticket in waiting:
            if busy := [name for player, name in ticket.names.items() if player in playing]:
                await self._drop(ticket, f"{busy[0]} is in another match.")
            elif ticket.id not in self._absent:
                ready.append(evolve(ticket, seen_for=at - self._seen[ticket.id]))
            elif at - self._absent[ticket.id] > MAX_OFFLINE_MS:
                await self._drop(ticket, "One of its players was offline for too long.")
        return ready

    async def _drop(self, ticket: Ticket, why: str) -> None:
        self.notify_withdrawn(await self._store.write(lambda c: tickets.drop(c, ticket)), why)

    async def _seat(self, queue: Queue, lineup: Lineup) -> None:
        matched = [ticket for team in lineup for ticket in team]
        people = [
            Arrival(player, name, side)
            for side, team in zip(_teams(queue), lineup, strict=True)
            for ticket in team
            for player, name in ticket.names.items()
        ]
        choices = msgspec.json.decode(queue.choices)
        asked = CreateRoom(queue.mode, queue.seats, ruleset=queue.ruleset, choices=choices)
        try:
            opened = await self._manager.open(
                settings_for(asked, self._manager.library, self._lots),
                Sit(people, [None] * (queue.seats - len(people))),
                also=lambda connection, room: tickets.claim(connection, matched, room),
            )
        except tickets.Withdrawn:
            self.wake()
        except Refused as refusal:
            if refusal.code != "unavailable":  # Its map or season went with a restart.
                for ticket in matched:
                    await self._drop(ticket, refusal.message)
        else:
            for person in people:
                self._presence.notify(person.player, directory.seated_push(opened["room"]))


def _teams(queue: Queue) -> tuple[str, ...]:
    return MODES[queue.mode].teams[: queue.seats]


def _lineups(queue: Queue, waiting: list[Ticket], now: int) -> list[Lineup]:
    teams = len(_teams(queue))
    return list(lineups(waiting, teams, queue.seats // teams, now))
