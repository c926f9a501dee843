"""Builds every service, gives each what it uses, and starts and stops them in order.

This is the only place that asks whether the server is alone or one node of many.
"""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Protocol

from attrs import frozen

from trialmaster.cards.library import Library, load_library
from trialmaster.episodes.shipped import with_shipped
from trialmaster.modes.registry import house_flaws
from trialmaster.server.accounts import revocation
from trialmaster.server.accounts.passwords import Hasher
from trialmaster.server.api.accounts import AccountsApi
from trialmaster.server.api.admin import AdminApi
from trialmaster.server.api.careers import CareersApi
from trialmaster.server.api.catalog import CatalogApi, catalog_of
from trialmaster.server.api.chat import ChatApi
from trialmaster.server.api.dispatch import Dispatcher
from trialmaster.server.api.economy import EconomyApi
from trialmaster.server.api.encounters import EncountersApi
from trialmaster.server.api.game_master import GameMasterApi
from trialmaster.server.api.hello import HelloApi
from trialmaster.server.api.invitations import InvitationsApi
from trialmaster.server.api.leagues import LeaguesApi
from trialmaster.server.api.moderation import ModerationApi
from trialmaster.server.api.organizing import OrganizingApi
from trialmaster.server.api.parties import PartiesApi
from trialmaster.server.api.profiles import ProfilesApi
from trialmaster.server.api.progress import ProgressApi
from trialmaster.server.api.queues import QueuesApi
from trialmaster.server.api.rooms import RoomsApi
from trialmaster.server.api.rosters import RostersApi
from trialmaster.server.api.routes import owner_handlers_of
from trialmaster.server.api.seasons import SeasonsApi
from trialmaster.server.api.tournaments import TournamentsApi
from trialmaster.server.chance import Chance
from trialmaster.server.clock import SYSTEM_CLOCK, Clock
from trialmaster.server.http.event_feeds import EventFeeds
from trialmaster.server.http.routes import HttpRoutes
from trialmaster.server.limits import Limits
from trialmaster.server.maintenance.retention import keep_sweeping
from trialmaster.server.matches import match_entry, settlement
from trialmaster.server.matchmaking.matchmaker import Matchmaker
from trialmaster.server.metrics import Metrics
from trialmaster.server.rooms import storage
from trialmaster.server.rooms.champions import Champions
from trialmaster.server.rooms.clock import RoomClock
from trialmaster.server.rooms.manager import RoomManager
from trialmaster.server.rooms.room import RoomContext
from trialmaster.server.rooms.routing import RoomRouter
from trialmaster.server.seasons.catalog import SeasonCatalog
from trialmaster.server.settings import Settings
from trialmaster.server.store.database import serving
from trialmaster.server.store.errors import StoreError
from trialmaster.server.store.health import Health
from trialmaster.server.store.store import Store
from trialmaster.server.store.world_identity import Identity, identify
from trialmaster.server.tasks import repeat
from trialmaster.server.tournaments.service import TournamentService
from trialmaster.server.tournaments.storage import record_result
from trialmaster.server.transport.addresses import Addresses
from trialmaster.server.transport.listener import Listener
from trialmaster.server.transport.presence import Presence
from trialmaster.server.transport.session import Sessions
from trialmaster.server.transport.sockets import SocketContext


@asynccontextmanager
async def running(
    settings: Settings,
    *,
    clock: Clock = SYSTEM_CLOCK,
    chance: Chance | None = None,
    limits: Limits | None = None,
) -> AsyncIterator["App"]:
    library = with_shipped(load_library(settings.content, house_flaws))
    limits = (limits or Limits())._replace(rate_limited=settings.rate_limits)
    async with AsyncExitStack() as stack:
        database = serving(settings.data, settings.database, clustered=bool(settings.nats))
        store = Store(stack.enter_context(database), clock)
        stack.push_async_callback(store.close)
        app = App(settings, library, store, clock, chance or Chance(), limits)
        await app.start(stack)
        yield app


class Membership(Protocol):
    """How a server comes to own rooms, and gives them up."""

    async def join(self) -> None: ...
    def start_adopting(self) -> None: ...
    def stop_adopting(self) -> None: ...
    async def leave(self) -> None: ...


@frozen
class Alone:
    """The membership of a lone server, which owns every room from its start."""

    store: Store
    clock: RoomClock

    async def join(self) -> None:
        await self.store.write(storage.adopt_all)
        self.clock.start_heartbeat()

    def start_adopting(self) -> None: ...

    def stop_adopting(self) -> None: ...

    async def leave(self) -> None:
        self.clock.stop_heartbeat()


