"""Throwing away old replays and unused content. Any number of nodes may do it at once."""

import asyncio

import structlog
from sqlalchemy import Connection, select

from trialmaster.server.clock import DAY
from trialmaster.server.seasons.catalog import SeasonCatalog
from trialmaster.server.social import chat_history, reports
from trialmaster.server.store.database import now
from trialmaster.server.store.schema.core import contents, records, room_times, rooms
from trialmaster.server.store.schema.standings import meetings
from trialmaster.server.store.store import Store
from trialmaster.server.tasks import repeat

SWEEP_SECONDS = 60 * 60
RECORD_BATCH = 100
"""Few, since players' moves wait for the same writer."""

log = structlog.get_logger()


def keep_sweeping(
    store: Store, catalog: SeasonCatalog, keep_days: int | None
) -> list[asyncio.Task[None]]:
    return [
        repeat("old replays", lambda: sweep_replays(store, keep_days), SWEEP_SECONDS, at_once=True),
        repeat("old content", lambda: sweep_contents(store, catalog), SWEEP_SECONDS),
        repeat("day-old rows", lambda: store.write(drop_day_old_rows), SWEEP_SECONDS),
    ]


async def sweep_replays(store: Store, days: int | None) -> None:
    total = 0
    while days and (dropped := await store.write(lambda c: _drop_records(c, days))):
        total += dropped
    if total:
        log.info("old replays deleted", replays=total)


async def sweep_contents(store: Store, catalog: SeasonCatalog) -> None:
    """Each server pins its content again, so a version not pinned for a day is offered by none."""
    await catalog.refresh()
    await store.write(_drop_contents)


def _drop_contents(connection: Connection) -> None:
    unused = contents.c.hash.not_in(select(rooms.c.content))
    connection.execute(contents.delete().where(contents.c.pinned < now(connection) - DAY, unused))


def drop_day_old_rows(connection: Connection) -> None:
    connection.execute(meetings.delete().where(meetings.c.since < now(connection) - DAY))
    connection.execute(room_times.delete().where(room_times.c.saved < now(connection) - DAY))
    chat_history.forget_old(connection)
    reports.forget_old(connection)


def _drop_records(connection: Connection, days: int) -> int:
    before = max(0, now(connection) - days * DAY)
    old = select(records.c.room).where(records.c.ended < before).limit(RECORD_BATCH)
    return connection.execute(records.delete().where(records.c.room.in_(old))).rowcount
