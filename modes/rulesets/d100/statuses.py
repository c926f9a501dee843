"""Statuses: how they are resisted, and what they do when a turn begins."""

from trialmaster.cards.d100.sheets import Effect
from trialmaster.modes.combat.fighter import UNTIL_LIFTED, Fighter, Status
from trialmaster.modes.rulesets.d100 import vitality
from trialmaster.modes.rulesets.d100.fight import Fight

OVER_TIME = {"bleeding": "bleeding", "poisoned": "poison", "burning": "the flames"}
HOLDS = frozenset({"stunned", "immobilized", "restrained"})
RESISTED_BY = {
    "confused": "willpower",
    "prone": "agility",
    "immobilized": "strength",
    "burning": "resistance",
}


def give(fight: Fight, fighter: Fighter, name: str, status: Status) -> None:
    fighter.statuses[name] = status
    if name in HOLDS:
        vitality.release_grapples(fight, fighter)
    fight.emit("status", fighter, f"{fighter.name} is {name}.", status=name)


def inflict(fight: Fight, target: Fighter, effect: Effect, by: Fighter) -> None:
    if target.condition != "up":
        return
    if effect.status in HOLDS and not can_be_held(target):
        fight.emit("resisted", target, f"{target.name} cannot be held again so soon.")
        return
    skill = RESISTED_BY.get(effect.status, "constitution")
    fate = effect.status if effect.status.endswith("ing") else f"being {effect.status}"
    if effect.difs and fight.check(target, skill, effect.difs, f"avoid {fate}"):
        return
    turns = UNTIL_LIFTED if effect.status == "prone" else effect.turns
    give(fight, target, effect.status, Status(turns, effect.amount, by.id))


def chance_to_inflict(fight: Fight, target: Fighter, effect: Effect) -> float:
    if effect.status in HOLDS and not can_be_held(target):
        return 0
    skill = RESISTED_BY.get(effect.status, "constitution")
    return 1 - fight.chance(target, skill, effect.difs) / 100 if effect.difs else 1


def can_be_held(fighter: Fighter) -> bool:
    return "wary" not in fighter.statuses and not is_held(fighter)


def is_held(fighter: Fighter) -> bool:
    return not HOLDS.isdisjoint(fighter.statuses)


def tick(fight: Fight, fighter: Fighter) -> None:
    """Healing and damage over time."""
    fighters = fight.battle.fighters
    if mending := fighter.statuses.get("mending"):
        by = fighters.get(mending.source, fighter)
        vitality.heal(fight, fighter, mending.amount, "mending", by)
    for name, cause in OVER_TIME.items():
        if status := fighter.statuses.get(name):
            vitality.suffer(fight, fighter, status.amount, cause, fighters.get(status.source))


def loses_turn(fight: Fight, fighter: Fighter) -> bool:
    """Whether a hold takes this turn. One that can be broken gets its roll."""
    if grip := fighter.statuses.get("restrained"):
        holder = fight.battle.fighters[grip.source]
        if holder not in fight.battle.near(fighter.square, 1, fight.battle.standing()):
            del fighter.statuses["restrained"]
    if not is_held(fighter):
        return False
    hold = min(HOLDS.intersection(fighter.statuses))
    fight.emit("turn_lost", fighter, f"{fighter.name} is {hold}, and loses the turn.")
    if hold != "stunned":
        difs = fight.numbers.break_free_difs + fighter.amount_of(hold)
        if fight.check(fighter, "strength", difs, "break free", action=True):
            del fighter.statuses[hold]
    # The turn that is being lost counts too.
    fighter.statuses["wary"] = Status(fight.numbers.wary_turns + 1)
    return True
