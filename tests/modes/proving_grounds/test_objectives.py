from random import Random

import pytest

from support.battles import of_type, shipped
from support.trials import Stage
from trialmaster.modes.match import Answer
from trialmaster.modes.registry import MODES
from trialmaster.modes.rulesets import RULESETS
from trialmaster.modes.simulate import new_match, play_out

GROUNDS = [mode.id for mode in MODES.values() if mode.section == "Proving Grounds"]


def test_a_beacon_is_taken_with_a_full_action_and_scores_each_round():
    stage = Stage("beacon-capture", 4)
    red = stage.fighters[0]
    assert "take:j5" not in stage.turn_of(red)
    stage.put(red, "i4")
    assert stage.turn_of(red)["take:j5"].cost == "4 s"
    stage.play(red, "take:j5")
    assert stage.view()["turn"]["budget"]["Seconds"]["now"] == 2
    assert "take:j5" not in stage.turn_of(red)
    stage.put(red, "a1")
    stage.end_round()
    stage.end_round()
    assert stage.view()["score"] == {"red": 2, "blue": 0}
    assert stage.view()["markers"]["beacon-j5"]["team"] == "red"


def test_no_beacon_can_be_taken_before_the_slow_can_get_there():
    stage = Stage("beacon-capture", 4, scores_from=3)
    red = stage.fighters[0]
    stage.put(red, "i4")
    for _ in range(2):
        assert "take:j5" not in stage.turn_of(red)
        stage.end_round()
    assert "take:j5" in stage.turn_of(red)
    assert "take it, from round 3 on" in stage.view()["scene"]["text"]


def test_a_standing_enemy_contests_a_beacon_and_a_fallen_one_does_not():
    stage = Stage("beacon-capture", 4)
    red, blue, *_ = stage.fighters
    stage.state.holders["j5"] = "blue"
    stage.put(red, "i4")
    stage.put(blue, "k6")
    assert "take:j5" not in stage.turn_of(red)
    stage.fell(blue)
    stage.play(red, "take:j5")
    assert stage.state.holders == {"j5": "red"}


def test_teams_that_reach_the_mark_level_play_on():
    stage = Stage("beacon-capture", 4, beacon_points=1)
    stage.state.holders = {"j2": "red", "j8": "blue"}
    stage.end_round()
    assert stage.match.outcome is None
    stage.state.holders["j5"] = "blue"
    stage.end_round()
    outcome = stage.match.outcome
    assert (outcome.side, outcome.reason, outcome.winners) == ("blue", "objective", ("b2", "b4"))


def test_only_a_team_alone_on_the_summit_scores_and_a_shove_clears_it():
    stage = Stage("king-of-the-peak", 4, peak_points=1)
    red, blue, *_ = stage.fighters
    stage.put(red, "j5")
    stage.put(blue, "k5")
    stage.end_round()
    assert stage.view()["score"] == {"red": 0, "blue": 0}
    assert stage.view()["markers"]["summit"]["label"] == "Summit, contested"
    stage.play(red, "shove", blue.id, dice=[90])
    stage.end_round()
    assert stage.match.outcome.side == "red"


@pytest.mark.parametrize("life", [0, -30])
def test_the_fallen_return_at_the_start_with_the_stamina_they_fell_with(life):
    stage = Stage("king-of-the-peak", 4)
    red = stage.fighters[0]
    stage.put(red, "g7")
    red.pools["stamina"] = 7
    stage.rules.set_health(red, life)
    stage.end_round()
    assert red.condition != "up"
    assert of_type(stage.events(), "returning")[0]["round"] == 3
    stage.end_round()
    assert (red.condition, stage.where(red)) == ("up", "a1")
    assert (red.pools["life"], red.pools["stamina"]) == (red.extents["life"], 7)


