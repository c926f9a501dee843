"""Organizers' events."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, LargeBinary, Table, Text

from trialmaster.server.store.schema import metadata, player_key

events = Table(
    "events",
    metadata,
    Column("id", Text, primary_key=True),
    Column("status", Text, nullable=False, index=True),
    Column("version", Integer, nullable=False),
    Column("created", BigInteger, nullable=False, index=True),
    Column("listing", LargeBinary, nullable=False),
    Column("state", LargeBinary, nullable=False),
    Column("league", Text, index=True),
)

leagues = Table(
    "leagues",
    metadata,
    Column("id", Text, primary_key=True),
    Column("owner", Text, ForeignKey("players.id"), nullable=False),
    Column("name", Text, nullable=False),
    Column("points", Text, nullable=False),  # By place, between spaces.
    Column("others", Integer, nullable=False),
    Column("created", BigInteger, nullable=False),
)

league_places = Table(
    "league_places",
    metadata,
    Column("event", Text, ForeignKey("events.id"), primary_key=True),
    player_key(),
    Column("place", Integer, nullable=False),
)

event_results = Table(
    "event_results",
    metadata,
    Column("event", Text, ForeignKey("events.id"), primary_key=True),
    Column("game", Integer, primary_key=True),
    Column("room", Text, nullable=False),
    Column("side", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("came", Text),  # The players who took their seats, between spaces.
)
"""How rooms ended. A room's last commit adds its row, and the commit that counts it removes it."""

event_log = Table(
    "event_log",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("event", Text, ForeignKey("events.id"), nullable=False, index=True),
    Column("at", BigInteger, nullable=False),
    Column("player", Text, ForeignKey("players.id")),
    Column("act", Text, nullable=False),
    Column("text", Text, nullable=False),
)

event_claims = Table(
    "event_claims",
    metadata,
    Column("code", Text, primary_key=True),
    Column("event", Text, ForeignKey("events.id"), nullable=False, index=True),
    Column("player", Text, ForeignKey("players.id"), nullable=False),
    Column("claimed_with", Text),
    Column("name", Text),  # As on the roster. An account may take another.
)
