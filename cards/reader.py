"""The strict reader: a YAML tree becomes attrs classes, or a list of everything wrong with it.

A field's type says how its text is read. `Annotated[..., msgspec.Meta(...)]` adds bounds, a
union is told apart by shape (text, list or mapping), and a trailing underscore is dropped from a
field's name, so that `class_` reads the key `class`.
"""

import re
import types
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

import attrs
from msgspec import Meta

from trialmaster.cards.problems import KeyPath, Problem, nearest
from trialmaster.cards.yaml_tree import Node

T = TypeVar("T")

MARKS = "".join(c for c in map(chr, range(0x300, 0x1F000)) if unicodedata.category(c)[0] == "M")
"""Vowel signs and accents, which Hindi, Thai and others need, and which `\\w` leaves out."""

Id = Annotated[
    str,
    Meta(
        pattern=rf"^[^\W_][\w{MARKS}-]{{0,47}}$",
        description="an id of up to 48 letters, digits, dashes and underscores",
    ),
]
Ids = Id | tuple[Id, ...]
Name = Annotated[str, Meta(min_length=1, max_length=60)]
Count = Annotated[int, Meta(ge=0, le=10_000)]
Positive = Annotated[int, Meta(ge=1, le=10_000)]
Modifier = Annotated[int, Meta(ge=-1000, le=1000)]
Percent = Annotated[int, Meta(ge=0, le=100)]

_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_SHAPES: dict[type, str] = {dict: "keys with values", list: "a list", str: "a single value"}
_SHAPE_FIXES: dict[type, str] = {
    str: "Text that holds `: ` or begins with a bracket needs quotes or a `|` block.",
    list: "Write [one, two], or begin each line with a dash.",
    dict: "Write each `key: value` on its own indented line, with a space after the colon.",
}
_WHOLE_NUMBER = re.compile(r"\s*[+-]?[0-9]{1,15}\s*")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def listed(value: T | tuple[T, ...] | None) -> tuple[T, ...]:
    """Where a format takes a list, it may also take one entry by itself."""
    return value if isinstance(value, tuple) else () if value is None else (value,)


def numbered(value: T | tuple[T, ...] | None, *path: str | int) -> Iterator[tuple[KeyPath, T]]:
    for index, entry in enumerate(listed(value)):
        yield ((*path, index) if isinstance(value, tuple) else path), entry


class _Unreadable(Exception):
    """The value's problems are on the list, and what holds it cannot be built."""


def read(node: Node, kind: type[T], problems: list[Problem]) -> T | None:
    """The node as a `kind`, or None if it cannot be one. What is wrong joins `problems`."""
    try:
        value: T = _Reader(problems).value(node, kind)
    except _Unreadable:
        return None
    return value


@cache
def _fields(kind: type) -> dict[str, tuple[str, Any, bool]]:
    hints = get_type_hints(kind, include_extras=True)
    return {
        field.name.rstrip("_"): (field.name, hints[field.name], field.default is attrs.NOTHING)
        for field in attrs.fields(kind)
    }


def _bare(kind: Any) -> Any:
    return get_args(kind)[0] if get_origin(kind) is Annotated else kind


def _shape(kind: Any) -> type:
    origin = get_origin(kind := _bare(kind))
    if origin is dict or attrs.has(kind):
        return dict
    return list if origin in (list, tuple) else str


