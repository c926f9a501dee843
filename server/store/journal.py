"""Adding rows to rooms' journals, many at once."""

from operator import itemgetter
from typing import Any

from sqlalchemy import Connection

from trialmaster.client_sdk.protocol.basics import RoomId
from trialmaster.server.store import sql
from trialmaster.server.store.database import is_sqlite

JournalRow = dict[str, Any]

_values = itemgetter("room", "number", "epoch", "input", "rolled", "shown", "snapshot")
_APPEND_AS_OWNER = """
    INSERT INTO journal (room, number, epoch, input, rolled, shown, snapshot)
    SELECT new.* FROM unnest(
        %b::text[], %b::int[], %b::int[], %b::bytea[], %b::int[], %b::bytea[], %b::bytea[]
    ) AS new (room, number, epoch, input, rolled, shown, snapshot)
    JOIN rooms ON rooms.id = new.room AND rooms.epoch = new.epoch
    FOR SHARE OF rooms
    RETURNING room, epoch
"""
"""The lock holds off a change of epoch until the commit. If one came first, the row is left out."""


def add_rows(connection: Connection, *rows: JournalRow) -> None:
    """For a write that has checked the epoch itself."""
    into = "journal (room, number, epoch, input, rolled, shown, snapshot)"
    sql.insert(connection, into, list(map(_values, rows)))


def append(connection: Connection, rows: list[JournalRow]) -> set[tuple[RoomId, int]]:
    """Returns the room and epoch of the rows that it left out, since their room has a new owner."""
    if is_sqlite(connection):  # Its one server owns every room.
        add_rows(connection, *rows)
        return set()
    columns = tuple(map(list, zip(*map(_values, rows), strict=True)))
    added = {(room, epoch) for room, epoch in connection.exec_driver_sql(_APPEND_AS_OWNER, columns)}
    return {(row["room"], row["epoch"]) for row in rows} - added
