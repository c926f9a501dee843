"""Does any single trick beat the shipped bot? Run: python tests/bench/tricks.py [MATCHES]"""

import sys
from random import Random

from trialmaster.cards.library import load_library
from trialmaster.modes.arena import ARENA
from trialmaster.modes.match import Answer
from trialmaster.modes.simulate import new_match, play_out, random_player


def offered(match, player):
    return {option.key: option for option in match.prompts[player].options}


def always(*keys):
    """Plays as the bot does, but takes the first of these whenever one is offered."""

    def play(match, player, rng):
        options = offered(match, player)
        key = next((key for key in keys if key in options), None)
        return Answer(key, options[key].targets[0]) if key else match.suggest(player, rng)

    return play


def within_budget(*keys):
    """Like `always`, but never overextends for it."""

    def play(match, player, rng):
        options = offered(match, player)
        cheap = [key for key in keys if key in options and "overextends" not in options[key].cost]
        return always(*cheap)(match, player, rng)

    return play


def overextend(match, player, rng):
    answer = match.suggest(player, rng)
    return always("attack")(match, player, rng) if answer.key == "end_turn" else answer


def kite(match, player, rng):
    """Does what the bot would, and then walks as far from the enemy as is safe from the floor."""
    answer, options = match.suggest(player, rng), offered(match, player)
    if "walk" not in options or options["walk"].cost != "free":
        return answer
    if answer.key != "end_turn" and not match.battle.turn.spent.get("actions"):
        return answer
    grid, (me, prompt) = match.grid, match.battle.asked
    foe, shun = match.battle.foes(me)[0], match.advise(me, prompt).shun

    def merit(name):
        return not shun >> grid.square[name] & 1, grid.distance(grid.square[name], foe.square)

    return Answer("walk", max(options["walk"].targets, key=merit))


TRICKS = {
    "random play": random_player,
    "always overextend": overextend,
    "always aim for the leg": within_budget("combo", "called:leg"),
    "always aim for the head": within_budget("called:head"),
    "always grapple": within_budget("grapple"),
    "always kite": kite,
}

if __name__ == "__main__":
    library, matches = load_library(), int(sys.argv[1]) if sys.argv[1:] else 500
    for name, trick in TRICKS.items():
        wins = 0
        for seed in range(matches):
            rng, side = Random(seed), ARENA.teams[seed % 2]
            match = play_out(new_match(library, ARENA, "d100", 2, rng), rng, {side: trick})
            wins += match.outcome.side == side
        print(f"{name}: wins {wins / matches:.1%} of {matches}")
