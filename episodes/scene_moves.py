"""The prover's moves into a scene and within it, and the deaths that can cut it short."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, permutations
from typing import NamedTuple

from trialmaster.cards.book import Book
from trialmaster.episodes import odds, outline
from trialmaster.episodes.followed import (
    COMPASS,
    Hand,
    State,
    actors,
    name_of,
    victim_names,
    visit_limits,
    with_actor,
)
from trialmaster.episodes.possible_effects import Ends, PossibleEffects, Results, either
from trialmaster.modes.sole_survivor.compass import Bearings
from trialmaster.modes.sole_survivor.conditions import joined
from trialmaster.modes.sole_survivor.script import (
    CARRIED,
    Branch,
    Death,
    Pick,
    Scene,
    Season,
    branch_of,
)


class Action(NamedTuple):
    """What the players do, or what befalls them."""

    kind: str = ""
    """`option`, `each`, `check`, `fight`, `death`, `doom`, `draft` or `otherwise`."""
    keys: tuple[str, ...] = ()
    """The keys of the options, the result, or what is buried."""


class Move(NamedTuple):
    label: str
    ends: Ends
    sure: bool = True
    action: Action = Action()
    personal: bool = False
    """One player must do it, so it may not be done if they have left."""
    doubts: frozenset[str] = frozenset()
    """Facts that decide whether this can happen, but that open no way on."""
    dooms: tuple[tuple[int, ...], ...] = ()
    """What it does to the clock, for each of its ends."""


def each_of(results: Results, move: Move) -> Iterator[Move]:
    return (move._replace(ends=ends) for ends in results)


def staged(results: Results, at: str, stage: str) -> Results:
    return [tuple(end._replace(at=at or end.at, stage=stage) for end in ends) for ends in results]


class SceneMoves(PossibleEffects):
    def __init__(
        self,
        season: Season,
        book: Book,
        key: str,
        party: int,
        followed: set[str],
        count_move: Callable[[], None],
    ) -> None:
        super().__init__(season, party, followed, escape=key == season.escape)
        self.book, self.key, self.count_move = book, key, count_move
        self.episode = episode = season.episodes[key]
        self.closed: list[str] = []
        """The options that the latest moves could not take, each with its reason."""
        self.totals: dict[tuple[str, str], odds.Totals] = {}
        self.loops = {name for name in episode.scenes if name in outline.onward(episode, name)}
        self.returning = set(filter(episode.can_return, episode.scenes))
        marks = any(unlock.marks for unlock in season.unlocks.values())
        places = [n for n, s in episode.scenes.items() if s.place or (marks and s.vote)]
        self.places = places if "compass" in self.kinds.values() else []

    def draft(self, state: State, scene: Scene) -> Iterator[Move]:
        cards = list(dict.fromkeys(self.season.draft(self.episode, self.book)))
        asked, living = [card for card in cards if f"is {card}" in self.followed], len(state.hands)
        deals: Iterator[tuple[str, ...]]
        if self.escape:
            own = odds.distinct_cards(self.season, self.book, self.episode)
            deals = ((card,) for card in (cards if asked else own))
        else:
            deals = _deals(asked, len(cards) - len(asked), living)
        for deal in deals:
            pairs = zip(state.hands, deal, strict=True)
            hands = tuple(hand | ({f"is {card}"} & self.followed) for hand, card in pairs)
            end = state._replace(stage="enter", hands=hands, card=deal[0] if self.escape else "")
            named = ", ".join(f"`{card}`" for card in deal if card in asked) or "other Cards"
            yield Move(f"they draft {named}" if asked else "", (end,), True, Action("draft", deal))

    def follow(self, way: str | Branch, state: State) -> Results:
        branch = branch_of(way)
        return staged(self.do(branch.do, state), at=branch.go, stage="enter")

    def enter(self, state: State, scene: Scene, *, by_compass: bool = False) -> Iterator[Move]:
        again = state.at in self.loops or state.callers or self.places
        if state.at not in self.returning:
            state = state._replace(callers=())
        if again and not self.escape:
            yield from self.too_late(state)
        if COMPASS in self.followed and not (state.callers or state.after_death):
            state = state._replace(bearings=state.bearings.entering(state.at, place=scene.place))
        yield from self.play(state, scene, by_compass=by_compass)

    def play(self, state: State, scene: Scene, *, by_compass: bool = False) -> Iterator[Move]:
        names, values = (state.at, f"{self.key}.{state.at}"), dict(state.values)
        for name in names:
            if (count := values.get(f"visits {name}")) is not None:
                values[f"visits {name}"] = min(int(count) + 1, visit_limits(self.season)[name])
        state = state._replace(values=tuple(values.items()), stage="hazard")
        seen = {f"seen {name}" for name in names} & self.followed
        for ends in self.do(() if by_compass else scene.do, state):
            yield Move("", tuple(end._replace(facts=end.facts | seen) for end in ends))

    def too_late(self, state: State) -> Iterator[Move]:
        """The clock can strike in a scene that is come to again, by a loop or after the Compass."""
        doubts = frozenset({f"seen {state.at}", *([COMPASS] if self.places else [])})
        doubts -= self.followed
        if f"seen {state.at}" in state.facts | doubts:
            for move in self.deaths("the doom clock strikes", state, "doom"):
                yield move._replace(sure=not doubts, doubts=doubts)

    # Options

    def taken(self, state: State, section: str, index: int) -> str:
        return f"taken {self.key}.{state.at}.{section}.{index}"

    def offers(self, state: State, section: str) -> Iterator[tuple[int, Pick, bool | None]]:
        """Each option with whether it is offered. A personal one is offered to the actor."""
        alone = section == "each"
        for index, pick in enumerate(getattr(self.episode.scenes[state.at], section)):
            truth = self.truth(pick.needs, state, 0 if alone else None)
            why = f"needs `{pick.needs}`"
            if pick.once and truth is not False:
                before = state.hands[0] if alone else state.facts
                fresh = self.is_untaken(self.taken(state, section, index), before)
                truth, why = joined([truth, fresh], decisive=False), "has been taken"
            if truth is False and section == "vote":
                self.closed.append(f"“{pick.say}” {why}")
            yield index, pick, truth

    def taking(self, state: State, section: str, index: int) -> State:
        if not (fact := {self.taken(state, section, index)} & self.followed):
            return state
        if section == "each":
            return state._replace(hands=(state.hands[0] | fact, *state.hands[1:]))
        return state._replace(facts=state.facts | fact)

    def changes(self, state: State, section: str, index: int, pick: Pick) -> bool:
        return self.matters(pick.do) or self.taken(state, section, index) in self.followed

    def hazard(self, state: State, scene: Scene) -> Iterator[Move]:
        after, truths = state._replace(stage="each"), []
        if any(self.changes(state, "hazards", *each) for each in enumerate(scene.hazards)):
            for index, pick, truth in self.offers(state, "hazards"):
                truths.append(truth)
                action = Action("option", (str(index),))
                move = Move(f"the ghosts pick “{pick.say}”", (), bool(truth), action)
                if truth is not False:
                    yield from each_of(self.do(pick.do, self.taking(after, "hazards", index)), move)
        if True not in truths:
            yield Move("", (after,), None not in truths)

    def each(self, state: State, scene: Scene) -> Iterator[Move]:
        """One player after another. Each is offered what was open before any of them chose."""
        matter = {n for n, pick in enumerate(scene.each) if self.changes(state, "each", n, pick)}
        reached: dict[Ends, Move] = {(state,): Move("", ())}
        for _ in state.hands if matter else ():
            turns, before, reached = self.turns(state, scene, matter), reached, {}
            for ends, so_far in before.items():
                for index, sure, personal in turns:
                    keys = (*so_far.action.keys, "" if index is None else str(index))
                    move = Move("", (), so_far.sure and sure, Action("each", keys))
                    move = move._replace(personal=so_far.personal or personal)
                    for after in self.then([ends], partial(self.turn, scene, index)):
                        known = reached.setdefault(after, move)
                        reached[after] = max(known, move, key=lambda m: (m.sure, not m.personal))
            state = _passed_on(state)
        for ends, move in reached.items():
            if scene.call:
                ends = tuple(end._replace(callers=(*end.callers, end.at)) for end in ends)
            [ends] = staged([ends], at=scene.call or "", stage="called" if scene.call else "exit")
            yield move._replace(label=_choices(scene, move.action.keys), ends=ends)

    def turns(
        self, state: State, scene: Scene, matter: set[int]
    ) -> list[tuple[int | None, bool, bool]]:
        """What the actor can pick, with whether it is sure, and not what a timeout would take."""
        offers = {n: truth for n, _, truth in self.offers(state, "each") if truth is not False}
        if not scene.must_pick:
            picks = [(n, bool(truth), True) for n, truth in offers.items() if n in matter]
            return [(None, True, False), *picks]
        idle = [] if True in offers.values() else [(None, not offers, False)]
        return [*idle, *((n, bool(truth), n != min(offers)) for n, truth in offers.items())]

    def turn(self, scene: Scene, index: int | None, state: State) -> Results:
        results: Results = [(state,)]
        if index is not None:
            results = self.do(scene.each[index].do, self.taking(state, "each", index), 0)
        return [tuple(map(_passed_on, ends)) for ends in results]

    # Deaths

    def deaths(
        self, label: str, state: State, stage: str, death: Death | None = None
    ) -> Iterator[Move]:
        """The victim may have been handed any of what the party carries."""
        if self.escape or state.after_death:
            end = state._replace(stage="perished" if self.escape else "cut")
            yield Move(label, (end,), True, Action(stage))
            return
        carried = sorted(fact for fact in state.facts if self.kinds.get(fact) in CARRIED)
        victims, sure = self.victims(state, death)
        for count in range(len(carried) + 1):
            for buried in combinations(carried, count):
                facts = state.facts - set(buried) | {f"lost {fact[4:]}" for fact in buried}
                action, cases = Action(stage, tuple(fact[4:] for fact in buried)), []
                for hand, *others in (victim.hands for victim in victims):
                    dead = self.asked_of_victim(hand.union(buried))
                    left = State(state.at, stage, state.values, facts, tuple(others), dead)
                    gone = ", ".join(
                        f"`{f.removeprefix('has ')}`" for f in (*buried, *sorted(hand))
                    )
                    move = Move(f"{label}, with {gone}" if gone else label, (), sure, action)
                    for each in actors(left):
                        cases.append(self.do(death.do if death else (), each))
                        yield from each_of(cases[-1], move)
                if not sure:  # Whoever it is, somebody dies.
                    yield from each_of(either(cases), Move("", (), True, action))

    def victims(self, state: State, death: Death | None) -> tuple[list[State], bool]:
        """Each who can die, as the actor, and whether that is known exactly."""
        if death is None or not death.who:
            return actors(state), True
        if death.who == "actor":
            return [state], True
        fits = {n: self.truth(death.who, state, n) for n in range(len(state.hands))}
        among = [n for n, fit in fits.items() if fit is not False or True not in fits.values()]
        return list(dict.fromkeys(with_actor(state, n) for n in among)), None not in fits.values()

    def asked_of_victim(self, hand: Hand) -> Hand:
        return frozenset(held for held in hand if name_of(held) in victim_names(self.season))

    def mourn(self, state: State, scene: Scene) -> Iterator[Move]:
        own = scene.death.go if scene.death and state.stage == "death" else None
        if after := own or self.episode.aftermath:
            end = state._replace(at=after, stage="enter", after_death=True, bearings=Bearings())
            yield Move("", (end,))


def _deals(asked: list[str], others: int, living: int) -> Iterator[tuple[str, ...]]:
    """Each way to give these Cards to some of the living. An empty id is any other Card."""
    for count in range(max(0, living - others), min(len(asked), living) + 1):
        for cards in combinations(asked, count):
            for seats in permutations(range(living), count):
                dealt = dict(zip(seats, cards, strict=True))
                yield tuple(dealt.get(seat, "") for seat in range(living))


def _passed_on(state: State) -> State:
    return state._replace(hands=(*state.hands[1:], state.hands[0]))


def _choices(scene: Scene, keys: tuple[str, ...]) -> str:
    picked = ", ".join(f"“{scene.each[int(key)].say}”" for key in keys if key)
    idle = "a player can choose “Do nothing”" if "" in keys and not scene.must_pick else ""
    return ", and ".join(filter(None, (picked and f"alone, they pick {picked}", idle)))
