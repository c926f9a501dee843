"""A Game Master's rulings, under every ruleset."""

from random import Random

import pytest
from attrs import evolve
from msgspec import json

from support.battles import shipped
from support.encounters import GAME_MASTER, GATED, Fight
from trialmaster.cards.book import Throw
from trialmaster.cards.encounters import Placement
from trialmaster.modes import rulings
from trialmaster.modes.match import REPLAY, SPECTATOR, Answer, IllegalOption
from trialmaster.modes.rulesets import RULESETS
from trialmaster.modes.simulate import random_player

POST = "monsters: [{kind: cutthroat, at: j1, idle: true, health: 500}]"

under_every_ruleset = pytest.mark.parametrize("ruleset", RULESETS)


def table(body=POST, **options):
    return Fight(body, GATED, table=True, **options)


def health_pool(fight):
    return next(iter(fight["P1"].pools))


@under_every_ruleset
def test_a_pool_is_changed_within_bounds_and_its_fighter_falls_and_rises(ruleset):
    fight = table(seats=2, ruleset=ruleset)
    pool, most = health_pool(fight), fight.battle.rules.health(fight["P1"])[1]
    fight.match.rule(rulings.Adjust("f1", pool, -most))
    assert (fight["P1"].pools[pool], fight["P1"].condition) == (0, "down")
    assert list(fight.match.prompts) == ["p2"]
    fight.match.rule(rulings.Adjust("f1", pool, 10**6))
    assert (fight["P1"].pools[pool], fight["P1"].condition) == (most, "up")


@under_every_ruleset
def test_a_ruling_in_mid_turn_leaves_a_true_prompt(ruleset):
    fight = table(ruleset=ruleset)
    assert "attack" not in fight.turn_of("P1")
    fight.match.rule(rulings.Move("f2", "b1"))
    assert fight.prompt.option("attack").targets == ["f2"]
    assert "b1" not in fight.prompt.option("walk").targets
    fight.match.rule(rulings.Hide("f2"))
    assert "attack" not in [option.key for option in fight.prompt.options]
    assert "b1" in fight.prompt.option("walk").targets
    fight.play("walk", "b1")
    fight.match.rule(rulings.Reveal("f2"))
    assert fight.where("Cutthroat") not in ("b1", None)


def test_the_game_master_plays_one_monster_or_all_and_gives_them_back():
    fight = table("monsters: [{kind: cur, idle: true}, {kind: slinger, idle: true}]")

    def asked_in_a_round():
        asked, until = set(), fight.battle.state.round + 2
        while fight.battle.state.round < until:
            asked |= {fight.prompt.text} if GAME_MASTER in fight.match.prompts else set()
            fight.play("end_turn")
        return asked

    assert asked_in_a_round() == set()
    fight.match.rule(rulings.PlayMonster("f3", by_hand=True))
    assert asked_in_a_round() == {"Play Slinger"}
    fight.match.rule(rulings.PlayMonster(None, by_hand=True))
    fight.match.rule(rulings.PlayMonster("f3", by_hand=False))
    assert asked_in_a_round() == {"Play Cur"}
    assert fight.view(REPLAY)["played"] == {"all": True, "fighters": ["f2"]}
    assert "played" not in fight.view()


def test_a_called_panic_check_can_be_called_again_and_a_status_lifted():
    fight = table(seats=2)
    for level in (1, 2):
        fight.match.rule(rulings.CallCheck(None, None, 1000))
        assert [fight[name].amount_of("panic") for name in ("P1", "P2")] == [level, level]
    fight.match.rule(rulings.SetStatus("f1", "panic", lift=True))
    assert fight["P1"].amount_of("panic") == 0
    fight.events()
    fight.match.rule(rulings.CallCheck("f2", "wit", 1000))
    (check,) = [event for event in fight.events() if event["type"] == "check"]
    assert (check["fighter"], check["difs"], check["passed"]) == ("f2", 1000, False)


@under_every_ruleset
def test_the_next_fight_has_the_same_party_and_its_wounds(ruleset):
    fight = table(seats=4, ruleset=ruleset)
    match, pool = fight.match, health_pool(fight)
    most = fight["P1"].extents[pool]
    match.rule(rulings.Adjust("f1", pool, -3))
    match.rule(rulings.Adjust("f2", pool, -most))
    match.rule(rulings.Adjust("f3", pool, -(10**6)))
    match.rule(rulings.Remove("f3"))
    match.rule(rulings.Remove("f4"))
    assert (match.outcome, fight.view()["table"]["over"]) == (None, False)
    following = evolve(match.encounter, name="Second")
    with pytest.raises(IllegalOption, match="End this fight first"):
        match.rule(rulings.NextFight(following))
    match.rule(rulings.EndFight(won=True))
    assert list(match.prompts) == [GAME_MASTER]
    match.rule(rulings.NextFight(following))
    party = [fight[f"P{n}"] for n in (1, 2, 3, 4)]
    assert [each.condition for each in party] == ["up", "up", "dead", "up"]
    assert [party[n].pools[pool] for n in (0, 1, 3)] == [most - 3, 1, most]
    assert fight.view()["table"] == {"fight": 2, "over": False}
    match.rule(rulings.Remove(fight["Cutthroat"].id))
    match.answer(GAME_MASTER, Answer("rest"))
    assert {(each.condition, each.pools[pool]) for each in party} == {("up", most)}
    match.answer(GAME_MASTER, Answer("close"))
    assert len(match.outcome.winners) == 4


