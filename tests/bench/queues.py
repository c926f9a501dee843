"""A rush on one queue. Run: PYTHONPATH=tests python tests/bench/queues.py [GUESTS]"""

import asyncio
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from support.accounts import pushed
from support.servers import Process
from trialmaster.server.matchmaking.matching import Queue, Ticket, lineups


def match_alone(count=2000):
    rng, queue = Random(1), Queue("arena", "d100", 10, "{}")
    tickets = []
    for number in range(count):
        names = dict.fromkeys(range(rng.choice((1, 1, 1, 2, 2, 3, 4, 5))), "")
        skill = round(rng.gauss(1000, 200))
        tickets.append(Ticket(str(number), queue, names, False, skill, 1, 0))
    began = time.process_time()
    found = list(lineups(tickets, 2, 5, 0))
    spent = time.process_time() - began
    means = [[sum(t.skill * t.size for t in team) / 5 for team in lineup] for lineup in found]
    print(f"{count} tickets make {len(found)} matches of 5v5 in {spent:.2f} CPU seconds.")
    print(
        f"The teams' mean skills differ by a median of {median(abs(a - b) for a, b in means):.1f}."
    )


async def wait_for_seat(peer):
    began = time.perf_counter()
    await peer.ok("queue.join", mode="arena")
    await peer.until(lambda: pushed(peer, "seated"))
    return time.perf_counter() - began


async def rush(guests):
    with tempfile.TemporaryDirectory() as folder:
        server = Process(Path(folder) / "data")
        await server.start()
        try:
            for count in 2, guests:
                peers = [await server.guest() for _ in range(count)]
                waits = await asyncio.gather(*map(wait_for_seat, peers))
                print(f"{count} guests: median {median(waits):.2f} s, longest {max(waits):.2f} s.")
        finally:
            await server.hang_up()
            await server.kill()


if __name__ == "__main__":
    match_alone()
    asyncio.run(rush(int(sys.argv[1]) if sys.argv[1:] else 400))