def test_one_who_is_healed_or_has_conceded_is_not_sent_back():
    stage = Stage("king-of-the-peak", 4)
    healed, conceding, *_ = stage.fighters
    stage.put(healed, "g7")
    stage.fell(healed)
    stage.fell(conceding)
    stage.end_round()
    stage.rules.set_health(healed, 5)
    stage.match.concede(conceding.player)
    stage.end_round()
    assert (stage.where(healed), conceding.condition) == ("g7", "gone")
    assert healed.pools["life"] == healed.extents["life"] * 60 // 100


@pytest.mark.parametrize("mode", GROUNDS)
def test_the_last_round_goes_to_the_tiebreak(mode):
    stage = Stage(mode, 4, round_limit=1)
    stage.fighters[1].count("damage", 3)
    stage.end_round()
    assert (stage.match.outcome.side, stage.match.outcome.reason) == ("blue", "round_limit")


def run_the_course(stage, fighter, squares=("e8", "h8", "k8", "n8")):
    for square in squares:
        stage.put(fighter, square)
        stage.play(fighter, "end_turn")


def test_checkpoints_count_only_in_order_and_a_majority_out_wins():
    stage = Stage("race-through-the-cave", 6)
    first, _, second, *_ = stage.fighters
    run_the_course(stage, first, ["n8", "h8", "e8", "k8"])
    assert stage.state.passed == {first.id: 1}
    assert stage.view()["markers"]["checkpoint-2"]["label"] == "Checkpoint 2 at h8: next for Bot 1"
    run_the_course(stage, first, ["h8", "k8", "n8"])
    assert (stage.where(first), stage.match.outcome) == (None, None)
    assert stage.view("b2")["score"] == {"red": 1, "blue": 0}
    run_the_course(stage, second)
    assert stage.match.outcome.winners == ("b1", "b3", "b5")


def test_conceding_does_not_lower_the_majority():
    stage = Stage("race-through-the-cave", 4)
    run_the_course(stage, stage.fighters[0])
    stage.match.concede("b3")
    assert stage.match.outcome is None


@pytest.mark.parametrize("mode", GROUNDS)
def test_each_map_is_the_same_for_both_teams(mode):
    maps = [drawn for drawn in shipped().house.maps.values() if mode in drawn.modes]
    assert len(maps) >= 2
    for drawn in maps:
        rows = drawn.rows
        turned = rows == [row[::-1] for row in reversed(rows)]
        assert turned or rows == rows[::-1]

        def opposite(name, rows=rows, turned=turned):
            column = chr(2 * ord("a") + len(rows[0]) - 1 - ord(name[0])) if turned else name[0]
            return f"{column}{len(rows) + 1 - int(name[1:])}"

        assert tuple(map(opposite, drawn.starts["red"])) == drawn.starts["blue"]
        assert all(set(map(opposite, place)) == set(place) for place in drawn.places.values())


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("mode", GROUNDS)
def test_bots_win_by_the_objective_against_a_team_that_stands_still(mode, ruleset):
    def idle(match, player, rng):
        prompt = match.prompts[player]
        return Answer(prompt.options[prompt.default].key)

    rng = Random(1)
    match = play_out(new_match(shipped(), MODES[mode], ruleset, 4, rng), rng, {"red": idle})
    assert (match.outcome.side, match.outcome.reason) == ("blue", "objective")


def test_the_summit_scores_late_enough_for_the_slow_and_at_last_for_a_majority():
    stage = Stage("king-of-the-peak", 4, scores_from=2, peak_majority_from=4)
    red, blue, other_red, _ = stage.fighters
    stage.match.summit |= stage.match.grid.squares(["l5"])
    stage.put(red, "j5")
    scores = []
    for round_ in (1, 2, 3, 4):
        if round_ == 3:
            stage.put(blue, "k5")
            stage.put(other_red, "l5")
        stage.end_round()
        scores.append(stage.view()["score"]["red"])
    assert scores == [0, 1, 1, 2]


def test_no_team_can_fill_a_summit():
    summits = [m.places["summit"] for m in shipped().house.maps.values() if "summit" in m.places]
    assert min(map(len, summits)) > 5
