"""HP, END and LIFE: losing them, dying, and getting them back."""

from trialmaster.modes.combat.fighter import UNTIL_LIFTED, Condition, Fighter, Status
from trialmaster.modes.rulesets.action_points.fight import EMPTY_HANDED, SIDEARM, Fight

POOLS = {"hp": "red", "end": "yellow", "life": "magenta"}
DAY, NIGHT = 24, 8

_FATES = {"dying": "is dying", "knocked out": "passes out", "": "dies"}


def settle(fighter: Fighter) -> None:
    """Makes its condition follow from its pools."""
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
        fighter.statuses[_plight(fighter)] = Status(UNTIL_LIFTED)


_KEPT = (SIDEARM, EMPTY_HANDED)


def _plight(fighter: Fighter) -> str:
    if fighter.condition != "down":
        return ""
    return "dying" if fighter.pools["hp"] <= 0 else "knocked out"


def settle_aloud(fight: Fight, fighter: Fighter) -> None:
    before = fighter.condition
    settle(fighter)
    if fighter.condition == before:
        return
    if fighter.condition == "up":
        fight.battle.emit_about("stood", fighter, f"{fighter.name} gets up.")
    else:
        text = f"{fighter.name} {_FATES[_plight(fighter)]}."
        fight.battle.emit_about("fell", fighter, text, condition=fighter.condition)


def wound(fight: Fight, fighter: Fighter, pool: str, damage: int, by: Fighter | None) -> None:
    if not damage:
        return
    fighter.pools[pool] -= damage
    if pool != "hp":
        fighter.pools[pool] = max(0, fighter.pools[pool])
    if pool == "end":
        fighter.extents["end"] = max(0, fighter.extents["end"] - damage)
    settle_aloud(fight, fighter)
    fight.battle.note_wound(fighter, damage, by)


def suffer(fight: Fight, fighter: Fighter, damage: int, cause: str, by: Fighter | None) -> None:
    """Damage that no attack dealt."""
    text = f"{fighter.name} takes {damage} from {cause}."
    fight.battle.emit_about("harm", fighter, text, damage=damage)
    wound(fight, fighter, "hp", damage, by)


def refill(fighter: Fighter, pool: str, amount: int) -> int:
    gained = min(amount, fighter.extents[pool] - fighter.pools[pool])
    fighter.pools[pool] += gained
    return gained


def mend_end(fight: Fight, fighter: Fighter, amount: int) -> None:
    """Gives back some of the maximum that non-lethal damage took."""
    whole = fight.sheet(fighter).figures["end"]
    fighter.extents["end"] = min(whole, fighter.extents["end"] + amount)


def restore(fight: Fight, fighter: Fighter, pool: str, amount: int, cause: str) -> int:
    gained = refill(fighter, pool, amount)
    text = f"{fighter.name} regains {gained} {pool.upper()} from {cause}."
    fight.battle.emit_about("heal", fighter, text, amount=gained, pool=pool)
    settle_aloud(fight, fighter)
    return gained


def end_round(fight: Fight, fighter: Fighter) -> None:
    if fighter.pools["hp"] <= 0:
        fighter.pools["life"] -= 1
        text = f"{fighter.name} is dying, with {fighter.pools['life']} LIFE left."
        fight.battle.emit_about("status", fighter, text, status="dying")
    refill(fighter, "end", fight.sheet(fighter).figures["rgn"])
    settle_aloud(fight, fighter)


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
    settle(fighter)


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
    settle(fighter)
