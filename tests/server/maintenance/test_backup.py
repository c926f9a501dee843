import asyncio
import resource
import sqlite3
import stat
from contextlib import closing
from unittest.mock import patch

import pytest
from typer.testing import CliRunner

from support.careers import endow
from support.servers import command, serving
from support.worlds import play_on, populate
from trialmaster.server.cli import app
from trialmaster.server.store.database import open_database


def backup(*arguments):
    with patch("trialmaster.server.cli.maintenance.lower_priority"):  # This process is pytest's.
        return CliRunner().invoke(app, ["backup", *map(str, arguments)])


def execute(file, statement):
    with closing(sqlite3.connect(file)) as database, database:
        return database.execute(statement).fetchall()


@pytest.fixture
def data(tmp_path):
    open_database(tmp_path / "data").dispose()
    return tmp_path / "data"


@pytest.fixture
def backups(tmp_path):
    (tmp_path / "shelf").mkdir()
    return tmp_path / "shelf"


async def test_a_backup_taken_amid_writes_restores_and_its_live_matches_go_on(data, backups):
    file = backups / "trialmaster.db"
    async with serving(data) as server:
        notes, busy = await populate(server), await server.guest("Busy")
        copying = asyncio.create_task(asyncio.to_thread(command, "backup", file, "--data", data))
        while not copying.done():
            await endow(server, busy, honor=1)
            await asyncio.sleep(0.02)
        assert copying.result().returncode == 0, copying.result().stderr
    assert list(backups.iterdir()) == [file]
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    async with serving(backups) as restored:
        await play_on(restored, notes)


def test_it_replaces_nothing(data, backups):
    (backups / "old.db").write_text("precious")
    refused = backup(backups / "old.db", "--data", data)
    assert (refused.exit_code, (backups / "old.db").read_text()) == (1, "precious")
    assert "exists" in refused.stderr


def test_it_leaves_the_source_at_its_own_release(data, backups):
    execute(data / "trialmaster.db", "UPDATE alembic_version SET version_num = 'other'")
    assert backup(backups / "b.db", "--database", f"sqlite:///{data}/trialmaster.db").exit_code == 0
    assert execute(backups / "b.db", "SELECT * FROM alembic_version") == [("other",)]


def test_a_disk_that_fills_leaves_no_half_of_a_file(data, backups):
    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (65_536, 65_536))

    refused = command("backup", backups / "b.db", "--data", data, preexec_fn=little_room)
    assert (refused.returncode, list(backups.iterdir())) == (1, [])
    assert refused.stderr.startswith("Cannot copy")


@pytest.mark.parametrize(
    ("harm", "words"),
    [
        (lambda file: file.unlink(), "There is no database"),
        (lambda file: file.write_text("Dear diary"), "not a database"),
        (lambda file: file.write_text(""), "not a Trialmaster database"),
        (lambda file: execute(file, "INSERT INTO tokens VALUES ('h', 'nobody', 0)"), "not sound"),
    ],
)
def test_what_is_not_a_sound_world_gives_no_backup(data, backups, harm, words):
    harm(data / "trialmaster.db")
    refused = backup(backups / "b.db", "--data", data)
    assert (refused.exit_code, list(backups.iterdir())) == (1, [])
    assert words in refused.stderr


def test_it_names_a_missing_folder_and_the_tool_for_postgresql(data, backups):
    assert "No such file or directory" in backup(backups / "no" / "b.db", "--data", data).stderr
    assert "pg_dump" in backup(backups / "b.db", "--database", "postgresql:///world").stderr
