"""Whoever a room sends its updates to."""

from typing import Protocol

from trialmaster.client_sdk.protocol.basics import RoomId
from trialmaster.server.transport.outgoing import Frame


class Subscriber(Protocol):
    @property
    def rooms(self) -> set[RoomId]:
        """The rooms that send to it, so that it can leave them when it closes."""

    def push(self, frame: Frame) -> None:
        """Never waits and never fails."""

    def unsubscribe(self, room: RoomId) -> None:
        """The room will send no more."""

    def room_moved(self, room: RoomId, seq: int | None) -> None:
        """The room goes on at another node. The subscriber was last sent this `seq`."""
