from random import Random

import pytest
from attrs import evolve

from support.battles import shipped
from trialmaster.modes.coliseum.gauntlet.run import GAUNTLET
from trialmaster.modes.encounters.objective import Verdict
from trialmaster.modes.match import Answer
from trialmaster.modes.rulesets import RULESETS
from trialmaster.modes.simulate import new_match


def begun(ruleset="d100", seats=1, tier=1, people=()):
    match = new_match(shipped(), GAUNTLET, ruleset, seats, Random(1), {"tier": str(tier)})
    for player, key in zip(list(match.seats), match.book.cards, strict=False):
        match.seats[player] = evolve(match.seats[player], bot=player not in people)
        match.answer(player, Answer(key))
    return match


def go(match, kind="plain"):
    """Through the door of this kind if it can be reached, or else the first."""
    lanes = [f"door:{n}" for n, d in enumerate(match.state.path[match.state.won]) if d.kind == kind]
    for player in list(match.prompts):
        keys = [option.key for option in match.prompts[player].options]
        match.answer(player, Answer(next((key for key in keys if key in lanes), keys[0])))


def win(match, *percents):
    """Ends the fight with the party at so much of their health."""
    rules = match.battle.rules
    for fighter, percent in zip(match.fight.party(), percents, strict=True):
        rules.set_health(fighter, rules.health(fighter)[1] * percent // 100)
    match.progress.verdict = lambda: Verdict(True, "")
    match._settle()


def take_boons(match):
    while boons := [
        (p, each) for p, each in match.prompts.items() if each.options[0].kind == "boon"
    ]:
        match.answer(boons[0][0], Answer(boons[0][1].options[0].key))


def test_the_path_branches_repeats_no_fight_and_ends_at_a_champion():
    match = begun()
    path = match.state.path
    assert [len(step) for step in path] == [3] * 6 + [1]
    assert len({door.fight for step in path for door in step}) == 19
    assert match.house.fights[path[-1][0].fight].depth == "champion"
    match.answer("b1", Answer("door:0"))
    win(match, 100)
    take_boons(match)
    assert [option.key for option in match.prompts["b1"].options] == ["door:0", "door:1"]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_wounds_last_and_the_fallen_rise_with_what_a_rest_gives(ruleset):
    match = begun(ruleset, 2)
    go(match)
    most = match.battle.rules.health(match.fight.party()[0])[1]
    win(match, 50, -500)
    rest = match.numbers.recovery + 5
    healths = [each["health"] for each in match.view("everyone")["gauntlet"]["party"].values()]
    assert healths == [100 * (most // 2) // most + rest, rest]
    for runner in match.state.runners.values():
        runner.offered = ["true-edge"]
    match._settle()
    take_boons(match)
    match.setup = evolve(match.setup, stepwise=True)  # So that no monster strikes first.
    go(match)
    for fighter, health in zip(match.fight.party(), healths, strict=True):
        now, most = match.battle.rules.health(fighter)
        assert (now, fighter.attack_steps) == (-(-most * health // 100), 2)


@pytest.mark.parametrize(
    ("tier", "kind", "picks", "among"), [(1, "plain", 1, 3), (5, "gilded", 2, 2)]
)
def test_boons_are_one_of_three_but_for_the_door_and_the_tier(tier, kind, picks, among):
    match = begun(tier=tier)
    go(match, kind)
    win(match, 100)
    assert len(match.prompts["b1"].options) == among
    take_boons(match)
    assert len(set(match.state.runners["b1"].boons)) == picks


def test_each_tier_keeps_the_twists_of_those_below():
    match = begun(tier=10)
    go(match)
    assert len(match.view("everyone")["gauntlet"]["twists"]) == 10
    monsters = match.team("monsters")
    assert monsters[-1].card == "cur"
    assert all({"thorns", "fury"} <= each.perks.keys() for each in monsters)
    assert not any("last-stand" in each.perks for each in monsters)


def test_a_person_outvotes_bots_and_one_who_leaves_is_not_waited_for():
    match = begun(seats=4, people=("b1", "b2"))
    for player, lane in ("b1", 2), ("b3", 0), ("b4", 0):
        match.answer(player, Answer(f"door:{lane}"))
    match.concede("b2")
    assert (match.state.taken, len(match.fight.party())) == ([2], 3)


def test_a_lost_run_is_worth_the_fights_that_were_won():
    match = begun()
    for _ in range(2):
        go(match)
        win(match, 100)
        take_boons(match)
    go(match)
    match.battle.rules.set_health(match.fight.party()[0], 0)
    match._settle()
    assert (match.outcome.winners, match.outcome.fights, match.outcome.loss_percent) == ((), 2, 100)
    assert match.outcome.text.startswith("The run ends at fight 3 of 7.")
