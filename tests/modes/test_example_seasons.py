"""Sole Survivor under the other rulesets, through the example season of each."""

import copy
from random import Random

import msgspec
import pytest

from support.battles import shipped
from trialmaster.episodes.checking import check
from trialmaster.episodes.shipped import SEASONS, with_shipped
from trialmaster.modes.dice import Dice
from trialmaster.modes.registry import MODES
from trialmaster.modes.simulate import new_match, random_player, shipped_bot

pytestmark = pytest.mark.parametrize(
    ("season", "ruleset"), [("the-winter-pass", "action-points"), ("cold-berth", "dice-pool")]
)


def test_it_passes_the_check(season, ruleset):
    assert check(SEASONS / season, shipped()).sound().ruleset == ruleset


@pytest.mark.parametrize("party", [2, 3, 4])
@pytest.mark.parametrize("player", [shipped_bot, random_player])
def test_all_but_one_die_and_a_restored_run_asks_the_same(season, ruleset, party, player):
    library, mode = with_shipped(shipped()), MODES["sole-survivor"]
    for seed in range(2):
        rng, dead = Random(seed), []
        run = new_match(library, mode, ruleset, party, rng, {"season": season})
        while not run.outcome:
            if rng.random() < 0.1:
                saved = msgspec.msgpack.decode(msgspec.msgpack.encode(run.save()))
                twin = mode.match(run.setup, library, Dice(copy.deepcopy(run.dice.state)), saved)
                assert twin.prompts == run.prompts
            asked = rng.choice(list(run.prompts))
            run.answer(asked, player(run, asked, rng))
            dead += [e["dead"] for e, _ in run.take_events() if e["type"] == "episode_ended"]
        assert len(set(dead)) == len(dead) == party - 1
