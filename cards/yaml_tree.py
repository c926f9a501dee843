"""YAML as a tree of text that remembers where each part stands.

Nothing is guessed here: `no`, `1:30` and `010` stay text until a field says what they are.
"""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from attrs import define, evolve, frozen
from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from trialmaster.cards.problems import ContentError, Flaw, KeyPath, Problem, Severity

MAX_FILE_BYTES = 256 * 1024
MAX_DEPTH = 32
MAX_VALUES = 50_000


@frozen
class Source:
    name: str
    lines: list[str]

    def problem(
        self,
        line: int,
        column: int,
        code: str,
        message: str,
        suggestion: str = "",
        severity: Severity = "error",
    ) -> Problem:
        text = self.lines[line - 1] if line <= len(self.lines) else ""
        return Problem(self.name, line, column, code, severity, message, suggestion, text)


@define
class Node:
    """A mapping, a list, text, or None where a value was left out."""

    source: Source
    line: int
    column: int
    value: "dict[str, Node] | list[Node] | str | None"
    key: "Node | None" = None
    cut_at: int = 0
    """The column of a `#` that may have been meant as part of this text."""
    size: int = 1
    depth: int = 0

    def problem(
        self, code: str, message: str, suggestion: str = "", severity: Severity = "error"
    ) -> Problem:
        return self.source.problem(self.line, self.column, code, message, suggestion, severity)

    def find(self, path: KeyPath) -> "Node":
        """The node at a path, or the last one on the way there."""
        node = self
        for step in path:
            if isinstance(node.value, dict) and step in node.value:
                node = node.value[str(step)]
            elif isinstance(node.value, list) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
            else:
                break
        return node if isinstance(node.value, str) else node.key or node

    def locate(self, flaw: Flaw) -> Problem:
        return self.find(flaw.path).problem(flaw.code, flaw.message, flaw.suggestion)


def parse_file(path: Path, problems: list[Problem], *, shipped: bool = False) -> Node | None:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        message = f"The file cannot be read: {error.strerror}."
        problems.append(Source(str(path), []).problem(1, 1, "unreadable", message))
        return None
    return parse(str(path), data, problems, shipped=shipped)


def parse(name: str, data: bytes, problems: list[Problem], *, shipped: bool = False) -> Node | None:
    """The tree of one file, or None if it has no sound one. What is wrong joins `problems`."""
    try:
        text = _decode(name, data)
        return _Parser(Source(name, re.split(r"\r\n|\r|\n", text)), problems, shipped).document()
    except ContentError as error:
        problems.extend(error.problems)
        return None


