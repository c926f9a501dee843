"""This server as one of a cluster: it keeps its lease, adopts rooms, and mends what was missed."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from time import monotonic
from typing import TYPE_CHECKING, Any, TypeVar

import structlog
from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.wire import Json
from trialmaster.server.accounts import door
from trialmaster.server.cluster import leases, letters, presence
from trialmaster.server.cluster.post import EVERY_NODE, Post
from trialmaster.server.cluster.relay import Relay
from trialmaster.server.cluster.visitors import Visitors
from trialmaster.server.rooms.directory import summons
from trialmaster.server.rooms.line import Frame
from trialmaster.server.store.errors import StoreError
from trialmaster.server.store.store import unavailable
from trialmaster.server.tasks import repeat

if TYPE_CHECKING:
    from trialmaster.server.gateway.caller import Caller
    from trialmaster.server.world import World

T = TypeVar("T")

BEAT_SECONDS = 0.5
VOUCHED_SECONDS = 3.0
"""How long a node goes on after renewing its lease. It stops well before the lease can lapse."""
GRACE_SECONDS = 2.5
"""After an outage every lease has lapsed. This is how long the others get to renew theirs."""

log = structlog.get_logger()


class Node:
    def __init__(self, world: "World", name: str, url: str) -> None:
        self.name = name
        self._world = world
        self._url = url
        self.post = Post(name, self._deliver, self._miss)
        self.relay = Relay(world, self.post)
        self._visitors = Visitors(world, self.post)
        self._glass = world.hall.glass
        self._threads = ThreadPoolExecutor(2, "lease")
        """Its own, so that a lease never waits behind the players' reads and writes."""
        self._nodes: set[str] = set()
        self._steady_since = 0.0
        self._behind = False
        """It may have missed a letter, or what a dead node was about to do."""
        self._departed: set[tuple[str, int]] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._loops: list[asyncio.Task[None]] = []

    async def join(self) -> None:
        self._glass.run_for(0)
        await self.post.open(self._url)
        await self._beat()
        self._loops = [repeat("lease", self._beat, BEAT_SECONDS)]

    def start_tending(self) -> None:
        # Apart, since asking a dead node for snapshots must not put off its burial.
        self._loops.append(repeat("adoption", self._tend, BEAT_SECONDS))
        self._loops.append(repeat("rejoining", self._mend, BEAT_SECONDS))

    def stop_tending(self) -> None:
        for loop in self._loops[1:]:
            loop.cancel()

    async def leave(self) -> None:
        """Call it once the rooms have stopped. The others adopt them within a beat."""
        if not self._loops:
            return
        self._loops[0].cancel()
        # What is under way in these threads could otherwise bring the node back from its grave.
        await asyncio.to_thread(self._threads.shutdown)
        self._threads = ThreadPoolExecutor(1, "lease")
        with suppress(Refused):  # Then its lease lapses.
            await self._transact(lambda connection: leases.bury(connection, self.name))
        self._threads.shutdown()
        await self.post.close()

    # Players

    async def arrive(self, caller: "Caller", player: str) -> None:
        """Makes this the player's one playing connection in the whole cluster."""
        self.relay.enrol(caller)
        self._departed.discard((player, caller.number))
        try:
            older = await self._world.store.write(
                lambda connection: presence.arrive(connection, player, self.name, caller.number)
            )
        except Refused:
            self._departed.add((player, caller.number))  # It may have been stored.
            raise
        if caller.closing:
            self._departed.add((player, caller.number))
        if older and older[0] == self.name:
            self._deliver(self.name, letters.Displace(older[1]))
        elif older:
            self.post.send(older[0], letters.Displace(older[1]))

    def hang_up(self, caller: "Caller") -> None:
        self.relay.hang_up(caller)
        if caller.known and not caller.control:
            self._departed.add((caller.known.id, caller.number))

    def broadcast(self, letter: letters.Letter) -> None:
        self.post.send(EVERY_NODE, letter)

    # Letters

    def _deliver(self, sender: str, letter: letters.Letter) -> None:
        world = self._world
        self._nodes.add(sender)  # It may come and go between two beats, and must still be missed.
        match letter:
            case letters.Push():
                self.relay.take_push(sender, letter)
            case letters.Reply():
                self.relay.take_reply(letter)
            case letters.Ask() | letters.Order():
                self._spawn(self._visitors.answer(sender, letter))
            case letters.Parted():
                self.relay.take_parting(sender, letter)
            case letters.HungUp(line):
                self._visitors.dismiss(sender, line)
            case letters.Displace(line):
                if caller := self.relay.caller(line):
                    caller.displace()
            case letters.Notice(player, message):
                self._push(player, message)
            case letters.ShowOut(player, why):
                for caller in door.connections_of(world, [player]):
                    door.show_out(caller, why)
            case letters.Restock():
                self._spawn(self._restock())

    def _push(self, player: str, message: Json) -> None:
        if caller := self._world.online.get(player):
            caller.push(Frame(message))

    async def _restock(self) -> None:
        try:
            await self._world.shelf.restock()
        except Refused:
            self._behind = True

    def _miss(self, sender: str | None) -> None:
        if sender:
            self.relay.lose(sender)
        self._behind = True

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    # Staying alive

    async def _beat(self) -> None:
        """A node without NATS lets its lease lapse, since nobody can reach its rooms."""
        began, known = monotonic(), set(self._nodes)
        self.post.sound(known)
        try:
            if not self.post.working:
                raise unavailable()
            kept, nodes = await self._transact(lambda c: leases.renew(c, self.name))
            for node in known - nodes:
                self._visitors.dismiss_all(node)
                self._miss(node)
            self._nodes = nodes | (self._nodes - known)
            if not kept or not self._glass.running:
                await self._come_back()
        except Refused:
            if self._glass.running:
                log.warning("out of touch, so clocks stop", node=self.name)
            self._glass.run_for(0)
            raise
        self._glass.run_for(began + VOUCHED_SECONDS - monotonic())

    async def _come_back(self) -> None:
        """It shows no room until it knows which are still its own."""
        self._glass.run_for(0)
        await self._world.hall.let_go()
        self._steady_since, self._behind = monotonic(), True
        log.info("in touch", node=self.name, nodes=len(self._nodes))

    async def _tend(self) -> None:
        if not self._glass.running:
            return
        if self._is_steady() and (dead := await self._transact(self._bury_lapsed)):
            log.warning("leases lapsed", nodes=dead)
        while taken := await self._transact(lambda c: leases.adopt(c, self.name)):
            await self._world.hall.reconcile()
            log.info("adopted", node=self.name, rooms=taken)
        if departed := set(self._departed):
            await self._world.store.write(lambda c: presence.depart(c, self.name, departed))
            self._departed -= departed
        if self._behind:
            self._behind = False
            try:
                await self._catch_up()
            except Refused:
                self._behind = True

    def _is_steady(self) -> bool:
        return self._glass.running and monotonic() - self._steady_since > GRACE_SECONDS

    def _bury_lapsed(self, connection: Connection) -> list[str]:
        dead = leases.lapsed(connection)
        if not self._is_steady():  # The query waited out an outage, in which nobody could renew.
            return []
        for node in dead:
            leases.bury(connection, node)
        return dead

    async def _mend(self) -> None:
        if self._glass.running:
            await self.relay.mend()

    async def _catch_up(self) -> None:
        """Learns from the database all that a letter might have told."""
        world, callers = self._world, dict(self._world.online)
        lines = {player: caller.number for player, caller in callers.items()}
        for player in await world.store.write(lambda c: presence.confirm(c, self.name, lines)):
            callers[player].displace()
        await world.shelf.restock()
        await world.events.wake_all()
        for player, room, event, call in await world.store.read(
            lambda connection: presence.summoned(connection, self.name)
        ):
            if (caller := world.online.get(player)) and not self.relay.follows(caller, room):
                self._push(player, summons(room, event, call))

    async def _transact(self, job: Callable[[Connection], T]) -> T:
        def run() -> T:
            with self._world.store.engine.begin() as connection:
                return job(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, run)
        except (SQLAlchemyError, StoreError) as error:
            raise unavailable() from error
