"""Players' own characters, and the things that they own."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Integer,
    LargeBinary,
    Table,
    Text,
    false,
)

from trialmaster.server.store.schema import metadata

characters = Table(
    "characters",
    metadata,
    Column("uid", Text, primary_key=True),
    Column("player", Text, ForeignKey("players.id"), nullable=False, index=True),
    Column("ruleset", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("level", Integer, nullable=False),
    Column("sheet", LargeBinary, nullable=False),
    Column("model", Text, nullable=False),
    Column("xp", Integer, nullable=False),
    Column("rp", Integer, nullable=False),
    Column("companion", Text),
    Column("endurance", Integer, nullable=False),
    Column("crafted", BigInteger, nullable=False),
    Column("state", Text, nullable=False),
    Column("until", BigInteger, nullable=False),
    Column("currency", Text),
    Column("room", Text, ForeignKey("rooms.id"), index=True),
    Column("created", BigInteger, nullable=False),
)

things = Table(
    "things",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, ForeignKey("players.id"), nullable=False, index=True),
    Column("ruleset", Text, nullable=False),
    Column("gear", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("price", Integer, nullable=False),
    Column("bought", Text, index=True),
    Column("wear", Integer, nullable=False),
    Column("durability", Integer, nullable=False),
    Column("used", Boolean, nullable=False, server_default=false()),
    Column("state", Text, nullable=False),
    Column("until", BigInteger, nullable=False),
    Column("currency", Text),
    Column("room", Text, ForeignKey("rooms.id"), index=True),
    Column("created", BigInteger, nullable=False),
)

level_dice = Table(
    "level_dice",
    metadata,
    Column("player", Text, ForeignKey("players.id"), primary_key=True),
    Column("subject", Text, primary_key=True),
    Column("dice", Text, nullable=False),
)
"""Dice that were rolled and are not yet spent, for a UID or for a ruleset's next new character."""
