"""The round robin's schedule, and the table that it shares with Swiss."""

from itertools import product

from attrs import Factory, define, evolve

from trialmaster.client_sdk.protocol.basics import NO_ROOM
from trialmaster.client_sdk.protocol.tournament_views import RoundKind
from trialmaster.server.tournaments.formats import opposition
from trialmaster.server.tournaments.formats.opposition import Round
from trialmaster.server.tournaments.formats.pairing import NOBODY, Game, How, Pairing

MAX_OPEN = 2
MAX_GAME_MARGIN = 3

_KINDS: dict[How, RoundKind] = {
    "": "open", "played": "played", "ruling": "played", "walkover": "walkover", "bye": "bye",
}  # fmt: skip


@define
class Score:
    entrant: str
    points: int = 0
    head_to_head: int = 0
    """Wins over those on the same points."""
    buchholz: float = 0
    """The points of all opponents."""
    sonneborn_berger: float = 0
    """The points of beaten opponents."""
    game_difference: int = 0
    met: list[str] = Factory(list)
    """A bye is a meeting with NOBODY."""
    rounds: list[Round] = Factory(list)
    opposition: list[float] = Factory(list)
    """What each round adds to Buchholz."""


def table_round(number: int, pairs: list[tuple[str, str]]) -> list[Pairing]:
    return [Pairing(f"R{number}-{n}", "table", number, [*pair]) for n, pair in enumerate(pairs, 1)]


def round_robin(seeds: list[str]) -> list[Pairing]:
    """The circle method. The first two seeds meet in the last round."""
    fixed, *circle = seeds + [NOBODY] * (len(seeds) % 2)
    pairings = []
    for number in range(1, len(circle) + 1):
        ring = [fixed, *circle]
        pairs = [(ring[n], ring[-1 - n]) for n in range(len(ring) // 2)]
        pairings += table_round(number, [pair for pair in pairs if all(pair)])
        circle.insert(0, circle.pop())
    return pairings


def outcomes(table: list[Pairing]) -> list[list[Pairing]]:
    """The table as its open matches could leave it. With too many to try, there is none."""
    if len(undecided := [pairing for pairing in table if not pairing.how]) > MAX_OPEN:
        return []
    decided = [pairing for pairing in table if pairing.how]
    return [[*decided, *ends] for ends in product(*map(_ends, undecided))]


def _ends(pairing: Pairing) -> list[Pairing]:
    """Each side wins by the least and by the most, or neither comes."""
    return [evolve(pairing, how="walkover")] + [
        evolve(pairing, how="played", winner=winner, games=[Game(0, [], NO_ROOM, winner)] * margin)
        for winner in pairing.known
        for margin in (0, MAX_GAME_MARGIN)
    ]


def ranked(
    seeds: list[str], table: list[Pairing], tiebreaks: tuple[str, ...], *, adjusted: bool = False
) -> list[Score]:
    """By points, then by these fields of a Score, then by seed."""
    paired = max((pairing.round for pairing in table), default=0)
    scores = {entrant: Score(entrant, rounds=[Round("missed")] * paired) for entrant in seeds}
    for pairing in table:
        for entrant in pairing.known:
            score, other = scores[entrant], pairing.opponent(entrant)
            won = int(entrant == pairing.winner)
            score.points += won
            score.rounds[pairing.round - 1] = Round(_KINDS[pairing.how], other, won)
            score.met += [other] if pairing.how else []
            if pairing.how == "played":
                score.game_difference += pairing.wins(entrant) - pairing.wins(other)
    rounds = {entrant: score.rounds for entrant, score in scores.items()}
    for entrant, values in (opposition.adjusted if adjusted else opposition.plain)(rounds).items():
        score = scores[entrant]
        score.opposition, score.buchholz = values, sum(values)
        for each, value in zip(score.rounds, values, strict=True):
            if each.points:
                score.sonneborn_berger += value
                score.head_to_head += bool(each.opponent) and (
                    scores[each.opponent].points == score.points
                )
    order = ("points", *tiebreaks)
    return sorted(scores.values(), key=lambda score: [-getattr(score, name) for name in order])
