"""What an action costs when its room is on another node, beside one whose room is here. Linux only.

Run: PYTHONPATH=tests python tests/bench/forwarding.py [--rooms 100] [--pace 1] [--duration 20]

Two nodes, PostgreSQL and NATS run on this machine. Every room is opened on the first node, and all
its players connect either there or to the second. The CPU of an idle cluster is taken off.
Last, the first node is killed, to time how long its rooms take to come back.
"""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path

from support.cluster import insist
from support.process_usage import cpu_seconds, family_cpu_seconds
from support.servers import Process
from support.services import Nats, Postgres
from trialmaster.server.cli import tuning
from trialmaster.server.loadtest.room_driver import RoomDriver
from trialmaster.server.loadtest.runner import Plan, Runner

IDLE_SECONDS = 5


class Guests(RoomDriver):
    """Players who sit in a room that someone on the owner's node opens for them, and leaves."""

    def __init__(self, plan, opener):
        super().__init__(plan.mode, plan.seats)
        self._plan, self._opener = plan, opener

    async def sit(self):
        first, *others = self.players
        opened = await self._opener.ok("room.create", mode=self._plan.mode, seats=self._plan.seats)
        await first.ask("room.join", {"room": opened["room"]})
        await self._opener.ok("room.leave", room=opened["room"])
        for player in others:
            await player.ask("room.join", {"room": opened["room"]})


async def spending(meters, work):
    before = {name: meter() for name, meter in meters.items()}
    result = await work
    return result, {name: meter() - before[name] for name, meter in meters.items()}


async def play(title, owner, door, meters, idle, asked):
    plan = Plan(url=door.url, rooms=asked.rooms, pace=asked.pace, duration=asked.duration)
    runner, opener = Runner(plan), await owner.guest()
    runner.drivers = [Guests(plan, opener) for _ in runner.drivers]
    try:
        await runner.seat(lambda _: None)
        report, spent = await spending(meters, runner.measure(lambda _: None))
        await runner.leave(lambda _: None)
    finally:
        runner.hang_up()
    each = {
        name: (spent[name] - idle[name] * plan.duration / IDLE_SECONDS) * 1000 / report["actions"]
        for name in meters
    }
    shares = ", ".join(f"{name} {ms:.2f}" for name, ms in each.items())
    print(f"{title}: {report['actions_per_second']} actions a second, errors {report['errors']}")
    print(f"  CPU an action: {sum(each.values()):.2f} ms ({shares})")
    print(f"  act to update, ms: {report['latency_ms']}", flush=True)


async def kill_a_node(owner, heir, asked):
    hosts = [(await owner.match(4))[0] for _ in range(asked.rooms)]
    await owner.kill()
    began = time.perf_counter()
    for host in hosts:
        await insist(await heir.again(host), "room.join", room=host.room)
    print(f"{len(hosts)} rooms were back {time.perf_counter() - began:.1f} s after their node died")


async def main(folder, postgres, nats, asked):
    owner, other = nodes = Process(folder / "owner"), Process(folder / "other")
    flags = "--database", postgres.fresh(), "--nats", nats.url, "--no-rate-limits"
    meters = {
        "the owner": lambda: cpu_seconds(owner.child.pid),
        "the other node": lambda: cpu_seconds(other.child.pid),
        "PostgreSQL": lambda: family_cpu_seconds(postgres.child.pid),
        "NATS": lambda: cpu_seconds(nats.child.pid),
    }
    try:
        await asyncio.gather(*(node.start(*flags) for node in nodes))
        await asyncio.sleep(2)
        _, idle = await spending(meters, asyncio.sleep(IDLE_SECONDS))
        print(f"Idle: {sum(idle.values()) / IDLE_SECONDS:.1%} of a core")
        await play("Local", owner, owner, meters, idle, asked)
        await play("Forwarded", owner, other, meters, idle, asked)
        await kill_a_node(owner, other, asked)
    finally:
        await asyncio.gather(*(node.hang_up() for node in nodes))
        await asyncio.gather(*(node.kill() for node in nodes if node.child))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=100)
    parser.add_argument("--pace", type=float, default=1)
    parser.add_argument("--duration", type=float, default=20)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Postgres(durable=True) as pg, Nats() as nats:
        tuning.run(main(Path(folder), pg, nats, asked))
