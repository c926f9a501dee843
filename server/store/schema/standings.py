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

match_summaries = Table(
    "match_summaries",
    metadata,
    Column("room", Text, primary_key=True),
    Column("private", Boolean, nullable=False),
    Column("summary", LargeBinary, nullable=False),
)
