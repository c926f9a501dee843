"""Bans and silences."""

from datetime import UTC, datetime
from typing import cast

from sqlalchemy import ColumnElement, Connection, Select, bindparam, select

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.accounts import SanctionEntry, SanctionKind
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.server.accounts.registry import note_change
from trialmaster.server.store.database import now
from trialmaster.server.store.players import Player, player_of
from trialmaster.server.store.schema.accounts import sanctions
from trialmaster.server.store.schema.core import players

_AGAINST = select(sanctions).filter_by(player=bindparam("who"), kind=bindparam("what"))


def banned(at: int) -> Select[str]:
    """The players who are banned at this time."""
    return select(sanctions.c.player).where(sanctions.c.kind == "ban", _in_force(at))


def _in_force(at: int) -> ColumnElement[bool]:
    return sanctions.c.until.is_(None) | (sanctions.c.until > at)


def impose(
    connection: Connection,
    player: PlayerId,
    kind: SanctionKind,
    reason: str,
    admin: PlayerId,
    minutes: int | None,
) -> None:
    connection.execute(sanctions.delete().filter_by(player=player, kind=kind))
    row = {"player": player, "kind": kind, "reason": reason, "admin": admin, "at": now(connection)}
    until = now(connection) + minutes * 60_000 if minutes else None
    connection.execute(sanctions.insert(), {**row, "until": until})
    note_change(connection, player)


def pardon(connection: Connection, player: PlayerId) -> None:
    connection.execute(sanctions.delete().filter_by(player=player))


def check(connection: Connection, player: PlayerId, kind: SanctionKind) -> None:
    row = connection.execute(_AGAINST, {"who": player, "what": kind}).first()
    if row and (row.until is None or row.until > now(connection)):
        state = "banned" if kind == "ban" else "silenced"
        if row.until:
            state += f" until {datetime.fromtimestamp(row.until / 1000, UTC):%Y-%m-%d %H:%M} UTC"
        raise Refused("forbidden", f"You are {state}: {row.reason}")


def admit(connection: Connection, token: str) -> Player:
    """Whose token it is, if they may come in."""
    player = player_of(connection, token)
    if player is None:
        raise Refused("unauthenticated", "This server does not know that token.")
    check(connection, player.id, "ban")
    return player


def listing(connection: Connection, offset: int, limit: int) -> list[SanctionEntry]:
    shown = [sanctions.c[name] for name in ("player", "kind", "reason", "at", "until")]
    query = (
        select(*shown, players.c.name, sanctions.c.admin.label("by"))
        .join(players, players.c.id == sanctions.c.player)
        .where(_in_force(now(connection)))
        .order_by(sanctions.c.at.desc(), sanctions.c.player, sanctions.c.kind)
    )
    rows = connection.execute(query.offset(offset).limit(limit)).mappings()
    return [cast(SanctionEntry, {str(name): value for name, value in row.items()}) for row in rows]
