"""Whom a room waits for, and how long."""

import asyncio

import pytest

from support import careers
from support.accounts import account, beat
from support.servers import eventually
from support.tournaments import RunningTournament
from trialmaster.server.rooms import deadlines, storage


async def test_everybody_is_told_whom_the_room_waits_for(server):
    ash, bo = await server.match(2)
    await careers.draft(ash, "gatewarden")
    server.app.clock.advance(30)
    await ash.ok("room.join", room=ash.room)
    assert ash.pushes[-1]["clocks"] == {bo.player: pytest.approx(85, abs=5)}
    await careers.draft(bo, "gatewarden")
    actor = await eventually(lambda: next((p for p in (ash, bo) if p.prompt), None))
    await ash.until(lambda: "turn" in ash.view)
    assert list(ash.pushes[-1]["clocks"]) == [actor.player]


async def test_the_dark_hides_whose_turn_it_is(server):
    peers = await server.match(4, "race-through-the-cave")
    for peer in peers:
        await careers.draft(peer, "gatewarden")
    actor = await eventually(lambda: next((p for p in peers if p.prompt), None))
    teams = {player: seat["team"] for player, seat in actor.view["seats"].items()}
    other = next(p for p in peers if teams[p.player] != teams[actor.player])
    await other.ok("room.join", room=other.room)
    assert "clocks" not in other.pushes[-1]


async def test_a_crash_gives_a_clock_back_five_seconds_at_most(process):
    ash, _ = await process.match(2, turn_seconds=60)
    await ash.until(lambda: ash.prompt)
    await asyncio.sleep(7)  # Another process has no clock to advance.
    await ash.ok("room.join", room=ash.room)
    before = ash.prompt["seconds_left"]
    for _ in range(2):
        await process.kill()
        await process.start()
    back = await process.again(ash)
    await back.ok("room.join", room=ash.room)
    assert back.prompt["seconds_left"] <= before + 5


async def test_a_crash_does_not_start_the_grace_time_again(server):
    cup = await RunningTournament.of(server, await account(server, "Wren", "organizer"), players=2)
    await cup.do("start")
    room, manager = await cup.sit("R1-1", cup.players[0]), server.app.manager
    server.app.clock.advance(60)
    await manager.save_times()
    rebuilt, _ = await server.app.store.read(
        lambda c: storage.rebuild(c, storage.load(c, [room])[0], manager.library)
    )
    assert deadlines.next_due(rebuilt) - rebuilt.state.at <= 240_000


async def test_a_result_says_why_it_was_not_rated(server):
    ash, bo = await server.guest("Ash"), await server.guest("Bo")
    ended = await beat(server, ash, bo, private=True)
    assert "not rated, because the room was private" in ended["notes"][ash.player]
    await careers.open_room(ash)
    note = (await ash.play_out())["notes"][ash.player]
    assert "is cut to 50% against bots" in note
    assert "not rated, because you played against bots alone" in note
