"""From a season's files to its script. One bad entry does not hide the problems in the rest."""

from functools import lru_cache
from typing import Any, get_args, get_origin, get_type_hints

import msgspec
from attrs import evolve, frozen

from trialmaster.cards.book import Book
from trialmaster.cards.library import Library
from trialmaster.cards.problems import Problem, nearest
from trialmaster.cards.reader import Id, listed, read
from trialmaster.cards.yaml_tree import Node, parse
from trialmaster.episodes import outline
from trialmaster.episodes.sources import MAX_FILES, Files
from trialmaster.episodes.steps import Playthrough
from trialmaster.modes.sole_survivor.script import FORMAT, MAX_SCENES, Image, Line, Scene, Season

COMPILED = ("book", "card_images", "pictures")
"""The parts of a script that no file gives under that name."""
SECTIONS = {
    name: get_args(hint)[1]
    for name, hint in get_type_hints(Season, include_extras=True).items()
    if get_origin(hint) is dict and name not in ("order", *COMPILED)
} | {"scenes": Scene}


@frozen
class Reading:
    season: Season
    root: Node
    unread: set[str]
    """The ids of entries that could not be read, and so are missing from the season."""
    tests: dict[str, Playthrough]


def book_sections(book: type[Book]) -> dict[str, Any]:
    """The sections of a ruleset that a season may add to, each with the type of its entries."""
    hints = get_type_hints(book, include_extras=True)
    return {name: get_args(hint)[1] for name, hint in hints.items() if get_origin(hint) is dict}


def read_season(
    files: Files, prefix: str, library: Library, problems: list[Problem], *, shipped: bool = False
) -> Reading | None:
    parsed = [_parsed(prefix + name, files[name], shipped) for name in _in_order(files)]
    trees = [tree for tree, _ in parsed]
    problems += (problem for _, found in parsed for problem in found)
    if not any(trees):
        return None
    root = _joined([tree for tree in trees if tree], problems)
    entries, unread = _entries(root), set[str]()
    whole = all(trees)
    if "format" in entries and (number := read(entries["format"], int, [])) not in (FORMAT, None):
        message = f"This release reads format {FORMAT}, not {number}."
        problems.append(entries["format"].problem("unknown-format", message))
        return None

    base = _ruleset(entries, library, problems)
    books = [base] if base else library.books.values()
    kinds = {name: kind for each in books for name, kind in book_sections(type(each)).items()}
    own = {name: entries[name] for name in kinds if name in entries and name not in SECTIONS}
    images = _card_images(own, problems)
    book = {
        name: _read_book(node, kinds[name], getattr(base, name), problems, unread)
        for name, node in own.items()
        if base
    }
    if "numbers" in entries:
        own["numbers"] = entries["numbers"]
        book["numbers"] = _read_numbers(own["numbers"], base, problems) if base else {}
    known = [
        name
        for name in (*get_type_hints(Season), *kinds, "numbers", "tests")
        if name not in COMPILED
    ]
    story, tests = {}, None
    for name, node in entries.items():
        if name not in known:
            message = f"`{name}` is not a key here."
            problems.append(
                (node.key or node).problem("unknown-key", message, nearest(name, known))
            )
            whole = False
        elif name == "tests":
            tests = read(
                _pruned(node, Playthrough, problems, set()), dict[Id, Playthrough], problems
            )
        elif name in SECTIONS:
            story[name] = _pruned(node, SECTIONS[name], problems, unread)
        elif name not in own:
            story[name] = node
    found: list[Problem] = []
    season = read(evolve(root, value=story), Season, found)
    # What seems to be missing may stand in a file that did not parse, or under a misspelt key.
    problems += [problem for problem in found if whole or problem.code != "missing-key"]
    if season is None or base is None or not whole:
        return None
    season = evolve(season, book=book, card_images=images)
    return Reading(_with_shared_scenes(season, root, problems), root, unread, tests or {})


@lru_cache(maxsize=MAX_FILES)
def _parsed(name: str, data: bytes, shipped: bool) -> tuple[Node | None, list[Problem]]:
    """Parsing takes most of the time, and a save changes one file. Never change a tree."""
    problems: list[Problem] = []
    return parse(name, data, problems, shipped=shipped), problems


def _card_images(sections: dict[str, Node], problems: list[Problem]) -> dict[str, str | Image]:
    """Takes them out of the Cards, whose other keys are their ruleset's."""
    cards, images = dict(_entries(sections.get("cards"))), {}
    for key, card in cards.items():
        if "image" in (fields := dict(_entries(card))):
            kind: Any = Line | Image
            images[key] = read(fields.pop("image"), kind, problems)
            cards[key] = evolve(card, value=fields)
            sections["cards"] = evolve(sections["cards"], value=cards)
    return {key: image for key, image in images.items() if image}


