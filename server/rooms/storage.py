"""The queries that keep rooms."""

from collections.abc import Sequence
from typing import Any, NamedTuple, cast

import structlog
from sqlalchemy import BindParameter, Connection, Row, bindparam, func, select

from trialmaster.cards.library import Library
from trialmaster.client_sdk.protocol.basics import RoomId
from trialmaster.client_sdk.protocol.events import Settlement
from trialmaster.server.rooms import directory, recovery, room_times
from trialmaster.server.rooms.directory import Entry
from trialmaster.server.rooms.engine import RoomEngine
from trialmaster.server.rooms.hooks import EndHook
from trialmaster.server.rooms.record import Record
from trialmaster.server.rooms.steps import Step
from trialmaster.server.store import statements
from trialmaster.server.store.database import now
from trialmaster.server.store.journal import JournalRow, add_rows
from trialmaster.server.store.schema.core import AWAKE, journal, records, rooms
from trialmaster.server.store.schema.standings import match_summaries
from trialmaster.server.store.statements import Columns
from trialmaster.server.store.store import unavailable


class Stored(NamedTuple):
    """A live room."""

    id: RoomId
    code: str
    epoch: int
    node: str | None
    content: str
    snapshot: bytes
    exposed: bool
    journal: list[Row[Any]]
    """From its last row with a snapshot."""
    time: room_times.RoomTime | None


log = structlog.get_logger()


_IDS: BindParameter[list[RoomId]] = bindparam("ids", expanding=True)
_ROOMS = select(*(rooms.c[name] for name in Stored._fields[:-2])).where(rooms.c.id.in_(_IDS))
_saved = journal.alias()
_LAST_SAVED = (
    select(_saved.c.number)
    .where(_saved.c.room == rooms.c.id, _saved.c.snapshot.is_not(None))
    .order_by(_saved.c.number.desc())
    .limit(1)
    .scalar_subquery()
)
_JOURNALS = (
    select(journal)
    .join_from(rooms, journal)
    .where(rooms.c.id.in_(_IDS), journal.c.number >= func.coalesce(_LAST_SAVED, 0))
    .order_by(rooms.c.id, journal.c.number)
)


def adopt_all(connection: Connection) -> None:
    """Makes a lone server the owner of every room that is awake."""
    connection.execute(rooms.update().where(AWAKE).values(epoch=rooms.c.epoch + 1, node=None))


def tally_owned(connection: Connection, node: str | None) -> tuple[int, int]:
    """How many rooms are this node's, and the sum of their epochs."""
    query = select(func.count(), func.sum(rooms.c.epoch)).where(AWAKE).filter_by(node=node)
    count, epochs = connection.execute(query).one()
    return count, epochs or 0


def owned(connection: Connection, node: str | None) -> dict[RoomId, int]:
    """The epoch of each room that is this node's."""
    query = select(rooms.c.id, rooms.c.epoch).where(AWAKE).filter_by(node=node)
    return {row.id: row.epoch for row in connection.execute(query)}


def put_to_sleep(connection: Connection, epochs: dict[RoomId, int]) -> None:
    """A paused room's snapshot was stored with its pause, so there is nothing more to save."""
    for room, epoch in epochs.items():
        asleep = {"asleep": True, "node": None, "epoch": epoch + 1}
        statements.update_room(connection, room, epoch, asleep)


def may_wake(connection: Connection, room: RoomId, node: str | None) -> bool:
    """Whether it sleeps, or is this node's and so may be on its way into sleep or out of it."""
    row = connection.execute(select(rooms.c.asleep, rooms.c.node).filter_by(id=room)).first()
    return bool(row and (row.asleep or row.node == node))


def wake(connection: Connection, room: RoomId, node: str | None) -> bool:
    """False if another request or node has woken it first."""
    woken = rooms.update().filter_by(id=room, asleep=True)
    woken = woken.values(asleep=False, node=node, epoch=rooms.c.epoch + 1)
    return bool(connection.execute(woken).rowcount)


def load(connection: Connection, ids: list[RoomId]) -> list[Stored]:
    """Those of these rooms that have not ended."""
    times = room_times.load(connection)
    rows = connection.execute(_ROOMS, {"ids": ids}).mappings()
    found = {row["id"]: Stored(**row, journal=[], time=times.get(row["id"])) for row in rows}
    for row in connection.execute(_JOURNALS, {"ids": list(found)}):
        found[row.room].journal.append(row)
    return list(found.values())


def whole_journal(connection: Connection, room: RoomId) -> Sequence[Row[Any]]:
    return connection.execute(select(journal).filter_by(room=room).order_by("number")).all()


def create(
    connection: Connection, room: RoomId, row: Columns, entry: Entry, first: JournalRow
) -> None:
    statements.add_room(
        connection, {"id": room, **row, **entry.columns(), "created": now(connection)}
    )
    add_rows(connection, first)
    directory.reseat(connection, room, {}, entry.people)


def save(
    connection: Connection, room: RoomId, epoch: int, columns: Columns, row: JournalRow | None
) -> None:
    if not statements.update_room(connection, room, epoch, columns):
        raise unavailable()
    if row is not None:
        add_rows(connection, row)


def finish(
    connection: Connection, engine: RoomEngine, epoch: int, last: Step, hooks: Sequence[EndHook]
) -> None:
    """Runs the hooks, and replaces the room's journal with its record."""
    state, ended = engine.state, now(connection)
    shown = statements.steps(connection, state.room)
    if len(shown) != state.number - 1:
        raise unavailable()  # Another owner has written since.
    ending = cast(Settlement, last.emitted[-1].event)
    for hook in hooks:
        if settled := hook(connection, engine, ended):
            ending.update(settled)
    record = Record.of(engine, [*shown, last.pack()], ended).pack()
    if not statements.end_room(connection, state.room, epoch, ended, record):
        raise unavailable()


def record(connection: Connection, room: RoomId) -> Record | None:
    stored = connection.scalar(select(records.c.record).filter_by(room=room))
    return None if stored is None else Record.unpack(stored)


def was_played(connection: Connection, room: RoomId) -> bool:
    """Its summary outlasts its record."""
    return connection.scalar(select(match_summaries.c.room).filter_by(room=room)) is not None


def rebuild(connection: Connection, stored: Stored, library: Library) -> tuple[RoomEngine, bool]:
    """The engine, and whether its journal replayed. If not, the room must be closed as void."""
    try:
        engine = recovery.restore(stored.snapshot, stored.journal, library)
    except Exception:
        log.exception("journal does not replay", room=stored.id)
        rows = whole_journal(connection, stored.id)
        return recovery.remains(stored.snapshot, rows, library), False
    if stored.time and stored.time.number == engine.state.number:
        engine.state.at = max(engine.state.at, stored.time.at)
    return engine, True
