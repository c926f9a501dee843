"""A story as a graph of states, in which only some facts are followed.

A condition on any other fact can go either way. A move that such a condition may forbid is not
`sure`, and one whose result it decides has several `ends`.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from trialmaster.cards.book import Book
from trialmaster.cards.reader import listed
from trialmaster.episodes import odds, outline
from trialmaster.modes.sole_survivor.compass import Bearings, compass_of
from trialmaster.modes.sole_survivor.conditions import facts_in, holds
from trialmaster.modes.sole_survivor.script import (
    CARRIED,
    PERSONAL,
    Branch,
    Check,
    Effects,
    Scene,
    Season,
    Value,
    assign,
    branch_of,
)

COMPASS = "the compass"
"""Followed like a fact. It stands for the Compass's places, marks and cooldown."""


class State(NamedTuple):
    at: str
    stage: str
    """`draft`, `enter`, `hazard`, `each`, `exit`; at the end `death`, `doom`, `escaped` or
    `perished`."""
    values: tuple[tuple[str, Value], ...]
    facts: frozenset[str]
    hands: tuple[frozenset[str], ...]
    """Each living player's skills and secrets: the actor's first, and the rest sorted."""
    bearings: Bearings = Bearings()
    card: str = ""
    """In the escape, where one Card must pass every check on its way."""
    doom: tuple[int, ...] = ()
    """What effects have done to the clock within a move. A finished move holds it instead."""


class Move(NamedTuple):
    label: str
    ends: tuple[State, ...]
    sure: bool = True
    doubts: frozenset[str] = frozenset()
    """Facts that decide whether this can happen, but that open no way on."""
    doom: tuple[int, ...] = ()


def name_of(fact: str) -> str:
    """Holding a thing and having lost it are followed together."""
    return fact.replace("lost ", "has ", 1) if fact.startswith("lost ") else fact


def actors(state: State) -> list[State]:
    """The state with each distinct player as the actor."""
    hands = sorted(state.hands, key=sorted)
    orders = ((hand, *hands[:n], *hands[n + 1 :]) for n, hand in enumerate(hands))
    return [state._replace(hands=order) for order in dict.fromkeys(orders)]


