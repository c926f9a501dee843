"""Mutes, parties, recent chat and reports."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
)

from trialmaster.server.store.schema import metadata, player_key

mutes = Table("mutes", metadata, player_key(), player_key("muted", index=True))

parties = Table(
    "parties",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
)

party_members = Table(
    "party_members",
    metadata,
    player_key(),
    Column("party", Text, ForeignKey("parties.id"), nullable=False, index=True),
    Column("position", Integer, nullable=False),
)

chat_lines = Table(
    "chat_lines",
    metadata,
    Column("number", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("place", Text, nullable=False),
    Column("channel", Text, nullable=False),
    Column("player", Text, ForeignKey("players.id"), nullable=False),
    Column("key", Text),
    Column("text", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("spectator", Boolean, nullable=False),
    Column("for_players", Boolean, nullable=False),
    Column("team", Text),
    Column("rivals", Text, nullable=False),
    Index(None, "place", "number"),
)
"""`place` is a room or a party. `rivals` are the ids of those on other teams, with spaces."""

reports = Table(
    "reports",
    metadata,
    Column("number", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("reporter", Text, ForeignKey("players.id"), nullable=False, index=True),
    Column("player", Text, ForeignKey("players.id"), nullable=False, index=True),
    Column("reason", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("lines", LargeBinary, nullable=False),
    Column("closed", BigInteger),
    Column("outcome", Text),
)
"""`lines` is a copy of the chat, which outlasts the chat itself."""
