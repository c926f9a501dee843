"""What a player has chosen: a title to bear, an offer to save for, and pronouns."""

from typing import Literal, cast

from sqlalchemy import Connection, select

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.story import Pronouns
from trialmaster.server.store.schema.progress import preferences

Name = Literal["title", "goal", "pronouns"]


def chosen(connection: Connection, player: PlayerId, name: Name) -> str | None:
    query = select(preferences.c.value).filter_by(player=player, name=name)
    value: str | None = connection.scalar(query)
    return value


def pronouns_of(connection: Connection, player: PlayerId) -> Pronouns:
    return cast(Pronouns, chosen(connection, player, "pronouns") or "they")


def choose(connection: Connection, player: PlayerId, name: Name, value: str | None) -> None:
    connection.execute(preferences.delete().filter_by(player=player, name=name))
    if value is not None:
        connection.execute(preferences.insert(), {"player": player, "name": name, "value": value})
