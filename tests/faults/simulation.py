"""Runs the whole server in one process under seeded faults, and has the model judge the outcome.

Run: PYTHONPATH=tests python -m faults.simulation [--crashes 100] [--seed 1] [--runs 1] [--bug NAME]

Time, the network, the threads, the dice and every id come from the seed, so a run replays exactly.
"""

import argparse
import asyncio
import hashlib
import json
import os
import random as global_random
import sqlite3
import sys
import tempfile
from collections import Counter
from contextlib import AsyncExitStack, ExitStack, closing
from pathlib import Path
from random import Random
from unittest.mock import patch

import structlog
from sqlalchemy import event
from sqlalchemy.exc import OperationalError

from faults import model
from faults.load import Load, Mix
from faults.planted_bugs import BUGS
from faults.simulated_loop import SimulatedLoop, SimulatedProcess
from support.chance_and_clock import seeded_chance
from support.servers import Served
from trialmaster.cards.library import load_library
from trialmaster.episodes.shipped import with_shipped
from trialmaster.server import ledger
from trialmaster.server.accounts import registry
from trialmaster.server.app import App
from trialmaster.server.clock import Clock
from trialmaster.server.limits import Limits
from trialmaster.server.settings import Settings
from trialmaster.server.store.database import open_database, reading, writing
from trialmaster.server.store.players import issue_token
from trialmaster.server.store.store import Store

MIX = Mix(tables=1, acting=0.3, shopping=4, other_modes=True, wandering=20, repeats=0.05)
PORT = 8700
FIRST_TIME = 1_900_000_000_000
MAX_CLOCK_ERROR = 36 * 3_600_000
CRASHES = "crash before a commit", "crash after a commit", "crash at any moment"
MISHAPS = (
    "failed write", "write of unknown outcome", "slow disk", "failed read", "cut connection",
    "clock step",
)  # fmt: skip


class VirtualClock(Clock):
    error = 0

    def now(self):
        return FIRST_TIME + int(1000 * self.monotonic()) + self.error

    def monotonic(self):
        return asyncio.get_running_loop().time()


class FaultyStore(Store):
    def __init__(self, simulation):
        super().__init__(simulation.engine, simulation.clock)
        self._strikes = simulation.strikes

    def _commit(self, rows, jobs):
        if self._strikes("crash before a commit") or self._strikes("failed write"):
            raise _disk_error()
        results = super()._commit(rows, jobs)
        if self._strikes("crash after a commit") or self._strikes("write of unknown outcome"):
            raise _disk_error()
        return results

    async def read(self, job):
        def run(connection):
            if self._strikes("failed read"):
                raise _disk_error()
            return job(connection)

        return await super().read(run)


def _disk_error():
    return OperationalError("COMMIT", None, sqlite3.OperationalError("disk I/O error"))


