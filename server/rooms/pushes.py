"""The snapshots and updates that a room sends."""

from collections.abc import Mapping
from typing import cast

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.events import GameEvent
from trialmaster.client_sdk.protocol.rooms import SnapshotPush, UpdatePush
from trialmaster.modes.match import EVERYONE
from trialmaster.server.rooms.engine import RoomEngine
from trialmaster.server.rooms.steps import Step
from trialmaster.server.rooms.subscriber import Subscriber
from trialmaster.server.transport.outgoing import Frame


def send_updates(
    engine: RoomEngine, step: Step, now: int, subscribers: Mapping[Subscriber, PlayerId]
) -> None:
    """An audience shares one frame, but for those who are asked something."""
    room, frames = engine.state.room, {}
    for audience, patch in step.patches.items():
        seq, events = engine.seq(audience), step.events(audience)
        update = UpdatePush(
            type="update", room=room, seq=seq, events=events, patch=patch, prompt=None
        )
        if clocks := engine.clocks(audience, now):
            update["clocks"] = clocks
        frames[audience] = Frame(update)
    audiences, asked = engine.audiences, engine.prompts
    for subscriber, viewer in list(subscribers.items()):
        if frame := frames.get(audiences.get(viewer, EVERYONE)):
            if viewer in asked and (prompt := engine.prompt_view(viewer, now)):
                frame = Frame(cast(UpdatePush, {**frame.message, "prompt": prompt}))
            subscriber.push(frame)


def snapshot(
    engine: RoomEngine, viewer: PlayerId, events: list[GameEvent], now: int
) -> SnapshotPush:
    audience = engine.audience(viewer)
    shown = SnapshotPush(
        type="snapshot",
        room=engine.state.room,
        seq=engine.seq(audience),
        view=engine.views[audience],
        events=events,
        prompt=engine.prompt_view(viewer, now),
    )
    clocks = engine.clocks(audience, now)
    return {**shown, "clocks": clocks} if clocks else shown
