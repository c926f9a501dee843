"""Accounts, moderation, parties, queues and ratings."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
)

from trialmaster.server.store.schema import metadata


def _player(name: str = "player", **options: Any) -> Column[str]:
    return Column(name, Text, ForeignKey("players.id"), primary_key=True, **options)


accounts = Table(
    "accounts",
    metadata,
    _player(),
    Column("login", Text, nullable=False, unique=True),
    Column("password", Text),
    Column("look", Text, index=True),
    Column("caseless_look", Text, index=True),
)

password_attempts = Table(
    "password_attempts",
    metadata,
    Column("login", Text, nullable=False, index=True),
    Column("address", Text, nullable=False, index=True),
    Column("at", BigInteger, nullable=False, index=True),
)

access_changes = Table(
    "access_changes",
    metadata,
    Column("player", Text, ForeignKey("players.id"), nullable=False),
    Column("at", BigInteger, nullable=False, index=True),
)
"""Whose tokens, role or ban changed lately, so that a server looks at their connections again."""

sanctions = Table(
    "sanctions",
    metadata,
    _player(),
    Column("kind", Text, primary_key=True),
    Column("reason", Text, nullable=False),
    Column("admin", Text, ForeignKey("players.id"), nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("until", BigInteger),
)

mutes = Table("mutes", metadata, _player(), _player("muted", index=True))

parties = Table(
    "parties",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
)

party_members = Table(
    "party_members",
    metadata,
    _player(),
    Column("party", Text, ForeignKey("parties.id"), nullable=False, index=True),
    Column("position", Integer, nullable=False),
)

tickets = Table(
    "tickets",
    metadata,
    _player(),
    Column("id", Text, nullable=False, index=True),
    Column("mode", Text, nullable=False),
    Column("ruleset", Text, nullable=False),
    Column("seats", Integer, nullable=False),
    Column("choices", Text, nullable=False),
    Column("bots", Boolean, nullable=False),
    Column("skill", Integer, nullable=False),
    Column("level", Integer, nullable=False),
    Column("joined", BigInteger, nullable=False),
    Column("room", Text, index=True),
)
"""A row for each player on a ticket. It waits until it has a room."""

ratings = Table(
    "ratings",
    metadata,
    _player(),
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
    _player(),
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
