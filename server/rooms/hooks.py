"""Where the layers above join a room: as characters enter it, and as it ends."""

from collections.abc import Callable
from typing import Protocol

from attrs import frozen
from sqlalchemy import Connection

from trialmaster.cards.library import Library
from trialmaster.client_sdk.protocol.basics import NO_PLAYER, PlayerId, RoomId
from trialmaster.client_sdk.protocol.events import Settlement
from trialmaster.modes.match import Entrant, Mode, Outcome
from trialmaster.server.rooms.engine import RoomEngine
from trialmaster.server.rooms.inputs import Arrival, Choose
from trialmaster.server.rooms.seating import Seats
from trialmaster.server.rooms.settings import RoomSettings


@frozen
class FinishedMatch:
    """What settlement needs to know."""

    room: RoomId
    mode: Mode
    settings: RoomSettings
    seats: Seats
    outcome: Outcome
    library: Library
    ended: int
    game_master: PlayerId = NO_PLAYER

    @property
    def people(self) -> list[PlayerId]:
        return [player for player, seat in self.seats.items() if not seat.bot]


class EntryHooks(Protocol):
    """What players' careers bring to a room. `matches/match_entry.py` is the one."""

    def admit(
        self,
        connection: Connection,
        library: Library,
        settings: RoomSettings,
        people: list[Arrival],
    ) -> RoomSettings: ...

    def opened(
        self, connection: Connection, settings: RoomSettings, room: RoomId, people: list[Arrival]
    ) -> None: ...

    def fill_arrivals(
        self,
        connection: Connection,
        library: Library,
        settings: RoomSettings,
        people: list[Arrival],
    ) -> None: ...

    def entrant_of(
        self, connection: Connection, library: Library, settings: RoomSettings, pick: Choose
    ) -> Entrant: ...

    def claim(
        self,
        connection: Connection,
        library: Library,
        settings: RoomSettings,
        room: RoomId,
        pick: Choose,
    ) -> None: ...


EndHook = Callable[[Connection, RoomEngine, int], Settlement | None]
"""Runs in a room's last transaction, with its time. What it returns goes into the `ended` event."""
