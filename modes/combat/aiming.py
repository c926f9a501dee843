"""Whom an aimed action can be used on, and whom it then touches."""

from collections.abc import Callable

from trialmaster.cards.targeting import Aimed
from trialmaster.modes.combat.battle import Battle
from trialmaster.modes.combat.fighter import Fighter


def targets(
    battle: Battle,
    fighter: Fighter,
    aimed: Aimed,
    foes: list[Fighter],
    helps: Callable[[Fighter], bool],
) -> list[str] | None:
    """An option's targets: empty if it takes none, and None if it would touch nobody."""
    if aimed.target == "self":
        return [] if helps(fighter) else None
    if aimed.target == "around":
        return [] if battle.near(fighter.square, aimed.radius, foes) else None
    among = foes if aimed.hostile else [each for each in battle.friends(fighter) if helps(each)]
    return [each.id for each in battle.near(fighter.square, aimed.range, among)] or None


def touched(battle: Battle, fighter: Fighter, aimed: Aimed, target: str | None) -> list[Fighter]:
    """An area spares the user's own team, or else its enemies."""
    centre = battle.fighters[target] if target else fighter
    if not aimed.radius:
        return [centre]
    among = battle.foes(fighter) if aimed.hostile else battle.friends(fighter)
    return battle.near(centre.square, aimed.radius, among)


def has_left(fighter: Fighter, pack: tuple[str, ...], item: str) -> bool:
    return fighter.tally.get(f"used:{item}", 0) < pack.count(item)
