"""The queries that keep tournaments."""

from typing import NamedTuple

import msgspec
from attrs import evolve
from sqlalchemy import Connection, select, union

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId, RoomId, TournamentId
from trialmaster.client_sdk.protocol.tournament_views import (
    LogEntry,
    TournamentListing,
)
from trialmaster.server.rooms import directory
from trialmaster.server.rooms.engine import RoomEngine
from trialmaster.server.store.database import now
from trialmaster.server.store.players import keep_players
from trialmaster.server.store.schema.core import players, rooms
from trialmaster.server.store.schema.tournaments import (
    event_log,
    event_results,
    events,
)
from trialmaster.server.tournaments import leagues, payouts, views
from trialmaster.server.tournaments.tournament import Change

MAX_LISTED = 100
MAX_LOG_ENTRIES = 2000

_UNFINISHED = events.c.status.in_(("open", "running"))


class VersionConflict(Exception):
    """Another change was stored since this one was begun."""


class Version(NamedTuple):
    """While it stays the same, so do the lists in the event's view."""

    number: int
    rooms: views.LiveRooms
    awaited: frozenset[PlayerId]


class Result(NamedTuple):
    game: int
    room: RoomId
    side: str
    reason: str
    came: list[PlayerId]


def version_of(connection: Connection, tournament: TournamentId) -> Version:
    version = connection.scalar(select(events.c.version).filter_by(id=tournament))
    if version is None:
        raise _no_such_event()
    live = {game: room[:2] for game, room in directory.of_event(connection, tournament).items()}
    over: views.LiveRooms = {
        each.game: (each.room, "playing") for each in results(connection, tournament)
    }
    return Version(version, {**live, **over}, directory.awaited(connection, tournament))


def load(connection: Connection, tournament: TournamentId) -> tuple[bytes, int]:
    """The state, and the version that a save must name."""
    row = connection.execute(
        select(events.c.state, events.c.version).filter_by(id=tournament)
    ).first()
    if row is None:
        raise _no_such_event()
    return row.state, row.version


def record_result(connection: Connection, engine: RoomEngine, ended: int) -> None:
    """An `EndHook`. The result waits in its own table until the tournament counts it."""
    if (about := engine.settings.tournament) and (outcome := engine.outcome):
        # An open tab is seated by itself, so one who only let the clock run out was not there.
        came = " ".join(
            p for p, s in engine.seats.items() if s.came and (any(s.answers) or not s.timeouts)
        )
        game = {"event": about.event, "game": about.game, "room": engine.state.room}
        result = {"side": outcome.side, "reason": outcome.reason, "came": came}
        connection.execute(event_results.insert(), game | result)


def results(connection: Connection, tournament: TournamentId) -> list[Result]:
    rows = connection.execute(select(event_results).filter_by(event=tournament).order_by("game"))
    return [
        Result(r.game, r.room, r.side, r.reason, r.came.split() if r.came else []) for r in rows
    ]


def save(connection: Connection, change: Change, version: int, counted: list[int]) -> None:
    """The event, its prizes and its log, as one. Version 0 is a new event."""
    tournament = evolve(
        change.tournament, paid=dict(change.tournament.paid)
    )  # A transaction may be run again.
    # First, or an overtaken change would try to pay prizes again, and be refused for that.
    claim = events.update().filter_by(id=tournament.id, version=version).values(version=version + 1)
    if version and not connection.execute(claim).rowcount:
        raise VersionConflict
    prizes = [(None, "prize", text) for text in payouts.settle(connection, tournament)]
    listing = msgspec.json.encode(views.listing(tournament))
    row: dict[str, object] = {
        "status": tournament.status,
        "listing": listing,
        "state": tournament.pack(),
    }
    row["league"] = None if tournament.settings.rehearsal else tournament.settings.league
    if version:
        connection.execute(events.update().filter_by(id=tournament.id).values(row))
    else:
        new = {"id": tournament.id, "version": 1, "created": change.now}
        connection.execute(events.insert(), row | new)
    keep_players(connection, tournament.people - change.people_before)
    leagues.record_places(connection, tournament)
    if counted:
        done = event_results.delete().filter_by(event=tournament.id)
        connection.execute(done.where(event_results.c.game.in_(counted)))
    for player, act, text in [*change.log, *prizes]:
        entry = {
            "event": tournament.id,
            "at": change.now,
            "player": player,
            "act": act,
            "text": text,
        }
        connection.execute(event_log.insert(), entry)


def unfinished(connection: Connection) -> list[TournamentId]:
    """Also those that are over but still have a room to close or a result to clear."""
    with_rooms = select(rooms.c.event).where(rooms.c.event.is_not(None))
    going = select(events.c.id).where(_UNFINISHED)
    return list(connection.scalars(union(going, with_rooms, select(event_results.c.event))))


def listings(connection: Connection) -> list[TournamentListing]:
    newest = select(events.c.listing).order_by(events.c.created.desc())
    found = list(connection.scalars(newest.where(_UNFINISHED).limit(MAX_LISTED)))
    found += connection.scalars(newest.where(~_UNFINISHED).limit(MAX_LISTED - len(found)))
    return [msgspec.json.decode(listing) for listing in found]


def listing(connection: Connection, tournament: TournamentId) -> TournamentListing:
    stored = connection.scalar(select(events.c.listing).filter_by(id=tournament))
    if stored is None:
        raise _no_such_event()
    listed: TournamentListing = msgspec.json.decode(stored)
    return listed


def log(connection: Connection, tournament: TournamentId, before: int | None) -> list[LogEntry]:
    query = (
        select(event_log, players.c.name).outerjoin(players).where(event_log.c.event == tournament)
    )
    if before is not None:
        query = query.where(event_log.c.id < before)
    rows = connection.execute(query.order_by(event_log.c.id.desc()).limit(MAX_LOG_ENTRIES)).all()
    return [
        {"number": r.id, "at": r.at, "player": r.player, "by": r.name, "act": r.act, "text": r.text}
        for r in reversed(rows)
    ]


def add_to_log(
    connection: Connection, tournament: TournamentId, by: PlayerId, act: str, text: str
) -> None:
    """For what happens outside the stored event. Those who follow it see a new version."""
    entry = {"event": tournament, "at": now(connection), "player": by, "act": act, "text": text}
    connection.execute(event_log.insert(), entry)
    connection.execute(
        events.update().filter_by(id=tournament).values(version=events.c.version + 1)
    )


def _no_such_event() -> Refused:
    return Refused("not_found", "There is no such event.")
