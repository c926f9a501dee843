"""Mutes and parties."""

from sqlalchemy import (
    Column,
    ForeignKey,
    Integer,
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
