import asyncio
import json
import os
import re
import sys
from pathlib import Path

import pytest

from support.servers import command

README = Path(__file__).parents[2] / "README.md"


async def test_the_readmes_bot_plays_a_whole_match(server):
    bot = re.search(r"```python\n(.*?)```", README.read_text(), re.DOTALL)[1]
    assert len(bot.splitlines()) < 20
    source = bot.replace("ws://127.0.0.1:8700/ws", server.url)
    child = await asyncio.create_subprocess_exec(sys.executable, "-c", source, stdout=-1)
    assert b"valor" in (await child.communicate())[0]
    assert child.returncode == 0


def test_simulate_gives_the_same_figures_for_the_same_seed():
    runs = [command("simulate", "arena", "--matches", 6, "--seed", 3, "--json") for _ in range(2)]
    summary = json.loads(runs[0].stdout)
    assert runs[0].stdout == runs[1].stdout
    assert summary["matches"] == summary["finished"] == sum(summary["wins_by_side"].values()) == 6
    assert sum(card["played"] for card in summary["cards"].values()) == 12


@pytest.mark.parametrize(
    "call", [("simulate", "chess"), ("simulate", "arena", "--seats", 3), ("serve", "--port", "x")]
)
def test_a_wrong_call_exits_with_2(call):
    result = command(*call)
    assert (result.returncode, "Traceback" in result.stderr) == (2, False)


def test_serve_reads_its_flags_from_the_environment_and_refuses_bad_content(tmp_path):
    (tmp_path / "bad.yaml").write_text("format: 1\nmapz: {}\n")
    result = command("serve", env=os.environ | {"TRIALMASTER_CONTENT": str(tmp_path)}, cwd=tmp_path)
    assert (result.returncode, "bad.yaml:2" in result.stderr) == (1, True)


def test_simulate_and_cards_list_print_for_people():
    simulated = command("simulate", "arena", "--matches", 4)
    assert (simulated.returncode, "red" in simulated.stdout.lower()) == (0, True)
    assert "cardsharp" in command("cards", "list").stdout
