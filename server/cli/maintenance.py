"""`trialmaster backup` and `trialmaster move`."""

import os
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.filesize import decimal

from trialmaster.server.cli.common import DEFAULTS, Data, Database, fail
from trialmaster.server.maintenance import move_to_postgres
from trialmaster.server.maintenance.backup import back_up
from trialmaster.server.store.database import sqlite_path
from trialmaster.server.store.errors import StoreError
from trialmaster.server.subprocesses import lower_priority

_USE_PG_DUMP = """This command copies SQLite worlds. For PostgreSQL, use its own tools:
  pg_dump --format=custom --file=FILE URL
  pg_restore --no-owner --single-transaction --dbname=EMPTY_URL FILE"""


def backup(
    file: Annotated[Path, typer.Argument(dir_okay=False, help="A file that does not exist yet.")],
    data: Data = DEFAULTS.data,
    database: Database = None,
) -> None:
    """Copy a SQLite world to one file, and verify the copy. It works while the server runs."""
    try:
        lower_priority(os.getpid())
        back_up(sqlite_path(data, database) or fail(_USE_PG_DUMP), file)
    except StoreError as error:
        fail(error)
    typer.echo(f"Wrote and verified {file} ({decimal(file.stat().st_size)}).")


def move(
    url: Annotated[str, typer.Argument(help="An empty database, as postgresql://user@host/name.")],
    data: Data = DEFAULTS.data,
) -> None:
    """Copy a stopped server's SQLite world into PostgreSQL, whole, and audit it."""
    copied: Counter[str] = Counter()
    with Console(stderr=True).status("Opening the databases") as status:

        def progress(table: str, rows: int) -> None:
            copied[table] += rows
            status.update(f"Copying {table}: {copied[table]:,} rows")

        try:
            audit = move_to_postgres.move(data, url, progress)
        except StoreError as error:
            status.stop()
            fail(error)
    typer.echo(
        f"Copied and compared {copied.total():,} rows, with {copied['players']:,} players,"
        f" {copied['rooms']:,} live rooms and {copied['records']:,} replays.\n"
        f"The ledger is sound: {audit.transfers} transfers, {audit.balances} balances.\n"
        f"From now on, serve with --database. Nothing keeps {data} up to date."
    )
