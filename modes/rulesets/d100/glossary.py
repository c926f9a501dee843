"""The d100 terms and statuses, for tooltips."""

from trialmaster.cards.d100.statuses import STATUSES

GLOSSARY = {
    "ATTS": "Attack Score: a D100 plus the attacker's modifiers. It hits if it reaches PROTS.",
    "PROTS": "Protection Score: armour plus every defence. Up to 5 short of it is a graze.",
    "DIFS": "Difficulty Score: the total that a check must reach.",
    "Speed": "The squares of one walk. A dash covers twice as many.",
    "Seconds": "A turn has six. An attack takes 4, a Trait 2, and each move after the first 3.",
    "life": "At half, speed is halved. At 0 a fighter is down, and at -10 dead.",
    "mana": "Pays for spells. At half, their damage and healing are halved.",
    "stamina": "Pays for moving and overextending. At half, physical damage and checks are halved.",
    "endurance": "An action costs 1, or more if it overextends. At 0 there are no more that day.",
    **STATUSES.glossary,
}
