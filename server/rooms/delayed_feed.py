"""Passes a room's updates to its spectators after a delay. The room sees one subscriber."""

from collections import deque
from collections.abc import Callable
from typing import cast

from trialmaster.client_sdk.patch import merged
from trialmaster.client_sdk.protocol.basics import RoomId
from trialmaster.client_sdk.protocol.events import GameEvent
from trialmaster.client_sdk.protocol.rooms import SnapshotPush, UpdatePush
from trialmaster.server.rooms.clock import RoomClock
from trialmaster.server.rooms.subscriber import Subscriber
from trialmaster.server.transport.outgoing import Frame


class DelayedFeed:
    def __init__(
        self, clock: RoomClock, delay: float, opening: SnapshotPush, emptied: Callable[[], object]
    ) -> None:
        """`opening` is the room's snapshot now. `emptied` is called once the end has been shown."""
        self.rooms: set[RoomId] = set()
        self._room = opening["room"]
        self._delay = delay
        self._emptied = emptied
        self._clock = clock
        self._held: deque[Frame] = deque()
        self._subscribers: set[Subscriber] = set()
        self._moved = False
        self._shown: SnapshotPush | None = None
        self._events: list[tuple[int, list[GameEvent]]] = []
        if opening["view"]["status"] == "waiting":
            self._show(Frame(opening))
        else:  # After a restart, there is nothing old enough to show yet.
            self.push(Frame(opening))

    def push(self, frame: Frame) -> None:
        self._held.append(frame)
        self._clock.call_later(self._delay, lambda: self._show(self._held.popleft()))

    def admit(self, subscriber: Subscriber, since: int | None) -> None:
        self._subscribers.add(subscriber)
        subscriber.rooms.add(self._room)
        if self._shown is not None:
            after = self._shown["seq"] - 1 if since is None else since
            events = [event for seq, emitted in self._events if seq > after for event in emitted]
            subscriber.push(Frame({**self._shown, "events": events}))

    def drop(self, subscriber: Subscriber) -> None:
        if subscriber in self._subscribers:
            self._subscribers.remove(subscriber)
            subscriber.unsubscribe(self._room)

    def unsubscribe(self, room: RoomId) -> None:
        """It goes on, to show the updates that it still holds."""

    def room_moved(self, room: RoomId, seq: int | None) -> None:
        """The room's new owner opens a feed of its own."""
        self._moved = True
        for subscriber in self._subscribers:
            subscriber.room_moved(room, self._shown["seq"] if self._shown else None)
        self._subscribers.clear()
        self._emptied()

    def _show(self, frame: Frame) -> None:
        message = cast(SnapshotPush | UpdatePush, frame.message)
        if message["type"] == "snapshot":
            self._shown = message
        elif self._shown is not None:
            view = merged(self._shown["view"], message["patch"])
            self._shown = {**self._shown, "seq": message["seq"], "view": view}
        self._events.append((message["seq"], message["events"]))
        for subscriber in self._subscribers:
            subscriber.push(frame)
        if self._shown and self._shown["view"]["status"] == "ended" and not self._moved:
            for subscriber in list(self._subscribers):
                self.drop(subscriber)
            self._emptied()
