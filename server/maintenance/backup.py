"""A copy of a SQLite world at one instant, taken while it is served."""

import os
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from trialmaster.server.store.errors import StoreError
from trialmaster.server.store.world_identity import FORGET_LOCATION

SYNC_BYTES = 2**20
STEPS_BETWEEN_LOOKS = 100


def back_up(source: Path, target: Path) -> None:
    """The source is not migrated, so a new release can back up what it is about to upgrade."""
    if not source.is_file():
        raise StoreError(f"There is no database at {source}.")
    try:
        if target.exists():
            raise FileExistsError
        with TemporaryDirectory(prefix=".unfinished-", dir=target.parent) as folder:
            draft = Path(folder, target.name)
            draft.touch(0o600)
            _copy(source, draft)
            _verify(draft, source)
            _mark_as_copy(draft)
            _sync(draft, os.O_RDWR)  # Windows syncs only what is open for writing.
            target.touch(
                0o600, exist_ok=False
            )  # A rename alone would replace a file made meanwhile.
            draft.replace(target)
        if sys.platform != "win32":  # It cannot open a folder.
            _sync(target.parent, os.O_RDONLY)
    except FileExistsError:
        raise StoreError(f"{target} exists, and a backup replaces nothing.") from None
    except OSError as error:
        raise StoreError(f"Cannot write {target}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise StoreError(f"Cannot copy {source} to {target}: {error}.") from error


def _copy(source: Path, draft: Path) -> None:
    """It syncs as it goes, or a server's commits would wait behind gigabytes."""
    with closing(sqlite3.connect(source)) as database, draft.open("r+b") as file:
        synced = 0

        def sync_some() -> None:
            nonlocal synced
            if (size := os.fstat(file.fileno()).st_size) >= synced + SYNC_BYTES:
                began, synced = time.monotonic(), size
                os.fsync(file)
                time.sleep(time.monotonic() - began)

        database.set_progress_handler(sync_some, STEPS_BETWEEN_LOOKS)
        database.execute("VACUUM INTO ?", [str(draft.absolute())])


def _verify(copy: Path, source: Path) -> None:
    with closing(sqlite3.connect(copy)) as database:
        if not database.execute("PRAGMA table_info(alembic_version)").fetchall():
            raise StoreError(f"{source} is not a Trialmaster database.")
        (finding,) = database.execute("PRAGMA integrity_check(1)").fetchone()
        if orphan := database.execute("PRAGMA foreign_key_check").fetchone():
            finding = f"a row of {orphan[0]} names one that {orphan[2]} does not have"
    if finding != "ok":
        raise StoreError(f"The copy of {source} is not sound, and was not kept: {finding}.")


def _mark_as_copy(copy: Path) -> None:
    """It may be restored over the original, where nothing else would tell the two apart."""
    with closing(sqlite3.connect(copy)) as database, database:
        database.execute("PRAGMA fullfsync = ON")
        if database.execute("PRAGMA table_info(world)").fetchall():
            database.execute(FORGET_LOCATION)


def _sync(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
