"""The braces in a story's text: `{actor}`, `{alarm ? loud | quiet}` and `{first | later}`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

NAMES = ("actor", "victim", "living", "ghosts")
PERSONS = ("actor", "victim", "player")
PRONOUNS = {
    "they": ("they", "she", "he"),
    "them": ("them", "her", "him"),
    "their": ("their", "her", "his"),
    "theirs": ("theirs", "hers", "his"),
    "themself": ("themself", "herself", "himself"),
}
VERBS = {"are": "is", "were": "was", "have": "has", "s": "s", "es": "es"}
"""What each becomes after one name, or after `she` or `he`. After `they` an ending is dropped."""
MAX_NAME = 60
MAX_DEPTH = 8


class Name(NamedTuple):
    text: str


class Conditional(NamedTuple):
    when: str
    texts: tuple["Template", ...]
    """For when it holds, and for when it does not."""


class Variation(NamedTuple):
    order: str
    """`~` at random, `&` in a circle, and otherwise in order, staying on the last."""
    texts: tuple["Template", ...]


Part = str | Name | Conditional | Variation
Template = tuple[Part, ...]

_CONDITION = re.compile(r"([^|?]*)\s\?\s(.*)", re.DOTALL)


@lru_cache(maxsize=8192)
def template_of(text: str) -> Template:
    """Braces that are unmatched, or hold a long text with no choice in it, are plain text."""
    open_: list[list[Part]] = [[]]
    for token in re.split(r"([{}])", text):
        if token == "{" and len(open_) <= MAX_DEPTH:
            open_.append([""])
        elif token == "}" and open_[1:]:
            inside = open_.pop()
            open_[-1] += _tag(inside)
        elif open_[-1] and isinstance(last := open_[-1][-1], str):
            open_[-1][-1] = last + token
        else:
            open_[-1].append(token)
    return (*open_[0], *(part for unclosed in open_[1:] for part in ("{", *unclosed)))


def _tag(inside: list[Part]) -> list[Part]:
    first, rest = str(inside[0]), inside[1:]
    if asked := _CONDITION.fullmatch(first):
        return [Conditional(asked[1].strip(), _alternatives([asked[2], *rest]))]
    if any(isinstance(part, str) and "|" in part for part in inside):
        order = first[0] if first.startswith(("~", "&")) else ""
        return [Variation(order, _alternatives([first.removeprefix(order), *rest]))]
    if not rest and len(first) <= MAX_NAME and "\n" not in first:
        return [Name(first)]
    return ["{", *inside, "}"]


def _alternatives(parts: list[Part]) -> tuple[Template, ...]:
    found: list[list[Part]] = [[]]
    for part in parts:
        first, *others = part.split("|") if isinstance(part, str) else [part]
        found[-1].append(first)
        found += ([other] for other in others)
    for each in found:
        each[0] = each[0].lstrip() if isinstance(each[0], str) else each[0]
        each[-1] = each[-1].rstrip() if isinstance(each[-1], str) else each[-1]
    return tuple(map(tuple, found))


def tags_in(template: Template) -> Iterator[Name | Conditional | Variation]:
    for part in template:
        if not isinstance(part, str):
            yield part
        for text in part.texts if isinstance(part, Conditional | Variation) else ():
            yield from tags_in(text)


def person_tag(name: str) -> tuple[str, str] | None:
    """Whom a tag is about, and which of their words it wants: `name`, `card` or a pronoun."""
    who, _, word = name.rpartition(".")
    if name in PERSONS:
        return name, "name"
    if who in ("", *PERSONS) and (
        word.lower() in PRONOUNS or word in (("card",) if who else VERBS)
    ):
        return who, word
    return None
