"""How far the clocks of quiet rooms have run, so that a crash gives nobody their time back.

A journal holds only the time of each input, and a player may think for two minutes after one.
"""

from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, select

from trialmaster.client_sdk.protocol.basics import RoomId
from trialmaster.server.store.database import now
from trialmaster.server.store.formats import readable
from trialmaster.server.store.schema.core import room_times

FORMAT = 1
SAVE_SECONDS = 2.0
QUIET_MS = 1500
"""A room with a later input is left out. With SAVE_SECONDS, it bounds what a crash gives back."""


class RoomTime(NamedTuple):
    number: int
    """Of the room's latest input."""
    at: int


class SavedTimes(msgspec.Struct):
    format: int
    rooms: dict[RoomId, RoomTime]


def save(connection: Connection, node: str | None, times: dict[RoomId, RoomTime]) -> None:
    row = {"saved": now(connection), "times": msgspec.msgpack.encode(SavedTimes(FORMAT, times))}
    if not connection.execute(room_times.update().filter_by(node=node or ""), row).rowcount:
        connection.execute(room_times.insert(), {"node": node or "", **row})


def load(connection: Connection) -> dict[RoomId, RoomTime]:
    """The latest that any node has saved."""
    times: dict[RoomId, RoomTime] = {}
    for stored in connection.scalars(select(room_times.c.times).order_by("saved")):
        times |= msgspec.msgpack.decode(readable(stored, FORMAT, "clock"), type=SavedTimes).rooms
    return times
