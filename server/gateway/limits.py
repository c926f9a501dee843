"""The limits on what a client may ask. docs/limits.md states them."""

import time

LARGEST_REQUEST = 2**15
LARGEST_BACKLOG = 2**20
DEEPEST_NESTING = 32
MOST_VALUES = 2000
HELLO_SECONDS = 30.0
HANDSHAKE_SECONDS = 10.0
QUIET_SECONDS = 20.0

# `--no-rate-limits` lifts the rest.

REQUESTS_A_SECOND = 200
REQUEST_BURST = 2000
TRAFFIC_A_SECOND = 1000
"""A frame read counts one, and so does each KiB read or given in reply."""
TRAFFIC_BURST = 4000
REFUSED_BYTES = 64
"""So many bytes of a refused request count one more, since nonsense is the dearest to decode."""
PAUSE_TIMES = 4
"""A request that was sent without waiting pauses so many times as long as the last one took."""
LONGEST_PAUSE = 0.03
ROOMS_A_PLAYER = 20
MESSAGES_A_SECOND = 1
MESSAGE_BURST = 10

CONNECTIONS_AN_ADDRESS = 2000
GUESTS_A_SECOND = 1
GUEST_BURST = 2000
LOOPBACK_TIMES = 10
"""This machine gets so many times the connections and guests, for a load test."""
GETS_A_SECOND = 1000
GET_BURST = 50_000
"""The page is about a hundred files, and a whole venue may open it, or follow an event, at once."""
LARGE_FRAMES_A_SECOND = 0.2
LARGE_FRAME_BURST = 10
REPLAYS_A_SECOND = 10
REPLAY_BURST = 500


class Allowance:
    """A bucket that refills at a steady rate."""

    __slots__ = ("_burst", "_filled", "_left", "_rate")

    def __init__(self, rate: float, burst: int) -> None:
        self._rate = rate
        self._burst = burst
        self._left = float(burst)
        self._filled = time.monotonic()

    def spend(self) -> bool:
        if self._refill() < 1:
            return False
        self._left -= 1
        return True

    def charge(self, amount: float) -> None:
        """For what is spent already. It may leave a debt."""
        self._left -= amount

    def seconds_in_debt(self) -> float:
        left = self._refill()
        return -left / self._rate if left < 0 else 0.0

    def is_full(self) -> bool:
        return self._refill() == self._burst

    def _refill(self) -> float:
        now = time.monotonic()
        left = self._left + (now - self._filled) * self._rate
        self._left = left if left < self._burst else self._burst
        self._filled = now
        return self._left
