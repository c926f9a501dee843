"""What is kept of a room that has ended. It needs no rules to be read."""

import secrets
import zlib
from typing import Any, cast

import msgspec

from trialmaster.client_sdk.protocol.basics import PlayerId, RoomId
from trialmaster.client_sdk.protocol.rooms import MatchReplay, SnapshotPush
from trialmaster.modes.dice import DiceState, commitment_of
from trialmaster.modes.match import EVERYONE, SPECTATOR
from trialmaster.server.rooms.engine import RoomEngine
from trialmaster.server.rooms.seating import Members, Seats
from trialmaster.server.rooms.settings import RoomSettings
from trialmaster.server.rooms.steps import events_since, read_step
from trialmaster.server.store.formats import readable

FORMAT = 2
REPLAY_FORMAT = 1
RESEEDED_REPLAY_FORMAT = 2
"""Only a match with several seeds needs it, so earlier releases can still check the rest."""


class Record(msgspec.Struct):
    format: int
    room: RoomId
    settings: RoomSettings = msgspec.field(name="terms")
    seats: Seats
    audiences: dict[str, str]
    views: dict[str, Any]
    """Each is a `View` of the release that stored it, so it is not checked against today's."""
    unsent: dict[str, int]
    steps: list[bytes]
    dice: DiceState
    share: str
    """The secret in a private replay's link."""
    ended: int = 0
    game_masters: Seats = {}  # A Struct copies an empty default.

    @property
    def members(self) -> Members:
        return self.seats | self.game_masters

    @classmethod
    def of(cls, engine: RoomEngine, steps: list[bytes], ended: int) -> "Record":
        state = engine.state
        shown = engine.audiences, engine.views, state.unsent, steps
        kept = state.dice, secrets.token_urlsafe(16), ended, state.game_masters
        return cls(FORMAT, state.room, state.settings, state.seats, *shown, *kept)

    @classmethod
    def unpack(cls, stored: bytes) -> "Record":
        return msgspec.msgpack.decode(readable(zlib.decompress(stored), FORMAT, "replay"), type=cls)

    def pack(self) -> bytes:
        return zlib.compress(msgspec.msgpack.encode(self), 1)

    def seconds_held(self, now: int) -> float:
        """How much longer an event's delay keeps the end from spectators."""
        delay = self.settings.tournament.delay_seconds if self.settings.tournament else 0
        return min(delay, max(0, delay - (now - self.ended) / 1000))

    def snapshot(self, player: PlayerId, since: int | None) -> SnapshotPush:
        audience = self.audiences.get(player if player in self.members else SPECTATOR, EVERYONE)
        seq = len(self.steps) - self.unsent.get(audience, 0)
        events = events_since(self.steps, audience, seq - 1 if since is None else since)
        view = self.views[audience]
        return SnapshotPush(
            type="snapshot", room=self.room, seq=seq, view=view, events=events, prompt=None
        )

    def replay(self) -> MatchReplay:
        updates = [
            {
                "type": "update" if seq > 1 else "snapshot",
                "room": self.room,
                "seq": seq,
                "patch" if seq > 1 else "view": shown.patch,
                "events": [event for event, _ in shown.emitted],
                "prompt": None,
            }
            for seq, shown in enumerate(map(read_step, self.steps), 1)
        ]
        dice = {"commitment": commitment_of(self.dice.seed), **msgspec.to_builtins(self.dice)}
        if not self.dice.earlier:
            del dice["earlier"]
        version = RESEEDED_REPLAY_FORMAT if self.dice.earlier else REPLAY_FORMAT
        heading = {"format": version, "room": self.room, "mode": self.settings.mode}
        played = {"ruleset": self.settings.ruleset, "updates": updates, "dice": dice}
        return cast(MatchReplay, heading | played)
