"""Throwing away old replays and unused content. Any number of nodes may do it at once."""

import asyncio
from typing import TYPE_CHECKING

import structlog
from sqlalchemy import Connection, select

from trialmaster.server.store.database import now
from trialmaster.server.store.schema.core import contents, records, rooms
from trialmaster.server.store.schema.lobby import meetings
from trialmaster.server.tasks import repeat

if TYPE_CHECKING:
    from trialmaster.server.world import World

DAY = 24 * 60 * 60 * 1000
SWEEP_SECONDS = 60 * 60
RECORDS_AT_ONCE = 100
"""Few, since players' moves wait for the same writer."""

log = structlog.get_logger()


def keep_sweeping(world: "World") -> list[asyncio.Task[None]]:
    return [
        repeat("old replays", lambda: sweep_replays(world), SWEEP_SECONDS, at_once=True),
        repeat("old content", lambda: sweep_contents(world), SWEEP_SECONDS),
        repeat("old meetings", lambda: world.store.write(_drop_meetings), SWEEP_SECONDS),
    ]


async def sweep_replays(world: "World") -> None:
    if days := world.settings.keep_replays:
        before, total = max(0, now() - days * DAY), 0
        while dropped := await world.store.write(lambda c: _drop_records(c, before)):
            total += dropped
        if total:
            log.info("old replays deleted", replays=total)


async def sweep_contents(world: "World") -> None:
    """Each server pins its content again, so what has lain for a day is on offer at none."""
    await world.shelf.restock()
    await world.store.write(_drop_contents)


def _drop_contents(connection: Connection) -> None:
    unused = contents.c.hash.not_in(select(rooms.c.content))
    connection.execute(contents.delete().where(contents.c.pinned < now() - DAY, unused))


def _drop_meetings(connection: Connection) -> None:
    connection.execute(meetings.delete().where(meetings.c.since < now() - DAY))


def _drop_records(connection: Connection, before: int) -> int:
    old = select(records.c.room).where(records.c.ended < before).limit(RECORDS_AT_ONCE)
    return connection.execute(records.delete().where(records.c.room.in_(old))).rowcount
