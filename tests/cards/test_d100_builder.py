import pytest
from attrs import evolve

from support.battles import shipped
from trialmaster.cards.d100.build_rules import highest_score, kept_dice, load_limit
from trialmaster.cards.d100.sheets import ALIGNED, TRAITS, D100Card, Talent

BLANK = D100Card(name="Blank", armour="robe", level=2, rolls=dict.fromkeys(TRAITS, (6, 6)))


def flaws(**changes):
    book = shipped().books["d100"]
    return " ".join(flaw.message for flaw in book.card_flaws(evolve(BLANK, **changes)))


def test_a_level_keeps_the_best_seven_of_nine_dice():
    assert kept_dice([1, 6, 2, 5, 3, 3, 4, 1, 2]) == [6, 5, 4, 3, 3, 2, 2]


@pytest.mark.parametrize(("rolls", "score"), [([2], 0), ([2, 1], 1), ([6, 6], 4), ([6] * 20, 30)])
def test_a_score_costs_three_keeps_remnants_and_stops_at_thirty(rolls, score):
    assert highest_score(rolls) == score


def test_traits_and_talents_cost_two_of_their_attributes_points():
    build = {"attributes": {"physique": 2}, "traits": {"strength": 2, "agility": 1}}
    assert flaws(**build) == ""
    assert "spends 14 points" in flaws(**build, talents={"climbing": Talent("physique", 1)})


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"attributes": {"wisdom": 5}}, "4 at most"),
        ({"attributes": {"wisdom": 1}, "traits": {"apex": 2}}, "stops at 1"),
        (
            {
                "level": 20,
                "rolls": dict.fromkeys(TRAITS, (6,) * 20),
                "attributes": {"wisdom": 22},
                "traits": {"apex": 21},
            },
            "stops at 20",
        ),
        ({"level": 3}, "3 dice, not 2"),
        ({"armour": "plate"}, "needs physique"),
        ({"abilities": ("gash", "glare", "quicken")}, "Capacity allows 2"),
        ({"pack": ("siege-kit",)}, "Strength allows 15"),
        ({"attributes": {"physique": 2}, "main_hand": "pike", "off_hand": "dagger"}, "both hands"),
    ],
)
def test_an_illegal_build_is_named(changes, said):
    assert said in flaws(**changes)


def test_max_load_is_fifteen_pounds_a_point_of_strength():
    assert [load_limit(evolve(BLANK, traits={"strength": n})) for n in (0, 1, 4)] == [15, 15, 60]


def test_the_form_has_race_class_talents_and_skills():
    builder, like = shipped().builders["d100"], shipped().books["d100"].cards["fowler"]
    dice = [6] * 7
    picks = dict.fromkeys((field.id for field in builder.form(None, dice)), 0)
    picks |= {key: v for key, v in builder.suggest(None, dice, like).items() if key not in ALIGNED}
    picks |= {"race": "Goliath", "class": "Mage", "artistry": 1, "crafting": 1}
    built = builder.advance(None, picks)
    assert (built.race, built.class_, list(builder.flaws(built))) == ("Goliath", "Mage", [])
    assert (builder.budgets(built)["Artistry"], builder.craftsmanship(built)) == (1, 1)


def test_lending_binds_a_players_character_and_not_an_authors_card():
    book, builder = shipped().books["d100"], shipped().builders["d100"]
    plated = evolve(book.cards["ferryman"], armour="plate")
    assert list(book.card_flaws(plated)) == []
    assert [flaw.message for flaw in builder.flaws(plated)] == ["Plate needs defense 2, not 0."]


@pytest.mark.parametrize("key", shipped().books["d100"].cards)
def test_ordinary_dice_and_the_suggestions_earn_a_cards_whole_loadout(key):
    builder, like, built = shipped().builders["d100"], shipped().books["d100"].cards[key], None
    for _ in range(like.level):
        built = builder.advance(built, builder.suggest(built, [6, 5, 5, 4, 4, 3, 2], like))
    assert list(builder.flaws(builder.equip(built, builder.loadout(like)))) == []
