import asyncio
import json
from collections import Counter

from typer.testing import CliRunner

from support.servers import command
from trialmaster.server.cli import app
from trialmaster.server.loadtest.runner import Plan, Runner, percentiles


async def test_the_command_plays_reports_and_leaves_no_match_running(server):
    plan = "--rooms", 3, "--seats", 2, "--pace", 0.05, "--duration", 1, "--head-start", 4
    result = await asyncio.to_thread(command, "loadtest", "--url", server.url, *plan, "--json")
    assert (result.returncode, "Seating 6 players" in result.stderr) == (0, True), result.stderr
    report = json.loads(result.stdout)
    assert (report["players"], report["errors"]) == (6, {})
    assert 0 < report["actions"] <= 3 * 21
    assert 0 < report["latency_ms"]["p50"] <= report["latency_ms"]["max"]
    assert not server.app.manager.rooms


async def test_its_players_fight_a_match_to_the_end_and_sit_down_again(server):
    runner = Runner(Plan(url=server.url, rooms=1, seats=2))
    (driver,) = runner.drivers
    await driver.connect(server.url)
    await driver.sit()
    first = driver.players[0].room
    while await driver.act():
        pass
    await driver.sit()
    assert (driver.ended, driver.players[0].room == first) == (False, False)
    _, replay = await server.get(f"/api/replays/{first}", driver.players[0].token)
    runner.hang_up()
    told = Counter(e["type"] for update in json.loads(replay)["updates"] for e in update["events"])
    assert (told["attack"] > 0, told["timeout"], told["ended"]) == (True, 0, 1)


def test_it_has_no_default_server():
    result = CliRunner().invoke(app, ["loadtest"])
    assert (result.exit_code, "--url" in result.stderr) == (2, True)


def test_percentiles_are_by_nearest_rank():
    seconds = [number / 1000 for number in range(200, 0, -1)]
    assert percentiles(seconds) == {"p50": 100, "p90": 180, "p99": 198, "max": 200}
    assert percentiles([]) == {}
