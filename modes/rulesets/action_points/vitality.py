"""HP, END and LIFE: losing them, dying, and getting them back."""

from trialmaster.cards.action_points.statuses import STATUSES
from trialmaster.client_sdk.protocol.views import Condition
from trialmaster.modes.combat.fighter import UNTIL_LIFTED, Fighter, Status
from trialmaster.modes.combat.health import Health, refill
from trialmaster.modes.rulesets.action_points.fight import EMPTY_HANDED, SIDEARM, Fight

POOLS = {"hp": "red", "end": "yellow", "life": "magenta"}
DAY, NIGHT = 24, 8

_KEPT = (SIDEARM, EMPTY_HANDED)


class ActionPointsHealth(Health[Fight]):
    pool, label, statuses = "hp", "HP", STATUSES

    def settle(self, fight: Fight, fighter: Fighter) -> None:
        pools = fighter.pools
        if pools["hp"] <= -fighter.extents["hp"]:
            pools["life"] = 0
        condition: Condition = "up" if pools["hp"] > 0 and pools["end"] > 0 else "down"
        fighter.condition = condition if pools["life"] > 0 else "dead"
        if fighter.condition == "up":
            fighter.statuses.pop("dying", None)
            fighter.statuses.pop("knocked out", None)
            return
        fighter.statuses = {s: fighter.statuses[s] for s in fighter.statuses if s in _KEPT}
        if fighter.condition == "down":
            fighter.statuses["dying" if pools["hp"] <= 0 else "knocked out"] = Status(UNTIL_LIFTED)

    def fall_text(self, fighter: Fighter) -> str:
        if fighter.condition == "dead":
            return "dies"
        return "is dying" if "dying" in fighter.statuses else "passes out"

    def wound(
        self,
        fight: Fight,
        fighter: Fighter,
        damage: int,
        by: Fighter | None,
        pool: str | None = None,
    ) -> None:
        if pool == "end":
            fighter.extents["end"] = max(0, fighter.extents["end"] - damage)
        super().wound(fight, fighter, damage, by, pool)

    def heal(self, fight: Fight, fighter: Fighter, amount: int, cause: str, by: Fighter) -> None:
        stood = fighter.stands
        by.count("healing", restore(fight, fighter, "hp", amount, cause))
        if fighter.stands and not stood:
            by.count("raised")


HEALTH = ActionPointsHealth()


def mend_end(fight: Fight, fighter: Fighter, amount: int) -> None:
    """Gives back some of the maximum that non-lethal damage took."""
    whole = fight.sheet(fighter).figures["end"]
    fighter.extents["end"] = min(whole, fighter.extents["end"] + amount)


def restore(fight: Fight, fighter: Fighter, pool: str, amount: int, cause: str) -> int:
    gained = refill(fighter, pool, amount)
    text = f"{fighter.name} regains {gained} {pool.upper()} from {cause}."
    fight.battle.emit_about("heal", fighter, text, amount=gained, pool=pool)
    HEALTH.settle_and_emit(fight, fighter)
    return gained


def end_round(fight: Fight, fighter: Fighter) -> None:
    if fighter.pools["hp"] <= 0:
        fighter.pools["life"] -= 1
        text = f"{fighter.name} is dying, with {fighter.pools['life']} LIFE left."
        fight.battle.emit_about("status", fighter, text, status="dying")
    refill(fighter, "end", fight.sheet(fighter).figures["rgn"])
    HEALTH.settle_and_emit(fight, fighter)


def set_health(fight: Fight, fighter: Fighter, hp: int) -> None:
    """HP above 0 stand it up, with the least END and LIFE that this takes, unless they fell."""
    before = fighter.pools["hp"]
    fighter.pools["hp"] = hp = min(hp, fighter.extents["hp"])
    if hp >= max(1, before) and fighter.condition != "up":
        figures = fight.sheet(fighter).figures
        share = -(-figures["end"] * hp // fighter.extents["hp"])
        fighter.extents["end"] = max(fighter.extents["end"], share)
        fighter.pools["end"] = max(fighter.pools["end"], min(figures["rgn"], share))
    if hp > -fighter.extents["hp"]:
        fighter.pools["life"] = max(1, fighter.pools["life"])
    HEALTH.settle(fight, fighter)


def recover(fight: Fight, fighter: Fighter, hours: int, *, tended: bool) -> None:
    """Hours of rest add up to days from one rest to the next."""
    if fighter.condition == "dead":
        return
    days, fighter.counters["hours"] = divmod(fighter.counters.get("hours", 0) + hours, DAY)
    heals = hours * (1 + tended) if fight.numbers.fast_heal else days
    figures = fight.sheet(fighter).figures
    refill(fighter, "hp", heals * figures["rgn"])
    refill(fighter, "life", (hours + DAY - NIGHT) // DAY)
    fighter.pools["end"] = fighter.extents["end"] = figures["end"]
    fighter.statuses.clear()
    HEALTH.settle(fight, fighter)
