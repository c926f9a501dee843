"""The queries that keep events."""

import secrets
from typing import NamedTuple

import msgspec
from attrs import evolve
from sqlalchemy import Connection, case, select, union

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.wire import Json
from trialmaster.server.accounts import register
from trialmaster.server.rooms import directory
from trialmaster.server.store.players import Player, add_player, issue_token
from trialmaster.server.store.schema.core import players, rooms
from trialmaster.server.store.schema.events import event_claims, event_log, event_results, events
from trialmaster.server.tournaments import purse, views
from trialmaster.server.tournaments.event import Draft, Event

LONGEST_LIST = 100
LONGEST_LOG = 2000

_UNFINISHED = events.c.status.in_(("open", "running"))


class Overtaken(Exception):
    """Another change was stored since this one was drafted."""


class Standing(NamedTuple):
    """While it stays the same, so does the event's view."""

    version: int
    rooms: views.LiveRooms
    uncounted: bool


class Result(NamedTuple):
    game: int
    room: str
    side: str
    reason: str
    came: list[str]


def standing(connection: Connection, event: str) -> Standing:
    version = connection.scalar(select(events.c.version).filter_by(id=event))
    if version is None:
        raise _no_such_event()
    live = {game: room[:2] for game, room in directory.of_event(connection, event).items()}
    over = {result.game: (result.room, "playing") for result in results(connection, event)}
    return Standing(version, live | over, bool(over))


def load(connection: Connection, event: str) -> tuple[bytes, int]:
    """The state, and the version that a save must name."""
    row = connection.execute(select(events.c.state, events.c.version).filter_by(id=event)).first()
    if row is None:
        raise _no_such_event()
    return row.state, row.version


def results(connection: Connection, event: str) -> list[Result]:
    rows = connection.execute(select(event_results).filter_by(event=event).order_by("game"))
    return [Result(r.game, r.room, r.side, r.reason, (r.came or "").split()) for r in rows]


def save(connection: Connection, draft: Draft, version: int, counted: list[int]) -> None:
    """The event, its prizes and its log, as one. Version 0 is a new event."""
    event = evolve(draft.event, paid=dict(draft.event.paid))  # A transaction may be run again.
    # First of all, since an overtaken draft would pay prizes that are paid, and be refused for it.
    claim = events.update().filter_by(id=event.id, version=version).values(version=version + 1)
    if version and not connection.execute(claim).rowcount:
        raise Overtaken
    prizes = [(None, "prize", text) for text in purse.settle(connection, event)]
    listing = msgspec.json.encode(views.listing(event))
    row = {"status": event.status, "listing": listing, "state": event.pack()}
    if version:
        connection.execute(events.update().filter_by(id=event.id).values(row))
    else:
        new = {"id": event.id, "version": 1, "created": draft.now}
        connection.execute(events.insert(), row | new)
    if counted:
        done = event_results.delete().filter_by(event=event.id)
        connection.execute(done.where(event_results.c.game.in_(counted)))
    for player, act, text in [*draft.log, *prizes]:
        entry = {"event": event.id, "at": draft.now, "player": player, "act": act, "text": text}
        connection.execute(event_log.insert(), entry)


def unfinished(connection: Connection) -> list[str]:
    """Also those that are over but still have a room to close or a result to clear."""
    with_rooms = select(rooms.c.event).where(rooms.c.event.is_not(None))
    going = select(events.c.id).where(_UNFINISHED)
    return list(connection.scalars(union(going, with_rooms, select(event_results.c.event))))


def listings(connection: Connection) -> list[Json]:
    order = case((_UNFINISHED, 0), else_=1), events.c.created.desc()
    query = select(events.c.listing).order_by(*order).limit(LONGEST_LIST)
    return [msgspec.json.decode(listing) for listing in connection.scalars(query)]


def listing(connection: Connection, event: str) -> Json:
    stored = connection.scalar(select(events.c.listing).filter_by(id=event))
    if stored is None:
        raise _no_such_event()
    listed: Json = msgspec.json.decode(stored)
    return listed


def log(connection: Connection, event: str, before: int | None) -> list[Json]:
    query = select(event_log, players.c.name).outerjoin(players).where(event_log.c.event == event)
    if before is not None:
        query = query.where(event_log.c.id < before)
    rows = connection.execute(query.order_by(event_log.c.id.desc()).limit(LONGEST_LOG)).all()
    return [
        {"number": r.id, "at": r.at, "player": r.player, "by": r.name, "act": r.act, "text": r.text}
        for r in reversed(rows)
    ]


def add_newcomer(connection: Connection, event: str, name: str) -> Player:
    player = add_player(connection, name)
    row = {"code": secrets.token_urlsafe(18), "event": event, "player": player.id}
    connection.execute(event_claims.insert(), row)
    return player


def imported(connection: Connection, event: str) -> set[str]:
    """The players whom its rosters have made."""
    return set(connection.scalars(select(event_claims.c.player).filter_by(event=event)))


def claims(connection: Connection, event: Event) -> list[Json]:
    """The links that have not been used."""
    query = select(event_claims.c.player, event_claims.c.code)
    rows = connection.execute(query.filter_by(event=event.id, claimed_with=None))
    codes = {row.player: row.code for row in rows}
    return [
        {
            "player": member,
            "name": event.names[member],
            "team": entrant.name if event.team_size > 1 else "",
            "code": codes[member],
            "path": f"/#/claim/{codes[member]}",
        }
        for entrant in event.entrants.values()
        for member in entrant.members
        if member in codes
    ]


def claim(connection: Connection, code: str, key: str | None) -> Json:
    """A link works once. The key lets a client whose reply was lost ask again."""
    row = connection.execute(select(event_claims).filter_by(code=code)).first()
    if row is None or row.claimed_with not in (None, key):
        raise Refused("not_found", "That claim link has been used, or is mistyped.")
    used = event_claims.update().filter_by(code=code)
    connection.execute(used.values(claimed_with=key or secrets.token_hex(16)))
    about = {"player": row.player, "name": register.find(connection, row.player).name}
    return {**about, "event": row.event, "token": issue_token(connection, row.player)}


def _no_such_event() -> Refused:
    return Refused("not_found", "There is no such event.")
