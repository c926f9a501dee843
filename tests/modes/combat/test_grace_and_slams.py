import pytest

from support.battles import OPEN_FLOOR, Ring, card, duel, of_type
from support.other_battles import ActionPointsRing, DicePoolRing, evens, hero, ranked


def three():
    ring = Ring((card(), "e2", "red"), (card(), "f1", "blue"), (card(), "e1", "blue"), grace=65)
    ring.fighters[1].pools["life"] = 20
    return ring


def behind(sign):
    """On e5, which is behind one who stands on d5."""
    rows = OPEN_FLOOR.splitlines()
    rows[4] = f"....{sign}{rows[4][5:]}"
    return "\n".join(rows)


def test_one_who_is_hurt_early_cannot_be_aimed_at_before_their_second_turn():
    ring = three()
    for _ in (1, 2):
        assert ring.offered["attack"].targets == ["f3"]
        assert "f2" in ring.offered["walk"].targets  # The square, not the fighter.
        assert "P2" in ring.view("everyone")["markers"]["grace"]["label"]
        ring.next_round()
    assert ring.offered["attack"].targets == ["f2", "f3"]
    assert "grace" not in ring.view("everyone")["markers"]


def test_there_is_no_grace_when_nobody_else_is_left():
    ring = three()
    ring.fighters[2].pools["life"] = 20
    assert ring.offered["attack"].targets == ["f2", "f3"]


@pytest.mark.parametrize(
    ("sign", "lands", "harm"), [(".", "e5", 0), ("#", "d5", 7), (",", "e5", 7), ("~", "e5", 7)]
)
def test_a_shove_slams_against_a_wall_or_onto_bad_ground(sign, lands, harm):
    ring = duel(card(strength=2), terrain=behind(sign))
    assert ("slams for 7" in ring.look("shove", "f2")["text"]) == bool(harm)
    ring.play("shove", "f2", [50])
    shoved = ring.fighters[1]
    assert (ring.where(shoved), shoved.extents["life"] - shoved.pools["life"]) == (lands, harm)
    assert ring.fighters[0].tally.get("damage", 0) == harm


def test_a_shove_slams_against_another_fighter():
    ring = Ring((card(), "c5", "red"), (card(), "d5", "blue"), (card(), "e5", "blue"))
    assert of_type(ring.play("shove", "f2", [50]), "harm")[0]["fighter"] == "f2"


def test_the_other_rulesets_slam_too():
    ring = ActionPointsRing(hero(), hero(), terrain=behind("#"))
    ring.play("shove", "f2")
    assert of_type(ring.play("take", dice=[20]), "harm")[0]["damage"] == 4
    ring = DicePoolRing(ranked(), ranked(toughness=10), terrain=behind("#"))
    assert of_type(ring.play("shove", "f2", evens(4)), "harm")[0]["damage"] == 24
