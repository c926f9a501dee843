"""How far each player has come."""

from sqlalchemy import BigInteger, Column, Integer, Table, Text

from trialmaster.server.store.schema import metadata, player_key

milestones = Table(
    "milestones",
    metadata,
    player_key(),
    Column("kind", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),
    sqlite_with_rowid=False,
)
"""What a player has done for the first time."""

daily_tries = Table(
    "daily_tries",
    metadata,
    player_key(),
    Column("day", Text, primary_key=True),
    Column("room", Text, nullable=False),
    Column("score", Integer),
    Column("streak", Integer, nullable=False),
)
"""The scored ones. One that has not ended has no score."""

preferences = Table(
    "preferences",
    metadata,
    player_key(),
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
