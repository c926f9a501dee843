import pytest
from attrs import evolve

from support.battles import shipped
from trialmaster.cards.action_points.derived_stats import LISTED_PRICES, figures_of
from trialmaster.cards.action_points.sheets import ActionPointsCard


@pytest.fixture
def book():
    return shipped().books["action-points"]


def card(**sheet):
    return ActionPointsCard(name="Dummy", **sheet)


def gained(built, over):
    before = figures_of(over)
    return {name: n - before[name] for name, n in figures_of(built).items() if n != before[name]}


def test_the_base_figures_and_the_heros_advantage():
    base = {"turns": 1, "end": 10, "hp": 5, "rgn": 2, "ap": 5, "life": 1, "off": 0, "def": 10}
    assert figures_of(card(hero=False)) == base
    assert gained(card(), card(hero=False)) == {"end": 15, "hp": 5, "rgn": 1, "ap": 5, "life": 2}


@pytest.mark.parametrize(
    ("score", "bonus"),
    [
        ("str", {"hp": 4, "rgn": 2}),
        ("dex", {"ap": 4}),
        ("con", {"hp": 8, "rgn": 4}),
        ("fort", {"end": 20}),
        ("ego", {"end": 8}),
    ],
)
def test_a_score_gives_its_bonus_above_0_and_is_no_bargain(book, score, bonus):
    strong, weak = card(scores={score: 4}), card(scores={score: -4})
    assert gained(strong, card()) == bonus
    assert book.bill(strong)[score] >= sum(LISTED_PRICES[name] * n for name, n in bonus.items())
    assert (gained(weak, card()), book.bill(weak)) == ({}, {})


def test_the_listed_prices(book):
    prices = {"turns": 100, "end": 1, "hp": 5, "rgn": 10, "ap": 10, "life": 10}
    built = card(bought=dict.fromkeys(prices, 1))
    assert book.bill(built) == prices
    assert gained(built, card()) == dict.fromkeys(prices, 1)


def test_the_budget_can_be_spent_to_the_last_expt_and_grows_by_level(book):
    assert not list(book.card_flaws(card(bought={"end": 220}, weapon="hunting-bow")))
    (flaw,) = book.card_flaws(card(bought={"end": 221}, weapon="hunting-bow"))
    assert flaw.message == "The build is 1 expt over the 250 of level 1."
    assert flaw.suggestion == "It spends: end 221, training 5, gear and powers 25."
    assert not list(book.card_flaws(card(bought={"end": 235}, level=2)))


def test_nobody_can_spend_the_price_of_a_weapon_on_figures(book):
    (flaw,) = book.card_flaws(card(bought={"end": 221}))
    assert "30 are kept for weapons" in flaw.message


@pytest.mark.parametrize(
    ("sheet", "path", "words"),
    [
        ({"bought": {"off": 7}}, ("bought", "off"), "At most 6"),
        ({"weapon": "rapeir"}, ("weapon",), "`rapier`"),
        ({"weapon": "rapier", "hero": False}, ("weapon",), "a turn gives 5"),
        ({"sidearm": "dirk"}, ("sidearm",), "another `weapon`"),
        ({"untrained": ("dirk",)}, ("untrained", 0), "neither"),
        ({"powers": ("feint", "feint")}, ("powers",), "twice"),
        ({"pack": ("cordial",) * 4}, ("pack",), "holds 3"),
    ],
)
def test_an_illegal_build_is_named(book, sheet, path, words):
    (flaw,) = book.card_flaws(card(**sheet))
    assert flaw.path == path
    assert words in flaw.message + flaw.suggestion


def test_a_sidearm_is_trained_only_if_the_expt_allow(book):
    builder, loadout = (
        shipped().builders["action-points"],
        {"weapon": ["hunting-bow"], "sidearm": ["dirk"]},
    )
    rich = builder.equip(card(), loadout)
    poor = builder.equip(evolve(rich, bought={"end": builder.budgets(rich)["expt"] + 1}), loadout)
    assert (rich.untrained, poor.untrained, list(builder.flaws(poor))) == ((), ("dirk",), [])
