"""What one node holds on one core, and how soon it is back. Linux only.

Run: PYTHONPATH=tests python tests/bench/node.py [--rooms 250 2500] [--duration 30]
"""

import argparse
import os
import signal
import tempfile
import time
from pathlib import Path

from support.process_usage import cpu_seconds, mebibytes
from support.servers import Process
from trialmaster.server.cli import tuning
from trialmaster.server.loadtest.runner import Plan, Runner

CORES = sorted(os.sched_getaffinity(0))
SAMPLE = 20


async def start(server):
    """The server inherits the first core, and the load keeps the last."""
    os.sched_setaffinity(0, CORES[:1])
    await server.start("--no-rate-limits")
    os.sched_setaffinity(0, CORES[-1:])


async def restart(server, runner, number):
    """It is ready when players from all over the crowd have their matches back."""
    began = time.perf_counter()
    await server.kill(number)
    stopped = time.perf_counter()
    await start(server)
    for driver in runner.drivers[:: max(1, len(runner.drivers) // SAMPLE)]:
        peer = await server.again(driver.players[0])
        await peer.ok("room.join", room=driver.players[0].room)
        await peer.until(lambda peer=peer: peer.view)
        assert peer.view["status"] == "playing", peer.view["status"]
    ready = time.perf_counter()
    print(f"  {number.name}: gone in {stopped - began:.1f} s, ready {ready - stopped:.1f} s later")


async def hold(server, rooms, asked):
    await start(server)
    pid, began = server.child.pid, time.perf_counter()
    idle = mebibytes(pid, "VmRSS")
    pacing = {"pace": asked.pace, "duration": asked.duration, "head_start": asked.head_start}
    runner = Runner(Plan(url=server.url, rooms=rooms, **pacing))
    try:
        await runner.seat(lambda _: None)
        seating, spent = time.perf_counter() - began, cpu_seconds(pid)
        report = await runner.measure(lambda _: None)
        spent, held = cpu_seconds(pid) - spent, mebibytes(pid, "VmRSS")
        print(f"{report['players']} players in {rooms} rooms, seated in {seating:.0f} s")
        print(f"  {report['actions_per_second']} actions a second, errors {report['errors']}")
        print(f"  {report['matches_ended']} matches ended in {report['actions']} actions")
        print(f"  act to update, ms: {report['latency_ms']}")
        each, share = spent / report["actions"] * 1000, spent / asked.duration
        print(f"  server CPU: {each:.2f} ms an action, {share:.0%} of its core")
        each, peak = (held - idle) / rooms * 1024, mebibytes(pid, "VmHWM")
        print(f"  memory: {held:.0f} MiB (idle {idle:.0f}, peak {peak:.0f}), {each:.0f} KiB a room")
        print(f"  the generator: {report['generator']}", flush=True)
        if rooms == asked.rooms[-1]:
            await restart(server, runner, signal.SIGKILL)
            await restart(server, runner, signal.SIGTERM)
    finally:
        runner.hang_up()


async def main(asked):
    for rooms in asked.rooms:
        with tempfile.TemporaryDirectory() as folder:
            server = Process(Path(folder) / "data")
            try:
                await hold(server, rooms, asked)
            finally:
                await server.hang_up()
                await server.kill()


if __name__ == "__main__":
    usual, parser = Plan(url=""), argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, nargs="+", default=[250, 2500])
    parser.add_argument("--duration", type=float, default=usual.duration)
    parser.add_argument("--pace", type=float, default=usual.pace)
    parser.add_argument("--head-start", type=int, default=usual.head_start)
    tuning.run(main(parser.parse_args()))
