"""The library: the shipped content with an operator's own laid over it."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import msgspec
from attrs import evolve, field, frozen

from trialmaster.cards.book import ITEM_BAN, Book
from trialmaster.cards.builder import Builder
from trialmaster.cards.encounter_checks import house_encounter_flaws
from trialmaster.cards.encounters import Encounter, placement_of
from trialmaster.cards.house import House
from trialmaster.cards.market import Offer, market_flaws
from trialmaster.cards.problems import ContentError, Flaw, Problem, Severity, nearest, unknown
from trialmaster.cards.reader import read
from trialmaster.cards.yaml_tree import Node, Source, parse_file

FORMAT = 1
_SHIPPED = Path(__file__).parent
BUILDERS: dict[str, type[Builder[Any]]] = {
    folder.replace("_", "-"): import_module(f"{__package__}.{folder}.builder").BUILDER
    for folder in sorted(file.parent.name for file in _SHIPPED.glob("*/builder.py"))
}
"""By ruleset. They are found by folder, so that only `modes.rulesets` lists the rulesets."""
BOOKS = {ruleset: builder.Content for ruleset, builder in BUILDERS.items()}

_HOUSE = ""
_YAML = ".yaml", ".yml"


@frozen(eq=False)
class Library:
    house: House
    books: dict[str, Book]
    seasons: dict[str, bytes] = field(factory=dict)
    """Packed scripts, by id. The first is the default."""
    builders: dict[str, Builder[Any]] = field(init=False)

    @builders.default
    def _make_builders(self) -> dict[str, Builder[Any]]:
        return {name: BUILDERS[name](book) for name, book in self.books.items()}

    def banned_items(self, ruleset: str) -> set[str]:
        book = self.books[ruleset]
        return set(filter(book.is_banned, book.items))

    def is_on_sale(self, offer: Offer) -> bool:
        """What is bought can be used only in the Trials, so what they ban is not sold."""
        return not offer.withdrawn and self.banned_items(offer.ruleset).isdisjoint(offer.gear)

    def pack(self) -> bytes:
        """The stored form, which lets a match end on the content that it began with."""
        parts = {"house": self.house, "books": self.books, "seasons": self.seasons}
        return msgspec.msgpack.encode({"format": FORMAT, **parts})

    @classmethod
    def unpack(cls, data: bytes) -> "Library":
        plain = msgspec.msgpack.decode(data)
        if plain["format"] > FORMAT:
            raise ValueError(f"The content is from a newer release: format {plain['format']}.")
        books = {name: msgspec.convert(book, BOOKS[name]) for name, book in plain["books"].items()}
        return cls(msgspec.convert(plain["house"], House), books, plain["seasons"])


HouseCheck = Callable[[House], Iterable[Flaw]]


def check_library(
    extra: Path | None = None, *checks: HouseCheck
) -> tuple[Library | None, list[Problem]]:
    """The library, unless its files hold an error, and every problem in them."""
    problems: list[Problem] = []
    trees = dict(_shipped_trees())
    if extra is not None:
        _lay(_content_files(extra, problems), trees, problems)

    house = read(trees[_HOUSE], House, problems)
    if house is not None:
        flaws = list(house.flaws()) or [flaw for check in checks for flaw in check(house)]
        problems.extend(map(trees[_HOUSE].locate, flaws))
    books = {}
    for name, kind in BOOKS.items():
        if (book := read(trees[name], kind, problems)) is not None:
            books[name] = book
            problems.extend(map(trees[name].locate, book.flaws()))
    if house is None or any(problem.severity == "error" for problem in problems):
        return None, sorted(problems)
    library = Library(house, books)
    flaws = list(_reference_flaws(library))
    problems.extend(map(trees[_HOUSE].locate, flaws))
    if flaws:
        return None, sorted(problems)
    for key, offer in house.offers.items():
        if not (offer.withdrawn or library.is_on_sale(offer)):
            node, fix = trees[_HOUSE].find(("offers", key)), "Remove the offer."
            message = f"No vendor will sell this. {ITEM_BAN}"
            problems.append(node.problem("banned-item", message, fix, "warning"))
    return library, sorted(problems)


def _reference_flaws(library: Library) -> Iterator[Flaw]:
    """Where the house's content names what the rulesets lack."""
    house, books = library.house, library.books
    yield from market_flaws(house.masters, house.offers, library.builders)
    sections: dict[str, Mapping[str, Encounter]]
    sections = {"encounters": house.encounters, "lessons": house.lessons, "fights": house.fights}
    for section, encounters in sections.items():
        for key, encounter in encounters.items():
            found = house_encounter_flaws(encounter, house.maps, books)
            yield from (flaw.under(section, key) for flaw in found)
    shared = set.intersection(*(set(book.monsters) for book in books.values()))
    for key, twist in house.twists.items():
        for index, placed in enumerate(map(placement_of, twist.joined_by)):
            if placed.kind not in shared:
                path = "twists", key, "joined_by", index
                yield unknown(path, "monster in every ruleset called", placed.kind, shared)
    for key, opponent in house.opponents.items():
        yield from (flaw.under("opponents", key) for flaw in opponent.flaws(house.masters, books))


def load_library(extra: Path | None = None, *checks: HouseCheck) -> Library:
    return _load_shipped(*checks) if extra is None else _load(extra, *checks)


