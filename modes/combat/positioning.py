"""Where a bot should stand, under any ruleset."""

from collections.abc import Sequence
from random import Random

from trialmaster.modes.combat.battle import Battle
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.grid import Squares, each
from trialmaster.modes.combat.paths import nearest
from trialmaster.modes.combat.rules import Goal


def quarry(battle: Battle, fighter: Fighter, goal: Goal) -> Fighter | None:
    """The enemy to go for: near, hurt, and one that friends are already fighting."""
    friends = [f for f in battle.friends(fighter) if f.condition == "up" and f is not fighter]

    def trouble(foe: Fighter) -> float:
        now, most = battle.rules.health(foe)
        engaged = bool(battle.near(foe.square, 1, friends))
        distance = battle.grid.distance(fighter.square, foe.square)
        return distance + 5 * now / most - 1.5 * engaged - 6 * (foe.id in goal.prefer)

    return min(battle.foes(fighter), key=trouble, default=None)


def wanted_squares(battle: Battle, fighter: Fighter, goal: Goal, distance: int) -> Squares:
    """Where the goal wants it, or else where it could attack from."""
    foe = quarry(battle, fighter, goal)
    attacking = battle.grid.within(foe.square, distance) & ~(1 << foe.square) if foe else 0
    if goal.stand_on:
        return goal.stand_on & attacking or goal.stand_on
    return attacking & ~goal.shun or battle.grid.open & ~goal.shun


def best_square(
    battle: Battle,
    fighter: Fighter,
    targets: Sequence[str],
    wanted: Squares,
    goal: Goal,
    distance: int,
    rng: Random,
) -> int:
    """The best of a move's targets and the square that it stands on.

    It gets as near to a wanted square as it can. Among those, a fighter whose attack carries
    `distance` squares keeps that far off, prefers cover, and walks no further than it must.
    """
    grid, here = battle.grid, fighter.square
    among = grid.squares(targets) | 1 << here
    among = among & ~goal.shun or among
    among = nearest(grid, among, wanted, battle.move_start(fighter).blocked) or among
    foes = [foe.square for foe in battle.foes(fighter)] if distance > 1 else []
    from_here, from_foes = grid.distances(here), [grid.distances(foe) for foe in foes]

    def merit(square: int) -> float:
        merit = rng.random() / 10 - 0.45 * from_here[square] + 0.5 * (square == here)
        merit -= 1.5 * (grid.terrain[square] in ("water", "climb"))
        if foes:
            gaps = [from_foe[square] for from_foe in from_foes]
            gap = min(gaps)
            merit += min(distance, gap)
            merit += grid.has_cover(square, foes[gaps.index(gap)])
        return merit

    return max(each(among), key=merit)
