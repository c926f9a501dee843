"""How a bot budgets its AP and END. Worth is counted in HP."""

from random import Random

from trialmaster.cards.action_points.sheets import Action, Effect
from trialmaster.cards.action_points.statuses import STATUSES
from trialmaster.cards.book import throw_of
from trialmaster.modes.combat import aiming, positioning
from trialmaster.modes.combat.battle import END_TURN
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.grid import Squares
from trialmaster.modes.combat.rules import Goal
from trialmaster.modes.match import Answer, Prompt
from trialmaster.modes.rulesets.action_points import actions, attacks, debits, movement
from trialmaster.modes.rulesets.action_points.attacks import MELEE_REACH, Attack
from trialmaster.modes.rulesets.action_points.fight import Fight

_AN_AP = 0.55
_A_FALL = 8.0
_END_KEPT = 8
_MAX_MOVES = 3


def defend(fight: Fight, attack: Attack) -> Answer:
    """It dodges with AP that would buy no attack anyway, or when a hit could fell it."""
    target, (_, debit) = attack.target, debits.debit_action(fight, attack)
    left = debits.credit(fight, target)
    weapon = fight.weapon(target)
    left -= max(0, fight.battle.grid.distance(target.square, attack.attacker.square) - weapon.range)
    lost = left // weapon.ap - (left - debit.ap) // weapon.ap
    saved = (attack.percent() - attack.percent(debit.bonus)) / 100 * _harm(attack)
    return Answer(debits.DEFEND if saved > 0.3 + lost * weapon.ap * _AN_AP else debits.TAKE)


def _harm(attack: Attack) -> float:
    """What a hit is worth."""
    action, target = attack.action, attack.target
    worth = _AN_AP * action.staggers + _lingering(action.effect, target)
    if attack.damage:
        left = target.pools[action.harms]
        # END and LIFE count by how much nearer they bring the fall.
        scale = min(8.0, target.pools["hp"] / left)
        worth += attack.damage.mean * scale + _A_FALL * (attack.damage.mean >= left)
    return worth


def _lingering(effect: Effect | None, on: Fighter) -> float:
    if effect is None or effect.status in on.statuses or on.condition != "up":
        return 0
    if effect.status == "surprised":
        return 1.5
    return (
        effect.amount * min(3, effect.turns) * (0.9 if STATUSES[effect.status].harm_cause else 0.5)
    )


