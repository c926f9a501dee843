"""Whoever a room sends its updates to."""

from typing import Protocol

from trialmaster.server.transport.frames import Frame


class Subscriber(Protocol):
    @property
    def rooms(self) -> set[str]:
        """The rooms that send to it, so that it can leave them when it closes."""

    def push(self, frame: Frame) -> None:
        """Never waits and never fails."""

    def unsubscribe(self, room: str) -> None:
        """The room will send no more."""

    def room_moved(self, room: str, seq: int | None) -> None:
        """The room goes on at another node. The subscriber was last sent this `seq`."""
