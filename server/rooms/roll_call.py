"""The start of an event's room: who has come, and what follows for those who have not."""

from trialmaster.client_sdk.protocol.basics import RoomId
from trialmaster.client_sdk.protocol.events import EndReason
from trialmaster.modes.match import Outcome
from trialmaster.modes.registry import MODES
from trialmaster.server.rooms.seating import Seats, seat_bot
from trialmaster.server.rooms.settings import RoomSettings
from trialmaster.server.rooms.state import EngineState

FORFEIT: EndReason = "forfeit"


def due(state: EngineState) -> int | None:
    """When the roll is called, if this is an event's room that has yet to start."""
    if state.status != "waiting" or not (tournament := state.settings.tournament):
        return None
    awaited = any(seat.awaited for seat in state.seats.values())
    return state.started + (int(tournament.grace_seconds * 1000) if awaited else 0)


def call(seats: Seats, settings: RoomSettings, room: RoomId) -> Outcome | None:
    """Makes the seats ready for the start, or returns the forfeit."""
    teams, short = (
        MODES[settings.mode].teams,
        settings.tournament.short if settings.tournament else "bot",
    )
    needed = settings.seats // len(teams) if short == "forfeit" else 1
    come = {t: [p for p, s in seats.items() if s.team == t and not s.awaited] for t in teams}
    fit = [team for team in teams if len(come[team]) >= needed]
    if not fit:
        return Outcome((), "Neither side came in time. Both forfeit.", FORFEIT, 0)
    if len(fit) == 1:
        text = f"{fit[0].title()} wins: the other side did not come in time."
        return Outcome(tuple(come[fit[0]]), text, FORFEIT, 0, fit[0])
    for player in [player for player, seat in seats.items() if seat.awaited]:
        if short == "bot":
            seats[player].awaited, seats[player].away = False, True
        else:
            del seats[player]
    while short == "bot" and len(seats) < settings.seats:
        seat_bot(seats, settings, room, None)
    return None
