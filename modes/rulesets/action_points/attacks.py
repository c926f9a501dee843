"""Attack rolls, and what a hit does."""

from attrs import define

from trialmaster.cards.action_points.sheets import Action, Effect
from trialmaster.cards.action_points.statuses import STATUSES
from trialmaster.cards.book import Throw, throw_of
from trialmaster.client_sdk.protocol.events import AttackEvent
from trialmaster.client_sdk.protocol.prompts import Preview
from trialmaster.modes.combat.fighter import Fighter, Status
from trialmaster.modes.combat.forecast import harm_of
from trialmaster.modes.combat.rules import without_zeros
from trialmaster.modes.rulesets.action_points import vitality
from trialmaster.modes.rulesets.action_points.fight import Fight

MELEE_REACH = 2
BASE_MD = 10


@define
class Attack:
    attacker: Fighter
    target: Fighter
    action: Action
    offense: dict[str, int]
    defense: dict[str, int]
    damage: Throw | None
    surprise: bool

    @property
    def against(self) -> str:
        return "MD" if self.action.mental else "PD"

    def percent(self, defended: int = 0) -> int:
        """A 20 always hits, and a 1 never."""
        needed = sum(self.defense.values()) + defended - sum(self.offense.values())
        return 5 * max(1, min(19, 21 - needed))

    def expected(self) -> float:
        return max(0, self.damage.mean) * self.percent() / 100 if self.damage else 0

    def describe(self) -> Preview:
        text = f"{self.action.name} at {self.target.name}: {self.percent()}% to hit"
        text += f" (d20{sum(self.offense.values()):+} against {self.against}"
        text += f" {sum(self.defense.values())}{', by surprise' if self.surprise else ''})"
        shown: Preview = {
            "text": text,
            "odds": {"hit": self.percent(), "miss": 100 - self.percent()},
        }
        shown["sums"] = {"Attack": self.offense, self.against: self.defense}
        if self.damage:
            text += f", for {self.damage} {self.action.harms.upper()}"
            shown["damage"] = str(self.damage)
            landings = (
                (max(0, n), each * self.percent() / 100) for n, each in self.damage.chances()
            )
            shown["harm"] = harm_of(self.action.harms, landings)
        return {**shown, "text": f"{text}."}


def offense(fight: Fight, fighter: Fighter) -> dict[str, int]:
    sheet = fight.sheet(fighter)
    expertise = sheet.card.bought.get("off", 0)
    own = sheet.figures["off"] - expertise + fighter.attack_steps
    return {"OFF": own, "Combat Expertise": expertise, **STATUSES.terms("off", fighter.statuses)}


def mental_defense(fight: Fight, fighter: Fighter) -> dict[str, int]:
    own = {"Base": BASE_MD + fighter.defence_steps, "Ego": fight.sheet(fighter).score("ego")}
    return own | STATUSES.terms("md", fighter.statuses)


def physical_defense(fight: Fight, fighter: Fighter, *, surprised: bool) -> dict[str, int]:
    sheet = fight.sheet(fighter)
    bought = sheet.card.bought.get("def", 0)
    base = {"Base DEF": sheet.figures["def"] - bought + fighter.defence_steps}
    alert = {
        "Combat Sense": bought,
        **STATUSES.terms("def", fighter.statuses),
        "Dex": sheet.score("dex"),
    }
    # Base DEF is the least that a defence can be, however clumsy its owner.
    return base if surprised or sum(alert.values()) < 0 else base | alert


def is_surprised(fight: Fight, attacker: Fighter, target: Fighter) -> bool:
    battle = fight.battle
    if "surprised" in target.statuses or attacker.id in battle.referee.hidden_from(target):
        return True
    lurked = battle.turn.spent.get("lurked") if battle.turn.fighter == attacker.id else None
    return lurked is not None and not battle.grid.sees(target.square, lurked)


def aim(fight: Fight, attacker: Fighter, key: str, target: Fighter) -> Attack:
    battle, sheet, action = fight.battle, fight.sheet(attacker), fight.action(attacker, key)
    terms = offense(fight, attacker) | {action.name: action.off}
    if key == "attack" and fight.in_hand(attacker) in sheet.card.untrained:
        terms["Untrained"] = fight.numbers.untrained_off
    surprise = is_surprised(fight, attacker, target)
    if action.mental:
        defense = mental_defense(fight, target)
    else:
        defense = physical_defense(fight, target, surprised=surprise)
        if battle.grid.has_cover(target.square, attacker.square):
            defense["Cover"] = fight.numbers.cover_def
        if action.range > MELEE_REACH and battle.near(attacker.square, 1, battle.foes(attacker)):
            terms["Crowded"] = fight.numbers.crowded_off
    damage = throw_of(action.damage).plus(sheet.score(action.adds)) if action.damage else None
    terms, defense = without_zeros(terms), without_zeros(defense)
    return Attack(attacker, target, action, terms, defense, damage, surprise)


def strike(fight: Fight, attack: Attack) -> None:
    battle, action = fight.battle, attack.action
    attacker, target = attack.attacker, attack.target
    roll = battle.dice.roll(20)
    total, defense = roll + sum(attack.offense.values()), sum(attack.defense.values())
    hit = 5 * (21 - roll) <= attack.percent()
    damage = max(0, battle.dice.throw(attack.damage)) if hit and attack.damage else 0
    text = f"{'Surprise! ' if attack.surprise else ''}{attacker.name}"
    text += f" {'hits' if hit else 'misses'} {target.name} with {action.name}"
    text += f" for {damage} {action.harms.upper()}" if damage else ""
    event: AttackEvent = {
        "type": "attack",
        "text": f"{text} ({total} against {attack.against} {defense}).",
        "attacker": attacker.id,
        "target": target.id,
        "roll": roll,
        "total": total,
        "against": defense,
        "damage": damage,
        "pool": action.harms,
        "result": "hit" if hit else "miss",
        "sums": {"Attack": {"d20": roll, **attack.offense}, attack.against: attack.defense},
    }
    battle.emit(event, attacker, target)
    battle.note_attack(attacker, target, action.harms, damage, attack.expected)
    target.statuses.pop("surprised", None)
    vitality.HEALTH.wound(fight, target, damage, attacker, action.harms)
    if hit and target.condition == "up":
        if action.staggers:
            fight.debit(target, action.staggers)
            text = f"{target.name} staggers, and owes {target.amount_of('debit')} AP."
            battle.emit_about("status", target, text, status="debit")
        if action.effect:
            inflict(fight, target, action.effect, attacker.id)
        if action.push:
            vitality.HEALTH.push(fight, target, attacker, action.push, action.slam)


def inflict(fight: Fight, fighter: Fighter, effect: Effect, source: str = "") -> None:
    fighter.statuses[effect.status] = Status(effect.turns, effect.amount, source)
    text = f"{fighter.name} is {effect.status}."
    fight.battle.emit_about("status", fighter, text, status=effect.status)
