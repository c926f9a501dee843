"""The owner's side of a room that is played through other nodes."""

from weakref import WeakValueDictionary

import msgspec
import structlog

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import RoomId
from trialmaster.server.cluster.bus import NatsBus
from trialmaster.server.cluster.messages import (
    ForwardedFrame,
    ForwardedInput,
    ForwardedRequest,
    Reply,
    Unsubscribed,
)
from trialmaster.server.cluster.reliable import ReliableMessages
from trialmaster.server.logs import INTERNAL
from trialmaster.server.rooms.manager import RoomManager
from trialmaster.server.rooms.routing import RoomRouter
from trialmaster.server.store.players import Player
from trialmaster.server.transport.outgoing import Frame

log = structlog.get_logger()


class RemoteSession:
    """The local proxy of a session on another node."""

    def __init__(
        self, bus: NatsBus, reliable: ReliableMessages, node: str, first: ForwardedRequest
    ) -> None:
        self.player = first.player
        self.control = first.control
        self.rooms: set[RoomId] = set()
        self._bus = bus
        self._reliable = reliable
        self._node = node
        self._number = first.session
        self._subprotocol = first.subprotocol

    @property
    def viewer(self) -> Player:
        return self.player

    def push(self, frame: Frame) -> None:
        message, push = (
            frame.message,
            ForwardedFrame(self._number, frame.encoded(self._subprotocol)),
        )
        if message["type"] == "snapshot" or message["type"] == "update":
            push.room, push.seq = message["room"], message["seq"]
            push.snapshot = message["type"] == "snapshot"
            push.last = push.room not in self.rooms
            self._bus.send(self._node, push)  # A snapshot makes up for one that is lost.
        else:
            self._reliable.send(self._node, push)

    def unsubscribe(self, room: RoomId) -> None:
        self.rooms.discard(room)
        self._bus.send(self._node, Unsubscribed(self._number, room))

    def room_moved(self, room: RoomId, seq: int | None) -> None:
        self.rooms.discard(room)
        self._bus.send(self._node, Unsubscribed(self._number, room, moved=True))


class RemoteSessions:
    def __init__(
        self, manager: RoomManager, router: RoomRouter, bus: NatsBus, reliable: ReliableMessages
    ) -> None:
        self._manager = manager
        self._router = router
        self._bus = bus
        self._reliable = reliable
        self._known: WeakValueDictionary[tuple[str, int], RemoteSession] = WeakValueDictionary()
        """Each lasts as long as a room sends to it."""

    async def answer(self, node: str, message: ForwardedRequest | ForwardedInput) -> None:
        reply = Reply(message.number)
        try:
            self._manager.check_ready()
            reply.result = await self._run(node, message)
        except Refused as refusal:
            reply.refusal = refusal.code, refusal.message
        except Exception:
            log.exception("forwarded request failed")
            reply.refusal = INTERNAL
        self._bus.send(node, reply)

    async def _run(self, node: str, message: ForwardedRequest | ForwardedInput) -> object:
        if isinstance(message, ForwardedInput):
            await self._manager.submit(message.room, message.room_input)
            return None
        remote = self._known.get((node, message.session))
        if remote is None:
            remote = RemoteSession(self._bus, self._reliable, node, message)
            self._known[node, message.session] = remote
        remote.player, handler = message.player, self._router.handlers[message.handler]
        request: object = msgspec.convert(message.request, handler.request)
        return await self._router.run_here(remote, message.handler, request)

    def drop(self, node: str, number: int) -> None:
        if remote := self._known.get((node, number)):
            self._manager.drop(remote)

    def drop_all(self, node: str) -> None:
        """If their node is alive after all, it sees a gap in the messages and rejoins."""
        for (home, _), remote in list(self._known.items()):
            if home == node:
                self._manager.drop(remote)
        self._bus.forget(node)
