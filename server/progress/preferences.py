"""What a player has chosen: a title to bear, and an offer to save for."""

from typing import Literal

from sqlalchemy import Connection, select

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.server.store.schema.progress import preferences

Name = Literal["title", "goal"]


def chosen(connection: Connection, player: PlayerId, name: Name) -> str | None:
    query = select(preferences.c.value).filter_by(player=player, name=name)
    value: str | None = connection.scalar(query)
    return value


def choose(connection: Connection, player: PlayerId, name: Name, value: str | None) -> None:
    connection.execute(preferences.delete().filter_by(player=player, name=name))
    if value is not None:
        connection.execute(preferences.insert(), {"player": player, "name": name, "value": value})
