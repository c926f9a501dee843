"""Bots play whole matches with no server, to measure balance."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from math import sqrt
from random import Random
from statistics import NormalDist, median
from typing import TypedDict

from trialmaster.cards.encounters import Encounter
from trialmaster.cards.library import Library
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.events import EndReason
from trialmaster.modes.dice import Dice, DiceState
from trialmaster.modes.match import Answer, Match, Mode, Outcome, Seat, Setup

Player = Callable[[Match, str, Random], Answer]

MAX_ANSWERS = 50_000


def shipped_bot(match: Match, player: PlayerId, rng: Random) -> Answer:
    return match.suggest(player, rng)


def random_player(match: Match, player: PlayerId, rng: Random) -> Answer:
    option = rng.choice(match.prompts[player].options)
    return Answer(option.key, rng.choice(option.targets) if option.targets else None)


def new_match(
    library: Library,
    mode: Mode,
    ruleset: str,
    seats: int,
    rng: Random,
    choices: Mapping[str, str] | None = None,
    encounter: Encounter | None = None,
) -> Match:
    chosen = {
        name: choice.default or rng.choice(list(choice.labels))
        for name, choice in mode.choices(library).items()
    }
    sitting = tuple(
        Seat(PlayerId(f"b{n}"), f"Bot {n}", mode.teams[(n - 1) % len(mode.teams)], bot=True)
        for n in range(1, seats + 1)
    )
    dice = Dice(DiceState(rng.randbytes(32).hex()))
    setup = Setup(ruleset, sitting, {**chosen, **(choices or {})}, encounter=encounter)
    return mode.match(setup, library, dice)


def play_out(match: Match, rng: Random, players: Mapping[str, Player] | None = None) -> Match:
    """Plays to the end, or to MAX_ANSWERS. `players` names those who replace a team's bots."""
    for _ in range(MAX_ANSWERS):
        if match.outcome:
            break
        player = next(iter(match.prompts))
        decide = (players or {}).get(match.seats[player].team, shipped_bot)
        match.answer(player, decide(match, player, rng))
        match.take_events()
    return match


def simulate(
    library: Library,
    mode: Mode,
    ruleset: str,
    seats: int,
    matches: int,
    seed: int,
    choices: Mapping[str, str] | None = None,
    encounter: Encounter | None = None,
) -> Iterator[Match]:
    for number in range(matches):
        rng = Random(f"{seed}:{number}")
        yield play_out(new_match(library, mode, ruleset, seats, rng, choices, encounter), rng)


def interval(won: int, played: int) -> tuple[float, float]:
    """Wilson's 95% interval of a chance, from 0 to 1."""
    z = NormalDist().inv_cdf(0.975)
    centre, spread = won + z**2 / 2, z * sqrt(won * (played - won) / played + z**2 / 4)
    return max(0, (centre - spread) / (played + z**2)), min(1, (centre + spread) / (played + z**2))


class SimulationSummary(TypedDict):
    matches: int
    finished: int
    median_rounds: float
    endings: dict[EndReason, int]
    wins_by_side: dict[str, int]
    intervals: dict[str, tuple[float, float]]
    """Of each side's chance, at 95%."""
    cards: dict[str, dict[str, int]]


def summarize(mode: Mode, played: Iterable[Outcome | None]) -> SimulationSummary:
    outcomes = list(played)
    finished = [outcome for outcome in outcomes if outcome is not None]
    cards: dict[str, dict[str, int]] = {}
    for outcome in finished:
        for player, result in outcome.fighter_results.items():
            record = cards.setdefault(result.card, {"played": 0, "won": 0})
            record["played"] += 1
            record["won"] += player in outcome.winners
    sides = Counter(outcome.side for outcome in finished if outcome.side)
    wins = {**dict.fromkeys(mode.teams, 0), **sides}
    return {
        "matches": len(outcomes),
        "finished": len(finished),
        "median_rounds": median(outcome.rounds for outcome in finished) if finished else 0,
        "endings": dict(Counter(outcome.reason for outcome in finished)),
        "wins_by_side": wins,
        "intervals": {side: interval(won, len(outcomes)) for side, won in wins.items()},
        "cards": dict(sorted(cards.items())),
    }
