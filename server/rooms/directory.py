"""What any node can learn of the live rooms without owning them. Each room keeps its own entry."""

from collections.abc import Collection
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, bindparam, select

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId, RoomId, TournamentId
from trialmaster.client_sdk.protocol.rooms import RoomListing, SeatedPush
from trialmaster.client_sdk.protocol.views import RoomStatus
from trialmaster.server.codes import code_in
from trialmaster.server.rooms import seating
from trialmaster.server.rooms.engine import RoomEngine
from trialmaster.server.store import statements
from trialmaster.server.store.database import now
from trialmaster.server.store.schema.core import AWAKE, rooms, seats

CODE_LIFETIME_MS = 24 * 3_600_000
MAX_LISTED = 100

_OWNERS = select(rooms.c.id, rooms.c.node).where(rooms.c.id.in_(bindparam("ids", expanding=True)))


class Entry(NamedTuple):
    status: RoomStatus
    begun: bool
    listing: bytes | None
    people: dict[PlayerId, str | None]
    """For one whom a tournament's room is waiting for, the text of the `seated` push."""

    @classmethod
    def of(cls, engine: RoomEngine) -> "Entry":
        settings, status, begun = engine.settings, engine.state.status, engine.match is not None
        title = settings.tournament.title if settings.tournament else None
        members = engine.members
        people = {
            player: title if members[player].awaited or members[player].away else None
            for player in seating.people(members)
        }
        deserted = all(members[player].away for player in people)
        unlisted = engine.state.unattended if begun else settings.tournament or deserted
        if settings.private or unlisted:
            return cls(status, begun, None, people)
        listing: RoomListing = {
            "room": engine.state.room,
            "mode": settings.mode,
            "ruleset": settings.ruleset,
            "status": status,
            "seats": settings.seats,
            "turn_seconds": settings.turn_seconds,
            "time_cap_seconds": settings.time_cap_seconds,
            "rated": settings.rated,
            "players": [seat.name for seat in engine.seats.values()],
        }
        if settings.limits:
            listing["limits"] = settings.limits
        for master in engine.state.game_masters.values():
            listing["game_master"] = master.name
        return cls(status, begun, msgspec.json.encode(listing), people)

    def columns(self) -> dict[str, object]:
        return {"status": self.status, "begun": self.begun, "listing": self.listing}


class Place(NamedTuple):
    """Where a player sits."""

    room: RoomId
    status: RoomStatus
    event: TournamentId | None
    call: str | None


class GameRoom(NamedTuple):
    room: RoomId
    status: RoomStatus
    begun: bool


def seated_push(
    room: RoomId, event: TournamentId | None = None, call: str | None = None
) -> SeatedPush:
    """The push that takes a player to a seat which a queue or an event has given them."""
    push = SeatedPush(type="seated", room=room)
    return {**push, "event": event, "text": call} if event and call else push


def reseat(
    connection: Connection,
    room: RoomId,
    old: dict[PlayerId, str | None],
    new: dict[PlayerId, str | None],
) -> None:
    for player, _ in old.items() - new.items():
        statements.remove_seat(connection, room, player)
    come = [(room, player, call) for player, call in new.items() - old.items()]
    statements.add_seats(connection, come)


def places(connection: Connection, player: PlayerId) -> list[Place]:
    return [Place(*row) for row in statements.seats_of(connection, player)]


def people(connection: Connection, room: RoomId) -> set[PlayerId]:
    return set(connection.scalars(select(seats.c.player).filter_by(room=room)))


def in_matches(connection: Connection, players: Collection[PlayerId]) -> set[PlayerId]:
    query = select(seats.c.player).join(rooms).where(rooms.c.status == "playing")
    return set(connection.scalars(query.where(seats.c.player.in_(players)))) if players else set()


def listings(connection: Connection) -> list[RoomListing]:
    query = select(rooms.c.listing).where(AWAKE, rooms.c.listing.is_not(None)).limit(MAX_LISTED)
    by_status = rooms.c.status != "waiting", rooms.c.status == "paused"
    first = query.order_by(*by_status, rooms.c.created.desc())
    return [msgspec.json.decode(listing) for listing in connection.scalars(first)]


def relist(connection: Connection, listed: dict[RoomId, bytes | None]) -> None:
    for room, listing in listed.items():
        connection.execute(rooms.update().filter_by(id=room), {"listing": listing})


def with_code(connection: Connection, typed: str) -> RoomId | None:
    query = select(rooms.c.id).where(
        rooms.c.code == code_in(typed), rooms.c.created >= now(connection) - CODE_LIFETIME_MS
    )
    room: RoomId | None = connection.scalar(query)
    return room


def by_code(connection: Connection, typed: str) -> RoomId:
    if (room := with_code(connection, typed)) is None:
        raise Refused("not_found", "No room has that code. It may have expired.")
    return room


def owners(connection: Connection, ids: Collection[RoomId]) -> dict[RoomId, str | None]:
    """Those of these rooms that have not ended, each with its node, if it has one."""
    return {row.id: row.node for row in connection.execute(_OWNERS, {"ids": list(ids)})}


def awaited(connection: Connection, event: TournamentId) -> frozenset[PlayerId]:
    """Those who have been called to one of an event's rooms, and have not come."""
    query = select(seats.c.player).join(rooms, rooms.c.id == seats.c.room)
    return frozenset(
        connection.scalars(query.where(rooms.c.event == event, seats.c.call.is_not(None)))
    )


def of_event(connection: Connection, event: TournamentId) -> dict[int, GameRoom]:
    query = select(rooms.c.game, rooms.c.id, rooms.c.status, rooms.c.begun).filter_by(event=event)
    return {game: GameRoom(*about) for game, *about in connection.execute(query)}