@cache
def _shipped_trees() -> dict[str, Node]:
    problems: list[Problem] = []
    trees: dict[str, Node] = {}
    _lay(sorted(_SHIPPED.glob("**/data/*.yaml")), trees, problems, shipped=True)
    if problems:
        raise ContentError(problems)
    return trees


@cache
def _load_shipped(*checks: HouseCheck) -> Library:
    return _load(None, *checks)


def _load(extra: Path | None, *checks: HouseCheck) -> Library:
    library, problems = check_library(extra, *checks)
    if library is None:
        raise ContentError(problems)
    return library


def yaml_files(folder: Path) -> list[Path]:
    return [path for path in _visible_files(folder) if path.suffix.lower() in _YAML]


def _visible_files(folder: Path) -> list[Path]:
    """Without the hidden files and the backups that editors leave."""
    return sorted(
        path
        for path in folder.rglob("*")
        if not any(part.startswith(".") for part in path.relative_to(folder).parts)
        and not path.name.endswith("~")
    )


def skipped_files(folder: Path) -> Iterator[Problem]:
    """The files that look like content, and are not read because of how their names end."""
    for path in _visible_files(folder):
        name, suffix = path.name.lower(), path.suffix.lower()
        if suffix in _YAML or not path.is_file():
            continue
        misnamed = suffix in (".yam", ".ymal", ".yalm") or any(end in name for end in _YAML)
        if misnamed or (suffix in ("", ".txt", ".json") and _states_a_format(path)):
            # An editor adds these endings unasked. Any other may be meant to switch a file off.
            severity: Severity = "error" if misnamed and suffix in (".txt", ".rtf") else "warning"
            fix = f"If it should be, save it as plain text named {path.name.split('.')[0]}.yaml."
            message = "This file is not read, because its name does not end in .yaml."
            yield Source(str(path), []).problem(1, 1, "skipped-file", message, fix, severity)


def _states_a_format(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return re.search(rb'(?m)^\W*format"?: *[0-9]', file.read(1024)) is not None
    return False


def _content_files(place: Path, problems: list[Problem]) -> list[Path]:
    problems += skipped_files(place) if place.is_dir() else ()
    paths = yaml_files(place) if place.is_dir() else [place]
    if not paths:
        message = "This folder holds no .yaml file."
        problems.append(Source(str(place), []).problem(1, 1, "unreadable", message))
    return paths


def _lay(
    paths: list[Path], trees: dict[str, Node], problems: list[Problem], *, shipped: bool = False
) -> None:
    """Lays files over the trees. Among themselves they may not define anything twice."""
    seen: dict[tuple[str, ...], Node] = {}
    for path in paths:
        root = parse_file(path, problems, shipped=shipped)
        if root is None or (ruleset := _take_header(root, problems)) is None:
            continue
        for entry, node in _entries(root, ()):
            first = seen.setdefault((ruleset, *entry), node)
            if first is not node:
                message = f"`{entry[-1]}` is also on line {first.line} of {first.source.name}."
                problems.append(node.problem("duplicate-key", message, "Keep one of them."))
        trees[ruleset] = _merge(trees[ruleset], root, ()) if ruleset in trees else root


def _take_header(root: Node, problems: list[Problem]) -> str | None:
    """Removes `format` and `ruleset`, and returns the name of the tree that the rest joins."""
    entries: dict[str, Any] = root.value if isinstance(root.value, dict) else {}
    version, ruleset = entries.pop("format", None), entries.pop("ruleset", None)
    if version is None:
        fix = f"Begin it with the line `format: {FORMAT}`."
        problems.append(root.problem("missing-key", "The file does not state its `format`.", fix))
    elif (number := read(version, int, problems)) != FORMAT:
        if number is not None:
            message = f"This release reads format {FORMAT}, not {number}."
            problems.append(version.problem("unknown-format", message))
    elif ruleset is None and "cards" in entries:
        fix = f"Add the line `ruleset: NAME`, with one of: {', '.join(BOOKS)}."
        problems.append(root.problem("missing-key", "A file with Cards names its `ruleset`.", fix))
    elif ruleset is None:
        return _HOUSE
    elif (name := read(ruleset, str, problems)) in BOOKS:
        return name
    elif name is not None:
        message = f"There is no ruleset `{name}`."
        problems.append(ruleset.problem("unknown-name", message, nearest(name, BOOKS)))
    return None


def _is_open(path: tuple[str, ...]) -> bool:
    """A section takes new entries and numbers change singly, but a Card is replaced whole."""
    return len(path) < 2 or path[0] == "numbers"


def _entries(node: Node, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Node]]:
    if isinstance(node.value, dict) and _is_open(path):
        for key, child in node.value.items():
            yield from _entries(child, (*path, key))
    elif node.value is not None:
        yield path, node.key or node


def _merge(old: Node, new: Node, path: tuple[str, ...]) -> Node:
    if not (isinstance(old.value, dict) and _is_open(path)):
        return new
    if not isinstance(new.value, dict):
        return old if new.value is None else new
    merged = dict(old.value)
    for key, child in new.value.items():
        merged[key] = _merge(merged[key], child, (*path, key)) if key in merged else child
    return evolve(old, value=merged)