class Moves:
    def __init__(
        self, season: Season, book: Book, key: str, party: int, followed: set[str]
    ) -> None:
        self.season = season
        self.book = book
        self.episode = episode = season.episodes[key]
        self.escape = key == season.escape
        self.party = party
        self.followed = followed
        self.unknown: set[str] = set()
        """What the latest moves would need to know in order to be exact."""
        self._margins: dict[tuple[str, str], odds.Margins] = {}
        self.leads = {name: outline.onward(episode, name) for name in episode.scenes}
        self.kinds = {f"has {name}": unlock.kind for name, unlock in season.unlocks.items()}
        marks = any(unlock.marks for unlock in season.unlocks.values())
        places = [n for n, s in episode.scenes.items() if s.place or (marks and s.vote)]
        self.places = places if "compass" in self.kinds.values() else []

    def of(self, state: State) -> Iterator[Move]:
        self.unknown = set()
        scene = self.episode.scenes[state.at]
        stages = {"enter": self.enter, "hazard": self.hazard, "each": self.each, "exit": self.exit}
        for move in (self.draft if state.stage == "draft" else stages[state.stage])(state, scene):
            if doom := move.ends[0].doom:
                move = move._replace(ends=tuple(e._replace(doom=()) for e in move.ends), doom=doom)
            yield move

    def draft(self, state: State, scene: Scene) -> Iterator[Move]:
        cards = odds.distinct_cards(self.season, self.book, self.episode) if self.escape else [""]
        for card in cards:
            yield Move("", (state._replace(stage="enter", card=card),))

    def truth(self, text: str, state: State, *, alone: bool = False) -> bool | None:
        def fact(name: str) -> Value | None:
            if name in ("living", "party"):
                return len(state.hands) if name == "living" else self.party
            if name_of(name) not in self.followed:
                return None
            if " " not in name:
                return dict(state.values)[name]
            secret = self.kinds.get(name) == "secret" and not self.escape
            hands = state.hands[: int(alone)] if secret else state.hands
            return name in state.facts or any(name in hand for hand in hands)

        truth = holds(text, fact)
        if truth is None:
            self.unknown |= {name_of(name) for name in facts_in(text) if fact(name) is None}
        return truth

    def do(self, effects: Effects, state: State, *, alone: bool = False) -> State:
        """Whatever decides an effect on a followed fact is itself followed."""
        for effect in listed(effects):
            if not self.matters(outline.written(effect)):
                continue
            if not self.truth(effect.when, state, alone=alone):
                continue
            values, facts, hands = dict(state.values), set(state.facts), list(state.hands)
            assign(self.season, effect, values)
            facts -= {f"has {key}" for key in listed(effect.take)}
            for key in listed(effect.give):
                if (fact := f"has {key}") not in self.followed:
                    continue
                if self.kinds[fact] in PERSONAL:
                    reach = {"actor": slice(1), "others": slice(1, None), "all": slice(None)}
                    hands[reach[effect.to]] = [hand | {fact} for hand in hands[reach[effect.to]]]
                else:
                    facts = facts - {f"lost {key}"} | {fact}
            doom = (*state.doom, effect.doom) if effect.doom else state.doom
            state = state._replace(
                values=tuple(values.items()), facts=frozenset(facts), hands=tuple(hands), doom=doom
            )
        return state

    def matters(self, written: set[str]) -> bool:
        return bool(written & self.followed) or outline.CLOCK in written

    def follow(self, way: str | Branch, state: State) -> State:
        branch = branch_of(way)
        return self.do(branch.do, state)._replace(at=branch.go, stage="enter")

    def enter(self, state: State, scene: Scene, *, by_compass: bool = False) -> Iterator[Move]:
        seen = f"seen {state.at}"
        if not self.escape and (state.at in self.leads[state.at] or self.places):
            yield from self.too_late(state)
        if COMPASS in self.followed:
            state = state._replace(bearings=state.bearings.entering(state.at, place=scene.place))
        state = state if by_compass else self.do(scene.do, state)
        facts = state.facts | ({seen} & self.followed)
        yield Move("", (state._replace(stage="hazard", facts=facts),))

    def too_late(self, state: State) -> Iterator[Move]:
        """The clock can strike in a scene that is come to again, by a loop or after the Compass."""
        doubts = frozenset({f"seen {state.at}", *([COMPASS] if self.places else [])})
        doubts -= self.followed
        if f"seen {state.at}" in state.facts | doubts:
            for move in self.deaths("the doom clock strikes", state, "doom"):
                yield move._replace(sure=not doubts, doubts=doubts)

    def hazard(self, state: State, scene: Scene) -> Iterator[Move]:
        after = state._replace(stage="each")
        if not any(self.matters(outline.written(*listed(pick.do))) for pick in scene.hazards):
            yield Move("", (after,))
            return
        truths = [self.truth(pick.when, state) for pick in scene.hazards]
        for pick, truth in zip(scene.hazards, truths, strict=True):
            if truth is not False:
                yield Move(f"the ghosts pick “{pick.say}”", (self.do(pick.do, after),), bool(truth))
        if True not in truths:
            yield Move("", (after,), None not in truths)

    def each(self, state: State, scene: Scene) -> Iterator[Move]:
        """One player after another, each of whom may also do nothing."""
        picks = [p for p in scene.each if self.matters(outline.written(*listed(p.do)))]
        reached: dict[State, tuple[tuple[str, ...], bool]] = {state: ((), True)}
        for _ in state.hands if picks else ():
            truths = [self.truth(pick.when, state, alone=True) for pick in picks]
            for before, (said, sure) in list(reached.items()):
                for pick, truth in zip(picks, truths, strict=True):
                    after = self.do(pick.do, before, alone=True)
                    if truth is not False and not reached.get(after, ((), False))[1]:
                        reached[after] = (*said, f"“{pick.say}”"), sure and bool(truth)
            state = _passed_on(state)
            reached = {_passed_on(each): how for each, how in reached.items()}
        for after, (said, sure) in reached.items():
            hands = (after.hands[0], *sorted(after.hands[1:], key=sorted))
            label = f"alone, they pick {', '.join(said)}" if said else ""
            yield Move(label, (after._replace(stage="exit", hands=hands),), sure)

    def exit(self, state: State, scene: Scene) -> Iterator[Move]:
        if scene.vote:
            yield from self.vote(state, scene)
        elif check := scene.check:
            for each in actors(state) if check.who == "chosen" else [state]:
                yield from self.check(each, check)
        elif scene.fight:
            yield Move("the fight is won", (self.follow(scene.fight.won, state),))
            if scene.fight.lost:
                yield Move("the fight is lost", (self.follow(scene.fight.lost, state),))
            yield from self.deaths("one dies in the fight", state, "death")
        elif death := scene.death:
            yield from self.deaths(f"one dies by {death.by}", state, "death", death.do)
            if death.by != "ordeal":
                yield from self.deaths("the doom clock strikes", state, "doom")
        elif scene.ending:
            escaped = self.season.endings[scene.ending].escaped
            yield Move("", (state._replace(stage="escaped" if escaped else "perished"),))
        else:
            ends = []
            for route in scene.routes:
                if (truth := self.truth(route.when, state)) is not False:
                    ends.append(self.follow(route.go, state))
                if truth:
                    break
            yield Move("", tuple(ends))
        if scene.vote or scene.check or scene.death:
            yield from self.asides(state)

    def check(self, state: State, check: Check) -> Iterator[Move]:
        """Wounds and panic can fail any check, but no way on may count on that."""
        if (state.at, state.card) not in self._margins:
            cards = [state.card] if state.card else self.season.draft(self.episode, self.book)
            self._margins[state.at, state.card] = odds.margins(self.season, self.book, cards, check)
        least, most = self._margins[state.at, state.card]
        worst = best = 0
        unknown = set()
        for key, bonus in odds.aids(self.season, check.skill).items():
            fact = f"has {key}"
            if fact not in self.followed:
                unknown.add(fact)
                worst, best = worst + min(0, bonus), best + max(0, bonus)
            elif fact in state.facts or (self.kinds[fact] == "skill" and fact in state.hands[0]):
                worst, best = worst + bonus, best + bonus
        if most + worst < 0 <= most + best or least + worst < 0 <= least + best:
            self.unknown |= unknown
        if most + best >= 0:
            yield Move("the check passes", (self.follow(check.pass_, state),), most + worst >= 0)
        yield Move("the check fails", (self.follow(check.fail, state),), least + best < 0)

    def vote(self, state: State, scene: Scene) -> Iterator[Move]:
        yield from self.deaths("they stall until the doom clock strikes", state, "doom")
        for choice in scene.vote:
            if (truth := self.truth(choice.needs, state)) is not False:
                for each in actors(state):
                    end = self.follow(Branch(go=choice.go, do=choice.do), each)
                    yield Move(f"“{choice.say}”", (end,), bool(truth))
        if self.places:
            yield from self.compass(state)

    def compass(self, state: State) -> Iterator[Move]:
        ways, after = [place for place in self.places if place != state.at], state
        if exact := COMPASS in self.followed:
            unlocks = self.season.unlocks
            compass = compass_of(u for key, u in unlocks.items() if f"has {key}" in state.facts)
            if compass is None:
                return
            if state.bearings.can_mark(compass, state.at):
                marked = state._replace(bearings=state.bearings.marking(state.at))
                yield Move("they mark the place", (marked,))
            ways = state.bearings.ways(compass, state.at)
            after = state._replace(bearings=state.bearings.using(compass))
        for place in ways:
            self.unknown |= {COMPASS} - self.followed
            for each in actors(after._replace(at=place)):
                for move in self.enter(each, self.episode.scenes[place], by_compass=True):
                    yield Move(
                        f"the Compass leads back to `{place}`",
                        move.ends,
                        exact and move.sure,
                        move.doubts,
                    )

    def asides(self, state: State) -> Iterator[Move]:
        for fact in sorted(frozenset().union(*state.hands) - state.facts):
            if self.kinds[fact] == "secret" and not self.escape:
                told = state._replace(facts=state.facts | {fact})
                yield Move(f"`{fact[4:]}` is revealed", (told,))
        for fact in sorted(state.facts & self.kinds.keys()):
            if self.season.unlocks[fact[4:]].heals:
                used = state._replace(facts=state.facts - {fact})
                yield Move(f"`{fact[4:]}` is used up", (used,))

    def deaths(self, label: str, state: State, stage: str, do: Effects = ()) -> Iterator[Move]:
        """Anybody may die, and may have been handed any of what the party carries."""
        if self.escape:
            yield Move(label, (state._replace(stage="perished"),))
            return
        carried = sorted(fact for fact in state.facts if self.kinds.get(fact) in CARRIED)
        for victim in actors(state):
            for count in range(len(carried) + 1):
                for buried in combinations(carried, count):
                    facts = state.facts - set(buried) | {f"lost {fact[4:]}" for fact in buried}
                    left = State(state.at, stage, state.values, facts, victim.hands[1:])
                    gone = ", ".join(f"`{f[4:]}`" for f in (*buried, *sorted(victim.hands[0])))
                    for each in actors(left):
                        yield Move(f"{label}, with {gone}" if gone else label, (self.do(do, each),))


def _passed_on(state: State) -> State:
    return state._replace(hands=(*state.hands[1:], state.hands[0]))
