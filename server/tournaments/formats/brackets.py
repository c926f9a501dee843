"""Single and double elimination. A bracket lists each pairing after those that feed it."""

from typing import Literal

from trialmaster.client_sdk.protocol.tournament_views import Bracket
from trialmaster.server.tournaments.formats.pairing import NOBODY, Pairing

RESET = "F2"
Feed = tuple[str, Literal["winner", "loser"]]


def single(seeds: list[str], *, third_place: bool, first_round: int = 1) -> list[Pairing]:
    rounds = _upper_rounds(seeds, "R", first_round)
    *earlier, (final,) = rounds
    final.tier += 1
    pairings = [pairing for each in earlier for pairing in each]
    if third_place and earlier:
        feeds = _losers(earlier[-1])
        pairings.append(Pairing("3rd", "third", final.round, [None, None], feeds, final.tier - 1))
    return [*pairings, final]


def double(seeds: list[str]) -> list[Pairing]:
    upper = _upper_rounds(seeds, "U", 1)
    lower: list[list[Pairing]] = []
    climbing = _losers(upper[0])
    for index, dropping in enumerate(upper[1:]):
        lower.append(_round("L", "lower", len(lower) + 1, climbing))
        dropped = _crossed(_losers(dropping), index)
        feeds = [feed for pair in zip(dropped, _winners(lower[-1]), strict=True) for feed in pair]
        lower.append(_round("L", "lower", len(lower) + 1, feeds))
        climbing = _winners(lower[-1])
        for pairing in dropping:
            pairing.tier = len(lower)
    number, tier = len(upper) + 1, len(lower) + 2
    final = Pairing("F1", "final", number, [None, None], _winners(upper[-1]) + climbing, tier)
    again = _losers([final]) + _winners([final])
    reset = Pairing(RESET, "final", number + 1, [None, None], again, tier + 1)
    return [pairing for each in (*upper, *lower, [final, reset]) for pairing in each]


def advance(bracket: list[Pairing], out: set[str], *, paused: bool) -> None:
    """Carries results forward. A pairing whose entrants change loses what was played in it."""
    by_id = {pairing.id: pairing for pairing in bracket}
    for pairing in bracket:
        if pairing.feeds:
            fed = [
                getattr(by_id[id_], who) if by_id[id_].how else None for id_, who in pairing.feeds
            ]
            if pairing.id == RESET and _needs_no_reset(by_id["F1"]):
                fed = [NOBODY, NOBODY]
            if fed != pairing.entrants:
                pairing.entrants = fed
                pairing.reopen()
        pairing.decide_unplayable(out, paused=paused)


def seeds_of(bracket: list[Pairing]) -> list[str | None]:
    slots = [entrant for pairing in bracket if not pairing.feeds for entrant in pairing.entrants]
    by_seed = dict(zip(_order(len(slots)), slots, strict=True))
    return [by_seed[seed] for seed in range(len(slots))]


def reseed(bracket: list[Pairing], seeds: list[str | None]) -> None:
    """Only a pairing whose entrants change loses what was played in it."""
    slots = [seeds[seed] for seed in _order(len(seeds))]
    for pairing, *entrants in zip(bracket, slots[::2], slots[1::2], strict=False):
        if entrants != pairing.entrants:
            pairing.entrants = entrants
            pairing.reopen()


def reach(bracket: list[Pairing]) -> dict[str, int]:
    """How far each entrant got. All who can still win it count as equal."""
    top = 2 * bracket[-1].tier + 1
    return {
        entrant: 2 * pairing.tier + (entrant == pairing.winner)
        if pairing.how or pairing.bracket == "third"
        else top
        for pairing in bracket
        for entrant in pairing.known
    }


def is_vacant(bracket: list[Pairing]) -> bool:
    """Whether it has ended with no champion."""
    last = bracket[-1]
    if last.id == RESET and last.how == "empty":
        last = bracket[-2]
    return bool(last.how) and not last.winner


def _needs_no_reset(final: Pairing) -> bool:
    return bool(final.how) and (not final.loser or final.winner == final.entrants[0])


def _order(size: int) -> list[int]:
    """The seed on each line of the first round, counted from 0."""
    order = [0]
    while len(order) < size:
        order = [seed for each in order for seed in (each, 2 * len(order) - 1 - each)]
    return order


def _upper_rounds(seeds: list[str], letter: str, number: int) -> list[list[Pairing]]:
    slots = [seeds[seed] if seed < len(seeds) else NOBODY for seed in _order(len(seeds))]
    first = [
        Pairing(f"{letter}{number}-{n}", "upper", number, list(pair), tier=number)
        for n, pair in enumerate(zip(slots[::2], slots[1::2], strict=True), 1)
    ]
    rounds = [first]
    while len(rounds[-1]) > 1:
        rounds.append(_round(letter, "upper", number + len(rounds), _winners(rounds[-1])))
    return rounds


def _round(letter: str, bracket: Bracket, number: int, feeds: list[Feed]) -> list[Pairing]:
    return [
        Pairing(f"{letter}{number}-{n}", bracket, number, [None, None], list(pair), number)
        for n, pair in enumerate(zip(feeds[::2], feeds[1::2], strict=True), 1)
    ]


def _crossed(feeds: list[Feed], index: int) -> list[Feed]:
    """Losers drop far from their own part of the bracket, which puts off rematches."""
    half = len(feeds) // 2
    turned = feeds[half:] + feeds[:half] if index % 4 in (1, 2) else feeds
    return turned[::-1] if index % 4 < 2 else turned


def _winners(pairings: list[Pairing]) -> list[Feed]:
    return [(pairing.id, "winner") for pairing in pairings]


def _losers(pairings: list[Pairing]) -> list[Feed]:
    return [(pairing.id, "loser") for pairing in pairings]
