"""One use of a device on one fighter: its test, its target number and what follows."""

from collections.abc import Iterator

from attrs import define

from trialmaster.cards.dice_pool.sheets import Device, Effect
from trialmaster.cards.dice_pool.statuses import STATUSES
from trialmaster.client_sdk.protocol.events import AttackEvent
from trialmaster.client_sdk.protocol.prompts import Preview
from trialmaster.modes.combat.fighter import Fighter, Status
from trialmaster.modes.combat.forecast import harm_of
from trialmaster.modes.combat.rules import without_zeros
from trialmaster.modes.rulesets.dice_pool import vitality
from trialmaster.modes.rulesets.dice_pool.fight import Fight
from trialmaster.modes.rulesets.dice_pool.pool import AP_PER_EVEN, Pool

MELEE_REACH = 2


@define
class Attempt:
    user: Fighter
    target: Fighter
    device: Device
    pool: Pool | None
    """None if it needs no test."""
    number: dict[str, int]

    @property
    def against(self) -> int:
        return sum(self.number.values())

    def margins(self) -> tuple[tuple[int, float], ...]:
        return self.pool.margins(self.against) if self.pool else ((0, 1.0),)

    def landings(self) -> Iterator[tuple[int, float]]:
        """Each damage that can get through the armour, with its chance."""
        armor = vitality.armor_of(self.target, self.device.pierce)
        for margin, chance in self.margins():
            dealt = self.device.damage + margin
            yield dealt - vitality.soaked(dealt, armor), chance

    def expected(self) -> float:
        return sum(damage * chance for damage, chance in self.landings())

    def describe(self) -> Preview:
        device = self.device
        if self.pool is None:
            return {"text": ""}
        percent = self.pool.percent(self.against)
        text = device.name + (f" at {self.target.name}" if device.hostile else "")
        text += f": {percent}% to {'hit' if device.damage else 'pass'}"
        text += f" ({self.pool} against {self.against})"
        shown: Preview = {"text": text, "odds": {"hit": percent, "miss": 100 - percent}}
        shown["sums"] = {"AP": self.pool.bonuses, "Target": self.number}
        if device.damage:
            shown["damage"] = f"{device.damage} + margin"
            armor = vitality.armor_of(self.target, device.pierce)
            text += f", for {shown['damage']}, of which armour soaks up to {armor}"
            shown["harm"] = harm_of("hp", self.landings())
        return {**shown, "text": f"{text}."}


def aim(fight: Fight, user: Fighter, device: Device, target: Fighter) -> Attempt:
    test = device.tested
    if test is None:
        return Attempt(user, target, device, None, {})
    terms = {"Encounter": user.attack_steps, **STATUSES.terms("attack", user.statuses)}
    pool = fight.pool(user, test, **(terms if device.damage else {}))
    if device.against is not None:
        return Attempt(user, target, device, pool, {"Base": device.against})
    battle, numbers = fight.battle, fight.numbers
    crowded = device.range > MELEE_REACH and battle.near(user.square, 1, battle.foes(user))
    number = {
        "Base": numbers.target_number,
        **position(fight, user.square, target.square),
        "Crowded": numbers.crowded * bool(crowded),
        "Encounter": target.defence_steps,
        **STATUSES.terms("target", target.statuses),
    }
    return Attempt(user, target, device, pool, without_zeros(number))


def position(fight: Fight, square: int, target: int) -> dict[str, int]:
    """What the ground between two squares adds to a target number."""
    grid, numbers = fight.battle.grid, fight.numbers
    return {
        "Range": grid.distance(square, target) // numbers.squares_per_step,
        "Cover": numbers.cover * grid.has_cover(target, square),
    }


def amount_of(effect: Effect, margin: int) -> int:
    return effect.amount + effect.per_margin * (margin // AP_PER_EVEN)


def make(fight: Fight, attempt: Attempt) -> None:
    user, target, device, margin = attempt.user, attempt.target, attempt.device, 0
    if attempt.pool and device.damage:
        margin = _strike(fight, attempt, attempt.pool)
    elif attempt.pool and device.tested:
        purpose = f"use {device.name}" + (f" on {target.name}" if target is not user else "")
        margin = fight.check(user, device.tested, attempt.pool, attempt.against, purpose, target)
    if margin < 0:
        return
    if device.heal:
        vitality.HEALTH.heal(fight, target, device.heal + margin, device.name, user)
    if target.condition != "up":
        return
    if effect := device.effect:
        give(fight, target, effect.status, Status(effect.turns, amount_of(effect, margin), user.id))
    if device.push:
        vitality.HEALTH.push(fight, target, user, device.push, device.slam)


def give(fight: Fight, fighter: Fighter, name: str, status: Status) -> None:
    """The same status twice does not add up: the stronger stays."""
    if status.amount >= fighter.amount_of(name):
        fighter.statuses[name] = status
    text = f"{fighter.name} is {name} ({fighter.amount_of(name)})."
    fight.battle.emit_about("status", fighter, text, status=name)


def _strike(fight: Fight, attempt: Attempt, pool: Pool) -> int:
    user, target, device = attempt.user, attempt.target, attempt.device
    terms = fight.roll(user, pool)
    total = sum(terms.values())
    margin = total - attempt.against
    dealt = device.damage + margin if margin >= 0 else 0
    soak = vitality.soaked(dealt, vitality.armor_of(target, device.pierce))
    text = f"{user.name} {'hits' if dealt else 'misses'} {target.name} with {device.name}"
    text += f" for {dealt - soak}" if dealt else ""
    text += f", after armour soaks {soak}" if soak else ""
    event: AttackEvent = {
        "type": "attack",
        "text": f"{text} ({total} AP against {attempt.against}).",
        "attacker": user.id,
        "target": target.id,
        "total": total,
        "against": attempt.against,
        "damage": dealt - soak,
        "soaked": soak,
        "result": "hit" if dealt else "miss",
        "sums": {"AP": terms, "Target": attempt.number},
    }
    fight.battle.emit(event, user, target)
    fight.battle.note_attack(user, target, "hp", dealt - soak, attempt.expected)
    vitality.wear_down(target, soak)
    vitality.HEALTH.wound(fight, target, dealt - soak, user)
    return margin
