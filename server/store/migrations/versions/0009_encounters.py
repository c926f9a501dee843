"""Players' own encounters."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "encounters",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("document", sa.LargeBinary, nullable=False),
        sa.Column("saved", sa.BigInteger, nullable=False),
    )
    op.create_index("ix_encounters_player", "encounters", ["player"])
