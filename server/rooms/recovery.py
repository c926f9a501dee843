"""Snapshots, and the way from a snapshot and its journal back to a table."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

import msgspec
from sqlalchemy import Row

from trialmaster.cards.library import Library
from trialmaster.client_sdk.patch import merged
from trialmaster.client_sdk.wire import Json
from trialmaster.modes.machine import EVERYONE
from trialmaster.server.rooms.asking import digest
from trialmaster.server.rooms.inputs import decode_input
from trialmaster.server.rooms.steps import read_shown
from trialmaster.server.rooms.table import Table, TableState
from trialmaster.server.store.formats import readable

FORMAT = 2


class Snapshot(msgspec.Struct):
    format: int
    table: TableState
    match: Json | None
    offers: dict[str, int]
    """The digest of each open prompt."""


class Diverged(Exception):
    """The journal does not replay as it was played."""


def snapshot(table: Table) -> bytes:
    offers = {player: digest(prompt) for player, prompt in table.prompts.items()}
    match = table.match.save() if table.match else None
    return msgspec.msgpack.encode(Snapshot(FORMAT, table.state, match, offers))


def _read(stored: bytes) -> Snapshot:
    return msgspec.msgpack.decode(readable(stored, FORMAT, "room"), type=Snapshot)


def _newest(stored: bytes, rows: Sequence[Row[Any]]) -> Snapshot:
    """The room's own snapshot, or a later one from its journal."""
    saved = _read(stored)
    row = next((row for row in reversed(rows) if row.snapshot is not None), None)
    return _read(row.snapshot) if row and row.number > saved.table.number else saved


def restore(stored: bytes, rows: Sequence[Row[Any]], library: Library) -> Table:
    saved = _newest(stored, rows)
    table = Table(saved.table, library, saved.match)
    if table.prompts.keys() != saved.offers.keys():
        raise Diverged("Other seats are being asked.")
    later = [row for row in rows if row.number > table.state.number]
    for row in later:
        shown = table.apply(decode_input(row.input)).pack()
        alike = shown == row.shown or read_shown(shown).patch == read_shown(row.shown).patch
        if table.dice.state.rolled != row.rolled or not alike:
            raise Diverged(f"Input {row.number} has another result.")
    if not later:
        # A new release may offer other options, and an old position must not pick one of them.
        for player, prompt in table.prompts.items():
            if digest(prompt) != saved.offers[player]:
                table.seats[player].answers.append("")
    return table


def remains(stored: bytes, rows: Sequence[Row[Any]], library: Library) -> Table:
    """A table with no match, where the journal ends. All that it is good for is closing."""
    state = _newest(stored, rows).table
    state.number, state.dice.rolled, state.unsent = rows[-1].number, rows[-1].rolled, {}
    table = Table(state, library)
    table.views = {EVERYONE: reduce(merged, (read_shown(r.shown).patch for r in rows), {})}
    return table
