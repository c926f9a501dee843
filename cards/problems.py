"""What is wrong with a content file, and where."""

import difflib
from collections.abc import Iterable
from typing import Literal

from attrs import evolve, frozen

Severity = Literal["error", "warning"]

KeyPath = tuple[str | int, ...]
"""The keys and list positions that lead to a value in a file."""


@frozen(order=True)
class Problem:
    file: str
    line: int
    column: int
    code: str
    severity: Severity
    message: str
    suggestion: str = ""
    source: str = ""

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}:{self.column}"
        lines = [f"{place}: {self.severity}: {self.message} [{self.code}]"]
        if self.source.strip():
            start = max(0, self.column - 80)
            lines.append(f"    {self.source[start : start + 120].expandtabs(1)}")
            lines.append(f"    {' ' * (self.column - 1 - start)}^")
        if self.suggestion:
            lines.append(f"    {self.suggestion}")
        # A file's own text must not be able to steer the terminal that shows it.
        return "\n".join("".join(c if c.isprintable() else " " for c in line) for line in lines)


@frozen
class Flaw:
    """A broken rule in content that was read, named by its path until it is given a line."""

    path: KeyPath
    code: str
    message: str
    suggestion: str = ""
    needed_by: str = ""
    """The id of the gear or ability, if the rule is one of its prerequisites."""

    def under(self, *path: str | int) -> "Flaw":
        return evolve(self, path=(*path, *self.path))


class ContentError(Exception):
    """Content cannot be used. `problems` holds every cause that was found."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(problems)
        super().__init__("\n".join(map(str, self.problems)))


def nearest(word: str, known: Iterable[str]) -> str:
    """A suggestion for a name that is not known."""
    names = sorted(known)
    if close := difflib.get_close_matches(word.lower()[:100], names, n=1):
        return f"Did you mean `{close[0]}`?"
    if not names:
        return ""
    return f"Choose from: {', '.join(names[:24])}{', …' if len(names) > 24 else '.'}"


def unknown(path: KeyPath, what: str, word: str, known: Iterable[str]) -> Flaw:
    return Flaw(path, "unknown-name", f"There is no {what} `{word}`.", nearest(word, known))
