"""HP, Stamina, and the armour that soaks damage and refills each turn."""

from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.rulesets.dice_pool.fight import Fight

POOLS = {"hp": "red", "stamina": "yellow", "natural armor": "green", "worn armor": "blue"}
ARMORS = ("worn armor", "natural armor")
"""In the order in which they soak."""
DEAD_AT = -20
SLEEP_HOURS = 4


def set_hp(fighter: Fighter, hp: int) -> None:
    fighter.pools["hp"] = hp = min(hp, fighter.extents["hp"])
    fighter.condition = "up" if hp > 0 else "down" if hp > DEAD_AT else "dead"
    if hp <= 0:
        fighter.statuses.clear()


def armor_of(fighter: Fighter, pierce: int) -> int:
    """The most that it could soak of a hit now."""
    armor = sum(fighter.pools.get(pool, 0) for pool in ARMORS) + fighter.amount_of("shielded")
    return max(0, armor - pierce - fighter.amount_of("exposed"))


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


def wound(fight: Fight, fighter: Fighter, damage: int, by: Fighter | None) -> None:
    if not damage:
        return
    before = fighter.condition
    set_hp(fighter, fighter.pools["hp"] - damage)
    if fighter.condition != before:
        fate = "dies" if fighter.condition == "dead" else "is incapacitated"
        fight.battle.emit_about(
            "fell", fighter, f"{fighter.name} {fate}.", condition=fighter.condition
        )
    fight.battle.note_wound(fighter, damage, by)


def suffer(fight: Fight, fighter: Fighter, damage: int, cause: str, by: Fighter | None) -> None:
    """Damage that no armour stops."""
    text = f"{fighter.name} takes {damage} from {cause}."
    fight.battle.emit_about("harm", fighter, text, damage=damage)
    wound(fight, fighter, damage, by)


def heal(fight: Fight, fighter: Fighter, amount: int, cause: str, by: Fighter) -> None:
    before = fighter.pools["hp"]
    set_hp(fighter, before + amount)
    healed = fighter.pools["hp"] - before
    by.count("healing", healed)
    rises = " and rises" if before <= 0 < fighter.pools["hp"] else ""
    text = f"{fighter.name} regains {healed} HP from {cause}{rises}."
    fight.battle.emit_about("heal", fighter, text, amount=healed)


def sleep(fight: Fight, fighter: Fighter, hours: int, *, tended: bool) -> None:
    if fighter.condition == "dead":
        return
    spells, pools = hours // SLEEP_HOURS, fighter.pools
    regained = spells * fight.sheet(fighter).card.rank("endurance")
    pools["stamina"] = min(fighter.extents["stamina"], pools["stamina"] + regained)
    set_hp(fighter, pools["hp"] + spells * fight.numbers.sleep_hp * (1 + tended))
    fighter.statuses.clear()
    refill_armor(fighter)