def any_ruling(fight, rng):
    battle = fight.battle
    who = rng.choice(list(battle.fighters.values()))
    square, status = rng.choice(battle.grid.names), rng.choice(list(battle.rules.statuses))
    hidden = rng.random() < 0.4
    kind = rng.choice(list(battle.book.monsters))
    placed = Placement(kind=kind, at=square, hidden=hidden)
    return rng.choice(
        [
            rulings.Add(placed, ally=rng.random() < 0.3),
            rulings.Move(who.id, square),
            rulings.Hide(who.id),
            rulings.Reveal(who.id),
            rng.choice([rulings.Remove(who.id), rulings.EndFight(won=hidden)]),
            rulings.Adjust(who.id, rng.choice(list(who.pools)), rng.randint(-60, 60)),
            rulings.SetStatus(who.id, status, rng.randint(0, 2), rng.choice([0, 3, 1000])),
            rulings.SetStatus(who.id, next(iter(who.statuses), status), lift=True),
            rulings.CallCheck(rng.choice([None, who.id]), None, 40),
            rulings.CallCheck(who.id, rng.choice(sorted(battle.book.skills)), 12),
            rulings.PlayMonster(rng.choice([None, who.id]), by_hand=rng.random() < 0.7),
            rulings.SetDoor("gate", open=hidden),
            rulings.NextFight(fight.match.encounter),
            rulings.Roll([Throw(2, 6, 1)], secret=hidden),
        ]
    )


@under_every_ruleset
@pytest.mark.parametrize("seed", range(4))
def test_any_rulings_between_any_moves_leave_a_sound_table(ruleset, seed):
    """A refusal changes nothing, a saved table is the same table, and the hidden show nowhere."""
    fight, rng = table("monsters: [cur, ogre]", seats=3, ruleset=ruleset, seed=seed), Random(seed)
    match = fight.match
    for _ in range(300):
        before, asked = json.encode(match.save()), match.prompts
        unseen = {key for key, f in fight.battle.fighters.items() if f.hidden_at is not None}
        shown, ruling = fight.view(SPECTATOR), any_ruling(fight, rng)
        match.take_events()
        if rng.random() < 0.5:
            ruling, player = None, next(iter(match.prompts))
            over = match.state.verdict
            match.answer(player, Answer("rest") if over else random_player(match, player, rng))
        else:
            try:
                match.rule(ruling)
            except IllegalOption:
                assert (json.encode(match.save()), match.take_events()) == (before, [])
                continue
        emitted = match.take_events()
        assert not match.dice.unshown
        squares = [f.square for f in fight.battle.fighters.values() if f.square >= 0]
        assert len(set(squares)) == len(squares)
        assert all(fight.battle.grid.open >> square & 1 for square in squares)
        adding = isinstance(ruling, rulings.Add) and ruling.placement.hidden
        about_unseen = getattr(ruling, "fighter", None) in unseen
        if adding or (about_unseen and not isinstance(ruling, rulings.Reveal)):
            still = fight.battle.fighters.values()
            if not match.state.verdict and any(f.stands and f.team == "monsters" for f in still):
                assert [each.event for each in emitted if each.audiences != [REPLAY]] == []
                assert (fight.view(SPECTATOR), match.prompts) == (shown, asked)
        again = type(match)(
            match.setup, shipped(), match.dice, json.decode(json.encode(match.save()))
        )
        assert (again.prompts, again.view(REPLAY)) == (match.prompts, match.view(REPLAY))


def test_all_that_follows_from_a_ruling_follows_at_once():
    """What was left to the next input would not replay, and a secret ruling would show it."""
    fight = table(
        """
        allies: [{kind: carter, id: ward, at: e1}]
        objective: {escort: ward, to: j4, reach: a1, everyone: true}"""
    )
    fight.match.rule(rulings.Move(fight["Carter"].id, "j4"))
    assert fight.match.state.verdict.won


def test_the_objective_does_not_count_the_hidden():
    fight = table(f"{POST}\nobjective: {{defeat: all, reach: far}}")
    fight.match.rule(rulings.Remove("f2"))
    before = fight.view()
    fight.match.rule(rulings.Add(Placement(kind="cur", at="j1", hidden=True)))
    assert fight.view() == before


def test_moving_an_attacker_calls_off_the_blow_that_waits_for_a_dodge():
    fight = table("monsters: [{kind: ogre, at: b1, idle: true}]", ruleset="action-points")
    fight.match.rule(rulings.PlayMonster(None, by_hand=True))
    fight.turn_of("Ogre")
    fight.play("attack", "f1")
    assert fight.match.prompts["p1"].brief
    fight.match.rule(rulings.Move("f2", "j4"))
    assert list(fight.match.prompts) == [GAME_MASTER]


def test_one_hidden_in_a_doorway_appears_beside_the_door_that_a_player_shut():
    fight = table()
    fight.match.rule(rulings.SetDoor("gate", open=True))
    fight.match.rule(rulings.Move("f1", "f2"))
    fight.match.rule(rulings.Move("f2", "g2"))
    fight.match.rule(rulings.Hide("f2"))
    fight.turn_of("P1")
    fight.play("door:gate")
    fight.match.rule(rulings.Reveal("f2"))
    assert fight.where("Cutthroat") in ("f1", "f3", "h1", "h2", "h3")
