"""What one input gave: its events and view patches, and the audiences of each."""

from collections.abc import Iterable
from typing import Any

import msgspec
from attrs import define

from trialmaster.client_sdk.protocol.basics import Json
from trialmaster.client_sdk.protocol.events import GameEvent
from trialmaster.modes.match import Emitted


class StoredStep(msgspec.Struct, array_like=True):
    """A step as it is stored."""

    emitted: list[tuple[Any, list[str] | None]]
    patch: Json
    """On the replay's view."""
    unaware: list[str]
    """The audiences that were sent nothing, and so did not count it."""


read_step = msgspec.msgpack.Decoder(StoredStep).decode
_encode = msgspec.msgpack.Encoder().encode


@define
class Step:
    emitted: list[Emitted]
    patches: dict[str, Json]
    """For each audience that is sent this step."""
    replay_patch: Json
    unaware: list[str]

    def events(self, audience: str) -> list[GameEvent]:
        return [event for event, to in self.emitted if to is None or audience in to]

    def pack(self) -> bytes:
        emitted = [(event, None if to is None else sorted(to)) for event, to in self.emitted]
        return _encode((emitted, self.replay_patch, self.unaware))


def events_since(steps: Iterable[bytes], audience: str, since: int) -> list[GameEvent]:
    """The events of this audience's updates after the one whose `seq` was `since`."""
    events, seq = [], 0
    for shown in map(read_step, steps):
        seq += audience not in shown.unaware
        if seq > since:
            events += [event for event, to in shown.emitted if to is None or audience in to]
    return events
