"""The longest that each kind of slow work keeps the event loop from everyone else.

Run: PYTHONPATH=tests python tests/bench/holds.py [bots passwords queues events seasons]

Beside each wait stands the CPU time that the server used in it. On a busy machine, trust that.
"""

import asyncio
import re
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from watched_server import Watched

from faults.runs import admin_token
from support.accounts import pushed
from trialmaster.episodes import shipped

RULESETS = "d100", "action-points", "dice-pool"
TURNS = 12
ENTRANTS = 512


class Server(Watched):
    async def start(self):
        token = admin_token("--data", self.data)
        await super().start()
        self.admin = await self.guest(token=token, control=True)

    @contextmanager
    def timing(self, title):
        with self.noting_holds() as holds:
            yield
        wait, cpu = holds.wait * 1000, holds.cpu * 1000
        print(f"{title:48}{wait:8.0f}{cpu:8.0f}{holds.long:12}{holds.seconds:9.1f}")


async def bots(server):
    longest = None
    for mode in (await server.admin.ok("catalog"))["modes"]:
        rulesets = RULESETS if mode["currency"] and mode["id"] != "daily" else [None]
        with server.timing(f"Bots in {mode['id']}"):
            for ruleset in rulesets:
                seats = max(mode["seats"]) if mode["currency"] else mode["usual_seats"]
                (peer,) = await server.match(1, mode["id"], bots=seats - 1, ruleset=ruleset)
                for _ in range(TURNS):
                    await peer.step()
                await peer.ok("room.leave", room=peer.room)
                while (await peer.ask("replay.share", room=peer.room))["type"] != "ok":  # noqa: ASYNC110  # It is remote.
                    await asyncio.sleep(0.05)
                longest = max(longest or peer, peer, key=lambda each: each.seq)
    with server.timing("Reading the longest of those matches"):
        await longest.ok("room.join", room=longest.room, since=0)
        assert (await server.get(f"/api/replays/{longest.room}"))[0] == 200


async def passwords(server):
    async def register(peer):
        account = {"name": f"Ash{peer.player[-8:]}", "password": "a long enough one"}
        await peer.ok("account.register", **account)
        await peer.ok("account.sign_in", **account)

    guests = [await server.guest() for _ in range(8)]
    with server.timing("8 registering and signing in at once"):
        await asyncio.gather(*map(register, guests))


async def queues(server):
    guests = [await server.guest() for _ in range(400)]
    with server.timing("400 queueing, and being seated"):
        for peer in guests:
            await peer.ok("queue.join", mode="arena")
        for peer in guests:
            await peer.until(lambda peer=peer: pushed(peer, "seated"))


async def events(server):
    async def ask(act, **fields):
        return await server.admin.ok(f"event.{act}", event=event, **fields)

    event = (await server.admin.ok("event.create", name="Open", format="swiss"))["event"]
    guests = {peer.player: peer for peer in [await server.guest() for _ in range(ENTRANTS)]}
    with server.timing(f"{ENTRANTS} entering an event"):
        for peer in guests.values():
            await peer.ok("event.register", event=event)
    with server.timing("Its first two Swiss rounds"):
        await ask("start")
        for round_ in range(2):
            for peer in guests.values():
                await peer.until(lambda peer=peer, done=round_: pushed(peer, "seated")[done:])
            for match in (await ask("get"))["matches"]:
                if match["status"] != "ended":
                    for peer in map(guests.get, match["entrants"]):
                        await peer.ok("room.join", room=match["room"])
                    await peer.until(lambda peer=peer: peer.prompt)
                    await peer.ok("room.leave", room=match["room"])
    await asyncio.sleep(3)
    with server.timing("Reading it, its log and its exports"):
        for act in ("get", "log", "export"):
            await ask(act)
        for path in ("", "/matches.csv"):
            assert (await server.get(f"/api/events/{event}{path}"))[0] == 200
    with server.timing("Reading the lists and the leaderboards"):
        for kind in ("catalog", "room.list", "vendor.list", "leaderboard.get", "event.list"):
            await server.admin.ok(kind)


async def seasons(server):
    folder = Path(shipped.__file__).with_name("seasons") / "pass-one"
    files = {path.name: path.read_text() for path in folder.glob("*.yaml")}
    files["season.yaml"] = files["season.yaml"].replace("id: pass-one", "id: pass-two", 1)
    files["season.yaml"] = re.sub(r"(?m)^cover:.*", "", files["season.yaml"])
    with server.timing("Checking and publishing a copy of Pass One"):
        await server.admin.ok("season.publish", files=files)


WORKS = {work.__name__: work for work in (bots, passwords, queues, events, seasons)}


async def main(names):
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder) / "data")
        await server.start()
        try:
            print(f"{'':48}{'Wait, ms':8}{'CPU, ms':>8}{'Over 10 ms':>12}{'Seconds':>9}")
            with server.timing("Idle"):
                await asyncio.sleep(1)
            for name in names:
                await WORKS[name](server)
        finally:
            await server.hang_up()
            await server.kill()


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:] or WORKS))
