"""What 1,000 followers of a 512-entrant event cost, in its last round of nine. Linux only.

Run: PYTHONPATH=tests python tests/bench/followers.py [FOLLOWERS]
"""

import asyncio
import gzip
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

from watched_server import Watched

from faults.runs import admin_token
from support.accounts import pushed
from support.process_usage import cpu_seconds
from trialmaster.server.cli import tuning

ENTRANTS, ROUNDS = 512, 9
ARRIVING_SECONDS = 8
SECONDS = 20
RESULTS_A_SECOND = 1
"""256 matches that end within some four minutes."""


async def follow(server, event, delay, received):
    """As the page does: one connection, gzip, the last tag, and the wait that it is given."""
    await asyncio.sleep(delay)
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    query = ""
    headers = "Host: 127.0.0.1\r\nConnection: keep-alive\r\nAccept-Encoding: gzip"
    while True:
        writer.write(f"GET /api/events/{event}{query} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
        head = await reader.readuntil(b"\r\n\r\n")
        body = await reader.readexactly(int(re.search(rb"Content-Length: (\d+)", head)[1]))
        received.update(bytes=len(head) + len(body), requests=1)
        query = "?since=" + re.search(rb'"tag":"(\w+)"', gzip.decompress(body)[-40:])[1].decode()
        await asyncio.sleep(float(re.search(rb"Poll-After: (.+)\r", head)[1]))


async def main(followers):
    with tempfile.TemporaryDirectory() as folder:
        server = Watched(Path(folder) / "data")
        token = admin_token("--data", server.data)
        await server.start()
        try:
            await measure(server, await server.guest(token=token, control=True), followers)
        finally:
            await server.hang_up()
            await server.kill()


async def measure(server, admin, followers):
    event = (await admin.ok("event.create", name="Open", format="swiss", rounds=ROUNDS))["event"]
    guests = [await server.guest(f"Guest {number}") for number in range(ENTRANTS)]
    for peer in guests:
        await peer.ok("event.register", event=event)
    await admin.ok("event.start", event=event)
    for done in range(ROUNDS):
        for peer in guests:
            calls = await peer.until(lambda peer=peer, done=done: pushed(peer, "seated")[done:])
            await peer.ok("room.join", room=calls[0]["room"])
        losers = list({peer.room: peer for peer in guests}.values())
        for peer in losers if done < ROUNDS - 1 else ():
            await peer.until(lambda peer=peer: peer.prompt)
            await peer.ok("room.leave", room=peer.room)
    whole = (await server.get(f"/api/events/{event}"))[1]
    sizes = len(whole) / 1e6, len(gzip.compress(whole)) / 1e3
    print("The whole event: {:.2f} MB, or {:.0f} kB with gzip".format(*sizes))

    async def share_of_core(results):
        spent = cpu_seconds(server.child.pid)
        for _ in range(SECONDS):
            leaving = [losers.pop() for _ in range(results)]
            await asyncio.gather(
                asyncio.sleep(1), *(p.ok("room.leave", room=p.room) for p in leaving)
            )
        return (cpu_seconds(server.child.pid) - spent) / SECONDS

    alone, received = {n: await share_of_core(n) for n in (0, RESULTS_A_SECOND)}, Counter()
    following = [
        asyncio.create_task(follow(server, event, ARRIVING_SECONDS * n / followers, received))
        for n in range(followers)
    ]
    await asyncio.sleep(2 * ARRIVING_SECONDS)
    for results, without in alone.items():
        received.clear()
        with server.noting_holds() as holds:
            share = await share_of_core(results)
        print(
            f"{results} results a second: {without:.1%} of a core, and {share:.1%} with {followers}"
            f" followers, who ask {received['requests'] / SECONDS:.0f} times a second and get"
            f" {received['bytes'] / SECONDS / 1e6:.2f} MB/s."
            f" Longest hold: {holds.wait * 1000:.0f} ms"
        )
    for task in following:
        task.cancel()


if __name__ == "__main__":
    tuning.run(main(int(sys.argv[1]) if sys.argv[1:] else 1000))
