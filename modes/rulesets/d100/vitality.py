"""Life, Mana, Stamina and Endurance: losing them and getting them back."""

from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.rulesets.d100.fight import Fight

POOLS = {"life": "red", "mana": "blue", "stamina": "yellow", "endurance": "green"}
DEAD_AT = -10
ENDURANCE_PER_SPIRIT = 5


def set_life(fight: Fight, fighter: Fighter, life: int) -> None:
    fighter.pools["life"] = life = min(life, fighter.extents["life"])
    fighter.condition = "up" if life > 0 else "down" if life > DEAD_AT else "dead"
    if life <= 0:
        fighter.statuses.clear()
        release_grapples(fight, fighter)


def wound(fight: Fight, fighter: Fighter, damage: int, by: Fighter | None) -> None:
    if not damage:
        return
    before = fighter.condition
    set_life(fight, fighter, fighter.pools["life"] - damage)
    if fighter.condition != before:
        fate = "dies" if fighter.condition == "dead" else "is incapacitated"
        fight.emit("fell", fighter, f"{fighter.name} {fate}.", condition=fighter.condition)
    elif "aiming" in fighter.statuses and not fight.check(
        fighter, "focus", fight.numbers.keep_aim_difs, "keep aim"
    ):
        del fighter.statuses["aiming"]
    fight.battle.note_wound(fighter, damage, by)


def suffer(fight: Fight, fighter: Fighter, damage: int, cause: str, by: Fighter | None) -> None:
    """Damage that no attack dealt."""
    fight.emit("harm", fighter, f"{fighter.name} takes {damage} from {cause}.", damage=damage)
    wound(fight, fighter, damage, by)


def heal(fight: Fight, fighter: Fighter, amount: int, cause: str, by: Fighter) -> None:
    before = fighter.pools["life"]
    set_life(fight, fighter, before + amount)
    healed = fighter.pools["life"] - before
    by.count("healing", healed)
    rises = " and rises" if before <= 0 < fighter.pools["life"] else ""
    text = f"{fighter.name} regains {healed} Life from {cause}{rises}."
    fight.emit("heal", fighter, text, amount=healed)


def spend_stamina(fighter: Fighter, stamina: int) -> None:
    if stamina:
        fighter.pools["stamina"] -= stamina
        if fighter.pools["stamina"] <= 0:
            fighter.counters["winded"] = 1


def regain(fight: Fight, fighter: Fighter) -> None:
    """What the end of a round gives back."""
    spirit, numbers = fight.trait(fighter, "spirit"), fight.numbers
    _refill(fighter, "stamina", numbers.stamina_regained + spirit)
    _refill(fighter, "mana", numbers.mana_regained + spirit // 2)
    _refill(fighter, "life", spirit // 4)


def rest(fight: Fight, fighter: Fighter) -> None:
    spirit = fight.trait(fighter, "spirit")
    set_life(fight, fighter, fighter.extents["life"])
    for pool in ("mana", "stamina"):
        fighter.pools[pool] = fighter.extents[pool]
    _refill(fighter, "endurance", fight.numbers.endurance_rested + ENDURANCE_PER_SPIRIT * spirit)
    fighter.statuses.clear()
    fighter.counters = {"luck": fighter.counters.get("luck", 0)}


def release_grapples(fight: Fight, fighter: Fighter) -> None:
    """Frees whomever this fighter holds in a grapple."""
    for held in fight.battle.fighters.values():
        if "restrained" in held.statuses and held.statuses["restrained"].source == fighter.id:
            del held.statuses["restrained"]


def _refill(fighter: Fighter, pool: str, amount: int) -> None:
    fighter.pools[pool] = min(fighter.extents[pool], fighter.pools[pool] + amount)
