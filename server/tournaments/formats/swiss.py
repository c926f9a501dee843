"""Pairing a Swiss round, as a matching of the greatest weight."""

from itertools import combinations, groupby

import rustworkx

from trialmaster.server.tournaments.formats.pairing import NOBODY
from trialmaster.server.tournaments.formats.rankings import Score

MAX_ROUNDS = 15
BLOCK = 32
"""A large field is matched in blocks of neighbours, since one matching of it all would hold the
interpreter's lock for too long. Within MAX_ROUNDS, everyone in a block has yet to meet half of
it, so by Dirac's theorem it can be paired with no rematch."""

_REMATCH = 10**10
_POINT = 10**5

Pair = tuple[str, str]
Met = set[frozenset[str]]


def pair(scores: list[Score], rounds_after: int) -> list[Pair]:
    """`scores` are those who play, best first. The one paired with NOBODY has the bye."""
    field = _folded(scores)
    met = {frozenset((score.entrant, other)) for score in field for other in score.met}
    if len(field) % 2:
        field.append(Score(NOBODY, points=field[-1].points - 1))
    if len(field) < BLOCK:
        return _with_foresight(field, met, rounds_after)
    starts = range(0, len(field) - BLOCK + 1, BLOCK)
    ends = [*starts[1:], len(field)]
    return [p for a, b in zip(starts, ends, strict=True) for p in _match(field[a:b], met)]


def _folded(scores: list[Score]) -> list[Score]:
    """Puts ideal opponents side by side: of those on equal points, the top half meets the rest."""
    field: list[Score] = []
    for _, equals in groupby(scores, lambda score: score.points):
        group = list(equals)
        if len(field) % 2:
            field.append(group.pop(0))
        half = len(group) // 2
        field += [score for n in range(half) for score in (group[n], group[half + n])]
        field += group[2 * half :]
    return field


def _with_foresight(field: list[Score], met: Met, rounds_after: int) -> list[Pair]:
    """A small field can pair itself into a corner, so prefer a round that leaves a way on."""
    best = _match(field, met)
    for shunned in [set(), *({frozenset(each)} for each in reversed(best))]:
        pairs = _match(field, met | shunned)
        if _leaves_a_way(field, met, pairs, rounds_after):
            return pairs
    return best


def _leaves_a_way(field: list[Score], met: Met, pairs: list[Pair], rounds_after: int) -> bool:
    fresh = set(map(frozenset, pairs))
    if fresh & met:
        return False
    met = met | fresh
    return not rounds_after or _leaves_a_way(field, met, _match(field, met), rounds_after - 1)


def _match(field: list[Score], met: Met) -> list[Pair]:
    graph: rustworkx.PyGraph[Score, int] = rustworkx.PyGraph()
    graph.add_nodes_from(field)
    for (i, a), (j, b) in combinations(enumerate(field), 2):
        cost = _POINT * (a.points - b.points) ** 2 + (j - i) ** 2
        again = frozenset((a.entrant, b.entrant)) in met
        graph.add_edge(i, j, 2 * _REMATCH - cost - _REMATCH * again)
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [(field[i].entrant, field[j].entrant) for i, j in sorted(map(sorted, matching))]
