"""Simple tricks, for `balance.py tricks`. Each plays as the regular bot does but for one habit."""

from random import Random
from typing import NamedTuple

from contests import LIBRARY

from trialmaster.modes.arena import ARENA
from trialmaster.modes.match import Answer
from trialmaster.modes.simulate import new_match, play_out, random_player


class Always(NamedTuple):
    key: str
    overextending: bool = False

    def __call__(self, match, player, rng):
        option = next((o for o in match.prompts[player].options if o.key == self.key), None)
        if option is None or (not self.overextending and "overextends" in option.cost):
            return match.suggest(player, rng)
        return Answer(self.key, option.targets[0] if option.targets else None)


def once_more(match, player, rng):
    """It attacks again for as long as it can."""
    answer = match.suggest(player, rng)
    return (
        Always("attack", overextending=True)(match, player, rng)
        if answer.key == "end_turn"
        else answer
    )


def stand_still(match, player, rng):
    """It lets the enemy come, and moves only to keep off the closing floor."""
    me, prompt = match.battle.question()
    unsafe = prompt.brief or match.advise(me, prompt).shun >> me.square & 1
    return match.battle.suggest(rng, () if unsafe else ("move",))


def kite(match, player, rng):
    """It acts first if it can, and then walks as far from the enemy as the floor allows."""
    battle, (me, prompt) = match.battle, match.battle.question()
    walk = next((option for option in prompt.options if option.key == "walk"), None)
    answer = battle.suggest(
        rng, ("move",) if any(o.kind == "attack" for o in prompt.options) else ()
    )
    if answer.key != "end_turn" or walk is None or "overextends" in walk.cost:
        return answer
    grid, foe, shun = match.grid, battle.foes(me)[0], match.advise(me, prompt).shun

    def merit(square):
        return not shun >> square & 1, grid.distance(square, foe.square)

    best = max((me.square, *(grid.square[name] for name in walk.targets)), key=merit)
    return answer if best == me.square else Answer("walk", grid.names[best])


def circle_and_shove(match, player, rng):
    """It goes round to a side from which a shove would slam."""
    battle, (me, prompt), grid = match.battle, match.battle.question(), match.grid
    offered, foe = {option.key: option for option in prompt.options}, battle.foes(me)[0]

    def slams(square):
        beside = grid.distance(square, foe.square) == 1
        return beside and all(battle.pushed_through(foe.square, square, n)[1] for n in (1, 2))

    if slams(me.square):
        return Always("shove")(match, player, rng)
    walks = offered["walk"].targets if "walk" in offered and not battle.turn.spent else ()
    if sides := [name for name in walks if slams(grid.square[name])]:
        return Answer("walk", min(sides, key=lambda n: grid.distance(me.square, grid.square[n])))
    return match.suggest(player, rng)


def _offered(ruleset):
    """The key of everything but a move that random play is offered."""
    keys = set()

    def noting(match, player, rng):
        if match.battle.fighters:
            keys.update(o.key for o in match.prompts[player].options if o.kind != "move")
        return (
            random_player(match, player, rng) if rng.random() < 0.2 else match.suggest(player, rng)
        )

    for seed in range(60):
        rng = Random(seed)
        play_out(
            new_match(LIBRARY, ARENA, ruleset, 2, rng), rng, dict.fromkeys(ARENA.teams, noting)
        )
    return sorted(keys)


def tricks_of(ruleset):
    habits = {f"always {key}": Always(key) for key in _offered(ruleset)}
    plans = once_more, stand_still, kite, circle_and_shove
    return {plan.__name__.replace("_", " "): plan for plan in plans} | habits
