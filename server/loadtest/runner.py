"""Many rooms that act at a steady pace, and the measuring of them."""

import asyncio
import math
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from random import Random
from typing import TypedDict

from attrs import Factory, define, frozen

from trialmaster.client_sdk.errors import Disconnected, Refused
from trialmaster.server.loadtest.room_driver import RoomDriver

ROOM_BATCH = 32
"""How many are being seated, or are leaving, at any moment."""
PAUSE_AFTER_ERROR = 0.1
PERCENTILES = {"p50": 0.5, "p90": 0.9, "p99": 0.99, "max": 1.0}

Advance = Callable[[float], object]
"""It gets how much more of a stage is done: rooms, or seconds."""


class GeneratorLoad(TypedDict):
    cpu_share: float
    lag_ms: dict[str, float]


class LoadReport(TypedDict):
    rooms: int
    players: int
    seconds: float
    actions: int
    actions_per_second: float
    matches_ended: int
    latency_ms: dict[str, float]
    errors: dict[str, int]
    generator: GeneratorLoad


@frozen(kw_only=True)
class Plan:
    url: str
    rooms: int = 100
    seats: int = 4
    mode: str = "arena"
    pace: float = 5.0
    duration: float = 30.0
    head_start: int = 20


@define
class Tally:
    """What became of the actions that were sent between two moments."""

    opens: float = math.inf
    closes: float = math.inf
    latencies: list[float] = Factory(list)
    lags: list[float] = Factory(list)
    """How late this process woke to send each."""
    matches: int = 0
    errors: Counter[str] = Factory(Counter)


class Runner:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.drivers = [RoomDriver(plan.mode, plan.seats) for _ in range(plan.rooms)]
        self._tally = Tally()
        self._playing: list[asyncio.Task[None]] = []
        self._random = Random(1)

    async def seat(self, advance: Advance) -> None:
        """Each room keeps its pace from when it is seated, so that no clock runs out."""

        async def seat(driver: RoomDriver) -> None:
            await driver.connect(self.plan.url)
            await driver.sit()
            for _ in range(self._random.randint(0, self.plan.head_start)):
                if await driver.act() is None:
                    await driver.sit()
            self._playing.append(asyncio.create_task(self._play(driver)))

        await self._each(seat, advance)

    async def measure(self, advance: Advance) -> LoadReport:
        """Call it under `tuning.run`, or our own garbage collection is blamed on the server."""
        tally, spent = self._tally, time.process_time()
        tally.opens = told = time.perf_counter()
        tally.closes = tally.opens + self.plan.duration
        while told < tally.closes and not all(task.done() for task in self._playing):
            await asyncio.sleep(min(0.25, tally.closes - told))
            advance((now := time.perf_counter()) - told)
            told = now
        spent = time.process_time() - spent
        await asyncio.gather(*self._playing)
        return self._report(spent)

    async def leave(self, advance: Advance) -> None:
        """Concedes every match, which the server's bots would otherwise play out."""
        for task in self._playing:
            task.cancel()
        with suppress(Disconnected, Refused, TimeoutError):
            await self._each(RoomDriver.leave, advance)

    def hang_up(self) -> None:
        for driver in self.drivers:
            driver.hang_up()

    async def _each(self, work: Callable[[RoomDriver], Awaitable[None]], advance: Advance) -> None:
        waiting = iter(self.drivers)

        async def take_turns() -> None:
            for driver in waiting:
                await work(driver)
                advance(1)

        try:
            async with asyncio.TaskGroup() as workers:
                for _ in range(ROOM_BATCH):
                    workers.create_task(take_turns())
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None

    async def _play(self, driver: RoomDriver) -> None:
        tally, pace = self._tally, self.plan.pace
        due = time.perf_counter() + self._random.uniform(0, pace)
        while max(due, now := time.perf_counter()) < tally.closes:
            if not pace:
                due = now
            elif due < min(now, tally.opens):  # Actions that fell due while seating are skipped.
                due += pace * math.ceil((min(now, tally.opens) - due) / pace)
            elif due > now:
                await asyncio.sleep(due - now)
                if tally.opens <= due < tally.closes:
                    tally.lags.append(max(0, time.perf_counter() - due))
            if due >= tally.closes or not await self._act(driver, due):
                return
            due += pace

    async def _act(self, driver: RoomDriver, due: float) -> bool:
        """Whether the room can go on.

        The time counts from when the action was due, so a server that falls behind is charged
        for the actions that it held up.
        """
        tally, began = self._tally, min(due, time.perf_counter())
        counts = began >= tally.opens
        try:
            updated = await driver.act()
            if updated is not None and counts:
                tally.latencies.append(updated - began)
            if driver.ended:
                tally.matches += counts
                await driver.sit()
        except Refused as refusal:
            tally.errors[refusal.code] += 1
            await asyncio.sleep(PAUSE_AFTER_ERROR)
        except (Disconnected, TimeoutError) as error:
            tally.errors["timeout" if isinstance(error, TimeoutError) else "disconnected"] += 1
            return False
        return True

    def _report(self, cpu_seconds: float) -> LoadReport:
        plan, tally = self.plan, self._tally
        return {
            "rooms": plan.rooms,
            "players": plan.rooms * plan.seats,
            "seconds": plan.duration,
            "actions": len(tally.latencies),
            "actions_per_second": round(len(tally.latencies) / plan.duration, 1),
            "matches_ended": tally.matches,
            "latency_ms": percentiles(tally.latencies),
            "errors": dict(tally.errors),
            "generator": {
                "cpu_share": round(cpu_seconds / plan.duration, 2),
                "lag_ms": percentiles(tally.lags),
            },
        }


def percentiles(seconds: list[float]) -> dict[str, float]:
    """In milliseconds, by nearest rank."""
    ranked = sorted(seconds)
    return {
        name: round(ranked[math.ceil(share * len(ranked)) - 1] * 1000, 1)
        for name, share in PERCENTILES.items()
        if ranked
    }
