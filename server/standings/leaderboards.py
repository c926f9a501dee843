"""Leaderboards. Scores are kept up as matches settle, so that a page is one index scan."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, func, select

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.standings import BoardEntry, RatingChange
from trialmaster.modes.registry import MODES
from trialmaster.modes.rulesets import RULESETS
from trialmaster.server.accounts.sanctions import banned
from trialmaster.server.clock import DAY
from trialmaster.server.rooms.hooks import FinishedMatch
from trialmaster.server.store import statements
from trialmaster.server.store.database import now
from trialmaster.server.store.schema.core import players
from trialmaster.server.store.schema.standings import board_scores as scores

BOARDS = {
    **{f"rating:{key}": f"Rating: {rules.name}" for key, rules in RULESETS.items()},
    **{f"wins:{mode.id}": f"Wins: {mode.name}" for mode in MODES.values() if not mode.practice},
    **{
        f"earned:{m.currency}": f"{m.currency.title()} earned" for m in MODES.values() if m.currency
    },
}

_ENTRIES = select(scores.c.player, scores.c.score, players).join_from(scores, players)


def score(
    connection: Connection,
    finished: FinishedMatch,
    wins: list[PlayerId],
    points: dict[PlayerId, int],
    ratings: dict[PlayerId, RatingChange],
) -> None:
    mode, rated = finished.mode, f"rating:{finished.settings.ruleset}"
    gains = [(f"wins:{mode.id}", player, 1) for player in wins]
    gains += [(f"earned:{mode.currency}", p, earned) for p, earned in points.items() if earned]
    changes = [(rated, p, r.after) for p, r in ratings.items() if r.after != r.before]
    statements.add_to_scores(connection, gains)
    statements.set_scores(connection, changes)


def entries(connection: Connection, board: str, offset: int, limit: int) -> list[BoardEntry]:
    """Newcomers come after all others, so that no evening's work puts one at the top."""
    since = now(connection) - DAY
    rows = _page(connection, _listed(board, since, newcomers=False), offset, limit)
    if len(rows) < limit:
        older = offset if rows else _count(connection, *_listed(board, since, newcomers=False))
        newcomers = _listed(board, since, newcomers=True)
        rows += _page(connection, newcomers, offset - older, limit - len(rows))
    page: list[BoardEntry] = []
    for number, row in enumerate(rows):
        if not page:
            place = _place(connection, board, row, since)
        elif (row.score, row.created > since) != (page[-1].score, page[-1].provisional):
            place = offset + number + 1
        page.append(_entry(row, since, place))
    return page


def entry(connection: Connection, board: str, player: PlayerId) -> BoardEntry | None:
    query = _ENTRIES.where(scores.c.board == board, scores.c.player == player)
    if (row := connection.execute(query).first()) is None:
        return None
    since = now(connection) - DAY
    return _entry(row, since, _place(connection, board, row, since))


def _listed(board: str, since: int, *, newcomers: bool) -> list[ColumnElement[bool]]:
    new = scores.c.player.in_(select(players.c.id).where(players.c.created > since).correlate(None))
    return [
        scores.c.board == board,
        scores.c.player.not_in(banned(since + DAY)),
        new if newcomers else ~new,
    ]


def _page(
    connection: Connection, among: list[ColumnElement[bool]], offset: int, limit: int
) -> list[Row[Any]]:
    query = _ENTRIES.where(*among).order_by(scores.c.score.desc(), scores.c.player.desc())
    return list(connection.execute(query.offset(offset).limit(limit)))


def _entry(row: Row[Any], since: int, place: int) -> BoardEntry:
    named = {name: getattr(row, name) for name in ("player", "name", "guest", "score")}
    return BoardEntry(**named, place=place, provisional=row.created > since)


def _place(connection: Connection, board: str, own: Row[Any], since: int) -> int:
    alike = _listed(board, since, newcomers=own.created > since)
    place = 1 + _count(connection, *alike, scores.c.score > own.score)
    if own.created > since:
        place += _count(connection, *_listed(board, since, newcomers=False))
    return place


def _count(connection: Connection, *among: ColumnElement[bool]) -> int:
    return connection.execute(select(func.count()).select_from(scores).where(*among)).scalar_one()
