"""Each objective and each way to fail, and that bots pursue them under every ruleset."""

from random import Random

import pytest
from attrs import evolve
from msgspec import to_builtins

from support.battles import shipped
from support.encounters import GATED, LOCKED, YARD, Fight
from trialmaster.modes.match import Answer, Entrant
from trialmaster.modes.registry import MODES
from trialmaster.modes.rulesets import RULESETS
from trialmaster.modes.simulate import new_match, play_out

POST = "{kind: cutthroat, idle: true, health: 2000}"
"""It does nothing, and cannot be beaten in time."""
WEAK = "{kind: cur, idle: true}"
WON_BY_BOTS = {
    "defeat all": f"monsters: [{WEAK}, {WEAK}]",
    "defeat one": f"""
        monsters: [{POST}, {{kind: cur, id: chief, at: j4, idle: true}}]
        objective: {{defeat: chief}}""",
    "reach": f"monsters: [{POST}]\nobjective: {{reach: j4}}",
    "all reach": f"monsters: [{POST}]\nobjective: {{reach: far, everyone: true}}",
    "hold": f"monsters: [{POST}]\nobjective: {{hold: far, rounds: 2}}",
    "protect": f"""
        monsters: [{WEAK}]
        allies: [{{kind: carter, id: ward, idle: true}}]
        objective: {{protect: ward}}""",
    "escort": f"""
        monsters: [{POST}]
        allies: [{{kind: carter, id: ward}}]
        objective: {{escort: ward, to: far}}""",
}


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("drawn", [YARD, GATED, LOCKED], ids=["open", "door", "lever"])
@pytest.mark.parametrize("objective", WON_BY_BOTS)
def test_bots_win_each_objective_past_doors_and_levers(objective, drawn, ruleset):
    for seats in (1, 3):
        fight = Fight(WON_BY_BOTS[objective], f"rounds: 20\n{drawn}", seats=seats, ruleset=ruleset)
        assert fight.play_out().side == "party", fight.match.outcome.text


@pytest.mark.parametrize("objective", WON_BY_BOTS)
def test_a_party_that_does_nothing_loses_with_the_last_round(objective):
    fight = Fight(WON_BY_BOTS[objective], f"rounds: 4\n{YARD}")
    fight.pass_until(99)
    outcome = fight.match.outcome
    last = 3 if objective == "hold" else 4  # Two rounds of holding no longer fit.
    assert (outcome.side, outcome.reason, outcome.rounds) == ("monsters", "round_limit", last)
    assert outcome.loss_percent == 0


def test_surviving_is_won_as_its_round_ends_even_past_the_usual_limit():
    fight = Fight(f"monsters: [{POST}]\nobjective: {{survive: 14}}")
    fight.pass_until(99)
    assert (fight.match.outcome.winners, fight.match.outcome.rounds) == (("p1",), 14)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_lever_takes_its_pulls_and_then_opens_its_door(ruleset):
    fight = Fight("objective: {work: winch, reach: j4}", LOCKED, ruleset=ruleset)
    fight.put("P1", "f2")
    assert not [key for key in fight.turn_of("P1") if key.startswith(("door", "lever"))]
    assert fight.view()["board"]["terrain"][1] == "......#..."
    fight.put("P1", "c3")
    for left in (1, 0):
        assert fight.turn_of("P1")["lever:winch"].spends
        fight.events()
        fight.play("lever:winch")
        assert fight.events()[0]["left"] == left
    view = fight.view()
    assert view["board"]["terrain"][1] == ".........."
    assert view["markers"]["door:gate"]["on"]
    assert [task["done"] for task in view["objective"]["tasks"]] == [True, False]
    assert "lever:winch" not in fight.turn_of("P1")
    fight.put("P1", "j4")
    assert fight.match.outcome.side == "party"


def test_a_shut_door_stops_sight_and_steps_and_cannot_be_shut_on_anybody():
    fight = Fight(f"monsters: [{POST}]", GATED, seats=2)
    fight.put("P1", "f2")
    fight.put("Cutthroat", "h2")
    options = fight.turn_of("P1")
    assert "attack" not in options
    assert not {"g2", "h1"} & set(options["walk"].targets)
    fight.play("door:gate")
    assert "g2" in fight.turn_of("P1")["walk"].targets
    fight.put("P2", "g2")
    assert "door:gate" not in fight.turn_of("P1")
    fight.put("P2", "a1")
    assert fight.turn_of("P1")["door:gate"].label == "Shut: Gate"


