"""Ratings, leaderboards and match history."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
)

from trialmaster.server.store.schema import metadata, player_key

ratings = Table(
    "ratings",
    metadata,
    player_key(),
    Column("ruleset", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("matches", Integer, nullable=False),
)

meetings = Table(
    "meetings",
    metadata,
    Column("player", Text, primary_key=True),
    Column("rival", Text, primary_key=True),
    Column("since", BigInteger, nullable=False),
    Column("matches", Integer, nullable=False),
    sqlite_with_rowid=False,
)
"""How often a player has met a rival, or newcomers as one, in the day that began at `since`."""

board_scores = Table(
    "board_scores",
    metadata,
    Column("board", Text, primary_key=True),
    player_key(),
    Column("score", BigInteger, nullable=False),
    Index(None, "board", "score", "player"),
)

score_counts = Table(
    "score_counts",
    metadata,
    Column("board", Text, primary_key=True),
    Column("score", BigInteger, primary_key=True),
    Column("players", Integer, nullable=False),
    sqlite_with_rowid=False,
)
"""How many have each score, so that a place is found without counting all who are ahead."""

mode_tallies = Table(
    "mode_tallies",
    metadata,
    player_key(),
    Column("mode", Text, primary_key=True),
    Column("played", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Column("counted_wins", Integer, nullable=False),
    sqlite_with_rowid=False,
)
"""The sums of each player's `results`."""

match_summaries = Table(
    "match_summaries",
    metadata,
    Column("room", Text, primary_key=True),
    Column("private", Boolean, nullable=False),
    Column("summary", LargeBinary, nullable=False),
)
