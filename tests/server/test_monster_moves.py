"""A room takes each move of a monster as an input of its own."""

from random import Random
from types import SimpleNamespace

from support.battles import shipped
from trialmaster.modes.dice import DiceState
from trialmaster.server.rooms import deadlines, inputs, recovery
from trialmaster.server.rooms.engine import RoomEngine
from trialmaster.server.rooms.settings import RoomSettings
from trialmaster.server.rooms.state import EngineState


def test_a_room_recovers_between_any_two_moves_of_its_monsters():
    choices = {"map": "great-ring", "difficulty": "hard"}
    terms = RoomSettings(mode="riot", ruleset="d100", seats=3, choices=choices)
    engine = RoomEngine(EngineState("r_test", terms, DiceState("00" * 32)), shipped())
    engine.apply(inputs.Sit([], [None] * 3))
    first, rows, rng, own_moves = recovery.snapshot(engine), [], Random(1), 0
    while engine.match.state.battle.round < 4:
        room_input = deadlines.due(engine, 0, rng)
        if isinstance(room_input, inputs.Proceed):
            own_moves += 1
            restored = recovery.restore(recovery.snapshot(engine), [], shipped())
            assert (restored.views, deadlines.due(restored, 0, rng)) == (engine.views, room_input)
        step = engine.apply(room_input)
        row = {"input": inputs.encode_input(room_input), "shown": step.pack(), "snapshot": None}
        rows.append(
            SimpleNamespace(number=engine.state.number, rolled=engine.dice.state.rolled, **row)
        )
    assert own_moves > 6
    assert recovery.restore(first, rows, shipped()).views == engine.views
