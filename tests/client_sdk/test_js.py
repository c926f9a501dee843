"""The JavaScript SDK, in Node."""

import asyncio
import json
import re
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest

from support.careers import trade_blows
from trialmaster.server.rooms.inputs import Reseed

ROOT = Path(__file__).parents[2]
SCENARIOS = Path(__file__).with_name("js") / "scenarios.mjs"


def run(*line, cwd=None):
    done = subprocess.run(line, capture_output=True, text=True, check=False, cwd=cwd, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def node():
    if not shutil.which("node"):
        pytest.skip("Node is not installed.")
    version = tuple(map(int, re.findall(r"\d+", run("node", "--version"))))
    if version < (20, 10):
        pytest.skip("Node has a WebSocket only from 20.10.")
    return ["node"] if version >= (22,) else ["node", "--experimental-websocket"]


@pytest.mark.parametrize(
    "scenario",
    [
        *("hashes", "replay", "lostReplies", "heartbeat", "kickedWhileAway", "refusals"),
        *("everyCallEnds", "requestsThatCloseTheSocket"),
    ],
)
async def test_scenario(node, server, scenario):
    address = f"http://127.0.0.1:{server.port}"
    assert await asyncio.to_thread(run, *node, SCENARIOS, scenario, address) == "passed\n"


async def test_a_replay_whose_seed_was_replaced_verifies(node, server):
    ash, bo = await server.match()
    await trade_blows(ash, bo)
    await server.app.manager.rooms[ash.room].submit(Reseed("ab" * 32))
    await asyncio.gather(ash.play_out(), bo.play_out())
    url = f"http://127.0.0.1:{server.port}/api/replays/{ash.room}"
    assert await asyncio.to_thread(run, *node, SCENARIOS, "reseeded", url) == "passed\n"


@pytest.mark.skipif(not shutil.which("npm"), reason="npm is not installed.")
async def test_the_manuals_example_runs_on_the_packed_package(node, server, tmp_path):
    line = ("npm", "pack", "--json", "--offline", ROOT / "client_sdk/js")
    (packed,) = json.loads(await asyncio.to_thread(run, *line, cwd=tmp_path))
    assert "index.d.ts" in [file["path"] for file in packed["files"]]
    with tarfile.open(tmp_path / packed["filename"]) as archive:
        for member in archive:
            file = tmp_path / member.name.replace("package", "node_modules/trialmaster", 1)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(archive.extractfile(member).read())
    example = re.search(
        r"```js\n(.*?)```", (ROOT / "docs/clients/javascript-sdk.md").read_text(), re.DOTALL
    )[1]
    (tmp_path / "example.mjs").write_text(example.replace("8700", str(server.port)))
    assert "wins" in await asyncio.to_thread(run, *node, "example.mjs", cwd=tmp_path)
