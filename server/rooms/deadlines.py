"""What a room does by itself, and when: bots' answers, timeouts, the time cap and expiry."""

from random import Random
from typing import NamedTuple

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.modes.bots.levels import consider
from trialmaster.modes.bots.position import Puzzle
from trialmaster.server.rooms import inputs, roll_call, seating
from trialmaster.server.rooms.engine import RoomEngine
from trialmaster.server.rooms.inputs import Input

MAX_WAIT_MS = 60 * 60_000
STAND_IN_DELAY_MS = 500
"""Before each answer of a bot that stands in, so that its player has time to come back."""
NEVER = 2**60


class Thinking(NamedTuple):
    """A champion's answer is due, to the position after so many inputs."""

    player: PlayerId
    puzzle: Puzzle
    number: int


def next_due(engine: RoomEngine) -> int | None:
    state, settings = engine.state, engine.settings
    if state.status == "waiting":
        return roll_call.due(state) if settings.tournament else state.at + MAX_WAIT_MS
    if state.status != "playing":
        return None
    first = NEVER if engine.prompts else state.at
    for player in engine.prompts:
        first = min(first, _due_for(engine, player))
    if cap := settings.time_cap_seconds:
        first = min(first, state.started + int(cap * 1000))
    return None if first == NEVER else first


def due(engine: RoomEngine, now: int, rng: Random) -> Input | Thinking | None:
    when, cap = next_due(engine), engine.settings.time_cap_seconds
    if when is None or when > now:
        return None
    if engine.match is None and engine.settings.tournament:
        return inputs.RollCall()
    if engine.match is None:
        return inputs.Close("expired", "The room closed after an hour of waiting.")
    if cap and now >= engine.state.started + int(cap * 1000):
        return inputs.TimeUp()
    if not engine.prompts:
        return inputs.Proceed(*engine.match.own_move())
    player = min(engine.prompts, key=lambda each: _due_for(engine, each))
    seat = engine.seats[player]
    if seat.bot or seat.away:
        # A stand-in is always regular, or walking away would be a way to play better.
        level = engine.settings.bot_level if seat.bot else "regular"
        found = consider(engine.match, player, level, rng)
        if isinstance(found, Puzzle):
            return Thinking(player, found, engine.state.number)
        return inputs.Choose(player, *found)
    return inputs.Unattended() if _nobody_answers(engine, now) else inputs.Timeout(player)


def _nobody_answers(engine: RoomEngine, now: int) -> bool:
    """A phone that loses its signal looks connected for longer than a turn may last."""
    running = engine.state.clocks.running
    return engine.waits_for_players and all(
        player in running and running[player].deadline <= now and not engine.prompts[player].brief
        for player in seating.people(engine.seats)
        if not engine.seats[player].away
    )


def _due_for(engine: RoomEngine, player: PlayerId) -> int:
    seat, clock = engine.members[player], engine.state.clocks.running[player]
    if seat.away:
        return clock.asked + min(STAND_IN_DELAY_MS, int(engine.settings.turn_seconds * 20))
    return clock.asked if seat.bot else clock.deadline if engine.is_timed(player) else NEVER
