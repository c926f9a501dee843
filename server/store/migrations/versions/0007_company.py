"""Recent chat, the times of quiet rooms, the texts of discoveries, and which things are used."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "chat_lines",
        sa.Column("number", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("place", sa.Text, nullable=False),
        sa.Column("channel", sa.Text, nullable=False),
        sa.Column("player", sa.Text, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("key", sa.Text),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("spectator", sa.Boolean, nullable=False),
        sa.Column("for_players", sa.Boolean, nullable=False),
        sa.Column("team", sa.Text),
        sa.Column("rivals", sa.Text, nullable=False),
    )
    op.create_index("ix_chat_lines_place_number", "chat_lines", ["place", "number"])
    op.create_table(
        "room_times",
        sa.Column("node", sa.Text, primary_key=True),
        sa.Column("saved", sa.BigInteger, nullable=False),
        sa.Column("times", sa.LargeBinary, nullable=False),
    )
    op.add_column("discoveries", sa.Column("text", sa.Text))
    op.add_column(
        "things", sa.Column("used", sa.Boolean, nullable=False, server_default=sa.false())
    )
    # Nothing says what went into a match, so all that could have done counts as used.
    op.execute(
        "UPDATE things SET used = TRUE WHERE room IS NOT NULL OR EXISTS (SELECT 1 FROM results"
        " WHERE results.player = things.player AND results.ended >= things.created)"
    )
