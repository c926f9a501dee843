import pytest

from support.battles import card, duel, of_type
from trialmaster.modes.combat.fighter import UNTIL_LIFTED, Status


def panicked(level, dice, second=None, apart=1):
    """Blue's turn begins at this level of panic, against DIFS 50."""
    ring = duel(card(main_hand="bow"), second or card(defense=1), apart)
    ring.fighters[0].counters["reacted"] = 1
    ring.fighters[1].statuses["panic"] = Status(UNTIL_LIFTED, level)
    ring.fighters[1].counters["fear"] = 50
    return ring, ring.play("end_turn", dice=dice)


@pytest.mark.parametrize(("roll", "level"), [(46, 0), (45, 1)])
def test_a_panic_check_is_d100_courage_and_half_fortitude_against_the_difs(roll, level):
    ring = duel(card(courage=2, attributes={"fortitude": 5}))
    ring.scripted(lambda: ring.rules.frighten(ring.fighters[0], 50, "the dark"), [roll])
    assert ring.fighters[0].amount_of("panic") == level


def test_one_fright_calls_for_one_check():
    ring = duel()
    frighten = lambda: ring.rules.frighten(ring.fighters[0], 50, "the dark")  # noqa: E731
    ring.scripted(frighten, [99])
    assert ring.scripted(frighten) == []


def test_level_1_cannot_attack_but_can_run():
    ring = duel()
    ring.scripted(lambda: ring.rules.frighten(ring.fighters[0], 50, "the dark"), [1])
    assert set(ring.offered) == {"walk", "dash", "sneak", "end_turn"}


@pytest.mark.parametrize(("level", "penalty"), [(1, -1), (2, -2), (3, -3), (4, -4), (5, 0)])
def test_the_penalty_of_each_level(level, penalty):
    _, events = panicked(level, [90])
    assert of_type(events, "check")[0]["total"] == 90 + penalty


def test_level_2_can_walk_but_not_run_or_attack():
    ring, _ = panicked(1, [1])
    assert set(ring.offered) == {"walk", "sneak", "guard", "end_turn"}


def test_level_3_wanders_where_the_dice_say():
    ring, events = panicked(2, [1, 1])
    assert of_type(events, "move")[0]["path"][-1] == "a1"
    assert ring.player == "p1"


def test_level_4_cannot_move():
    ring, events = panicked(3, [1])
    assert (ring.player, of_type(events, "move")) == ("p1", [])


@pytest.mark.parametrize("before", [4, 5])
def test_level_5_is_prone_and_crawls_one_square(before):
    ring, _ = panicked(before, [1], apart=5)
    assert ring.fighters[1].amount_of("panic") == 5
    assert set(ring.offered) == {"crawl", "end_turn"}
    assert len(ring.offered["crawl"].targets) == 8
    ring.play("crawl", "i5")
    assert ring.player == "p1"


@pytest.mark.parametrize("level", [1, 2, 4])
def test_success_drops_a_level_grants_a_free_move_and_ends_the_turn(level):
    ring, _ = panicked(level, [90], apart=5)
    assert ring.fighters[1].amount_of("panic") == level - 1
    assert {option.kind for option in ring.offered.values()} == {"move", "end_turn"}
    ring.play("walk", "i5")
    assert ring.player == "p1"


def test_focus_helps_to_master_a_panic():
    ring, _ = panicked(1, [48], card(focus=3))
    assert "panic" not in ring.fighters[1].statuses
