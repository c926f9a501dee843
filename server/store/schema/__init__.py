"""The tables, a module for each subject. Times are milliseconds since 1970."""

from typing import Any

from sqlalchemy import Column, ForeignKey, MetaData, Text

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "ck": "ck_%(table_name)s_%(constraint_name)s",
    }
)


def player_key(name: str = "player", **options: Any) -> Column[str]:
    return Column(name, Text, ForeignKey("players.id"), primary_key=True, **options)
