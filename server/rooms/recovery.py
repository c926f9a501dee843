"""Snapshots, and rebuilding a room's engine from a snapshot and its journal."""

from collections.abc import Sequence
from functools import reduce
from typing import Any, cast

import msgspec
from sqlalchemy import Row

from trialmaster.cards.library import Library
from trialmaster.client_sdk.patch import merged
from trialmaster.client_sdk.protocol.basics import Json, PlayerId
from trialmaster.client_sdk.protocol.views import View
from trialmaster.modes.match import EVERYONE
from trialmaster.server.rooms.engine import RoomEngine
from trialmaster.server.rooms.inputs import decode_input
from trialmaster.server.rooms.prompts import digest
from trialmaster.server.rooms.state import EngineState
from trialmaster.server.rooms.steps import read_step
from trialmaster.server.store.formats import readable

FORMAT = 2


class Snapshot(msgspec.Struct):
    format: int
    engine: EngineState = msgspec.field(name="table")
    match: Json | None
    offers: dict[PlayerId, int]
    """The digest of each open prompt."""


class Diverged(Exception):
    """The journal does not replay as it was played."""


def snapshot(engine: RoomEngine) -> bytes:
    offers = {player: digest(prompt) for player, prompt in engine.prompts.items()}
    match = engine.match.save() if engine.match else None
    return msgspec.msgpack.encode(Snapshot(FORMAT, engine.state, match, offers))


def _read(stored: bytes) -> Snapshot:
    return msgspec.msgpack.decode(readable(stored, FORMAT, "room"), type=Snapshot)


def state_in(stored: bytes) -> EngineState:
    return _read(stored).engine


def _newest(stored: bytes, rows: Sequence[Row[Any]]) -> Snapshot:
    """The room's own snapshot, or a later one from its journal."""
    saved = _read(stored)
    row = next((row for row in reversed(rows) if row.snapshot is not None), None)
    return _read(row.snapshot) if row and row.number > saved.engine.number else saved


def restore(stored: bytes, rows: Sequence[Row[Any]], library: Library) -> RoomEngine:
    saved = _newest(stored, rows)
    engine = RoomEngine(saved.engine, library, saved.match)
    if engine.prompts.keys() != saved.offers.keys():
        raise Diverged("Other seats are being asked.")
    later = [row for row in rows if row.number > engine.state.number]
    for row in later:
        shown = engine.apply(decode_input(row.input)).pack()
        alike = shown == row.shown or _play_in(shown) == _play_in(row.shown)
        if engine.dice.state.rolled != row.rolled or not alike:
            raise Diverged(f"Input {row.number} has another result.")
    if not later:
        # A new release may offer other options, and an old position must not pick one of them.
        for player, prompt in engine.prompts.items():
            if digest(prompt) != saved.offers[player]:
                engine.members[player].answers.append("")
    return engine


def _play_in(shown: bytes) -> list[object]:
    """What a step did to the game. A later release may show more than that, or in other words."""
    patch = read_step(shown).patch
    return [patch.get(part) for part in ("status", "round", "fighters", "score", "scene")]


def remains(stored: bytes, rows: Sequence[Row[Any]], library: Library) -> RoomEngine:
    """An engine with no match, where the journal ends. It is good only for closing the room."""
    state = _newest(stored, rows).engine
    state.number, state.dice.rolled, state.unsent = rows[-1].number, rows[-1].rolled, {}
    engine = RoomEngine(state, library)
    engine.views = {
        EVERYONE: reduce(merged, (read_step(r.shown).patch for r in rows), cast(View, {}))
    }
    return engine
