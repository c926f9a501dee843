"""How often do bots win each encounter? Run: python tests/bench/encounters.py [MATCHES] [ID ...]"""

import sys
from statistics import median

from trialmaster.cards.library import load_library
from trialmaster.modes.coliseum.encounter_modes import ENCOUNTER
from trialmaster.modes.simulate import simulate, summarize

if __name__ == "__main__":
    library, matches = load_library(), int(sys.argv[1]) if sys.argv[1:] else 50
    print(f"Win % at each party size, {matches} matches a cell, and the median of rounds")
    print(" " * 41 + "".join(f"{seats:5}" for seats in ENCOUNTER.seats))
    for key in sys.argv[2:] or library.house.encounters:
        difficulty, choices = library.house.encounters[key].difficulty, {"encounter": key}
        for ruleset in library.books:
            runs = (
                simulate(library, ENCOUNTER, ruleset, seats, matches, seats, choices)
                for seats in ENCOUNTER.seats
            )
            cells = [summarize(ENCOUNTER, (m.outcome for m in run)) for run in runs]
            wins = "".join(f"{cell['wins_by_side']['party'] / matches:5.0%}" for cell in cells)
            rounds = median(cell["median_rounds"] for cell in cells)
            print(f"{key:20}{difficulty:7}{ruleset:14}{wins}{rounds:6.1f}", flush=True)