def _decode(name: str, data: bytes) -> str:
    source = Source(name, [])
    if len(data) > MAX_FILE_BYTES:
        message = f"The file is over the limit of {MAX_FILE_BYTES // 1024} KiB."
        raise ContentError([source.problem(1, 1, "too-large", message, "Split it in two.")])
    try:
        # An accent may be saved as a character of its own, and `é` must still equal `é`.
        return unicodedata.normalize("NFC", data.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        fix = "Save it again with the encoding UTF-8."
        problem = source.problem(line, 1, "not-utf8", "The file is not UTF-8 text.", fix)
        raise ContentError([problem]) from None


class _Parser:
    def __init__(self, source: Source, problems: list[Problem], shipped: bool) -> None:
        self.source = source
        self.problems = problems
        self.text = "\n".join(source.lines)
        # The parser in C makes every start quicker, but refuses some sound YAML, as `[1:30]`.
        self.stream: Iterator[Any] = YAML(typ="safe", pure=not shipped).parse(self.text)
        self.anchors: dict[str, Node] = {}
        self.values = 0

    def document(self) -> Node:
        root = None
        try:
            for event in self.stream:
                if isinstance(event, events.NodeEvent):
                    node = self.node(event, 0)
                    if root is not None and node.value is not None:
                        message = "A second document begins here."
                        fix = "Remove the `---` line, or use a second file."
                        raise ContentError([node.problem("syntax", message, fix)])
                    root = root or node
        except MarkedYAMLError as error:
            raise ContentError([self.explain(error)]) from None
        except ReaderError as error:
            line = self.text.count("\n", 0, error.position) + 1
            message = "This line holds a control character."
            fix = "Remove it, or save the file again with the encoding UTF-8."
            raise ContentError([self.source.problem(line, 1, "syntax", message, fix)]) from None
        return root or Node(self.source, 1, 1, None)

    def node(self, event: Any, depth: int) -> Node:
        node = Node(self.source, event.start_mark.line + 1, event.start_mark.column + 1, None)
        before = self.values
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self.anchors:
                message = f"`*{event.anchor}` names no anchor above it."
                fix = "If it is text, put it in quotes."
                raise ContentError([node.problem("syntax", message, fix)])
            copy = evolve(self.anchors[event.anchor])
            self.count(node, copy.size, depth + copy.depth)
            return copy
        self.count(node, 1, depth)
        if event.tag is not None:
            rest = self.source.lines[node.line - 1][node.column :].strip()
            fix = f"In a condition write `not {rest}`. Put text that begins with `!` in quotes."
            self.problems.append(node.problem("tag", "YAML would drop this `!`.", fix))
        if isinstance(event, events.ScalarEvent):
            self.scalar(node, event)
        else:
            children = list(self.children(depth + 1))
            node.depth = 1 + max((child.depth for child in children), default=0)
            is_list = isinstance(event, events.SequenceStartEvent)
            node.value = children if is_list else self.mapping(children)
        node.size = self.values - before
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def count(self, node: Node, values: int, depth: int) -> None:
        self.values += values
        if depth > MAX_DEPTH:
            message = f"This is nested deeper than the limit of {MAX_DEPTH} levels."
            raise ContentError([node.problem("too-deep", message)])
        if self.values > MAX_VALUES:
            message = f"The file, with its aliases, is over the limit of {MAX_VALUES:,} values."
            raise ContentError([node.problem("too-large", message)])

    def scalar(self, node: Node, event: Any) -> None:
        node.value = event.value if event.value or event.style else None
        end = event.end_mark
        if node.value and not event.style and end.line == event.start_mark.line:
            rest = self.source.lines[end.line][end.column :]
            if re.match(r" #[^\s#]", rest):
                node.cut_at = end.column + 2

    def children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.stream), events.CollectionEndEvent):
            yield self.node(event, depth)

    def mapping(self, children: list[Node]) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key.value, str):
                self.problems.append(key.problem("syntax", "A key must be a plain name."))
            elif key.value in entries:
                first = entries[key.value].key or key
                message = f"`{key.value}` is given twice: here and on line {first.line}."
                self.problems.append(key.problem("duplicate-key", message, "Keep one of them."))
            else:
                value.key = key
                entries[key.value] = value
        return entries

    def explain(self, error: MarkedYAMLError) -> Problem:
        """A parser's complaint in a writer's words."""
        mark = error.problem_mark or error.context_mark
        complaint = str(error.problem or error.context)
        if "end of stream" in complaint or "could not find expected ':'" in complaint:
            mark = error.context_mark or mark
        line = self.source.lines[min(mark.line, len(self.source.lines) - 1)]
        block = "Put the text in quotes, or write `|` here and the text, indented, below it."
        code, message = "syntax", f"This cannot be read as YAML: {complaint}."
        fix = "Check the indentation, quotes and brackets on this line and the one above."
        if "'\\t'" in complaint:
            code, message, fix = "tab", "This line holds a tab.", "Use spaces."
        elif line.startswith("```"):
            message, fix = "This line is Markdown's fence, not YAML.", "Remove it."
        elif blank := self.false_space(mark.line):
            return blank
        elif "mapping values are not allowed" in complaint and ": " in line[: mark.column]:
            code, fix = "colon-in-text", block
            message = "A colon and a space inside text are read as the start of a new key."
        elif value := re.match(r"""\s*(?:- |[\w-]+: )+\s*([{\["'@`%*&!])""", line):
            fix = f"Text that begins with {value[1]} needs care. {block}"
        return self.source.problem(mark.line + 1, mark.column + 1, code, message, fix)

    def false_space(self, last: int) -> Problem | None:
        """Text copied from a web page brings these along, and the parser trips a little later."""
        first = max(0, last - 3)
        for number, line in enumerate(self.source.lines[first : last + 1], first + 1):
            if found := re.match(r" *(?:- *)?(?:[\w-]+:)?[\xa0\u202f\u3000]", line):
                message = "This looks like a space, but is a no-break or wide space."
                return self.source.problem(number, found.end(), "syntax", message, "Type it again.")
        return None
