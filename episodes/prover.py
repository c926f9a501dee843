"""The proof that every episode can reach its death, and that an escape stays possible.

The search begins by following no fact at all. If even so every state has a sure way on, that is a
proof. If one has none, the facts that left it in doubt are followed and the search begins again. A
state that is in trouble with nothing left in doubt is a counterexample. Each episode's starts
must also have a way that the doom clock leaves time for.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Container
from typing import Literal, NamedTuple

from attrs import frozen

from trialmaster.cards.book import Book
from trialmaster.episodes import outline
from trialmaster.episodes.followed import COMPASS, UNKNOWABLE, State, actors, name_of, names_in
from trialmaster.episodes.scene_moves import Move
from trialmaster.episodes.state_graph import Moves
from trialmaster.episodes.timing import DoomSearch
from trialmaster.modes.sole_survivor.script import Season, Value, start_of

MAX_MOVES = 150_000
"""For each party size."""

_DEATHS = ("death", "doom")
_ENDS = (*_DEATHS, "over", "cut", "escaped", "perished")
_GOALS = ("death", "over", "escaped")

Place = tuple[str, State]
Graph = dict[State, list[Move]]


class Waypoint(NamedTuple):
    episode: str
    state: State
    move: Move | None
    """The one that is made from here."""
    known: frozenset[str]
    """The facts of the state that are exact."""


@frozen
class Proof:
    verdict: Literal["proved", "counterexample", "not proved", "bound reached"]
    states: int
    way: tuple[Waypoint, ...] = ()
    """To a state that is in trouble."""
    late: bool = False
    """There is a way on, but none that the doom clock leaves time for."""
    causes: tuple[str, ...] = ()
    """The ways that are closed there; or if it is not proved, what the search cannot know."""
    personal: tuple[str, ...] = ()
    """The episodes in which a way on may rest on what one player does."""

    @property
    def choices(self) -> list[str]:
        made = ((key, state, move.label) for key, state, move, _ in self.way if move)
        return [f"{key}/{state.at}: {label}" for key, state, label in made if label]


class Stopped(Exception):
    """The caller has no more use for the proof."""


class _Bound(Exception):
    pass


class _Trouble(NamedTuple):
    place: Place
    doubts: set[str]
    closed: list[str]
    late: bool


def prove(season: Season, book: Book, party: int, stop: Callable[[], bool] = bool) -> Proof:
    """Raises Stopped as soon as `stop` returns true."""
    search = _Search(season, book, party, stop)
    try:
        while trouble := search.run():
            way, on_the_way = search.way_to(trouble.place)
            for doubts in (trouble.doubts, on_the_way):
                if fresh := _knowable(doubts) - search.followed:
                    search.follow(fresh)
                    break
            else:
                beyond = sorted(d[1:] for d in trouble.doubts | on_the_way if d[0] == UNKNOWABLE)
                causes = tuple(beyond or dict.fromkeys(trouble.closed))
                return Proof(
                    "not proved" if beyond else "counterexample",
                    search.states,
                    way,
                    trouble.late,
                    causes,
                )
    except _Bound:
        return Proof("bound reached", search.states)
    return Proof("proved", search.states, personal=tuple(search.personal))


def _knowable(names: set[str]) -> set[str]:
    return {name for name in names if not name.startswith(UNKNOWABLE)}


class _Search:
    def __init__(
        self, season: Season, book: Book, party: int, stop: Callable[[], bool] = bool
    ) -> None:
        self.season, self.book, self.party, self.stop = season, book, party, stop
        self.bill = season.bill(party)
        self.followed: set[str] = set()
        self.states = self.moves = 0
        self.came: dict[Place, tuple[Place, Move | None, set[str]] | None] = {}
        self.known: dict[str, frozenset[str]] = {}
        self.personal: list[str] = []
        scenes = {key: season.episodes[key].scenes.values() for key in self.bill}
        self.effects = [e for key in self.bill for s in scenes[key] for _, e in outline.effects(s)]
        self.read = {
            key: {
                n
                for s in scenes[key]
                for f in outline.formulas(season, s)
                for n in names_in(f, season)
            }
            for key in self.bill
        }
        kinds = {f"has {key}": unlock.kind for key, unlock in season.unlocks.items()}
        self.compass = {fact for fact, kind in kinds.items() if kind in ("compass", "upgrade")}
        self.aids = {f"has {key}" for key, unlock in season.unlocks.items() if unlock.bonus}
        self.follow(set())

    def follow(self, facts: set[str]) -> None:
        """Adds these, and whatever decides an effect on one that is followed."""
        known, season = -1, self.season
        self.followed |= facts | (self.compass if COMPASS in facts else set())
        while known < len(self.followed):
            known = len(self.followed)
            for effect in self.effects:
                if outline.written(effect) & (self.followed | {outline.CLOCK}):
                    formulas = {**dict(outline.assigned(season, effect)), **effect.add}
                    deciding = [str(formulas[name]) for name in formulas.keys() & self.followed]
                    for text in (effect.when, effect.only, str(effect.doom), *deciding):
                        self.followed |= _knowable(names_in(text, season))

    def run(self) -> _Trouble | None:
        """Finds a state with no sure way to its goal."""
        start = State("", "", (), frozenset(), (frozenset(),) * self.party)
        ends: list[tuple[Place | None, State]] = [(None, start)]
        self.came, self.personal = {}, []
        for number, key in enumerate(self.bill):
            read = (self.read[each] for each in self.bill[number:])
            self.known[key] = frozenset().union(*read, self.compass, self.aids) & self.followed
            starts = []
            for before, end in ends:
                for state in actors(self.carry(end, key)):
                    if (key, state) not in self.came:
                        self.came[key, state] = (before, None, set()) if before else None
                        starts.append(state)
            graph, doubts, closed = self.explore(key, starts)
            good = _distances(graph, lambda move: move.sure)
            stuck = self.trouble(key, starts, graph, good)
            race = DoomSearch(self.season.episodes[key], graph, good, self.count_move)
            mourning = (m.ends[0] for s in graph if s.stage in _DEATHS for m in graph[s])
            if bad := stuck or next(
                (s for s in (*starts, *mourning) if not race.can_be_won(s)), None
            ):
                ahead = _ahead(bad, graph)
                unknown = set().union(*(doubts[state] for state in ahead))
                return _Trouble(
                    (key, bad), unknown, [c for s in ahead for c in closed[s]], not stuck
                )
            if key != self.season.escape and any(m.personal for ms in graph.values() for m in ms):
                without = _distances(graph, lambda move: move.sure and not move.personal)
                self.personal += [key] if self.trouble(key, starts, graph, without) else []
            ends = [((key, s), s) for s in graph if s.stage in _ENDS and not graph[s]]
        return None

    def carry(self, end: State, key: str) -> State:
        """Only what is read later goes on to the next episode."""

        def lasts(name: str) -> bool:
            local = name.startswith(("seen ", "visits ")) and "." not in name
            return name in self.known[key] and not local

        starts: dict[str, Value] = {n: start_of(v) for n, v in self.season.variables.items()}
        starts |= {name: 0 for name in sorted(self.known[key]) if name.startswith("visits ")}
        starts |= {name: value for name, value in end.values if lasts(name)}
        values = tuple(pair for pair in starts.items() if pair[0] in self.known[key])
        facts, victim, *hands = (
            frozenset(held for held in each if lasts(name_of(held)))
            for each in (end.facts, end.victim, *end.hands)
        )
        hands = [frozenset(held for held in hand if not held.startswith("is ")) for hand in hands]
        return State(
            self.season.episodes[key].opening, "draft", values, facts, tuple(hands), victim
        )

    def explore(
        self, key: str, starts: list[State]
    ) -> tuple[Graph, dict[State, set[str]], dict[State, list[str]]]:
        moves = Moves(self.season, self.book, key, self.party, self.followed, self.count_move)
        graph: Graph = {}
        doubts, closed = {}, {}
        waiting = deque(starts)
        while waiting:
            state = waiting.popleft()
            self.states += 1
            graph[state] = []
            for move in moves.of(state):
                self.count_move()
                graph[state].append(move)
            doubts[state], closed[state] = moves.unknown, moves.closed
            for move in graph[state]:
                for end in move.ends:
                    if (key, end) not in self.came:
                        exact = move.sure and len(move.ends) == 1
                        unknown = set() if exact else moves.unknown | move.doubts
                        self.came[key, end] = (key, state), move, unknown
                        waiting.append(end)
        return graph, doubts, closed

    def count_move(self) -> None:
        self.moves += 1
        if self.moves > MAX_MOVES:
            raise _Bound
        if self.stop():
            raise Stopped

    def trouble(
        self, key: str, starts: list[State], graph: Graph, good: Container[State]
    ) -> State | None:
        escape = key == self.season.escape
        # In the escape a bad choice may well be fatal, so only its start must have a way out.
        suspects = starts if escape else [state for state in graph if state.stage not in _ENDS]
        bad = [state for state in suspects if state not in good]
        return next((state for state in bad if state.stage == "exit"), bad[0]) if bad else None

    def way_to(self, place: Place) -> tuple[tuple[Waypoint, ...], set[str]]:
        way, doubts = [Waypoint(*place, None, self.known[place[0]])], set[str]()
        while (step := self.came[place]) is not None:
            place, move, unknown = step
            doubts |= unknown
            way.append(Waypoint(*place, move, self.known[place[0]]))
        return tuple(reversed(way)), doubts


def _distances(graph: Graph, counts: Callable[[Move], bool]) -> dict[State, int]:
    """Moves to a goal, for each state that has a move which counts, and whose every end has one."""
    users = defaultdict(list)
    for state, moves in graph.items():
        for move in filter(counts, moves) if state.stage not in _DEATHS else ():
            for end in move.ends:
                users[end].append((state, move))
    edge = deque(state for state in graph if state.stage in _GOALS)
    good = dict.fromkeys(edge, 0)
    while edge:
        for state, move in users[reached := edge.popleft()]:
            if state not in good and all(end in good for end in move.ends):
                good[state] = good[reached] + 1
                edge.append(state)
    return good


def _ahead(start: State, graph: Graph) -> list[State]:
    """Up to a death."""
    found, known = [start], {start}
    for state in found:
        for end in (
            end for move in graph[state] if state.stage not in _DEATHS for end in move.ends
        ):
            if end not in known:
                known.add(end)
                found.append(end)
    return found
