"""All that effects can make of a prover's state."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import combinations, product

from trialmaster.cards.book import Throw
from trialmaster.cards.reader import listed
from trialmaster.episodes import outline
from trialmaster.episodes.followed import UNKNOWABLE, Knowledge, State
from trialmaster.modes.sole_survivor.conditions import (
    ARITHMETIC,
    Constant,
    Expression,
    Facts,
    Operation,
    evaluate,
    parse,
)
from trialmaster.modes.sole_survivor.facts import MAX_AMOUNT
from trialmaster.modes.sole_survivor.script import (
    PERSONAL,
    Effect,
    Effects,
    Number,
    Value,
    Variable,
    held_in,
    value_of,
)

MAX_SUMS = 10_000

Ends = tuple[State, ...]
"""One of these comes about, and a fact that is not followed says which."""
Results = list[Ends]
"""The dice can give each of these."""


def either(cases: list[Results]) -> Results:
    """The results of one of these cases, when it is not known which."""
    if len(cases) == 1:
        return cases[0]
    return [
        tuple(dict.fromkeys(end for case in cases for end in case[n % len(case)]))
        for n in range(max(map(len, cases)))
    ]


class PossibleEffects(Knowledge):
    count_move: Callable[[], None]

    def then(self, results: Results, step: Callable[[State], Results]) -> Results:
        found: dict[Ends, None] = {}
        for ends in results:
            for each in either(list(map(step, ends))):
                found[each] = None
                for _ in each if len(found) > 1 else each[1:]:
                    self.count_move()
        return list(found)

    def matters(self, effects: Effects) -> bool:
        written = outline.written(*listed(effects))
        return bool(written & self.followed) or outline.CLOCK in written

    def do(self, effects: Effects, state: State, player: int | None = None) -> Results:
        """Whatever decides an effect on a followed fact is itself followed, if it can be."""
        results: Results = [(state,)]
        for effect in filter(self.matters, listed(effects)):
            results = self.then(results, partial(self._effect, effect, player))
        return results

    def _effect(self, effect: Effect, player: int | None, state: State) -> Results:
        if (truth := self.truth(effect.when, state, player)) is False:
            return [(state,)]
        results = [
            ends
            for cases in self._touched(effect, state)
            for ends in either([self._touch(effect, player, some, state) for some in cases])
        ]
        return results if truth else either([results, [(state,)]])

    def _touched(self, effect: Effect, state: State) -> list[list[tuple[int, ...]]]:
        """For each way that the dice can fall: whom it may touch."""
        everybody = range(len(state.hands))
        among = {"actor": everybody[:1], "others": everybody[1:]}.get(effect.to, everybody)
        truths = {n: self.truth(effect.only, state, n) for n in among}
        sure, maybe = ([n for n in among if truths[n] is truth] for truth in (True, None))
        if effect.to != "random":
            more = (some for size in range(len(maybe) + 1) for some in combinations(maybe, size))
            return [[(*sure, *some) for some in more]]
        if maybe or not sure:
            return [[*((n,) for n in (*sure, *maybe)), *([] if sure else [()])]]
        return [[(n,)] for n in {state.hands[n]: n for n in sure}.values()]

    def _touch(
        self, effect: Effect, player: int | None, touched: tuple[int, ...], state: State
    ) -> Results:
        results: Results = [(state,)]
        if effect.only and not touched:
            return results
        for adds, changes in ((False, effect.set), (True, effect.add)):
            for name, formula in changes.items():
                own = name in self.season.player_variables
                if name in (self.followed if own else dict(state.values)):
                    for whose in touched if own else [player]:
                        results = self.then(
                            results, partial(self._assign, name, formula, adds, whose)
                        )
        results = self.then(results, lambda each: [(self._hand_out(effect, touched, each),)])
        if effect.doom:
            results = self.then(results, partial(self._move_clock, effect.doom, player))
        return results

    def _assign(
        self, name: str, formula: int | str, adds: bool, player: int | None, state: State
    ) -> Results:
        season, own = self.season, name in self.season.player_variables
        variable = season.player_variables[name] if own else season.variables[name]
        plain = None if adds else value_of(variable, str(formula))
        values = {plain} if plain is not None else self.possible(formula, state, player)

        def holding(value: Value) -> State:
            if not own:
                return state._replace(values=tuple((dict(state.values) | {name: value}).items()))
            hands = list(state.hands)
            hands[player or 0] = self.with_own_value(hands[player or 0], name, value)
            return state._replace(hands=tuple(hands))

        if values is None:
            return [tuple(map(holding, _every_value(variable)))]
        if adds:
            now = (
                self.own_value(state.hands[player or 0], name) if own else dict(state.values)[name]
            )
            values = {int(now) + int(value) for value in values}
        return [(holding(value),) for value in sorted({held_in(variable, v) for v in values})]

    def _hand_out(self, effect: Effect, touched: tuple[int, ...], state: State) -> State:
        taken = {f"has {key}" for key in listed(effect.take)}
        facts, hands = state.facts - taken, [hand - taken for hand in state.hands]
        for key in listed(effect.give):
            if (fact := f"has {key}") not in self.followed:
                continue
            if self.kinds[fact] not in PERSONAL:
                facts = facts - {f"lost {key}"} | {fact}
            elif fact not in facts:  # Nobody is given a secret that all know.
                hands = [hand | {fact} if n in touched else hand for n, hand in enumerate(hands)]
        return state._replace(facts=facts, hands=tuple(hands))

    def _move_clock(self, formula: int | str, player: int | None, state: State) -> Results:
        amounts = self.possible(formula, state, player) or {MAX_AMOUNT}
        return [(state._replace(doom=(*state.doom, int(n))),) for n in sorted(amounts)]

    def possible(self, formula: int | str, state: State, player: int | None) -> set[Value] | None:
        """What a formula can come to, if that is known."""
        missed: set[str] = set()
        sum_ = Constant(formula) if isinstance(formula, int) else parse(formula, self.season)
        if (values := _possible(sum_, self.facts(state, player, missed))) is None:
            self.unknown |= missed or {f"{UNKNOWABLE}the dice in `{formula}`"}
        return values


def _possible(formula: Expression, facts: Facts) -> set[Value] | None:
    if isinstance(formula, Throw):
        return {total for total, _ in formula.chances()}
    if isinstance(formula, Operation) and formula.sign in ARITHMETIC:
        one, other = (_possible(part, facts) for part in formula.parts)
        if one is None or other is None or len(one) * len(other) > MAX_SUMS:
            return None
        return {ARITHMETIC[formula.sign](*pair) for pair in product(one, other)}
    return None if (value := evaluate(formula, facts)) is None else {value}


def _every_value(variable: Variable) -> Iterable[Value]:
    if isinstance(variable, Number):
        return range(variable.least, variable.most + 1)
    return variable if isinstance(variable, tuple) else (0, 1)
