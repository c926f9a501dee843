"""How a bot fills a dice-pool turn: get there, set up, spend Grit, strike. Worth is in HP."""

from collections.abc import Sequence
from random import Random

from trialmaster.cards.dice_pool.sheets import Device
from trialmaster.cards.dice_pool.statuses import STATUSES
from trialmaster.modes.combat import aiming, positioning
from trialmaster.modes.combat.battle import END_TURN
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.grid import Squares, each
from trialmaster.modes.combat.rules import Goal
from trialmaster.modes.match import Answer, Prompt
from trialmaster.modes.rulesets.dice_pool import actions, attempts, vitality
from trialmaster.modes.rulesets.dice_pool.attempts import MELEE_REACH, Attempt
from trialmaster.modes.rulesets.dice_pool.fight import Fight

_A_FALL = 25.0
_POOR_SHOT = 70
_A_STAMINA = 0.4


class Tactician:
    def __init__(
        self, fight: Fight, fighter: Fighter, prompt: Prompt, goal: Goal, rng: Random
    ) -> None:
        self.fight, self.battle = fight, fight.battle
        self.fighter = fighter
        self.goal = goal
        self.rng = rng
        self.options = {option.key: option for option in prompt.options}
        self.sheet = fight.sheet(fighter)
        self.foes = self.battle.foes(fighter)

    def decide(self) -> Answer:
        if move := self._move():
            return move
        main, quick = self._best("main"), self._best("quick", attacking="attack" in self.options)
        if quick:
            return quick
        if main and actions.GRIT in self.options:
            device, stamina = self.sheet.devices[main.key], self.fighter.pools["stamina"]
            if device.damage and stamina >= device.stamina + actions.GRIT_STAMINA:
                return Answer(actions.GRIT)
        return main or self._withdraw() or Answer(END_TURN.key)

    def _best(self, slot: str, *, attacking: bool = False) -> Answer | None:
        best, answer = 0.5, None
        for key, option in self.options.items():
            device = self.sheet.devices.get(key)
            if device is None or actions.slot_of(device) != slot:
                continue
            price = _A_STAMINA * device.stamina + 5 * (option.kind == "item")
            for target in self._likely(device, option.targets) or [""]:
                worth = self.rng.random() / 5 - price
                for other in aiming.touched(self.battle, self.fighter, device, target):
                    attempt = attempts.aim(self.fight, self.fighter, device, other)
                    worth += self._worth(attempt, attacking=attacking)
                if worth > best:
                    best, answer = worth, Answer(key, target or None)
        return answer

    def _likely(self, device: Device, targets: Sequence[str]) -> Sequence[str]:
        """A set-up goes on the enemy that the attack will most likely go for."""
        if not (device.quick and device.hostile and targets):
            return targets
        attackable = self.options["attack"].targets if "attack" in self.options else ()
        among = [key for key in targets if key in attackable] or targets
        return [min(among, key=lambda key: self.battle.fighters[key].pools["hp"])]

    def _worth(self, attempt: Attempt, *, attacking: bool) -> float:
        device, target = attempt.device, attempt.target
        hp, effect, worth = target.pools["hp"], device.effect, 0.0
        armor = vitality.armor_of(target, device.pierce) if device.damage else 0
        lingers = self._point_worth(effect.status, target, attacking=attacking) if effect else 0
        shoved = 12 * device.push * (self.goal.stand_on >> target.square & 1)
        shoved += device.slam and device.slam * self.battle.slams(target, self.fighter, device.push)
        for margin, chance in attempt.margins():
            gain = float(shoved)
            if device.damage:
                damage = device.damage + margin - vitality.soaked(device.damage + margin, armor)
                gain += damage + _A_FALL * (damage >= hp)
            if device.heal and target.extents["hp"] - hp >= device.heal:
                gain += 0.6 * device.heal + _A_FALL * (hp <= 0 < hp + device.heal)
            if effect:
                gain += lingers * attempts.amount_of(effect, margin) * max(1, effect.turns)
            worth += gain * chance
        if device.hostile:
            worth *= (1.3 - 0.3 * hp / target.extents["hp"]) * (1 + (target.id in self.goal.prefer))
        return worth

    def _point_worth(self, status: str, on: Fighter, *, attacking: bool) -> float:
        """What one point of a status is worth on this fighter now."""
        if status in on.statuses or on.condition != "up":
            return 0
        kind = STATUSES[status]
        if (kind.sign_in("attack") > 0 or kind.sign_in("armor") < 0) and not attacking:
            return 0
        if kind.sign_in("target", "armor") > 0 and not self.battle.near(on.square, 10, self.foes):
            return 0
        if kind.sign_in("test", "attack", "target"):
            return 1.3
        return 0.6 if kind.sign_in("armor") > 0 else 0.9

    def _wanted(self) -> Squares:
        wanted = positioning.wanted_squares(self.battle, self.fighter, self.goal, self._range)
        return wanted & ~self.goal.shun or wanted

    @property
    def _range(self) -> int:
        return self.sheet.weapon.range

    def _move(self) -> Answer | None:
        """The easiest gait that arrives, or else the furthest that is worth its Stamina."""
        fighter, goal, here = self.fighter, self.goal, self.fighter.square
        gaits = [key for key, option in self.options.items() if option.kind == "move"]
        if not gaits or "main" in self.battle.turn.spent:
            return None
        misplaced = goal.shun >> here & 1 or (goal.stand_on and not goal.stand_on >> here & 1)
        crowded = self._range > MELEE_REACH and self.battle.near(here, 1, self.foes)
        if "attack" in self.options and not misplaced and not crowded:
            return self._flank()
        wanted = self._wanted()
        if wanted >> here & 1:
            return self._go(["walk"], wanted) if crowded else None
        for gait in ("walk", "leap", "run"):
            if gait in gaits and self.battle.grid.squares(self.options[gait].targets) & wanted:
                return self._go([gait], wanted)
        fresh = 2 * fighter.pools["stamina"] > fighter.extents["stamina"]
        hurried = goal.stand_on and fresh and "attack" not in self.options
        return self._go(["walk", "run", "sprint"] if hurried else ["walk", "run"], wanted)

    def _flank(self) -> Answer | None:
        """A shooter with only poor shots walks to where the target number is lowest."""
        fight, grid, weapon = self.fight, self.battle.grid, self.sheet.weapon
        if self._range <= MELEE_REACH or "walk" not in self.options:
            return None
        foes = (self.battle.fighters[key] for key in self.options["attack"].targets)
        shots = (attempts.aim(fight, self.fighter, weapon, foe) for foe in foes)
        shot = min(shots, key=lambda shot: shot.against)
        if shot.pool is None or shot.pool.percent(shot.against) >= _POOR_SHOT:
            return None
        foe = shot.target.square

        def number(square: int) -> int:
            return sum(attempts.position(fight, square, foe).values())

        among = grid.squares(self.options["walk"].targets) & ~self.goal.shun
        among &= (
            grid.within(foe, self._range) & ~grid.within(foe, 1) & (self.goal.stand_on or among)
        )
        best = min((self.fighter.square, *each(among)), key=number)
        return None if best == self.fighter.square else Answer("walk", grid.names[best])

    def _withdraw(self) -> Answer | None:
        """A shooter who has fired uses its walk to open the range or find cover."""
        if self._range <= MELEE_REACH or "walk" not in self.options:
            return None
        return self._go(["walk"], self._wanted())

    def _go(self, gaits: list[str], wanted: Squares) -> Answer | None:
        battle, fighter = self.battle, self.fighter
        ways = {
            target: gait
            for gait in gaits
            if gait in self.options
            for target in self.options[gait].targets
        }
        square = positioning.best_square(
            battle, fighter, list(ways), wanted, self.goal, self._range, self.rng
        )
        name = battle.grid.names[square]
        return Answer(ways[name], name) if name in ways else None
