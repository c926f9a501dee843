"""How an entrant's place in a table comes about, in words and sums."""

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.tournament_views import (
    Tiebreak,
    TiebreakWorking,
    Working,
    WorkingTerm,
)
from trialmaster.server.tournaments.formats.contest import TIEBREAKS
from trialmaster.server.tournaments.formats.opposition import Round, rounds_after_leaving
from trialmaster.server.tournaments.formats.rankings import Score
from trialmaster.server.tournaments.tournament import Tournament

LABELS = {
    "points": "points",
    "buchholz": "Buchholz",
    "sonneborn_berger": "Sonneborn-Berger",
    "head_to_head": "head-to-head",
    "game_difference": "game difference",
}
_MEANINGS: dict[Tiebreak, str] = {
    "buchholz": "The points of all opponents. More means harder opponents.",
    "sonneborn_berger": "The points of the opponents who were beaten.",
    "head_to_head": "Wins over those who have the same points.",
    "game_difference": "Games won less games lost, in the matches that were played.",
}


def plain_number(value: float) -> float:
    """A whole number is sent as 3, and not as 3.0."""
    return int(value) if value == int(value) else value


def working(tournament: Tournament, typed: str) -> Working:
    contest, entrant = tournament.drawn, tournament.find_entrant(typed)
    if not contest.table:
        raise Refused("bad_request", "A bracket has no points or tiebreaks.")
    order = contest.scores()
    rank = [score.entrant for score in order].index(entrant.id)
    sums = _Sums(tournament, order[rank], {score.entrant: score for score in order})
    neighbours = [(order[n], order[n + 1]) for n in (rank - 1, rank) if 0 <= n < len(order) - 1]
    return {
        "entrant": entrant.id,
        "name": entrant.name,
        "points": [
            _term(f"Round {n}: {sums.result(each)}", each.points) for n, each in sums.rounds
        ],
        "tiebreaks": [sums.tiebreak(name) for name in TIEBREAKS[contest.shape.format]],
        "order": [_why_above(tournament, *pair) for pair in neighbours],
    }


class _Sums:
    def __init__(self, tournament: Tournament, score: Score, scores: dict[str, Score]) -> None:
        self.tournament, self.score, self.scores = tournament, score, scores
        contest = tournament.drawn
        self.adjusted = contest.shape.adjusts_unplayed
        self.rounds = [
            (number, each)
            for number, each in enumerate(score.rounds, 1)
            if each.kind != "open"
            and (
                each.kind != "missed" or contest.shape.format == "swiss" or number <= contest.round
            )
        ]

    def result(self, each: Round) -> str:
        if each.kind == "bye":
            return "a bye"
        if each.kind == "missed":
            return "not paired"
        name = self.tournament.entrants[each.opponent].name
        if each.kind == "walkover":
            return f"a walkover against {name}" if each.points else f"forfeited against {name}"
        return f"beat {name}" if each.points else f"lost to {name}"

    def tiebreak(self, name: Tiebreak) -> TiebreakWorking:
        score, won = self.score, [(n, each) for n, each in self.rounds if each.points]
        if name == "game_difference":
            terms = [
                _term(f"Round {pairing.round}: {own}–{other}", own - other)
                for pairing in self.tournament.drawn.table
                if pairing.how == "played" and score.entrant in pairing.known
                for own, other in [
                    map(pairing.wins, (score.entrant, pairing.opponent(score.entrant)))
                ]
            ]
        elif name == "head_to_head":
            terms = [
                _term(f"Round {number}: {self.result(each)}", 1)
                for number, each in won
                if each.opponent and self.scores[each.opponent].points == score.points
            ]
        else:
            terms = [
                _term(f"Round {number}: {self._opponent(each)}", score.opposition[number - 1])
                for number, each in (self.rounds if name == "buchholz" else won)
            ]
        value = plain_number(getattr(score, name))
        return {"name": name, "text": _MEANINGS[name], "value": value, "terms": terms}

    def _opponent(self, each: Round) -> str:
        if self.adjusted and each.kind != "played":
            cap = "that opponent's points" if each.kind == "walkover" else "half the rounds so far"
            return f"{self.result(each)}, so own points count here, capped at {cap}"
        if not each.opponent:
            return self.result(each)
        name = self.tournament.entrants[each.opponent].name
        if self.adjusted and rounds_after_leaving(self.scores[each.opponent].rounds):
            return f"{name}, with half a point for each round since they left"
        return name


def _term(text: str, value: float) -> WorkingTerm:
    return {"text": text, "value": plain_number(value)}


def _why_above(tournament: Tournament, upper: Score, lower: Score) -> str:
    above, below = (tournament.entrants[score.entrant].name for score in (upper, lower))
    for name in ("points", *TIEBREAKS[tournament.drawn.shape.format]):
        more, less = getattr(upper, name), getattr(lower, name)
        if more != less:
            return f"{above} is above {below} on {LABELS[name]}, {more:g} to {less:g}."
    return f"{above} is above {below} as the higher seed. All else is level."
