"""Tuning this process to hold many sockets. All garbage-collector tuning is here."""

import asyncio
import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress

import structlog

from trialmaster.server.tasks import repeat

if sys.platform != "win32":
    import resource

    import uvloop

STOP_SECONDS = 4.0
GIL_SWITCH_SECONDS = 0.001
"""How long a busy thread can keep the GIL from the event loop."""
COLLECTION_SECONDS = 0.3
FULL_COLLECTION_SECONDS = 600

log = structlog.get_logger()


def run(main: Coroutine[None, None, None]) -> None:
    _raise_open_files()
    sys.setswitchinterval(GIL_SWITCH_SECONDS)
    gc.disable()
    if sys.platform == "win32":
        asyncio.run(_with_collection(main))
    else:
        uvloop.run(_with_collection(main))


async def _with_collection(main: Coroutine[None, None, None]) -> None:
    sweeping = asyncio.create_task(_collect_garbage())
    try:
        await main
    finally:
        sweeping.cancel()
        gc.freeze()  # Python would walk the whole heap on its way out.


async def _collect_garbage() -> None:
    """Collects garbage by the clock, and looks only at what is new since the last time.

    A full collection would hold a busy server for seconds. So whatever lives longer than a moment
    must leave no reference cycle, which `test_memory.py` checks.
    """
    gc.freeze()
    while True:
        await asyncio.sleep(COLLECTION_SECONDS)
        gc.collect(0)
        gc.freeze()


def collect_fully_when(idle: Callable[[], bool]) -> asyncio.Task[None]:
    """For the few cycles of libraries that were in use at a collection."""

    async def collect() -> None:
        if idle():
            gc.unfreeze()
            gc.collect()

    return repeat("full collection", collect, FULL_COLLECTION_SECONDS)


def _raise_open_files() -> None:
    """Each connection is a file, and the usual soft limit is 1,024."""
    if sys.platform != "win32":
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS states no hard limit, and yet refuses more than 10,240.
        wanted = 10_240 if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def stop_signal() -> asyncio.Event:
    """Set by SIGTERM or Ctrl-C, after which the process ends in time, whatever is stuck."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    deadline = threading.Timer(STOP_SECONDS, _abandon)
    deadline.daemon = True

    def begin(*_: object) -> None:
        with suppress(RuntimeError):  # This is a second signal.
            deadline.start()
            loop.call_soon_threadsafe(stop.set)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, begin)
    return stop


def _abandon() -> None:
    """Nothing is lost, since whatever was acknowledged is stored."""
    log.warning("stopped at the deadline; any unsaved room will be recovered from its journal")
    os._exit(0)
