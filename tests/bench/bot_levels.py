"""How often each level of bot beats `regular` in Arenas, with the same Cards on both sides.

Usage: python tests/bench/bot_levels.py LEVEL [MATCHES] [SEATS] [RULESET ...]
"""

import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from trialmaster.cards.library import load_library
from trialmaster.modes.arena import ARENA
from trialmaster.modes.bots.levels import decide
from trialmaster.modes.match import Answer
from trialmaster.modes.simulate import interval, new_match, play_out


def play(level, ruleset, seats, number):
    """Each pair of matches has the same map, Cards and dice, with the sides swapped."""
    library, rng, side = load_library(), Random(number // 2), ARENA.teams[number % 2]
    match = new_match(library, ARENA, ruleset, seats, rng)
    cards = rng.sample(list(library.books[ruleset].cards), seats // 2)
    for place, player in enumerate(list(match.prompts)):
        match.answer(player, Answer(cards[place // 2]))
    offered, chosen, seconds = Counter(), Counter(), []

    def tested(match, player, rng):
        began, prompt = time.process_time(), match.prompts[player]
        answer = decide(match, player, rng, level)
        seconds.append(time.process_time() - began)
        offered.update({option.kind for option in prompt.options})
        chosen[prompt.option(answer.key).kind] += 1
        return answer

    return play_out(match, rng, {side: tested}).outcome.side == side, offered, chosen, seconds


def main(level, matches="200", seats="2", *rulesets):
    for ruleset in rulesets or load_library().books:
        with ProcessPoolExecutor() as pool:
            one = partial(play, level, ruleset, int(seats))
            won, offered, chosen, seconds = zip(*pool.map(one, range(int(matches))), strict=True)
        least, most = interval(sum(won), len(won))
        times = sorted(each for match in seconds for each in match)
        print(
            f"{ruleset}: {level} wins {sum(won) / len(won):.1%} ({least:.1%} to {most:.1%})."
            f" An answer takes {1000 * sum(times) / len(times):.0f} ms of CPU,"
            f" and {1000 * times[-1]:.0f} at most."
        )
        offered, chosen = sum(offered, Counter()), sum(chosen, Counter())
        shares = (f"{kind} {chosen[kind] / count:.1%}" for kind, count in sorted(offered.items()))
        print(f"  Chosen where offered: {', '.join(shares)}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