def test_monsters_open_a_door_but_leave_a_lever_alone():
    opened = []
    for drawn in (GATED, LOCKED.replace("at: d4", "at: f1")):
        fight = Fight("monsters: [{kind: cur, attack: -20}]\nobjective: {survive: 9}", drawn)
        fight.pass_until(6)
        opened.append(fight.view()["markers"]["door:gate"]["on"])
    assert opened == [True, False]


def test_ground_is_not_held_while_a_monster_is_on_it():
    fight = Fight(f"monsters: [{POST}]\nobjective: {{hold: far, rounds: 2}}")
    fight.put("P1", "j4")
    fight.put("Cutthroat", "j3")
    fight.pass_until(4)
    assert fight.match.state.progress.held == 0
    fight.put("Cutthroat", "j1")
    fight.pass_until(99)
    assert (fight.match.outcome.side, fight.match.outcome.rounds) == ("party", 5)


@pytest.mark.parametrize(("fallen", "side"), [(["P3"], "party"), (["P2", "P3"], "monsters")])
def test_at_least_half_must_get_away(fallen, side):
    fight = Fight("objective: {reach: j4, everyone: true}", seats=3)
    for name in fallen:
        fight.fell(name)
    for name in sorted({"P1", "P2"} - set(fallen)):
        assert fight.match.outcome is None
        fight.put(name, "j4")
    assert fight.match.outcome.side == side


def test_one_who_is_escorted_waits_for_the_party_and_must_not_fall():
    fight = Fight(WON_BY_BOTS["escort"].replace("id: ward", "id: ward, at: f4"))
    fight.pass_until(4)
    assert fight.where("Carter") == "f4"
    fight.fell("Carter")
    assert (fight.match.outcome.side, fight.match.outcome.text) == (
        "monsters",
        "Carter has fallen.",
    )


def test_one_who_is_escorted_does_not_run_ahead():
    fight = Fight(WON_BY_BOTS["escort"].replace("id: ward", "id: ward, at: b2"))
    fight.put("P1", "a1")
    fight.pass_until(3)
    assert fight.where("Carter")[0] == "d"


def test_a_hold_ends_once_it_cannot_be_won():
    fight = Fight(f"monsters: [{POST}]\nobjective: {{hold: far, rounds: 4}}\nrounds: 10")
    fight.pass_until(99)
    assert fight.match.outcome.text == "Too few rounds are left to hold the ground."
    assert fight.match.outcome.rounds == 7


def test_a_runner_that_gets_through_loses_it():
    fight = Fight("monsters: [{kind: cur, goal: e4}]\nfail: {reach: e4}")
    fight.pass_until(99)
    assert fight.match.outcome.text == "Cur has got through."


def test_too_many_fallen_lose_it():
    fight = Fight(f"monsters: [{POST}]\nfail: {{fallen: 2}}", seats=3)
    fight.fell("P1")
    assert fight.match.outcome is None
    fight.fell("P2")
    assert fight.match.outcome.side == "monsters"


def test_reinforcements_come_by_round_again_and_after_a_lever():
    fight = Fight(
        """
        objective: {survive: 9}
        reinforcements:
          - {round: 2, monsters: [{kind: cur, idle: true}]}
          - {round: 3, every: 2, allies: [{kind: guard, idle: true}]}
          - {after: winch, monsters: [{kind: slinger, idle: true}]}
        """,
        LOCKED,
    )
    fight.pass_until(6)
    assert [f.name for f in fight.battle.fighters.values()] == ["P1", "Cur", "Guard", "Guard 2"]
    fight.match.state.progress.pulls["winch"] = 2
    fight.pass_until(7)
    assert fight["Slinger"].stands


def test_a_cleared_field_brings_the_next_wave_at_once_and_is_no_win():
    fight = Fight(f"monsters: [{WEAK}]\nreinforcements: [{{round: 9, monsters: [{WEAK}]}}]")
    fight.fell("Cur")
    fight.pass_until(2)
    fight.fell("Cur 2")
    assert (fight.match.outcome.side, fight.match.outcome.rounds) == ("party", 2)


