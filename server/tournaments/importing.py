"""Entering a roster's rows in an event."""

from collections.abc import Container, Mapping

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import NO_PLAYER, PlayerId
from trialmaster.server.store.players import Player
from trialmaster.server.tournaments import entries
from trialmaster.server.tournaments.roster import ROLES, Row, at_line, lines_named
from trialmaster.server.tournaments.tournament import Change, Tournament, folded


def newcomers(
    tournament: Tournament, rows: list[Row], accounts: Mapping[Row, Player], imported: set[PlayerId]
) -> dict[Row, Player]:
    """The rows that are not in the event yet, so that a longer list can be imported again.

    Anybody can sign up under any name, so a name stands only for a player whom a roster made.
    """
    present = {folded(name): player for player, name in tournament.names.items()}
    present |= {
        folded(name): player for player, name in tournament.names.items() if player in imported
    }
    listed = imported | {player.id for player in accounts.values()}
    found = {}
    for row in rows:
        player = accounts[row].id if row in accounts else present.get(folded(row.name), NO_PLAYER)
        with at_line(row.line):
            if player and player not in listed:
                raise _wrong(
                    f"Somebody has already signed up as {row.name}. If it is the same person, put"
                    f" {player} under `account`, or remove the row. If not, change the row's name."
                )
            _check_team(tournament, row, player, listed)
        if player not in tournament.names:
            new = Player(PlayerId(f"line {row.line}"), row.name, "player", guest=True)
            found[row] = accounts.get(row, new)
    return found


def notes(tournament: Tournament, rows: list[Row], new: Container[Row]) -> list[str]:
    said = []
    if present := [row.line for row in rows if row not in new]:
        said.append(f"Already entered, and left as they are: {lines_named(present)}.")
    if tournament.team_size > 1 and (lone := [r.line for r in rows if r in new and not r.team]):
        said.append(f"With no team, and so grouped in their order: {lines_named(lone)}.")
    if tournament.team_size == 1 and any(row.team for row in rows):
        said.append("The teams were not read, because this event is one against one.")
    return said


def enter(change: Change, by: Player, players: dict[Row, Player]) -> None:
    tournament = change.tournament
    tournament.check_status("open")
    entries.give_codes(tournament)
    teams: dict[str, Row] = {}
    for row, player in players.items():
        with at_line(row.line):
            if (
                row.team
                and teams.setdefault(folded(row.team), row) != row
                and tournament.team_size == 1
            ):
                raise _wrong(f"{row.team} has several players, but this event is one against one.")
            team = entries.team_named(tournament, row.team) if row.team else None
            entrant = entries.register(change, player, row.team, (team and team.code) or None)
        if row.seed is not None:
            entrant.seed, tournament.settings.seeding = row.seed, "hand"
        if row.role == ROLES["captain"]:
            entrant.captain = player.id
    benched = {player.id for row, player in players.items() if row.role == ROLES["substitute"]}
    for entrant in tournament.entrants.values():
        entrant.members.sort(key=benched.__contains__)
    change.note(by, "import", f"Imported {len(players)} players.")


def _check_team(tournament: Tournament, row: Row, player: PlayerId, listed: set[PlayerId]) -> None:
    if not row.team or tournament.team_size == 1:
        return
    own, named = tournament.entrant_of(player), entries.team_named(tournament, row.team)
    if own and own is not named:
        raise _wrong(f"{row.name} is already in {own.name}, not {row.team}.")
    if named and named.members and listed.isdisjoint(named.members):
        raise _wrong(
            f"{tournament.names[named.captain]} has already signed up a team named {named.name}."
            f" If it is this one, add a row for them with {named.captain} under `account`. If not,"
            " withdraw their team or rename this one."
        )


def _wrong(message: str) -> Refused:
    return Refused("bad_request", message)
