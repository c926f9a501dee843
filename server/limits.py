"""The limits on what a client may ask. docs/operators/limits.md states them."""

import time
from typing import NamedTuple


class Rate(NamedTuple):
    per_second: float
    burst: int


class Limits(NamedTuple):
    backlog_bytes: int = 2**20
    hello_seconds: float = 30
    handshake_seconds: float = 10
    quiet_seconds: float = 20

    rate_limited: bool = True
    """`--no-rate-limits` turns this off, which lifts all that follows."""

    requests: Rate = Rate(200, 2000)
    traffic: Rate = Rate(1000, 4000)
    """A frame read counts one, and so does each KiB read or given in reply."""
    chat: Rate = Rate(1, 10)
    rulings: Rate = Rate(5, 300)
    rooms_per_player: int = 20

    connections_before_hello: int = 5000
    """For the whole server. Beyond it, the one that has been quiet longest is dropped."""
    connections_per_address: int = 2000
    spare_connections: int = 100
    """So many beyond an address's limit are told why they are refused. The rest are dropped."""
    guests: Rate = Rate(1, 2000)
    loopback_factor: int = 10
    """This machine gets so many times the connections and guests, for a load test."""
    gets: Rate = Rate(1000, 50_000)
    """The page is about a hundred files, and a whole venue may open it at once."""
    large_frames: Rate = Rate(0.2, 10)
    replays: Rate = Rate(10, 500)
    encounter_text: Rate = Rate(4000, 400_000)
    """In characters."""


class TokenBucket:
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
        """Takes tokens for work that is already done, even if the bucket goes below zero."""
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
