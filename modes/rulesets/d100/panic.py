"""The Panic Engine."""

from trialmaster.modes.combat.fighter import UNTIL_LIFTED, Fighter, Status
from trialmaster.modes.combat.grid import each
from trialmaster.modes.rulesets.d100 import movement, seconds
from trialmaster.modes.rulesets.d100.fight import WORST_PANIC, Fight

WANDERING = 3

_LEVELS = (
    "is calm again",
    "panics, and cannot attack",
    "is at panic 2, and cannot attack or run",
    "is at panic 3, and wanders",
    "is at panic 4, and cannot move",
    "is at panic 5, and can only crawl",
)


def frighten(fight: Fight, fighter: Fighter, difs: int, cause: str) -> None:
    if fighter.condition == "up" and not fight.check(fighter, "courage", difs, f"face {cause}"):
        worsen(fight, fighter, difs)


def worsen(fight: Fight, fighter: Fighter, difs: int) -> None:
    worst = fighter.counters.get("fear", 0) if "panic" in fighter.statuses else 0
    fighter.counters["fear"] = max(difs, worst)
    _set_level(fight, fighter, fighter.amount_of("panic") + 1)


def begin_turn(fight: Fight, fighter: Fighter) -> None:
    level, focus = fighter.amount_of("panic"), {"Focus": fight.trait(fighter, "focus")}
    if fight.check(fighter, "courage", fighter.counters["fear"], "master the panic", focus):
        _set_level(fight, fighter, level - 1, " That takes the turn, but for one move.")
        seconds.note(fight, "calmed")
        return
    _set_level(fight, fighter, level + 1)
    if level + 1 == WANDERING:
        _wander(fight, fighter)
        fight.battle.turn.over = True


def _set_level(fight: Fight, fighter: Fighter, level: int, then: str = "") -> None:
    level = min(level, WORST_PANIC)
    eased = 0 < level < fighter.amount_of("panic")
    fighter.statuses["panic"] = Status(UNTIL_LIFTED, level)
    if level == WORST_PANIC:
        fighter.statuses["prone"] = Status(UNTIL_LIFTED)
    elif level == 0:
        del fighter.statuses["panic"]
    fight.emit(
        "panic",
        fighter,
        f"{fighter.name}{' is calmer, but still' * eased} {_LEVELS[level]}.{then}",
        level=level,
    )


def _wander(fight: Fight, fighter: Fighter) -> None:
    price = movement.price_of_move(fight, fighter)
    if price is None or "winded" in fighter.statuses:
        return
    gait = "crawl" if "prone" in fighter.statuses else "walk"
    squares = list(
        each(fight.battle.move_start(fighter).reach(movement.stride(fight, fighter, gait, price)))
    )
    if squares:
        target = fight.battle.grid.names[squares[fight.dice.roll(len(squares)) - 1]]
        fight.emit("wandered", fighter, f"{fighter.name} stumbles off blindly.")
        movement.move(fight, fighter, gait, target, price)
