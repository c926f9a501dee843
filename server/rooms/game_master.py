"""Which of a Game Master's rulings a room takes."""

import zlib

from msgspec import msgpack

from trialmaster.client_sdk.errors import Refused
from trialmaster.modes.rulings import Narrate
from trialmaster.server.rooms import inputs
from trialmaster.server.rooms.state import EngineState

MAX_RULINGS = 10_000
KEPT_KEYS = 32


def check_ruling(state: EngineState, rule: inputs.Rule) -> None:
    if rule.by != state.game_master:
        raise Refused("forbidden", "Only this room's Game Master can do that.")
    if state.rulings_made >= MAX_RULINGS:
        message = f"A table takes {MAX_RULINGS:,} rulings. Close this one, and open another."
        raise Refused("bad_request", message)
    ruling = rule.ruling
    public = isinstance(ruling, inputs.SetClock) or (isinstance(ruling, Narrate) and not ruling.to)
    if state.status == "waiting" and not public:
        raise Refused("bad_request", "Start first. Until then you can only narrate to all.")


def is_repeat(state: EngineState, rule: inputs.Rule) -> bool:
    """Whether it has been made already, as when it is sent again after a lost connection."""
    if rule.by != state.game_master or rule.key not in state.ruling_keys:
        return False
    if state.ruling_keys[rule.key] != _checksum(rule):
        raise Refused("bad_request", "That key was already used with other arguments.")
    return True


def note_ruling(state: EngineState, rule: inputs.Rule) -> None:
    state.rulings_made += 1
    if rule.key is not None:
        state.ruling_keys[rule.key] = _checksum(rule)
        if len(state.ruling_keys) > KEPT_KEYS:
            del state.ruling_keys[next(iter(state.ruling_keys))]


def _checksum(rule: inputs.Rule) -> int:
    return zlib.crc32(msgpack.encode(rule.ruling))
