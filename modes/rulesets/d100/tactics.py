"""How a bot spends a d100 turn."""

from random import Random

from trialmaster.modes.combat import positioning
from trialmaster.modes.combat.battle import END_TURN
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.rules import Goal
from trialmaster.modes.match import Answer, Prompt
from trialmaster.modes.rulesets.d100 import actions, movement, seconds
from trialmaster.modes.rulesets.d100.action_values import DAMAGE_PER_TURN, ActionValues
from trialmaster.modes.rulesets.d100.fight import Fight

_WORTH_DOING = 0.3
_SET_UPS = ("feint", "aim", "study")


class Tactician:
    def __init__(
        self, fight: Fight, fighter: Fighter, prompt: Prompt, goal: Goal, rng: Random
    ) -> None:
        self.fight, self.battle = fight, fight.battle
        self.fighter = fighter
        self.goal = goal
        self.rng = rng
        self.options = {option.key: option for option in prompt.options}
        self.appraiser = ActionValues(fight, fighter, goal)
        self.range = fight.profile(fighter).main.range
        self.spent = self.battle.turn.spent

    def decide(self) -> Answer:
        if movement.STAND in self.options and not self.spent.get("moves"):
            return Answer(movement.STAND)
        in_reach = self.battle.near(self.fighter.square, self.range, self.appraiser.foes)
        crowded = self.range > 1 and self.battle.near(self.fighter.square, 1, in_reach)
        move_first = crowded or not in_reach or self.goal.stand_on
        if move_first and not self.spent.get("moves") and (move := self._move()):
            return move
        if not in_reach and not self.spent.get("actions") and (move := self._move()):
            return move
        return self._action() or self._move() or Answer(END_TURN.key)

    def _action(self) -> Answer | None:
        rated = [
            (self.appraiser.worth(key, self.battle.fighters.get(target)), key, target or None)
            for key, option in self.options.items()
            if option.kind in _RATED
            for target in option.targets or [""]
        ]
        rated = [entry for entry in rated if entry[0] > _WORTH_DOING]
        if not rated:
            return None
        worth, key, target = max(rated, key=lambda entry: entry[0] + self.rng.random() / 5)
        attacking = self.options[key].kind in ("attack", "called_shot")
        if attacking and not self.spent.get("seconds") and key != "called:leg":
            # A set-up comes first if it is the best use of the two seconds that the attack leaves.
            short = [entry for entry in rated if self._seconds(entry[1]) == seconds.HALF]
            _, lead, at = max(short, default=(worth, key, target), key=lambda entry: entry[0])
            if lead in _SET_UPS:
                return Answer(lead, at)
        if attacking and actions.LUCK.key in self.options:
            return Answer(actions.LUCK.key)
        return Answer(key, target)

    def _seconds(self, key: str) -> int:
        return actions.price_of(self.fight, self.fighter, key).seconds

    def _move(self) -> Answer | None:
        """The move that is worth most above what it costs, if one is."""
        fighter, grid = self.fighter, self.battle.grid
        wanted = positioning.wanted_squares(self.battle, fighter, self.goal, self.range)
        best, answer = 0.0, None
        for gait in ("walk", "dash", "crawl"):
            if gait not in self.options:
                continue
            targets = self.options[gait].targets
            square = positioning.best_square(
                self.battle, fighter, targets, wanted, self.goal, self.range, self.rng
            )
            if square == fighter.square:
                continue
            price = actions.price_of(self.fight, fighter, gait)
            route, risks = movement.plan(self.fight, fighter, gait, grid.names[square], price)
            worth = self._gain(square, wanted, price.seconds)
            worth -= self.appraiser.fatigue(price.stamina + movement.stamina_for(route.price))
            worth -= self.appraiser.risk(risks)
            if worth > best:
                best, answer = worth, Answer(gait, grid.names[square])
        return answer

    def _gain(self, square: int, wanted: int, takes: int) -> float:
        here, grid, shun = self.fighter.square, self.battle.grid, self.goal.shun
        steps = min(grid.distance(here, square), seconds.speed(self.fight, self.fighter))
        gain = DAMAGE_PER_TURN * ((shun >> here & 1) - (shun >> square & 1)) * 1.0
        if wanted >> here & 1:
            return gain + self._safety(square) - self._safety(here)
        arrives = wanted >> square & 1 and (self.goal.stand_on or not self.spent.get("actions"))
        # A later move leaves too little time to attack without overextending.
        gain += DAMAGE_PER_TURN * arrives * (0.6 if takes else 1)
        shot_at = any(not self.fight.profile(foe).main.melee for foe in self.appraiser.foes)
        hurried = self.goal.stand_on or shot_at or shun >> here & 1
        return gain + steps * (0.5 if hurried else 0.1 if takes else 0.25)

    def _safety(self, square: int) -> float:
        """What it is worth to stand where slower enemies cannot strike after one walk."""
        fight, safety = self.fight, 0.0
        for foe in self.appraiser.foes:
            reach, distance = fight.profile(foe).main.range, fight.battle.grid.distance
            gap = distance(square, foe.square)
            if reach < self.range:
                safety += 1.5 * (gap > 1) + 2.5 * (gap > reach + seconds.speed(fight, foe))
        return safety


_RATED = {
    "attack",
    "called_shot",
    "unarmed",
    "ability",
    "item",
    "trait",
    "shove",
    "grapple",
    "subtle",
}
