"""Whether a season's conditions, formulas and braces name what exists, and fit together."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress

from attrs import evolve

from trialmaster.cards.book import Book, Throw
from trialmaster.cards.problems import Flaw, KeyPath, nearest, unknown
from trialmaster.modes.sole_survivor.conditions import (
    ARITHMETIC,
    COMPARISONS,
    COUNTS,
    BadCondition,
    Constant,
    Expression,
    Fact,
    Operation,
    facts_in,
    parse,
    parts_of,
)
from trialmaster.modes.sole_survivor.script import (
    CARRIED,
    Episode,
    Number,
    Passage,
    Season,
    Variable,
    value_of,
)
from trialmaster.modes.sole_survivor.template import (
    NAMES,
    PRONOUNS,
    Conditional,
    Name,
    Variation,
    person_tag,
    tags_in,
    template_of,
)

ANY_NUMBER = Number(least=-(10**9), most=10**9)
_INK = re.compile(r"([^:?]+)[:?]")
"""How other languages begin a condition. Here it would be read out as a variation."""
_UNCLOSED = re.compile(r"\{([^{}|?]*)(\||\s\?)")
_EXAMPLE = "Write it like `has key and not alarm`, `trust >= 2` or `route is river`."


def what_it_holds(variable: Variable) -> str:
    if isinstance(variable, Number):
        bounds = f" from {variable.least} to {variable.most}" * (variable != ANY_NUMBER)
        return f"It is a number{bounds}."
    return f"It is one of: {', '.join(variable)}." if variable != "flag" else "It is true or false."


def facts_in_text(passage: Passage, season: Season) -> Iterator[Fact]:
    """Of a passage that has been checked."""
    yield from facts_in(passage.when, season)
    for tag in tags_in(template_of(passage.text)):
        if isinstance(tag, Conditional):
            yield from facts_in(tag.when, season)
        elif isinstance(tag, Name) and tag.text.startswith("holder "):
            yield Fact("has", tag.text.removeprefix("holder ").strip())


class _Misfit(Exception):
    """Its argument says what the part that does not fit can be."""


class FormulaChecks:
    def __init__(self, season: Season, book: Book, unread: set[str]) -> None:
        self.season, self.book, self.unread = season, book, unread
        self.variables = season.all_variables

    def need(self, path: KeyPath, what: str, word: str, known: Collection[str]) -> Iterator[Flaw]:
        if word not in known and word not in self.unread:
            yield unknown(path, what, word, known)

    def condition(self, path: KeyPath, text: str, episode: Episode) -> Iterator[Flaw]:
        return self.formula(path, text, episode, "flag")

    def amount(self, path: KeyPath, text: str, episode: Episode, *, dice: bool) -> Iterator[Flaw]:
        if self._lacks_spaces(text):
            yield from self._unknown_word(path, text)
        elif self._is_unknown_word(text):
            message = f"`{text}` is not a whole number, nor a variable."
            fix = f"Write it like `12`, `{'2d6+1' if dice else '30 + 10 * alarm'}` or a variable."
            yield Flaw(
                path, "wrong-type", message, f"{nearest(text, self.variables)} {fix}".strip()
            )
        else:
            yield from self.formula(path, text, episode, ANY_NUMBER, dice=dice)

    def assignment(self, path: KeyPath, name: str, text: str, episode: Episode) -> Iterator[Flaw]:
        """Of a text that is no plain value of the variable."""
        variable = self.variables[name]
        if isinstance(variable, Number) and self._lacks_spaces(text):
            yield from self._unknown_word(path, text)
        elif self._is_unknown_word(text) or re.fullmatch(r"[+-]?\d+", text):
            yield Flaw(path, "bad-value", f"`{name}` cannot be `{text}`.", what_it_holds(variable))
        else:
            yield from self.formula(path, text, episode, variable, dice=True)

    def _lacks_spaces(self, text: str) -> bool:
        """Whether it is a subtraction, such as `n-1`, that was read as one name."""
        return self._is_unknown_word(text) and text.rpartition("-")[0] in self.variables

    def _is_unknown_word(self, text: str) -> bool:
        with suppress(BadCondition):
            return parse(text, self.season) == Fact("unknown", text) and text not in self.unread
        return False

    def formula(
        self,
        path: KeyPath,
        text: str,
        episode: Episode,
        wanted: Variable | None,
        *,
        dice: bool = False,
    ) -> Iterator[Flaw]:
        try:
            whole = parse(text, self.season)
        except BadCondition as error:
            yield _unreadable(path, error.args[0])
            return
        parts = list(parts_of(whole))
        facts = [part for part in parts if isinstance(part, Fact)]
        found = [flaw for fact in facts for flaw in self._fact(path, fact, episode)]
        if not dice and any(isinstance(part, Throw) for part in parts):
            fix = "Roll into a variable with `set`, or use a `check` or `random`."
            found.append(Flaw(path, "bad-condition", "Dice cannot be rolled here.", fix))
        if not found and all(fact.kind != "unknown" for fact in facts):
            try:
                self._expect(whole, wanted or self._kind(whole))
            except _Misfit as misfit:
                message = f"`{text.strip()}` does not fit that variable."
                found.append(Flaw(path, "bad-condition", message, f"{misfit} {_EXAMPLE}"))
        yield from found

    def _fact(self, path: KeyPath, fact: Fact, episode: Episode) -> Iterator[Flaw]:
        season, (kind, name, _) = self.season, fact
        if kind in ("seen", "visits") and "." in name:
            every = [
                f"{key}.{scene}" for key, each in season.episodes.items() for scene in each.scenes
            ]
            if self.unread.isdisjoint(name.split(".")):
                yield from self.need(path, "scene", name, every)
        elif kind in ("seen", "visits"):
            for flaw in self.need(path, "scene in this episode", name, episode.scenes):
                others = [key for key, each in season.episodes.items() if name in each.scenes]
                fix = f"For another episode's, write `{kind} {others[0]}.{name}`." if others else ""
                yield evolve(flaw, suggestion=fix or flaw.suggestion)
        elif kind == "has":
            yield from self.need(path, "unlock", name, season.unlocks)
        elif kind == "is":
            yield from self.need(path, "Card", name, self.book.cards)
        elif kind == "lost":
            carried = [key for key, unlock in season.unlocks.items() if unlock.kind in CARRIED]
            yield from self.need(path, "carried unlock", name, carried)
        elif kind == "unknown":
            yield from self._unknown_word(path, name)

    def _unknown_word(self, path: KeyPath, word: str) -> Iterator[Flaw]:
        first, _, second = word.rpartition("-")
        if word in self.season.unlocks:
            yield Flaw(path, "bad-condition", f"`{word}` is an unlock.", f"Write `has {word}`.")
        elif word in ("true", "false"):
            fix = "Write `alarm` or `not alarm`."
            yield Flaw(path, "bad-condition", f"A flag is not compared with `{word}`.", fix)
        elif first in self.variables or first.isdigit():
            fix = f"A minus needs spaces: `{first} - {second}`."
            yield Flaw(path, "unknown-name", f"There is no variable `{word}`.", fix)
        elif word.rpartition(".")[2] in self.season.variables:
            fix = "Move it from `variables` to `player_variables`."
            yield Flaw(path, "unknown-name", f"`{word}` names no variable of a player's.", fix)
        elif word.rpartition(".")[2] not in self.unread:
            yield unknown(path, "variable", word, [*self.variables, *COUNTS, "doom", "life"])

    def _kind(self, part: Expression) -> Variable:
        """What it comes to. Raises _Misfit if its parts do not go together."""
        if isinstance(part, Fact):
            if part.kind in ("variable", "own"):
                return self.variables[part.name]
            counted = Number(least=1, most=8) if part.kind in COUNTS else ANY_NUMBER
            return "flag" if part.kind in ("has", "lost", "seen", "is") else counted
        if not isinstance(part, Operation):
            return ANY_NUMBER
        if part.sign in COMPARISONS:
            self._compare(part.sign, *part.parts)
            return "flag"
        for each in part.parts:
            # A flag counts as 1 or 0 in a sum.
            if not (part.sign in ARITHMETIC and self._kind(each) == "flag"):
                self._expect(each, ANY_NUMBER if part.sign in ARITHMETIC else "flag")
        return ANY_NUMBER if part.sign in ARITHMETIC else "flag"

    def _compare(self, sign: str, one: Expression, other: Expression) -> None:
        kind = self._kind(one)
        ordered = isinstance(kind, Number) or sign in ("=", "!=")
        if isinstance(other, Constant):
            ordered &= kind != "flag" and value_of(kind, str(other.value)) is not None
        else:
            self._expect(other, kind)
        if not ordered:
            raise _Misfit(what_it_holds(kind))

    def _expect(self, part: Expression, wanted: Variable) -> None:
        kind = self._kind(part)
        if isinstance(kind, tuple) and isinstance(wanted, tuple):
            fits = set(kind) <= set(wanted)
        else:
            fits = type(kind) is type(wanted)
        if not fits:
            raise _Misfit(what_it_holds(kind))

    def passage(self, path: KeyPath, passage: Passage, episode: Episode) -> Iterator[Flaw]:
        yield from self.condition((*path, "when"), passage.when, episode)
        plain = "".join(part for part in template_of(passage.text) if isinstance(part, str))
        if (opened := _UNCLOSED.search(plain)) and (opened[2] == "|" or self._reads(opened[1])):
            yield Flaw(path, "bad-value", f"`{opened[0][:40]}` is never closed.", "Add its `}`.")
        for tag in tags_in(template_of(passage.text)):
            if isinstance(tag, Name):
                yield from self._name(path, tag.text, episode)
            elif isinstance(tag, Variation):
                if (
                    not tag.order
                    and (asked := _INK.match(str(tag.texts[0][0])))
                    and self._reads(asked[1])
                ):
                    fix = f"Write `{{{asked[1]} ? this | that}}`."
                    yield Flaw(path, "bad-condition", "A condition in text ends with ` ? `.", fix)
            else:
                yield from self.condition(path, tag.when, episode)
                if tag.texts[2:]:
                    message = f"`{{{tag.when} ? …}}` has {len(tag.texts)} texts."
                    yield Flaw(path, "bad-value", message, "Give one, or two with a `|` between.")

    def _reads(self, text: str) -> bool:
        """Whether it would make sense as a condition."""
        with suppress(BadCondition):
            facts = facts_in(text, self.season)
            return bool(facts) and all(fact.kind != "unknown" for fact in facts)
        return False

    def _name(self, path: KeyPath, name: str, episode: Episode) -> Iterator[Flaw]:
        if name in NAMES or name in self.variables or person_tag(name):
            return
        if name.startswith("holder "):
            key = name.removeprefix("holder ").strip()
            yield from self.need(path, "unlock", key, self.season.unlocks)
        elif ":" in name:
            fix = "For a choice of words, write `{alarm ? this | that}`."
            yield Flaw(path, "unknown-name", f"There is no name for text `{name}`.", fix)
        elif self._is_unknown_word(name) and self.variables.keys() & re.split(r"[.-]", name):
            yield from self._unknown_word(path, name)
        elif self._is_unknown_word(name) or not re.search(r"[^\W\d]", name):
            yield from self.need(path, "name for text", name, [*NAMES, *PRONOUNS, *self.variables])
        else:
            yield from self.formula(path, name, episode, None)


def _unreadable(path: KeyPath, rest: str) -> Flaw:
    message = f"The condition cannot be read from `{rest}`." if rest else "It ends too soon."
    fix = _EXAMPLE
    if rest.startswith("!"):
        fix = f"Write `not {rest[1:].strip()}`."
    elif " -" in rest:
        fix = "A minus needs a space on each side."
    return Flaw(path, "bad-condition", message, fix)
