"""What keeps an old world as quick as a new one: sleeping rooms, shared content and tallies."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column(
        "rooms", sa.Column("asleep", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.drop_index("ix_rooms_node")
    op.create_index("ix_rooms_asleep_node_epoch", "rooms", ["asleep", "node", "epoch"])
    op.create_index("ix_request_keys_created", "request_keys", ["created"])
    op.create_index("ix_events_created", "events", ["created"])
    _players()
    _content_parts()
    _tallies()
    _running_balances()


def _players() -> None:
    """No guest from before is disposable, since an event's document may name them."""
    op.add_column("players", sa.Column("seen", sa.BigInteger, nullable=False, server_default="0"))
    op.execute(f"UPDATE players SET seen = {time.time_ns() // 1_000_000}")
    op.add_column(
        "players", sa.Column("disposable", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_index("ix_players_disposable_seen", "players", ["disposable", "seen"])
    op.create_index("ix_players_role", "players", ["role"])


def _content_parts() -> None:
    op.create_table(
        "content_parts",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "content_uses",
        sa.Column(
            "content", sa.Text, sa.ForeignKey("contents.hash", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column(
            "part", sa.Text, sa.ForeignKey("content_parts.hash"), primary_key=True, index=True
        ),
    )


def _tallies() -> None:
    op.create_table(
        "mode_tallies",
        sa.Column("player", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("mode", sa.Text, primary_key=True),
        sa.Column("played", sa.Integer, nullable=False),
        sa.Column("won", sa.Integer, nullable=False),
        sa.Column("counted_wins", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.execute(
        "INSERT INTO mode_tallies (player, mode, played, won, counted_wins)"
        " SELECT player, mode, count(*), count(*) FILTER (WHERE won),"
        " count(*) FILTER (WHERE won AND counted) FROM results GROUP BY player, mode"
    )
    op.create_table(
        "score_counts",
        sa.Column("board", sa.Text, primary_key=True),
        sa.Column("score", sa.BigInteger, primary_key=True),
        sa.Column("players", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.execute(
        "INSERT INTO score_counts (board, score, players)"
        " SELECT board, score, count(*) FROM board_scores GROUP BY board, score"
    )


def _running_balances() -> None:
    """The trigger that keeps entries from being changed is lifted for this one new column."""
    op.add_column("entries", sa.Column("balance", sa.BigInteger))
    op.execute(
        "CREATE TEMPORARY TABLE running AS SELECT transfer, account,"
        " sum(amount) OVER (PARTITION BY account, currency ORDER BY transfer) AS balance"
        " FROM entries JOIN transfers ON transfers.id = transfer WHERE account != 'mint'"
    )
    op.execute("CREATE INDEX running_by_entry ON running (transfer, account)")
    if op.get_bind().dialect.name == "sqlite":
        trigger = "SELECT sql FROM sqlite_master WHERE name = 'entries_refuse_update'"
        lift = "DROP TRIGGER entries_refuse_update"
        restore = op.get_bind().exec_driver_sql(trigger).scalar_one()
    else:
        lift = "ALTER TABLE entries DISABLE TRIGGER entries_refuse_update"
        restore = "ALTER TABLE entries ENABLE TRIGGER entries_refuse_update"
    op.execute(lift)
    op.execute(
        "UPDATE entries SET balance = (SELECT balance FROM running"
        " WHERE running.transfer = entries.transfer AND running.account = entries.account)"
        " WHERE account != 'mint'"
    )
    op.execute(restore)
    op.execute("DROP TABLE running")