class SimulatedServer(Served):
    async def get(self, path):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        writer.write(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
        head, _, body = (await reader.read()).partition(b"\r\n\r\n")
        writer.close()
        return int(head.split()[1]), body


class Simulation:
    def __init__(self, folder, seed):
        self.loop, self.random = asyncio.get_running_loop(), Random(seed)
        self.clock, self.chance = VirtualClock(), seeded_chance(Random(seed))
        self.settings = Settings(port=PORT, data=folder, rate_limits=False)
        self.library = with_shipped(load_library())
        # One engine serves every start: it holds nothing but compiled statements.
        self.engine = open_database(folder)
        self.engine.update_execution_options(clock=self.clock)
        event.listen(self.engine, "connect", _skip_syncing)
        self.engine.dispose()
        self.load, self.faults, self._armed = Load(seed, MIX), Counter(), []
        self._crashed = asyncio.Event()

    async def run(self, crashes):
        with writing(self.engine) as connection:
            token = issue_token(connection, registry.create(connection, "Admin", "admin").id)
        self.load.shared.servers.append(SimulatedServer(PORT))
        await self._start()
        async with self.load.running(token):
            for _ in range(crashes):
                await self._live_and_crash()
            await self._serving
            try:
                await self.load.goes_on()
                evidence = await self.load.finish()
                breaches = model.judge(evidence)
            except AssertionError as stall:
                evidence = model.Evidence(self.load.shared.log, {}, {})
                breaches = [*model.judge_log(evidence), model.Breach("stall", str(stall))]
        self._kill()
        with reading(self.engine) as connection:
            breaches += [model.Breach("audit", fault) for fault in ledger.audit(connection).faults]
        self.engine.dispose()
        return evidence, breaches

    def _start(self):
        self._process, self._store = SimulatedProcess(), FaultyStore(self)

        async def start():
            limits = Limits(rate_limited=False)
            app = App(self.settings, self.library, self._store, self.clock, self.chance, limits)
            await app.start(AsyncExitStack())

        self._serving = self.loop.create_task(start(), context=self._process.context.copy())
        return self._serving

    async def _live_and_crash(self):
        random = self.random
        if random.random() < 0.9:  # Or it crashes as it starts.
            await self._serving
            for _ in range(random.randint(0, 2)):
                await asyncio.sleep(random.expovariate(6))
                self._cause(random.choice(MISHAPS))
            long = random.random() < 0.005  # Enough for a room to go to sleep.
            await asyncio.sleep(20 if long else random.expovariate(4))
        self._armed.append(crash := random.choice(CRASHES))
        if crash == "crash at any moment":
            await asyncio.sleep(random.expovariate(50))
            self.strikes(crash)
        await self._crashed.wait()
        self._crashed.clear()
        self._armed.clear()
        self._kill()
        await asyncio.sleep(random.expovariate(3))
        self._start()

    def _cause(self, mishap):
        self._armed.append(mishap)
        if mishap == "cut connection" and self.loop.transports and self.strikes(mishap):
            self.random.choice(list(self.loop.transports)).cut()
        elif mishap == "clock step" and self.strikes(mishap):
            self.clock.error = self.random.randint(-MAX_CLOCK_ERROR, MAX_CLOCK_ERROR)

    def thread_delay(self):
        slow = self.strikes("slow disk")
        return self.random.uniform(0, 4) if slow else self.random.expovariate(1000)

    def strikes(self, fault):
        """Whether this fault happens now."""
        if fault not in self._armed:
            return False
        self._armed.remove(fault)
        self.faults[fault] += 1
        if fault in CRASHES:
            self._process.alive = False
            self._crashed.set()
        return True

    def _kill(self):
        self._process.kill()
        self._store._own.close()


def _skip_syncing(connection, _):
    """A simulated crash spares the machine."""
    connection.execute("PRAGMA synchronous = OFF")


def simulate(seed, crashes, bug=None):
    """The evidence, the breaches, and how often each fault struck."""
    tracebacks, unpredictable = [], Random(f"ids {seed}")

    def note(logger, level, entry):
        if entry.get("exc_info"):
            tracebacks.append(structlog.processors.format_exc_info(logger, level, entry))
        raise structlog.DropEvent

    async def run(folder):
        simulation = Simulation(folder, seed)
        simulation.loop.thread_delay = simulation.thread_delay
        simulation.loop.set_exception_handler(lambda _, context: tracebacks.append(context))
        return *await simulation.run(crashes), simulation.faults

    structlog.configure(processors=[note])
    global_random.seed(seed)
    with ExitStack() as stack:
        stack.enter_context(patch("os.urandom", unpredictable.randbytes))
        stack.enter_context(patch("random._urandom", unpredictable.randbytes))
        if bug:
            stack.enter_context(BUGS[bug].planted())
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        loop = stack.enter_context(closing(SimulatedLoop(seed)))
        evidence, breaches, faults = loop.run_until_complete(run(folder))
        return evidence, breaches + [model.Breach("log", str(each)) for each in tracebacks], faults


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--crashes", type=int, default=100, help="in each run")
    parser.add_argument("--seed", type=int, default=1, help="of the first run")
    parser.add_argument("--runs", type=int, default=1)
    parser.add_argument(
        "--bug", choices=BUGS, nargs="+", default=[None], help="plants each in turn"
    )
    asked, broken = parser.parse_args(), False
    for bug in asked.bug:
        for seed in range(asked.seed, asked.seed + asked.runs):
            evidence, breaches, faults = simulate(seed, asked.crashes, bug)
            heard = json.dumps(evidence.log).encode()
            outcome = {
                "seed": seed,
                "bug": bug,
                "digest": hashlib.sha256(heard).hexdigest()[:16],
                "checked": model.summary(evidence),
                "faults": faults,
                "broken": sorted({breach.rule for breach in breaches}),
            }
            print(json.dumps(outcome), flush=True)
            for rule, text in breaches[:10]:
                print(f"Seed {seed}, {rule}: {text}", file=sys.stderr)
            broken |= bool(breaches)
    sys.exit(broken)


if __name__ == "__main__":
    if os.environ.get("PYTHONHASHSEED") != "0":  # Or the order of a set of ids would differ.
        os.execve(sys.executable, sys.orig_argv, {**os.environ, "PYTHONHASHSEED": "0"})
    main()
