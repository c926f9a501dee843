"""How often do regular bots win the Gauntlet and the Daily Trial, and what does each fight cost?

Usage: python tests/bench/gauntlet.py sizes|tiers|fights|daily [RUNS] [RULESET ...]
"""

import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean, median

from contests import LIBRARY

from trialmaster.modes.registry import MODES
from trialmaster.modes.simulate import new_match, simulate

GAUNTLET = MODES["gauntlet"]


def run(ruleset, seats, tier, number):
    """Whether it was won, its rounds and answers, and the health that each fight took."""
    rng = Random(number)
    match = new_match(LIBRARY, GAUNTLET, ruleset, seats, rng, {"tier": str(tier)})
    answers, costs, before = 0, {}, {}
    while not match.outcome:
        player = next(iter(match.prompts))
        match.answer(player, match.suggest(player, rng))
        answers += 1
        for event, _ in match.take_events():
            if event["type"] == "fight_began":
                before = {"fight": event["encounter"], "health": _health(match)}
        if match.battle.fighters:
            party = (match.battle.rules.health(fighter) for fighter in match.fight.party())
            left = fmean(100 * max(0, now) / most for now, most in party)
            costs[before["fight"]] = before["health"] - left
    return bool(match.outcome.winners), match.outcome.rounds, answers, costs


def _health(match):
    return fmean(runner.health for runner in match.state.runners.values())


def runs(ruleset, seats, tier, count):
    with ProcessPoolExecutor() as pool:
        return list(pool.map(partial(run, ruleset, seats, tier), range(count), chunksize=5))


def sizes(ruleset, count):
    for seats in GAUNTLET.seats:
        played = runs(ruleset, seats, 1, count)
        won = [each for each in played if each[0]]
        rounds, answers = (median(each[n] for each in won or played) for n in (1, 2))
        print(f"  {seats}: {len(won) / count:.0%}. A win has {rounds} rounds, {answers} answers")


def tiers(ruleset, count):
    every = range(1, len(LIBRARY.house.numbers.gauntlet.tiers) + 1)
    rates = (fmean(each[0] for each in runs(ruleset, 1, tier, count)) for tier in every)
    print(" ", " ".join(f"{rate:.0%}" for rate in rates))


def fights(ruleset, count):
    costs = defaultdict(list)
    for *_, each in runs(ruleset, 1, 1, count):
        for fight, cost in each.items():
            costs[fight].append(cost)
    for key in LIBRARY.house.fights:
        print(f"  {key}: {fmean(costs[key] or [0]):.0f}% of health, in {len(costs[key])}")


def daily(ruleset, count):
    outcomes = [m.outcome for m in simulate(LIBRARY, MODES["daily"], ruleset, 1, count, 1)]
    won, rounds = fmean(bool(o.winners) for o in outcomes), median(o.rounds for o in outcomes)
    print(f"  {won:.0%} won, in a median of {rounds} rounds")


def main(name, count="200", *rulesets):
    for ruleset in rulesets or LIBRARY.books:
        print(ruleset)
        {each.__name__: each for each in (sizes, tiers, fights, daily)}[name](ruleset, int(count))


if __name__ == "__main__":
    main(*sys.argv[1:])
