"""Runs plain SQL. Only this folder uses it, and `statements.py` holds what matches run.

SQLAlchemy takes several times as long over a simple statement as SQLite does. Write what both
databases understand, with `?` for each value. SQLite gives a boolean back as 0 or 1, and has no
RETURNING before 3.35.
"""

import sqlite3
from collections.abc import Sequence
from itertools import chain
from typing import Any

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

ROW_BATCH = 32
"""It bounds the number of different statements, so that each stays prepared."""


def marks(values: Sequence[object]) -> str:
    """A place for each of these values, as in `(?,?)`."""
    return f"({','.join('?' * len(values))})"


def fetch(connection: Connection, statement: str, *values: object) -> Sequence[Any]:
    return _run(connection, statement, values)[0]


def change(connection: Connection, statement: str, *values: object) -> int:
    """Returns how many rows it changed."""
    return _run(connection, statement, values)[1]


def insert(
    connection: Connection, into: str, rows: Sequence[Sequence[object]], then: str = ""
) -> None:
    """Many rows to a statement, since after each statement the thread waits for the GIL."""
    for first in range(0, len(rows), ROW_BATCH):
        some = rows[first : first + ROW_BATCH]
        statement = f"INSERT INTO {into} VALUES {','.join([marks(some[0])] * len(some))} {then}"
        _run(connection, statement, tuple(chain.from_iterable(some)))


def _run(
    connection: Connection, statement: str, values: tuple[object, ...]
) -> tuple[Sequence[Any], int]:
    if connection.dialect.name != "sqlite":
        result = connection.exec_driver_sql(statement.replace("?", "%s"), values)
        return result.all() if result.returns_rows else (), result.rowcount
    driver: Any = connection.connection.dbapi_connection
    try:
        cursor = driver.execute(statement, values)
        return cursor.fetchall(), cursor.rowcount
    except sqlite3.Error as error:
        raise DBAPIError.instance(statement, None, error, sqlite3.Error) from error
