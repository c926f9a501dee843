from random import Random

import msgspec
import pytest

from support.battles import shipped
from trialmaster.modes.dice import Dice, DiceState
from trialmaster.modes.match import OWN, Answer, Candidate, Entrant, Seat, Setup
from trialmaster.modes.registry import MODES
from trialmaster.modes.simulate import new_match

RULESETS = "d100", "action-points", "dice-pool"


def arena(red, blue, ruleset="d100"):
    """Each letter is a seat, and a small one a bot's."""
    own = (Candidate("1", "", ""),)
    sides = [(name, "red") for name in red] + [(name, "blue") for name in blue]
    seats = tuple(Seat(name, name, team, name.islower(), own) for name, team in sides)
    setup = Setup(ruleset, seats, {"map": "pillars"})
    return MODES["arena"].match(setup, shipped(), Dice(DiceState("00" * 32)))


def cards(match):
    return {fighter.player: fighter.card for fighter in match.battle.fighters.values()}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_ten_who_all_want_one_card_get_five_different_ones_a_side(ruleset):
    match = arena("ABCDE", "FGHIJ", ruleset)
    last = list(match.book.cards)[-1]
    for player in list(match.prompts):
        match.answer(player, Answer(last))
    picked = list(cards(match).values())
    assert picked[:5] == picked[5:] == [last, *list(match.book.cards)[:4]]
    told = [event["text"] for event, _ in match.take_events() if event["type"] == "entered"]
    assert ["A teammate had chosen" in text for text in told[:2]] == [False, True]


def test_a_bot_gives_way_to_a_person():
    match = arena("aB", "CD")
    for player, key in zip("aBCD", ("fowler", "fowler", "fowler", "sapper"), strict=True):
        match.answer(player, Answer(key))
    assert cards(match) == {"a": "cardsharp", "B": "fowler", "C": "fowler", "D": "sapper"}


def test_a_preview_shows_a_teammates_pick_and_no_enemys():
    match = arena("AB", "CD")
    match.answer("A", Answer("fowler"))
    assert match.preview("B", Answer("fowler"))["taken"]
    assert "taken" not in match.preview("B", Answer("sapper"))
    assert "taken" not in match.preview("C", Answer("fowler"))


def test_a_party_as_large_as_the_book_still_has_no_card_twice():
    match = new_match(shipped(), MODES["encounter"], "d100", 8, rng := Random(1))
    for player in list(match.prompts):
        match.answer(player, match.suggest(player, rng))
    assert sorted(match.state.picks.values()) == sorted(match.book.cards)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_bot_has_the_level_of_the_people_in_its_match(ruleset):
    match, builder = arena("Ab", "cd", ruleset), shipped().builders[ruleset]
    keys = list(match.book.cards)
    veteran = builder.levelled(match.book.cards[keys[0]], 10)
    match.admit("A", Entrant(msgspec.to_builtins(veteran)))
    for player, key in zip("Abcd", (f"{OWN}1", *keys), strict=False):
        match.answer(player, Answer(key))
    fielded = [match.battle.card_of(f, builder.Sheet) for f in match.battle.fighters.values()]
    assert [card.level for card in fielded] == [10] * 4


def test_a_veteran_on_one_side_gives_the_other_no_better_bots():
    match, builder = arena("Ab", "Cd"), shipped().builders["d100"]
    match.admit("A", Entrant(msgspec.to_builtins(builder.levelled(match.book.cards["fowler"], 17))))
    for player, key in zip("AbCd", (f"{OWN}1", "sapper", "fowler", "sapper"), strict=True):
        match.answer(player, Answer(key))
    assert [match.card_of(player).level for player in "AbCd"] == [17, 10, 3, 10]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_house_card_levels_legally_to_the_highest_level(ruleset):
    builder, highest = shipped().builders[ruleset], shipped().house.numbers.career.highest_level
    for card in shipped().books[ruleset].cards.values():
        assert list(builder.flaws(card)) == []
        assert list(builder.flaws(builder.levelled(card, highest))) == []
