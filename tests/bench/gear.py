"""How often a house Card with one offer's gear, or a built one, beats that Card as it ships.

Usage: python tests/bench/gear.py [MATCHES]
"""

import sys
from collections import defaultdict
from random import Random

import msgspec
from attrs import evolve

from trialmaster.cards.builder import SPENT_BY_USE
from trialmaster.cards.library import load_library
from trialmaster.modes.match import OWN, Answer, Candidate, Entrant
from trialmaster.modes.registry import MODES
from trialmaster.modes.simulate import new_match, play_out
from trialmaster.server.careers.armoury import armoury_of

MATCHES = int(sys.argv[1]) if len(sys.argv) > 1 else 250
LIBRARY = load_library()
ARMOURY = armoury_of(LIBRARY, "d100")
BUILDER, HOUSE = ARMOURY.builder, ARMOURY.cards


def wins(card, rival, number):
    rng = Random(number)
    match = new_match(LIBRARY, MODES["arena"], "d100", 2, rng)
    me, other = ("b1", "b2") if number % 2 else ("b2", "b1")
    match.seats[me] = evolve(match.seats[me], characters=(Candidate("1", "", ""),))
    match.answer(other, Answer(rival))
    match.admit(me, Entrant(msgspec.to_builtins(card)))
    match.answer(me, Answer(f"{OWN}1"))
    return me in play_out(match, rng).outcome.winners


def rate(pairs):
    """Each pair is a changed Card, and the house Card that it came from."""
    rng = Random(1)
    return 100 * sum(wins(*rng.choice(pairs), number) for number in range(MATCHES)) / MATCHES


def wearing(card, gear):
    """The Card with this gear in place of its own, if that is legal."""
    loadout, slots = BUILDER.loadout(card), BUILDER.slots(card)
    for key in gear:
        slot = next(slot for slot in slots if key in slots[slot].choices)
        loadout[slot] = [key] if slots[slot].most == 1 else [*loadout[slot], key]
    changed = BUILDER.equip(card, loadout)
    return None if any(BUILDER.flaws(changed)) else changed


def built(like, level, rng):
    card = None
    for next_level in range(1, level + 1):
        dice = BUILDER.roll(next_level, lambda sides: rng.randint(1, sides))
        card = BUILDER.advance(card, BUILDER.suggest(card, dice, like))
    return ARMOURY.outfit(card, like)


def main():
    pairs = defaultdict(list)
    for offer in LIBRARY.house.offers.values():
        if offer.ruleset == "d100":
            kind = offer.goods(BUILDER.gear())
            worn = ((wearing(card, offer.gear), key) for key, card in HOUSE.items())
            pairs["item" if kind in SPENT_BY_USE else kind] += [pair for pair in worn if pair[0]]
    for level in (3, 10):
        rng = Random(level)
        pairs[f"built, level {level}"] = [(built(HOUSE[k], level, rng), k) for k in [*HOUSE] * 5]
    for name, each in pairs.items():
        print(f"{name:16} wins {rate(each):.0f}% of {MATCHES}", flush=True)


if __name__ == "__main__":
    main()
