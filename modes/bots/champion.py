"""The champion: it tries its plans against the same dice, and drops the worse as it goes."""

from math import sqrt
from random import Random
from statistics import fmean, stdev

from trialmaster.modes.bots.lookahead import Lookahead, Plan
from trialmaster.modes.bots.plans import plans
from trialmaster.modes.bots.position import Puzzle
from trialmaster.modes.match import Answer

HEATS = ((100, 5), (150, 2), (200, 1))
"""The budget of each heat, in answers played ahead, and how many plans then go on.

It is no length of time, so that a seed replays.
"""
MAX_SAMPLES = 40
LEAST_GAIN = 0.002
HOPELESS = -0.04


def solve(puzzle: Puzzle) -> Answer:
    """It keeps to the regular bot's answer unless another is clearly better."""
    position, ahead = puzzle.position, Lookahead(puzzle)
    usual, *others = plans(ahead.battle, position.goal, position.usual, Random(position.seed))
    gains: dict[Plan, list[float]] = {plan: [] for plan in others}
    sample = 0
    for budget, going_on in HEATS:
        until = ahead.steps + budget
        while gains and ahead.steps < until and sample < MAX_SAMPLES:
            sample += 1
            par = ahead.score(usual, sample)
            for plan, found in gains.items():
                found.append(ahead.score(plan, sample) - par)
        bar = HOPELESS if sample == 1 else 0
        best = sorted(gains, key=lambda plan: -fmean(gains[plan]))[:going_on]
        gains = {plan: gains[plan] for plan in best if fmean(gains[plan]) > bar}
    ahead.close()
    return next((plan for plan in gains if _is_clear(gains[plan])), usual).answer


def _is_clear(gains: list[float]) -> bool:
    """The mean gain must pass its own standard error."""
    return len(gains) > 1 and fmean(gains) - stdev(gains) / sqrt(len(gains)) > LEAST_GAIN
