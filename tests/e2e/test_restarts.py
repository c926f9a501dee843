"""A real server process, really killed."""

import asyncio
import json
import signal
import sqlite3
from contextlib import closing

import pytest

from support.careers import open_room
from support.progress import easy_content
from support.servers import Process, command
from trialmaster.client_sdk import connect
from trialmaster.server.replays import verify


async def in_mid_match(process, **terms):
    """A player who has made some moves and is being asked for another, and its last request."""
    (peer,) = await process.match(1, bots=1, **terms)
    for _ in range(3):
        last = await peer.step()
    await peer.until(lambda: peer.prompt)
    return peer, last


def tamper(process, statement):
    with closing(sqlite3.connect(process.data / "trialmaster.db")) as database, database:
        database.execute(statement)


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM], ids=lambda n: n.name)
async def test_a_match_goes_on_after_a_restart_and_downtime_is_not_charged(process, number):
    old, last = await in_mid_match(process, turn_seconds=20)
    await process.kill(number)
    await asyncio.sleep(3)
    await process.start()
    new = await process.again(old)
    await new.ok("room.join", room=new.hello["rooms"][0], since=0)
    assert (new.seq, new.view, new.events) == (old.seq, old.view, old.events)
    assert (new.prompt["id"], new.prompt["options"]) == (old.prompt["id"], old.prompt["options"])
    assert (
        old.prompt["seconds_left"] - 2.5
        < new.prompt["seconds_left"]
        <= old.prompt["seconds_left"] + 0.5
    )
    await new.ok("act", **last)
    assert new.seq == old.seq
    ended = await new.play_out()
    await new.ok("act", **last)
    assert (await new.ok("wallet"))["valor"] == ended["awards"][new.player]["valor"]
    assert verify((await process.get(f"/api/replays/{new.room}"))[1])
    assert command("ledger", "audit", "--data", process.data).returncode == 0


async def test_the_sdk_plays_through_a_kill(process):
    async with connect(process.url, name="Ash") as client:
        room, answers = await client.create_room("arena", bots=1), 0
        async for prompt in room.prompts():
            acting = asyncio.create_task(room.act(prompt, prompt.default))
            if (answers := answers + 1) == 2:
                await process.kill()
                await process.start()
            assert await acting
    replay = json.loads((await process.get(f"/api/replays/{room.id}"))[1])
    assert room.events == [event for update in replay["updates"] for event in update["events"]]


async def test_a_match_ends_on_the_content_that_it_began_with(process, tmp_path):
    old, _ = await in_mid_match(process)
    await process.kill()
    (tmp_path / "rich.yaml").write_text(
        "format: 1\nnumbers: {pay: {purses: {arena: {win: 9000, loss: 9000}}}}"
    )
    await process.start("--content", tmp_path / "rich.yaml")
    new = await process.again(old)
    await new.ok("room.join", room=old.room, since=0)
    assert (await new.play_out())["awards"][new.player]["valor"] < 100
    (fresh,) = await process.match(1, bots=1)
    assert (await fresh.play_out())["awards"][fresh.player]["valor"] > 1000


async def test_a_journal_that_no_longer_replays_voids_its_match_openly(process):
    old, _ = await in_mid_match(process)
    await process.kill()
    first = "SELECT input FROM journal WHERE number = 1"
    tamper(process, f"UPDATE journal SET input = ({first}), snapshot = NULL")
    await process.start()
    new = await process.again(old)
    await new.ok("room.join", room=old.room, since=old.seq)
    (ended,) = new.events
    assert (ended["reason"], ended["winners"], ended["awards"]) == ("void", [], {})


async def test_a_clean_stop_leaves_nothing_to_replay(process):
    old, _ = await in_mid_match(process)
    assert await process.kill(signal.SIGTERM) == 0
    assert old.socket.close_code == 1012
    tamper(process, "UPDATE journal SET input = x''")
    await process.start()
    new = await process.again(old)
    await new.ok("room.join", room=old.room)
    assert new.view == old.view


async def test_tokens_and_live_seeds_are_in_no_log_and_tokens_in_no_file(process):
    peer, _ = await in_mid_match(process)
    await peer.play_out()
    await process.kill(signal.SIGTERM)
    log = process.log.read_text()
    assert [json.loads(line)["event"] for line in log.splitlines()] == ["serving", "stopped"]
    assert peer.token not in log
    assert peer.view["dice"]["seed"] not in log
    assert not any(peer.token.encode() in file.read_bytes() for file in process.data.iterdir())


@pytest.mark.parametrize("delay", [0, 0.01])
async def test_a_kill_around_the_winning_blow_pays_a_ladders_prize_once(tmp_path, delay):
    process, flags = Process(tmp_path / "data"), ("--content", easy_content(tmp_path))
    await process.start(*flags)
    try:
        ash = await process.guest()
        room = await open_room(ash, opponent="pip")
        while await ash.until(lambda a=ash: a.prompt or a.ended) and not ash.ended:
            request = ash.answer()
            if ash.prompt["options"][request["option"]]["kind"] == "attack":
                await ash.socket.send(json.dumps({"id": 999, "type": "act", **request}))
                await asyncio.sleep(delay)
                await process.kill()
                await process.start(*flags)
                ash = await process.again(ash)
                await ash.ok("act", **request)
                await ash.ok("room.join", room=room, since=0)
            else:
                await ash.step()
        lines = (await ash.ok("statement"))["lines"]
        assert sorted(line["cause"] for line in lines) == ["Arena win", "First win over Pip"]
        assert command("ledger", "audit", "--data", process.data).returncode == 0
    finally:
        await process.hang_up()
        await process.kill()
