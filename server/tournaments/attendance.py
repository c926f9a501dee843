"""Who has come to an event.

A player `came` if they took a seat in one of its rooms. One who was never called to a seat, such
as a substitute, need only be `seen` online while it runs. One who `missed` a call must answer
another.
"""

from trialmaster.server.tournaments.event import Draft, Entrant, Event
from trialmaster.server.tournaments.formats.pairing import Game


def note_room(event: Event, game: Game | None, came: list[str]) -> None:
    """A game that was called off is None, since nobody can be said to have missed it."""
    event.attendance.update(dict.fromkeys(came, "came"))
    for lineup in game.lineups if game else ():
        event.attendance.update({p: "missed" for p in lineup if event.attendance.get(p) != "came"})


def vouch_for(event: Event, entrant: Entrant) -> None:
    """An organizer who declares a winner says that they were there."""
    if not _has_come(event, entrant):
        event.attendance.update(dict.fromkeys(entrant.members[: event.team_size], "came"))


def update(draft: Draft) -> None:
    event = draft.event
    unknown = [player for player in event.names if player not in event.attendance]
    if unknown and event.status == "running":
        online = draft.online(unknown)
        event.attendance.update({player: "seen" for player in unknown if player in online})
    people = [entrant for entrant in event.entrants.values() if entrant.members]
    event.drawn.absent = [entrant.id for entrant in people if not _has_come(event, entrant)]


def is_awaiting(event: Event) -> bool:
    """Whether anybody could still be seen for the first time."""
    return event.status == "running" and not event.attendance.keys() >= event.names.keys()


def _has_come(event: Event, entrant: Entrant) -> bool:
    if entrant.id in event.drawn.withdrawn:  # Leaving before one's first match is not coming.
        return any(event.attendance.get(member) == "came" for member in entrant.members)
    return bool(event.attending(entrant))
