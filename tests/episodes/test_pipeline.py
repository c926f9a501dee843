import asyncio
import json
import os
import re
from contextlib import asynccontextmanager
from pathlib import Path
from subprocess import PIPE, STDOUT

import pytest
from typer.testing import CliRunner

from support.battles import shipped
from support.seasons import BALLOT, checked, draft, vote
from support.servers import TRIALMASTER, Served
from support.terminal import Terminal, terminal
from trialmaster.episodes import api
from trialmaster.episodes.schema import json_schema
from trialmaster.modes.sole_survivor import deaths
from trialmaster.server.cli import app
from trialmaster.server.store.players import add_player, issue_token

GUIDE = Path("docs/authors/writing-a-season.md").read_text()


async def test_the_tutorial_runs(server, tmp_path, monkeypatch):
    token = await server.app.store.write(
        lambda c: issue_token(c, add_player(c, "Writer", "author", guest=False).id)
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TRIALMASTER_TOKEN", token)
    monkeypatch.setenv("TRIALMASTER_URL", server.url)
    shown = await asyncio.to_thread(follow_the_guide)
    for words in (
        "4 proved",
        "1 of 1 pass",
        "30 of 30 runs",
        "flowchart",
        "Published mine 1",
        "No version",
    ):
        assert words in shown


def follow_the_guide():
    shown, header = "", Path("mine/season.yaml")
    for kind, block in re.findall(r"```(\w+)\n(.*?)```", GUIDE, re.DOTALL):
        if kind == "yaml":
            name = "tests" if block.startswith("tests:") else "chapel"
            Path(f"mine/{name}.yaml").write_text(block)
        elif kind == "diff":
            for old, new in re.findall(r"^-(.*\n)((?:\+.*\n)+)", block, re.MULTILINE):
                header.write_text(header.read_text().replace(old, re.sub(r"(?m)^\+", "", new)))
        elif kind == "python":
            exec(block, {})
        for line in block.splitlines() if kind == "sh" else ():
            result = CliRunner().invoke(app, line.split()[1:])
            assert result.exit_code == 0, result.output
            shown += result.output
    return shown


@pytest.mark.parametrize("recipe", range(4))
def test_each_recipe_of_the_cookbook_is_proved_and_plays(tmp_path, recipe):
    block = re.findall(
        r"```yaml\n(.*?)```", Path("docs/authors/cookbook.md").read_text(), re.DOTALL
    )[recipe]
    api.new(tmp_path)
    (tmp_path / "recipe.yaml").write_text(block)
    header, key = (
        tmp_path / "season.yaml",
        re.search(r"^episodes:\n  (\w+)", block, re.MULTILINE)[1],
    )
    header.write_text(
        header.read_text()
        .replace("most: 3}\n\n", "most: 4}\n\n", 1)
        .replace("order:\n", f"order:\n  {key}: 4\n")
    )
    report = api.check(tmp_path)
    assert (report.problems, report.proofs[4]) == ([], "proved")
    assert api.playtest(report.sound(), 3, party=4)["failures"] == []


@asynccontextmanager
async def playing(folder, *flags):
    arguments, env = ("episode", "play", folder, *flags), os.environ | {"COLUMNS": "100"}
    child = await asyncio.create_subprocess_exec(
        TRIALMASTER, *arguments, stdin=PIPE, stdout=PIPE, stderr=STDOUT, env=env
    )
    try:
        yield Terminal(child)
    finally:
        child.terminate()
        await child.communicate()


def save(folder, words):
    scenes = {"fork": vote("left", "right"), "left": BALLOT, "right": {"text": words, **BALLOT}}
    (folder / "season.yaml").write_bytes(draft(scenes)["season.yaml"])


async def test_a_save_replays_the_choices_so_far(tmp_path):
    save(tmp_path, "Before.")
    async with playing(tmp_path, "--watch") as author:
        await author.pick("Odile")
        await author.pick("right")
        await author.expect("Before.")
        save(tmp_path, "{nobody}")
        await author.expect("unknown-name")
        save(tmp_path, "After.")
        await author.expect("Replayed 2 of 2 choices")
        await author.expect("After.")


async def test_a_draft_is_served_for_the_browser(tmp_path):
    save(tmp_path, "Words.")
    async with playing(tmp_path, "--browser") as author:
        shown = await author.expect(r"127.0.0.1:\d+/#/play/sole-survivor\?season=tale&seats=3")
        served = Served(int(re.search(r"127.0.0.1:(\d+)", shown)[1]))
        [ann] = await served.match(1, "sole-survivor", bots=2, season="tale")
        assert ann.prompt["text"] == "Choose a Card"
        await served.hang_up()


async def test_a_run_is_played_and_paused_in_the_terminal(server, tmp_path):
    [ann] = await server.match(1, "sole-survivor", seats=2)
    code = (await ann.ok("room.join", room=ann.room))["code"]
    async with terminal(server.url, tmp_path) as player:
        await player.pick("Join with a code")
        player.type(code)
        await player.expect("Choose a Card")
        player.type("2")
        await ann.step()
        await player.expect(r"Doom [1-9]\d*/")
        player.type("pause")
        await ann.until(lambda: ann.view["status"] == "paused")


def test_a_failed_run_gives_the_seed_that_plays_it_again(monkeypatch):
    season = checked(draft()).sound()
    monkeypatch.setattr(deaths.Ballot, "settle", lambda self: 1 / 0)
    summary = api.playtest(season, 4, 7, library=shipped())
    assert [(f["seed"], f["party"]) for f in summary["failures"]] == [(7, 3), (9, 3)]
    assert api.playtest(season, 1, 9, 3, shipped())["failures"] == summary["failures"][1:]


def test_an_authors_words_stay_text_in_the_map_and_the_report():
    words = '"]</title><script>'
    files = draft({"a": vote({"say": words, "go": "b"}), "b": BALLOT}, title=words)
    season = checked(files).sound()
    summary = api.playtest(season, 2, library=shipped())
    assert summary["scenes"]["first/b"] == 2
    assert "<script>" not in api.graph(season) + api.html_report(season, summary)


def test_the_schema_has_the_keys_that_authors_write():
    check = json.loads(json_schema())["definitions"]["Check"]
    assert check["required"] == ["skill", "difs", "pass", "fail"]
    assert check["additionalProperties"] is False
