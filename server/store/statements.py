"""The statements that every match runs, in plain SQL for speed. `sql.py` says what may be written.

All other queries use SQLAlchemy, beside the code that needs them.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain
from typing import Any

from sqlalchemy import Connection

from trialmaster.client_sdk.protocol.basics import Currency, PlayerId, RoomId
from trialmaster.server.store.sql import change, fetch, insert, marks

Rows = Sequence[Sequence[object]]
Columns = Mapping[str, object]


# Rooms


def add_room(connection: Connection, columns: Columns) -> None:
    insert(connection, f"rooms ({', '.join(columns)})", [list(columns.values())])


def update_room(connection: Connection, room: RoomId, epoch: int, columns: Columns) -> bool:
    """False if the room has another epoch. If not, its row is locked until the commit."""
    update = f"UPDATE rooms SET {' = ?, '.join(columns)} = ? WHERE id = ? AND epoch = ?"
    return bool(change(connection, update, *columns.values(), room, epoch))


def end_room(connection: Connection, room: RoomId, epoch: int, ended: int, record: bytes) -> bool:
    """Replaces the room and its journal with its record. False if it has another epoch."""
    insert(connection, "records (room, ended, record)", [(room, ended, record)])
    change(connection, "DELETE FROM journal WHERE room = ?", room)
    return bool(change(connection, "DELETE FROM rooms WHERE id = ? AND epoch = ?", room, epoch))


def steps(connection: Connection, room: RoomId) -> list[bytes]:
    query = "SELECT shown FROM journal WHERE room = ? ORDER BY number"
    return [shown for (shown,) in fetch(connection, query, room)]


def add_seats(connection: Connection, rows: Rows) -> None:
    insert(connection, "seats (room, player, call)", rows)


def remove_seat(connection: Connection, room: RoomId, player: PlayerId) -> None:
    change(connection, "DELETE FROM seats WHERE room = ? AND player = ?", room, player)


def seats_of(connection: Connection, player: PlayerId) -> Sequence[Any]:
    query = (
        "SELECT room, status, event, call FROM seats JOIN rooms ON rooms.id = seats.room"
        " WHERE player = ? ORDER BY created"
    )
    return fetch(connection, query, player)


# Characters


def has_character(connection: Connection, player: PlayerId, ruleset: str) -> bool:
    query = "SELECT 1 FROM characters WHERE player = ? AND ruleset = ? LIMIT 1"
    return bool(fetch(connection, query, player, ruleset))


def release_holdings(connection: Connection, room: RoomId) -> None:
    for table in ("characters", "things"):
        change(connection, f"UPDATE {table} SET room = NULL WHERE room = ?", room)


# Settlement


def newcomers(
    connection: Connection, among: Sequence[PlayerId], since: int
) -> dict[PlayerId, tuple[bool, int]]:
    """Whether each is a guest, and when they came."""
    query = f"SELECT id, guest, created FROM players WHERE created > ? AND id IN {marks(among)}"
    return {who: (guest, at) for who, guest, at in fetch(connection, query, since, *among)}


def meetings(
    connection: Connection, players: Sequence[PlayerId], rivals: Sequence[str], since: int
) -> dict[tuple[str, str], tuple[int, int]]:
    query = (
        "SELECT player, rival, since, matches FROM meetings"
        f" WHERE since > ? AND player IN {marks(players)} AND rival IN {marks(rivals)}"
    )
    rows = fetch(connection, query, since, *players, *rivals)
    return {(player, rival): (first, matches) for player, rival, first, matches in rows}


def set_meetings(connection: Connection, rows: Rows) -> None:
    update = "DO UPDATE SET since = excluded.since, matches = excluded.matches"
    insert(
        connection,
        "meetings (player, rival, since, matches)",
        rows,
        f"ON CONFLICT (player, rival) {update}",
    )


def points_earned(
    connection: Connection, players: Sequence[PlayerId], currency: Currency, since: int
) -> dict[PlayerId, int]:
    query = (
        "SELECT player, sum(points) FROM results"
        f" WHERE currency = ? AND ended > ? AND player IN {marks(players)} GROUP BY player"
    )
    return dict(fetch(connection, query, currency, since, *players))


def add_results(connection: Connection, rows: Rows) -> None:
    into = "results (room, mode, ruleset, ended, currency, player, won, points, counted)"
    insert(connection, into, rows)


def add_to_tallies(connection: Connection, rows: Rows) -> None:
    add = (
        "ON CONFLICT (player, mode) DO UPDATE SET played = mode_tallies.played + excluded.played,"
        " won = mode_tallies.won + excluded.won,"
        " counted_wins = mode_tallies.counted_wins + excluded.counted_wins"
    )
    insert(connection, "mode_tallies (player, mode, played, won, counted_wins)", rows, add)


def add_summary(connection: Connection, room: RoomId, summary: bytes, *, private: bool) -> None:
    insert(connection, "match_summaries (room, private, summary)", [(room, private, summary)])


def milestones(connection: Connection, player: PlayerId, kind: str) -> dict[str, int]:
    query = "SELECT key, at FROM milestones WHERE player = ? AND kind = ?"
    return dict(fetch(connection, query, player, kind))


def add_milestones(connection: Connection, rows: Rows) -> None:
    insert(connection, "milestones (player, kind, key, at)", rows)


def scores(
    connection: Connection, wanted: Collection[tuple[str, PlayerId]]
) -> dict[tuple[str, PlayerId], int]:
    """By board and player. Given two lists, the database might walk the whole of each board."""
    either = " UNION ALL ".join(
        ["SELECT board, player, score FROM board_scores WHERE board = ? AND player = ?"]
        * len(wanted)
    )
    return {(board, who): n for board, who, n in fetch(connection, either, *chain(*wanted))}


def set_scores(connection: Connection, rows: Rows) -> None:
    again = "ON CONFLICT (board, player) DO UPDATE SET score = excluded.score"
    insert(connection, "board_scores (board, player, score)", rows, again)


def add_to_score_counts(connection: Connection, rows: Rows) -> None:
    add = "DO UPDATE SET players = score_counts.players + excluded.players"
    into = "score_counts (board, score, players)"
    insert(connection, into, rows, f"ON CONFLICT (board, score) {add}")


def ratings(connection: Connection, players: Sequence[PlayerId], ruleset: str) -> Sequence[Any]:
    query = (
        f"SELECT player, mu, sigma FROM ratings WHERE ruleset = ? AND player IN {marks(players)}"
    )
    return fetch(connection, query, ruleset, *players) if players else ()


def set_ratings(connection: Connection, rows: Rows) -> None:
    """It counts one more match for each."""
    again = (
        "ON CONFLICT (player, ruleset)"
        " DO UPDATE SET mu = excluded.mu, sigma = excluded.sigma, matches = ratings.matches + 1"
    )
    insert(connection, "ratings (player, ruleset, mu, sigma, matches)", rows, again)


# The ledger


def add_transfers(connection: Connection, rows: Rows) -> list[int]:
    """Returns their ids, in order, since ids rise row by row."""
    insert(connection, "transfers (key, currency, cause, at)", rows)
    keys = [row[0] for row in rows]
    query = f"SELECT id FROM transfers WHERE key IN {marks(keys)} ORDER BY id"
    return [number for (number,) in fetch(connection, query, *keys)] if keys else []


def add_entries(connection: Connection, rows: Rows) -> None:
    insert(connection, "entries (transfer, account, amount, balance)", rows)


def take_from_balance(connection: Connection, account: str, currency: str, amount: int) -> bool:
    """False, with nothing taken, if it holds too little."""
    take = (
        "UPDATE balances SET amount = amount - ? WHERE amount >= ? AND account = ? AND currency = ?"
    )
    return bool(change(connection, take, amount, amount, account, currency))


def add_to_balances(connection: Connection, rows: Rows) -> None:
    add = "ON CONFLICT (account, currency) DO UPDATE SET amount = balances.amount + excluded.amount"
    insert(connection, "balances (account, currency, amount)", rows, add)


def balances(connection: Connection, accounts: Sequence[str]) -> dict[tuple[str, str], int]:
    query = f"SELECT account, currency, amount FROM balances WHERE account IN {marks(accounts)}"
    return {(who, currency): n for who, currency, n in fetch(connection, query, *accounts)}


def count_run(connection: Connection, season: str, version: int, marks: Iterable[str]) -> None:
    rows = [(season, version, mark, 1) for mark in sorted(set(marks))]
    again = "ON CONFLICT (season, version, mark) DO UPDATE SET runs = run_counts.runs + 1"
    insert(connection, "run_counts (season, version, mark, runs)", rows, again)
