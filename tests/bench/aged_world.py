"""Makes a world look as if it had been played in for a long time."""

import sqlite3
import time
from contextlib import closing
from random import Random

from support.accounts import account, beat
from support.careers import adopt, endow
from support.servers import serving
from support.sleeping import abandon, let_sleep
from support.tournaments import RunningTournament
from trialmaster.server.clock import DAY
from trialmaster.server.store.database import FILE_NAME

PLAYERS, MATCHES, EVENTS, SLEEPING = 2000, 3000, 20, 20
"""At an age of 1."""
REGULARS_SHARE = 0.02
"""The share of all matches in which the one who is measured played."""


async def make_aged(data, age, record_bytes=0):
    """Returns the one who is measured."""
    regular = await _found(data)
    _grow(data, age, regular.player, record_bytes)
    return regular


async def _found(data):
    """One of everything, made by the server itself. The rest is copies and plain rows."""
    async with serving(data) as server:
        regular = await account(server, "Regular", "admin")
        await adopt(regular)
        await endow(server, regular, valor=100)
        await beat(server, regular, await server.guest())
        cup = await RunningTournament.of(server, regular, 2)
        await cup.do("start")
        await cup.beat("R1-1", *cup.players)
        await cup.places()
        regular.sleeper = await abandon(server, mode="gauntlet", seats=1)
        await let_sleep(server)
        return regular


def _grow(data, age, regular, record_bytes):
    random, now = Random(age), time.time_ns() // 1_000_000
    ids = [f"p_{random.randbytes(8).hex()}" for _ in range(PLAYERS * age)]
    days = 4 * age

    def when(number, of):
        return now - 1000 - days * DAY * (of - number) // of

    with closing(sqlite3.connect(data / FILE_NAME)) as db, db:
        db.execute("PRAGMA cache_size = -500000")
        db.execute("UPDATE players SET created = ? WHERE id = ?", (when(0, 1), regular))
        db.executemany(
            "INSERT INTO players VALUES (?, ?, 'player', 1, ?, ?, 0)",
            ((p, f"Guest {n}", when(n, len(ids)), now) for n, p in enumerate(ids)),
        )
        db.executemany("INSERT INTO tokens VALUES (?, ?, 0)", ((p[::-1], p) for p in ids))
        (summary,) = db.execute("SELECT summary FROM match_summaries").fetchone()
        (first,) = db.execute("SELECT max(id) + 1 FROM transfers").fetchone()
        for number in range(MATCHES * age):
            room, at = f"r_{random.randbytes(10).hex()}", when(number, MATCHES * age)
            pair = [ids[int(len(ids) * random.random() ** 2)], random.choice(ids)]
            if random.random() < REGULARS_SHARE or pair[0] == pair[1]:
                pair[random.randrange(2)] = regular
            _add_match(db, room, at, pair, first + 2 * number, random)
            db.execute("INSERT INTO match_summaries VALUES (?, 0, ?)", (room, summary))
            db.execute("INSERT INTO records VALUES (?, ?, randomblob(?))", (room, at, record_bytes))
        _add_up(db)
        _copy(db, "events", "id", "status = 'ended'", EVENTS * age)
        _copy(db, "rooms", "id code", "asleep", SLEEPING * age)


def _add_match(db, room, at, pair, transfer, random):
    for won, player in enumerate(pair):
        points = random.randint(5, 20) + 30 * won
        result = room, player, won, points, at
        db.execute(
            "INSERT INTO results VALUES (?, ?, 'arena', 'd100', ?, 'valor', ?, ?, 1)", result
        )
        paid = transfer + won, f"match:{room}:{player}", at
        db.execute("INSERT INTO transfers VALUES (?, ?, 'valor', 'Arena match', ?)", paid)
        sides = (transfer + won, "mint", -points), (transfer + won, player, points)
        db.executemany("INSERT INTO entries VALUES (?, ?, ?, 0)", sides)
        key = player, room, at
        if at > time.time() * 1000 - 30 * DAY:
            db.execute("INSERT INTO request_keys VALUES (?, ?, '', '{}', ?)", key)


def _add_up(db):
    for statement in (
        "balances SELECT account, currency, sum(amount) FROM entries JOIN transfers"
        " ON id = transfer WHERE account != 'mint' GROUP BY 1, 2",
        "mode_tallies SELECT player, mode, count(*), sum(won), sum(won) FROM results GROUP BY 1, 2",
        "ratings SELECT player, 'd100', 25 + 2.0 * won / played, 5, played FROM mode_tallies",
        "board_scores SELECT 'wins:arena', player, won FROM mode_tallies WHERE won",
        "board_scores SELECT 'earned:valor', player, sum(points) FROM results GROUP BY player",
        "board_scores SELECT 'rating:d100', player, 700 + abs(random() % 900) FROM mode_tallies",
    ):
        db.execute(f"INSERT OR REPLACE INTO {statement}")
    db.execute("DELETE FROM score_counts")
    db.execute(
        "INSERT INTO score_counts SELECT board, score, count(*) FROM board_scores GROUP BY 1, 2"
    )


def _copy(db, table, unique, which, times):
    columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
    values = ", ".join(f"{each} || :n" if each in unique.split() else each for each in columns)
    (original,) = db.execute(f"SELECT id FROM {table} WHERE {which}").fetchone()
    copy = f"INSERT INTO {table} SELECT {values} FROM {table} WHERE id = :id"
    db.executemany(copy, ({"n": n, "id": original} for n in range(times)))
