"""Where bots get to in a draft, quickly enough to ask again after each save."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import count
from random import Random

from trialmaster.cards.library import Library
from trialmaster.client_sdk.protocol.basics import NO_PLAYER
from trialmaster.episodes.directed_run import DirectedRun, Fought
from trialmaster.modes.simulate import MAX_ANSWERS
from trialmaster.modes.sole_survivor.script import Season

SAMPLES = 4
"""Fights take nearly all the time. Each is played so often for a party's size, and after that
one of its results is drawn."""


class Survey:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._fights = defaultdict[tuple[object, ...], list[Fought]](list)

    def runs(self, season: Season) -> Iterator[Counter[str]]:
        """After each run: how many have left each mark of an outcome's `trail`, and `run`."""
        counts, book = Counter[str](), hash(repr(season.book))
        for seed in count():
            party, rng = season.sizes[seed % len(season.sizes)], Random(seed)
            run = DirectedRun(season, self._library, party, seed, bots=True)
            for _ in range(MAX_ANSWERS):
                if run.outcome:
                    break
                if run.state.stage == "fight":
                    self._fight(run, book, rng)
                else:
                    _answer(run, rng)
            counts.update({"run", *(run.outcome.trail if run.outcome else ())})
            run.close()
            yield counts

    def _fight(self, run: DirectedRun, book: int, rng: Random) -> None:
        state, fight, scene = run.state, run.story.combat.fight, run.story.scene
        deadly = scene.fight and scene.fight.deadly
        known = self._fights[
            repr(fight.encounter), repr(fight.map), book, len(state.living), deadly
        ]
        if len(known) >= SAMPLES:
            won, died, _ = rng.choice(known)
            run.end_fight(won=won, victim=rng.choice(state.living) if died else NO_PLAYER)
            return
        step = state.step
        while state.step == step and not run.outcome:
            _answer(run, rng)
        known.append(run.fought)


def _answer(run: DirectedRun, rng: Random) -> None:
    player = next(iter(run.prompts))
    run.answer(player, run.suggest(player, rng))
