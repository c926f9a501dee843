from random import Random

import msgspec
import pytest

from support.battles import card, of_type, shipped
from support.trials import Stage
from trialmaster.cards.d100.sheets import D100Monster
from trialmaster.cards.monsters import DIFFICULTIES
from trialmaster.modes.match import Answer, Entrant
from trialmaster.modes.registry import MODES
from trialmaster.modes.rulesets import RULESETS
from trialmaster.modes.simulate import new_match, play_out

# In plate and a long way off, it hurts nobody for the few rounds that a test lasts.
SLUG = {"slug": D100Monster(sheet=card("plate", None), health=100, difficulty="normal")}


def games(mode, seats, **options):
    return Stage(mode, seats, monsters=SLUG, **options)


def followed():
    sheet = msgspec.to_builtins(shipped().books["d100"].cards["cardsharp"])
    return Entrant(sheet, companion=sheet)


def strike(stage, monster, amount, by):
    stage.rules.set_health(monster, monster.pools["life"] - amount)
    stage.battle.note_wound(monster, amount, by)
    stage.match._settle()


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_duel_draws_a_monster_of_its_difficulty_and_pays_by_it(ruleset, difficulty):
    rng = Random(1)
    match = new_match(shipped(), MODES["duel"], ruleset, 1, rng, {"difficulty": difficulty})
    outcome = play_out(match, rng).outcome
    assert match.book.monsters[match.champion.card].difficulty == difficulty
    assert outcome.purse_percent == match.numbers.purse_percent[difficulty]
    assert outcome.winners == (("b1",) if match.champion.condition != "up" else ())


def test_a_duel_that_runs_out_of_rounds_or_time_is_lost():
    stage = games("duel", 1, round_limit=1)
    stage.end_round()
    assert (stage.match.outcome.side, stage.match.outcome.winners) == ("monsters", ())
    undrafted = new_match(shipped(), MODES["duel"], "d100", 1, Random(1))
    undrafted.call_time()
    assert undrafted.outcome.reason == "time_cap"


def test_a_companion_fights_beside_its_owner_but_cannot_win_alone():
    stage = games("duel", 1, entrants={"b1": followed()})
    owner, companion, _ = stage.fighters
    assert (companion.team, companion.player) == ("gladiators", "")
    stage.fell(owner)
    stage.end_round()
    assert stage.match.outcome.side == "monsters"
    assert stage.match.outcome.fighter_results["b1"].companion.condition == "up"


def test_a_tag_swaps_the_partners_and_the_one_outside_recovers():
    stage = games("tag-team", 2, bench_recovery_percent=10, tag_team_health_percent=150)
    first, second, monster = stage.fighters
    assert (stage.where(first), stage.where(second), monster.extents["life"]) == ("a1", None, 150)
    stage.rules.set_full_health(first, 100)
    stage.rules.set_health(first, 30)
    stage.play(first, "tag")
    assert (stage.where(first), stage.where(second)) == (None, "a1")
    stage.end_round()
    assert first.pools["life"] == 40
    assert list(stage.match.prompts) == ["b2"]


def test_partners_who_tag_every_turn_get_one_turn_a_round():
    stage = games("tag-team", 2)
    turns = []
    for _ in range(4):
        (player,) = stage.match.prompts
        turns.append((stage.state.battle.round, player))
        stage.match.answer(player, Answer("tag"))
    assert turns == [(1, "b1"), (2, "b2"), (3, "b1"), (4, "b2")]


@pytest.mark.parametrize("how", ["falls", "concedes"])
def test_the_partner_comes_in_with_their_companion_for_one_who_is_out(how):
    stage = games("tag-team", 2, entrants={"b1": followed(), "b2": followed()})
    first, first_follower, second, second_follower, _ = stage.fighters
    if how == "falls":
        stage.fell(first)
        stage.end_round()
    else:
        stage.match.concede("b1")
    in_the_ring = [f for f in stage.fighters[:4] if stage.where(f)]
    assert in_the_ring == [second, second_follower]
    assert (first_follower.condition == "gone") == (how == "concedes")
    assert "tag" not in stage.turn_of(second)
    stage.fell(second)
    stage.end_round()
    assert stage.match.outcome.side == "monsters"


def test_a_wave_comes_when_the_sand_is_clear_or_when_it_is_overdue():
    stage = games("riot", 5, riot_wave_every=2)
    assert len(stage.match.team("monsters")) == 3
    for monster in stage.match.team("monsters"):
        stage.fell(monster)
    stage.fell(stage.fighters[0])
    waves = []
    for _ in range(3):
        stage.end_round()
        waves.append(stage.state.wave)
    assert waves == [2, 2, 3]
    assert sum(each["team"] == "monsters" for each in stage.view()["fighters"].values()) == 4


def test_a_riot_places_by_damage_to_monsters_and_survival_with_quitters_last():
    numbers = {"riot_points_a_round": 5, "riot_points_for_standing": 25}
    stage = games("riot", 4, riot_waves=1, riot_health_percent=100, **numbers)
    slayer, bully, idler, quitter, first, second = stage.fighters
    strike(stage, first, 130, quitter)
    strike(stage, idler, 5, bully)
    stage.match.concede(quitter.player)
    strike(stage, second, 90, slayer)
    stage.fell(slayer)
    stage.end_round()
    strike(stage, second, 12, idler)
    assert stage.view()["score"] == {"red": 90, "blue": 30, "green": 40, "gold": 100}
    assert stage.match.outcome.places == {"b1": 1, "b3": 2, "b2": 3, "b4": 4}
    assert stage.match.outcome.winners == ("b1",)
    assert of_type(stage.events(), "placings")[0]["text"].startswith("Placings: 1. Bot 1 (90), 2.")


def test_the_last_one_in_a_riot_wins_when_the_rest_concede():
    match = new_match(shipped(), MODES["riot"], "d100", 3, Random(1))
    match.concede("b2")
    match.concede("b1")
    assert (match.outcome.reason, match.outcome.places) == ("conceded", {"b3": 1, "b1": 2, "b2": 3})


def test_a_riot_called_in_the_draft_is_placed_by_the_dice():
    match = new_match(shipped(), MODES["riot"], "d100", 8, Random(1))
    match.call_time()
    assert sorted(match.outcome.places.values()) == list(range(1, 9))
    assert not match.dice.unshown
