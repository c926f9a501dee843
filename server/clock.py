"""The time that the game goes by. A test gives the server a clock that it can advance."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

DAY = 24 * 60 * 60 * 1000


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """The system's time. Network timeouts and rate limits do not go through it."""

    def now(self) -> int:
        """Milliseconds since 1970. It jumps when the system's time is set."""
        return time.time_ns() // 1_000_000

    def monotonic(self) -> float:
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback)


SYSTEM_CLOCK = Clock()
