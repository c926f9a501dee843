import asyncio
import json
import re
import runpy
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from trialmaster.client_sdk import Refused, connect
from trialmaster.server.cli import app
from trialmaster.server.local_match import LocalMatch

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/brawler.py"


def simulate(*arguments):
    return CliRunner().invoke(app, ["simulate", *map(str, arguments)], env={"COLUMNS": "300"})


def summary(*arguments):
    return json.loads(simulate(*arguments, "--json").stdout)


@pytest.mark.parametrize("ruleset", ["d100", "action-points", "dice-pool"])
def test_the_example_beats_the_novice(ruleset):
    played = summary(
        "arena", "--ruleset", ruleset, "--matches", 30, "--bots", f"novice,{EXAMPLE}:decide"
    )
    least, most = played["intervals"]["blue"]
    assert played["wins_by_side"]["blue"] > played["wins_by_side"]["red"]
    assert least < played["wins_by_side"]["blue"] / 30 <= most


def test_the_example_copes_with_enemies_whom_it_cannot_see():
    bots = f"{EXAMPLE}:decide,regular"
    assert summary("race-through-the-cave", "--seats", 4, "--matches", 1, "--bots", bots)[
        "finished"
    ]


async def test_the_example_plays_online_unchanged(server):
    child = await asyncio.create_subprocess_exec(sys.executable, EXAMPLE, server.url, stdout=-1)
    assert b"wins" in (await child.communicate())[0]


async def test_a_bot_is_given_the_same_things_offline_and_online(server):
    decide, given = runpy.run_path(EXAMPLE)["decide"], []

    def noting(prompt, view):
        given.append((type(prompt), type(prompt.options[0]), sorted(view), sorted(view["terms"])))
        return decide(prompt, view)

    async with connect(server.url, name="Ash") as client:
        assert await (await client.create_room("arena", bots=1)).play(noting)
    online, given[:] = given[:2], []
    match = LocalMatch("arena")
    while match.prompt:
        match.act(*noting(match.prompt, match.view))
    assert given[:2] == online


def test_a_bot_that_draws_lots_and_prints_is_still_seeded(tmp_path):
    (tmp_path / "lots.py").write_text("from random import choice\n")
    (tmp_path / "my bot.py").write_text(
        "from lots import choice\n"
        "def go(prompt, view):\n"
        "    print('thinking')\n"
        "    option = choice(prompt.options)\n"
        "    return option, choice(option.targets or [None])\n"
    )
    arguments = "duel", "--matches", 3, "--bots", f"{tmp_path}/my bot.py:go"
    assert summary(*arguments) == summary(*arguments) != summary(*arguments, "--seed", 2)


@pytest.mark.parametrize(
    ("body", "bots", "said"),
    [
        ("return 0, None", "expert,novice", "`expert` is none of"),
        ("return 0, None", "novice,novice,novice", "one for each side"),
        ("return 0, None", "absent.py:go", "There is no file absent.py"),
        ("return 0, None", "bot.py:run", "has no function `run`"),
        ("return (", "bot.py:go", "cannot be loaded"),
        ("return view['nope']", "bot.py:go", "KeyError: 'nope'"),
        ("return 0", "bot.py:go", "returned 0"),
        ("return 99, None", "bot.py:go", "The options run from 0"),
        ("return 'attack', None", "bot.py:go", "not one of `prompt.options`"),
    ],
)
def test_a_mistake_is_named(tmp_path, monkeypatch, body, bots, said):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bot.py").write_text(f"def go(prompt, view):\n    {body}\n")
    result = simulate("arena", "--bots", bots)
    assert result.exit_code
    assert said in result.output


def test_the_tutorials_local_match_runs(capsys):
    page = (ROOT / "docs/clients/writing-a-bot.md").read_text()
    (source,) = (code for code in re.findall(r"(?s)```python\n(.*?)```", page) if "Local" in code)
    exec(source, {})
    assert "wins" in capsys.readouterr().out


def test_a_local_match_refuses_what_a_server_would_and_then_goes_on():
    for terms in {"seats": 3}, {"seats": 2, "bots": 2}, {"bot_level": "expert"}, {"pace": "quick"}:
        with pytest.raises(Refused):
            LocalMatch("arena", **terms)
    match = LocalMatch("arena", bots=0)
    with pytest.raises(Refused):
        match.act(0, "a1")
    with pytest.raises(Refused, match="Try: novice"):
        match.suggest("Regular")
    asked = set()
    while not match.result:
        asked.add(match.player)
        match.act(*match.suggest())
    assert (asked, match.prompt) == (set(match.players), None)
    with pytest.raises(Refused):
        match.act(0)
