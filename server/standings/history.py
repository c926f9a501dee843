"""What is remembered of each match for its players' histories."""

from typing import Any

import msgspec
from sqlalchemy import Connection, Row, select, tuple_

from trialmaster.client_sdk.protocol.basics import NO_PLAYER, Paged, PlayerId, RoomId
from trialmaster.client_sdk.protocol.standings import History, PastMatch, RatingChange
from trialmaster.client_sdk.protocol.views import SeatView
from trialmaster.server.paging import number_in
from trialmaster.server.rooms.hooks import FinishedMatch
from trialmaster.server.store import statements
from trialmaster.server.store.formats import readable
from trialmaster.server.store.schema.core import results
from trialmaster.server.store.schema.standings import match_summaries as summaries

FORMAT = 1


class Summary(msgspec.Struct):
    format: int = FORMAT
    ended: int = 0
    text: str = ""
    seats: dict[PlayerId, SeatView] = {}  # A Struct copies an empty default.
    ratings: dict[PlayerId, RatingChange] = {}
    game_master: PlayerId = NO_PLAYER


def _read(packed: bytes) -> Summary:
    return msgspec.msgpack.decode(readable(packed, FORMAT, "result"), type=Summary)


def remember(
    connection: Connection, finished: FinishedMatch, changes: dict[PlayerId, RatingChange]
) -> None:
    """`changes` are those of the ratings."""
    seats = {player: seat.view() for player, seat in finished.seats.items()}
    packed = msgspec.msgpack.encode(
        Summary(FORMAT, finished.ended, finished.outcome.text, seats, changes, finished.game_master)
    )
    statements.add_summary(
        connection, finished.room, packed, private=finished.settings.private_replay
    )


def summary(connection: Connection, room: RoomId) -> Summary | None:
    packed = connection.scalar(select(summaries.c.summary).filter_by(room=room))
    return _read(packed) if packed else None


def page(connection: Connection, player: PlayerId, request: Paged, *, private: bool) -> History:
    """A match that ends meanwhile does not shift the later pages."""
    query = (
        select(results, summaries.c.summary)
        .outerjoin(summaries, summaries.c.room == results.c.room)
        .where(results.c.player == player)
        .order_by(results.c.ended.desc(), results.c.room.desc())
    )
    if not private:
        query = query.where(~summaries.c.private)
    if request.after:
        ended, _, room = request.after.partition(":")
        query = query.where(tuple_(results.c.ended, results.c.room) < (number_in(ended), room))
    rows = connection.execute(query.limit(request.limit + 1)).all()
    matches = tuple(_past_match(row, player) for row in rows[: request.limit])
    following = f"{matches[-1].ended}:{matches[-1].room}" if rows[request.limit :] else None
    return History(matches=matches, next=following)


def _past_match(row: Row[Any], player: PlayerId) -> PastMatch:
    kept = _read(row.summary) if row.summary else Summary()
    named = ("room", "mode", "ruleset", "ended", "won", "counted", "currency", "points")
    columns = {name: getattr(row, name) for name in named}
    return PastMatch(**columns, text=kept.text, seats=kept.seats, rating=kept.ratings.get(player))
