"""Players, rooms and the ledger."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    false,
    true,
)

from trialmaster.server.store.schema import metadata

world = Table(
    "world",
    metadata,
    Column("id", Text, primary_key=True),
    Column("location", Text, nullable=False),
    Column("probed", BigInteger, nullable=False),
)
"""One row. `location` is where the world was last served, and a copy is somewhere else."""

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("role", Text, nullable=False, index=True),
    Column("guest", Boolean, nullable=False),
    Column("created", BigInteger, nullable=False, index=True),
    Column("seen", BigInteger, nullable=False, server_default="0"),
    Column("disposable", Boolean, nullable=False, server_default=false()),
    Index(None, "disposable", "seen"),
)
"""`seen` is a guest's last `hello`, to within a day. A `disposable` guest is not yet known to have
anything worth keeping."""

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player", Text, ForeignKey("players.id"), nullable=False, index=True),
    Column("created", BigInteger, nullable=False),
)

request_keys = Table(
    "request_keys",
    metadata,
    Column("owner", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("fingerprint", Text, nullable=False),
    Column("reply", LargeBinary, nullable=False),
    Column("created", BigInteger, nullable=False, index=True),
)

contents = Table(
    "contents",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("pinned", BigInteger, nullable=False),
    Column("library", LargeBinary, nullable=False),
)
"""`pinned` is when a server last said that it opens rooms with this library."""

content_parts = Table(
    "content_parts",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)
"""The rules and the seasons' scripts that libraries are made of."""

content_uses = Table(
    "content_uses",
    metadata,
    Column("content", Text, ForeignKey("contents.hash", ondelete="CASCADE"), primary_key=True),
    Column("part", Text, ForeignKey("content_parts.hash"), primary_key=True, index=True),
)

nodes = Table(
    "nodes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("lease", BigInteger, nullable=False),
)
"""The nodes of a cluster. A lease ends at a time by the database's clock."""

presence = Table(
    "presence",
    metadata,
    Column("player", Text, primary_key=True),
    Column("node", Text, ForeignKey("nodes.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("line", BigInteger, nullable=False),
)
"""Where in a cluster each player's one playing connection is."""

rooms = Table(
    "rooms",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("content", Text, ForeignKey("contents.hash"), nullable=False),
    Column("epoch", Integer, nullable=False),
    Column("created", BigInteger, nullable=False),
    Column("node", Text, ForeignKey("nodes.id")),
    Column("status", Text, nullable=False),
    Column("begun", Boolean, nullable=False),
    Column("listing", LargeBinary),
    Column("event", Text, index=True),
    Column("game", Integer),
    Column("snapshot", LargeBinary, nullable=False),
    Column("exposed", Boolean, nullable=False, server_default=false()),
    Column("asleep", Boolean, nullable=False, server_default=false()),
    Index(None, "asleep", "node", "epoch"),
)
"""The rooms that have not ended. One that is not to be listed has no listing. An `exposed` one
needs a new seed before it goes on. One that is `asleep` is in no server's memory."""

AWAKE = rooms.c.asleep == false()

seats = Table(
    "seats",
    metadata,
    Column("room", Text, ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    Column("player", Text, primary_key=True, index=True),
    Column("call", Text),
    sqlite_with_rowid=False,
)
"""The people in those rooms. `call` is the text for one whom a tournament's room waits for."""

journal = Table(
    "journal",
    metadata,
    Column("room", Text, ForeignKey("rooms.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("epoch", Integer, nullable=False),
    Column("input", LargeBinary, nullable=False),
    Column("rolled", Integer, nullable=False),
    Column("shown", LargeBinary, nullable=False),
    Column("snapshot", LargeBinary),  # In every few rows, so that a crash leaves little to replay.
)

room_times = Table(
    "room_times",
    metadata,
    Column("node", Text, primary_key=True),
    Column("saved", BigInteger, nullable=False),
    Column("times", LargeBinary, nullable=False),
)
"""One row for each node. A lone server's `node` is empty."""

records = Table(
    "records",
    metadata,
    Column("room", Text, primary_key=True),
    Column("ended", BigInteger, nullable=False, index=True),
    Column("record", LargeBinary, nullable=False),
)
"""The rooms that have ended."""

results = Table(
    "results",
    metadata,
    Column("room", Text, primary_key=True),
    Column("player", Text, ForeignKey("players.id"), primary_key=True),
    Column("mode", Text, nullable=False),
    Column("ruleset", Text, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("currency", Text),
    Column("points", Integer, nullable=False),
    Column("ended", BigInteger, nullable=False),
    Column("counted", Boolean, nullable=False, server_default=true()),
    Index(None, "player", "ended"),
)

transfers = Table(
    "transfers",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("key", Text, nullable=False, unique=True),
    Column("currency", Text, nullable=False),
    Column("cause", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    Column("transfer", BigInteger, ForeignKey("transfers.id"), primary_key=True),
    Column("account", Text, primary_key=True),
    Column("amount", BigInteger, nullable=False),
    Column("balance", BigInteger),
    Index(None, "account", "transfer"),
)
"""`balance` is the account's afterwards, in that currency. The mint has none."""

balances = Table(
    "balances",
    metadata,
    Column("account", Text, primary_key=True),
    Column("currency", Text, primary_key=True),
    Column("amount", BigInteger, nullable=False),
    CheckConstraint("amount >= 0", name="no_overdraft"),
)
