"""After a restore, no match goes on under a seed that the original may have published."""

import asyncio
import json
import shutil
import subprocess

import pytest

from support.accounts import account
from support.seasons import draft, draft_cards, texts
from support.servers import serving
from trialmaster.server.maintenance.backup import back_up
from trialmaster.server.replays import Unverified, verify


class Backups:
    def __init__(self, tmp_path):
        self.data, self.file, self.settings = tmp_path / "data", tmp_path / "backup", {}

    def take(self):
        back_up(self.data / "trialmaster.db", self.file)

    def restore(self):
        """Over the old file, so that not even its inode differs."""
        shutil.copyfile(self.file, self.data / "trialmaster.db")


class Dumps(Backups):
    def __init__(self, tmp_path, service):
        super().__init__(tmp_path)
        self.service, self.settings = service, {"database": service.emptied()}

    def take(self):
        self.run("pg_dump", "--format=custom", f"--file={self.file}", self.settings["database"])

    def restore(self):
        empty = self.service.emptied()
        self.run("pg_restore", "--no-owner", "--single-transaction", f"--dbname={empty}", self.file)

    def run(self, program, *arguments):
        subprocess.run([self.service.programs / program, *arguments], check=True)


async def choose_the_first(peer):
    while await peer.until(lambda: peer.prompt or peer.ended) and not peer.ended:
        request = peer.answer(0, next(iter(peer.prompt["options"][0].get("targets", ())), None))
        await peer.ask("act", **request)
        await peer.until(lambda r=request: not peer.prompt or peer.prompt["id"] != r["prompt"])
    return peer.events_of("ended")[-1]


@pytest.fixture(params=["backup", "pg_dump"])
def way(request, tmp_path):
    if request.param == "backup":
        return Backups(tmp_path)
    return Dumps(tmp_path, request.getfixturevalue("shared_postgres"))


async def test_a_paused_season_goes_on_under_a_new_seed_and_its_replay_verifies(way):
    async with serving(way.data, **way.settings) as server:
        await (await account(server, "Author", "author")).ok("season.publish", files=texts(draft()))
        ann, bo = await server.match(2, "sole-survivor", season="tale")
        await draft_cards([ann, bo])
        await ann.ok("room.pause", room=ann.room)
        await asyncio.to_thread(way.take)
        for peer in ann, bo:
            await peer.ok("room.leave", room=peer.room)
        published = json.loads((await server.get(f"/api/replays/{ann.room}", ann.token))[1])["dice"]
    await asyncio.to_thread(way.restore)

    commitments = []
    for _ in range(2):  # A plain restart leaves the seed alone.
        async with serving(way.data, **way.settings) as server:
            back = await server.again(ann)
            await back.ok("room.join", room=ann.room)
            assert (back.view["status"], back.hello["world"]) == ("paused", ann.hello["world"])
            commitments.append(back.view["dice"]["commitment"])
    assert published["commitment"] != commitments[0] == commitments[1]

    async with serving(way.data, **way.settings) as server:
        peers = [await server.again(each) for each in (ann, bo)]
        for peer in peers:
            await peer.ok("room.join", room=ann.room)
        await peers[0].ok("room.resume", room=ann.room)
        ended, _ = await asyncio.gather(*map(choose_the_first, peers))
        _, replay = await server.get(f"/api/replays/{ann.room}", ann.token)
    document = json.loads(replay)
    assert (ended["reason"], document["dice"]["earlier"]) == ("objective", [published["seed"]])
    assert verify(replay) == document["dice"]["rolled"] > published["rolled"] > 0
    document["dice"]["earlier"] = [document["dice"]["seed"]]
    with pytest.raises(Unverified, match="not the one"):
        verify(json.dumps(document).encode())


async def test_a_copied_folder_is_known_for_a_copy(tmp_path):
    async with serving(tmp_path / "data") as server:
        ash, _ = await server.match()
    await asyncio.to_thread(shutil.copytree, tmp_path / "data", tmp_path / "copy")
    async with serving(tmp_path / "copy") as server:
        back = await server.again(ash)
        await back.ok("room.join", room=ash.room, since=ash.seq)
        (event,) = back.events_of("reseeded")
    assert event["commitment"] == back.view["dice"]["commitment"] != ash.view["dice"]["commitment"]
