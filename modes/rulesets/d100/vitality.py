"""Life, Mana, Stamina and Endurance: losing them and getting them back."""

from trialmaster.cards.d100.statuses import STATUSES
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.health import Health, refill
from trialmaster.modes.rulesets.d100.fight import Fight

POOLS = {"life": "red", "mana": "blue", "stamina": "yellow", "endurance": "green"}
DEAD_AT = -10
ENDURANCE_PER_SPIRIT = 5


class D100Health(Health[Fight]):
    pool, label, dead_at, statuses = "life", "Life", DEAD_AT, STATUSES

    def settle(self, fight: Fight, fighter: Fighter) -> None:
        super().settle(fight, fighter)
        if fighter.condition != "up":
            release_grapples(fight, fighter)

    def on_wound_survived(self, fight: Fight, fighter: Fighter) -> None:
        difs = fight.numbers.keep_aim_difs
        if "aiming" in fighter.statuses and not fight.check(fighter, "focus", difs, "keep aim"):
            del fighter.statuses["aiming"]


HEALTH = D100Health()


def spend_stamina(fighter: Fighter, stamina: int) -> None:
    if stamina:
        fighter.pools["stamina"] -= stamina
        if fighter.pools["stamina"] <= 0:
            fighter.counters["winded"] = 1


def regain(fight: Fight, fighter: Fighter) -> None:
    """What the end of a round gives back."""
    if "diseased" in fighter.statuses:
        return
    spirit, numbers = fight.trait(fighter, "spirit"), fight.numbers
    refill(fighter, "stamina", numbers.stamina_regained + spirit)
    refill(fighter, "mana", numbers.mana_regained + spirit // 2)
    refill(fighter, "life", spirit // 4)


def rest(fight: Fight, fighter: Fighter) -> None:
    spirit = fight.trait(fighter, "spirit")
    HEALTH.set(fight, fighter, fighter.extents["life"])
    for pool in ("mana", "stamina"):
        fighter.pools[pool] = fighter.extents[pool]
    refill(fighter, "endurance", fight.numbers.endurance_rested + ENDURANCE_PER_SPIRIT * spirit)
    fighter.statuses.clear()
    fighter.counters = {"luck": fighter.counters.get("luck", 0)}


def release_grapples(fight: Fight, fighter: Fighter) -> None:
    """Frees whomever this fighter holds in a grapple."""
    for held in fight.battle.fighters.values():
        if "restrained" in held.statuses and held.statuses["restrained"].source == fighter.id:
            del held.statuses["restrained"]
