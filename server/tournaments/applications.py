"""Asking to join a team without its code, and the captain's or an organizer's answer."""

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.server.store.players import Player
from trialmaster.server.tournaments import entries
from trialmaster.server.tournaments.tournament import (
    Applicant,
    Change,
    Entrant,
    FormerPlayer,
    Tournament,
    find_named,
)

MAX_APPLICANTS = 10
"""For each team."""


def has_room(tournament: Tournament, team: Entrant) -> bool:
    most = tournament.team_size + tournament.settings.substitutes
    return tournament.status == "open" and tournament.team_size > 1 and 0 < len(team.members) < most


def applicants(tournament: Tournament, team: Entrant) -> dict[PlayerId, str]:
    return {player: a.name for player, a in tournament.applicants.items() if a.team == team.id}


def apply(change: Change, player: Player, typed: str) -> None:
    """It takes the place of an earlier request."""
    tournament = change.tournament
    tournament.check_status("open")
    if tournament.team_size == 1:
        raise Refused("bad_request", "This event has no teams. Sign up by yourself.")
    team = tournament.find_entrant(typed)
    if own := tournament.entrant_of(player.id):
        raise Refused("bad_request", f"You are already signed up as {own.name}.")
    if not has_room(tournament, team):
        raise Refused("room_full", f"{team.name} has no room for another player.")
    if player.id in (waiting := applicants(tournament, team)):
        return
    if len(waiting) >= MAX_APPLICANTS:
        raise Refused("room_full", f"{MAX_APPLICANTS} players are waiting for {team.name} already.")
    tournament.applicants[player.id] = Applicant(player.name, team.id)
    text = f"{tournament.settings.name}: {player.name} asks to join {team.name}."
    change.notify([team.captain], "application", text)


def answer(change: Change, by: Player, typed: str, *, accept: bool) -> None:
    tournament = change.tournament
    tournament.check_status("open")
    own = tournament.entrant_of(by.id)
    if own is None or own.captain != by.id:
        entries.check_organizer(tournament, by)
    names = {player: applicant.name for player, applicant in tournament.applicants.items()}
    player = find_named(typed, names, "applicant")
    name, team = names[player], tournament.entrants[tournament.applicants.pop(player).team]
    if team is not own:
        entries.check_organizer(tournament, by)
    if accept:
        entries.register(change, Player(player, name, "player", guest=True), None, team.code)
        change.note(by, "approve", f"Let {name} into {team.name}.")
        change.notify([player], "admitted", f"You now play for {team.name}.")
    else:
        tournament.former[player] = FormerPlayer(name, f"{team.name} has not taken you.")
        change.note(by, "decline", f"Declined {name} for {team.name}.")
        change.notify([player], "withdrawn", tournament.former[player].why)
