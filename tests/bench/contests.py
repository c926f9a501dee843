"""Bots play candidates against the house Cards, on every core, and the best is searched for."""

import os
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

import msgspec
from attrs import evolve

from trialmaster.cards.library import load_library
from trialmaster.modes.match import OWN, Answer, Candidate, Entrant
from trialmaster.modes.registry import MODES
from trialmaster.modes.simulate import new_match, play_out

LIBRARY = load_library(Path(os.environ["CONTENT"]) if "CONTENT" in os.environ else None)

LUCK_WORTH = {"d100": 0.85, "action-points": 0.7, "dice-pool": 1.15}
"""About what a whole health of luck adds to the chance of a win."""
DOUBT = 20
"""A feature's worth is shrunk as if it had shown none in so many more matches."""


class Contest(NamedTuple):
    """One side of a match. What it leaves open is drawn by lot."""

    ruleset: str
    team: tuple = ()
    """Each is a house Card's key, or a sheet as JSON."""
    mode: str = "arena"
    seats: int = 2
    player: object = None
    """In place of the regular bot."""
    mirrored: bool = False
    """The other side has the same Cards."""
    choices: tuple = ()
    level: int = 0
    """The house Cards are brought up to it."""


class Played(NamedTuple):
    won: bool
    score: float
    """`won`, less the luck of the attacks. It has about the same mean, and varies less."""
    at_limit: bool
    cut_short: int
    """How many players' fighters had fewer than two turns."""
    rounds: int


def sheet_of(card):
    return msgspec.json.encode(card)


@cache
def _watched(mode):
    class Watched(mode.match):
        def _open(self):
            self.luck, self.turns = Counter(), Counter()
            super()._open()

        def attacked(self, target, pool, damage, mean):
            self.luck[target.id] += (damage - mean()) / max(20, target.extents[pool])

        def turn_begins(self, fighter):
            self.turns[fighter.player] += 1
            super().turn_begins(fighter)

    return evolve(mode, match=Watched)


@cache
def _levelled(ruleset, key, level):
    return sheet_of(LIBRARY.builders[ruleset].levelled(LIBRARY.books[ruleset].cards[key], level))


def _draft(match, player, pick, level):
    if level and isinstance(pick, str):
        pick = _levelled(match.setup.ruleset, pick, level)
    if isinstance(pick, bytes):
        match.seats[player] = evolve(match.seats[player], characters=(Candidate("1", "", ""),))
        match.prompts = match._advance()
        match.admit(player, Entrant(msgspec.json.decode(pick)))
    match.answer(player, Answer(f"{OWN}1" if isinstance(pick, bytes) else pick))


def play(contest, number):
    """Each pair of numbers has the same map, rivals and dice, with the sides swapped."""
    mode = _watched(MODES[contest.mode])
    teams = mode.teams[: contest.seats]
    rng, side = Random(number // len(teams)), teams[number % len(teams)]
    match = new_match(LIBRARY, mode, contest.ruleset, contest.seats, rng, dict(contest.choices))
    cards, size = list(LIBRARY.books[contest.ruleset].cards), contest.seats // len(teams)
    others = rng.sample(cards, size)
    own = contest.team or (others if contest.mirrored else rng.sample(cards, size))
    for team in teams:
        seated = [player for player, seat in match.seats.items() if seat.team == team]
        picks = own if team == side or contest.mirrored else others
        for player, pick in zip(seated, picks, strict=True):
            _draft(match, player, pick, contest.level)
        others = others if team == side else rng.sample(cards, size)
    outcome = play_out(match, rng, contest.player and {side: contest.player}).outcome
    won, fighters = outcome.side == side, match.battle.fighters.values()
    luck = sum(match.luck[f.id] * (-1 if f.team == side else 1) for f in fighters) / size
    cut_short = sum(match.turns[player] < 2 for player in match.seats)
    score = won - LUCK_WORTH[contest.ruleset] * luck * (contest.mode in ("arena", "duel"))
    return Played(won, score, outcome.reason == "round_limit", cut_short, outcome.rounds)


_pool = cache(ProcessPoolExecutor)


def results(contests, numbers):
    """What each contest gave in those matches."""
    jobs = [(contest, number) for contest in contests for number in numbers]
    found = defaultdict(list)
    played = _pool().map(play, *zip(*jobs, strict=True), chunksize=max(1, len(jobs) // 64))
    for (contest, _), each in zip(jobs, played, strict=True):
        found[contest].append(each)
    return found


def win_rates(contests, matches, first=0):
    found = results(contests, range(first, first + matches))
    return {contest: fmean(each.won for each in found[contest]) for contest in contests}


def best_of(contests, matches, keep=1, first=0):
    """Successive halving: each heat plays about `matches`, and the best third go on."""
    scores, left = defaultdict(list), list(dict.fromkeys(contests))
    while len(left) > keep:
        each = max(2, matches // len(left) // 2 * 2)
        for contest, played in results(left, range(first, first + each)).items():
            scores[contest] += [one.score for one in played]
        first += each
        left = sorted(left, key=lambda contest: -fmean(scores[contest]))[
            : max(keep, len(left) // 3)
        ]
    return left


def hunt(candidates, matches, finalists=9):
    """The best of many contests, each given with its features, such as the pieces of a loadout.

    It fits a worth to each feature, plays more and more among those that this ranks highest,
    and then races the top few.
    """
    rng, seen, ranked = Random(1), [], list(candidates)
    for share in 1, 0.15, 0.04:
        drawn = rng.choices(ranked[: max(finalists, round(share * len(ranked)))], k=matches)
        played = _pool().map(play, drawn, range(len(seen), len(seen) + matches), chunksize=10)
        seen += [(candidates[each], one.score) for each, one in zip(drawn, played, strict=True)]
        worths = _fit(seen)
        ranked.sort(key=lambda each: -sum(worths[feature] for feature in candidates[each]))
    return best_of(ranked[:finalists], matches, first=len(seen))[0]


def _fit(seen):
    """Ridge regression, by coordinate descent."""
    rows, worths, left = defaultdict(list), defaultdict(float), [score - 0.5 for _, score in seen]
    for row, (features, _) in enumerate(seen):
        for feature in features:
            rows[feature].append(row)
    for _ in range(20):
        for feature, having in rows.items():
            pull = sum(left[row] for row in having) - DOUBT * worths[feature]
            worths[feature] += (change := pull / (len(having) + DOUBT))
            for row in having:
                left[row] -= change
    return worths
