"""Hunts for what decides a match before it starts. Regular bots play both sides.

Usage: python tests/bench/balance.py HUNT [MATCHES] [RULESET ...]
HUNT is cards, duels, loadouts, teams, tricks or lengths. CONTENT=DIR lays content over the house's.
Whatever a search finds is then measured on MATCHES matches that the search has not seen.
"""

import sys
from functools import partial
from itertools import combinations
from random import Random
from statistics import fmean, median

from contests import LIBRARY, Contest, best_of, hunt, results, sheet_of, win_rates
from tricks import tricks_of

from trialmaster.modes.registry import MODES
from trialmaster.server.careers.armoury import armoury_of

UNSEEN = 1_000_000
DRAWS = 600
TEAM_MODES = "arena", "king-of-the-peak", "beacon-capture", "race-through-the-cave"


def say(label, rates):
    print(f"  {label}: {', '.join(f'{k} {rate:.0%}' for k, rate in rates.items())}", flush=True)


def by_card(ruleset, matches, **terms):
    contests = [Contest(ruleset, (key,), **terms) for key in LIBRARY.books[ruleset].cards]
    return {each.team[0]: rate for each, rate in win_rates(contests, matches, UNSEEN).items()}


def cards(ruleset, matches):
    say("Arena", by_card(ruleset, matches))


def duels(ruleset, matches):
    for difficulty in "easy", "normal", "hard":
        choices = (("difficulty", difficulty),)
        rates = by_card(ruleset, matches, mode="duel", seats=1, choices=choices)
        say(difficulty, {"mean": fmean(rates.values()), **rates})


def free_loadouts(armoury, card, rng):
    """Legal loadouts of standard issue, drawn slot by slot. The Card's own pieces come up often."""
    builder, slots = armoury.builder, armoury.builder.slots(card)
    own = builder.loadout(armoury.outfit(card, card))
    for _ in range(DRAWS):
        loadout = dict(own)
        for name in rng.sample(list(slots), len(slots)):
            slot = slots[name]
            lent = [key for key, ware in slot.choices.items() if (ware.kind, key) in armoury.issue]
            size = min(len(lent), rng.choice([slot.most, rng.randint(slot.least, slot.most)]))
            tried = loadout | {name: sorted(rng.sample(lent, size))}
            if not any(builder.flaws(builder.equip(card, tried))):
                loadout = tried
        yield loadout


def loadouts(ruleset, matches):
    """An adopted Card, in anything that costs nothing."""
    armoury, candidates, names = armoury_of(LIBRARY, ruleset), {}, {}
    for key, card in armoury.cards.items():
        for loadout in free_loadouts(armoury, card, Random(key)):
            contest = Contest(ruleset, (sheet_of(armoury.builder.equip(card, loadout)),))
            pieces = [key, *(f"{slot}={piece}" for slot, held in loadout.items() for piece in held)]
            candidates[contest] = [*pieces, *combinations(pieces[:3], 2)]
            names[contest] = " ".join(pieces)
    best = hunt(candidates, 2 * matches, finalists=27)
    say(f"Of {len(candidates)}", {names[best]: win_rates([best], matches, UNSEEN)[best]})


def teams(ruleset, matches):
    for mode in TEAM_MODES:
        for size in 2, 5:
            every = combinations(LIBRARY.books[ruleset].cards, size)
            candidates = {Contest(ruleset, team, mode, 2 * size): team for team in every}
            best = hunt(candidates, matches // 3, finalists=3)
            say(mode, {" ".join(best.team): win_rates([best], matches, UNSEEN)[best]})


def tricks(ruleset, matches):
    named = {Contest(ruleset, player=trick): name for name, trick in tricks_of(ruleset).items()}
    best = win_rates(best_of(named, matches, keep=3), matches, UNSEEN)
    say("Arena", {named[contest]: rate for contest, rate in best.items()})


def lengths(ruleset, matches):
    """The shares of matches that reach the round limit, and of fighters with under two turns."""
    for mode in MODES.values():
        if mode.currency and mode.id != "encounter":
            contests = list(map(partial(Contest, ruleset, (), mode.id), mode.seats))
            cells = [
                f"{contest.seats} seats {median(each.rounds for each in played):g} rounds"
                f" {fmean(each.at_limit for each in played):.0%}"
                f" {fmean(each.cut_short for each in played) / contest.seats:.1%}"
                for contest, played in results(contests, range(matches)).items()
            ]
            print(f"  {mode.id}: {'; '.join(cells)}", flush=True)


def main(name, matches="1000", *rulesets):
    hunts = {each.__name__: each for each in (cards, duels, loadouts, teams, tricks, lengths)}
    for ruleset in rulesets or LIBRARY.books:
        print(ruleset)
        hunts[name](ruleset, int(matches))


if __name__ == "__main__":
    main(*sys.argv[1:])
