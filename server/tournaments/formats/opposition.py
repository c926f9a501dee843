"""What each round adds to Buchholz and Sonneborn-Berger, when some rounds were not played.

It follows article 16 of FIDE's Play-Off and Tie-Break Regulations, as in force from March 2026.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from trialmaster.client_sdk.protocol.tournament_views import RoundKind

DRAW = 0.5


class Round(NamedTuple):
    kind: RoundKind
    opponent: str = ""
    points: float = 0


Rounds = Mapping[str, Sequence[Round]]
"""Each entrant's, with one for every round that has been paired."""


def plain(rounds: Rounds) -> dict[str, list[float]]:
    """Each opponent's points. It is right for a round robin, in which a walkover is a game."""
    points = {entrant: _points(own) for entrant, own in rounds.items()}
    return {
        entrant: [0 if each.kind == "open" else points.get(each.opponent, 0) for each in own]
        for entrant, own in rounds.items()
    }


def adjusted(rounds: Rounds) -> dict[str, list[float]]:
    """An unplayed round is against an imagined opponent with one's own points, within a cap."""
    worth = {
        entrant: _points(own) + DRAW * rounds_after_leaving(own) for entrant, own in rounds.items()
    }

    def value(each: Round, points: float, paired: int) -> float:
        if each.kind == "played":
            return worth[each.opponent]
        if each.kind == "open":
            return 0
        return min(points, worth[each.opponent] if each.kind == "walkover" else DRAW * paired)

    return {
        entrant: [value(each, points, len(own)) for each in own]
        for entrant, own in rounds.items()
        for points in [_points(own)]
    }


def rounds_after_leaving(own: Sequence[Round]) -> int:
    """The rounds missed since they last came. To their opponents, each counts as a draw."""
    missed = 0
    for each in reversed(own):
        if each.kind == "missed":
            missed += 1
        elif each.kind != "walkover" or each.points:
            break
    return missed


def _points(own: Sequence[Round]) -> float:
    return sum(each.points for each in own)
