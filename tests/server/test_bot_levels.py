import asyncio
import os
import signal
from random import Random

import pytest

from support.battles import duel
from support.careers import draft, open_room
from support.servers import eventually
from trialmaster.modes.bots.champion import solve
from trialmaster.modes.bots.levels import consider
from trialmaster.server.local_match import LocalMatch
from trialmaster.server.metrics import Metrics
from trialmaster.server.rooms import champions as module
from trialmaster.server.rooms import deadlines
from trialmaster.server.rooms.champions import Champions


def answered(metrics, by):
    return metrics.registry.get_sample_value("trialmaster_champion_answers_total", {"by": by}) or 0


@pytest.fixture
async def champions():
    metrics = Metrics()
    made = Champions(metrics.champions)
    made.answered = lambda: [answered(metrics, by) for by in ("champion", "regular")]
    yield made
    await made.close()


@pytest.fixture
def puzzle():
    return consider(duel(), "p1", "champion", Random(1))


async def test_a_champion_plays_a_match_and_its_rematch_keeps_the_level(server):
    ash = await server.guest()
    room = await open_room(ash, bot_level="champion", ruleset="dice-pool")
    await ash.play_out()
    assert answered(server.app.metrics, "champion") > answered(server.app.metrics, "regular") == 0
    again = (await ash.ok("room.rematch", room=room))["room"]
    await ash.until(lambda: ash.room == again)
    assert ash.view["terms"]["bot_level"] == "champion"


async def test_an_unknown_level_is_refused(server):
    ash = await server.guest()
    assert await ash.refusal("room.create", mode="arena", bot_level="godlike") == "bad_request"


async def test_a_room_takes_inputs_while_its_champion_thinks(server, monkeypatch):
    thinking, done = asyncio.Event(), asyncio.Event()

    async def slowly(_, puzzle):
        thinking.set()
        await done.wait()
        return puzzle.position.usual

    monkeypatch.setattr(Champions, "solve", slowly)
    ash = await server.guest()
    room = await open_room(ash, bot_level="champion")
    live = server.app.manager.rooms[room]
    await draft(ash, "gatewarden")  # The slowest, so the bot goes first.
    await thinking.wait()
    await ash.ok("room.leave", room=room)
    number = live.engine.state.number
    done.set()
    await eventually(lambda: live._timer_task is None)
    assert (live.engine.outcome.reason, live.engine.state.number) == ("conceded", number)


def test_a_stand_in_is_never_a_champion():
    engine = (match := LocalMatch("arena", bot_level="champion")).engine
    match.act(0)
    engine.seats[match.player].away = True
    assert deadlines.due(engine, 10_000, Random(1)).player == match.player
    assert not hasattr(deadlines.due(engine, 10_000, Random(1)), "puzzle")


async def test_champions_take_turns_to_think(champions, puzzle, monkeypatch):
    monkeypatch.setattr(module, "MAX_WAIT_SECONDS", 60)
    answers = await asyncio.gather(*(champions.solve(puzzle) for _ in range(12)))
    assert answers == [solve(puzzle)] * 12
    assert champions.answered() == [12, 0]


async def test_only_those_still_waiting_fall_back(champions, puzzle, monkeypatch):
    monkeypatch.setattr(module, "MAX_WAIT_SECONDS", 0)
    answers = await asyncio.gather(*(champions.solve(puzzle) for _ in range(3)))
    assert answers == [solve(puzzle)] + [puzzle.position.usual] * 2
    assert champions.answered() == [1, 2]


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP])
async def test_a_dead_or_frozen_process_is_replaced(champions, puzzle, monkeypatch, fault):
    await champions.solve(puzzle)
    os.kill(champions._child.pid, fault)
    with monkeypatch.context() as patch:
        patch.setattr(module, "MAX_SECONDS", 0.2)
        assert await champions.solve(puzzle) == puzzle.position.usual
    await champions.solve(puzzle)
    assert champions.answered() == [2, 1]


async def test_the_process_ends_when_its_server_does(champions, puzzle):
    await champions.solve(puzzle)
    champions._child.stdin.close()
    assert await asyncio.to_thread(champions._child.wait) == 0