def _with_shared_scenes(season: Season, root: Node, problems: list[Problem]) -> Season:
    """Gives each episode those that it leads to, and lets `root` find their lines there."""
    episodes, nodes = {}, _entries(_entries(root).get("episodes"))
    for key, episode in season.episodes.items():
        scenes, wanted = dict(episode.scenes), [*episode.scenes, *listed(episode.aftermath)]
        for name in wanted:
            if scene := scenes.get(name) or season.scenes.get(name):
                scenes[name] = scene
                wanted += {jump.to: 0 for jump in outline.jumps(scene) if jump.to not in wanted}
        if len(episode.scenes) > MAX_SCENES:
            message = f"This has {len(episode.scenes)} entries: the limit is {MAX_SCENES}."
            problems.append(nodes[key].find(("scenes",)).problem("bad-value", message))
        episodes[key], own = evolve(episode, scenes=scenes), _entries(nodes[key])["scenes"]
        every = evolve(own, value=_entries(_entries(root).get("scenes")) | _entries(own))
        nodes[key] = evolve(nodes[key], value={**_entries(nodes[key]), "scenes": every})
    return evolve(season, episodes=episodes)


def _in_order(files: Files) -> list[str]:
    return sorted(files, key=lambda name: (name != "season.yaml", name))


def _entries(node: Node | None) -> dict[str, Node]:
    return node.value if node and isinstance(node.value, dict) else {}


def _joined(trees: list[Node], problems: list[Problem]) -> Node:
    """Any file may add entries to any section, but nothing is given twice."""
    joined: dict[str, Node] = {}

    def add(entries: dict[str, Node], name: str, node: Node) -> None:
        first = entries.setdefault(name, node)
        if first is not node and (name, first.value) != ("format", node.value):
            first = first.key or first
            message = f"`{name}` is also on line {first.line} of {first.source.name}."
            problems.append((node.key or node).problem("duplicate-key", message, "Keep one."))

    for tree in trees:
        if not isinstance(tree.value, dict | None):
            message = "A season's file holds keys with values, such as `episodes:`."
            problems.append(tree.problem("wrong-type", message))
        for name, node in _entries(tree).items():
            if name not in joined or joined[name].value is None:
                joined[name] = evolve(node, value=dict(_entries(node))) if _entries(node) else node
            elif _entries(joined[name]) and _entries(node) and name not in ("order", "party"):
                for key, entry in _entries(node).items():
                    add(_entries(joined[name]), key, entry)
            elif node.value is not None:
                add(joined, name, node)
    return evolve(trees[0], value=joined)


def _ruleset(entries: dict[str, Node], library: Library, problems: list[Problem]) -> Book | None:
    name = read(entries["ruleset"], str, []) if "ruleset" in entries else None
    if name is not None and name not in library.books:
        message, fix = f"There is no ruleset `{name}`.", nearest(name, library.books)
        problems.append(entries["ruleset"].problem("unknown-name", message, fix))
    return library.books.get(name or "")


def _pruned(section: Node, kind: Any, problems: list[Problem], unread: set[str]) -> Node:
    """The section without the entries that cannot be read."""
    if not _entries(section):
        return section
    kept = {}
    for key, node in _entries(section).items():
        if kind is SECTIONS["episodes"] and _entries(scenes := _entries(node).get("scenes")):
            sound = _pruned(scenes or node, Scene, problems, unread)
            if not sound.value:
                unread.add(key)
                continue
            node = evolve(node, value={**_entries(node), "scenes": sound})
        found: list[Problem] = []
        if read(node, kind, found) is None or read(node.key or node, Id, found) is None:
            unread.add(key)
        else:
            kept[key] = node
        if any(problem.code == "unknown-key" for problem in found):
            unread.add(key)
        problems += found
    return evolve(section, value=kept)


def _read_book(
    section: Node, kind: Any, shipped: dict[str, Any], problems: list[Problem], unread: set[str]
) -> dict[str, Any]:
    """An entry with `like` takes what it leaves out from a shipped or an earlier entry."""
    read(evolve(section, value={}) if _entries(section) else section, dict[str, str], problems)
    plain: dict[str, Any] = {}
    for key, node in _entries(section).items():
        fields = dict(_entries(node))
        if like := fields.pop("like", None):
            models, name = shipped | plain, read(like, str, problems) or ""
            if name not in models:
                if name and name not in unread:
                    message = f"There is no `{name}` above this, or among the shipped ones."
                    problems.append(like.problem("unknown-name", message, nearest(name, models)))
                unread.add(key)
                continue
            node = _laid(
                _as_node(msgspec.to_builtins(models[name]), like), evolve(node, value=fields)
            )
        if entry := read(evolve(section, value={key: node}), dict[Id, kind], problems):
            plain[key] = msgspec.to_builtins(entry[key])
        else:
            unread.add(key)
    return plain


def _read_numbers(section: Node, book: Any, problems: list[Problem]) -> dict[str, Any]:
    model = _as_node(msgspec.to_builtins(book.numbers), section)
    numbers = read(_laid(model, section), type(book.numbers), problems)
    plain: dict[str, Any] = msgspec.to_builtins(numbers) or {}
    return plain


def _laid(model: Node, own: Node) -> Node:
    if not (_entries(model) and _entries(own)):
        return own
    entries = dict(_entries(model))
    for key, node in _entries(own).items():
        entries[key] = _laid(entries[key], node) if key in entries else node
    return evolve(own, value=entries)


def _as_node(value: Any, at: Node) -> Node:
    node = Node(at.source, at.line, at.column, None)
    if isinstance(value, dict):
        node.value = {}
        for key, each in value.items():
            if each is not None:
                name = str(key).rstrip("_")
                node.value[name] = evolve(_as_node(each, at), key=_as_node(name, at))
    elif isinstance(value, list | tuple):
        node.value = [_as_node(each, at) for each in value]
    else:
        node.value = str(value)
    return node
