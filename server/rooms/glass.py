"""The time that rooms go by."""

import asyncio
from math import inf
from time import monotonic

from trialmaster.server.tasks import repeat

BEAT_SECONDS = 0.1
FREEZE_SECONDS = 0.5
"""A lone server that misses its beats for longer was frozen. A freeze costs at most this."""


class Hourglass:
    """It runs only as long as it is vouched for, so that neither an outage nor a frozen process
    is charged to a player's clock. A node's lease vouches for it, or a lone server's own beat."""

    def __init__(self) -> None:
        self._until = inf
        self._lost = 0.0
        self._alone = False

    @property
    def running(self) -> bool:
        """A lone server has nothing to catch up on after a freeze, so it serves at once."""
        return self._alone or monotonic() < self._until

    def now(self) -> float:
        return min(monotonic(), self._until) - self._lost

    def run_for(self, seconds: float) -> None:
        now = monotonic()
        self._lost += max(0, now - self._until)
        self._until = now + max(0, seconds)

    def skip_freezes(self) -> asyncio.Task[None]:
        async def beat() -> None:
            self.run_for(FREEZE_SECONDS)

        self._alone = True
        return repeat("clock", beat, BEAT_SECONDS, at_once=True)
