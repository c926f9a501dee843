"""The recent lines of each room and party, and who may read them."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, select

from trialmaster.client_sdk.protocol.basics import PlayerId, RoomId
from trialmaster.client_sdk.protocol.chat import ChatPush
from trialmaster.server.clock import DAY
from trialmaster.server.store.database import now
from trialmaster.server.store.schema.core import players
from trialmaster.server.store.schema.social import chat_lines as lines
from trialmaster.server.store.schema.social import mutes

KEPT_LINES = 100


class Audience(NamedTuple):
    """Whom a line is for."""

    place: str
    """The id of a room or a party."""
    for_players: bool = True
    """False for what spectators say during a match."""
    team: str | None = None
    rivals: Collection[PlayerId] = ()
    """They cannot read a team's line by changing sides afterwards."""


def keep(connection: Connection, line: ChatPush, audience: Audience, key: str | None) -> bool:
    """False if the line with this key was kept before."""
    here = lines.c.place == audience.place
    again = select(lines.c.number).where(here).filter_by(player=line["player"], key=key)
    if key and connection.scalar(again.filter_by(text=line["text"])):
        return False
    said = {name: line.get(name) for name in ("channel", "player", "text", "at", "spectator")}
    heard = audience._asdict() | {"rivals": " ".join(audience.rivals)}
    connection.execute(lines.insert(), {**said, **heard, "key": key})
    newest = select(lines.c.number).where(here).order_by(lines.c.number.desc()).limit(KEPT_LINES)
    connection.execute(lines.delete().where(here, lines.c.number.not_in(newest)))
    return True


def read(
    connection: Connection, place: str, reader: PlayerId, team: str | None, *, playing: bool
) -> list[ChatPush]:
    query = (
        select(lines, players.c.name, players.c.guest)
        .join(players)
        .where(lines.c.place == place, lines.c.at > now(connection) - DAY)
        .where(lines.c.player.not_in(select(mutes.c.muted).filter_by(player=reader)))
        .order_by(lines.c.number)
    )
    return [
        ChatPush(
            type="chat",
            channel=row.channel,
            room=None if row.channel == "party" else RoomId(place),
            spectator=row.spectator,
            player=row.player,
            name=row.name,
            guest=row.guest,
            text=row.text,
            at=row.at,
        )
        for row in connection.execute(query)
        if row.for_players or not playing
        if row.team is None or (row.team == team and reader not in row.rivals.split())
    ]


def bar(connection: Connection, room: RoomId, reader: PlayerId) -> None:
    """Keeps what teams have said so far from one who has changed sides."""
    unbarred = lines.c.team.is_not(None), ~lines.c.rivals.contains(reader, autoescape=True)
    barring = lines.update().filter_by(place=room).where(*unbarred)
    connection.execute(barring.values(rivals=lines.c.rivals + f" {reader}"))


def forget_speaker(connection: Connection, player: PlayerId) -> None:
    connection.execute(lines.delete().filter_by(player=player))


def forget_old(connection: Connection) -> None:
    connection.execute(lines.delete().where(lines.c.at <= now(connection) - DAY))
