"""Giving, resisting and ending statuses. `cards/d100/statuses.py` lists what each does."""

from trialmaster.cards.d100.sheets import Effect
from trialmaster.cards.d100.statuses import STATUSES
from trialmaster.modes.combat.fighter import UNTIL_LIFTED, Fighter, Status
from trialmaster.modes.rulesets.d100 import vitality
from trialmaster.modes.rulesets.d100.fight import Fight

HOLDS = frozenset(name for name, kind in STATUSES.items() if kind.holds)
NO_REACTION = HOLDS | {name for name, kind in STATUSES.items() if kind.bars_reactions}

_AIMED = ("feinting", "taunted")
"""These name a fighter, so the latest counts."""


def give(fight: Fight, fighter: Fighter, name: str, status: Status, why: str = "") -> None:
    """The same status twice does not add up: the stronger stays, or else the longer."""
    borne = fighter.statuses.get(name, status)
    if name in _AIMED or (status.amount, status.turns) >= (borne.amount, borne.turns):
        fighter.statuses[name] = status
    if name in HOLDS:
        vitality.release_grapples(fight, fighter)
    fight.emit("status", fighter, f"{fighter.name} is {name}{why}.", status=name)


def inflict(fight: Fight, target: Fighter, effect: Effect, by: Fighter, why: str = "") -> None:
    if target.condition != "up":
        return
    if effect.status in HOLDS and not can_be_held(target):
        fight.emit("resisted", target, f"{target.name} cannot be held again so soon.")
        return
    skill = STATUSES[effect.status].resisted_by
    fate = effect.status if effect.status.endswith("ing") else f"being {effect.status}"
    if effect.difs and fight.check(target, skill, effect.difs, f"avoid {fate}"):
        return
    turns = UNTIL_LIFTED if STATUSES[effect.status].lasts else effect.turns
    give(fight, target, effect.status, Status(turns, effect.amount, by.id), why)


def chance_to_inflict(fight: Fight, target: Fighter, effect: Effect) -> float:
    if effect.status in HOLDS and not can_be_held(target):
        return 0
    skill = STATUSES[effect.status].resisted_by
    return 1 - fight.chance(target, skill, effect.difs) / 100 if effect.difs else 1


def can_be_held(fighter: Fighter) -> bool:
    return "wary" not in fighter.statuses and not is_held(fighter)


def is_held(fighter: Fighter) -> bool:
    return not HOLDS.isdisjoint(fighter.statuses)


def end_on(fighter: Fighter, what: str) -> None:
    """Lifts the statuses that an attack, or a move, ends."""
    for name in [name for name in fighter.statuses if what in STATUSES[name].ends_on]:
        del fighter.statuses[name]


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
