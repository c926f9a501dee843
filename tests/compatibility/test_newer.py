"""What a later release wrote is refused by name, and left as it is for that release."""

import json
import lzma
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import msgpack
import pytest
from structlog.testing import capture_logs
from typer.testing import CliRunner

from support.worlds import serving
from trialmaster.server.cli import app

RELEASE = max(Path(__file__).parent.glob("[0-9]*"))
NOTES = json.loads((RELEASE / "notes.json").read_text())
LATER = msgpack.packb({"format": 99, "laid out": "otherwise"})


def execute(data, statement, *values):
    with closing(sqlite3.connect(data / "trialmaster.db")) as database, database:
        return database.execute(statement, values).fetchall()


@pytest.fixture
def data(tmp_path):
    (tmp_path / "trialmaster.db").write_bytes(
        lzma.decompress((RELEASE / "world.db.xz").read_bytes())
    )
    return tmp_path


async def test_a_document_is_refused_and_the_rest_is_served(data):
    execute(data, "UPDATE characters SET sheet = ?", LATER)
    execute(data, "UPDATE match_summaries SET summary = ?", LATER)
    execute(data, "UPDATE events SET state = ?", LATER)
    execute(data, "UPDATE records SET record = ?", zlib.compress(LATER))
    execute(data, "UPDATE seasons SET script = ?", zlib.compress(LATER))
    async with serving(data) as server:
        ash = await server.guest(token=NOTES["tokens"]["Ash"])
        for reply in [
            await ash.ask("character.get", character=NOTES["character"]),
            await ash.ask("history.list"),
            await ash.ask("event.get", event=NOTES["event"]),
            await ash.ask("room.watch", room=NOTES["finished"]["d100"]),
        ]:
            assert reply["code"] == "unavailable"
            assert "from a newer release: it has format 99" in reply["message"]
        assert NOTES["season"] not in [each["id"] for each in (await ash.ok("catalog"))["seasons"]]


@pytest.mark.parametrize("change", ["rooms SET snapshot = ?", "contents SET library = ?"])
async def test_a_live_room_is_neither_played_nor_voided(data, change):
    execute(data, "UPDATE contents SET hash = 'later' || hash")
    for table in ("rooms", "content_uses"):
        execute(data, f"UPDATE {table} SET content = 'later' || content")
    execute(data, "UPDATE rooms SET asleep = FALSE")
    execute(data, f"UPDATE {change}", LATER)
    before = execute(data, "SELECT id, snapshot FROM rooms")
    with capture_logs() as log:
        async with serving(data):
            pass
    assert len([line for line in log if "left as it is" in line["event"]]) == len(before) > 0
    assert execute(data, "SELECT id, snapshot FROM rooms") == before


@pytest.mark.parametrize("command", ["replay verify", "episode check", "cards check"])
def test_a_file_is_refused_by_its_format(tmp_path, command):
    (tmp_path / "later.yaml").write_text('{"format": 99, "laid out": "otherwise"}')
    refused = CliRunner().invoke(app, [*command.split(), str(tmp_path / "later.yaml")])
    assert refused.exit_code == 1
    newest = 2 if command == "episode check" else 1
    assert f"format {newest}, not 99" in refused.output
