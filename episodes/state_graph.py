"""A story as a graph of states, in which only some facts are followed.

A condition on any other fact can go either way. A move that such a condition may forbid is not
`sure`, and one whose result it decides has several `ends`.
"""

from collections.abc import Iterator

from trialmaster.episodes import odds
from trialmaster.episodes.followed import (
    COMPASS,
    State,
    actors,
    with_actor,
)
from trialmaster.episodes.possible_effects import either
from trialmaster.episodes.scene_moves import Action, Move, SceneMoves, each_of
from trialmaster.modes.sole_survivor.compass import compass_of
from trialmaster.modes.sole_survivor.script import (
    Branch,
    Check,
    Choice,
    Scene,
)

_CHECKS = {
    "pass": "the check passes",
    "fail": "the check fails",
    "critical": "the check is a critical",
    "fumble": "the check is a fumble",
}


class Moves(SceneMoves):
    def of(self, state: State) -> Iterator[Move]:
        self.unknown, self.closed = set(), []
        stages = {"draft": self.draft, "enter": self.enter, "called": self.play}
        stages |= {"hazard": self.hazard, "each": self.each, "exit": self.exit}
        stages |= {"death": self.mourn, "doom": self.mourn}
        if state.stage in stages:
            for move in stages[state.stage](state, self.episode.scenes[state.at]):
                ends = tuple(with_actor(end._replace(doom=()), 0) for end in move.ends)
                yield move._replace(ends=ends, dooms=tuple(end.doom for end in move.ends))

    def exit(self, state: State, scene: Scene) -> Iterator[Move]:
        if scene.vote:
            yield from self.vote(state, scene)
        elif check := scene.check:
            for each in actors(state) if check.who == "chosen" else [state]:
                yield from self.check(each, check, self.possible(check.difs, state, None))
        elif fight := scene.fight:
            for result, way in (("won", fight.won), ("lost", fight.lost)):
                move = Move(f"the fight is {result}", (), True, Action("fight", (result,)))
                yield from each_of(self.follow(way, state) if way else [], move)
            if fight.deadly:
                yield from self.deaths("one dies in the fight", state, "death")
            if not fight.lost and self.episode.aftermath:
                yield from self.deaths("the fight runs out of rounds", state, "doom")
        elif death := scene.death:
            yield from self.deaths(f"one dies by {death.by}", state, "death", death)
            if death.by not in ("ordeal", "story"):
                yield from self.deaths("the doom clock strikes", state, "doom")
        elif scene.ending:
            ending = self.season.endings[scene.ending]
            stage = "escaped" if ending.escaped or ending.intended else "perished"
            yield Move("", (state._replace(stage=stage),))
        elif scene.return_:
            yield Move("", (state._replace(at=state.callers[-1], callers=state.callers[:-1]),))
        elif scene.end:
            yield Move("", (state._replace(stage="over"),))
        else:
            yield from self.random(state, scene) if scene.random else self.go(state, scene)
        if scene.vote or scene.check or (scene.death and scene.death.by != "story"):
            yield from self.asides(state)

    def go(self, state: State, scene: Scene) -> Iterator[Move]:
        ends = []
        for route in scene.routes:
            if (truth := self.truth(route.when, state)) is not False:
                ends.append(state._replace(at=route.go, stage="enter"))
            else:
                self.closed.append(f"the way to `{route.go}` needs `{route.when}`")
            if truth:
                break
        yield Move("", tuple(ends))

    def random(self, state: State, scene: Scene) -> Iterator[Move]:
        for way in scene.random:
            if (truth := self.truth(way.when, state)) is not False:
                move = Move(f"the dice lead to `{way.go}`", (), bool(truth))
                yield from each_of(self.follow(way, state), move)

    def check(self, state: State, check: Check, difs: set[int | str] | None) -> Iterator[Move]:
        """Wounds and panic can lower any roll, but no way on may count on that."""
        if (state.at, state.card) not in self.totals:
            cards = [state.card] if state.card else self.season.draft(self.episode, self.book)
            self.totals[state.at, state.card] = odds.totals(
                self.season, self.book, cards, check.skill
            )
        least, most = (n - int(min(difs or {0})) for n in self.totals[state.at, state.card])
        worst, best, unknown = self.aids(state, check.skill)
        every = []
        for result, (low, high) in odds.bands(self.season, check).items():
            reach = [(most + aid >= low, least + aid <= high) for aid in (worst, best)]
            self.unknown |= unknown if reach[0] != reach[1] else set()
            if difs is None or reach[1][0]:
                sure = difs is not None and reach[0][0] and reach[1][1]
                move = Move(_CHECKS[result], (), sure, Action("check", (result,)))
                every.append(self.follow(check.ways[result], state))
                yield from each_of(every[-1], move)
        if difs is None:  # Whatever the difficulty is, the check goes one of its ways.
            yield from each_of(either(every), Move("", ()))

    def aids(self, state: State, skill: str) -> tuple[int, int, set[str]]:
        """The least and the most that unlocks add for the actor, and those not followed."""
        worst, best, unknown = 0, 0, set()
        for key, bonus in odds.aids(self.season, skill).items():
            fact = f"has {key}"
            if fact not in self.followed:
                unknown.add(fact)
                worst, best = worst + min(0, bonus), best + max(0, bonus)
            elif fact in state.facts or (self.kinds[fact] == "skill" and fact in state.hands[0]):
                worst, best = worst + bonus, best + bonus
        return worst, best, unknown

    def vote(self, state: State, scene: Scene) -> Iterator[Move]:
        moves = [
            move
            for index, _, truth in self.offers(state, "vote")
            if truth is not False
            for move in self.choose(state, scene.vote[index], index, truth)
        ]
        if scene.otherwise and not any(move.sure for move in moves):
            onward = Move("", (), not moves, Action("otherwise"))
            yield from each_of(self.follow(scene.otherwise, state), onward)
            if not moves:
                return
        yield from self.deaths("they stall until the doom clock strikes", state, "doom")
        yield from moves
        if self.places and not (state.callers or state.after_death):
            yield from self.compass(state)

    def choose(
        self, state: State, choice: Choice, index: int, truth: bool | None
    ) -> Iterator[Move]:
        takers = {hand: n for n, hand in enumerate(state.hands)}.values()
        fits = {n: self.truth(choice.only, state, n) for n in takers}
        if not any(fit is not False for fit in fits.values()):
            self.closed.append(f"“{choice.say}” is only for one of whom `{choice.only}` holds")
        for number in (n for n, fit in fits.items() if fit is not False):
            after = self.taking(with_actor(state, number), "vote", index)
            action, sure = Action("option", (str(index),)), bool(truth and fits[number])
            move = Move(f"“{choice.say}”", (), sure, action, personal=bool(choice.only))
            yield from each_of(self.follow(Branch(go=choice.go, do=choice.do), after), move)

    def compass(self, state: State) -> Iterator[Move]:
        ways, after = [place for place in self.places if place != state.at], state
        if exact := COMPASS in self.followed:
            unlocks = self.season.unlocks
            compass = compass_of(u for key, u in unlocks.items() if f"has {key}" in state.facts)
            if compass is None:
                return
            if state.bearings.can_mark(compass, state.at):
                marked = state._replace(bearings=state.bearings.marking(state.at))
                yield Move(
                    "they mark the place", (marked,), True, Action("option", ("mark:",)), True
                )
            ways = state.bearings.ways(compass, state.at)
            after = state._replace(bearings=state.bearings.using(compass))
        for place in ways:
            self.unknown |= {COMPASS} - self.followed
            label, action = (
                f"the Compass leads back to `{place}`",
                Action("option", (f"compass:{place}",)),
            )
            for each in actors(after._replace(at=place)):
                for move in self.enter(each, self.episode.scenes[place], by_compass=True):
                    yield move._replace(label=label, sure=exact and move.sure, action=action)

    def asides(self, state: State) -> Iterator[Move]:
        for fact in sorted(frozenset().union(*state.hands) - state.facts):
            if self.kinds.get(fact) == "secret" and state.hands[1:]:
                told, action = state._replace(facts=state.facts | {fact}), f"reveal:{fact[4:]}"
                yield Move(
                    f"`{fact[4:]}` is revealed", (told,), True, Action("option", (action,)), True
                )
        for fact in sorted(state.facts & self.kinds.keys()):
            if self.season.unlocks[fact[4:]].heals:
                used, action = state._replace(facts=state.facts - {fact}), f"use:{fact[4:]}"
                yield Move(
                    f"`{fact[4:]}` is used up", (used,), True, Action("option", (action,)), True
                )
