"""Conditions and formulas: `has key and not alarm`, `victim has killer`, `40 + 5 * alarm`."""

import operator
import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from lark import Lark, Token, Tree, UnexpectedInput

from trialmaster.cards.book import Throw
from trialmaster.cards.reader import MARKS
from trialmaster.modes.sole_survivor.script import Season, Value

COUNTS = ("living", "party")
WORDS = ("and", "or", "not", "has", "lost", "seen", "is")
QUANTIFIERS = ("anybody", "everybody")
PEOPLE = ("actor", "victim", "player", *QUANTIFIERS)
MAX_LENGTH = 300

_GRAMMAR = r"""
?any: all ("or" all)*
?all: term ("and" term)*
?term: "not" term -> negation
     | sum (SIGN | IS) sum -> comparison
     | sum IS "not" sum -> difference
     | sum
?sum: sum PLUS product -> arithmetic
    | product
?product: product TIMES atom -> arithmetic
        | atom
?atom: "(" any ")"
     | NAME? (HAS | LOST | SEEN) NAME -> fact
     | NAME NAME -> count
     | NAME -> word
HAS: "has"
LOST: "lost"
SEEN: "seen"
IS: "is"
SIGN: /[<>=!]=|[<>=]/
PLUS: /\+|-(?!\w)/
TIMES: /[*\/]/
NAME: /-?\w[\wMARKS-]*(\.\w[\wMARKS-]*)?/
%ignore /\s+/
"""
COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
ARITHMETIC: dict[str, Callable[[Any, Any], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: a // b if b else 0,
}
_OPERATORS = COMPARISONS | ARITHMETIC
_NUMBER = re.compile(r"-?[0-9]+")
_DICE = re.compile(r"([1-9]|10)?[dD]([2-9]|[1-9][0-9]|100)(-[0-9]+)?")


class Fact(NamedTuple):
    kind: str
    """`variable`, `own` (a player's variable), `has`, `lost`, `seen`, `visits`, `is` (a Card),
    `life`, `doom`, `living`, `party`, or `unknown`."""
    name: str = ""
    who: str = ""
    """One of PEOPLE. While a quantifier is tried, the position of one of the living."""


class Constant(NamedTuple):
    value: Value


class Operation(NamedTuple):
    sign: str
    """A comparison, arithmetic, a quantifier, `and`, `or` or `not`."""
    parts: tuple["Expression", ...]


Expression = Fact | Constant | Throw | Operation
Facts = Callable[[Fact], Value | None]


class BadCondition(ValueError):
    """Its argument is the text from which on the condition cannot be read."""


@cache
def parser() -> Lark:
    return Lark(_GRAMMAR.replace("MARKS", MARKS), start="any", parser="lalr", lexer="basic")


@lru_cache(maxsize=8192)
def parse(text: str, season: Season) -> Expression:
    """A season's own names come before those of the language."""
    if not text.strip():
        return Operation("and", ())
    if len(text) > MAX_LENGTH:
        raise BadCondition(f"{text[MAX_LENGTH:][:20]}…")
    return _quantified(_built(_tree(text.strip().removeprefix("+")), season))


@lru_cache(maxsize=8192)
def _tree(text: str) -> Tree[Token]:
    try:
        return parser().parse(text)
    except UnexpectedInput as error:
        ended = getattr(getattr(error, "token", None), "type", "") == "$END"
        raise BadCondition("" if ended else text[error.pos_in_stream :]) from None


def _built(tree: Tree[Token], season: Season) -> Expression:
    words = [str(child) for child in tree.children if not isinstance(child, Tree)]
    trees = [child for child in tree.children if isinstance(child, Tree)]
    match str(tree.data), words:
        case "word", [word]:
            return _word(word, season)
        case "count", ["visits", scene]:
            return Fact("visits", scene)
        case "fact", [verb, name]:
            return Fact(verb, name)
        case "fact", [who, "has", name] if who in PEOPLE:
            return Fact("has", name, who)
        case "arithmetic", [sign]:
            return Operation(sign, tuple(_built(part, season) for part in trees))
        case "comparison", [sign]:
            return _comparison("=" if sign in ("is", "==") else sign, trees[0], trees[1], season)
        case "difference", _:
            return _comparison("!=", trees[0], trees[1], season)
        case ((("any" | "all" | "negation") as joint), _):
            sign = {"any": "or", "all": "and", "negation": "not"}[joint]
            return Operation(sign, tuple(_quantified(_built(part, season)) for part in trees))
    raise BadCondition(" ".join(words))


def _word(word: str, season: Season) -> Expression:
    who, _, name = word.rpartition(".")
    if word in season.variables:
        return Fact("variable", word)
    if name in season.player_variables and who in ("", *PEOPLE):
        return Fact("own", name, who or "player")
    if name == "life" and who in ("", *PEOPLE):
        return Fact("life", who=who or "player")
    if word in (*COUNTS, "doom"):
        return Fact(word)
    if _NUMBER.fullmatch(word):
        return Constant(int(word))
    if word.startswith("-"):
        return Operation("-", (Constant(0), _word(word[1:], season)))
    if dice := _DICE.fullmatch(word):
        return Throw(int(dice[1] or 1), int(dice[2]), int(dice[3] or 0))
    return Fact("unknown", word)


def _comparison(sign: str, left: Tree[Token], right: Tree[Token], season: Season) -> Expression:
    one, other = _built(left, season), _built(right, season)
    word = str(right.children[0]) if right.data == "word" else None
    if word and isinstance(one, Fact):
        if one.kind == "unknown" and one.name in PEOPLE and sign in ("=", "!="):
            plays = Fact("is", word, one.name)
            return plays if sign == "=" else Operation("not", (plays,))
        values = season.all_variables.get(one.name)
        if isinstance(values, tuple) and (word in values or other == Fact("unknown", word)):
            other = Constant(word)
        elif _NUMBER.fullmatch(word):
            other = Constant(int(word))
    return Operation(sign, (one, other))


def _quantified(test: Expression) -> Expression:
    """`anybody` and `everybody` reach as far as the test that they stand in."""
    if isinstance(test, Operation) and test.sign in ("and", "or"):
        return test
    for word in reversed(QUANTIFIERS):
        if any(isinstance(part, Fact) and part.who == word for part in _unbound(test, word)):
            test = Operation(word, (test,))
    return test


def _unbound(expression: Expression, word: str) -> Iterator[Expression]:
    yield expression
    if isinstance(expression, Operation) and expression.sign != word:
        for part in expression.parts:
            yield from _unbound(part, word)


def parts_of(expression: Expression) -> Iterator[Expression]:
    """Itself, and all that is in it."""
    return _unbound(expression, "")


def facts_in(formula: int | str, season: Season) -> set[Fact]:
    parts = parts_of(parse(formula, season)) if isinstance(formula, str) else ()
    return {part for part in parts if isinstance(part, Fact)}


def holds(text: str, season: Season, facts: Facts) -> bool | None:
    """None if it turns on a fact that is not known, which `facts` gives as None."""
    truth = evaluate(parse(text, season), facts) if text else True
    return None if truth is None else bool(truth)


def evaluate(
    expression: Expression, facts: Facts, throw: Callable[[Throw], int] | None = None
) -> Value | None:
    match expression:
        case Constant(value):
            return value
        case Fact():
            return facts(expression)
        case Throw():
            return throw(expression) if throw else None
    sign, parts = expression
    if sign in QUANTIFIERS:
        people = range(int(facts(Fact("living")) or 0))
        truths = [evaluate(parts[0], _about(sign, str(n), facts)) for n in people]
        return joined(truths, decisive=sign == "anybody")
    values = [evaluate(part, facts, throw) for part in parts]
    if sign in ("and", "or"):
        return joined(values, decisive=sign == "or")
    if None in values:
        return None
    return int(not values[0] if sign == "not" else _OPERATORS[sign](*values))


def _about(word: str, position: str, facts: Facts) -> Facts:
    return lambda fact: facts(fact._replace(who=position) if fact.who == word else fact)


def joined(values: list[Any], *, decisive: bool) -> bool | None:
    """`or` if one true value is decisive, and `and` if one false one is. None is unknown."""
    truths = [None if value is None else bool(value) for value in values]
    return decisive if decisive in truths else None if None in truths else not decisive
