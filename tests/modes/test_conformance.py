"""What modes and clients rely on from every ruleset. test_properties.py holds the rest."""

from random import Random

import msgspec
import pytest

from support.battles import shipped
from support.frames import faults_in, plain
from trialmaster.modes.combat.fighter import OFF_BOARD
from trialmaster.modes.match import REPLAY, Answer
from trialmaster.modes.registry import MODES
from trialmaster.modes.rulesets import RULESETS
from trialmaster.modes.simulate import new_match, play_out, random_player, shipped_bot

TRIALS = [mode for mode in MODES.values() if mode.currency]
ROOM_PART = {
    "status": "playing",
    "mode": "",
    "ruleset": "",
    "host": "",
    "seats": {},
    "dice": {"commitment": ""},
    "terms": {"seats": 2, "turn_seconds": 1, "private": False, "choices": {}},
}
pytestmark = pytest.mark.parametrize("ruleset", RULESETS)


def nulls_in(value):
    if isinstance(value, dict):
        return any(map(nulls_in, value.values()))
    return value is None or (isinstance(value, list) and any(map(nulls_in, value)))


def placed(ruleset, seats=4):
    match, rng = new_match(shipped(), MODES["arena"], ruleset, seats, Random(1)), Random(1)
    for player in list(match.prompts):
        match.answer(player, match.suggest(player, rng))
    return match, match.battle.rules, match.battle.fighters["f1"]


def check_view(view, ruleset):
    assert not nulls_in(msgspec.to_builtins(view))
    assert faults_in(plain(view) | ROOM_PART, "View") == []
    for fighter in view.get("fighters", {}).values():
        assert all(pool["now"] <= pool["max"] for pool in fighter["pools"].values())
        assert all(
            name in RULESETS[ruleset].glossary for name in [*fighter["pools"], *fighter["statuses"]]
        )
    squares = [each["square"] for each in view.get("fighters", {}).values() if "square" in each]
    assert len(set(squares)) == len(squares)


def check_event(event):
    if "roll" in event:
        assert event["roll"] == event["dice"][0][1]
    if event["type"] == "attack":
        assert {"attacker", "target", "sums"} <= event.keys()
        assert event["result"] in ("miss", "graze", "hit", "critical")
        assert event["damage"] >= 0
        assert event["result"] != "miss" or not event["damage"]


def check_preview(match, player, answer):
    kind, shown = match.prompts[player].option(answer.key).kind, match.preview(player, answer)
    assert faults_in(plain(shown), "Preview") == []
    if kind == "attack":
        assert sum(shown["odds"].values()) == 100
        harm = shown["harm"]
        assert 0 <= harm["least"] <= harm["mean"] <= harm["greatest"]
        assert harm["expected"] <= harm["mean"]
        assert harm["pool"] in match.battle.fighters[answer.target].pools
    if kind == "move":
        assert shown["path"][-1] == answer.target
    if kind in ("attack", "move"):
        assert shown["cost"]


def check_spends(match, player):
    for option in match.prompts[player].options:
        assert bool(option.cost) == bool(option.spends), option
        if option.spends:
            fighter = match.battle.asked[0]
            assert option.spends.keys() <= {*match.battle.rules.budget(fighter), *fighter.pools}


@pytest.mark.parametrize("mode", TRIALS, ids=lambda mode: mode.id)
def test_a_client_meets_the_same_shapes_in_every_trial(mode, ruleset):
    rng = Random(f"{mode.id} {ruleset}")
    match = new_match(shipped(), mode, ruleset, mode.seats[0], rng)
    while not match.outcome:
        player = next(iter(match.prompts))
        answer = rng.choice([shipped_bot] * 3 + [random_player])(match, player, rng)
        check_preview(match, player, answer)
        check_spends(match, player)
        match.answer(player, answer)
        check_view(match.view(match.audience(REPLAY)), ruleset)
        for event, _ in match.take_events():
            check_event(event)


@pytest.mark.parametrize("mode", TRIALS, ids=lambda mode: mode.id)
def test_a_trial_ends_when_every_prompt_times_out(mode, ruleset):
    match = new_match(shipped(), mode, ruleset, mode.seats[0], Random(1))
    while not match.outcome:
        match.timeout(next(iter(match.prompts)))
    assert not match.prompts


@pytest.mark.parametrize("mode", TRIALS, ids=lambda mode: mode.id)
def test_anybody_can_concede_at_any_prompt(mode, ruleset):
    rng = Random(f"{mode.id} {ruleset}")
    match = new_match(shipped(), mode, ruleset, mode.seats[:2][-1], rng)
    while not match.outcome:
        player = next(iter(match.prompts))
        if rng.random() < (0.3 if match.prompts[player].brief else 0.02):
            match.concede(rng.choice(match.playing()))
            assert set(match.prompts) <= set(match.playing())
        else:
            match.answer(player, match.suggest(player, rng))


@pytest.mark.parametrize("mode", ["beacon-capture", "king-of-the-peak", "race-through-the-cave"])
def test_bots_play_for_the_objective(mode, ruleset):
    match = new_match(shipped(), MODES[mode], ruleset, 4, Random(2))
    outcome = play_out(match, Random(2), {"blue": random_player}).outcome
    assert (outcome.side, outcome.reason) == ("red", "objective")


