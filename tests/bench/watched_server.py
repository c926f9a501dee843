"""`trialmaster serve` with a timer of 5 ms in its loop, which notes each time that it is late."""

import asyncio
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from support.servers import Process
from trialmaster.server.cli import app
from trialmaster.server.metrics import Metrics

TICK = 0.005
LONG = 0.010


class Watched(Process):
    async def start(self):
        self.notes = self.data.with_name("notes")
        line = __file__, self.notes, f"--port={self.port}", "--data", self.data, "--no-rate-limits"
        with self.log.open("ab") as log:
            self.child = await asyncio.create_subprocess_exec(
                sys.executable, *line, stdout=subprocess.PIPE, stderr=log
            )
        self.port = int((await self.child.stdout.readline()).rpartition(b":")[2])

    @contextmanager
    def noting_holds(self):
        """Afterwards it has the longest `wait`, the most `cpu` in one, and how many were `long`."""
        holds, began = SimpleNamespace(), time.monotonic()
        yield holds
        holds.seconds = time.monotonic() - began
        time.sleep(0.05)  # For the last note to be written.
        notes = [list(map(float, line.split())) for line in self.notes.read_text().splitlines()]
        notes = [(late, cpu) for at, late, cpu in notes if -late < at - began < holds.seconds]
        holds.wait, holds.cpu = map(max, zip((0, 0), *notes, strict=True))
        holds.long = sum(cpu > LONG for _, cpu in notes)


def serve(notes, *arguments):
    async def measure_loop_lag(_):
        while True:
            began, spent = time.monotonic(), time.process_time()
            await asyncio.sleep(TICK)
            if (late := time.monotonic() - began - TICK) > TICK / 2:
                print(began, late, min(late, time.process_time() - spent), file=file)

    Metrics.measure_loop_lag = measure_loop_lag
    with Path(notes).open("w", buffering=1) as file:
        app(["serve", *arguments])


if __name__ == "__main__":
    serve(*sys.argv[1:])