class Tactician:
    def __init__(
        self, fight: Fight, fighter: Fighter, prompt: Prompt, goal: Goal, rng: Random
    ) -> None:
        self.fight, self.battle = fight, fight.battle
        self.fighter = fighter
        self.goal = goal
        self.rng = rng
        self.options = {option.key: option for option in prompt.options}
        self.weapon = fight.weapon(fighter)
        self.foes = self.battle.foes(fighter)
        self.moves = self.battle.turn.spent.get("moves", 0)

    def decide(self) -> Answer:
        here, goal = self.fighter.square, self.goal
        misplaced = goal.shun >> here & 1 or (goal.stand_on and not goal.stand_on >> here & 1)
        in_reach = self.battle.near(here, self.weapon.range, self.foes)
        if not self.moves and (misplaced or not in_reach) and (move := self._approach()):
            return move
        return (
            self._draw()
            or self._step_back()
            or self._action()
            or self._approach()
            or Answer(actions.BREATHER if actions.BREATHER in self.options else END_TURN.key)
        )

    def _draw(self) -> Answer | None:
        """It holds its main weapon, unless only the sidearm reaches anybody."""
        card, weapons = self.fight.sheet(self.fighter).card, self.fight.book.weapons
        for key in filter(None, (card.weapon, card.sidearm)):
            if self.battle.near(self.fighter.square, weapons[key].range, self.foes):
                spare = self.fight.ap - actions.handling_ap(self.fight, self.fighter, key)
                worth_it = key == card.weapon or spare >= weapons[key].ap
                draw = actions.DRAW + key
                return Answer(draw) if worth_it and draw in self.options else None
        return None

    def _action(self) -> Answer | None:
        """The best for its AP. One that AP would be left over for anyway goes first."""
        best, answer = 0.0, None
        spare = self.fight.ap % self.weapon.ap
        for key, option in self.options.items():
            if option.kind not in ("attack", "ability", "item", "shove"):
                continue
            action = self.fight.action(self.fighter, key)
            left = self.fighter.pools["end"] - action.end
            if action.end and left < 1 + _END_KEPT * (key != "attack"):
                continue
            fatigue = action.end * (0.05 + self._end_threat() / left) + (option.kind == "item")
            for target in option.targets or [""]:
                worth = self._worth(key, action, target) - fatigue
                rate = worth / (1 if action.cost <= spare else action.cost)
                if worth > 0.2 and (rate := rate + self.rng.random() / 50) > best:
                    best, answer = rate, Answer(key, target or None)
        return answer

    def _end_threat(self) -> float:
        """END is health too, when an enemy deals non-lethal damage."""
        return 12.0 * any(self.fight.weapon(foe).harms == "end" for foe in self.foes)

    def _worth(self, key: str, action: Action, target: str | None) -> float:
        worth = 0.0
        for each in aiming.touched(self.battle, self.fighter, action, target):
            if not action.hostile:
                worth += self._aid(action, each)
                continue
            attack = attacks.aim(self.fight, self.fighter, key, each)
            gain = _harm(attack) + 4 * action.push * (self.goal.stand_on >> each.square & 1)
            gain += action.slam * self.battle.slams(each, self.fighter, action.push)
            gain *= 1.5 - 0.5 * each.pools["hp"] / each.extents["hp"]
            worth += gain * attack.percent() / 100 * (1.5 if each.id in self.goal.prefer else 1)
        return worth

    def _aid(self, action: Action, friend: Fighter) -> float:
        threatened = self.battle.near(friend.square, 6, self.foes)
        worth = _lingering(action.effect, friend) if threatened else 0.0
        if action.heal:
            mean, hp = throw_of(action.heal).mean, friend.pools["hp"]
            worth += 0.6 * mean * (friend.extents["hp"] - hp >= mean)
            worth += _A_FALL * (hp <= 0 < hp + mean)
        if action.refreshes and friend.pools["hp"] > 0:
            worth += _A_FALL / (1 + friend.pools["end"] / 4)
        return worth

    def _approach(self) -> Answer | None:
        """The way to a wanted square that leaves the most attacks, or else a march towards one."""
        fighter, ap = self.fighter, self.fight.ap
        if self.moves >= _MAX_MOVES or "walk" not in self.options:
            return None
        wanted = positioning.wanted_squares(self.battle, fighter, self.goal, self.weapon.range)
        wanted = wanted & ~self.goal.shun or wanted
        if wanted >> fighter.square & 1:
            return None
        for kept in range(ap - ap % self.weapon.ap, -1, -self.weapon.ap):
            # A run is for arriving with an attack left, or for the mode's sake.
            urgent = kept or self.goal.stand_on or self.goal.shun >> fighter.square & 1
            for gait in movement.GAITS if urgent else ("walk",):
                if arrivals := self._reach(gait, ap - kept) & wanted:
                    return self._go(gait, arrivals, wanted)
        fresh = self.goal.stand_on and 2 * fighter.pools["end"] > fighter.extents["end"] + 2 * ap
        gait = "run" if fresh and self._reach("run", ap) else "walk"
        return self._go(gait, self._reach(gait, ap), wanted)

    def _step_back(self) -> Answer | None:
        """A shooter gets out of a melee, if that leaves it a shot."""
        here, weapon = self.fighter.square, self.weapon
        if self.moves or weapon.range <= MELEE_REACH or not self.battle.near(here, 1, self.foes):
            return None
        spare = self.fight.ap % weapon.ap
        if not spare or self.fight.ap < weapon.ap:
            return None
        wanted = positioning.wanted_squares(self.battle, self.fighter, self.goal, weapon.range)
        return self._go("walk", self._reach("walk", spare) & wanted, wanted)

    def _reach(self, gait: str, ap: int) -> Squares:
        end = self.fighter.pools["end"] - _END_KEPT - int(self._end_threat())
        if ap <= 0 or gait not in self.options or (gait == "run" and end <= 0):
            return 0
        stride = movement.stride(self.fight, self.fighter, gait, ap, end)
        return self.battle.move_start(self.fighter).reach(stride)

    def _go(self, gait: str, among: Squares, wanted: Squares) -> Answer | None:
        battle, fighter = self.battle, self.fighter
        square = positioning.best_square(
            battle,
            fighter,
            battle.grid.named(among),
            wanted,
            self.goal,
            self.weapon.range,
            self.rng,
        )
        return None if square == fighter.square else Answer(gait, battle.grid.names[square])
