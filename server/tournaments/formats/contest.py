"""An event's pairings from the first round to the standings, in any format."""

from collections import Counter
from collections.abc import Callable
from copy import deepcopy

from attrs import Factory, define, evolve, frozen

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.tournament_views import Tiebreak
from trialmaster.server.tournaments.formats import brackets, rankings, swiss
from trialmaster.server.tournaments.formats.pairing import NOBODY, Pairing

TIEBREAKS: dict[str, tuple[Tiebreak, ...]] = {
    "round-robin": ("head_to_head", "sonneborn_berger", "game_difference"),
    "swiss": ("buchholz", "sonneborn_berger", "game_difference"),
}


@frozen
class Shape:
    format: str
    rounds: int | None = None
    third_place: bool = False
    top_cut: int = 0
    adjusts_unplayed: bool = False
    """A Swiss that was drawn by 0.1.0 does not, and keeps its order."""

    def check(self, entrants: int) -> None:
        if entrants < 2:
            raise Refused("bad_request", f"An event needs 2 entrants, and this has {entrants}.")
        if self.rounds and self.rounds > (most := _all_play_all(entrants)):
            raise Refused(
                "bad_request",
                f"{entrants} entrants have all met after {most} rounds, so {self.rounds} rounds"
                f" would force rematches. Set `rounds` to {most} or fewer.",
            )

    def table_rounds(self, entrants: int) -> int:
        if self.format == "swiss":
            return self.rounds or _halvings(entrants)
        return _all_play_all(entrants) if self.format == "round-robin" else 0

    def length(self, entrants: int) -> int:
        """The most matches that must be played one after another."""
        if self.format == "double-elimination":
            return 2 * _halvings(entrants) + 1
        knocked_out = min(self.top_cut, entrants) if self.format in TIEBREAKS else entrants
        return self.table_rounds(entrants) + _halvings(knocked_out)


@frozen
class Standing:
    entrant: str
    place: int
    wins: int
    """With `losses`, in the table if there is one."""
    losses: int
    tiebreaks: dict[str, float]
    table_place: int
    cut: tuple[int, int] | None
    """The wins and losses of one who made the top cut."""
    alive: bool
    """They have a match to come in the bracket."""


