"""Getting a request or an input to the server that owns its room.

Here that is always this one. `cluster/router.py` extends it to many nodes.
"""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, Protocol

from attrs import frozen

from trialmaster.client_sdk.protocol.basics import RoomId
from trialmaster.server.rooms.inputs import Input
from trialmaster.server.rooms.manager import RoomManager
from trialmaster.server.rooms.subscriber import Subscriber
from trialmaster.server.store.players import Player


class RoomClient(Subscriber, Protocol):
    """A session, on this node or on another."""

    @property
    def player(self) -> Player: ...

    @property
    def viewer(self) -> Player:
        """The same, but it may be anonymous."""

    @property
    def control(self) -> bool: ...


class OwnerHandler(NamedTuple):
    run: Callable[[RoomClient, Any], Awaitable[object]]
    request: type


@frozen
class Show:
    """For the handler `show`: sends a room's snapshot and updates to a client who was let in."""

    room: RoomId
    since: int | None = None


class RoomRouter:
    def __init__(self, manager: RoomManager) -> None:
        self._manager = manager
        self.handlers: dict[str, OwnerHandler] = {}
        """What must run on a room's owner, by the name that nodes know it by."""

    def call(self, client: RoomClient, handler: str, request: Any) -> Awaitable[object]:
        """Runs a handler on the owner of the request's `room`."""
        return self.run_here(client, handler, request)

    async def run_here(self, client: RoomClient, handler: str, request: Any) -> object:
        await self._manager.wake(request.room)
        return await self.handlers[handler].run(client, request)

    async def submit(self, room: RoomId, room_input: Input) -> None:
        await self._manager.submit(room, room_input)
