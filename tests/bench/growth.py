"""How a server's memory and disk grow with publications, and with matches. Linux only.

Run: PYTHONPATH=tests python tests/bench/growth.py [seasons matches]
"""

import json
import sys
import tempfile
from pathlib import Path
from random import Random

from faults.runs import admin_token
from support.process_usage import mebibytes
from support.seasons import BALLOT, draft, vote
from support.servers import Process
from trialmaster.episodes import shipped
from trialmaster.server.cli import tuning
from trialmaster.server.loadtest.runner import Plan, Runner

SEASONS, VERSIONS, SCENES = 50, 3, 98
MATCHES, EVERY = 21_000, 3500
WORDS = (Path(shipped.__file__).with_name("seasons") / "pass-one").glob("*.yaml")
WORDS = sorted({word for path in WORDS for word in path.read_text().split() if word.isalpha()})


def report(server, title):
    disk = sum(path.stat().st_size for path in server.data.iterdir()) / 2**20
    memory = mebibytes(server.child.pid, "VmRSS")
    print(f"{title:40}{memory:8.0f} MiB in memory{disk:8.0f} MiB on disk", flush=True)


def long_season(number, version):
    """Each long episode has a file of its own, since a file's size is limited."""
    rng, files = Random(number * VERSIONS + version), {}
    season = json.loads(draft(id=f"tale-{number}", version=version)["season.yaml"])
    for name in ("first", "second"):
        scenes = {
            f"s{n}": {"text": " ".join(rng.choices(WORDS, k=320)), **vote(f"s{n + 1}")}
            for n in range(SCENES)
        }
        long = season["episodes"].pop(name) | {"scenes": scenes | {f"s{SCENES}": BALLOT}}
        files[f"{name}.yaml"] = json.dumps({"episodes": {name: long}})
    return files | {"season.yaml": json.dumps(season)}


async def seasons(server, token):
    """A run is begun after each publication, and its player stays, so every library is in use."""
    author, sent = await server.guest(token=token, control=True), 0
    for version in range(1, VERSIONS + 1):
        for number in range(SEASONS):
            files = long_season(number, version)
            sent += sum(map(len, files.values()))
            await author.ok("season.publish", files=files)
            player, terms = await server.guest(), {"season": f"tale-{number}", "seats": 2}
            await player.ok("room.create", mode="sole-survivor", bots=1, **terms)
        report(server, f"{version * SEASONS} publications, of {sent / 2**20:.0f} MiB")


async def matches(server, token):
    """Duels without a pause. Every 10 s, 200 new guests take the place of the last."""
    played = 0
    for goal in range(EVERY, MATCHES + 1, EVERY):
        while played < goal:
            runner = Runner(Plan(url=server.url, seats=2, pace=0, duration=10, head_start=0))
            await runner.seat(lambda _: None)
            played += (await runner.measure(lambda _: None))["matches_ended"]
            await runner.leave(lambda _: None)
            runner.hang_up()
        report(server, f"{played:,} matches")


async def main(names):
    for work in (each for each in (seasons, matches) if each.__name__ in names or not names):
        with tempfile.TemporaryDirectory() as folder:
            server = Process(Path(folder) / "data")
            token = admin_token("--data", server.data)
            await server.start("--no-rate-limits")
            try:
                report(server, "A new world")
                await work(server, token)
            finally:
                await server.hang_up()
                await server.kill()


if __name__ == "__main__":
    tuning.run(main(sys.argv[1:]))
