"""What one running server holds."""

import asyncio
import secrets
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import field, frozen
from sqlalchemy import Connection

from trialmaster.cards.library import Library
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.wire import Json
from trialmaster.server.accounts.door import keep_watch
from trialmaster.server.accounts.passwords import Hasher
from trialmaster.server.cluster import presence
from trialmaster.server.cluster.letters import Letter, Notice
from trialmaster.server.gateway.addresses import Addresses, Network
from trialmaster.server.gateway.metrics import Metrics
from trialmaster.server.lobby.matchmaker import Matchmaker
from trialmaster.server.rooms.hall import Hall
from trialmaster.server.rooms.inputs import Input
from trialmaster.server.rooms.line import Frame
from trialmaster.server.seasons.shelf import Shelf
from trialmaster.server.store.errors import StoreError
from trialmaster.server.store.health import Health
from trialmaster.server.store.identity import Identity, identify
from trialmaster.server.store.store import Store
from trialmaster.server.tournaments.director import Director
from trialmaster.server.upkeep.retention import keep_sweeping

if TYPE_CHECKING:
    from trialmaster.server.cluster.node import Node
    from trialmaster.server.gateway.caller import Caller
    from trialmaster.server.gateway.sockets import Socket


@frozen(kw_only=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8700
    data: Path = Path("trialmaster-data")
    database: str | None = None
    nats: str | None = None
    content: Path | None = None
    rate_limits: bool = True
    origins: tuple[str, ...] = ()
    trusted_proxies: tuple[Network, ...] = ()
    keep_replays: int | None = None
    metrics_token: str | None = field(default=None, repr=False)


class World:
    def __init__(self, settings: Settings, library: Library, store: Store) -> None:
        self.settings = settings
        self.library = library
        self.store = store
        self.identity = Identity("", new=False)
        self.health = Health(store, probing=not settings.nats)
        self.hall = Hall(store, library, f"n_{secrets.token_hex(6)}" if settings.nats else None)
        self.node = _node(self, settings.nats) if settings.nats else None
        self.shelf = Shelf(self)
        self.hasher = Hasher()
        self.matchmaker = Matchmaker(self)
        self.metrics = Metrics(self)
        self.addresses = Addresses(settings.trusted_proxies)
        self.sockets: set[Socket] = set()
        """Every open TCP connection. One that has become a WebSocket also has a caller."""
        self.callers: set[Caller] = set()
        self._chores: list[asyncio.Task[None]] = []
        self.online: dict[str, Caller] = {}
        """Each player's one playing connection, if it is to this server."""
        self.events = Director(self)
        self._leaving = False

    async def start(self) -> None:
        self.identity = await self.store.write(identify)
        await self.shelf.restock()
        if self.node:
            await self.node.join()
        await self.hall.start()
        await self.events.start()
        self.matchmaker.start()
        self._chores = [keep_watch(self), *keep_sweeping(self)]
        if self.node:
            self.node.start_tending()

    async def stop(self) -> None:
        self._leaving = True
        if self.node:
            self.node.stop_tending()
        for chore in self._chores:
            chore.cancel()
        if self._chores:
            await self.matchmaker.stop()
        self.hasher.close()
        await self.events.stop()
        await self.hall.stop()
        if self.node:
            await self.node.leave()

    def check_ready(self) -> None:
        if self._leaving or not self.hall.glass.running:
            message = "The server is stopping or out of touch. Send that again shortly."
            raise Refused("unavailable", message)

    # What reaches across a cluster

    def online_among(self, connection: Connection, players: Collection[str]) -> set[str]:
        if self.node:
            return presence.among(connection, players)
        return {player for player in players if player in self.online}

    async def order(self, room: str, happening: Input) -> None:
        await (self.node.relay if self.node else self.hall).order(room, happening)

    def broadcast(self, letter: Letter) -> None:
        """Tells the other nodes, if there are any."""
        if self.node:
            self.node.broadcast(letter)

    def notify(self, player: str, message: Json) -> None:
        """Pushes to a player, if they are online."""
        if caller := self.online.get(player):
            caller.push(Frame(message))
        else:
            self.broadcast(Notice(player, message))


def _node(world: World, nats: str) -> "Node":
    try:
        from trialmaster.server.cluster.node import Node  # Its driver is an extra.
    except ModuleNotFoundError as error:
        raise StoreError("--nats needs its driver: pip install 'trialmaster[cluster]'") from error
    return Node(world, str(world.hall.node), nats)
