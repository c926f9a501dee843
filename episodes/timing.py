"""What the doom clock leaves time for."""

from collections.abc import Callable, Generator, Iterator, Mapping
from typing import NamedTuple

from trialmaster.cards.reader import listed
from trialmaster.episodes.followed import State
from trialmaster.episodes.scene_moves import Move
from trialmaster.modes.sole_survivor.doom import DoomClock
from trialmaster.modes.sole_survivor.facts import MAX_AMOUNT
from trialmaster.modes.sole_survivor.script import Effects, Episode, Scene


class _Moment(NamedTuple):
    state: State
    clock: DoomClock
    seen: frozenset[str]


class DoomSearch:
    """Plays the prover's graph against the real clock, the shortest ways first."""

    def __init__(
        self,
        episode: Episode,
        graph: Mapping[State, list[Move]],
        distances: Mapping[State, int],
        count_move: Callable[[], None],
    ) -> None:
        """`distances` has each state that could come to the goal if there were no clock."""
        self._episode = episode
        self._graph = graph
        self._distances = distances
        self._count_move = count_move
        self._known: dict[_Moment, bool] = {}

    def can_be_won(self, start: State) -> bool:
        """A way may be longer than Python's stack, so this keeps a stack of its own."""
        first = _Moment(start, DoomClock(), frozenset())
        stack, answer = [(first, self._search(first))], None
        while stack:
            moment, search = stack[-1]
            try:
                asked = next(search) if answer is None else search.send(answer)
            except StopIteration as done:
                answer = self._known[moment] = done.value
                stack.pop()
                continue
            if (answer := self._known.get(asked)) is None:
                stack.append((asked, self._search(asked)))
        return self._known[first]

    def _search(self, moment: _Moment) -> Generator[_Moment, bool, bool]:
        """It yields each moment that it needs the answer for."""
        state, distances = moment.state, self._distances
        if distances[state] == 0:
            return True
        voting = state.stage == "exit" and bool(self._episode.scenes[state.at].vote)
        voting = voting and all(move.action.kind != "otherwise" for move in self._graph[state])
        if voting and moment.clock.strikes(self._episode.doom):
            return False
        moves = [m for m in self._graph[state] if m.sure and all(e in distances for e in m.ends)]
        for move in sorted(moves, key=lambda m: (max(map(distances.__getitem__, m.ends)), m.dooms)):
            self._count_move()
            for end, doom in zip(move.ends, move.dooms, strict=True):
                after = self._after(moment, doom, end)
                if after is None or not (yield after):
                    break
            else:
                return True
        return False

    def _after(self, moment: _Moment, doom: tuple[int, ...], end: State) -> _Moment | None:
        state, clock, seen = moment
        if state.stage == "called":
            seen |= {end.at}
        elif end.stage == "hazard":  # Only entering a scene leads there.
            clock = clock.entering(self._episode.doom, again=end.at in seen)
            if end.at in seen and clock.strikes(self._episode.doom):
                return None
            seen |= {end.at}
        for amount in doom:
            clock = clock.moved(amount)
        return _Moment(end, clock, seen)


def out_of_time(episode: Episode, party: int) -> list[str]:
    """The first scenes that the clock keeps every party from, even with the best of luck."""
    doom, earliest, waiting = episode.doom, {episode.opening: 0}, [episode.opening]
    while waiting:
        scene = episode.scenes[name := waiting.pop()]
        now = _least(DoomClock(earliest[name]).entering(doom, again=False).now, scene.do)
        for pick in (*scene.hazards, *scene.each * party):
            now = min(now, _least(now, pick.do))
        now = 0 if scene.call else now  # What is called may turn the clock back.
        for way, effects in () if scene.vote and now >= doom.length else _ways(scene):
            if (then := _least(now, effects)) < earliest.get(way, then + 1):
                earliest[way] = then
                waiting.append(way)
    beyond = {way for name in earliest for way in episode.scenes[name].next_scenes}
    return sorted(beyond - earliest.keys())


def _least(now: int, effects: Effects) -> int:
    for effect in listed(effects):
        amount = -MAX_AMOUNT if isinstance(effect.doom, str) else effect.doom
        if amount < 0 or not (effect.when or effect.only):
            now = max(0, now + amount)
    return now


def _ways(scene: Scene) -> Iterator[tuple[str, Effects]]:
    yield from ((way, ()) for way in (*(r.go for r in scene.routes), *listed(scene.otherwise)))
    yield from ((choice.go, choice.do) for choice in scene.vote)
    yield from ((branch.go, branch.do) for branch in scene.branches)
