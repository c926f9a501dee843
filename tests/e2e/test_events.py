import asyncio
import json
import os
import re
import sys
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path

import pytest
from typer.testing import CliRunner

from support.accounts import account_token
from support.servers import PATIENCE, Process, command
from trialmaster.client_sdk import Tournament, connect
from trialmaster.server.cli import app

ROOT = Path(__file__).parents[2]
MANUALS = {"python": "docs/clients/python-sdk.md", "js": "docs/clients/javascript-sdk.md"}
PRIZES = [800, 400, 200, 100, 60, 40]


async def play(client, cup, rank, results, halfway):
    """Both draft and take a turn or so. Then the one who ranks lower concedes."""
    async for room in Tournament(client, cup).rooms():
        answers = 0
        async for prompt in room.prompts():
            if answers >= 2 and client.player == max(room.view["seats"], key=rank):
                await client.request("room.leave", room=room.id)
                break
            answers += await room.act(prompt, prompt.default)
        results[room.id] = set(room.view["seats"])
        if len(results) >= 50:
            halfway.set()


@pytest.mark.timeout(400)
async def test_a_double_elimination_of_64_outlives_a_sigkill(tmp_path):
    server = Process(tmp_path / "data")
    await server.start("--no-rate-limits")
    async with AsyncExitStack() as stack:
        stack.push_async_callback(server.kill)
        assert b"organizer" in await asyncio.wait_for(server.child.stdout.readline(), PATIENCE)
        line = (await server.child.stdout.readline()).decode().split()
        token = json.loads(command(*line[1:], "--role", "admin", "--json").stdout)["token"]
        host = await stack.enter_async_context(connect(server.url, token=token))
        await host.request("event.grant", organizer=host.player, amount=2000, currency="honor")
        cup = await Tournament.create(
            host, "Great Cup", "double-elimination", prizes=PRIZES, currency="honor", seeding="hand"
        )
        clients = [
            await stack.enter_async_context(connect(server.url, name=f"P{n}")) for n in range(64)
        ]
        for client in clients:
            await Tournament(client, cup.id).register()
        seeds, results, halfway = [client.player for client in clients], {}, asyncio.Event()
        await cup.start()
        async with asyncio.TaskGroup() as group:
            for client in clients:
                group.create_task(play(client, cup.id, seeds.index, results, halfway))
            await halfway.wait()
            await server.kill()
            assert len(results) < 126
            await server.start("--no-rate-limits")

        view = await cup.get()
        assert {m["room"]: set(m["entrants"]) for m in view["matches"]} == results
        assert Counter(match["how"] for match in view["matches"]) == {"played": 126}
        assert all(m["winner"] == min(m["entrants"], key=seeds.index) for m in view["matches"])
        shares = {1: 1, 2: 1, 3: 1, 4: 1, 5: 2, 7: 2, 9: 4, 13: 4, 17: 8, 25: 8, 33: 16, 49: 16}
        places = {standing["entrant"]: standing["place"] for standing in view["standings"]}
        assert [places[seed] for seed in seeds] == list(Counter(shares).elements())
        honor = [(await client.wallet())["honor"] for client in clients]
        assert honor == [800, 400, 200, 100, 50, 50] + [0] * 58
        assert (await host.request("event.budget"))["honor"] == 400
    assert command("ledger", "audit", "--data", server.data).returncode == 0


async def test_an_evening_from_the_command_line(server, tmp_path):
    token = await account_token(server, "Host", "admin")
    environment = {"TRIALMASTER_URL": server.url, "TRIALMASTER_TOKEN": token}

    async def event(*line, status=0):
        line = ["event", *map(str, line)]
        done = await asyncio.to_thread(CliRunner().invoke, app, line, env=environment)
        assert done.exit_code == status, done.output
        return json.loads(done.stdout) if "--json" in line else done.output

    assert "900 Valor" in await event("grant", "Host", 900)
    for typed in "1,000", "2,500", "2,500,1,200", "2.500", "2 500":
        assert "whole numbers" in await event("create", "Cup", "--prizes", typed, status=2)
    assert "format" in await event("create", "Cup", "--format", "ladder", status=1)
    cup = (await event("create", "Cup", "--prizes", "500,200", "--no-house-cards", "--json"))[
        "event"
    ]
    roster = tmp_path / "roster.csv"
    roster.write_text("name\nZoë", encoding="cp1252")
    assert "Zoë" in await event("import", cup, roster, "--preview")
    roster.write_text("Nr,Wer\n1,Zoë", encoding="utf-16")
    assert "pick the column" in await event("import", cup, roster, status=1)
    assert "Wer as name" in await event("import", cup, roster, "--preview", "--columns", ",name")
    roster.write_text("Name;Seed;Mail\r\n[red]Zoë;2;z@x\r\n=Ash;1\r\n", encoding="utf-8-sig")
    said = await event("import", cup, roster)
    assert f"http://127.0.0.1:{server.port}/#/claim/" in said
    assert "These columns were not read: Mail." in said
    assert '"\'=Ash"' in await event("claims", cup)
    await event("update", cup, "--name", "Spring Cup")
    for line in (["start"], ["pause"], ["add-time", 30], ["resume"], ["announce", "Hello"]):
        await event(line[0], cup, *line[1:])
    assert "=Ash v [red]Zoë" in await event("show", cup)
    assert "Nothing has changed" in await event("correct", cup, "R1-1", "=Ash")
    assert (await event("correct", cup, "R1-1", "=Ash", "--yes", "--json"))["applied"]
    assert '1,"\'=Ash",1,0,500' in await event("export", cup)
    assert (await event("export", cup, "--json"))["settings"]["house_cards"] is False
    assert "Host: R1-1, =Ash v [red]Zoë: =Ash wins." in await event("log", cup)
    assert "Spring Cup" in await event("list")
    assert (await event("budget", "--json"))["valor"] == 400  # Zoë never came.


@pytest.mark.parametrize("language", ["python", "js"])
async def test_the_manuals_examples_play_a_rehearsal(server, language):
    source = re.findall(rf"(?s)```{language}\n(.*?)```", (ROOT / MANUALS[language]).read_text())[-1]
    sdk = (ROOT / "client_sdk/js/index.js").as_uri()
    source = source.replace("8700", str(server.port)).replace('"trialmaster"', f'"{sdk}"')
    node = ["node", "--experimental-websocket", "--input-type=module", "-e"]
    line = node if language == "js" else [sys.executable, "-c"]
    environment = {**os.environ, "TOKEN": await account_token(server, "Host", "organizer")}
    child = await asyncio.create_subprocess_exec(*line, source, stdout=-1, env=environment)
    assert re.fullmatch(rb"(Host|Bot \d) wins\n", (await child.communicate())[0])
