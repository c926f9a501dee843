"""What is particular to SQLite."""

import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event

from trialmaster.server.store import sql
from trialmaster.server.store.errors import StoreError

MIN_VERSION = (3, 31)
SERVER_WAITS_SECONDS = 2
"""For another program's write to end. After that, players are told `unavailable`."""
COMMAND_WAITS_SECONDS = 30

_PRAGMAS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;  -- Or macOS leaves a commit in the drive's cache.
    PRAGMA foreign_keys = ON;
    PRAGMA cache_size = -16000;
    PRAGMA temp_store = MEMORY;  -- Or a savepoint may spill to a file.
    PRAGMA secure_delete = FAST;  -- Or some builds write zeros over every freed page.
"""


def engine_for(path: Path, *, serving: bool) -> Engine:
    if sqlite3.sqlite_version_info < MIN_VERSION:
        needed = ".".join(map(str, MIN_VERSION))
        raise StoreError(f"This Python has SQLite {sqlite3.sqlite_version}. It needs {needed}.")
    patience = SERVER_WAITS_SECONDS if serving else COMMAND_WAITS_SECONDS
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        hide_parameters=True,
        connect_args={"timeout": patience, "cached_statements": 512},
    )
    event.listen(engine, "connect", _prepare)
    return engine


def make_private(path: Path) -> None:
    """It holds live seeds and password hashes. SQLite gives its side files the database's mode."""
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    if not path.exists():
        path.touch(0o600)
    for file in (Path(f"{path.resolve()}{ending}") for ending in ("", "-wal", "-shm")):
        try:
            if (mode := stat.S_IMODE(file.stat().st_mode)) & 0o077:
                file.chmod(mode & 0o700)
        except FileNotFoundError:
            continue
        except PermissionError as error:
            fix = f"As its owner, run: chmod 600 {file}"
            raise StoreError(f"Other users of this machine can open {file}. {fix}") from error


def location(connection: Connection) -> str:
    return f"inode {Path(str(connection.engine.url.database)).stat().st_ino}"


def begin(connection: Connection, *, writing: bool) -> None:
    sql.change(connection, "BEGIN IMMEDIATE" if writing else "BEGIN")


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    """Keeps every other server from this database, until the block or the process ends."""
    with closing(_lock(path)):
        yield


def is_served(path: Path) -> bool:
    try:
        _lock(path).close()
    except StoreError:
        return True
    return False


def _lock(path: Path) -> sqlite3.Connection:
    """An empty database beside the real one is a file lock that works on every system."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        lock = sqlite3.connect(f"{path.resolve()}.lock", timeout=0, isolation_level=None)
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise StoreError(f"Another server is using {path}. Stop it first.") from error
        raise StoreError(f"Cannot open {path}: {error}.") from error
    return lock


def _prepare(connection: Any, _: object) -> None:
    connection.executescript(_PRAGMAS)
