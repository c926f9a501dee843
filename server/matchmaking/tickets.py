"""The stored tickets. A player is on one at most, which the table's key holds."""

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
from attrs import asdict
from sqlalchemy import Connection, Row, bindparam, select

from trialmaster.client_sdk.protocol import queues
from trialmaster.client_sdk.protocol.basics import PlayerId, RoomId
from trialmaster.server.matchmaking.matching import Queue, Ticket
from trialmaster.server.store.schema.core import players, rooms
from trialmaster.server.store.schema.matchmaking import tickets

_WAITS = tickets.c.room.is_(None)
_OWN = select(tickets.c.id).filter_by(player=bindparam("holder")).correlate(None).scalar_subquery()
_WAITING = select(tickets, players.c.name).join(players).where(_WAITS).order_by(tickets.c.player)
_HELD = _WAITING.where(tickets.c.id == _OWN)
_ROOM = select(rooms.c.id).where(
    rooms.c.id == tickets.c.room, tickets.c.player == bindparam("holder")
)
_FORGET = tickets.delete().where(tickets.c.player.in_(bindparam("players", expanding=True)))
_CLAIM = tickets.update().where(_WAITS, tickets.c.id.in_(bindparam("ids", expanding=True)))


class Withdrawn(Exception):
    """A ticket went between its being matched and its room being stored."""


def waiting(connection: Connection) -> list[Ticket]:
    return _gather(connection.execute(_WAITING))


def held_by(connection: Connection, player: PlayerId) -> Ticket | None:
    return next(iter(_gather(connection.execute(_HELD, {"holder": player}))), None)


def live_room(connection: Connection, player: PlayerId) -> RoomId | None:
    """The room that the player's last ticket led to, unless it has ended."""
    return connection.execute(_ROOM, {"holder": player}).scalar_one_or_none()


def put(connection: Connection, ticket: Ticket) -> None:
    connection.execute(_FORGET, {"players": list(ticket.names)})
    row = {name: getattr(ticket, name) for name in ("id", "bots", "skill", "level", "joined")}
    rows = [{**row, **asdict(ticket.queue), "player": player} for player in ticket.names]
    connection.execute(tickets.insert(), rows)


def withdraw(connection: Connection, player: PlayerId) -> list[PlayerId]:
    """Returns all who were on this player's ticket."""
    ticket = held_by(connection, player)
    return drop(connection, ticket) if ticket else []


def drop(connection: Connection, ticket: Ticket) -> list[PlayerId]:
    """As `withdraw`, but it spares a ticket that has replaced this one."""
    dropped = connection.execute(tickets.delete().where(_WAITS, tickets.c.id == ticket.id))
    return list(ticket.names) if dropped.rowcount else []


def claim(connection: Connection, matched: Sequence[Ticket], room: RoomId) -> None:
    claimed = connection.execute(_CLAIM, {"ids": [ticket.id for ticket in matched], "room": room})
    if claimed.rowcount != sum(ticket.size for ticket in matched):
        raise Withdrawn


def view(ticket: Ticket, at: int) -> queues.Ticket:
    queue = {**asdict(ticket.queue), "choices": msgspec.json.decode(ticket.queue.choices)}
    players, waited = tuple(ticket.names), int(ticket.waited(at))
    return queues.Ticket(id=ticket.id, **queue, bots=ticket.bots, players=players, waited=waited)


def _gather(rows: Iterable[Row[Any]]) -> list[Ticket]:
    found: dict[str, Ticket] = {}
    for row in rows:
        if row.id not in found:
            queue = Queue(row.mode, row.ruleset, row.seats, row.choices)
            found[row.id] = Ticket(row.id, queue, {}, row.bots, row.skill, row.level, row.joined)
        found[row.id].names[row.player] = row.name
    return list(found.values())
