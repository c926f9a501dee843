"""The room's logic, with no sockets and no real time."""

import gc
import weakref
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.battles import shipped
from trialmaster.client_sdk.patch import merged
from trialmaster.client_sdk.protocol.prompts import Option
from trialmaster.client_sdk.protocol.rooms import CreateRoom
from trialmaster.episodes.shipped import with_shipped
from trialmaster.modes.dice import DiceState
from trialmaster.modes.match import EVERYONE, Prompt
from trialmaster.modes.registry import MODES
from trialmaster.modes.simulate import random_player
from trialmaster.server.rooms import deadlines, inputs, recovery
from trialmaster.server.rooms.engine import RoomEngine
from trialmaster.server.rooms.prompts import Clocks
from trialmaster.server.rooms.settings import RoomSettings, settings_for
from trialmaster.server.rooms.state import EngineState


def seated(seats=2, seed="00" * 32):
    terms = RoomSettings(mode="arena", ruleset="d100", seats=seats, choices={"map": "ford"})
    engine = RoomEngine(EngineState("r_test", terms, DiceState(seed)), shipped())
    people = [inputs.Arrival(f"p{n}", f"P{n}") for n in range(seats)]
    return engine, engine.apply(inputs.Sit(people))


def has_null(value):
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return value is None or any(map(has_null, inner))


@settings(max_examples=8)
@given(st.integers(0, 2**32))
def test_a_snapshot_plus_patches_equals_a_fresh_snapshot(seed):
    rng = Random(seed)
    engine, first = seated(rng.choice([2, 4]), rng.randbytes(32).hex())
    view, stored, rows = first.patches[EVERYONE], recovery.snapshot(engine), []
    while not engine.outcome:
        fresh = recovery.restore(recovery.snapshot(engine), [], shipped())
        assert view == fresh.views[EVERYONE]
        assert not has_null(view)
        player = next(iter(engine.prompts))
        choice = inputs.Choose(player, *random_player(engine.match, player, rng))
        room_input = rng.choices(
            [choice, inputs.Timeout(player), inputs.Leave(player)], [200, 10, 1]
        )[0]
        step = engine.apply(room_input)
        view = merged(view, step.patches[EVERYONE])
        row = {"number": engine.state.number, "rolled": engine.state.dice.rolled, "snapshot": None}
        rows.append(
            SimpleNamespace(**row, input=inputs.encode_input(room_input), shown=step.pack())
        )
    assert recovery.restore(stored, rows, shipped()).views[EVERYONE] == view


def test_recovery_starts_from_the_newest_snapshot_wherever_it_is_kept():
    engine, _ = seated()
    first, rows = recovery.snapshot(engine), []
    for player in ("p0", "p1"):
        shown = engine.apply(inputs.Choose(player, "fowler")).pack()
        row = {"number": engine.state.number, "snapshot": recovery.snapshot(engine)}
        rows.append(SimpleNamespace(**row, rolled=0, input=b"not to be replayed", shown=shown))
    assert recovery.restore(first, rows, shipped()).views == engine.views
    engine.state.at = 9_000  # As at a clean stop.
    assert recovery.restore(recovery.snapshot(engine), rows, shipped()).state.at == 9_000


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_a_match_that_has_ended_is_freed_without_the_garbage_collector(mode):
    library, rng = with_shipped(shipped()), Random(1)
    terms = settings_for(CreateRoom(mode.id), library)
    engine = RoomEngine(EngineState("r_test", terms, DiceState("00" * 32)), library)
    gc.disable()
    try:
        engine.apply(inputs.Sit([], [None] * terms.seats))
        for _ in range(terms.seats + 2):
            engine.apply(deadlines.due(engine, 0, rng))
        engine.apply(inputs.Close("void", "It is void."))
        match = weakref.ref(engine.match)
        del engine
        assert match() is None
    finally:
        gc.enable()


def test_all_the_prompts_of_a_turn_share_its_two_minutes():
    engine, _ = seated()
    for player in ("p0", "p1"):
        engine.apply(inputs.Choose(player, "fowler", at=5_000))
    (player,) = engine.prompts
    square = engine.prompts[player].option("walk").targets[0]
    engine.apply(inputs.Choose(player, "walk", square, at=105_000))
    assert engine.prompt_view(player, 105_000)["seconds_left"] == 20
    assert deadlines.due(engine, 124_999, Random()) is None
    assert deadlines.due(engine, 125_000, Random()) == inputs.Timeout(player)


def test_a_prompt_out_of_turn_stops_the_turns_clock():
    options, clocks = [Option("pass", "pass", "Pass")], Clocks()
    turn, reaction = Prompt("", options, "turn 1"), Prompt("", options, "dodge", brief=True)
    clocks.start("a", turn, 0, 120_000)
    clocks.stop("a", turn, 30_000)
    clocks.start("b", reaction, 30_000, 120_000)
    clocks.start("a", turn, 40_000, 120_000)
    assert [clock.deadline for clock in clocks.running.values()] == [45_000, 130_000]


def test_a_prompt_gets_a_new_id_if_a_release_changes_its_options():
    engine, _ = seated()
    stored, library = recovery.snapshot(engine), type(shipped()).unpack(shipped().pack())
    assert recovery.restore(stored, [], shipped()).prompt_id("p0") == engine.prompt_id("p0")
    del library.books["d100"].cards["fowler"]
    assert recovery.restore(stored, [], library).prompt_id("p0") != engine.prompt_id("p0")


def test_a_room_that_waits_an_hour_closes():
    terms = RoomSettings(mode="arena", ruleset="d100", seats=2, choices={"map": "ford"})
    engine = RoomEngine(EngineState("r_test", terms, DiceState("00" * 32)), shipped())
    engine.apply(inputs.Sit([inputs.Arrival("p", "P")]))
    engine.apply(deadlines.due(engine, 3_600_000, Random()))
    assert engine.outcome.reason == "expired"


def test_a_pause_closes_the_prompts_and_stops_their_clocks():
    engine, _ = seated()
    engine.apply(inputs.Pause("Paused.", at=100_000))
    assert (engine.prompt_view("p0", 100_000), deadlines.next_due(engine)) == (None, None)
    engine.apply(inputs.AddTime(5_000, 1, at=200_000))
    engine.apply(inputs.Resume("Play on.", at=900_000))
    assert engine.prompt_view("p0", 900_000)["seconds_left"] == 25
