"""A world's id, exposed seeds, what counted of a match, attendance, and names that look alike."""

import sqlalchemy as sa
from alembic import op

from trialmaster.server.store.name_rules import looks_of

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "world",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("location", sa.Text, nullable=False),
        sa.Column("probed", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "meetings",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("rival", sa.Text, primary_key=True),
        sa.Column("since", sa.BigInteger, nullable=False),
        sa.Column("matches", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_players_created", "players", ["created"])
    op.add_column(
        "rooms", sa.Column("exposed", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column(
        "results", sa.Column("counted", sa.Boolean, nullable=False, server_default=sa.true())
    )
    op.add_column("event_results", sa.Column("came", sa.Text))
    for name in ("look", "caseless_look"):
        op.add_column("accounts", sa.Column(name, sa.Text))
        op.create_index(f"ix_accounts_{name}", "accounts", [name])
    _fill_looks(op.get_bind())


def _fill_looks(connection: sa.Connection) -> None:
    named = sa.text("SELECT id, name FROM players JOIN accounts ON player = id")
    fill = sa.text(
        "UPDATE accounts SET look = :look, caseless_look = :caseless_look WHERE player = :player"
    )
    for player, name in connection.execute(named).all():
        connection.execute(fill, {"player": player, **looks_of(name)._asdict()})
