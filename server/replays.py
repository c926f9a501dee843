"""Checking a downloaded replay's dice, with nothing but the file."""

import json
from typing import Annotated

import msgspec
from attrs import Factory, frozen

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.modes.dice import Dice, DiceState, commitment_of
from trialmaster.server.rooms.record import REPLAY_FORMAT, RESEEDED_REPLAY_FORMAT

Hex = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-fA-F]{64}\Z")]
Sides = Annotated[int, msgspec.Meta(ge=1, le=2**32)]


class Unverified(Exception):
    """The replay cannot be read, or its dice are not the ones that were promised."""


@frozen
class _Event:
    text: str
    dice: list[tuple[Sides, int]] = Factory(list)
    roll: int | None = None
    type: str = ""
    commitment: Hex | None = None
    total: int = 0
    bonus: int = 0


@frozen
class _Commitment:
    commitment: Hex


@frozen
class _View:
    dice: _Commitment


@frozen
class _Update:
    seq: int
    events: list[_Event]
    view: _View | None = None


@frozen
class _Reveal:
    commitment: Hex
    seed: Hex
    nonces: dict[PlayerId, str]
    rolled: int
    earlier: list[Hex] = Factory(list)


@frozen
class _Version:
    format: int


@frozen
class _Replay:
    updates: Annotated[list[_Update], msgspec.Meta(min_length=1)]
    dice: _Reveal


def verify(file: bytes) -> int:
    """Returns how many dice it checked."""
    try:
        document = json.loads(file)
        if isinstance(document, dict) and document.keys() == {"code", "message"}:
            raise Unverified(f"This is not a replay, but a refusal: {document['message']}")
        version = msgspec.convert(document, _Version).format
        if version not in (REPLAY_FORMAT, RESEEDED_REPLAY_FORMAT):
            known = f"format {RESEEDED_REPLAY_FORMAT} and format {REPLAY_FORMAT}"
            raise Unverified(f"This release reads replays of {known}, not {version}.")
        replay = msgspec.convert(document, _Replay)
    except msgspec.ValidationError as error:
        raise Unverified("This is not a replay: a part is missing or has been changed.") from error
    except (ValueError, RecursionError) as error:
        raise Unverified("This is not a replay: it is not JSON, or is cut short.") from error
    reveal, first = replay.dice, replay.updates[0].view
    if bool(reveal.earlier) != (version == RESEEDED_REPLAY_FORMAT):
        raise Unverified(f"Its seeds do not fit format {version}.")
    seeds = [*reveal.earlier, reveal.seed]
    events = (event for update in replay.updates for event in update.events)
    promises = [
        first.dice.commitment if first else "",
        *(event.commitment or "" for event in events if event.type == "reseeded"),
        reveal.commitment,
    ]
    if [each.lower() for each in promises] != list(map(commitment_of, [*seeds, reveal.seed])):
        raise Unverified("The seed is not the one that the server committed to.")
    dice = Dice(DiceState(seeds.pop(0), reveal.nonces))
    for update in replay.updates:
        for event in update.events:
            if event.type == "reseeded":
                dice.reseed(seeds.pop(0))
            for sides, face in event.dice:
                if (fair := dice.roll(sides)) != face:
                    place = f"Update {update.seq} shows {face} on a d{sides}"
                    raise Unverified(f"{place}, but the seed gives {fair}.")
            if event.roll is not None and event.roll not in [face for _, face in event.dice[:1]]:
                raise Unverified(f"Update {update.seq} names a roll that its dice do not show.")
            if event.type == "roll" and event.total - event.bonus != sum(f for _, f in event.dice):
                raise Unverified(f"Update {update.seq} names a total that its dice do not give.")
    if dice.state.rolled != reveal.rolled:
        raise Unverified(f"{reveal.rolled} dice were rolled, but {dice.state.rolled} are shown.")
    return reveal.rolled