@define
class Contest:
    shape: Shape
    seeds: list[str]
    table_rounds: int
    table: list[Pairing] = Factory(list)
    bracket: list[Pairing] = Factory(list)
    withdrawn: list[str] = Factory(list)
    disqualified: list[str] = Factory(list)
    absent: list[str] = Factory(list)
    """Those who have not come yet. They are paired, but make no cut and win nothing."""

    @classmethod
    def draw(cls, shape: Shape, seeds: list[str]) -> "Contest":
        shape.check(len(seeds))
        contest = cls(shape, seeds, shape.table_rounds(len(seeds)))
        if shape.format == "single-elimination":
            contest.bracket = brackets.single(seeds, third_place=shape.third_place)
        elif shape.format == "double-elimination":
            contest.bracket = brackets.double(seeds)
        elif shape.format == "round-robin":
            contest.table = rankings.round_robin(seeds)
        contest.advance()
        return contest

    @property
    def pairings(self) -> list[Pairing]:
        return self.table + self.bracket

    @property
    def out(self) -> set[str]:
        return {*self.withdrawn, *self.disqualified}

    @property
    def over(self) -> bool:
        decided = all(pairing.how for pairing in self.pairings)
        return decided and not self._round_is_due() and not self._cut_is_due()

    def ready(self) -> list[Pairing]:
        """Those that can be played now. A table is played round by round."""
        return self._open_round() + [
            p for p in self.bracket if not p.how and None not in p.entrants
        ]

    def advance(self, *, paused: bool = False) -> None:
        """Does all that follows from the results so far. Call it after any change.

        A pause holds back walkovers, the next round and the cut.
        """
        out = self.out
        for pairing in self.table:  # A replay can reopen a round before the one in play.
            if pairing.due is not None:
                pairing.decide_unplayable(out, paused=paused)
        while current := self._open_round() or ([] if paused else self._pair_round()):
            for pairing in current:
                pairing.decide_unplayable(out, paused=paused)
            if any(not pairing.how for pairing in current):
                break
        else:
            if self.table and self.bracket:
                self._fill_cut()
            elif not paused and self._cut_is_due():
                third, number = self.shape.third_place, self.table[-1].round + 1
                cut = self._qualified(self.table)
                self.bracket = brackets.single(cut, third_place=third, first_round=number)
        brackets.advance(self.bracket, out, paused=paused)

    def overrule(self, pairing: Pairing, winner: str | None, *, paused: bool = False) -> None:
        """Sets a result, or with None has it played again. Swiss rounds stay as paired."""
        feeds_the_cut = pairing.bracket == "table" and self.bracket
        before = self._possible_cuts() if feeds_the_cut else []
        if winner is None:
            pairing.reopen()
        else:
            pairing.decide(winner, "ruling")
        if feeds_the_cut:
            self._correct_cut(before, self._possible_cuts())
        self.advance(paused=paused)

    def settled_places(self) -> dict[str, int]:
        """The final places that no open match can change. Every round must have been paired."""
        possible = []
        for table in rankings.outcomes(self.table):
            future, playing = evolve(self, table=table, bracket=deepcopy(self.bracket)), set()
            future.advance()
            while ready := future.ready():
                for pairing in ready:
                    playing.update(pairing.known)
                    pairing.decide(pairing.known[0], "played")
                future.advance()
            standings = future.standings()
            possible.append({(s.entrant, s.place) for s in standings if s.entrant not in playing})
        return dict(set.intersection(*possible)) if possible else {}

    def standings(self) -> list[Standing]:
        """Those who went out of a bracket together share a place.

        The disqualified come last, and at the end those who never came stand just above them.
        """
        absent = set(self.absent) if self.over else set()
        tiebreaks, scores = TIEBREAKS.get(self.shape.format, ()), self.scores()
        reach = brackets.reach(self.bracket) if self.bracket else {}
        alive = {entrant for p in self.bracket if not p.how for entrant in p.known}
        ranks = {score.entrant: rank for rank, score in enumerate(scores, 1)}
        merits = {
            who: (
                0 if who in self.disqualified else 1 if who in absent else 2,
                reach.get(who, 0),
                -rank if who not in reach or (self.table and who in alive) else 0,
            )
            for who, rank in ranks.items()
        }
        knockouts = _record([pairing for pairing in self.bracket if len(pairing.known) == 2])
        records = _record(self.table) if self.table else knockouts
        best = 2 if self.bracket and brackets.is_vacant(self.bracket) else 1
        places: dict[tuple[int, int, int], int] = {}
        standings = []
        for n, score in enumerate(sorted(scores, key=lambda e: merits[e.entrant], reverse=True), 1):
            who = score.entrant
            place = places.setdefault(merits[who], max(best if merits[who][0] == 2 else 2, n))
            shown = {name: getattr(score, name) for name in ("points", *tiebreaks) if tiebreaks}
            cut = knockouts(who) if self.table and who in reach else None
            standings.append(
                Standing(who, place, *records(who), shown, ranks[who], cut, who in alive)
            )
        return standings

    def scores(self, table: list[Pairing] | None = None) -> list[rankings.Score]:
        """The table's order, which a top cut does not change."""
        tiebreaks, adjusted = TIEBREAKS.get(self.shape.format, ()), self.shape.adjusts_unplayed
        return rankings.ranked(self.seeds, table or self.table, tiebreaks, adjusted=adjusted)

    @property
    def round(self) -> int:
        """The table's round that is in play, or its last."""
        return (self._open_round() or self.table)[-1].round if self.table else 0

    def _open_round(self) -> list[Pairing]:
        open_ = [pairing for pairing in self.table if not pairing.how]
        return [pairing for pairing in open_ if pairing.round == open_[0].round]

    def _round_is_due(self) -> bool:
        paired = self.table[-1].round if self.table else 0
        return paired < self.table_rounds and len(set(self.seeds) - self.out) > 1

    def _pair_round(self) -> list[Pairing]:
        if not self._round_is_due():
            return []
        number, out = self.table[-1].round + 1 if self.table else 1, self.out
        scores = [score for score in self.scores() if score.entrant not in out]
        paired = rankings.table_round(number, swiss.pair(scores, self.table_rounds - number))
        self.table += paired
        return paired

    # The top cut

    def _eligible(self) -> set[str]:
        """Whoever has made the cut keeps their claim to it, even if they have left since."""
        made_it = filter(None, brackets.seeds_of(self.bracket)) if self.bracket else ()
        return (set(self.seeds) - self.out - set(self.absent)).union(made_it)

    def _qualified(self, table: list[Pairing]) -> list[str]:
        eligible = self._eligible()
        best = [score.entrant for score in self.scores(table) if score.entrant in eligible]
        return best[: self.shape.top_cut]

    def _cut_is_due(self) -> bool:
        return bool(self.shape.top_cut) and not self.bracket and len(self._eligible()) > 1

    def _possible_cuts(self) -> list[list[str]]:
        return [self._qualified(table) for table in rankings.outcomes(self.table)] or [[]]

    def _correct_cut(self, before: list[list[str]], after: list[list[str]]) -> None:
        """A cut that has begun keeps its seeding, and only the places in doubt are emptied."""
        seeds = brackets.seeds_of(self.bracket)
        if any(p.games or p.how in ("walkover", "ruling") for p in self.bracket):
            sure = set(seeds).intersection(*before)
            lost = {each for each in sure if any(each not in cut for cut in after)}
            brackets.reseed(self.bracket, [None if each in lost else each for each in seeds])
        elif any(cut != before[0] for cut in (*before, *after)):
            self.bracket = []

    def _fill_cut(self) -> None:
        if None in (seeds := brackets.seeds_of(self.bracket)):
            best = (each for each in self._qualified(self.table) if each not in seeds)
            filled = [next(best, NOBODY) if each is None else each for each in seeds]
            brackets.reseed(self.bracket, list(filled))


def _record(pairings: list[Pairing]) -> Callable[[str], tuple[int, int]]:
    """Gives an entrant's wins and losses."""
    wins = Counter(pairing.winner for pairing in pairings)
    losses = Counter(e for p in pairings if p.how for e in p.known if e != p.winner)
    return lambda entrant: (wins[entrant], losses[entrant])


def _halvings(entrants: int) -> int:
    return max(0, entrants - 1).bit_length()


def _all_play_all(entrants: int) -> int:
    return entrants - 1 + entrants % 2
