"""Which world a database holds, and whether it is a copy of one that has played on."""

import hashlib
import secrets
from typing import NamedTuple

from sqlalchemy import Connection, select

from trialmaster.server.store import postgres, sqlite
from trialmaster.server.store.database import is_sqlite, now
from trialmaster.server.store.schema.core import players, rooms, world

FORGET_LOCATION = "UPDATE world SET location = ''"
"""Makes the next server take this database for a copy."""


class Identity(NamedTuple):
    id: str
    new: bool


def identify(connection: Connection) -> Identity:
    """Call it as a server starts. In a copy, it marks the seeds of the live rooms as exposed:
    the original may have ended those matches, and shown their seeds in their replays."""
    here = (sqlite if is_sqlite(connection) else postgres).location(connection)
    row = connection.execute(select(world)).first()
    if row is None or row.location != here:
        connection.execute(rooms.update().values(exposed=True))
        connection.execute(world.update().values(location=here))
    if row is not None:
        return Identity(row.id, new=False)
    # The id is made from the first player's, so that backups from before ids existed agree on it.
    first = connection.scalar(select(players.c.id).order_by("created", "id").limit(1))
    name = f"w_{hashlib.sha256((first or secrets.token_hex()).encode()).hexdigest()[:16]}"
    connection.execute(world.insert().values(id=name, location=here, probed=now(connection)))
    return Identity(name, new=first is None)


def probe(connection: Connection) -> None:
    """A write whose only use is to fail if writing fails."""
    connection.execute(world.update().values(probed=now(connection)))
