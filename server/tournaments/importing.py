"""Entering a roster's rows in an event."""

from collections import Counter
from collections.abc import Container, Mapping

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.tournament_views import RosterLine
from trialmaster.client_sdk.protocol.tournaments import RosterColumn
from trialmaster.server.store.players import Player
from trialmaster.server.tournaments import entries
from trialmaster.server.tournaments.roster import ROLES, SHOWN_LINES, Row, at_line, lines_named
from trialmaster.server.tournaments.tournament import Change, Tournament, folded

_NEW = "line "


def players_for(
    tournament: Tournament,
    rows: list[Row],
    accounts: Mapping[Row, Player],
    imported: set[PlayerId],
    regulars: Mapping[str, Player],
) -> dict[Row, Player]:
    """Who each row is. One who is yet to be made has an id that `is_new`.

    Anybody can sign up under any name, so a name stands only for a player whom a roster made.
    """
    people = [Player(each, name, "player", guest=True) for each, name in tournament.names.items()]
    present = {folded(each.name): each for each in sorted(people, key=lambda p: p.id in imported)}
    listed = imported | {player.id for player in (*accounts.values(), *regulars.values())}
    found: dict[Row, Player] = {}
    lines: dict[PlayerId, int] = {}
    for row in rows:
        new = Player(PlayerId(f"{_NEW}{row.line}"), row.name, "player", guest=True)
        known = present.get(folded(row.name)) or regulars.get(folded(row.name))
        player = found[row] = accounts.get(row) or known or new
        with at_line(row.line):
            if player is known and player.id not in listed:
                raise _wrong(
                    f"Somebody has already signed up as {row.name}. If it is the same person, put"
                    f" {player.id} under `account`, or remove the row. If not, rename the row."
                )
            if lines.setdefault(player.id, row.line) != row.line:
                raise _wrong(f"{player.name} is also on line {lines[player.id]}.")
            _check_team(tournament, row, listed)
    return found


def is_new(player: Player) -> bool:
    return player.id.startswith(_NEW)


def notes(
    tournament: Tournament,
    players: Mapping[Row, Player],
    lines: list[RosterLine],
    imported: set[PlayerId],
) -> list[str]:
    said, rows = [], {row.line: row for row in players}
    if same := [line["line"] for line in lines if line["outcome"] == "skipped"]:
        said.append(f"Already entered, and left as they are: {lines_named(same)}.")
    added = [rows[line["line"]] for line in lines if line["outcome"] == "added"]
    if tournament.team_size > 1 and (lone := [row.line for row in added if not row.team]):
        said.append(f"With no team, and so grouped in their order: {lines_named(lone)}.")
    if tournament.team_size == 1 and any(row.team for row in players):
        said.append("The teams were not read, because this event is one against one.")
    named = {folded(row.team) for row in players if row.team}
    teams = (each for each in tournament.entrants.values() if folded(each.name) in named)
    if short := [team.name for team in teams if len(team.members) < tournament.team_size]:
        said.append(f"Short of players, or misspelt: {', '.join(short[:SHOWN_LINES])}.")
    unlisted = imported - {player.id for player in players.values()}
    if gone := [name for player, name in tournament.names.items() if player in unlisted]:
        more = f" and {len(gone) - SHOWN_LINES} more" * (len(gone) > SHOWN_LINES)
        said.append(
            f"From an earlier roster, and still entered: {', '.join(gone[:SHOWN_LINES])}{more}."
        )
    if waiting := entries.waiting(tournament):
        names = ", ".join(entrant.name for entrant in waiting[:SHOWN_LINES])
        said.append(f"The event is full. Its waiting list of {len(waiting)} begins: {names}.")
    return said


def enter(
    change: Change, by: Player, players: dict[Row, Player], columns: Container[RosterColumn]
) -> list[RosterLine]:
    """Adds the new, and makes the teams, roles and seeds of the rest agree with their rows."""
    tournament = change.tournament
    tournament.check_status("open")
    before = _places(tournament)
    if tournament.team_size > 1:
        _rename_teams(tournament, players)
        _leave_old_teams(change, players)
    entries.give_codes(tournament)
    teams: dict[str, Row] = {}
    for row, player in players.items():
        with at_line(row.line):
            shared = row.team and teams.setdefault(folded(row.team), row) != row
            if shared and tournament.team_size == 1:
                raise _wrong(f"{row.team} has several players, but this event is one against one.")
            team = entries.team_named(tournament, row.team) if row.team else None
            entrant = entries.register(change, player, row.team, (team and team.code) or None)
        if row.role == ROLES["captain"]:
            entrant.captain = player.id
    _order(tournament, players, by_role="role" in columns)
    after = _places(tournament)
    lines = [
        _line(row, player, before.get(player.id), after[player.id])
        for row, player in players.items()
    ]
    added, changed = (
        [each for each in lines if each["outcome"] == o] for o in ("added", "changed")
    )
    change.note(by, "import", f"Imported {len(added)} player{'s' * (len(added) != 1)}.")
    for line in changed:
        change.note(by, "import", f"{line['name']}: {line['text']}")
    return lines


