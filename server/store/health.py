"""Whether the database takes writes."""

import asyncio
from math import inf
from time import monotonic

from trialmaster.server.store.store import Store, unavailable
from trialmaster.server.store.world_identity import probe
from trialmaster.server.tasks import attempt

PROBE_SECONDS = 1.0
TIMEOUT_SECONDS = 3.0
FAILURE_SECONDS = 5.0
"""How long a failed commit counts. A nearly full disk may still take the probe's small write."""


class Health:
    def __init__(self, store: Store, *, probing: bool) -> None:
        """A node needs no probe: renewing its lease is a write."""
        self._store = store
        self._probing = probing
        self._probe: asyncio.Task[None] | None = None
        self._probed = -inf

    async def check(self) -> None:
        """Raises `unavailable` unless all is well. Those who ask together share one probe."""
        if self._probing and monotonic() > self._probed + PROBE_SECONDS:
            self._probed = inf
            self._probe = asyncio.create_task(self._write())
        if self._probe:
            await asyncio.wait([self._probe], timeout=TIMEOUT_SECONDS)
        stuck = self._probe and not self._probe.done()
        if stuck or monotonic() < self._store.failed_at + FAILURE_SECONDS:
            raise unavailable()

    async def _write(self) -> None:
        await attempt("health probe", lambda: self._store.write(probe))
        self._probed = monotonic()
