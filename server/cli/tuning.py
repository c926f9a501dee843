"""Tuning this process to hold many sockets. All garbage-collector tuning is here."""

import asyncio
import gc
import os
import signal
import sys
import threading
import time
from collections.abc import Coroutine
from contextlib import suppress

import structlog

if sys.platform != "win32":
    import resource

    import uvloop

STOP_SECONDS = 4.0
GIL_SWITCH_SECONDS = 0.001
"""How long a busy thread can keep the GIL from the event loop."""
COLLECTION_SECONDS = 0.1
LITTLE_GARBAGE = 50
SKIPPED_COLLECTIONS = 9
FULL_COLLECTION_SECONDS = 300
GROWTH = 2
BLOCKS_PER_CONNECTION = 250
"""The memory blocks that a connection and its share of a room are expected to add to the heap."""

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
    """Collects garbage by the clock. Python's own schedule walks every room again and again.

    A collection looks only at what is new since the last, so it is short however much the server
    holds. Play leaves no cycles, so after one that finds little, the next few only mark all as old.
    """
    skips = SKIPPED_COLLECTIONS
    idle = base = sys.getallocatedblocks()
    looked = time.monotonic()
    while True:
        await asyncio.sleep(COLLECTION_SECONDS)
        if skips:
            skips -= 1
            gc.freeze()
            gc.unfreeze()
        elif gc.collect(1) <= LITTLE_GARBAGE:
            skips = SKIPPED_COLLECTIONS
        if time.monotonic() > looked + FULL_COLLECTION_SECONDS:
            looked = time.monotonic()
            crowd = BLOCKS_PER_CONNECTION * len(asyncio.all_tasks())  # Each has one task.
            if sys.getallocatedblocks() > GROWTH * (base + crowd):
                gc.collect()
                base = max(idle, sys.getallocatedblocks() - crowd)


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
