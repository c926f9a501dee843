"""What the server takes for granted of SQLite, PostgreSQL, the system and its libraries."""

import os
import sqlite3
import stat
import subprocess
import sys

import psycopg
import pytest
from sqlalchemy import Engine, event, text

from support.servers import serving
from trialmaster.server.accounts import registry
from trialmaster.server.maintenance.backup import back_up
from trialmaster.server.store.database import open_database, reading, writing
from trialmaster.server.store.errors import StoreError


def setting(data, url, query):
    engine = open_database(data, url)
    with reading(engine) as connection:
        value = connection.scalar(text(query))
    engine.dispose()
    return value


def database_in(service, encoding):
    url = service.emptied()
    name = f"in_{encoding.lower()}"
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} ENCODING {encoding} TEMPLATE template0")
    return f"{url.rpartition('/')[0]}/{name}"


async def test_no_statement_needs_returning_which_sqlite_3_34_lacks(tmp_path):
    open_database(tmp_path).dispose()  # Alembic uses RETURNING only where SQLite has it.
    statements = []

    def trace(connection, _):
        connection.set_trace_callback(statements.append)

    event.listen(Engine, "connect", trace)
    try:
        async with serving(tmp_path) as server:
            (peer,) = await server.match(1, bots=1)
            await peer.play_out()
            await peer.ok("queue.join", mode="arena")
            await peer.ok("queue.leave")
    finally:
        event.remove(Engine, "connect", trace)
    assert any("DELETE FROM tickets" in each for each in statements)
    assert [each for each in statements if "RETURNING" in each] == []


def test_too_old_a_sqlite_is_refused_by_name(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 26, 0))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.26.0")
    with pytest.raises(StoreError, match=r"SQLite 3\.26\.0. It needs 3\.31"):
        open_database(tmp_path)


def test_sqlite_asks_macos_for_a_full_sync(tmp_path):
    assert setting(tmp_path, None, "PRAGMA fullfsync") == 1


@pytest.mark.parametrize(("theirs", "ours"), [("off", "on"), ("remote_apply", "remote_apply")])
def test_a_commit_waits_for_postgresqls_disk(tmp_path, postgres, theirs, ours):
    url = f"{postgres}?options=-csynchronous_commit%3D{theirs}"
    assert setting(tmp_path, url, "SHOW synchronous_commit") == ours


def test_a_database_that_cannot_hold_every_name_is_refused(tmp_path, shared_postgres):
    with pytest.raises(StoreError, match=r"is in LATIN1.*UTF-8"):
        open_database(tmp_path, database_in(shared_postgres, "LATIN1"))


def test_a_database_with_no_encoding_holds_every_name(tmp_path, shared_postgres):
    engine = open_database(tmp_path, database_in(shared_postgres, "SQL_ASCII"))
    with writing(engine) as connection:
        registry.create(connection, "李雷 🎲", "player")
        assert registry.find(connection, "李雷 🎲").name == "李雷 🎲"
    engine.dispose()


def test_a_url_may_list_several_hosts(tmp_path, postgres):
    # Nothing listens on the first, which is a socket in the test's own folder.
    first = str(tmp_path).replace("/", "%2F")
    url = postgres.replace("@", f":a,b@{first}:1,")
    assert setting(tmp_path, url, "SELECT count(*) FROM players") == 0


@pytest.mark.parametrize("old", [False, True], ids=["new", "from before"])
async def test_only_its_owner_can_read_the_database(tmp_path, old):
    tmp_path.chmod(0o755)
    if old:
        open_database(tmp_path).dispose()
        (tmp_path / "trialmaster.db").chmod(0o644)
    async with serving(tmp_path) as server:
        await server.guest()
        files = [tmp_path / f"trialmaster.db{ending}" for ending in ("", "-wal", "-shm")]
        assert [stat.S_IMODE(file.stat().st_mode) for file in files] == [0o600] * 3


def test_a_backup_syncs_only_what_windows_lets_it(tmp_path, monkeypatch):
    open_database(tmp_path).dispose()
    synced = []
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append(os.write(descriptor, b"")))
    back_up(tmp_path / "trialmaster.db", tmp_path / "copy.db")
    assert synced == [0]


def test_the_server_loads_without_the_c_extension_of_websockets():
    code = "import sys; sys.modules['websockets.speedups'] = None; import trialmaster.server.cli"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, check=False)
    assert done.returncode == 0, done.stderr
