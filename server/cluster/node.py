"""This server as one of a cluster: it renews its lease, adopts rooms and resyncs."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from time import monotonic
from typing import Any, TypeVar

import structlog
from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from trialmaster.client_sdk.errors import Refused
from trialmaster.server.cluster import leases, messages
from trialmaster.server.cluster.bus import NatsBus
from trialmaster.server.cluster.presence import ClusterPresence
from trialmaster.server.cluster.reliable import ReliableMessages
from trialmaster.server.cluster.remote_sessions import RemoteSessions
from trialmaster.server.cluster.router import ClusterRouter
from trialmaster.server.rooms.manager import RoomManager
from trialmaster.server.seasons.catalog import SeasonCatalog
from trialmaster.server.store.errors import StoreError
from trialmaster.server.store.store import Store, unavailable
from trialmaster.server.tasks import repeat
from trialmaster.server.tournaments.service import TournamentService

T = TypeVar("T")

HEARTBEAT_SECONDS = 0.5
SERVE_SECONDS = 3.0
"""How long a node goes on after renewing its lease. It stops well before the lease can lapse."""
GRACE_SECONDS = 2.5
"""After an outage every lease has lapsed. This is how long the others get to renew theirs."""

log = structlog.get_logger()


class Node:
    def __init__(
        self,
        bus: NatsBus,
        reliable: ReliableMessages,
        store: Store,
        manager: RoomManager,
        router: ClusterRouter,
        presence: ClusterPresence,
        catalog: SeasonCatalog,
        tournaments: TournamentService,
    ) -> None:
        self.name = bus.node
        self.bus = bus
        self.router = router
        self._store = store
        self._manager = manager
        self._presence = presence
        self._catalog = catalog
        self._tournaments = tournaments
        self._remote_sessions = RemoteSessions(manager, router, bus, reliable)
        self._reliable = reliable
        self._clock = manager.clock
        self._threads = ThreadPoolExecutor(2, "lease")
        """Its own, so that a lease never waits behind the players' reads and writes."""
        self._nodes: set[str] = set()
        self._steady_since = 0.0
        self._behind = False
        """It may have missed a message, or what a dead node was about to do."""
        self._tasks: set[asyncio.Task[None]] = set()
        self._loops: list[asyncio.Task[None]] = []

    async def join(self) -> None:
        self._clock.run_for(0)
        await self.bus.open(self._deliver, self._miss)
        await self._renew_lease()
        self._loops = [repeat("lease", self._renew_lease, HEARTBEAT_SECONDS)]

    def start_adopting(self) -> None:
        # Separate, so that waiting on a dead node for snapshots does not delay its removal.
        self._loops.append(repeat("adoption", self._adopt_rooms, HEARTBEAT_SECONDS))
        self._loops.append(repeat("rejoining", self._resync_sessions, HEARTBEAT_SECONDS))

    def stop_adopting(self) -> None:
        for loop in self._loops[1:]:
            loop.cancel()

    async def leave(self) -> None:
        """Call it once the rooms have stopped. The others adopt them within a heartbeat."""
        if not self._loops:
            return
        self._loops[0].cancel()
        # A renewal under way in these threads could otherwise register the node again.
        await asyncio.to_thread(self._threads.shutdown)
        self._threads = ThreadPoolExecutor(1, "lease")
        with suppress(Refused):  # Then its lease lapses.
            await self._transact(lambda connection: leases.remove_node(connection, self.name))
        self._threads.shutdown()
        await self.bus.close()

    # Messages from other nodes

    def _deliver(self, sender: str, message: messages.NodeMessage, age: float = 0) -> None:
        self._nodes.add(sender)  # It may come and go between two renewals, and must be missed then.
        match message:
            case messages.ForwardedFrame():
                self.router.take_push(sender, message)
            case messages.Reply():
                self.router.take_reply(message)
            case messages.ForwardedRequest() | messages.ForwardedInput():
                self._spawn(self._remote_sessions.answer(sender, message))
            case messages.Unsubscribed():
                self.router.take_unsubscribed(sender, message)
            case messages.SessionClosed(session):
                self._remote_sessions.drop(sender, session)
            case messages.Displace(session):
                self._presence.displace(session)
            case messages.Notice():
                self._presence.take_notice(message, age)
            case messages.Expel():
                self._presence.take_expulsion(message, age)
            case messages.Numbered() | messages.NumbersSent() | messages.SendAgain():
                self._reliable.take(sender, message, self._deliver)
            case messages.SeasonsChanged():
                self._spawn(self._refresh_seasons())

    async def _refresh_seasons(self) -> None:
        try:
            await self._catalog.refresh()
        except Refused:
            self._behind = True

    def _miss(self, sender: str | None) -> None:
        if sender:
            self.router.lose_owner(sender)
        self._behind = True

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    # The lease

    async def _renew_lease(self) -> None:
        """A node without NATS lets its lease lapse, since nobody can reach its rooms."""
        began, known = monotonic(), set(self._nodes)
        self._reliable.announce()
        self.bus.send_heartbeat(known)
        try:
            if not self.bus.working:
                raise unavailable()
            kept, nodes = await self._transact(lambda c: leases.renew(c, self.name))
            for node in known - nodes:
                self._remote_sessions.drop_all(node)
                self._miss(node)
            self._nodes = nodes | (self._nodes - known)
            if not kept or not self._clock.running:
                await self._rejoin_cluster()
        except Refused:
            if self._clock.running:
                log.warning("out of touch, so clocks stop", node=self.name)
            self._clock.run_for(0)
            raise
        self._clock.run_for(began + SERVE_SECONDS - monotonic())

    async def _rejoin_cluster(self) -> None:
        """It serves no room until it knows which are still its own."""
        self._clock.run_for(0)
        await self._manager.drop_lost_rooms()
        self._steady_since, self._behind = monotonic(), True
        log.info("in touch", node=self.name, nodes=len(self._nodes))

    async def _adopt_rooms(self) -> None:
        if not self._clock.running:
            return
        if self._is_steady() and (dead := await self._transact(self._remove_lapsed)):
            log.warning("leases lapsed", nodes=dead)
        while taken := await self._transact(lambda c: leases.adopt(c, self.name)):
            await self._manager.reconcile()
            log.info("adopted", node=self.name, rooms=taken)
        await self._presence.store_departures()
        if self._behind:
            self._behind = False
            try:
                await self._catch_up()
            except Refused:
                self._behind = True

    def _is_steady(self) -> bool:
        return self._clock.running and monotonic() - self._steady_since > GRACE_SECONDS

    def _remove_lapsed(self, connection: Connection) -> list[str]:
        dead = leases.lapsed(connection)
        if not self._is_steady():  # The query waited out an outage, in which nobody could renew.
            return []
        for node in dead:
            leases.remove_node(connection, node)
        return dead

    async def _resync_sessions(self) -> None:
        if self._clock.running:
            await self.router.resync()

    async def _catch_up(self) -> None:
        """Reads from the database all that a lost message might have said."""
        await self._presence.confirm_all()
        await self._catalog.refresh()
        await self._tournaments.wake_all()
        await self._presence.repeat_calls()

    async def _transact(self, job: Callable[[Connection], T]) -> T:
        def run() -> T:
            with self._store.engine.begin() as connection:
                return job(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, run)
        except (SQLAlchemyError, StoreError) as error:
            raise unavailable() from error
