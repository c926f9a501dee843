"""The condition language: `has key and not alarm`, `trust >= 2 or route is river`."""

import operator
import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from lark import Lark, Token, Tree, UnexpectedInput

from trialmaster.cards.reader import MARKS
from trialmaster.modes.sole_survivor.script import Value

COUNTS = ("living", "party")
WORDS = ("and", "or", "not", "has", "lost", "seen", "is")

_GRAMMAR = r"""
?any: all ("or" all)*
?all: term ("and" term)*
?term: "not" term -> negation
     | "(" any ")"
     | (HAS | LOST | SEEN) NAME -> fact
     | NAME -> flag
     | NAME (SIGN | IS) NAME -> comparison
HAS: "has"
LOST: "lost"
SEEN: "seen"
IS: "is"
SIGN: /[<>=!]=|[<>=]/
NAME: /-?\w[\wMARKS-]*/
%ignore /\s+/
"""
_SIGNS: dict[str, Callable[[Any, Any], bool]] = {
    "is": operator.eq,
    "=": operator.eq,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class Test(NamedTuple):
    fact: str
    """A variable, a count, or a verb with its object, as in `has key`."""
    sign: str = ""
    value: str = ""


class Join(NamedTuple):
    word: str
    parts: tuple["Test | Join", ...]


Facts = Callable[[str], Value | None]


class BadCondition(ValueError):
    """Its argument is the text from which on the condition cannot be read."""


@cache
def parser() -> Lark:
    return Lark(_GRAMMAR.replace("MARKS", MARKS), start="any", parser="lalr", lexer="basic")


@lru_cache(maxsize=4096)
def parse(text: str) -> Test | Join:
    if not text.strip():
        return Join("all", ())
    try:
        return _built(parser().parse(text))
    except UnexpectedInput as error:
        ended = getattr(getattr(error, "token", None), "type", "") == "$END"
        raise BadCondition("" if ended else text[error.pos_in_stream :]) from None


def _built(tree: Tree[Token]) -> Test | Join:
    if tree.data in ("any", "all", "negation"):
        parts = (_built(child) for child in tree.children if isinstance(child, Tree))
        return Join(str(tree.data), tuple(parts))
    words = [str(child) for child in tree.children]
    return Test(" ".join(words)) if tree.data == "fact" else Test(*words)


def tests_in(text: str) -> Iterator[Test]:
    waiting = [parse(text)]
    while waiting:
        part = waiting.pop()
        if isinstance(part, Test):
            yield part
        else:
            waiting += reversed(part.parts)


def facts_in(text: str) -> set[str]:
    return {test.fact for test in tests_in(text)}


def holds(text: str, facts: Facts) -> bool | None:
    """None if it turns on a fact that is not known, which `facts` gives as None."""
    return _truth(parse(text), facts) if text else True


def _truth(part: Test | Join, facts: Facts) -> bool | None:
    if isinstance(part, Test):
        value = facts(part.fact)
        if value is None:
            return None
        if not part.sign:
            return bool(value)
        return _SIGNS[part.sign](value, part.value if isinstance(value, str) else int(part.value))
    truths = [_truth(each, facts) for each in part.parts]
    if part.word == "negation":
        return None if truths[0] is None else not truths[0]
    decisive = part.word == "any"
    return decisive if decisive in truths else None if None in truths else not decisive


NAME_IN_TEXT = re.compile(r"\{([^{}\n]{0,60})\}")
NAMES = ("actor", "victim", "living", "ghosts")
