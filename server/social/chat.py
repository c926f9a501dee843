"""What may be said, and who has chosen not to hear it."""

from sqlalchemy import Connection, select

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import NamedPlayer, PlayerId
from trialmaster.client_sdk.terminal.text import printable
from trialmaster.server.store.schema.core import players
from trialmaster.server.store.schema.social import mutes

MAX_MUTED = 500


def clean_text(typed: str, field: str = "text") -> str:
    text = " ".join(printable(typed).split())
    if not text:
        raise Refused("bad_request", "That text is empty.", field)
    return text


def who_muted(connection: Connection, speaker: PlayerId) -> set[PlayerId]:
    return set(connection.scalars(select(mutes.c.player).filter_by(muted=speaker)))


def muted_by(connection: Connection, player: PlayerId) -> list[NamedPlayer]:
    query = select(players.c.id, players.c.name).join(mutes, mutes.c.muted == players.c.id)
    rows = connection.execute(query.where(mutes.c.player == player).order_by(players.c.name))
    return [{"player": muted, "name": name} for muted, name in rows]


def mute(connection: Connection, player: PlayerId, other: str) -> None:
    if other == player:
        raise Refused("bad_request", "You cannot mute yourself.")
    unmute(connection, player, other)
    if len(muted_by(connection, player)) >= MAX_MUTED:
        raise Refused("bad_request", f"You have muted {MAX_MUTED}, which is the limit.")
    connection.execute(mutes.insert(), {"player": player, "muted": other})


def unmute(connection: Connection, player: PlayerId, other: str) -> None:
    connection.execute(mutes.delete().filter_by(player=player, muted=other))
