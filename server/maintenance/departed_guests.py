"""Guests who have not come back: they leave their parties, and go if they never played."""

from collections.abc import Callable, Collection
from typing import Any

from sqlalchemy import Column, Connection, select

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.server.clock import DAY
from trialmaster.server.social import parties
from trialmaster.server.store.database import now
from trialmaster.server.store.players import keep_players, note_seen
from trialmaster.server.store.schema import accounts, careers, core, matchmaking, progress, social
from trialmaster.server.store.schema.all_tables import TABLES
from trialmaster.server.store.schema.core import players

PARTY_DAYS = 7
GUEST_DAYS = 30
BATCH = 50

Online = Callable[[Connection, Collection[PlayerId]], set[PlayerId]]

_DELETED_TOO = [
    core.tokens.c.player,
    accounts.access_changes.c.player,
    careers.level_dice.c.player,
    matchmaking.tickets.c.player,
    progress.preferences.c.player,
    social.mutes.c.player,
    social.mutes.c.muted,
]
_KEEPING: list[Column[Any]] = [
    core.seats.c.player,
    core.entries.c.account,
    *(
        key.parent
        for table in TABLES
        for key in table.foreign_keys
        if key.references(players) and key.parent not in set(_DELETED_TOO)
    ),
]
"""A guest who is named in any of these is kept for good. So a new table keeps its players."""


def leave_parties(connection: Connection, online: Online) -> int:
    """Returns how many it looked at."""
    gone = players.c.guest, players.c.seen < now(connection) - PARTY_DAYS * DAY
    member = social.party_members.c.player
    query = select(member).where(select(players).where(players.c.id == member, *gone).exists())
    ids = list(connection.scalars(query.limit(BATCH)))
    for player in _offline(connection, ids, online):
        if party := parties.party_of(connection, player):
            parties.remove(connection, party, player)
    return len(ids)


def delete_unused(connection: Connection, online: Online) -> int:
    """Returns how many it looked at."""
    gone = players.c.disposable, players.c.seen < now(connection) - GUEST_DAYS * DAY
    ids = list(connection.scalars(select(players.c.id).where(*gone).limit(BATCH)))
    unused = _offline(connection, ids, online)
    for column in _KEEPING if unused else ():
        named = set(connection.scalars(select(column).where(column.in_(unused)).distinct()))
        keep_players(connection, named)
        unused -= named
    for column in (*_DELETED_TOO, players.c.id) if unused else ():
        connection.execute(column.table.delete().where(column.in_(unused)))
    return len(ids)


def _offline(connection: Connection, ids: list[PlayerId], online: Online) -> set[PlayerId]:
    """The others have been connected all this time, and are noted as seen."""
    if here := online(connection, ids):
        note_seen(connection, *here)
    return set(ids) - here
