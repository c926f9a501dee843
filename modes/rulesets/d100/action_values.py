"""What a bot thinks an action is worth, in points of Life."""

from functools import cached_property

from trialmaster.cards.d100.sheets import Effect
from trialmaster.cards.d100.statuses import STATUSES
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.rules import Goal
from trialmaster.modes.rulesets.d100 import (
    abilities,
    actions,
    attacks,
    manoeuvres,
    statuses,
    strikes,
    subtle,
)
from trialmaster.modes.rulesets.d100.attacks import Swing
from trialmaster.modes.rulesets.d100.fight import Fight, is_half
from trialmaster.modes.rulesets.d100.seconds import Price

DAMAGE_PER_TURN = 7.0
"""About what one fighter deals in a turn."""


class ActionValues:
    def __init__(self, fight: Fight, fighter: Fighter, goal: Goal) -> None:
        self.fight = fight
        self.fighter = fighter
        self.goal = goal
        self.profile = fight.profile(fighter)
        self.foes = fight.battle.foes(fighter)
        self._prices: dict[str, Price] = {}

    def worth(self, key: str, target: Fighter | None) -> float:
        """What an action gains, less what it costs and risks."""
        fight, fighter = self.fight, self.fighter
        price = self._prices[key] = self._prices.get(key) or actions.price_of(fight, fighter, key)
        stamina = price.stamina
        if key in strikes.SECONDS and target:
            gain = self._swing(strikes.swing_of(fight, fighter, key, target, price))
        elif key in manoeuvres.MANOEUVRES:
            chance = manoeuvres.chance(fight, fighter, key, target) / 100
            gain = chance * self._manoeuvre(key, target or fighter, price)
        elif key in subtle.ACTIONS:
            gain = self._subtle(key)
        else:
            ability = self.profile.abilities[key]
            gain = self._ability(key, target, price) - self._drain("mana", ability.mana, 0.1)
            stamina += ability.stamina
        return gain - self.fatigue(stamina) - (self._risk_here if price.provokes else 0)

    @cached_property
    def _risk_here(self) -> float:
        square = self.fighter.square
        return self.risk([foe for foe in self.foes if attacks.threatens(self.fight, foe, square)])

    def fatigue(self, stamina: int) -> float:
        return self._drain("stamina", stamina, 0.12)

    def risk(self, foes: list[Fighter]) -> float:
        """The cost of giving these enemies an opening."""
        fight, fighter = self.fight, self.fighter
        if not foes:
            return 0
        terms = attacks.slip_terms(fight, fighter, sneaking=False)
        caught = 1 - fight.chance(fighter, "dexterity", fight.numbers.slip_difs, terms) / 100
        blows = (attacks.aim(fight, foe, fighter, fight.profile(foe).reaction) for foe in foes)
        return caught * sum(blow.expected() for blow in blows)

    def _drain(self, pool: str, amount: int, rate: float) -> float:
        """Spending is cheap until it would leave the pool at half when the next turn comes."""
        if not amount:
            return 0
        regained = self.fight.numbers.stamina_regained if pool == "stamina" else 1
        spare = self.fighter.pools[pool] + regained - self.fighter.extents[pool] // 2 - 1
        weakens = pool == "stamina" or any(b and b.spell for b in self.profile.blows.values())
        return amount * rate + weakens * 0.7 * min(amount, max(0, amount - spare))

    def _swing(self, swing: Swing) -> float:
        target, odds = swing.target, swing.odds()
        lands = (odds["hit"] + odds["critical"]) / 100
        life = target.pools["life"]
        gain = swing.expected() * (1.25 - 0.25 * life / target.extents["life"])
        if swing.damage.mean / (1 + swing.halved) >= life:
            gain += lands * DAMAGE_PER_TURN * 2
        gain += lands * sum(self._effect(effect, target) for effect in swing.blow.effects)
        spent = self.fight.battle.turn.spent
        if swing.called == "leg" and "combo" not in spent and not spent.get("seconds"):
            gain += lands * self._combo(target)
        if swing.blow.melee and attacks.threatens(self.fight, target, self.fighter.square):
            gain -= max(0, odds["miss"] - 20) / 100 * DAMAGE_PER_TURN
        return gain * (1.3 if target.id in self.goal.prefer else 1)

    def _combo(self, target: Fighter) -> float:
        swing = attacks.aim(self.fight, self.fighter, target, self.profile.main)
        return strikes.as_combo(self.fight, swing).expected()

    def _shove(self, target: Fighter) -> float:
        battle, here = self.fight.battle, self.fighter.square
        squares, slams = battle.pushed_through(target.square, here, 1)
        end, goal = squares[-1] if squares else target.square, self.goal
        gain = 1.6 * DAMAGE_PER_TURN * bool(squares and goal.stand_on >> target.square & 1)
        gain += slams * manoeuvres.slam(self.fight, self.fighter)
        spent, reach = battle.turn.spent, self.profile.main.range
        if (
            not (spent.get("seconds") or "combo" in spent)
            and battle.grid.distance(here, end) <= reach
        ):
            gain += self._combo(target)
        return gain

    def _effect(self, effect: Effect, target: Fighter) -> float:
        if effect.status in target.statuses:
            return 0
        hurt = target.extents["life"] - target.pools["life"]
        pressed = self._is_pressed(target)
        kind = STATUSES[effect.status]
        if kind.harm_cause:
            worth = 0.8 * effect.amount * effect.turns
        elif kind.heal_cause:
            worth = effect.amount * effect.turns * (hurt >= effect.amount * effect.turns)
        elif kind.holds:
            worth = DAMAGE_PER_TURN
        elif kind.sign_in("atts", "prots") > 0:
            worth = effect.amount * effect.turns * 0.1 * pressed
        elif kind.sign_in("damage") > 0:
            worth = effect.amount * effect.turns * 0.6 * pressed
        elif kind.sign_in("speed") > 0:
            worth = 2.5 * (not self._in_reach())
        else:
            worth = 2
        return worth * statuses.chance_to_inflict(self.fight, target, effect)

    def _ability(self, key: str, target: Fighter | None, price: Price) -> float:
        fight, fighter, ability = self.fight, self.fighter, self.profile.abilities[key]
        reached = abilities.touched(fight, fighter, ability, target)
        if swings := abilities.swings(fight, fighter, key, target, price):
            gain = sum(map(self._swing, swings))
        else:
            gain = sum(self._effect(effect, each) for each in reached for effect in ability.effects)
        cure, halved = abilities.healing(fight, fighter, ability)
        for each in reached:
            if ability.heal:
                healed = min(cure.mean / (1 + halved), each.extents["life"] - each.pools["life"])
                rises = each.condition == "down" and each.pools["life"] + healed > 0
                gain += (
                    healed * (1.1 if is_half(each, "life") else 0.5) + 2 * DAMAGE_PER_TURN * rises
                )
            if ability.fear:
                gain += (
                    1.3 * DAMAGE_PER_TURN * (1 - fight.chance(each, "courage", ability.fear) / 100)
                )
            if ability.push and not self.profile.main.melee:
                gain += 1.5
        return gain

    def _manoeuvre(self, key: str, target: Fighter, price: Price) -> float:
        fight, fighter = self.fight, self.fighter
        friends = [f for f in fight.battle.friends(fighter) if f.condition == "up"]
        point = self.profile.main.damage.mean / 100
        if key == "grapple":
            return DAMAGE_PER_TURN * 1.2
        if key == "shove":
            return self._shove(target)
        if key == "intimidate":
            return 1.3 * DAMAGE_PER_TURN
        if key == "feint":
            return point * fight.numbers.feint_atts * ("feinting" not in fighter.statuses)
        if key == "aim":
            ready = self._in_reach() and "aiming" not in fighter.statuses
            return point * fight.numbers.aim_atts * ready
        if key == "study":
            fresh = "exposed" not in target.statuses and self._is_pressed(target)
            return 1.5 * point * fight.numbers.study_prots * fresh
        if key == "play_dead":
            return 0.0
        if key == "taunt":
            others = [friend for friend in friends if friend is not fighter]
            return 1.5 * bool(fight.battle.near(target.square, 2, others))
        return 0.8 * self._is_pressed(target)

    def _subtle(self, key: str) -> float:
        return (
            0.2 * self.fight.numbers.sigh_stamina if key == subtle.SIGH else 0.5 * DAMAGE_PER_TURN
        )

    def _in_reach(self) -> bool:
        return bool(self.fight.battle.near(self.fighter.square, self.profile.main.range, self.foes))

    def _is_pressed(self, fighter: Fighter) -> bool:
        """Whether blows are likely to be traded with this fighter within a round."""
        battle = self.fight.battle
        others = self.foes if fighter.team == self.fighter.team else [self.fighter]
        return any(
            battle.grid.distance(fighter.square, other.square)
            <= self.fight.profile(other).main.range + 3
            for other in others
        )
