"""Bugs to plant in the server, each with the rule of the model that must catch it."""

import asyncio
from collections.abc import Callable
from functools import partial
from secrets import token_hex
from typing import NamedTuple
from unittest.mock import patch

from trialmaster.server.rooms import game_master, recovery, steps
from trialmaster.server.store import idempotency
from trialmaster.server.store.store import Store

_append, _restore = Store.append, recovery.restore


class Bug(NamedTuple):
    rule: str
    planted: Callable


def _send_before_storing(store, row):
    _append(store, row).add_done_callback(lambda stored: stored.cancelled() or stored.exception())
    return asyncio.sleep(0)


def _restore_with_other_dice(stored, rows, library):
    engine = _restore(stored, rows, library)
    engine.dice.state.seed, engine.dice._keyed = token_hex(32), None
    return engine


def _all_events_since(rows, audience, since):
    """As `events_since`, but with no thought for whom an event was for."""
    heard = [step for step in map(steps.read_step, rows) if audience not in step.unaware]
    return [event for step in heard[since:] for event, _ in step.emitted]


BUGS = {
    "sends-before-storing": Bug(
        "answers", partial(patch.object, Store, "append", _send_before_storing)
    ),
    "rerolls-after-a-crash": Bug(
        "dice", partial(patch.object, recovery, "restore", _restore_with_other_dice)
    ),
    "forgets-keys": Bug(
        "holdings", partial(patch.object, idempotency, "once", lambda _, __, work: work())
    ),
    "repeats-rulings": Bug(
        "rulings", partial(patch.object, game_master, "is_repeat", lambda *_: False)
    ),
    "tells-all-on-rejoining": Bug(
        "secrets",
        partial(patch, "trialmaster.server.rooms.room.events_since", _all_events_since),
    ),
}
