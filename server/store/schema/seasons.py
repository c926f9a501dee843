"""Published seasons with their pictures and counts, and each player's discoveries."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, LargeBinary, Table, Text

from trialmaster.server.store.schema import metadata

seasons = Table(
    "seasons",
    metadata,
    Column("season", Text, primary_key=True),
    Column("version", BigInteger, primary_key=True),
    Column("author", Text, ForeignKey("players.id"), nullable=False),
    Column("hash", Text, nullable=False),
    Column("script", LargeBinary, nullable=False),
    Column("published", BigInteger, nullable=False),
    Column("withdrawn", Boolean, nullable=False),
)

pictures = Table(
    "pictures",
    metadata,
    Column("name", Text, primary_key=True),
    Column("data", LargeBinary, nullable=False),
    Column("author", Text, ForeignKey("players.id"), nullable=False),
    Column("added", BigInteger, nullable=False),
    Column("published", Boolean, nullable=False),
)
"""One is served only once a published season has it."""

run_counts = Table(
    "run_counts",
    metadata,
    Column("season", Text, primary_key=True),
    Column("version", BigInteger, primary_key=True),
    Column("mark", Text, primary_key=True),
    Column("runs", BigInteger, nullable=False),
    sqlite_with_rowid=False,
)
"""How many runs have left each mark of an outcome's `trail`."""

discoveries = Table(
    "discoveries",
    metadata,
    Column("player", Text, ForeignKey("players.id"), primary_key=True),
    Column("season", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("text", Text),
)
"""`kind` is that of an unlock, or `ending` or `quest`. `title` is the season's. What 0.1.0
kept has no `text`."""
