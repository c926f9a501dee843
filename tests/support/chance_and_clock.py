"""The chance and the time that a test's servers are given."""

import asyncio
import time
from random import Random

from trialmaster.server.chance import Chance
from trialmaster.server.clock import Clock

RANDOM = Random(0)
"""Every server of a test draws from it. `conftest.py` seeds it before each test."""


def seeded_chance(source=RANDOM):
    return Chance(
        dice_seed=lambda: source.randbytes(32).hex(),
        bot_generator=lambda: Random(source.random()),
        lots=source,
    )


class _Timer:
    def __init__(self, clock, seconds, callback):
        self.clock, self.due, self.callback = clock, clock.monotonic() + seconds, callback
        clock.timers.add(self)
        self.handle = asyncio.get_running_loop().call_later(seconds, self.run)

    def cancel(self):
        self.clock.timers.discard(self)
        self.handle.cancel()

    def run(self):
        self.cancel()
        self.callback()

    def reschedule(self):
        self.handle.cancel()
        left = self.due - self.clock.monotonic()
        self.handle = asyncio.get_running_loop().call_later(left, self.run)


class AdvancingClock(Clock):
    """It runs with the system's time, and a test can move it on."""

    def __init__(self):
        self.timers, self.skipped, self.set_by = set(), 0.0, 0.0

    def now(self):
        return super().now() + int(1000 * (self.skipped + self.set_by))

    def monotonic(self):
        return time.monotonic() + self.skipped

    def call_later(self, seconds, callback):
        return _Timer(self, seconds, callback)

    def advance(self, seconds):
        """As if so long had passed, with each timer run at its time."""
        end = self.monotonic() + seconds
        while (first := min(self.timers, key=lambda t: t.due, default=None)) and first.due <= end:
            self.skipped += max(0, first.due - self.monotonic())
            first.run()
        self.freeze(max(0, end - self.monotonic()))

    def freeze(self, seconds):
        """As if the process had been stopped for so long."""
        self.skipped += seconds
        for timer in self.timers:
            timer.reschedule()

    def set(self, by_seconds):
        """As if somebody had set the system's time."""
        self.set_by += by_seconds
