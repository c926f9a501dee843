"""The action-points terms and statuses, for tooltips."""

from trialmaster.cards.action_points.statuses import STATUSES

GLOSSARY = {
    "AP": "Action Points: what a turn can buy. A square costs 1, and most attacks 6.",
    "Turns": "How many times a round the fighter goes.",
    "OFF": "Offense: added to the d20 of every attack.",
    "PD": "Physical Defense: what an attack on the body must reach.",
    "MD": "Mental Defense: what an attack on the mind must reach.",
    "Combat Expertise": "Each rank adds 1 to OFF.",
    "Combat Sense": "Each rank adds 1 to PD, unless the fighter is surprised.",
    "RGN": "Regen: the END that comes back each round, and the HP each day.",
    "hp": "At 0 a fighter is down and dying.",
    "end": "Pays for powers and running. Non-lethal damage cuts its maximum. At 0 one passes out.",
    "life": "The dying lose 1 each round. At 0 a fighter is dead.",
    **STATUSES.glossary,
}