def test_a_target_that_has_yet_to_come_is_not_defeated():
    waves = "reinforcements: [{after: winch, monsters: [{kind: cur, id: chief}]}]"
    fight = Fight(f"{waves}\nobjective: {{defeat: chief}}", LOCKED)
    assert fight.match.outcome is None
    assert "Done" not in str(fight.events())


def test_an_ambush_is_unseen_stops_a_runner_and_leaves_no_gap_in_ids_or_names():
    fight = Fight(f"monsters: [{{kind: cutthroat, at: f2, hidden: true}}, {POST}]")
    assert {k: f["name"] for k, f in fight.view()["fighters"].items()} == {
        "f1": "P1",
        "f2": "Cutthroat",
    }
    assert "Cutthroat 2" not in str(fight.events())
    fight.put("P1", "b2")
    assert "f2" in fight.turn_of("P1")["dash"].targets
    fight.play("dash", "f2")
    assert fight.where("P1")[0] == "d"
    assert fight.view()["fighters"]["f3"]["name"] == "Cutthroat 2"


def test_one_that_waits_wakes_when_the_party_comes_near():
    fight = Fight("monsters: [{kind: cur, at: j4, waits: true, attack: -20}]")
    fight.pass_until(3)
    assert fight.where("Cur") == "j4"
    fight.put("P1", "h1")
    fight.pass_until(5)
    assert fight.where("Cur") != "j4"


@pytest.mark.parametrize("ruleset", RULESETS)
def test_attack_and_defence_steps_move_the_odds(ruleset):
    odds = []
    for steps in (0, 4):
        kind = f"{{kind: cutthroat, at: b1, idle: true, attack: {steps}, defence: {steps}}}"
        fight = Fight(f"monsters: [{kind}]", ruleset=ruleset)
        pair, attack = (fight["P1"], fight["Cutthroat"]), fight.battle.rules.usual_attack
        odds.append((attack(*pair)[0], attack(*reversed(pair))[0]))
    assert odds[1][0] < odds[0][0]
    assert odds[1][1] > odds[0][1]


def test_it_grows_with_the_party():
    body = """
        monsters: [{kind: ogre, health_each: 50}, {kind: slinger, party: 3}]
        extra: [cur]"""
    small, large = Fight(body), Fight(body, seats=3)
    assert [f.card for f in large.match.team("monsters")] == ["ogre", "slinger", "cur", "cur"]
    assert [f.card for f in small.match.team("monsters")] == ["ogre"]
    assert large["Ogre"].extents["life"] == 2 * small["Ogre"].extents["life"]


def test_it_grows_with_the_level():
    def monster(level):
        match = new_match(shipped(), MODES["encounter"], "d100", 1, Random(1))
        match.admit("b1", Entrant(to_builtins(evolve(match.book.cards["sapper"], level=level))))
        match.answer("b1", Answer("sapper"))
        return match.team("monsters")[0]

    low, usual, high = map(monster, (1, 3, 12))
    assert low.extents["life"] < usual.extents["life"] < high.extents["life"]
    assert low.attack_steps <= usual.attack_steps < high.attack_steps


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_shipped_encounter_ends_and_can_be_saved_at_any_point(ruleset):
    mode, encounters = MODES["encounter"], shipped().house.encounters
    assert len({each.map.terrain for each in encounters.values()}) >= 12
    for number, key in enumerate(encounters):
        rng = Random(number)
        match = new_match(shipped(), mode, ruleset, number % 8 + 1, rng, {"encounter": key})
        for _ in range(30):
            if not match.outcome:
                player = next(iter(match.prompts))
                match.answer(player, match.suggest(player, rng))
        if not match.outcome:
            again = mode.match(match.setup, shipped(), match.dice, match.save())
            assert (again.prompts, again.view("everyone")) == (
                match.prompts,
                match.view("everyone"),
            )
        assert play_out(match, rng).outcome, key


@pytest.mark.parametrize("mode", ["duel", "tag-team"])
def test_a_named_monster_comes_and_pays_as_its_own_difficulty(mode):
    rng, seats = Random(1), MODES[mode].seats[0]
    choices = {"monster": "storm-roc", "difficulty": "easy"}
    match = play_out(new_match(shipped(), MODES[mode], "d100", seats, rng, choices), rng)
    assert (match.champion.card, match.outcome.purse_percent) == ("storm-roc", 160)
