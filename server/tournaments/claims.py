"""The players whom rosters make, and the links by which people become them."""

import secrets
from typing import Any

from sqlalchemy import Connection, Row, select

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId, TournamentId
from trialmaster.client_sdk.protocol.tournament_views import Claimed, ClaimInfo, ClaimLink
from trialmaster.server.accounts import registry
from trialmaster.server.store.players import Player, add_player, issue_token
from trialmaster.server.store.schema.core import players
from trialmaster.server.store.schema.tournaments import event_claims, events
from trialmaster.server.tournaments import entries, storage
from trialmaster.server.tournaments.tournament import Tournament, folded


def add_newcomer(connection: Connection, tournament: TournamentId, name: str) -> Player:
    player = add_player(connection, name)
    _add(connection, tournament, player.id, player.name, None)
    return player


def add_link(connection: Connection, tournament: TournamentId, player: PlayerId) -> None:
    """For one whom another event's roster made. It is born used if they have been claimed."""
    earlier = connection.execute(select(event_claims).filter_by(player=player)).all()
    if earlier and all(row.event != tournament for row in earlier):
        claimed = any(row.claimed_with for row in earlier)
        _add(
            connection,
            tournament,
            player,
            earlier[0].name,
            secrets.token_hex(16) if claimed else None,
        )


def _add(
    connection: Connection,
    tournament: TournamentId,
    player: PlayerId,
    name: str | None,
    key: str | None,
) -> None:
    row = {"code": secrets.token_urlsafe(18), "event": tournament, "player": player}
    connection.execute(event_claims.insert(), {**row, "name": name, "claimed_with": key})


def imported(connection: Connection, tournament: TournamentId) -> set[PlayerId]:
    """The players whom its rosters have made."""
    return set(connection.scalars(select(event_claims.c.player).filter_by(event=tournament)))


def regulars(connection: Connection, tournament: Tournament) -> dict[str, Player]:
    """Those whom its rosters and its league's have made, by their folded names there."""
    league = tournament.settings.league
    related = events.c.league == league if league else events.c.id == tournament.id
    query = (
        select(players, event_claims.c.name.label("listed"))
        .select_from(event_claims.join(players).join(events))
        .where(related)
    )
    rows = connection.execute(query.order_by(players.c.created))
    return {
        folded(row.listed or row.name): Player(row.id, row.name, row.role, row.guest)
        for row in rows
    }


def unused(connection: Connection, tournament: Tournament) -> list[ClaimLink]:
    query = select(event_claims.c.player, event_claims.c.code)
    rows = connection.execute(query.filter_by(event=tournament.id, claimed_with=None))
    codes = {row.player: row.code for row in rows}
    return [
        {
            "player": member,
            "name": tournament.names[member],
            "team": entrant.name if tournament.team_size > 1 else "",
            "code": codes[member],
            "path": f"/#/claim/{codes[member]}",
        }
        for entrant in tournament.entrants.values()
        for member in entrant.members
        if member in codes
    ]


def check_name(connection: Connection, event: TournamentId, player: Player) -> None:
    """One who is on the roster and signs up as well would be paired twice."""
    waiting = select(players.c.id, players.c.name).join(event_claims)
    rows = connection.execute(
        waiting.where(event_claims.c.event == event, event_claims.c.claimed_with.is_(None))
    )
    if alike := {row.id for row in rows if folded(row.name) == folded(player.name)}:
        entered = Tournament.unpack(storage.load(connection, event)[0]).names
        if player.id not in entered and alike & entered.keys():
            raise Refused(
                "name_taken",
                f"{player.name} is on this event's roster already. If that is you, use the link"
                " from the organizer. If not, ask them to enter you.",
            )


def renew(connection: Connection, tournament: Tournament, by: Player, typed: str) -> None:
    """A new link, for a lost phone. Whoever used the old one stays signed in."""
    player = tournament.find_player(typed)
    if player not in renewable(connection, tournament):
        raise Refused(
            "bad_request", "Only a guest whom this event's roster made can have a new link."
        )
    own = event_claims.update().filter_by(event=tournament.id, player=player)
    connection.execute(own.values(code=secrets.token_urlsafe(18), claimed_with=None))
    storage.add_to_log(
        connection,
        tournament.id,
        by.id,
        "renew",
        f"Made a new link for {tournament.names[player]}.",
    )


def renewable(connection: Connection, tournament: Tournament) -> set[PlayerId]:
    """No organizer may take over an account, or a career that has gone beyond their event."""
    if tournament.status not in ("open", "running"):
        return set()
    others = event_claims.alias()
    elsewhere = select(others.c.player).where(others.c.event != tournament.id)
    used = event_claims.c.event == tournament.id, event_claims.c.claimed_with.is_not(None)
    query = (
        select(players.c.id)
        .join(event_claims)
        .where(*used, players.c.guest, players.c.id.not_in(elsewhere))
    )
    return set(connection.scalars(query))


def describe(connection: Connection, code: str) -> ClaimInfo:
    row = _row(connection, code)
    tournament = Tournament.unpack(storage.load(connection, row.event)[0])
    entrant, contest = tournament.entrant_of(row.player), tournament.contest
    event, name = tournament.settings.name, registry.find(connection, row.player).name
    note = {"ended": f"{event} has ended.", "cancelled": f"{event} was cancelled."}.get(
        tournament.status, ""
    )
    usable = row.claimed_with is None and entrant is not None
    if row.claimed_with is not None:
        note = "This link has been used. If that was not you, tell the organizer."
    elif entrant is None:
        why = f" {former.why}" if (former := tournament.former.get(row.player)) else ""
        note = f"{name} was withdrawn, so this link no longer works.{why}"
        note += " You can still sign up on the event's page." * entries.takes_entrants(tournament)
    elif contest and entrant.id in contest.out:
        state = "disqualified" if entrant.id in contest.disqualified else "withdrawn"
        note = f"{entrant.name} was {state} from {event}."
    team = entrant.name if entrant and tournament.team_size > 1 else ""
    return ClaimInfo(
        event=row.event,
        event_name=event,
        player=row.player,
        name=name,
        team=team,
        usable=usable,
        note=note,
    )


def claim(connection: Connection, code: str, key: str | None) -> Claimed:
    """A link works once. The key lets a client whose reply was lost ask again."""
    row, about = _row(connection, code), describe(connection, code)
    if about["usable"]:
        used = event_claims.update().filter_by(player=row.player)
        connection.execute(used.values(claimed_with=key or secrets.token_hex(16)))
        storage.add_to_log(
            connection, row.event, row.player, "claim", f"{about['name']} used their link."
        )
    elif key is None or row.claimed_with != key:
        raise Refused("not_found", about["note"])
    token = issue_token(connection, row.player)
    return Claimed(player=row.player, name=about["name"], event=row.event, token=token)


def _row(connection: Connection, code: str) -> Row[Any]:
    row = connection.execute(select(event_claims).filter_by(code=code)).first()
    if row is None:
        raise Refused("not_found", "There is no such claim link. Check that it was copied whole.")
    return row