def test_bots_beat_a_random_player_nine_times_in_ten(ruleset):
    matches = (new_match(shipped(), MODES["arena"], ruleset, 2, Random(n)) for n in range(20))
    sides = [play_out(match, Random(1), {"blue": random_player}).outcome.side for match in matches]
    assert sides.count("red") >= 18


def test_health_decides_whether_a_fighter_is_up_down_or_dead(ruleset):
    _, rules, fighter = placed(ruleset)
    most = rules.health(fighter)[1]
    for health, condition in ((0, "down"), (1, "up"), (-10_000, "dead"), (most + 5, "up")):
        rules.set_health(fighter, health)
        assert (rules.health(fighter)[0], fighter.condition) == (min(most, health), condition)
    assert fighter.square != OFF_BOARD


def test_harm_is_emitted_and_tallied_and_a_rest_undoes_it(ruleset):
    match, rules, fighter = placed(ruleset)
    fresh = dict(fighter.pools)
    match.take_events()
    rules.harm(fighter, 8, "a test")
    damage = match.take_events()[0].event["damage"]
    assert (
        0 < damage == fighter.tally["wounds"] == rules.health(fighter)[1] - rules.health(fighter)[0]
    )
    rules.rest(fighter)
    assert fighter.pools == fresh


def test_a_check_of_any_skill_is_emitted_and_follows_its_difficulty(ruleset):
    match, rules, fighter = placed(ruleset)
    match.take_events()
    assert rules.check(fighter, "juggling", 1, bonus=5)
    assert not rules.check(fighter, "juggling", 1000)
    assert [told.event["passed"] for told in match.take_events()] == [True, False]


def test_an_objective_option_can_be_paid_for_only_so_often(ruleset):
    match, rules, _ = placed(ruleset)
    fighter = match.battle.asked[0]
    assert rules.objective_cost(fighter)
    for _ in range(5):
        if rules.objective_cost(fighter):
            rules.pay_for_objective(fighter)
    assert rules.objective_cost(fighter) is None


def test_each_card_enters_and_has_a_move(ruleset):
    book = shipped().books[ruleset]
    assert len(book.cards) >= 6
    assert {monster.difficulty for monster in book.monsters.values()} >= {"easy", "normal", "hard"}
    for key in book.cards:
        match = new_match(shipped(), MODES["arena"], ruleset, 2, Random(1))
        for player in list(match.prompts):
            match.answer(player, Answer(key))
        (prompt,) = match.prompts.values()
        assert {"move", "end_turn"} <= {option.kind for option in prompt.options}


def attacks_in(ruleset, matches):
    """Each attack that bots make: its option, its preview, its event, and the pools it cost."""
    for seed in range(matches):
        rng = Random(seed)
        match = new_match(shipped(), MODES["arena"], ruleset, 2, rng)
        while not match.outcome:
            player = next(iter(match.prompts))
            answer = match.suggest(player, rng)
            option = match.prompts[player].option(answer.key)
            # An attack of opportunity can stop or weaken the attack.
            if option.kind != "attack" or match.preview(player, answer).get("risks"):
                match.answer(player, answer)
                continue
            attacker, preview = match.battle.asked[0], match.preview(player, answer)
            before = dict(attacker.pools)
            match.take_events()
            match.answer(player, answer)
            while any(prompt.brief for prompt in match.prompts.values()):
                match.timeout(next(iter(match.prompts)))
            events = [each.event for each in match.take_events()]
            paid = {pool: before[pool] - now for pool, now in attacker.pools.items()}
            yield option, preview, events, paid


def test_an_attack_deals_the_harm_that_its_preview_foretold(ruleset):
    dealt = foretold = 0
    for _, preview, events, _ in attacks_in(ruleset, 150):
        attack, harm = next(e for e in events if e["type"] == "attack"), preview["harm"]
        if attack["result"] != "miss":
            assert harm["least"] <= attack["damage"] <= harm["greatest"]
        dealt, foretold = dealt + attack["damage"], foretold + harm["expected"]
    assert dealt == pytest.approx(foretold, rel=0.1)


def test_an_attack_takes_from_the_pools_what_its_option_spends(ruleset):
    checked = 0
    for option, _, events, paid in attacks_in(ruleset, 10):
        # A new turn refills pools, and a counter drains them.
        if all(event["type"] != "turn" and "manner" not in event for event in events):
            assert {pool: n for pool, n in paid.items() if n} == {
                pool: n for pool, n in option.spends.items() if pool in paid and n
            }
            checked += 1
    assert checked >= 10


def test_a_move_takes_what_its_preview_spends(ruleset):
    rng = Random(1)
    for _ in range(20):
        match, rules, _ = placed(ruleset)
        fighter, prompt = match.battle.asked
        option = rng.choice([option for option in prompt.options if option.kind == "move"])
        answer = Answer(option.key, rng.choice(option.targets))
        spends = match.preview(fighter.player, answer)["spends"]
        before = {name: each["now"] for name, each in rules.budget(fighter).items()} | fighter.pools
        rules.act(fighter, answer)
        after = {name: each["now"] for name, each in rules.budget(fighter).items()} | fighter.pools
        assert {name: n - after[name] for name, n in before.items() if n != after[name]} == spends
