"""Notices when those whom a room cannot do without are no longer connected."""

from collections.abc import Collection

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.server.rooms import inputs, seating
from trialmaster.server.rooms.clock import RoomClock
from trialmaster.server.rooms.engine import RoomEngine

UNATTENDED_SECONDS = 1.0
"""How long a story waits for one of its people to connect before it pauses."""
AWAY_SECONDS = 15.0
"""Long enough for a reload, or for a phone to change networks."""


class Attendance:
    def __init__(self, clock: RoomClock, *, can_wait: bool) -> None:
        self._can_wait = can_wait
        self._clock = clock
        self._missing_since: dict[PlayerId, float] = {}

    def next_input(
        self, engine: RoomEngine, connected: Collection[PlayerId]
    ) -> tuple[float, inputs.Input] | None:
        """What the room is to be told if nobody connects, and when."""
        status, seats = engine.state.status, engine.seats
        waiting = status == "waiting" and not engine.settings.tournament
        if not (waiting or (self._can_wait and status == "playing")):
            self._missing_since.clear()
            return None
        masters = {} if waiting else engine.state.game_masters
        seats = masters or seats
        expected = [player for player in seating.people(seats) if not seats[player].away]
        since = self._missing_since = {
            player: self._missing_since.get(player) or self._clock.now()
            for player in expected
            if player not in connected
        }
        if waiting and since:
            first = min(since, key=since.__getitem__)
            return since[first] + AWAY_SECONDS, inputs.StepAway(first)
        if since and len(since) == len(expected):
            patience = AWAY_SECONDS if masters else UNATTENDED_SECONDS
            return max(since.values()) + patience, inputs.Unattended()
        return None
