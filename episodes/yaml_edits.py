"""Changes a value in a YAML file's text, and leaves all else as it was typed.

A round trip through the parser would keep the comments, but would wrap and indent the rest anew.
"""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from io import StringIO
from typing import Any, NamedTuple

from ruamel.yaml import YAML, MappingNode, ScalarNode, SequenceNode

WIDTH = 100


class _Edit(NamedTuple):
    start: int
    end: int
    text: str


def edited(text: str, path: Sequence[str], old: Any, new: Any) -> str:
    """`old` is what stands at `path` now. Only what differs from it is written."""
    key, node = None, YAML(typ="safe", pure=True).compose(text)
    for name in path:
        key, node = next(pair for pair in node.value if pair[0].value == name)
    text += "" if text.endswith("\n") else "\n"
    edits = _Editor(text).change(node, old, new, key.start_mark.column if key else 0)
    for start, end, written in sorted(edits, key=lambda edit: edit[:2])[::-1]:
        text = text[:start] + written + text[end:]
    return text


def flow(value: Any) -> str:
    writer, text = YAML(typ="safe", pure=True), StringIO()
    writer.default_flow_style, writer.width = True, 10**6
    writer.representer.sort_base_mapping_type_on_output = False
    writer.dump({"k": value}, text)  # Alone, a scalar would be written as a whole document.
    return text.getvalue().strip().removeprefix("{k: ")[:-1]


def entry(key: str, value: Any, indent: int) -> str:
    """Whole lines."""
    return f"{' ' * indent}{flow(key)}:{_after_colon(value, indent)}\n"


def _after_colon(value: Any, indent: int) -> str:
    short, inner = flow(value), " " * (indent + 2)
    if isinstance(value, str) and value.endswith("\n") and not value[0].isspace():
        return " |" + "".join(f"\n{inner}{line}" for line in value.splitlines())
    if indent + len(short) < WIDTH - 12 and "\\n" not in short:
        return f" {short}"
    if isinstance(value, dict):
        return "\n" + "".join(entry(key, each, indent + 2) for key, each in value.items())[:-1]
    if isinstance(value, list):
        return "".join(f"\n{inner}- {flow(each)}" for each in value)
    return f" {short}"


class _Editor:
    def __init__(self, text: str) -> None:
        self.text = text

    def change(self, node: Any, old: Any, new: Any, indent: int | None) -> Iterator[_Edit]:
        """`indent` is that of the node's key. With None it must stay on its line."""
        if old == new:
            return
        block = not isinstance(node, ScalarNode) and not node.flow_style
        if isinstance(node, MappingNode) and isinstance(old, dict) and isinstance(new, dict):
            keys = [key.value for key, _ in node.value]
            same_keys = bool(keys) and old.keys() <= new.keys() <= {*keys}
            if (block and new and (indent is not None or keys[0] in new)) or same_keys:
                yield from self._mapping(node, old, new)
                return
        lists = isinstance(node, SequenceNode) and isinstance(old, list) and isinstance(new, list)
        if lists and len(old) == len(node.value) and ((block and new) or len(old) == len(new)):
            yield from self._sequence(node, old, new)
            return
        yield from self._replace(node, new, indent)

    def _mapping(self, node: Any, old: dict[str, Any], new: dict[str, Any]) -> Iterator[_Edit]:
        column, written = node.value[0][0].start_mark.column, set()
        for key, value in node.value:
            written.add(name := key.value)
            if name in new:
                yield from self.change(
                    value, old.get(name), new[name], None if node.flow_style else column
                )
            elif name in old:
                yield self._remove(key, value)
        end = self._line_end(self._end(node))
        for name in (name for name in new if name not in written and new[name] != old.get(name)):
            yield _Edit(end, end, entry(name, new[name], column))

    def _sequence(self, node: Any, old: list[Any], new: list[Any]) -> Iterator[_Edit]:
        items, dash = node.value, f"{' ' * node.start_mark.column}- "
        steps = SequenceMatcher(None, [*map(flow, old)], [*map(flow, new)], autojunk=False)
        for _, i, j, k, m in (
            [("", 0, len(old), 0, len(new))] if node.flow_style else steps.get_opcodes()
        ):
            for item, before, after in zip(items[i:j], old[i:j], new[k:m], strict=False):
                yield from self.change(item, before, after, None)
            yield from (self._remove(item, item) for item in items[i + m - k : j])
            at = self._line_end(self._end(items[j - 1])) if j else self._line_start(items[0])
            yield from (_Edit(at, at, f"{dash}{flow(each)}\n") for each in new[k + j - i : m])

    def _replace(self, node: Any, new: Any, indent: int | None) -> Iterator[_Edit]:
        start, end = node.start_mark.index, self._end(node)
        if isinstance(node, ScalarNode) and node.style == "|" and str(new).endswith("\n"):
            first = self._line_end(start)  # The line of the `|` may have a comment.
            margin = re.split(r"\S", self.text[first:], maxsplit=1)[0].rpartition("\n")[2]
            yield _Edit(first, end, "\n".join(margin + line for line in new.splitlines()))
            return
        written = flow(new)
        after = self._line_end(end)
        line_is_free = not self.text[end:after].strip()
        if indent is not None and line_is_free and self.text[:start].rstrip(" ").endswith(":"):
            start, written = len(self.text[:start].rstrip(" ")), _after_colon(new, indent)
        elif indent == node.start_mark.column:  # A list may stand as far in as its key.
            written = f"  {written}"
        yield _Edit(start, end, written)
        yield _Edit(after, after, self._comments(node, start, end, indent or 0))

    def _remove(self, first: Any, value: Any) -> _Edit:
        start, end = self._line_start(first), self._line_end(self._end(value))
        return _Edit(start, end, self._comments(value, start, end, first.start_mark.column))

    def _comments(self, node: Any, start: int, end: int, column: int) -> str:
        """Those in a part that is written anew, as lines of their own."""
        text = self.text
        for scalar in _scalars(node):
            first, last = scalar.start_mark.index, scalar.end_mark.index
            first = self._line_end(first) if scalar.style in ("|", ">") else first
            text = text[:first] + re.sub(r"[^\n]", " ", text[first:last]) + text[max(first, last) :]
        margin = " " * column
        return "".join(f"{margin}{comment}\n" for comment in re.findall("#.*", text[start:end]))

    def _end(self, node: Any) -> int:
        """A block's own end mark lies at whatever follows it."""
        if isinstance(node, ScalarNode) or node.flow_style:
            return len(self.text[: node.end_mark.index].rstrip())
        return self._end(node.value[-1][1] if isinstance(node, MappingNode) else node.value[-1])

    def _line_start(self, node: Any) -> int:
        return self.text.rfind("\n", 0, node.start_mark.index) + 1

    def _line_end(self, index: int) -> int:
        return self.text.index("\n", index) + 1


def _scalars(node: Any) -> Iterator[Any]:
    if isinstance(node, ScalarNode):
        yield node
    else:
        for part in node.value:
            for each in part if isinstance(part, tuple) else [part]:
                yield from _scalars(each)
