"""The achievements that a player has, and the title that they bear."""

from sqlalchemy import Connection

from trialmaster.cards.library import Library
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.standings import Achievement
from trialmaster.server.progress import milestones, preferences


def of_player(
    connection: Connection, library: Library, player: PlayerId
) -> tuple[str | None, tuple[Achievement, ...]]:
    """The title is the one that they chose, or else the newest."""
    earned, known = (
        milestones.reached(connection, player, "achievement"),
        library.house.achievements,
    )
    own = sorted(filter(earned.__contains__, known), key=earned.__getitem__)
    chosen = preferences.chosen(connection, player, "title")
    borne = chosen if chosen in own else own[-1] if own else None
    return borne and known[borne].title, tuple(
        Achievement(id=key, name=a.name, text=a.text, title=a.title, earned=earned.get(key))
        for key, a in known.items()
    )


def choose_title(connection: Connection, player: PlayerId, key: str) -> None:
    if key not in milestones.reached(connection, player, "achievement"):
        raise Refused("forbidden", f"You have not earned `{key}`.", "achievement")
    preferences.choose(connection, player, "title", key)
