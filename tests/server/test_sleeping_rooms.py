"""A paused room with nobody in it leaves memory, and comes back as it was."""

import asyncio

import pytest

from support.accounts import account
from support.cluster import insist
from support.servers import eventually, serving
from support.services import on_both_databases
from support.sleeping import abandon, let_sleep
from support.tournaments import RunningTournament
from trialmaster.client_sdk.errors import Refused
from trialmaster.server.rooms import storage

KINDS = {
    "season": {"mode": "sole-survivor", "seats": 2, "bots": 1},
    "gauntlet": {"mode": "gauntlet", "seats": 1},
    "table": {"mode": "encounter", "seats": 1, "bots": 1, "game_master": True},
}


@on_both_databases
@pytest.mark.parametrize("kind", KINDS)
async def test_it_sleeps_unlisted_and_wakes_for_its_player(server, kind):
    ash = await abandon(server, **KINDS[kind])
    stranger = await server.guest("Stranger")
    assert (await stranger.ok("room.list"))["rooms"] == []
    await let_sleep(server)
    assert (server.app.manager.rooms, (await stranger.ok("room.list"))["rooms"]) == ({}, [])

    back = await server.again(ash)
    assert back.hello["rooms"] == [ash.room]
    assert [room["status"] for room in (await back.ok("room.mine"))["rooms"]] == ["paused"]
    await back.ok("room.join", room=ash.room, since=0)
    assert (back.view["status"], back.view["dice"]) == ("playing", ash.view["dice"])
    assert back.events[: len(ash.events)] == ash.events
    assert [room["room"] for room in (await stranger.ok("room.list"))["rooms"]] == [ash.room]


async def test_a_restart_leaves_it_asleep_and_any_request_wakes_it(tmp_path):
    async with serving(tmp_path) as server:
        ash = await abandon(server, **KINDS["gauntlet"])
        await let_sleep(server)
    async with serving(tmp_path) as server:
        assert server.app.manager.rooms == {}
        back = await server.again(ash)
        for request in ("chat.history", "room.watch", "room.leave"):
            await back.ok(request, room=ash.room)
            await let_sleep(server)
        assert (await back.ok("room.mine"))["rooms"] == []


async def test_a_room_stays_awake_for_a_spectator_or_an_event(server):
    ash, fan = await abandon(server, **KINDS["season"]), await server.guest("Fan")
    await fan.ok("room.watch", room=ash.room)
    cup = await RunningTournament.of(server, await account(server, "Host", "organizer"), 2)
    await cup.do("start")
    await cup.match("R1-1", "waiting")
    await cup.do("pause")
    await let_sleep(server)
    assert len(server.app.manager.rooms) == 2


async def test_nobody_is_refused_while_it_falls_asleep_or_wakes(server):
    ash, manager = await abandon(server, **KINDS["season"]), server.app.manager
    fans = [await server.guest(f"Fan {n}") for n in range(4)]
    server.app.clock.advance(11)
    sleeping = asyncio.create_task(manager.put_idle_to_sleep())
    await asyncio.gather(*(fan.ok("room.watch", room=ash.room) for fan in fans), sleeping)
    assert manager.rooms[ash.room].identity.epoch == 3
    assert len(manager.rooms[ash.room].subscribers) == 4


async def test_a_failed_write_leaves_it_awake(server, monkeypatch):
    ash, manager = await abandon(server, **KINDS["season"]), server.app.manager

    def fail(*_, **__):
        raise Refused("unavailable", "The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(storage, "put_to_sleep", fail)
        with pytest.raises(Refused):
            await let_sleep(server)
    await manager.reconcile()
    await eventually(lambda: ash.room in manager.rooms)
    await insist(await server.again(ash), "room.join", room=ash.room)
