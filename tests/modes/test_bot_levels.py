import pickle
from random import Random

import pytest

from support.battles import OPEN_FLOOR, Ring, card, duel, shipped
from support.trials import Stage
from trialmaster.modes.bots.champion import solve
from trialmaster.modes.bots.levels import consider, decide
from trialmaster.modes.bots.position import Puzzle
from trialmaster.modes.registry import MODES
from trialmaster.modes.simulate import new_match, play_out

RULESETS = "d100", "action-points", "dice-pool"
TRIALS = [mode for mode in MODES.values() if mode.currency]


def puzzle(match, player):
    match._settle()
    return consider(match, player, "champion", Random(1))


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("mode", TRIALS, ids=lambda mode: mode.id)
def test_the_novice_finishes_every_trial_and_the_champion_answers_in_it(mode, ruleset):
    rng, asked = Random(1), []

    def both(match, player, rng):
        asked.append(player)
        return decide(match, player, rng, "novice" if len(asked) % 25 else "champion")

    match = new_match(shipped(), mode, ruleset, mode.seats[0], rng)
    assert play_out(match, rng, dict.fromkeys(mode.teams, both)).outcome


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_novice_loses_most_arenas(ruleset):
    def novice(match, player, rng):
        return decide(match, player, rng, "novice")

    sides = []
    for seed in range(40):
        match = new_match(shipped(), MODES["arena"], ruleset, 2, rng := Random(seed))
        sides.append(play_out(match, rng, {"red": novice}).outcome.side)
    assert sides.count("red") <= 14


def test_the_champion_goes_round_to_where_a_shove_slams():
    rows = OPEN_FLOOR.splitlines()
    rows[3] = "...#" + rows[3][4:]
    ring = duel(card("heavy", strength=3), card("heavy"), terrain="\n".join(rows))
    asked = puzzle(ring, "p1")
    assert asked.position.usual.key == "attack"
    ring.play(*solve(asked), dice=())
    assert ring.battle.slams(ring.fighters[1], ring.fighters[0], 1)


def test_the_champion_neither_touches_the_match_nor_is_given_its_dice():
    stage = Stage("arena", 4)
    match, player = stage.match, next(iter(stage.match.prompts))
    asked, before = puzzle(match, player), (match.save(), match.dice.state.rolled)
    sent = pickle.dumps(asked.position)
    assert solve(asked) == solve(Puzzle(asked.book, pickle.loads(sent)))
    assert (match.save(), match.dice.state.rolled) == before
    assert match.dice.state.seed.encode() not in sent
    assert b"Dice" not in sent


def test_the_champion_is_not_told_who_is_in_the_dark():
    stage = Stage("race-through-the-cave", 4)
    red, near, friend, far = stage.fighters
    stage.put(near, "c1")
    stage.turn_of(red)
    known = puzzle(stage.match, red.player).position.state
    assert set(known.fighters) == {red.id, near.id, friend.id}
    assert far.id not in known.ranking


def test_the_champion_is_not_told_what_a_rivals_character_carries():
    secretive = card(pack=("healing-draught",), abilities=("gash",))
    ring = Ring((secretive, "c5", "red"), (secretive, "d5", "blue"))
    mine, theirs = puzzle(ring, "p1").position.state.fighters.values()
    assert (mine.sheet["pack"], mine.sheet["abilities"]) == (["healing-draught"], ["gash"])
    assert theirs.sheet.keys().isdisjoint({"pack", "abilities", "traits", "attributes"})


def test_the_champion_respects_grace():
    ring = Ring((card(), "c5", "red"), (card(), "d5", "blue"), (card(), "d4", "blue"), grace=65)
    ring.fighters[1].pools["life"] = 1
    assert solve(puzzle(ring, "p1")).target != "f2"
