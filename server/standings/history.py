"""What is remembered of each match for its players' histories."""

import msgspec
from sqlalchemy import Connection, select, tuple_

from trialmaster.client_sdk.messages.lobby import Paged
from trialmaster.client_sdk.wire import Json
from trialmaster.server.paging import number_in
from trialmaster.server.rooms.hooks import FinishedMatch
from trialmaster.server.store import sql
from trialmaster.server.store.formats import readable
from trialmaster.server.store.schema.core import results
from trialmaster.server.store.schema.lobby import match_summaries as summaries

FORMAT = 1


class Summary(msgspec.Struct):
    format: int = FORMAT
    ended: int = 0
    text: str = ""
    seats: dict[str, Json] = {}  # A Struct copies an empty default.
    ratings: dict[str, Json] = {}


def _read(packed: bytes) -> Summary:
    return msgspec.msgpack.decode(readable(packed, FORMAT, "result"), type=Summary)


def remember(connection: Connection, finished: FinishedMatch, changes: Json) -> None:
    """`changes` are those of the ratings."""
    seats = {player: seat.view() for player, seat in finished.seats.items()}
    packed = msgspec.msgpack.encode(
        Summary(FORMAT, finished.ended, finished.outcome.text, seats, changes)
    )
    row = finished.room, finished.settings.private_replay, packed
    sql.insert(connection, "match_summaries (room, private, summary)", [row])


def summary(connection: Connection, room: str) -> Summary | None:
    packed = connection.scalar(select(summaries.c.summary).filter_by(room=room))
    return _read(packed) if packed else None


def page(connection: Connection, player: str, request: Paged, *, private: bool) -> Json:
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
    named = ("room", "mode", "ruleset", "ended", "won", "counted", "currency", "points")
    matches = []
    for row in rows[: request.limit]:
        told = _read(row.summary) if row.summary else Summary()
        more = {"text": told.text, "seats": told.seats, "rating": told.ratings.get(player)}
        matches.append({name: getattr(row, name) for name in named} | more)
    following = "{ended}:{room}".format(**matches[-1]) if rows[request.limit :] else None
    return {"matches": matches, "next": following}
