"""The few answers, out of hundreds, that the champion tries."""

from collections.abc import Iterator
from random import Random

from trialmaster.modes.bots.lookahead import Plan
from trialmaster.modes.combat.battle import Battle
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.grid import Squares, each, together
from trialmaster.modes.combat.rules import Goal
from trialmaster.modes.match import Answer

MAX_TARGETS = 2


def plans(battle: Battle, goal: Goal, usual: Answer, rng: Random) -> list[Plan]:
    """The usual answer comes first."""
    fighter, prompt = battle.question()
    if prompt.brief:
        return list(dict.fromkeys([Plan(usual), *(Plan(Answer(o.key)) for o in prompt.options)]))
    moving = prompt.option(usual.key).kind == "move"
    armed = any(option.kind == "attack" for option in prompt.options)
    on_the_way = goal.stand_on and not goal.stand_on >> fighter.square & 1
    found = [Plan(usual)]
    if moving and (on_the_way or (goal.urgent and not armed)):
        return found  # What it is making for may lie further off than it looks ahead.
    if moving:
        found.append(Plan(battle.suggest(rng, ("move",)), stays=True))
    for option in prompt.options:
        if option.kind != "move" and not (on_the_way and option.kind == "end_turn"):
            weakest = sorted(option.targets, key=lambda key: _health(battle, key))
            targets: list[str | None] = [*weakest[:MAX_TARGETS]] or [None]
            found += (Plan(Answer(option.key, target)) for target in targets)
    if not on_the_way:
        found += (Plan(move, stays=True) for move in _moves(battle, fighter, goal))
    return list(dict.fromkeys(found))


def _health(battle: Battle, key: str) -> int:
    return battle.rules.health(battle.fighters[key])[0]


def _moves(battle: Battle, fighter: Fighter, goal: Goal) -> Iterator[Answer]:
    """To its own range of each weak enemy, to just beyond the nearest one's reach, and far off."""
    grid, rules, foes = battle.grid, battle.rules, battle.foes(fighter)
    moves = [option for option in battle.question()[1].options if option.kind == "move"]
    reaches = {option.key: grid.squares(option.targets) for option in moves}
    among = 0
    for squares in reaches.values():
        among |= squares
    among &= goal.stand_on or among
    among = among & ~goal.shun or among
    if not among:
        return
    from_here = grid.distances(fighter.square)
    nearest = min(foes, key=lambda foe: from_here[foe.square])
    from_foes = [grid.distances(foe.square) for foe in foes]

    def gap(square: int) -> int:
        return min(distances[square] for distances in from_foes)

    def ease(square: int) -> float:
        return 2 * grid.has_cover(square, nearest.square) - from_here[square]

    def best(squares: Squares, *, far: bool = False) -> Iterator[Answer]:
        if squares:
            square = max(each(squares), key=lambda at: (far and gap(at), ease(at)))
            gait = next(key for key, reached in reaches.items() if reached >> square & 1)
            yield Answer(gait, grid.names[square])

    own, theirs = rules.reach(fighter), rules.reach(nearest)
    for foe in sorted(foes, key=lambda foe: _health(battle, foe.id))[:MAX_TARGETS]:
        yield from best(among & grid.within(foe.square, own.attack), far=own.attack > 1)
    for distance in 1, 2:  # A shove goes one square or two, by the rules.
        sides = each(among & grid.within(nearest.square, 1))
        slamming = (at for at in sides if battle.pushed_through(nearest.square, at, distance)[1])
        yield from best(together(slamming))
    beside = among & grid.within(nearest.square, own.attack)
    if own.attack <= theirs.attack <= 2:
        yield from best(
            together(
                at for at in each(beside) if not battle.pushed_through(at, nearest.square, 2)[1]
            )
        )
    for walks in 1, 2:
        danger = theirs.attack + walks * theirs.walk
        ring = grid.box(nearest.square, danger + 1) & ~grid.box(nearest.square, danger)
        yield from best(among & ring)
    yield from best(among, far=True)
    if own.attack > 1:
        firing = among & grid.within(nearest.square, own.attack)
        covered = (at for at in each(firing) if grid.has_cover(at, nearest.square))
        yield from best(together(covered))
        flanking = (at for at in each(firing) if not grid.has_cover(nearest.square, at))
        yield from best(
            together(flanking) & grid.box(nearest.square, 3) & ~grid.box(nearest.square, 1)
        )
    if theirs.attack > 1:
        yield from best(among & ~grid.within(nearest.square, theirs.attack))
