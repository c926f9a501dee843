"""The rules for building a d100 character."""

from collections.abc import Iterator, Sequence

from trialmaster.cards.d100.sheets import ALIGNED, TRAITS, Attribute, D100Card
from trialmaster.cards.problems import Flaw

SCORE_COST = 3
TST_COST = 2
MAX_RISE = 2
MAX_SCORE = 30
MAX_TRAIT = 20
POUNDS_PER_STRENGTH = 15


def kept_dice(nine: Sequence[int]) -> list[int]:
    """The seven results that a level's 9d6 leave, highest first."""
    return sorted(nine, reverse=True)[: len(TRAITS)]


def load_limit(card: D100Card) -> int:
    return POUNDS_PER_STRENGTH * max(1, card.traits.get("strength", 0))


def highest_score(rolls: Sequence[int]) -> int:
    """The most that an Attribute can reach on these dice, bought level by level."""
    score = points = 0
    for roll in rolls:
        points += roll
        score = min(score + MAX_RISE, points // SCORE_COST, MAX_SCORE)
    return score


def points_spent(card: D100Card, attribute: Attribute) -> int:
    traits = sum(card.traits.get(trait, 0) for trait in TRAITS[attribute])
    talents = sum(each.score for each in card.talents.values() if each.attribute == attribute)
    return SCORE_COST * card.attributes.get(attribute, 0) + TST_COST * (traits + talents)


def build_flaws(card: D100Card) -> Iterator[Flaw]:
    for attribute in TRAITS:
        rolls = card.rolls.get(attribute, ())
        score, spent = card.attributes.get(attribute, 0), points_spent(card, attribute)
        if len(rolls) != card.level:
            message = f"Level {card.level} gives {attribute} {card.level} dice, not {len(rolls)}."
            yield Flaw(("rolls", attribute), "illegal-build", message)
        elif score > highest_score(rolls):
            message = (
                f"These dice raise {attribute} to {highest_score(rolls)} at most, not {score}."
            )
            fix = f"A score costs {SCORE_COST}, rises {MAX_RISE} a level and stops at {MAX_SCORE}."
            yield Flaw(("attributes", attribute), "illegal-build", message, fix)
        elif spent > sum(rolls):
            message = f"The build spends {spent} points of {attribute}, but rolled {sum(rolls)}."
            fix = f"A score costs {SCORE_COST}, and a Trait, Talent or Skill {TST_COST}."
            yield Flaw(("attributes", attribute), "illegal-build", message, fix)
    bought = [("traits", str(name), ALIGNED[name], score) for name, score in card.traits.items()]
    bought += [("talents", name, each.attribute, each.score) for name, each in card.talents.items()]
    for section, name, attribute, score in bought:
        limit = min(MAX_TRAIT, card.attributes.get(attribute, 0))
        if score > limit:
            message = f"`{name}` is {score}, but stops at {limit}."
            fix = f"It cannot pass {attribute}, nor {MAX_TRAIT}."
            yield Flaw((section, name), "illegal-build", message, fix)
