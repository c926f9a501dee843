"""Kills one server again and again under a mixed load, and has the model judge the outcome.

Run: PYTHONPATH=tests python -m faults.kills [--kills 200] [--seed 1]
"""

import argparse
import asyncio
import signal
from random import Random

from rich.progress import track

from faults.load import Load, Mix
from faults.runs import admin_token, report, verdict
from support.servers import Process

LONGEST_LIFE = 1.0
MIX = Mix(tables=2, acting=0.03, shopping=0.3, other_modes=True)


async def run(folder, kills, seed):
    random, server, load = Random(seed), Process(folder / "data"), Load(seed, MIX)
    token, servers = admin_token("--data", server.data), load.shared.servers
    try:
        await server.start("--no-rate-limits")
        servers.append(server)
        async with load.running(token):
            await load.goes_on()
            for _ in kills:
                await asyncio.sleep(random.uniform(0, LONGEST_LIFE))
                servers.clear()
                assert await server.kill() == -signal.SIGKILL, server.log.read_text()
                await server.start("--no-rate-limits")
                servers.append(server)
            await load.goes_on()
            evidence = await load.finish()
    finally:
        await server.kill()
    return evidence, verdict(evidence, [server], "--data", server.data)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    report(run, track(range(asked.kills), f"Killing {asked.kills} times"), asked.seed)
