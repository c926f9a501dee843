"""Accounts, guesses at passwords, and sanctions."""

from sqlalchemy import (
    BigInteger,
    Column,
    ForeignKey,
    Table,
    Text,
)

from trialmaster.server.store.schema import metadata, player_key

accounts = Table(
    "accounts",
    metadata,
    player_key(),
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
    player_key(),
    Column("kind", Text, primary_key=True),
    Column("reason", Text, nullable=False),
    Column("admin", Text, ForeignKey("players.id"), nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("until", BigInteger),
)
