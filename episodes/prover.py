"""The proof that every episode can reach its death, and that an escape stays possible.

The search begins by following no fact at all. If even so every state has a sure way on, that is a
proof. If one has none, the facts that left it in doubt are followed and the search begins again. A
state that is in trouble with nothing left in doubt is a counterexample. Each episode's starts
must also have a way that the doom clock leaves time for.
"""

from collections import defaultdict, deque
from collections.abc import Container
from typing import Literal

from attrs import frozen

from trialmaster.cards.book import Book
from trialmaster.episodes import outline
from trialmaster.episodes.state_graph import COMPASS, Move, Moves, State, actors, name_of
from trialmaster.episodes.timing import DoomSearch
from trialmaster.modes.sole_survivor.conditions import COUNTS, facts_in
from trialmaster.modes.sole_survivor.script import Season, start_of

MAX_MOVES = 150_000
"""For each party size."""

_ENDS = ("death", "doom", "escaped", "perished")

Place = tuple[str, State]


@frozen
class Proof:
    verdict: Literal["proved", "counterexample", "bound reached"]
    states: int
    episode: str = ""
    scene: str = ""
    choices: tuple[str, ...] = ()
    late: bool = False
    """There is a way, but none that the doom clock leaves time for."""


class _Bound(Exception):
    pass


def prove(season: Season, book: Book, party: int) -> Proof:
    search = _Search(season, book, party)
    try:
        while (trouble := search.run()) is not None:
            key, state, doubts, late = trouble
            choices, on_the_way = search.way_to((key, state))
            if not (fresh := doubts - search.followed or on_the_way - search.followed):
                return Proof("counterexample", search.states, key, state.at, choices, late)
            search.follow(fresh)
    except _Bound:
        return Proof("bound reached", search.states)
    return Proof("proved", search.states)


class _Search:
    def __init__(self, season: Season, book: Book, party: int) -> None:
        self.season = season
        self.book = book
        self.party = party
        self.bill = season.bill(party)
        self.followed: set[str] = set()
        self.states = self.moves = 0
        self.came: dict[Place, tuple[Place, str, set[str]] | None] = {}
        scenes = {key: season.episodes[key].scenes.values() for key in self.bill}
        self.effects = [e for key in self.bill for s in scenes[key] for _, e in outline.effects(s)]
        self.read = {
            key: {
                name_of(f)
                for s in scenes[key]
                for _, c in outline.conditions(s)
                for f in facts_in(c)
            }
            for key in self.bill
        }
        kinds = {f"has {key}": unlock.kind for key, unlock in season.unlocks.items()}
        self.compass = {fact for fact, kind in kinds.items() if kind in ("compass", "upgrade")}
        self.aids = {f"has {key}" for key, unlock in season.unlocks.items() if unlock.bonus}
        self.follow(set())

    def follow(self, facts: set[str]) -> None:
        """Adds these, and whatever decides an effect on one that is followed."""
        known = -1
        self.followed |= facts | (self.compass if COMPASS in facts else set())
        while known < len(self.followed):
            known = len(self.followed)
            for effect in self.effects:
                if outline.written(effect) & (self.followed | {outline.CLOCK}):
                    self.followed |= {name_of(fact) for fact in facts_in(effect.when)} - {*COUNTS}

    def run(self) -> tuple[str, State, set[str], bool] | None:
        """A state with no sure way to its goal, the facts that leave that in doubt, and whether
        it is only for lack of time."""
        variables = self.season.variables
        values = tuple((name, start_of(variables[name])) for name in variables)
        start = State("", "", values, frozenset(), (frozenset(),) * self.party)
        ends: list[tuple[Place | None, State]] = [(None, start)]
        self.came = {}
        for number, key in enumerate(self.bill):
            read = (self.read[each] for each in self.bill[number:])
            later = set().union(*read, self.compass, self.aids)
            starts = []
            for before, end in ends:
                for state in actors(self.carry(end, key, later & self.followed)):
                    if (key, state) not in self.came:
                        self.came[key, state] = (before, "", set()) if before else None
                        starts.append(state)
            graph, doubts = self.explore(key, starts)
            good = _distances(graph, "escaped" if key == self.season.escape else "death")
            stuck = self.trouble(key, starts, graph, good)
            race = DoomSearch(self.season.episodes[key], graph, good, self.count_move)
            if bad := stuck or next((s for s in starts if not race.can_be_won(s)), None):
                unknown = set().union(*(doubts.get(state, ()) for state in _ahead(bad, graph)))
                return key, bad, unknown, not stuck
            ends = [((key, state), state) for state in graph if state.stage in _ENDS]
        return None

    def carry(self, end: State, key: str, kept: set[str]) -> State:
        """Only what is read later goes on to the next episode."""
        values = tuple(pair for pair in end.values if pair[0] in kept)
        facts = frozenset(f for f in end.facts if name_of(f) in kept and not f.startswith("seen "))
        hands = tuple(hand & kept for hand in end.hands)
        return State(self.season.episodes[key].opening, "draft", values, facts, hands)

    def explore(
        self, key: str, starts: list[State]
    ) -> tuple[dict[State, list[Move]], dict[State, set[str]]]:
        moves = Moves(self.season, self.book, key, self.party, self.followed)
        graph: dict[State, list[Move]] = {}
        doubts = {}
        waiting = deque(starts)
        while waiting:
            state = waiting.popleft()
            self.states += 1
            graph[state] = []
            if state.stage in _ENDS:
                continue
            for move in moves.of(state):
                self.count_move()
                graph[state].append(move)
            doubts[state] = moves.unknown
            for move in graph[state]:
                for end in move.ends:
                    if (key, end) not in self.came:
                        exact = move.sure and len(move.ends) == 1
                        unknown = set() if exact else moves.unknown | move.doubts
                        self.came[key, end] = (key, state), move.label, unknown
                        waiting.append(end)
        return graph, doubts

    def count_move(self) -> None:
        self.moves += 1
        if self.moves > MAX_MOVES:
            raise _Bound

    def trouble(
        self, key: str, starts: list[State], graph: dict[State, list[Move]], good: Container[State]
    ) -> State | None:
        escape = key == self.season.escape
        # In the escape a bad choice may well be fatal, so only its start must have a way out.
        suspects = starts if escape else [state for state in graph if state.stage not in _ENDS]
        bad = [state for state in suspects if state not in good]
        return next((state for state in bad if state.stage == "exit"), bad[0]) if bad else None

    def way_to(self, place: Place) -> tuple[tuple[str, ...], set[str]]:
        choices, doubts = [], set[str]()
        while (step := self.came[place]) is not None:
            place, label, unknown = step
            doubts |= unknown
            if label:
                choices.append(f"{place[0]}/{place[1].at}: {label}")
        return tuple(reversed(choices)), doubts


def _distances(graph: dict[State, list[Move]], goal: str) -> dict[State, int]:
    """Moves to the goal, for each state that has a sure move whose every end can come to it."""
    users = defaultdict(list)
    for state, moves in graph.items():
        for move in moves:
            for end in move.ends if move.sure else ():
                users[end].append((state, move))
    edge = deque(state for state in graph if state.stage == goal)
    good = dict.fromkeys(edge, 0)
    while edge:
        for state, move in users[reached := edge.popleft()]:
            if state not in good and all(end in good for end in move.ends):
                good[state] = good[reached] + 1
                edge.append(state)
    return good


def _ahead(start: State, graph: dict[State, list[Move]]) -> set[State]:
    found, edge = {start}, [start]
    while edge:
        fresh = {end for move in graph[edge.pop()] for end in move.ends} - found
        found |= fresh
        edge += fresh
    return found
