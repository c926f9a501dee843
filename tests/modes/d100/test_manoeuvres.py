import pytest

from support.battles import Ring, card, duel, of_type


def terms(ring, total, target="f2"):
    return ring.look("attack", target)["sums"][total]


def test_a_shove_pushes_and_opens_a_combo():
    ring = duel()
    ring.play("shove", "f2", [50])
    assert ring.where(ring.fighters[1]) == "e5"
    ring.play("walk", "d5")
    assert ring.offered["combo"].targets == ["f2"]


def test_strength_and_size_weigh_in_a_contest():
    ring = duel(card(strength=3, size="goliath"), card(strength=1, size="small"))
    (check,) = of_type(ring.play("grapple", "f2", [10]), "check")
    assert (check["total"], check["difs"]) == (13 + 2 * ring.book.numbers.size_bonus, 51)


def test_a_grapple_holds_until_its_victim_breaks_free():
    ring = duel()
    ring.play("grapple", "f2", [50])
    ring.play("end_turn", dice=[1])
    ring.play("end_turn", dice=[99])
    assert ring.player == "p1"
    assert "grapple" not in ring.offered
    ring.play("end_turn")
    assert ring.player == "p2"


def test_a_grapple_needs_a_free_hand_and_ends_when_the_holder_moves():
    assert "grapple" not in duel(card(main_hand="spear")).offered
    assert "grapple" not in duel(card(off_hand="buckler")).offered
    ring = duel()
    ring.play("grapple", "f2", [50])
    ring.play("walk", "c4")
    assert "restrained" not in ring.fighters[1].statuses


@pytest.mark.parametrize(
    ("key", "trait"),
    [
        ("feint", "deception"),
        ("taunt", "charisma"),
        ("study", "knowledge"),
        ("guard", "defense"),
        ("aim", "focus"),
        ("intimidate", "strength"),
    ],
)
def test_a_trait_can_be_used_by_those_who_have_it(key, trait):
    assert key not in duel().offered
    assert duel(card(**{trait: 1})).offered[key].cost == "2 s"


def test_a_feint_pits_deception_against_intuition_and_wit():
    ring = duel(card(deception=2), card(intuition=1, wit=2))
    assert of_type(ring.play("feint", "f2", [51]), "check")[0]["difs"] == 53
    assert terms(ring, "ATTS")["Feint"] == ring.book.numbers.feint_atts + 2
    assert "feint" not in ring.offered


def test_a_taunt_spoils_attacks_on_anyone_else():
    ring = Ring(
        (card(charisma=1), "c5", "red"), (card(willpower=2), "d5", "blue"), (card(), "e5", "red")
    )
    ring.play("taunt", "f2", [51])
    ring.play("end_turn")
    assert "Taunted" in terms(ring, "ATTS", "f3")
    assert "Taunted" not in terms(ring, "ATTS", "f1")


def test_a_rally_inspires_a_friend():
    ring = Ring((card(charisma=1), "a1", "red"), (card(), "c5", "red"), (card(), "d5", "blue"))
    ring.play("rally", "f2")
    ring.play("end_turn")
    assert terms(ring, "ATTS", "f3")["Inspired"] == ring.book.numbers.rally_atts + 1


def test_study_lowers_prots_and_guard_raises_them():
    ring = duel(card(knowledge=1, defense=1))
    ring.play("study", "f2")
    assert terms(ring, "PROTS")["Exposed"] < 0
    ring.play("guard")
    ring.play("end_turn")
    assert terms(ring, "PROTS", "f1")["Guarding"] > 0
    ring.play("end_turn")
    assert "guarding" not in ring.fighters[0].statuses


@pytest.mark.parametrize(("roll", "kept"), [(47, False), (48, True)])
def test_focus_keeps_an_aim_through_a_wound(roll, kept):
    ring = duel(card(focus=2))
    ring.play("aim")
    ring.play("end_turn")
    ring.play("attack", "f1", [60, 1, 1, roll])
    ring.play("end_turn")
    assert ("Aim" in terms(ring, "ATTS")) == kept


def test_an_enemy_is_intimidated_once():
    ring = duel(card(strength=2, charisma=1))
    (check,) = of_type(ring.play("intimidate", "f2", [99]), "check")
    assert (check["skill"], check["difs"]) == ("courage", ring.book.numbers.intimidate_difs + 3)
    ring.next_round()
    assert "intimidate" not in ring.offered


def test_four_traits_help_against_a_trap():
    ring = duel(card(vigilance=1, intuition=2, wit=3, dexterity=4))
    (check,) = ring.scripted(lambda: ring.rules.avoids_trap(ring.fighters[0]), [40])
    assert (check["total"], check["passed"]) == (50, True)
