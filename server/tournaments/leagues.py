"""Leagues, and the table that their events' places add up to."""

import secrets
from collections import Counter, defaultdict
from typing import Any

import msgspec
from sqlalchemy import Connection, Row, select

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId, TournamentId
from trialmaster.client_sdk.protocol.leagues import (
    CreateLeague,
    LeagueEvent,
    LeagueListing,
    LeagueRef,
    LeagueResult,
    LeagueStanding,
    LeagueView,
    UpdateLeague,
)
from trialmaster.server.store.database import now
from trialmaster.server.store.players import Player
from trialmaster.server.store.schema.core import players
from trialmaster.server.store.schema.tournaments import events, league_places, leagues
from trialmaster.server.tournaments.settings import one_line
from trialmaster.server.tournaments.tournament import Tournament, folded

MAX_LISTED = 100


def create(connection: Connection, owner: Player, request: CreateLeague) -> LeagueRef:
    key, name = f"l_{secrets.token_hex(6)}", _free_name(connection, owner.id, request.name)
    row = {"id": key, "owner": owner.id, "name": name, "created": now(connection)}
    points = {"points": " ".join(map(str, request.points)), "others": request.others}
    connection.execute(leagues.insert(), row | points)
    return {"league": key, "name": name}


def update(connection: Connection, by: Player, request: UpdateLeague) -> None:
    league = own(connection, by, request.league)
    changes = {
        "name": request.name and _free_name(connection, league.owner, request.name, league.id),
        "points": None if request.points is None else " ".join(map(str, request.points)),
        "others": request.others,
    }
    if given := {name: value for name, value in changes.items() if value is not None}:
        connection.execute(leagues.update().filter_by(id=league.id), given)


def own(connection: Connection, by: Player, typed: str) -> Row[Any]:
    """A league that this player may change and add events to: by its id, or their own by name."""
    rows = connection.execute(select(leagues).filter_by(owner=by.id))
    league = next((row for row in rows if folded(row.name) == folded(typed)), None)
    league = league or _row(connection, typed)
    if not is_run_by(connection, by, league.id):
        raise Refused("forbidden", f"Only the owner of {league.name} can do that.", "league")
    return league


def is_run_by(connection: Connection, player: Player, league: str) -> bool:
    return player.role == "admin" or player.id == _row(connection, league).owner


def named(connection: Connection, league: str | None) -> LeagueRef | None:
    return {"league": league, "name": _row(connection, league).name} if league else None


def listings(connection: Connection) -> list[LeagueListing]:
    rows = connection.execute(select(leagues).order_by(leagues.c.created.desc()).limit(MAX_LISTED))
    return [{"league": row.id, "name": row.name, "owner": row.owner} for row in rows]


def record_places(connection: Connection, tournament: Tournament) -> None:
    """Each player who came has their entrant's place, for as long as the event stays ended."""
    connection.execute(league_places.delete().filter_by(event=tournament.id))
    settings = tournament.settings
    if not settings.league or settings.rehearsal or tournament.status != "ended":
        return
    barred = {*tournament.drawn.disqualified, *tournament.drawn.absent}
    rows = [
        {"event": tournament.id, "player": player, "place": standing.place}
        for standing in tournament.drawn.standings()
        if standing.entrant not in barred
        for player in tournament.attending(tournament.entrants[standing.entrant])
    ]
    if rows:
        connection.execute(league_places.insert(), rows)


def view(connection: Connection, key: str) -> LeagueView:
    league = _row(connection, key)
    points = [int(each) for each in league.points.split()]
    held = select(events.c.listing).filter_by(league=key).order_by(events.c.created)
    listed = [msgspec.json.decode(each, type=LeagueEvent) for each in connection.scalars(held)]
    places = select(league_places, players.c.name).select_from(
        league_places.join(players).join(events)
    )
    results: dict[PlayerId, dict[TournamentId, LeagueResult]] = defaultdict(dict)
    names = {}
    for row in connection.execute(places.where(events.c.league == key)):
        earned = points[row.place - 1] if row.place <= len(points) else league.others
        results[row.player][row.event] = {"place": row.place, "points": earned}
        names[row.player] = row.name
    return {
        "league": key,
        "name": league.name,
        "owner": league.owner,
        "points": points,
        "others": league.others,
        "events": listed,
        "standings": _standings(results, names),
    }


def _standings(
    results: dict[PlayerId, dict[TournamentId, LeagueResult]], names: dict[PlayerId, str]
) -> list[LeagueStanding]:
    """Equal points go by the most first places, then second places, and so on."""
    merits = {}
    for player, own_results in results.items():
        counts = Counter(result["place"] for result in own_results.values())
        total = sum(result["points"] for result in own_results.values())
        merits[player] = total, tuple((-place, counts[place]) for place in sorted(counts))
    order = sorted(sorted(results, key=names.__getitem__), key=merits.__getitem__, reverse=True)
    places: dict[object, int] = {}
    return [
        {
            "player": player,
            "name": names[player],
            "place": places.setdefault(merits[player], number),
            "points": merits[player][0],
            "results": results[player],
        }
        for number, player in enumerate(order, 1)
    ]


def _free_name(connection: Connection, owner: PlayerId, typed: str, league: str = "") -> str:
    name = one_line(typed, "name")
    others = select(leagues.c.name).filter_by(owner=owner).where(leagues.c.id != league)
    if folded(name) in map(folded, connection.scalars(others)):
        raise Refused("name_taken", f"There is already a league named {name}.", "name")
    return name


def _row(connection: Connection, league: str) -> Row[Any]:
    row = connection.execute(select(leagues).filter_by(id=league)).first()
    if row is None:
        raise Refused("not_found", f"There is no league `{league}`.", "league")
    return row
