"""The dice-pool terms and statuses, for tooltips."""

from trialmaster.cards.dice_pool.statuses import STATUSES

GLOSSARY = {
    "AP": "What a test scores: 2 for each even die, plus bonuses. It must reach a target number.",
    "Attack": "The dice and the bonus of its weapon's test. The margin adds to the damage.",
    "Grit": "Once a turn, 3 Stamina buys this much AP on one test.",
    "Walk": "Metres in one walk. A square is 1.5 m.",
    "hp": "At 0 a fighter is incapacitated, and at -20 dead.",
    "stamina": "Pays for Grit, Augs, sprints and leaps. Only sleep brings it back.",
    "natural armor": "Soaks up to two thirds of a hit, and refills as its owner's turn begins.",
    "worn armor": "Soaks before Natural Armor does, and refills with it.",
    **STATUSES.glossary,
}
