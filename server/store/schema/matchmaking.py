"""The tickets of queues."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Integer,
    Table,
    Text,
)

from trialmaster.server.store.schema import metadata, player_key

tickets = Table(
    "tickets",
    metadata,
    player_key(),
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
