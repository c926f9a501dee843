"""Leaderboards. Scores are kept up as matches settle, so that a page is one index scan."""

import re
from collections import Counter
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, func, select, tuple_

from trialmaster.client_sdk.protocol.basics import Paged, PlayerId
from trialmaster.client_sdk.protocol.standings import BoardEntry, RatingChange
from trialmaster.modes.registry import MODES
from trialmaster.modes.rulesets import RULESETS
from trialmaster.server.accounts.sanctions import banned
from trialmaster.server.clock import DAY
from trialmaster.server.paging import bad_cursor
from trialmaster.server.rooms.hooks import FinishedMatch
from trialmaster.server.store import statements
from trialmaster.server.store.database import now
from trialmaster.server.store.schema.core import players
from trialmaster.server.store.schema.standings import board_scores as scores
from trialmaster.server.store.schema.standings import score_counts

Scores = dict[tuple[str, PlayerId], int]
"""By board and player."""

BOARDS = {
    **{f"rating:{key}": f"Rating: {rules.name}" for key, rules in RULESETS.items()},
    **{f"wins:{mode.id}": f"Wins: {mode.name}" for mode in MODES.values() if not mode.practice},
    **{
        f"earned:{m.currency}": f"{m.currency.title()} earned" for m in MODES.values() if m.currency
    },
}

_ENTRIES = select(scores.c.score, players).join_from(scores, players)
_CURSOR = re.compile(r"([01]):(-?[0-9]{1,15}):(.+)")


class _Position(NamedTuple):
    newcomer: bool
    score: int
    player: str


def score(
    connection: Connection,
    finished: FinishedMatch,
    wins: list[PlayerId],
    points: dict[PlayerId, int],
    ratings: dict[PlayerId, RatingChange],
) -> None:
    mode, rated = finished.mode, f"rating:{finished.settings.ruleset}"
    gains = {(f"wins:{mode.id}", player): 1 for player in wins}
    gains |= {(f"earned:{mode.currency}", p): earned for p, earned in points.items() if earned}
    new = {(rated, p): r.after for p, r in ratings.items() if r.after != r.before}
    change_scores(connection, new, gains)


def change_scores(connection: Connection, new: Scores, gains: Scores) -> None:
    """Sets some scores, and adds to others."""
    if not (changed := new | gains):
        return
    old, counts = statements.scores(connection, changed), Counter[tuple[str, int]]()
    changed |= {key: old.get(key, 0) + gain for key, gain in gains.items()}
    for key, after in changed.items():
        counts[key[0], after] += 1
        if key in old:
            counts[key[0], old[key]] -= 1
    statements.set_scores(connection, [(*key, after) for key, after in changed.items()])
    statements.add_to_score_counts(connection, [(*key, n) for key, n in sorted(counts.items())])


def page(connection: Connection, name: str, request: Paged) -> tuple[list[BoardEntry], str | None]:
    """With the cursor of the next page."""
    board, wanted = _Board(connection, name), request.limit + 1
    after = _position_in(request.after) if request.after else None
    rows = [] if after and after.newcomer else board.rows(after, wanted, newcomers=False)
    if len(rows) < wanted:
        after = after if after and after.newcomer else None
        rows += board.rows(after, wanted - len(rows), newcomers=True)
    entries: list[BoardEntry] = []
    ahead = 0
    for (newcomer, points), group in groupby(rows[: request.limit], board.rank_of):
        equals = list(group)
        if entries:
            place, ahead = ahead + 1, ahead + len(equals)
        else:  # Earlier pages may hold more with this score.
            place, ahead = (
                board.ahead_of(newcomer, points) + 1,
                board.ahead_of(newcomer, points - 1),
            )
        entries += [board.entry(row, place) for row in equals]
    if len(rows) < wanted:
        return entries, None
    last = entries[-1]
    return entries, f"{last.provisional:d}:{last.score}:{last.player}"


def entry(connection: Connection, name: str, player: PlayerId) -> BoardEntry | None:
    query = _ENTRIES.where(scores.c.board == name, scores.c.player == player)
    if (row := connection.execute(query).first()) is None:
        return None
    board = _Board(connection, name)
    return board.entry(row, board.ahead_of(*board.rank_of(row)) + 1)


def _position_in(cursor: str) -> _Position:
    if (parts := _CURSOR.fullmatch(cursor)) is None:
        raise bad_cursor()
    return _Position(parts[1] == "1", int(parts[2]), parts[3])


class _Board:
    """Newcomers come after all others, so that no evening's work puts one at the top."""

    def __init__(self, connection: Connection, name: str) -> None:
        self._connection, self._name = connection, name
        self._since = now(connection) - DAY
        self._new = players.c.created > self._since
        self._banned = players.c.id.in_(banned(self._since + DAY))
        # Joined, the database might walk the whole board to find these few.
        own = select(scores.c.score).filter_by(board=name, player=players.c.id)
        self._own = own.correlate(players).scalar_subquery()

    def rank_of(self, row: Row[Any]) -> tuple[bool, int]:
        return row.created > self._since, row.score

    def entry(self, row: Row[Any], place: int) -> BoardEntry:
        named = {name: getattr(row, name) for name in ("name", "guest", "score")}
        return BoardEntry(**named, player=row.id, place=place, provisional=self.rank_of(row)[0])

    def rows(self, after: _Position | None, limit: int, *, newcomers: bool) -> list[Row[Any]]:
        order: tuple[ColumnElement[Any], ColumnElement[Any]]
        if newcomers:
            order = self._own, players.c.id
            query = select(self._own.label("score"), players).where(
                self._new, self._own.is_not(None)
            )
        else:
            order = scores.c.score, scores.c.player
            query = _ENTRIES.where(scores.c.board == self._name, ~self._new)
        if after:
            query = query.where(tuple_(*order) < (after.score, after.player))
        query = query.where(~self._banned).order_by(*(each.desc() for each in order))
        return list(self._connection.execute(query.limit(limit)))

    def ahead_of(self, newcomer: bool, points: int) -> int:
        """How many are listed before everybody of this kind who has this score."""
        total = select(func.coalesce(func.sum(score_counts.c.players), 0)).filter_by(
            board=self._name
        )
        barred: ColumnElement[bool]
        if newcomer:
            new, barred = self._own <= points, self._own.is_not(None)
        else:
            total = total.where(score_counts.c.score > points)
            new = barred = self._own > points
        count = select(func.count()).select_from(players)
        later = count.where(self._new, new, ~self._banned).scalar_subquery()
        unlisted = count.where(self._banned, barred).scalar_subquery()
        query = select(total.scalar_subquery() - later - unlisted)
        return int(self._connection.execute(query).scalar_one())
