"""Background loops that outlive their own faults."""

import asyncio
from collections.abc import Awaitable, Callable

import structlog

from trialmaster.client_sdk.errors import Refused

log = structlog.get_logger()


def repeat(
    name: str, work: Callable[[], Awaitable[object]], seconds: float, *, at_once: bool = False
) -> asyncio.Task[None]:
    """Does the work again and again, so many seconds apart, until the task is cancelled."""

    async def loop() -> None:
        if not at_once:
            await asyncio.sleep(seconds)
        while True:
            await attempt(name, work)
            await asyncio.sleep(seconds)

    return asyncio.create_task(loop(), name=name)


async def attempt(name: str, work: Callable[[], Awaitable[object]]) -> None:
    try:
        await work()
    except Refused:
        pass  # The database or NATS is down, which is logged where it is met.
    except Exception:
        log.exception("background work failed, and will be tried again", work=name)
