"""Puts three nodes under a mixed load through every fault, and has the model judge the outcome.

Run: PYTHONPATH=tests python -m faults.nodes [--rounds 1] [--seed 1]
"""

import argparse
import asyncio
import re
import signal
from contextlib import ExitStack
from random import Random

from faults.load import Load, Mix
from faults.runs import admin_token, report, verdict
from support.servers import Process
from support.services import Nats, Postgres

MIX = Mix(tables=1, acting=0.3, shopping=2, other_modes=True)
PAST_THE_LEASE = 6.5


class Cluster:
    """Each fault returns how long play took to go on, from when it could."""

    def __init__(self, folder, load, postgres, nats):
        self.nodes = [Process(folder / f"node{number}") for number in range(3)]
        self.database = "--database", postgres.fresh()
        self._load, self._doors = load, load.shared.servers
        self._postgres, self._nats = postgres, nats

    async def start(self, node):
        await node.start(*self.database, "--nats", self._nats.url, "--no-rate-limits")
        self._doors.append(node)

    async def kill_a_node(self):
        node = await self._take_the_busiest()
        assert await node.kill() == -signal.SIGKILL, node.log.read_text()
        took = await self._load.goes_on()
        await self.start(node)
        return took

    async def freeze_a_node(self):
        node = await self._take_the_busiest()
        node.child.send_signal(signal.SIGSTOP)
        took, _ = await asyncio.gather(self._load.goes_on(), asyncio.sleep(PAST_THE_LEASE))
        node.child.send_signal(signal.SIGCONT)
        self._doors.append(node)
        await self._load.goes_on()
        return took

    async def restart_nats(self):
        return await self._outage(self._nats, signal.SIGKILL)

    async def restart_postgresql(self):
        return await self._outage(self._postgres, signal.SIGQUIT)

    async def freeze_nats_and_postgresql(self):
        random = self._load.random
        with ExitStack() as frozen:
            for service in random.sample([self._nats, self._postgres], 2):
                frozen.enter_context(service.frozen())
                await asyncio.sleep(random.uniform(0, PAST_THE_LEASE))
        return await self._load.goes_on()

    async def roll_all_three(self):
        took = []
        for node in self.nodes:
            self._doors.remove(node)
            assert await node.kill(signal.SIGTERM) == 0, node.log.read_text()
            took.append((await asyncio.gather(self._load.goes_on(), self.start(node)))[0])
        return max(took)

    async def _outage(self, service, crash):
        await asyncio.to_thread(service.stop, crash)
        await asyncio.sleep(self._load.random.uniform(0, PAST_THE_LEASE))
        await asyncio.to_thread(service.start)
        return await self._load.goes_on()

    async def _take_the_busiest(self):
        rooms = {}
        for node in self.nodes:
            _, metrics = await node.get("/metrics")
            rooms[node] = float(re.search(rb"^trialmaster_rooms (.+)", metrics, re.MULTILINE)[1])
        self._doors.remove(busiest := max(rooms, key=rooms.get))
        return busiest


FAULTS = (
    Cluster.kill_a_node,
    Cluster.freeze_a_node,
    Cluster.restart_nats,
    Cluster.restart_postgresql,
    Cluster.freeze_nats_and_postgresql,
    Cluster.roll_all_three,
)


async def run(folder, rounds, seed):
    random, load = Random(seed), Load(seed, MIX)
    with Postgres() as postgres, Nats() as nats:
        cluster = Cluster(folder, load, postgres, nats)
        try:
            await asyncio.gather(*map(cluster.start, cluster.nodes))
            async with load.running(admin_token(*cluster.database)):
                await load.goes_on()
                for _ in range(rounds):
                    for fault in random.sample(FAULTS, len(FAULTS)):
                        await asyncio.sleep(random.random())
                        print(fault.__name__, end=": ", flush=True)
                        print(f"all played on after {await fault(cluster):.1f} s")
                evidence = await load.finish()
        finally:
            await asyncio.gather(*(node.kill() for node in cluster.nodes if node.child))
        return evidence, verdict(evidence, cluster.nodes, *cluster.database)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    report(run, asked.rounds, asked.seed)
