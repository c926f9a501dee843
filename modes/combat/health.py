"""Wounding, healing and falling, as every ruleset does them."""

from typing import Any, ClassVar, Generic, Protocol, TypeVar

from trialmaster.cards.statuses import Statuses
from trialmaster.modes.combat.battle import Battle
from trialmaster.modes.combat.fighter import Fighter


class _Fight(Protocol):
    @property
    def battle(self) -> Battle: ...


F = TypeVar("F", bound=_Fight)


class Health(Generic[F]):
    """A ruleset names its pool, and overrides what it does differently. It holds no state."""

    pool: ClassVar[str]
    label: ClassVar[str]
    dead_at: ClassVar[int]
    statuses: ClassVar[Statuses[Any]]

    def settle(self, fight: F, fighter: Fighter) -> None:
        """Makes its condition follow from its pools. It emits nothing."""
        health = fighter.pools[self.pool]
        fighter.condition = "up" if health > 0 else "down" if health > self.dead_at else "dead"
        if health <= 0:
            fighter.statuses.clear()

    def fall_text(self, fighter: Fighter) -> str:
        return "dies" if fighter.condition == "dead" else "is incapacitated"

    def on_wound_survived(self, fight: F, fighter: Fighter) -> None:
        """Called after a wound that did not change its condition."""

    def set(self, fight: F, fighter: Fighter, health: int) -> None:
        fighter.pools[self.pool] = min(health, fighter.extents[self.pool])
        self.settle(fight, fighter)

    def settle_and_emit(self, fight: F, fighter: Fighter) -> bool:
        """Returns whether its condition has changed."""
        before = fighter.condition
        self.settle(fight, fighter)
        if fighter.condition == before:
            return False
        if fighter.condition == "up":
            fight.battle.emit_about("stood", fighter, f"{fighter.name} gets up.")
        else:
            text = f"{fighter.name} {self.fall_text(fighter)}."
            fight.battle.emit_about("fell", fighter, text, condition=fighter.condition)
        return True

    def wound(
        self, fight: F, fighter: Fighter, damage: int, by: Fighter | None, pool: str | None = None
    ) -> None:
        """Only health itself can fall below 0, and no other `pool`."""
        if not damage:
            return
        left = fighter.pools[pool := pool or self.pool] - damage
        fighter.pools[pool] = left if pool == self.pool else max(0, left)
        if not self.settle_and_emit(fight, fighter):
            self.on_wound_survived(fight, fighter)
        fight.battle.note_wound(fighter, damage, by)

    def suffer(
        self,
        fight: F,
        fighter: Fighter,
        damage: int,
        cause: str,
        by: Fighter | None,
        pool: str | None = None,
    ) -> None:
        """Damage that no attack dealt, and no armour stops."""
        label = self.label if pool in (None, self.pool) else str(pool).upper()
        text = f"{fighter.name} loses {damage} {label}{f' to {cause}' if cause else ''}."
        fight.battle.emit_about("harm", fighter, text, damage=damage)
        self.wound(fight, fighter, damage, by, pool)

    def push(self, fight: F, fighter: Fighter, by: Fighter, distance: int, slam: int) -> None:
        if fight.battle.push(fighter, by.square, distance) and slam:
            by.count("slams")
            self.suffer(fight, fighter, slam, "the slam", by)

    def heal(self, fight: F, fighter: Fighter, amount: int, cause: str, by: Fighter) -> None:
        before = fighter.pools[self.pool]
        self.set(fight, fighter, before + amount)
        healed = fighter.pools[self.pool] - before
        by.count("healing", healed)
        rises = " and rises" if before <= 0 < before + healed else ""
        if rises:
            by.count("raised")
        text = f"{fighter.name} regains {healed} {self.label} from {cause}{rises}."
        fight.battle.emit_about("heal", fighter, text, amount=healed)

    def tick(self, fight: F, fighter: Fighter) -> None:
        """Healing and damage over time, as a turn begins."""
        for name, kind in self.statuses.over_time.items() if fighter.statuses else ():
            if (status := fighter.statuses.get(name)) and status.amount:
                by = fight.battle.fighters.get(status.source)
                if kind.heal_cause:
                    self.heal(fight, fighter, status.amount, kind.heal_cause, by or fighter)
                if kind.harm_cause:
                    self.suffer(fight, fighter, status.amount, kind.harm_cause, by)


def refill(fighter: Fighter, pool: str, amount: int) -> int:
    """Returns how much it gained."""
    gained = min(amount, fighter.extents[pool] - fighter.pools[pool])
    fighter.pools[pool] += gained
    return gained
