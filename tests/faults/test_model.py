"""The model can fail: it is shown a server that really forgets, and then forged evidence."""

import sqlite3
from contextlib import AsyncExitStack, closing
from copy import deepcopy

import pytest

from faults import model
from faults.load import Load, Mix
from support.accounts import account_token
from support.chance_and_clock import seeded_chance
from support.servers import Served
from trialmaster.server.app import running
from trialmaster.server.settings import Settings
from trialmaster.server.store.database import FILE_NAME


class Stage:
    """A server in this process, whose database can be meddled with while it is stopped."""

    def __init__(self, data, load):
        self.data, self.servers, self.stack = data, load.shared.servers, AsyncExitStack()

    async def start(self):
        settings = Settings(port=0, data=self.data, rate_limits=False)
        started = await self.stack.enter_async_context(running(settings, chance=seeded_chance()))
        self.servers.append(Served(started.port, started))
        return self.servers[0]

    async def stop(self):
        self.servers.clear()
        await self.stack.aclose()

    def database(self):
        return closing(sqlite3.connect(self.data / FILE_NAME, isolation_level=None))


@pytest.fixture
async def play(tmp_path):
    async with AsyncExitStack() as stack:

        async def play(*, events):
            load = Load(1, Mix(tables=1, acting=0.05, shopping=0.05, concessions=0, events=events))
            stage = Stage(tmp_path, load)
            stack.push_async_callback(stage.stop)
            token = await account_token(await stage.start(), "Admin", "admin")
            await stack.enter_async_context(load.running(token))
            await load.goes_on()
            return load, stage

        yield play


def broken(evidence):
    return {breach.rule for breach in model.judge(evidence)}


async def test_it_catches_a_server_that_loses_its_last_commits(play):
    load, stage = await play(events=False)
    with closing(sqlite3.connect(":memory:")) as earlier:
        with stage.database() as database:
            database.backup(earlier)
        await load.goes_on()
        await load.goes_on()
        await stage.stop()
        with stage.database() as database:
            earlier.backup(database)
    await stage.start()
    assert broken(await load.finish()) >= {"histories", "holdings"}


async def test_it_catches_a_server_that_forgets_its_keys_and_charges_twice(play):
    load, stage = await play(events=False)
    await stage.stop()
    with stage.database() as database:
        database.execute("DELETE FROM request_keys")
    await stage.start()
    assert broken(await load.finish()) >= {"keys", "holdings"}


def a_roll_was_seen_otherwise(evidence):
    pushes = (entry["push"] for entry in evidence.log if "seq" in entry.get("push", ()))
    next(e for push in pushes for e in push["events"] if e.get("dice"))["dice"][0][1] += 1


def a_roll_is_unfair(evidence):
    events = (event for room in evidence.replays for event in evidence.events(room))
    next(event for event in events if event.get("dice"))["dice"][0][1] += 1


def a_room_goes_back(evidence):
    evidence.log.append(next(entry for entry in evidence.log if "seq" in entry.get("push", ())))


def an_answer_is_forgotten(evidence):
    player, request, _ = evidence.acknowledged("act")[0]
    reply = {"type": "error", "code": "stale_prompt"}
    evidence.log.append({"player": player, "late": False, "request": request, "reply": reply})


def a_match_is_void(evidence):
    evidence.ending(next(iter(evidence.replays)))["reason"] = "void"


def a_loser_goes_through(evidence):
    match = evidence.acknowledged("event.get")[-1][2]["matches"][0]
    (match["winner"],) = set(match["entrants"]) - {match["winner"]}


def a_prize_is_paid_twice(evidence):
    champion = evidence.acknowledged("event.get")[-1][2]["standings"][0]
    evidence.players[champion["entrant"]]["valor"] += champion["prize"]


def a_room_has_vanished(evidence):
    joined = next(e for e in evidence.log if e.get("request", {}).get("type") == "room.join")
    joined["reply"] = {"type": "error", "code": "not_found"}


FORGERIES = {
    a_roll_was_seen_otherwise: "histories",
    a_roll_is_unfair: "dice",
    a_room_goes_back: "order",
    an_answer_is_forgotten: "answers",
    a_match_is_void: "endings",
    a_loser_goes_through: "brackets",
    a_prize_is_paid_twice: "holdings",
    a_room_has_vanished: "refusals",
}


async def test_one_forged_fact_breaks_its_rule(play):
    load, _ = await play(events=True)
    await load.goes_on()
    evidence = await load.finish()
    assert model.judge(evidence) == []
    for forge, rule in FORGERIES.items():
        forge(forged := deepcopy(evidence))
        assert rule in broken(forged), forge.__name__
