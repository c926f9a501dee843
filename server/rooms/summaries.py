"""A live room in a few words, as any node can read it."""

from collections.abc import Collection

from sqlalchemy import Connection, select

from trialmaster.cards.library import Library
from trialmaster.client_sdk.protocol.basics import RoomId
from trialmaster.client_sdk.protocol.rooms import Invitation, RoomSummary
from trialmaster.modes.registry import MODES
from trialmaster.server.rooms import recovery, seating
from trialmaster.server.rooms.state import EngineState
from trialmaster.server.store.schema.core import rooms


def states(connection: Connection, ids: Collection[RoomId]) -> list[EngineState]:
    """The newest room first. A room's own snapshot is saved with each change of seats or status."""
    query = select(rooms.c.snapshot).where(rooms.c.id.in_(ids)).order_by(rooms.c.created.desc())
    return [recovery.state_in(snapshot) for snapshot in connection.scalars(query)]


def summary(state: EngineState, library: Library) -> RoomSummary:
    settings, mode = state.settings, MODES[state.settings.mode]
    title, text = mode.title(settings.seats), mode.text
    if mode.fit and settings.choices["season"] in library.seasons:  # It may be withdrawn.
        season = mode.fit(library, settings.choices)
        title, text = f"{mode.name}: {season.name}", season.text or text
    if briefing := settings.briefing(library):
        title, text = f"{mode.name}: {briefing['title']}", briefing["text"] or text
    shown: RoomSummary = {
        "room": state.room,
        "mode": mode.id,
        "ruleset": settings.ruleset,
        "status": state.status,
        "title": settings.tournament.title if settings.tournament else title,
        "text": text,
        "seats": settings.seats,
        "players": {player: seat.name for player, seat in state.seats.items()},
    }
    for player, master in state.game_masters.items():
        shown["game_master"] = {"player": player, "name": master.name}
    return shown


def invitation(state: EngineState, library: Library) -> Invitation:
    host, names = state.members.get(state.host), [seat.name for seat in state.seats.values()]
    shown = Invitation(
        by=host.name if host else names[0], names=names, room=summary(state, library)
    )
    if host and seating.free_seats(state.seats, state.settings).get(host.team):
        shown["team"] = host.team
    return shown
