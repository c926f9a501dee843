import pytest

from support.battles import Ring, card, duel, of_type
from trialmaster.modes.combat.fighter import UNTIL_LIFTED, Status


def corridor(row, walker=None):
    terrain = f".{row:.<17}\n{'#' * 18}\n{'.' * 18}"
    return Ring((walker or card(), "a1", "red"), (card(), "a3", "blue"), terrain=terrain)


def furthest(ring, gait):
    return max(ord(square[0]) - ord("a") for square in ring.offered[gait].targets)


def stamina_spent(ring, gait, square):
    walker, previewed = ring.fighters[0], ring.look(gait, square)["cost"]["stamina"]
    before = walker.pools["stamina"]
    ring.play(gait, square)
    assert before - walker.pools["stamina"] == previewed
    return previewed


@pytest.mark.parametrize(
    ("gait", "ground", "two_squares"),
    [
        ("walk", ".", 2),
        ("dash", ".", 4),
        ("walk", ",", 3),
        ("dash", ",", 6),
        ("walk", "^", 8),
        ("walk", "~", 5),
        ("sneak", ".", 3),
        ("sneak", "^", 12),
    ],
)
def test_the_movement_table(gait, ground, two_squares):
    assert stamina_spent(corridor(ground * 2), gait, "c1") == two_squares


def test_a_move_is_summed_exactly_and_rounded_up_once():
    assert stamina_spent(corridor(",,,.", card(pack=("pound",) * 8)), "walk", "e1") == 7
    assert stamina_spent(corridor("..."), "sneak", "d1") == 5
    # In floats, ten squares at 1.1 come to a hair over 11.
    assert stamina_spent(corridor(".", card(pack=("pound",) * 8)), "dash", "f1") == 11


@pytest.mark.parametrize(
    ("size", "armour", "squares"),
    [
        ("goliath", "cloth", 8),
        ("standard", "cloth", 6),
        ("small", "cloth", 5),
        ("standard", "light", 5),
        ("standard", "medium", 3),
        ("goliath", "heavy", 3),
        ("small", "heavy", 2),
    ],
)
def test_speed_by_size_and_armour(size, armour, squares):
    ring = corridor(".", card(armour, size=size))
    assert (furthest(ring, "walk"), furthest(ring, "dash")) == (squares, 2 * squares)


@pytest.mark.parametrize(
    ("strength", "pounds", "squares", "cost"),
    [(0, 7, 8, 4), (0, 8, 7, 5), (4, 30, 8, 4), (4, 31, 7, 5), (4, 45, 7, 5), (4, 46, 6, 5)],
)
def test_load_slows_and_tires(strength, pounds, squares, cost):
    ring = corridor(".", card(size="goliath", strength=strength, pack=("pound",) * pounds))
    assert furthest(ring, "walk") == squares
    assert stamina_spent(ring, "walk", "e1") == cost


@pytest.mark.parametrize(("armour", "squares"), [("medium", 1), ("heavy", 1), ("cloth", 3)])
def test_half_life_halves_speed_but_never_below_one(armour, squares):
    ring = corridor(".", card(armour))
    ring.fighters[0].pools["life"] = ring.fighters[0].extents["life"] // 2
    assert furthest(ring, "walk") == squares


def test_a_move_goes_no_further_than_stamina_allows():
    ring = corridor(",,,")
    ring.fighters[0].pools["stamina"] = 4
    assert ring.offered["walk"].targets == ["b1", "c1"]


def test_a_walk_takes_the_cheapest_way():
    ring = Ring(
        (card(), "a1", "red"), (card(), "h3", "blue"), terrain=".~~.....\n.~~.....\n........"
    )
    assert ring.look("walk", "d1")["path"] == ["a2", "b3", "c3", "d2", "d1"]


def test_friends_can_be_passed_and_enemies_cannot():
    entrants = (card(), "a1", "red"), (card(), "b1", "red"), (card(), "d1", "blue")
    assert Ring(*entrants, terrain="......\n######").offered["walk"].targets == ["c1"]


def test_leaving_an_enemys_reach_calls_for_a_roll():
    ring = duel()
    assert ring.look("walk", "a5")["risks"] == ["f2"]
    assert not of_type(ring.play("walk", "a5", [50]), "attack")
    ring = duel()
    (attack,) = of_type(ring.play("walk", "a5", [49, 50, 1, 1]), "attack")
    assert (attack["manner"], ring.where(ring.fighters[0])) == ("opportunity", "a5")


def test_circling_within_reach_is_safe():
    ring = duel()
    assert ring.look("walk", "e5")["risks"] == []
    assert of_type(ring.play("walk", "e5"), "move")[0]["path"][-1] == "e5"


def test_sneaking_helps_to_slip_away_and_spoils_a_shot():
    ring = duel(second=card(main_hand="bow", vigilance=1))
    assert of_type(ring.play("sneak", "a5", [30]), "check")[0]["passed"]
    ring.play("end_turn")
    assert (
        ring.look("attack", "f1")["sums"]["ATTS"]["Stealth"] == ring.book.numbers.stealthy_atts + 2
    )


def test_one_who_is_felled_on_the_way_stops_there():
    ring = Ring((card(), "c5", "red"), (card(), "d5", "blue"), (card(), "a1", "red"))
    ring.fighters[0].pools["life"] = 1
    ring.play("walk", "b5", [1, 50, 1, 1])
    assert (ring.fighters[0].condition, ring.where(ring.fighters[0])) == ("down", "c5")


def test_the_prone_crawl_one_square_or_stand_up():
    ring = corridor(".")
    ring.fighters[0].statuses["prone"] = Status(UNTIL_LIFTED)
    assert ring.offered["crawl"].targets == ["b1"]
    assert "walk" not in ring.offered
    ring.play("stand")
    assert ring.look("walk", "b1")["cost"]["seconds"] == 3
