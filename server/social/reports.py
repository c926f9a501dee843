"""Players' reports of each other, each with a copy of the chat in question."""

from typing import Any

import msgspec
from sqlalchemy import Connection, Row, func, select

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.admin import Report, ReportedLine
from trialmaster.client_sdk.protocol.basics import PlayerId, RoomId
from trialmaster.server.clock import DAY
from trialmaster.server.social.parties import party_of
from trialmaster.server.store.database import now
from trialmaster.server.store.formats import readable
from trialmaster.server.store.players import Player
from trialmaster.server.store.schema.core import players
from trialmaster.server.store.schema.social import chat_lines, reports

FORMAT = 1
MAX_DAILY = 10
MAX_LINES = 40
LINES_AFTER = 3
KEPT_DAYS = 90
"""After it is closed."""


class _Lines(msgspec.Struct):
    format: int
    lines: list[ReportedLine]


def add(
    connection: Connection, by: Player, player: PlayerId, reason: str, room: RoomId | None
) -> None:
    """The same words and chat again, while the first report is open, change nothing."""
    if player == by.id:
        raise Refused("bad_request", "You cannot report yourself.", "player")
    lines = msgspec.msgpack.encode(_Lines(FORMAT, _chat(connection, by.id, player, room)))
    own = select(func.count()).select_from(reports).filter_by(reporter=by.id)
    if connection.scalar(own.filter_by(player=player, reason=reason, lines=lines, closed=None)):
        return
    if (connection.scalar(own.where(reports.c.at > now(connection) - DAY)) or 0) >= MAX_DAILY:
        raise Refused("rate_limited", f"The limit is {MAX_DAILY} reports a day.")
    row = {"reporter": by.id, "player": player, "reason": reason, "lines": lines}
    connection.execute(reports.insert(), {**row, "at": now(connection)})


def _chat(
    connection: Connection, by: PlayerId, player: PlayerId, room: RoomId | None
) -> list[ReportedLine]:
    """Up to just after the reported player last spoke, wherever the two have met.

    It is copied from what the server kept, so that a reporter cannot make lines up.
    """

    def places_of(speaker: PlayerId) -> set[str]:
        return set(connection.scalars(select(chat_lines.c.place).filter_by(player=speaker)))

    party = party_of(connection, by)
    places = places_of(player) & {*places_of(by), room or "", party.id if party else ""}
    query = select(chat_lines, players.c.name).join(players).where(chat_lines.c.place.in_(places))
    rows = [
        row for row in connection.execute(query.order_by("number")) if by not in row.rivals.split()
    ]
    last = max((n for n, row in enumerate(rows) if row.player == player), default=None)
    if last is None:
        return []
    return [
        ReportedLine(
            player=row.player, name=row.name, text=row.text, channel=row.channel, at=row.at
        )
        for row in rows[: last + 1 + LINES_AFTER][-MAX_LINES:]
    ]


def listing(connection: Connection, offset: int, limit: int, *, closed: bool) -> list[Report]:
    """The newest comes first."""
    reporter = players.alias()
    query = (
        select(reports, players.c.name, reporter.c.name.label("reporter_name"))
        .join(players, players.c.id == reports.c.player)
        .join(reporter, reporter.c.id == reports.c.reporter)
        .where(reports.c.closed.is_not(None) if closed else reports.c.closed.is_(None))
        .order_by(reports.c.number.desc())
    )
    return list(map(_report, connection.execute(query.offset(offset).limit(limit))))


def _report(row: Row[Any]) -> Report:
    return {
        "report": row.number,
        "player": row.player,
        "name": row.name,
        "reporter": {"player": row.reporter, "name": row.reporter_name},
        "reason": row.reason,
        "at": row.at,
        "lines": msgspec.msgpack.decode(readable(row.lines, FORMAT, "report"), type=_Lines).lines,
        "outcome": row.outcome,
    }


def close(connection: Connection, number: int, outcome: str) -> None:
    closing = (
        reports.update().filter_by(number=number).values(closed=now(connection), outcome=outcome)
    )
    if not connection.execute(closing).rowcount:
        raise Refused("not_found", f"There is no report {number}.", "report")


def forget_old(connection: Connection) -> None:
    connection.execute(reports.delete().where(reports.c.closed < now(connection) - KEPT_DAYS * DAY))
