"""Each player's scored try at a day's Trial, the day's board, and streaks. Days are in UTC."""

from contextlib import suppress
from datetime import date, timedelta
from typing import Any

from attrs import evolve
from sqlalchemy import Connection, Row, select

from trialmaster.cards.library import Library
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId, RoomId
from trialmaster.client_sdk.protocol.progress import DailyTrial
from trialmaster.client_sdk.protocol.standings import BoardEntry
from trialmaster.modes.coliseum.daily import draw
from trialmaster.modes.rulesets import DEFAULT_RULESET
from trialmaster.server.clock import DAY
from trialmaster.server.rooms.settings import DailyTry
from trialmaster.server.standings import leaderboards
from trialmaster.server.store.database import now
from trialmaster.server.store.schema.core import world
from trialmaster.server.store.schema.progress import daily_tries as tries

BOARD = "daily"
GRACE_MS = 30 * 60_000
"""After midnight, to finish a try in."""


def day_at(time: int) -> str:
    return str(date(1970, 1, 1) + timedelta(time // DAY))


def is_closed(day: str, time: int) -> bool:
    """Its replays are then open to all, so no later try can be scored."""
    return day < day_at(time - GRACE_MS)


def boards(time: int) -> dict[str, str]:
    return {
        f"{BOARD}:{day_at(time)}": "Daily Trial: today",
        f"{BOARD}:{day_at(time - DAY)}": "Daily Trial: yesterday",
    }


def day_of_board(board: str, time: int) -> str | None:
    name, _, day = board.partition(":")
    with suppress(ValueError):
        if name == BOARD and (day := str(date.fromisoformat(day or day_at(time)))) <= day_at(time):
            return day
    return None


def next_try(connection: Connection, player: PlayerId) -> DailyTry:
    day = day_at(now(connection))
    earlier = _try(connection, player, day)
    if earlier and earlier.score is None:
        raise _unfinished()
    return DailyTry(day, _lot(connection, day), scored=earlier is None)


def begin(connection: Connection, player: PlayerId, day: str, room: RoomId) -> None:
    """Call it in the write that stores the room."""
    if _try(connection, player, day):
        raise _unfinished()
    connection.execute(tries.insert(), {"player": player, "day": day, "room": room, "streak": 0})


def give_back(connection: Connection, player: PlayerId, day: str) -> None:
    connection.execute(tries.delete().filter_by(player=player, day=day, score=None))


def finish(connection: Connection, player: PlayerId, day: str, score: int | None) -> int:
    """Returns the streak. With no score it was not played, and is on no board."""
    streak = 0 if score is None else _streak_before(connection, player, day) + 1
    ended = {"score": score or 0, "streak": streak}
    connection.execute(tries.update().filter_by(player=player, day=day), ended)
    if score is not None:
        leaderboards.change_scores(connection, {(f"{BOARD}:{day}", player): score}, {})
    return streak


def may_watch(connection: Connection, player: PlayerId | None, day: str) -> bool:
    """Whether others' replays of that day are open to this player, or with None to anybody."""
    if is_closed(day, now(connection)):
        return True
    own = player and _try(connection, player, day)
    return bool(own and own.score is not None)


def with_replays(
    connection: Connection, entries: list[BoardEntry], reader: PlayerId, day: str
) -> list[BoardEntry]:
    if not may_watch(connection, reader, day):
        return entries
    query = select(tries.c.player, tries.c.room).filter_by(day=day)
    rows = connection.execute(query.where(tries.c.player.in_([e.player for e in entries])))
    rooms = {row.player: row.room for row in rows}
    return [evolve(entry, room=rooms.get(entry.player)) for entry in entries]


def view(connection: Connection, library: Library, player: PlayerId) -> DailyTrial:
    day = day_at(now(connection))
    card, encounter, twist = draw(library, DEFAULT_RULESET, _lot(connection, day))
    shown = DailyTrial(
        day=day,
        title=encounter.name or encounter.map_in(library.house.maps).name,
        card=library.books[DEFAULT_RULESET].cards[card].name,
        twist=twist.name,
        twist_text=twist.text,
        board=f"{BOARD}:{day}",
        seconds_left=(DAY - now(connection) % DAY) // 1000,
        streak=_streak_before(connection, player, day),
    )
    if own := _try(connection, player, day):
        shown["room"] = own.room
        if own.score is not None:
            shown["score"], shown["streak"] = own.score, own.streak
    return shown


def _try(connection: Connection, player: PlayerId, day: str) -> Row[Any] | None:
    return connection.execute(select(tries).filter_by(player=player, day=day)).first()


def _streak_before(connection: Connection, player: PlayerId, day: str) -> int:
    before = _try(connection, player, str(date.fromisoformat(day) - timedelta(1)))
    return before.streak if before else 0


def _lot(connection: Connection, day: str) -> str:
    return f"{connection.scalar(select(world.c.id))} {day}"


def _unfinished() -> Refused:
    return Refused(
        "bad_request", "Your scored try is under way. Return to it, and finish it first."
    )
