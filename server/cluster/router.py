"""A client's side of a room that another node owns: requests go there, and updates come back."""

import asyncio
from itertools import count
from typing import Any, cast

import msgspec
from attrs import define

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import RoomId
from trialmaster.server.cluster.bus import NatsBus
from trialmaster.server.cluster.messages import (
    ForwardedFrame,
    ForwardedInput,
    ForwardedRequest,
    Reply,
    SessionClosed,
    Unsubscribed,
)
from trialmaster.server.rooms import directory
from trialmaster.server.rooms.inputs import Input
from trialmaster.server.rooms.manager import RoomManager, room_is_moving
from trialmaster.server.rooms.routing import RoomClient, RoomRouter, Show
from trialmaster.server.store.store import Store
from trialmaster.server.transport.session import Session, Sessions

REPLY_SECONDS = 4.0
REJOIN_BATCH = 100


@define
class RemoteRoom:
    """A session's subscription to a room on another node."""

    owner: str | None
    """None while it is out of sync: it may have missed updates, and waits for a snapshot."""
    seq: int | None = None


class ClusterRouter(RoomRouter):
    def __init__(
        self, manager: RoomManager, store: Store, sessions: Sessions, bus: NatsBus
    ) -> None:
        super().__init__(manager)
        sessions.on_release.append(self._forget_session)
        sessions.on_unsubscribe.append(self._forget_room)
        sessions.on_room_moved.append(self._mark_out_of_sync)
        self._store = store
        self._bus = bus
        self._by_number: dict[int, Session] = {}
        self._followed: dict[int, dict[RoomId, RemoteRoom]] = {}
        """By session number, and then by room."""
        self._numbers = count()
        self._awaited: dict[int, tuple[str, asyncio.Future[Reply]]] = {}

    def register(self, session: Session) -> dict[RoomId, RemoteRoom]:
        self._by_number[session.number] = session
        return self._followed.setdefault(session.number, {})

    def session(self, number: int) -> Session | None:
        return self._by_number.get(number)

    def _forget_session(self, session: Session) -> None:
        self._by_number.pop(session.number, None)
        for owner in {remote.owner for remote in self._followed.pop(session.number, {}).values()}:
            if owner:
                self._bus.send(owner, SessionClosed(session.number))

    def follows(self, session: Session, room: RoomId) -> bool:
        return room in session.rooms or room in self._followed.get(session.number, ())

    def _mark_out_of_sync(self, session: Session, room: RoomId, seq: int | None) -> None:
        self.register(session)[room] = RemoteRoom(None, seq)

    def _forget_room(self, session: Session, room: RoomId) -> None:
        self._followed.get(session.number, {}).pop(room, None)

    # To the owner

    async def call(self, client: RoomClient, handler: str, request: Any) -> object:
        session, room = cast(Session, client), request.room  # A remote session is never passed on.
        remote = self._followed.get(session.number, {}).get(room)
        owner = remote.owner if remote else None
        if self._is_here(room):
            owner = None
        elif owner is None:
            owner = await self._owner_of(room)
        return await self._call_at(owner, session, handler, request)

    async def submit(self, room: RoomId, room_input: Input) -> None:
        if not self._is_here(room) and (owner := await self._owner_of(room)):
            await self._exchange(owner, ForwardedInput(next(self._numbers), room, room_input))
        else:
            await self._manager.submit(room, room_input)

    def _is_here(self, room: RoomId) -> bool:
        return room in self._manager.rooms or room in self._manager.delayed_feeds

    async def _owner_of(self, room: RoomId) -> str | None:
        """None unless it is another node."""
        owner = (await self._store.read(lambda c: directory.owners(c, [room]))).get(room)
        return None if owner == self._manager.node else owner

    async def _call_at(
        self, owner: str | None, session: Session, handler: str, request: Any
    ) -> object:
        if owner is None:
            return await self.run_here(session, handler, request)
        rooms, about = (
            self.register(session),
            (session.viewer, session.control, session.subprotocol),
        )
        fields = msgspec.to_builtins(request)
        result = await self._exchange(
            owner, ForwardedRequest(next(self._numbers), handler, fields, session.number, *about)
        )
        if handler == "watch":  # A delayed room may have had no snapshot to send yet.
            rooms.setdefault(request.room, RemoteRoom(None, request.since))
        return result

    async def _exchange(self, owner: str, message: ForwardedRequest | ForwardedInput) -> object:
        coming: asyncio.Future[Reply] = asyncio.get_running_loop().create_future()
        self._awaited[message.number] = owner, coming
        self._bus.send(owner, message)
        try:
            async with asyncio.timeout(REPLY_SECONDS):
                reply = await coming
        except TimeoutError:
            raise room_is_moving() from None
        finally:
            del self._awaited[message.number]
        if reply.refusal:
            raise Refused(*reply.refusal)
        return reply.result

    # From the owner

    def take_reply(self, reply: Reply) -> None:
        if (awaited := self._awaited.get(reply.number)) and not awaited[1].done():
            awaited[1].set_result(reply)

    def take_push(self, owner: str, push: ForwardedFrame) -> None:
        if (session := self._by_number.get(push.session)) is None:
            self._bus.send(owner, SessionClosed(push.session))
            return
        rooms = self._followed[push.session]
        remote = rooms.get(push.room)
        if push.snapshot and push.last:
            rooms.pop(push.room, None)
        elif push.snapshot:
            rooms[push.room] = RemoteRoom(owner, push.seq)
        elif push.seq is not None:
            if remote is None or remote.owner != owner:
                return
            if push.seq - 1 != remote.seq:
                remote.owner = None
                return
            remote.seq = push.seq
        session.send(push.data)

    def take_unsubscribed(self, owner: str, parted: Unsubscribed) -> None:
        rooms = self._followed.get(parted.session, {})
        if (remote := rooms.get(parted.room)) and remote.owner == owner:
            if parted.moved:
                remote.owner = None
            else:
                del rooms[parted.room]

    # Resyncing

    def lose_owner(self, owner: str) -> None:
        """That node has died, or some of its messages were lost."""
        for rooms in self._followed.values():
            for remote in rooms.values():
                if remote.owner == owner:
                    remote.owner = None
        for number, (asked, _) in self._awaited.items():
            if asked == owner:
                refusal = room_is_moving()
                self.take_reply(Reply(number, refusal=(refusal.code, refusal.message)))

    async def resync(self) -> None:
        """Gets a snapshot, with the missed events, for each subscription that is out of sync."""
        out_of_sync = [
            (self._by_number[number], room, remote)
            for number, rooms in self._followed.items()
            for room, remote in rooms.items()
            if remote.owner is None
        ]
        for first in range(0, len(out_of_sync), REJOIN_BATCH):
            await self._rejoin_all(out_of_sync[first : first + REJOIN_BATCH])

    async def _rejoin_all(self, out_of_sync: list[tuple[Session, RoomId, RemoteRoom]]) -> None:
        rooms = {room for _, room, _ in out_of_sync}
        owners = await self._store.read(lambda c: directory.owners(c, rooms))
        await asyncio.gather(
            *(
                self._rejoin(owners.get(room), session, room, remote)
                for session, room, remote in out_of_sync
                if room not in owners or owners[room]
            )
        )

    async def _rejoin(
        self, owner: str | None, session: Session, room: RoomId, remote: RemoteRoom
    ) -> None:
        if self._followed.get(session.number, {}).get(room) is not remote:
            return
        owner = None if owner == self._manager.node else owner
        try:
            await self._call_at(owner, session, "show", Show(room, remote.seq))
        except Refused as refusal:
            if refusal.code != "unavailable":
                self._forget_room(session, room)
        else:
            if owner is None:
                self._forget_room(session, room)
            if session.number not in self._by_number:  # It hung up meanwhile.
                self._manager.drop(session)
