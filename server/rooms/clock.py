"""The time that rooms go by, which stands still while the server cannot run them."""

from collections.abc import Callable
from math import inf

from trialmaster.server.clock import Clock, Timer

HEARTBEAT_SECONDS = 0.1
FREEZE_SECONDS = 0.5
"""A lone server with no heartbeat for longer was frozen. A freeze costs a player at most this."""


class RoomClock:
    """It runs only up to a deadline, which a node's lease or a lone server's heartbeat extends.
    So neither an outage nor a frozen process is charged to a player's turn."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._until = inf
        self._lost = 0.0
        self._heartbeat: Timer | None = None

    @property
    def running(self) -> bool:
        """A lone server has nothing to catch up on after a freeze, so it serves at once."""
        return self._heartbeat is not None or self._clock.monotonic() < self._until

    def now(self) -> float:
        return min(self._clock.monotonic(), self._until) - self._lost

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return self._clock.call_later(seconds, callback)

    def run_for(self, seconds: float) -> None:
        now = self._clock.monotonic()
        self._lost += max(0, now - self._until)
        self._until = now + max(0, seconds)

    def start_heartbeat(self) -> None:
        self.run_for(FREEZE_SECONDS)
        self._heartbeat = self._clock.call_later(HEARTBEAT_SECONDS, self.start_heartbeat)

    def stop_heartbeat(self) -> None:
        if self._heartbeat:
            self._heartbeat.cancel()
