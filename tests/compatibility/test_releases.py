"""Each folder here was recorded by a release. When one fails, mend the code, not the folder."""

import json
import lzma
from pathlib import Path

import pytest

from support.accounts import account
from support.careers import open_room
from support.conversations import hold_to
from support.worlds import play_on, serving
from trialmaster.client_sdk.wire import JSON, MSGPACK
from trialmaster.episodes import api
from trialmaster.server.replays import verify
from trialmaster.server.rooms import attendance

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def data(release, tmp_path):
    (tmp_path / "trialmaster.db").write_bytes(
        lzma.decompress((release / "world.db.xz").read_bytes())
    )
    return tmp_path


async def test_its_world_opens_and_is_played_to_the_end(release, data):
    notes = json.loads((release / "notes.json").read_text())
    async with serving(data) as server:
        replays = {k: await server.get(f"/api/replays/{r}") for k, r in notes["finished"].items()}
        assert all(verify(replay) for _, replay in replays.values())
        served, kept = (
            json.loads(replays["d100"][1]),
            json.loads((release / "replay.json").read_text()),
        )
        assert (served["updates"], served["dice"]) == (kept["updates"], kept["dice"])
        seasons = (await (await server.guest()).ok("catalog"))["seasons"]
        assert notes["season"] in [season["id"] for season in seasons]
        await play_on(server, notes)


@pytest.mark.parametrize("subprotocol", [JSON, MSGPACK])
async def test_its_clients_are_answered_as_they_were(release, data, subprotocol, monkeypatch):
    # The world holds a story that nobody returns to, and its pause would race `room.list`.
    monkeypatch.setattr(attendance, "UNATTENDED_SECONDS", 3600)
    lines = (release / "conversation.jsonl").read_text().splitlines()
    async with serving(data) as server:
        await hold_to(server, map(json.loads, lines), subprotocol)


def test_its_replay_verifies(release):
    replay = (release / "replay.json").read_bytes()
    assert verify(replay) == json.loads(replay)["dice"]["rolled"] > 0


async def test_its_season_pack_is_published_and_played(release, server):
    pack = api.pack_of(api.check(release / "pack.season"))
    assert pack.hash == json.loads((release / "pack.season").read_bytes())["hash"]
    author = await account(server, "Author", "author")
    await author.ok("season.publish", files=pack.files)
    await open_room(author, "sole-survivor", seats=2, season=pack.season)
    assert (await author.play_out())["reason"] != "void"
