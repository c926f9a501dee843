"""Throwing away what is no longer needed. Any number of nodes may do it at once."""

import asyncio
from collections.abc import Callable

import structlog
from sqlalchemy import Column, Connection, select, tuple_

from trialmaster.server.clock import DAY
from trialmaster.server.maintenance import departed_guests
from trialmaster.server.rooms import contents
from trialmaster.server.seasons.catalog import SeasonCatalog
from trialmaster.server.social import chat_history, reports
from trialmaster.server.store.database import now
from trialmaster.server.store.schema.core import records, request_keys, room_times, rooms
from trialmaster.server.store.schema.matchmaking import tickets
from trialmaster.server.store.schema.standings import meetings, score_counts
from trialmaster.server.store.store import Store
from trialmaster.server.tasks import repeat

SWEEP_SECONDS = 60 * 60
BATCH = 100
"""Few rows at a time, since players' moves wait for the same writer."""
KEY_DAYS = 30

log = structlog.get_logger()


def keep_sweeping(
    store: Store, catalog: SeasonCatalog, online: departed_guests.Online, keep_days: int | None
) -> list[asyncio.Task[None]]:
    return [
        repeat("old replays", lambda: sweep_replays(store, keep_days), SWEEP_SECONDS, at_once=True),
        repeat("old content", lambda: sweep_contents(store, catalog), SWEEP_SECONDS),
        repeat("old rows", lambda: sweep_rows(store, online), SWEEP_SECONDS, at_once=True),
    ]


async def sweep_replays(store: Store, days: int | None) -> None:
    if days and (total := await _in_batches(store, lambda c: _drop_old(c, records.c.ended, days))):
        log.info("old replays deleted", replays=total)


async def sweep_contents(store: Store, catalog: SeasonCatalog) -> None:
    """Each server pins its content again, so a version not pinned for a day is offered by none."""
    await catalog.refresh()
    await store.write(contents.drop_unused)


async def sweep_rows(store: Store, online: departed_guests.Online) -> None:
    await store.write(drop_day_old_rows)
    await _in_batches(store, lambda c: _drop_old(c, request_keys.c.created, KEY_DAYS))
    await _in_batches(store, lambda c: departed_guests.leave_parties(c, online))
    await _in_batches(store, lambda c: departed_guests.delete_unused(c, online))


async def _in_batches(store: Store, batch: Callable[[Connection], int]) -> int:
    total = 0
    while done := await store.write(batch):
        total += done
    return total


def drop_day_old_rows(connection: Connection) -> None:
    connection.execute(meetings.delete().where(meetings.c.since < now(connection) - DAY))
    connection.execute(room_times.delete().where(room_times.c.saved < now(connection) - DAY))
    connection.execute(score_counts.delete().filter_by(players=0))
    ended = tickets.c.room.is_not(None), ~select(rooms).filter_by(id=tickets.c.room).exists()
    connection.execute(tickets.delete().where(*ended))
    chat_history.forget_old(connection)
    reports.forget_old(connection)


def _drop_old(connection: Connection, time: Column[int], days: int) -> int:
    key = time.table.primary_key.columns
    old = select(*key).where(time < max(0, now(connection) - days * DAY)).limit(BATCH)
    return connection.execute(time.table.delete().where(tuple_(*key).in_(old))).rowcount
