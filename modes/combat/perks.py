"""Carries out the fighters' perks. They act after an action, so no ruleset need know of them."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from trialmaster.cards.perks import FAR, NEAR, Perk, name_of
from trialmaster.modes.combat.fighter import BattleState, Fighter
from trialmaster.modes.combat.grid import Grid
from trialmaster.modes.combat.rules import Rules


class _Battle(Protocol):
    state: BattleState
    grid: Grid
    rules: Rules

    def foes(self, fighter: Fighter) -> list[Fighter]: ...
    def push(self, fighter: Fighter, away_from: int, distance: int) -> bool: ...
    def emit_about(self, kind: str, fighter: Fighter, text: str, **details: object) -> None: ...


class Blow(NamedTuple):
    """An attack that has dealt damage."""

    by: Fighter
    target: Fighter
    pool: str
    damage: int
    distance: int
    strengthened_by: list[Perk]


def blow_of(battle: _Battle, by: Fighter, target: Fighter, pool: str, damage: int) -> Blow:
    """Call it before the damage is taken."""
    distance = battle.grid.distance(by.square, target.square)
    perks = list(strengthening(battle, by, target, pool, damage))
    if "ambush" in perks:
        by.counters[f"struck {target.id}"] = 1
    return Blow(by, target, pool, damage, distance, perks)


def strengthening(
    battle: _Battle, by: Fighter, target: Fighter, pool: str, damage: float
) -> Iterator[Perk]:
    """The perks that would add to this blow."""
    turn, grid = battle.state.turn, battle.grid
    start = turn.start if turn and turn.fighter == by.id else None
    moved = None if start is None else grid.distance(start, by.square)
    applies: dict[Perk, bool] = {
        "charge": moved is not None and moved >= FAR,
        "poise": moved == 0,
        "longshot": grid.distance(by.square, target.square) >= FAR,
        "ambush": f"struck {target.id}" not in by.counters,
        "finisher": 2 * (target.pools[pool] - damage) <= target.extents[pool]
        or _is_half(battle, target),
        "fury": _is_half(battle, by),
    }
    return (perk for perk in by.perks if applies.get(perk))


def follow_up(battle: _Battle, blow: Blow) -> None:
    by, target, rules = blow.by, blow.target, battle.rules

    def share(fighter: Fighter, perk: Perk) -> int:
        return (blow.damage * fighter.perks.get(perk, 0) + 50) // 100

    def wound(victim: Fighter, source: Fighter, perk: Perk, pool: str | None = None) -> None:
        if victim.stands and (amount := share(source, perk)):
            rules.wound(victim, amount, f"{source.name}'s {name_of(perk)}", source, pool)

    for perk in blow.strengthened_by:
        wound(target, by, perk, blow.pool)
    if "cleave" in by.perks and target.square >= 0:
        for other in battle.foes(by):
            if battle.grid.distance(other.square, target.square) == 1:
                wound(other, by, "cleave", blow.pool)
    _regain(battle, by, share(by, "leech"), "leech")
    if blow.distance <= NEAR:
        wound(by, target, "thorns")
    if not target.stands:
        _after_felling(battle, by)
        return
    moved = target.counters.get("moved", 0)
    applies: dict[Perk, bool] = {
        "brace": not moved,
        "footwork": moved > 0,
        "deflect": blow.distance >= FAR,
        "dogged": _is_half(battle, target),
    }
    for perk in filter(applies.get, target.perks):
        _regain(battle, target, share(target, perk), perk)
    if by.stands and "knockback" in by.perks:
        battle.push(target, by.square, by.perks["knockback"])


def turn_begins(battle: _Battle, fighter: Fighter) -> None:
    _regain(battle, fighter, _of_full_health(battle, fighter, "regrowth"), "regrowth")


def turn_ends(fighter: Fighter, start: int | None) -> None:
    fighter.counters["moved"] = int(start not in (None, fighter.square))


def make_last_stand(battle: _Battle, fighter: Fighter) -> None:
    if fighter.condition in ("down", "dead") and "last stand" not in fighter.counters:
        fighter.counters["last stand"] = 1
        fighter.count("last-stands")
        battle.rules.set_health(fighter, _of_full_health(battle, fighter, "last-stand"))
        if fighter.stands:
            battle.emit_about("stood", fighter, f"{fighter.name} makes a last stand, and gets up.")


def _after_felling(battle: _Battle, by: Fighter) -> None:
    _regain(battle, by, _of_full_health(battle, by, "feast"), "feast")
    used = by.counters.get("momentum", 0)
    if by.stands and used < by.perks.get("momentum", 0) and battle.foes(by):
        by.counters["momentum"] = used + 1
        battle.state.waiting.insert(0, by.id)
        battle.emit_about("perk", by, f"Momentum gives {by.name} another turn.")


def _regain(battle: _Battle, fighter: Fighter, amount: int, perk: Perk) -> None:
    now, most = battle.rules.health(fighter)
    if amount and fighter.stands and now < most:
        battle.rules.heal(fighter, amount, name_of(perk))


def _of_full_health(battle: _Battle, fighter: Fighter, perk: Perk) -> int:
    return -(-battle.rules.health(fighter)[1] * fighter.perks.get(perk, 0) // 100)


def _is_half(battle: _Battle, fighter: Fighter) -> bool:
    now, most = battle.rules.health(fighter)
    return 2 * now <= most
