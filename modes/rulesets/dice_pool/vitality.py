"""HP, Stamina, and the armour that soaks damage and refills each turn."""

from trialmaster.cards.dice_pool.statuses import STATUSES
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.health import Health
from trialmaster.modes.rulesets.dice_pool.fight import Fight

POOLS = {"hp": "red", "stamina": "yellow", "natural armor": "green", "worn armor": "blue"}
ARMORS = ("worn armor", "natural armor")
"""In the order in which they soak."""
DEAD_AT = -20
SLEEP_HOURS = 4


class DicePoolHealth(Health[Fight]):
    pool, label, dead_at, statuses = "hp", "HP", DEAD_AT, STATUSES


HEALTH = DicePoolHealth()


def armor_of(fighter: Fighter, pierce: int) -> int:
    """The most that it could soak of a hit now."""
    armor = sum(fighter.pools.get(pool, 0) for pool in ARMORS)
    return max(0, armor - pierce + STATUSES.total("armor", fighter.statuses))


def soaked(damage: int, armor: int) -> int:
    """A third of every hit gets through, or the thick-skinned would never fall."""
    return min(armor, 2 * damage // 3)


def wear_down(fighter: Fighter, soak: int) -> None:
    if shield := fighter.statuses.pop("shielded", None):
        if shield.amount > soak:
            fighter.statuses["shielded"] = shield._replace(amount=shield.amount - soak)
        soak = max(0, soak - shield.amount)
    for pool in ARMORS:
        if taken := min(soak, fighter.pools.get(pool, 0)):
            fighter.pools[pool] -= taken
            soak -= taken


def refill_armor(fighter: Fighter) -> None:
    for pool in ARMORS:
        if pool in fighter.pools:
            fighter.pools[pool] = fighter.extents[pool]


def sleep(fight: Fight, fighter: Fighter, hours: int, *, tended: bool) -> None:
    if fighter.condition == "dead":
        return
    spells, pools = hours // SLEEP_HOURS, fighter.pools
    regained = spells * fight.sheet(fighter).card.rank("endurance")
    pools["stamina"] = min(fighter.extents["stamina"], pools["stamina"] + regained)
    HEALTH.set(fight, fighter, pools["hp"] + spells * fight.numbers.sleep_hp * (1 + tended))
    fighter.statuses.clear()
    refill_armor(fighter)