def _rename_teams(tournament: Tournament, players: dict[Row, Player]) -> None:
    """A team whose players all go to one new name keeps its place, its code and its check-in."""
    wanted = {player.id: row.team for row, player in players.items()}
    names = {}
    for entrant in tournament.entrants.values():
        name, *others = {wanted.get(member) for member in entrant.members} or {None}
        names[entrant.id] = name if name and not others else entrant.name
    # Teams may swap names. One whose new name would be held twice keeps its own, and is merged.
    while True:
        held = Counter(map(folded, names.values()))
        clashing = [
            e
            for e in tournament.entrants.values()
            if held[folded(names[e.id])] > 1 and names[e.id] != e.name
        ]
        if not clashing:
            break
        names |= {entrant.id: entrant.name for entrant in clashing}
    for entrant in tournament.entrants.values():
        if entrant.name != names[entrant.id]:
            entrant.name, entrant.pickup = names[entrant.id], False


def _leave_old_teams(change: Change, players: dict[Row, Player]) -> None:
    """All leave before any joins, so that full teams can swap players."""
    tournament = change.tournament
    for row, player in players.items():
        own = tournament.entrant_of(player.id)
        if own and row.team and folded(own.name) != folded(row.team):
            if own.members == [player.id]:
                entries.remove(change, own)
            else:
                entries.take_out(tournament, own, player.id)
            text = f"{tournament.settings.name}: you now play for {row.team}."
            change.notify([player.id], "substituted", text)


def _order(tournament: Tournament, players: dict[Row, Player], *, by_role: bool) -> None:
    rows = {player.id: row for row, player in players.items()}
    seeded = {row.seed for row in players if row.seed}
    for entrant in tournament.entrants.values():
        own = [rows[member] for member in entrant.members if member in rows]
        if own and seeded:
            entrant.seed = next((row.seed for row in own if row.seed), None)
            tournament.settings.seeding = "hand"
        elif entrant.seed in seeded:
            entrant.seed = None
        if by_role:
            entrant.members.sort(key=lambda m: m in rows and rows[m].role == ROLES["substitute"])


def _places(tournament: Tournament) -> dict[PlayerId, str]:
    """Each player's team, role and seed, in words."""
    teams, places = tournament.team_size > 1, {}
    for entrant in tournament.entrants.values():
        for number, member in enumerate(entrant.members):
            parts = [
                teams * entrant.name,
                "captain" * (teams and member == entrant.captain),
                "substitute" * (number >= tournament.team_size),
                f"seed {entrant.seed}" * bool(entrant.seed),
            ]
            places[member] = ", ".join(filter(None, parts))
    return places


def _line(row: Row, player: Player, before: str | None, after: str) -> RosterLine:
    line = RosterLine(line=row.line, name=player.name, outcome="added", text=after)
    if before is None:
        regular = not (is_new(player) or row.account)
        return {
            **line,
            "text": ", ".join(filter(None, [after, "known from an earlier roster" * regular])),
        }
    if before == after:
        return {**line, "outcome": "skipped", "text": "Already entered."}
    return {
        **line,
        "outcome": "changed",
        "text": f"From {before or 'no seed'} to {after or 'no seed'}.",
    }


def _check_team(tournament: Tournament, row: Row, listed: set[PlayerId]) -> None:
    if not row.team or tournament.team_size == 1:
        return
    named = entries.team_named(tournament, row.team)
    if named and named.members and listed.isdisjoint(named.members):
        raise _wrong(
            f"{tournament.names[named.captain]} has already signed up a team named {named.name}."
            f" If it is this one, add a row for them with {named.captain} under `account`. If not,"
            " withdraw their team or rename this one."
        )


def _wrong(message: str) -> Refused:
    return Refused("bad_request", message)
