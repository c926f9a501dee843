"""Who has come to an event.

A player `came` if they took a seat in one of its rooms. One who was never called to a seat, such
as a substitute, need only be `seen` online while it runs. One who `missed` a call must answer
another.
"""

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.server.tournaments.formats.pairing import Game
from trialmaster.server.tournaments.tournament import Change, Entrant, Tournament


def note_room(tournament: Tournament, game: Game | None, came: list[PlayerId]) -> None:
    """A game that was called off is None, since nobody can be said to have missed it."""
    tournament.attendance.update(dict.fromkeys(came, "came"))
    if game:
        game.absent = [p for lineup in game.lineups for p in lineup if p not in came]
    for lineup in game.lineups if game else ():
        tournament.attendance.update(
            {p: "missed" for p in lineup if tournament.attendance.get(p) != "came"}
        )


def vouch_for(tournament: Tournament, entrant: Entrant) -> None:
    """An organizer who declares a winner says that they were there."""
    if not _has_come(tournament, entrant):
        tournament.attendance.update(dict.fromkeys(entrant.members[: tournament.team_size], "came"))


def update(change: Change) -> None:
    tournament = change.tournament
    unknown = [player for player in tournament.names if player not in tournament.attendance]
    if unknown and tournament.status == "running":
        online = change.online(unknown)
        tournament.attendance.update({player: "seen" for player in unknown if player in online})
    people = [entrant for entrant in tournament.entrants.values() if entrant.members]
    tournament.drawn.absent = [
        entrant.id for entrant in people if not _has_come(tournament, entrant)
    ]


def is_awaiting(tournament: Tournament) -> bool:
    """Whether anybody could still be seen for the first time."""
    return (
        tournament.status == "running"
        and not tournament.attendance.keys() >= tournament.names.keys()
    )


def _has_come(tournament: Tournament, entrant: Entrant) -> bool:
    if entrant.id in tournament.drawn.withdrawn:  # Leaving before one's first match is not coming.
        return any(tournament.attendance.get(member) == "came" for member in entrant.members)
    return bool(tournament.attending(entrant))
