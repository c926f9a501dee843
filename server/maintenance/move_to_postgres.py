"""The move of a whole world from SQLite into PostgreSQL. All of it arrives, or none."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import msgspec
from sqlalchemy import Connection, Row, Table, func, inspect, select
from sqlalchemy.exc import DBAPIError

from trialmaster.server import ledger
from trialmaster.server.store import postgres
from trialmaster.server.store.database import reading, serving, sqlite_path, writing
from trialmaster.server.store.errors import StoreError, cause_of
from trialmaster.server.store.schema import core, metadata
from trialmaster.server.store.schema.all_tables import TABLES
from trialmaster.server.store.world_identity import FORGET_LOCATION

ROW_BATCH = 500

_LEFT_BY_A_START = core.content_uses, core.content_parts, core.contents, core.nodes, core.world
"""A server that was only tried on the new database has written these."""


Progress = Callable[[str, int], None]
"""It gets a table's name, and how many more of its rows have been copied."""


def move(data: Path, url: str, progress: Progress) -> ledger.Audit:
    if sqlite_path(data, url):
        raise StoreError("The target should look like postgresql://user@host/name.")
    if not (file := sqlite_path(data)) or not file.is_file():
        raise StoreError(f"There is no database at {file}.")
    try:
        # Each is opened as a server would open it, which keeps every server from it meanwhile.
        with serving(data) as old:
            _check_no_strange_tables(url)
            with reading(old) as source, serving(data, url) as new, writing(new) as target:
                audit = _move(source, target, progress)
            with writing(old) as source:  # Its matches go on elsewhere, so it is a backup now.
                source.exec_driver_sql(FORGET_LOCATION)
            return audit
    except DBAPIError as error:
        raise StoreError(f"The move failed: {cause_of(error)}.") from error


def _check_no_strange_tables(url: str) -> None:
    """Opening the database would add our tables to another program's."""
    engine = postgres.engine_for(postgres.parse_url(url), None)
    try:
        strange = set(inspect(engine).get_table_names()) - {*metadata.tables, "alembic_version"}
    finally:
        engine.dispose()
    if strange:
        raise StoreError(f"The target is not empty: it has the table `{min(strange)}`.")


def _move(source: Connection, target: Connection, progress: Progress) -> ledger.Audit:
    target.exec_driver_sql(
        "SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0"
    )
    for table in TABLES:
        if table not in _LEFT_BY_A_START and target.execute(select(table).limit(1)).first():
            raise StoreError(f"The target is not empty: it has a world, with `{table.name}`.")
    for table in _LEFT_BY_A_START:
        target.execute(table.delete())
    for table in TABLES:
        _copy(table, source, target, progress)
    audit = ledger.audit(target)
    if audit.faults:
        raise StoreError(
            "\n".join(["The ledger is not sound, so nothing was moved.", *audit.faults])
        )
    return audit


def _copy(table: Table, source: Connection, target: Connection, progress: Progress) -> None:
    sent = 0
    for rows in _batches(source, table):
        target.execute(table.insert(), [row._asdict() for row in rows])
        sent += _checksum(rows)
        progress(table.name, len(rows))
    if sent != sum(map(_checksum, _batches(target, table))):
        raise StoreError(f"`{table.name}` did not arrive as it was, so nothing was moved.")
    if (column := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(table.name, column.name)
        target.execute(select(func.setval(sequence, func.max(column))))
    target.exec_driver_sql(f"ANALYZE {table.name}")


def _batches(connection: Connection, table: Table) -> Iterator[Sequence[Row[Any]]]:
    return connection.execute(select(table).execution_options(yield_per=ROW_BATCH)).partitions()


def _checksum(rows: Sequence[Row[Any]]) -> int:
    """A sum, since the two databases need not agree on an order."""
    digests = (hashlib.sha256(_encode(row)).digest() for row in rows)
    return sum(map(int.from_bytes, digests))


def _encode(row: Row[Any]) -> bytes:
    """A NUL in text counts as what PostgreSQL is given in its place."""
    values = [each.replace("\0", "\ufffd") if isinstance(each, str) else each for each in row]
    return msgspec.msgpack.encode(values)
