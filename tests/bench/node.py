"""What one node holds on one core, and how soon it is back. Linux only.

Run: PYTHONPATH=tests python tests/bench/node.py [--rooms 250 2500] [--duration 30]
     [--head-start 80] [--champions 50] [--backup-gb 2] [--no-restart]
"""

import argparse
import asyncio
import os
import re
import signal
import tempfile
import time
from functools import partial
from pathlib import Path
from subprocess import DEVNULL

from aged_world import make_aged
from watched_server import Watched

from support.process_usage import cpu_seconds, mebibytes
from support.servers import TRIALMASTER
from trialmaster.server.cli import tuning
from trialmaster.server.loadtest.runner import Plan, Runner

CORES = sorted(os.sched_getaffinity(0))
SAMPLE = 20


async def start(server):
    """The server inherits the first core, and the load keeps the last."""
    os.sched_setaffinity(0, CORES[:1])
    await server.start()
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


async def face_champion(server):
    """This player ends each turn at once, so the champion is nearly always the one to move."""
    peer = await server.guest()
    while True:
        await peer.ok("room.create", mode="arena", seats=2, bots=1, bot_level="champion")
        while await peer.until(lambda: peer.prompt or peer.ended) and not peer.ended:
            await peer.ok("act", **peer.answer(peer.prompt["default"]))
            peer.frames.clear()
            peer.pushes.clear()


async def back_up(server):
    """Again and again, on the server's own core and disk."""
    while True:
        copy, began = server.data.with_name("copy.db"), time.perf_counter()
        line = TRIALMASTER, "backup", "--data", server.data, copy
        pin = partial(os.sched_setaffinity, 0, CORES[:1])
        child = await asyncio.create_subprocess_exec(*line, stdout=DEVNULL, preexec_fn=pin)
        try:
            assert await child.wait() == 0
        finally:
            if child.returncode is None:
                child.kill()
        size, took = copy.stat().st_size / 1e9, time.perf_counter() - began
        print(f"  backed up {size:.1f} GB in {took:.0f} s", flush=True)
        await asyncio.to_thread(copy.rename, copy.with_name(f"copy {began}.db"))


async def hold(server, rooms, asked):
    if asked.backup_gb:
        await make_aged(server.data, 10, record_bytes=int(asked.backup_gb * 1e9 / 30_000))
        os.sync()
    await start(server)
    pid, began = server.child.pid, time.perf_counter()
    idle = mebibytes(pid, "VmRSS")
    pacing = {"pace": asked.pace, "duration": asked.duration, "head_start": asked.head_start}
    runner = Runner(Plan(url=server.url, rooms=rooms, **pacing))
    try:
        await runner.seat(lambda _: None)
        seating, spent = time.perf_counter() - began, cpu_seconds(pid)
        beside = [asyncio.create_task(face_champion(server)) for _ in range(asked.champions)]
        beside += [asyncio.create_task(back_up(server))] if asked.backup_gb else []
        with server.noting_holds() as holds:
            report = await runner.measure(lambda _: None)
        for task in beside:
            task.cancel()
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
        print(f"  the longest hold of the event loop: {holds.wait * 1000:.0f} ms")
        if asked.champions:
            metrics = (await server.get("/metrics"))[1].decode()
            print("  answers:", re.findall(r'champion_answers_total.by="(\w+)". (\d+)', metrics))
        if rooms == asked.rooms[-1] and not asked.no_restart:
            await restart(server, runner, signal.SIGKILL)
            await restart(server, runner, signal.SIGTERM)
    finally:
        runner.hang_up()


async def main(asked):
    for rooms in asked.rooms:
        with tempfile.TemporaryDirectory() as folder:
            server = Watched(Path(folder) / "data")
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
    parser.add_argument("--champions", type=int, default=0, help="matches against one, meanwhile")
    parser.add_argument("--backup-gb", type=float, default=0, help="a world to back up meanwhile")
    parser.add_argument("--no-restart", action="store_true")
    tuning.run(main(parser.parse_args()))
