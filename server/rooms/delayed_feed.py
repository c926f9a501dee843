"""The spectators of a delayed room. To the room it is one spectator, which passes all on late."""

from collections import deque
from collections.abc import Callable

from trialmaster.client_sdk.patch import merged
from trialmaster.client_sdk.wire import Json
from trialmaster.server.rooms.clock import RoomClock
from trialmaster.server.rooms.subscriber import Subscriber
from trialmaster.server.transport.frames import Frame


class DelayedFeed:
    def __init__(
        self, clock: RoomClock, delay: float, opening: Json, emptied: Callable[[], object]
    ) -> None:
        """`opening` is the room's snapshot now. `emptied` is called once the end has been shown."""
        self.rooms: set[str] = set()
        self._room: str = opening["room"]
        self._delay = delay
        self._emptied = emptied
        self._clock = clock
        self._held: deque[Frame] = deque()
        self._subscribers: set[Subscriber] = set()
        self._moved = False
        self._shown: Json | None = None
        self._events: list[tuple[int, list[Json]]] = []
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

    def unsubscribe(self, room: str) -> None:
        """What it holds is still to be shown."""

    def room_moved(self, room: str, seq: int | None) -> None:
        """The room's new owner opens a gallery of its own."""
        self._moved = True
        for subscriber in self._subscribers:
            subscriber.room_moved(room, self._shown["seq"] if self._shown else None)
        self._subscribers.clear()
        self._emptied()

    def _show(self, frame: Frame) -> None:
        message = frame.message
        if self._shown is None or message["type"] == "snapshot":
            self._shown = message
        else:
            view = merged(self._shown["view"], message["patch"])
            self._shown = {**self._shown, "seq": message["seq"], "view": view}
        self._events.append((message["seq"], message["events"]))
        for subscriber in self._subscribers:
            subscriber.push(frame)
        if self._shown["view"]["status"] == "ended" and not self._moved:
            for subscriber in list(self._subscribers):
                self.drop(subscriber)
            self._emptied()
