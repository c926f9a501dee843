from random import Random

import pytest

from support.battles import Ring, card, duel, of_type, shipped
from trialmaster.modes.arena import ARENA
from trialmaster.modes.match import SPECTATOR, Answer, IllegalOption
from trialmaster.modes.simulate import new_match

SQUARE_FLOOR = "\n".join(["." * 16] * 16)


def drafting(seats=2):
    return new_match(shipped(), ARENA, "d100", seats, Random(1))


def test_picks_stay_secret_and_nothing_is_rolled_until_all_are_in():
    match = drafting()
    match.answer("b1", Answer("fowler"))
    assert "fowler" not in str([match.take_events(), match.view(match.audience(SPECTATOR))]).lower()
    assert (list(match.prompts), match.dice.state.rolled) == (["b2"], 0)


@pytest.mark.parametrize(
    "answer", [Answer("fly"), Answer("attack"), Answer("attack", "f1"), Answer("end_turn", "f2")]
)
def test_an_answer_that_was_not_offered_changes_nothing(answer):
    ring = duel()
    before = ring.save()
    with pytest.raises(IllegalOption):
        ring.answer("p1", answer)
    with pytest.raises(IllegalOption):
        ring.answer("p2", Answer("end_turn"))
    assert ring.save() == before


def test_the_last_team_standing_wins_with_its_fallen():
    ring = Ring((card(), "c5", "red"), (card(), "d5", "blue"), (card(), "a1", "red"))
    ring.rules.set_health(ring.fighters[2], 0)
    ring.fighters[1].pools["life"] = 1
    ring.attack(dice=[60, 1, 1])
    assert (ring.outcome.winners, ring.outcome.reason, ring.prompts) == (
        ("p1", "p3"),
        "objective",
        {},
    )


def test_the_floor_warns_then_closes_and_hurts_those_who_stay():
    entrants = (card(vigilance=1), "a8", "red"), (card(), "h8", "blue")
    ring = Ring(*entrants, terrain=SQUARE_FLOOR, floor_closes_from=2)
    assert "a8" in ring.view("")["markers"]["closing"]["squares"]
    ring.next_round()
    assert "a8" in ring.view("")["markers"]["closed"]["squares"]
    (harm,) = of_type(ring.play("end_turn"), "harm")
    assert harm["damage"] == -(-ring.fighters[0].extents["life"] * 15 // 100) - 1
    assert not of_type(ring.play("end_turn"), "harm")


def test_the_round_limit_gives_the_match_to_the_healthier_team():
    ring = duel()
    ring.fighters[0].pools["life"] -= 1
    for _ in range(20):
        ring.next_round()
    assert (ring.outcome.side, ring.outcome.reason, ring.outcome.rounds) == (
        "blue",
        "round_limit",
        20,
    )


def test_a_dead_heat_goes_to_the_dice():
    ring = duel()
    ring.scripted(ring.call_time, [2])
    assert (ring.outcome.side, ring.outcome.reason) == ("blue", "time_cap")


def test_a_team_fights_on_when_one_of_it_concedes():
    ring = Ring((card(), "c5", "red"), (card(), "d5", "blue"), (card(), "a1", "red"))
    ring.concede("p1")
    assert (ring.outcome, ring.player) == (None, "p2")
    ring.concede("p2")
    assert (ring.outcome.winners, ring.outcome.reason) == (("p3",), "conceded")


def test_conceding_in_the_draft_does_not_hold_up_the_rest():
    match = drafting(4)
    for player in ("b1", "b2", "b3"):
        match.answer(player, Answer("fowler"))
    match.concede("b4")
    assert len(match.view("")["fighters"]) == 3
