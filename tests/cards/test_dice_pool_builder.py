import pytest

from support.battles import shipped
from trialmaster.cards.dice_pool.sheets import DicePoolCard
from trialmaster.cards.dice_pool.traits import TRAIT_MAP

EXAMPLE = (4, 8, 12, 6, 10, 8)


def flaws(actives=EXAMPLE, passives=None, **sheet):
    """Each Active is split evenly, unless `passives` says otherwise."""
    ranks = dict(zip(TRAIT_MAP, actives, strict=True))
    even = {p: (ranks[a] + n) // 2 for a, pair in TRAIT_MAP.items() for n, p in enumerate(pair)}
    card = DicePoolCard(name="Dummy", actives=ranks, passives=even | (passives or {}), **sheet)
    return [flaw.message for flaw in shipped().books["dice-pool"].card_flaws(card)]


def test_the_trait_map():
    assert {active: " ".join(pair) for active, pair in TRAIT_MAP.items()} == {
        "strength": "carry speed",
        "agility": "dexterity endurance",
        "vitality": "health toughness",
        "intelligence": "acuity focus",
        "resolve": "grit presence",
        "instinct": "initiative wits",
    }


def test_the_sets_go_in_any_order_but_whole():
    assert flaws() == flaws(EXAMPLE[::-1]) == []
    assert flaws((5, 7, 12, 6, 10, 8)) == ["The Actives are 5, 6, 7, 8, 10, 12."]


def test_each_later_level_adds_one_rank():
    assert flaws((6, 8, 12, 6, 10, 8), level=3) == []
    assert flaws((6, 8, 12, 6, 10, 8), level=2)


@pytest.mark.parametrize("carry", [8, 7, 0])
def test_an_active_of_8_splits_any_way(carry):
    assert flaws((8, 4, 12, 6, 10, 8), {"carry": carry, "speed": 8 - carry}) == []


def test_an_active_of_12_splits_10_and_2_at_the_most():
    assert flaws(passives={"health": 10, "toughness": 2}) == []
    assert flaws(passives={"health": 11, "toughness": 1}) == [
        "`health` is 11, but a Passive stops at 10."
    ]


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ({"passives": {"carry": 3}}, "add up to 5, but `strength` is 4"),
        ({"weapon": "breaching-maul"}, "needs Carry 6, not 2"),
        ({"weapon": "arc-rig"}, "needs Acuity 4, not 3"),
        ({"augs": ("rangefinder",), "passives": {"dexterity": 8, "endurance": 0}}, "needs Stamina"),
        ({"armour": "dock-plate", "passives": {"carry": 0, "speed": 4}}, "Carry 0 bears 15"),
        ({"augs": ("rangefinder", "reflex-coil", "suture-swarm")}, "takes 2 Augs"),
        ({"augs": ("rangefinder",) * 2}, "twice"),
        ({"pack": ("stim",) * 4}, "holds 3"),
        ({"armour": "vest"}, "no armour `vest`"),
    ],
)
def test_an_illegal_build_is_named(sheet, words):
    assert words in " ".join(flaws(**sheet))