class App:
    """One server's services. Only commands and tests hold it: no service does."""

    port: int
    identity: Identity
    membership: Membership
    router: RoomRouter
    presence: Presence

    def __init__(
        self,
        settings: Settings,
        library: Library,
        store: Store,
        clock: Clock,
        chance: Chance,
        limits: Limits,
    ) -> None:
        self.settings, self.store = settings, store
        self.clock, self.chance = clock, chance
        self.metrics = metrics = Metrics()
        self.sessions = sessions = Sessions(limits, metrics)
        node = f"n_{secrets.token_hex(6)}" if settings.nats else None
        end_hooks = settlement.end_room, record_result
        self.champions = champions = Champions(metrics.champions)
        context = RoomContext(store, RoomClock(clock), chance, match_entry, end_hooks, champions)
        self.manager = manager = RoomManager(context, library, node)
        sessions.on_release.append(manager.drop)
        if node and settings.nats:
            self._build_node(node, settings.nats)
        else:
            self._build_services(RoomRouter(manager), Presence(sessions), lambda: None)
            self.membership = Alone(store, manager.clock)

        apis = self._apis(library, limits)
        for api in apis:
            self.router.handlers.update(owner_handlers_of(api))
        health = Health(store, probing=node is None)
        http = HttpRoutes(
            store,
            manager,
            self.tournaments,
            EventFeeds(self.tournaments, clock),
            limits,
            clock,
            settings,
            health,
            metrics,
            self._world_id,
            catalog_of,
            self.catalog,
        )
        addresses = Addresses(settings.trusted_proxies, limits)
        serve = Dispatcher(apis, sessions, manager).serve
        sockets = SocketContext(limits, addresses, metrics, http.answer, serve)
        self.listener = Listener(sockets, sessions)

        store.committed = metrics.commit.observe
        metrics.count("connections", "Open WebSockets.", sessions.all)
        metrics.count("players", "Players connected here.", sessions.playing)
        metrics.count("rooms", "Live rooms held here.", manager.rooms)

    def _world_id(self) -> str:
        return self.identity.id

    def _build_node(self, name: str, nats: str) -> None:
        try:  # The driver is an extra.
            from trialmaster.server.cluster.bus import EVERY_NODE, NatsBus
        except ModuleNotFoundError as error:
            message = "--nats needs its driver: pip install 'trialmaster[cluster]'"
            raise StoreError(message) from error
        from trialmaster.server.cluster.messages import SeasonsChanged
        from trialmaster.server.cluster.node import Node
        from trialmaster.server.cluster.presence import ClusterPresence
        from trialmaster.server.cluster.reliable import ReliableMessages
        from trialmaster.server.cluster.router import ClusterRouter

        bus, store, manager = NatsBus(name, nats), self.store, self.manager
        router = ClusterRouter(manager, store, self.sessions, bus)
        reliable = ReliableMessages(bus)
        presence = ClusterPresence(self.sessions, store, name, reliable, router)
        self._build_services(router, presence, lambda: bus.send(EVERY_NODE, SeasonsChanged()))
        self.membership = Node(
            bus, reliable, store, manager, router, presence, self.catalog, self.tournaments
        )

    def _build_services(
        self, router: RoomRouter, presence: Presence, seasons_changed: Callable[[], None]
    ) -> None:
        store, manager, clock, lots = self.store, self.manager, self.clock, self.chance.lots
        self.router, self.presence = router, presence
        self.catalog = SeasonCatalog(store, manager, seasons_changed)
        self.matchmaker = Matchmaker(store, manager, presence, clock, lots)
        self.tournaments = TournamentService(store, manager, router, presence, clock, lots)
        self.revocation = revocation.Revocation(store, self.sessions, clock)
        self.hasher = Hasher()

    def _apis(self, library: Library, limits: Limits) -> list[object]:
        store, manager, router, presence = self.store, self.manager, self.router, self.presence
        clock, lots, matchmaker = self.clock, self.chance.lots, self.matchmaker
        parties = PartiesApi(store, presence, matchmaker)
        return [
            HelloApi(store, presence, limits, self._world_id),
            RoomsApi(store, manager, router, presence, limits, clock, lots),
            GameMasterApi(store, manager, router, limits),
            EncountersApi(store, manager, limits),
            InvitationsApi(store, manager),
            SeasonsApi(store, manager, router, self.catalog),
            AccountsApi(store, self.revocation, self.hasher),
            ModerationApi(store, router, presence, self.revocation, matchmaker, parties),
            QueuesApi(store, manager, presence, matchmaker),
            parties,
            ProfilesApi(store, library, presence, clock),
            ChatApi(store, manager, router, presence, limits, clock),
            CareersApi(store, library, lots),
            EconomyApi(store, library),
            ProgressApi(store, library),
            TournamentsApi(store, self.tournaments, clock),
            OrganizingApi(store, manager, self.tournaments, clock),
            RostersApi(store, self.tournaments, clock),
            LeaguesApi(store),
            AdminApi(store),
            CatalogApi(manager),
        ]

    async def start(self, stack: AsyncExitStack) -> None:
        """The stack stops what has started, in the opposite order."""
        self.port = await self.listener.bind(self.settings.host, self.settings.port)
        stack.push_async_callback(self.listener.disconnect)
        self.identity = await self.store.write(identify)
        await self.catalog.refresh()
        stack.push_async_callback(self.membership.leave)
        await self.membership.join()
        stack.push_async_callback(self.champions.close)
        stack.push_async_callback(self.manager.stop)
        await self.manager.start()
        stack.push_async_callback(self.tournaments.stop)
        await self.tournaments.start()
        stack.callback(self.hasher.close)
        self.matchmaker.start()
        stack.push_async_callback(self.matchmaker.stop)
        for task in (
            repeat("access changes", self.revocation.poll, revocation.POLL_SECONDS),
            *keep_sweeping(
                self.store, self.catalog, self.presence.online_among, self.settings.keep_replays
            ),
            asyncio.create_task(self.metrics.measure_loop_lag()),
        ):
            stack.callback(task.cancel)
        self.membership.start_adopting()
        stack.callback(self.membership.stop_adopting)
        stack.callback(self.manager.refuse_requests)
        stack.push_async_callback(self.listener.close_sessions)
        await self.listener.start()
