"""What a player has done for the first time, and so is rewarded for only once."""

from collections.abc import Iterable
from typing import Literal

from sqlalchemy import Connection

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.server.store import statements
from trialmaster.server.store.database import now

Kind = Literal["opponent", "gauntlet", "achievement", "find", "way"]
"""These are stored. A `find` and a `way` belong to a season."""


def reached(
    connection: Connection, player: PlayerId, kind: Kind, season: str = ""
) -> dict[str, int]:
    """When, by key."""
    return statements.milestones(connection, player, _stored(kind, season))


def reach(
    connection: Connection, player: PlayerId, kind: Kind, keys: Iterable[str], season: str = ""
) -> list[str]:
    """Returns those that are new."""
    if not (keys := list(keys)):
        return []
    known = reached(connection, player, kind, season)
    new = [key for key in keys if key not in known]
    rows = [(player, _stored(kind, season), key, now(connection)) for key in new]
    statements.add_milestones(connection, rows)
    return new


def gauntlet_tiers_won(connection: Connection, player: PlayerId) -> int:
    return len(reached(connection, player, "gauntlet"))


def _stored(kind: Kind, season: str) -> str:
    return f"{kind} {season}".strip()
