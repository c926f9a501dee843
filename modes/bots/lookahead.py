"""Plays a position on for a round or two, with dice of its own, and scores what comes of it."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from attrs import evolve

from trialmaster.modes.bots.position import Puzzle
from trialmaster.modes.combat.battle import Battle
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.grid import grid_with
from trialmaster.modes.combat.rules import Goal, Referee
from trialmaster.modes.combat.sandbox import Sandbox
from trialmaster.modes.match import Answer, Prompt

MAX_ACTORS = 6
"""The fighters who are further off than the nearest so many stand still."""

# A whole side, fresh and standing, is worth 1 + STANDING.
STANDING = 0.3
PREFERRED = 1.5
ON_THE_GOAL = 0.15
HAZARD = 0.15

_SELDOM = frozenset({"called_shot", "unarmed", "grapple", "subtle"})
"""Later turns are played without these, which halves the work."""


class Plan(NamedTuple):
    answer: Answer
    stays: bool = False
    """It makes no further move in this turn."""


class Lookahead(Referee):
    def __init__(self, puzzle: Puzzle) -> None:
        self.position = position = puzzle.position
        start, self._sandbox = position.state, Sandbox()
        state = evolve(start, fighters={key: f.copy() for key, f in start.fighters.items()})
        grid = grid_with(position.rows)
        self.battle = Battle(state, grid, position.rules, puzzle.book, self._sandbox, self)
        self.me = state.fighters[position.fighter]
        self.steps = 0
        """How many answers it has played, in all."""
        self._actors = self._nearest()
        self._waiting = [key for key in start.waiting if key in self._actors]
        state.ranking = [key for key in start.ranking if key in self._actors]
        self._weights = self._weigh()
        self._others_goals = {f.id: self._goal_of(f) for f in state.fighters.values()}
        rounds, left = start.round, len(self._waiting)
        # Two whole rounds if that is cheap, or else to the end of its next turn.
        self._horizon = (rounds + 2, -left) if len(self._actors) <= 3 else (rounds + 1, 1 - left)
        self._rng, self._sample, self._bonus = Random(), 0, 0.0
        self.reset()

    def close(self) -> None:
        self.battle.close()

    def reset(self) -> None:
        start, state = self.position.state, self.battle.state
        for key, fighter in state.fighters.items():
            fighter.become(start.fighters[key])
        state.waiting, state.round, state.turns = list(self._waiting), start.round, 0
        state.turn = start.turn and evolve(start.turn, spent=dict(start.turn.spent))
        state.pending, self._bonus = dict(start.pending), 0.0
        self.battle.advance(stepwise=True)

    def score(self, plan: Plan, sample: int) -> float:
        """Each plan meets the same dice in the same sample, so that only the plans differ."""
        battle, self._sample = self.battle, sample
        self.reset()
        self._seed()
        battle.answer(plan.answer)
        this_turn = ("move",) if plan.stays else ()
        while not battle.advance(stepwise=True) and battle.asked:
            battle.answer(battle.suggest(self._rng, _SELDOM if battle.state.turns else this_turn))
            self.steps += 1
        return self._bonus + sum(map(self._worth, battle.fighters.values()))

    def _seed(self) -> None:
        state = self.battle.state
        seed = hash((self.position.seed, self._sample, state.round, len(state.waiting)))
        self._sandbox.dice.rng.seed(seed)
        self._rng.seed(seed + 1)

    # What it is playing for

    def _nearest(self) -> set[str]:
        battle, distances = self.battle, self.battle.grid.distances(self.me.square)
        by_distance = sorted(battle.fighters.values(), key=lambda f: distances[f.square])
        standing = [fighter for fighter in by_distance if fighter.condition == "up"]
        foe = next(fighter for fighter in standing if fighter.team != self.me.team)
        return {fighter.id for fighter in (foe, *standing[:MAX_ACTORS])}

    def _weigh(self) -> dict[str, float]:
        """Each fighter's share of its side's health. An enemy's is negative."""
        fighters, weights = self.battle.fighters.values(), dict[str, float]()
        for sign in 1, -1:
            side = [f for f in fighters if (f.team == self.me.team) == (sign > 0)]
            healths = {f.id: self.battle.rules.health(f)[1] for f in side}
            for key, health in healths.items():
                weight = sign * health / sum(healths.values())
                weights[key] = weight * (PREFERRED if key in self.position.goal.prefer else 1)
        return weights

    def _goal_of(self, fighter: Fighter) -> Goal:
        """It cannot know the others' goals. It takes it that those on its own will stay."""
        goal = self.position.goal
        if fighter is self.me:
            return goal
        stand_on = goal.stand_on if goal.stand_on >> fighter.square & 1 else 0
        return Goal(stand_on, goal.shun, goal.prefer if fighter.team == self.me.team else ())

    def _worth(self, fighter: Fighter) -> float:
        if not fighter.stands:
            return 0
        return self._weights[fighter.id] * (STANDING + self.battle.rules.vigour(fighter))

    # The battle's hooks

    def decided(self) -> bool:
        state = self.battle.state
        if (state.round, -len(state.waiting)) >= self._horizon:
            return True
        return len({f.team for f in state.fighters.values() if f.condition == "up"}) < 2

    def turn_begins(self, fighter: Fighter) -> None:
        self._seed()

    def turn_ends(self, fighter: Fighter) -> None:
        if fighter.stands and self.position.goal.shun >> fighter.square & 1:
            self._bonus -= HAZARD * max(0, self._weights[fighter.id])

    def round_ends(self) -> None:
        for fighter in self.battle.standing():
            if self.position.goal.stand_on >> fighter.square & 1:
                self._bonus += ON_THE_GOAL * self._weights[fighter.id]

    def attacked(self, target: Fighter, pool: str, damage: int, mean: Callable[[], float]) -> None:
        """Takes the luck of each attack back out of the score, so that a few samples will do."""
        left = max(0, target.pools[pool])
        luck = (damage - mean()) / max(1, target.extents[pool]) * min(1, left / max(1, 2 * mean()))
        self._bonus += self._weights[target.id] * luck

    def spared(self) -> list[Fighter]:
        state = self.battle.state
        return [] if state.turns else [state.fighters[key] for key in self.position.spared]

    def advise(self, fighter: Fighter, prompt: Prompt) -> Goal:
        return self._others_goals[fighter.id]
