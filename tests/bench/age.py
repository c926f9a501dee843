"""What each request costs in a world of 1, 10 and 100 times the age.

Run: PYTHONPATH=tests python tests/bench/age.py [AGE …]
"""

import asyncio
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

import structlog
from aged_world import make_aged

from support.accounts import beat
from support.servers import serving
from support.sleeping import let_sleep
from trialmaster.server.store.database import FILE_NAME

TIMES = 31
PLAIN = """room.list room.mine wallet statement profile.get history.list leaderboard.list inventory
    character.list vendor.list boneyard.list progress.get season.discoveries queue.get party.get
    chat.muted event.list event.budget league.list encounter.list season.mine admin.players
    admin.reports admin.sanctions admin.seasons"""


def deep_pages(data, player):
    with closing(sqlite3.connect(data / FILE_NAME)) as db:

        def cursor(board, share):
            (size,) = db.execute(
                "SELECT count(*) FROM board_scores WHERE board = ?", [board]
            ).fetchone()
            query = (
                "SELECT score, player FROM board_scores WHERE board = ? ORDER BY 1, 2 LIMIT ?, 1"
            )
            return "0:{}:{}".format(*db.execute(query, [board, 10 + int(size * share)]).fetchone())

        oldest = "SELECT transfer FROM entries WHERE account = ? ORDER BY 1 LIMIT 50, 1"
        asked = {"statement, last page": {"before": db.execute(oldest, [player]).fetchone()[0]}}
        for board in ("rating:d100", "wins:arena", "earned:valor"):
            asked[f"leaderboard.get, {board}"] = {"board": board}
            for name, share in (("middle", 0.5), ("last", 0)):
                page = {"board": board, "after": cursor(board, share)}
                asked[f"leaderboard.get, {board}, {name} page"] = page
        return asked


async def timed(work):
    took = []
    for _ in range(TIMES):
        began = time.perf_counter()
        await work()
        took.append(time.perf_counter() - began)
    return median(took) * 1000


async def measure(age):
    with tempfile.TemporaryDirectory() as folder:
        regular = await make_aged(data := Path(folder), age)
        asked = {name: {} for name in PLAIN.split()} | deep_pages(data, regular.player)
        asked["admin.players, by name"] = {"search": "regul"}
        began = time.perf_counter()
        async with serving(data, rate_limits=False) as server:
            costs = {"Starting": (time.perf_counter() - began) * 1000}
            peer, rival = await server.again(regular), await server.guest()
            for name, fields in asked.items():
                kind = name.partition(",")[0]
                costs[name] = await timed(lambda k=kind, f=fields: peer.ok(k, **f))

            async def wake():
                await rival.ok("room.watch", room=regular.sleeper.room)
                await rival.ok("room.leave", room=regular.sleeper.room)
                await let_sleep(server)

            costs["hello"] = await timed(lambda: server.again(regular, control=True))
            costs["A match, opened and settled"] = await timed(lambda: beat(server, peer, rival))
            costs["A room, woken and put to sleep"] = await timed(wake)
            return costs


async def main(ages):
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger("error"))
    costs = [await measure(age) for age in ages]
    print(f"{'Median ms, at an age of':48}", *(f"{age:8}" for age in ages), "   Ratio")
    for name, young in costs[0].items():
        print(
            f"{name:48}",
            *(f"{each[name]:8.2f}" for each in costs),
            f"{costs[-1][name] / young:8.1f}",
        )


if __name__ == "__main__":
    asyncio.run(main([int(age) for age in sys.argv[1:]] or [1, 10, 100]))