class _Reader:
    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems

    def refuse(self, node: Node, code: str, message: str, suggestion: str = "") -> _Unreadable:
        self.problems.append(node.problem(code, message, suggestion))
        return _Unreadable()

    def value(self, node: Node, kind: Any) -> Any:
        origin, arguments = get_origin(kind), get_args(kind)
        if origin is Annotated:
            return self.bounded(node, self.value(node, arguments[0]), arguments[1])
        if origin in (Union, types.UnionType):
            members = [member for member in arguments if member is not types.NoneType]
            fitting = [member for member in members if isinstance(node.value, _shape(member))]
            if int in map(_bare, fitting) and not _WHOLE_NUMBER.fullmatch(str(node.value)):
                fitting.reverse()  # The other member is a formula.
            return self.value(node, (fitting or members)[0])
        content = self.shaped(node, _shape(kind))
        if isinstance(content, str):
            return self.scalar(node, content, kind)
        if isinstance(content, list):
            return origin(self.each([(item, arguments[0]) for item in content]))
        if origin is dict:
            keys = [(child.key or child, arguments[0]) for child in content.values()]
            both = self.each(keys + [(child, arguments[1]) for child in content.values()])
            return dict(zip(both[: len(keys)], both[len(keys) :], strict=True))
        return self.record(node, content, kind)

    def shaped(self, node: Node, shape: type) -> Any:
        if isinstance(node.value, shape):
            return node.value
        if node.value is None and shape is not str:
            return shape()
        subject = f"`{node.key.value}`" if node.key else "This"
        if node.value is None:
            fix = "Give it one or remove the line. Text that begins with # needs quotes."
            raise self.refuse(node.key or node, "missing-value", f"{subject} has no value.", fix)
        message = f"{subject} needs {_SHAPES[shape]}, not {_SHAPES[type(node.value)]}."
        raise self.refuse(node, "wrong-type", message, _SHAPE_FIXES[shape])

    def each(self, wanted: list[tuple[Node, Any]]) -> list[Any]:
        """Reads on past a bad value, so that one pass finds every problem."""
        values = []
        for node, kind in wanted:
            try:
                values.append(self.value(node, kind))
            except _Unreadable:
                continue
        if len(values) < len(wanted):
            raise _Unreadable
        return values

    def record(self, node: Node, content: dict[str, Node], kind: type) -> Any:
        fields = _fields(kind)
        hints = ""
        for key, child in content.items():
            if key not in fields:
                hint = nearest(key, fields)
                hints += hint
                if " " in key and not hint.startswith("Did"):
                    hint = "If a comma cut a text short, put the whole text in quotes."
                self.refuse(child.key or child, "unknown-key", f"`{key}` is not a key here.", hint)
        missing = [key for key, (_, _, needed) in fields.items() if needed and key not in content]
        for key in missing:
            if f"`{key}`" not in hints:  # A misspelt key is one mistake, not two.
                self.refuse(node.key or node, "missing-key", f"`{key}` is missing.", "Add it.")
        given = [key for key in content if key in fields]
        values = self.each([(content[key], fields[key][1]) for key in given])
        if missing:
            raise _Unreadable
        return kind(**{fields[key][0]: value for key, value in zip(given, values, strict=True)})

    def scalar(self, node: Node, text: str, kind: Any) -> Any:
        if kind is int:
            if not _WHOLE_NUMBER.fullmatch(text):
                raise self.refuse(node, "wrong-type", f"`{text}` is not a whole number.")
            return int(text)
        if kind is bool:
            if text.lower() not in _TRUTH:
                raise self.refuse(node, "wrong-type", f"`{text}` is neither true nor false.")
            return _TRUTH[text.lower()]
        if get_origin(kind) is Literal:
            known = {str(choice): choice for choice in get_args(kind)}
            if text not in known:
                message = f"`{text}` is not a choice here."
                raise self.refuse(node, "unknown-name", message, nearest(text, known))
            return known[text]
        if _CONTROL.search(text):
            raise self.refuse(node, "bad-value", "This text holds a control character.")
        if node.cut_at:
            message = "The rest of this line, from the #, is a comment."
            fix = "If it belongs to the text, put all of the text in quotes."
            self.problems.append(
                node.source.problem(node.line, node.cut_at, "comment", message, fix, "warning")
            )
        return text

    def bounded(self, node: Node, value: Any, meta: Meta) -> Any:
        unit = "characters" if isinstance(value, str) else "entries"
        if meta.ge is not None and value < meta.ge:
            message = f"{value} is too low: the least is {meta.ge}."
        elif meta.le is not None and value > meta.le:
            message = f"{value} is too high: the most is {meta.le}."
        elif meta.min_length is not None and len(value) < meta.min_length:
            message = f"This has {len(value)} {unit}: the least is {meta.min_length}."
        elif meta.max_length is not None and len(value) > meta.max_length:
            message = f"This has {len(value)} {unit}: the limit is {meta.max_length}."
        elif meta.pattern is not None and not re.fullmatch(meta.pattern, value):
            message = f"`{value}` is not {meta.description}."
        else:
            return value
        raise self.refuse(node, "bad-value", message)
