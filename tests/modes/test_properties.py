"""What must hold for every mode under every ruleset."""

import copy
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.battles import shipped
from trialmaster.modes.dice import Dice
from trialmaster.modes.match import REPLAY, Answer
from trialmaster.modes.registry import MODES
from trialmaster.modes.rulesets import RULESETS
from trialmaster.modes.simulate import new_match, play_out, random_player, shipped_bot

SEEDS = st.integers(0, 2**32)
TRIALS = [mode for mode in MODES.values() if mode.currency]
pytestmark = [
    pytest.mark.parametrize("mode", TRIALS, ids=lambda mode: mode.id),
    pytest.mark.parametrize("ruleset", RULESETS),
]


def begun(mode, ruleset, rng, sizes=2):
    return new_match(shipped(), mode, ruleset, rng.choice(mode.seats[:sizes]), rng)


def twin_of(match):
    saved = msgspec.msgpack.decode(msgspec.msgpack.encode(match.save()))
    return type(match)(match.setup, match.library, Dice(copy.deepcopy(match.dice.state)), saved)


def mixed_play(match, rng):
    """Bots bring the fighters together, and chance tries what bots would not."""
    while not match.outcome:
        player = rng.choice(list(match.prompts))
        yield player, rng.choice([shipped_bot, random_player])(match, player, rng)


@settings(max_examples=3)
@given(SEEDS)
def test_random_legal_play_always_ends(mode, ruleset, seed):
    rng = Random(seed)
    match = begun(mode, ruleset, rng, sizes=5)
    assert play_out(match, rng, dict.fromkeys(mode.teams, random_player)).outcome
    assert not match.prompts


@settings(max_examples=2)
@given(SEEDS)
def test_every_offered_option_can_be_previewed_and_is_accepted(mode, ruleset, seed):
    rng = Random(seed)
    match = begun(mode, ruleset, rng)
    for player, answer in mixed_play(match, rng):
        prompt, before = match.prompts[player], match.save()
        assert not prompt.options[prompt.default].targets
        assert len({option.key for option in prompt.options}) == len(prompt.options)
        for option in prompt.options if rng.random() < 0.15 else ():
            tried = Answer(option.key, rng.choice(option.targets) if option.targets else None)
            assert match.preview(player, tried)["text"]
            twin_of(match).answer(player, tried)
        assert match.save() == before
        match.answer(player, answer)


@settings(max_examples=2)
@given(SEEDS)
def test_a_match_saved_and_restored_at_every_step_equals_its_twin(mode, ruleset, seed):
    rng = Random(seed)
    match = begun(mode, ruleset, rng)
    audience = match.audience(REPLAY)
    match.take_events()
    for player, answer in mixed_play(match, rng):
        twin = twin_of(match)
        assert (twin.prompts, twin.view(audience)) == (match.prompts, match.view(audience))
        match.answer(player, answer)
        twin.answer(player, answer)
        told = match.take_events()
        assert (twin.take_events(), twin.save(), twin.outcome) == (
            told,
            match.save(),
            match.outcome,
        )
        assert all(event["type"] and event["text"] for event, _ in told)
        assert not match.dice.unshown
