import asyncio
import sqlite3
from contextlib import closing

import psycopg
import pytest
from typer.testing import CliRunner

from support.careers import endow
from support.servers import serving
from support.worlds import play_on, populate
from trialmaster.server.cli import app


async def move(url, data):
    return await asyncio.to_thread(CliRunner().invoke, app, ["move", url, "--data", str(data)])


def ask(url, statement):
    with psycopg.connect(url) as connection:
        cursor = connection.execute(statement)
        return cursor.description and cursor.fetchall()


@pytest.fixture
async def small(tmp_path):
    async with serving(tmp_path / "small") as server:
        await endow(server, await server.guest("Ash"), honor=5)
    return tmp_path / "small"


async def test_a_moved_world_goes_on_where_it_stopped(tmp_path, postgres):
    async with serving(tmp_path / "old") as server:
        notes = await populate(server)
    async with serving(tmp_path / "unused", database=postgres):
        pass  # Trying the address first does not spoil the target.
    moved = await move(postgres, tmp_path / "old")
    assert moved.exit_code == 0, moved.output
    assert "7 live rooms" in moved.stdout
    assert "The ledger is sound" in moved.stdout
    async with serving(tmp_path / "unused", database=postgres) as server:
        await play_on(server, notes)


async def test_it_refuses_what_is_being_served(small, postgres):
    async with serving(small):
        assert "Another server is using" in (await move(postgres, small)).stderr
    async with serving(small, database=postgres):
        assert "Another server is using" in (await move(postgres, small)).stderr
    assert ask(postgres, "SELECT * FROM players") == []


async def test_it_refuses_a_target_that_is_not_empty(small, postgres):
    ask(postgres, "CREATE TABLE recipes (name text)")
    assert "it has the table `recipes`" in (await move(postgres, small)).stderr
    assert ask(postgres, "SELECT to_regclass('players')") == [(None,)]
    ask(postgres, "DROP TABLE recipes")
    assert (await move(postgres, small)).exit_code == 0
    again = await move(postgres, small)
    assert (again.exit_code, ask(postgres, "SELECT name FROM players")) == (1, [("Ash",)])
    assert "not empty" in again.stderr


@pytest.mark.parametrize(
    ("harm", "words"),
    [
        ("UPDATE balances SET amount = 6", "holds 6 honor"),
        ("UPDATE balances SET amount = 5.25", "`balances` did not arrive as it was"),
        ("INSERT INTO tokens VALUES ('hash', 'nobody', 0)", "fk_tokens_player"),
    ],
)
async def test_nothing_arrives_of_a_world_that_is_not_sound(small, postgres, harm, words):
    with closing(sqlite3.connect(small / "trialmaster.db")) as database, database:
        database.execute(harm)
    refused = await move(postgres, small)
    assert (refused.exit_code, ask(postgres, "SELECT * FROM players")) == (1, [])
    assert words in refused.stderr


async def test_a_nul_that_sqlite_kept_does_not_stop_the_move(small, postgres):
    with closing(sqlite3.connect(small / "trialmaster.db")) as database, database:
        database.execute("UPDATE players SET name = ?", ["A\0sh"])
    assert (await move(postgres, small)).exit_code == 0
    assert ask(postgres, "SELECT name FROM players") == [("A\ufffdsh",)]


async def test_it_names_a_wrong_source_or_target(small, tmp_path, postgres):
    assert "There is no database" in (await move(postgres, tmp_path / "typo")).stderr
    assert not (tmp_path / "typo").exists()
    assert "postgresql://" in (await move(f"sqlite:///{tmp_path}/other.db", small)).stderr
    assert "does not exist" in (await move(f"{postgres}typo", small)).stderr
