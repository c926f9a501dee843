"""Players' own encounters."""

from sqlalchemy import BigInteger, Column, ForeignKey, LargeBinary, Table, Text

from trialmaster.server.store.schema import metadata

encounters = Table(
    "encounters",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, ForeignKey("players.id"), nullable=False, index=True),
    Column("document", LargeBinary, nullable=False),
    Column("saved", BigInteger, nullable=False),
)
