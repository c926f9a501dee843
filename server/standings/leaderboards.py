"""Leaderboards. Scores are kept up as matches settle, so that a page is one index scan."""

import re
from collections import Counter
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, func, select, true, tuple_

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

_ENTRIES = select(scores.c.player, scores.c.score, players).join_from(scores, players)
_ALL = true()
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
    boards, who = (list(set(each)) for each in zip(*changed, strict=True))
    old, counts = statements.scores(connection, boards, who), Counter[tuple[str, int]]()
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
        newcomers = select(players.c.id).where(players.c.created > self._since).correlate(None)
        self._new = scores.c.player.in_(newcomers)
        self._banned = scores.c.player.in_(banned(self._since + DAY))

    def rank_of(self, row: Row[Any]) -> tuple[bool, int]:
        return row.created > self._since, row.score

    def entry(self, row: Row[Any], place: int) -> BoardEntry:
        named = {name: getattr(row, name) for name in ("player", "name", "guest", "score")}
        return BoardEntry(**named, place=place, provisional=row.created > self._since)

    def rows(self, after: _Position | None, limit: int, *, newcomers: bool) -> list[Row[Any]]:
        # The sum keeps the database from walking the whole board's index for a few newcomers.
        points = scores.c.score + 0 if newcomers else scores.c.score
        query = _ENTRIES.where(scores.c.board == self._name, ~self._banned)
        query = query.where(self._new if newcomers else players.c.created <= self._since)
        if after:
            query = query.where(tuple_(points, scores.c.player) < (after.score, after.player))
        query = query.order_by(points.desc(), scores.c.player.desc()).limit(limit)
        return list(self._connection.execute(query))

    def ahead_of(self, newcomer: bool, points: int) -> int:
        """How many are listed before everybody of this kind who has this score."""
        higher, counted = scores.c.score > points, score_counts.c.board == self._name
        if not newcomer:
            counted &= score_counts.c.score > points
        total = select(func.coalesce(func.sum(score_counts.c.players), 0)).where(counted)
        if newcomer:
            behind = self._count(self._new, ~higher & ~self._banned) + self._count(self._banned)
        else:
            behind = self._count(self._new, higher & ~self._banned) + self._count(
                self._banned, higher
            )
        return int(self._connection.execute(select(total.scalar_subquery() - behind)).scalar_one())

    def _count(
        self, few: ColumnElement[bool], condition: ColumnElement[bool] = _ALL
    ) -> ColumnElement[int]:
        """The condition is in a FILTER, so that the database starts from the few."""
        query = select(func.count().filter(condition)).select_from(scores)
        return query.where(scores.c.board == self._name, few).scalar_subquery()
