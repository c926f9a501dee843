"""An encounter as the painter edits it, and the way back into the season's files."""

import tempfile
from pathlib import Path
from typing import Any

import msgspec
from attrs import evolve

from trialmaster.cards.encounter_files import as_data
from trialmaster.cards.encounters import Encounter
from trialmaster.cards.library import Library
from trialmaster.cards.problems import Problem
from trialmaster.cards.reader import Id, read
from trialmaster.cards.yaml_tree import parse
from trialmaster.client_sdk.protocol.basics import Json
from trialmaster.episodes import yaml_edits
from trialmaster.episodes.checking import Checker
from trialmaster.episodes.reading import Reading
from trialmaster.episodes.sources import Files, read_files
from trialmaster.modes.sole_survivor.script import Season


class NotSaved(Exception):
    """Its argument says why. No file has changed."""


def for_painter(season: Season, library: Library, key: str) -> Json:
    """With its map drawn in place."""
    return _data(season.encounters[key], library.house.maps | season.maps)


def save_encounter(
    folder: Path, library: Library, key: str, base: Json | None, opened: Json, painted: Json
) -> tuple[str, Json]:
    """Returns the name of the file that holds it, and the `base` for the next save.

    `base` is what `for_painter` gave, or None for a new one. `opened` is what the painter made of
    that before any stroke, so a part that is still the same stays as it was written.
    """
    files, pictures = read_files(folder)
    before = _read(files, pictures, library, "Mend the season's files first")
    season = before.season
    if base != (for_painter(season, library, key) if key in season.encounters else None):
        raise NotSaved(
            f"`{key}` has changed in its file, or is taken. Open it again, or use another id."
        )
    new, untouched = (_data(_encounter(key, each), {}) for each in (painted, opened))
    if base is None:
        name = f"{key}.yaml" if f"{key}.yaml" not in files else f"{key}-encounter.yaml"
        if (folder / name).exists():
            raise NotSaved(f"There is already a file {name}. Use another id.")
        changed = {name: f"encounters:\n{yaml_edits.entry(key, new, 2)}".encode()}
    else:
        kept = {part: base[part] for part in base if new.get(part) == untouched.get(part)}
        new, name = new | kept, before.root.find(("encounters", key)).source.name
        changed = _edited_files(before, files, key, base, new)
    after = _read(files | changed, pictures, library, "That would break the season").season
    if for_painter(after, library, key) != new or _all_but(after, key) != _all_but(season, key):
        raise NotSaved(
            f"{name} cannot be changed safely, as when it has an alias. Edit it by hand."
        )
    paths = {(folder / each).resolve(): data for each, data in changed.items()}
    if not all(path.is_relative_to(folder.resolve()) for path in paths):
        raise NotSaved(f"{name} is a link to outside the season's folder.")
    for path, data in paths.items():
        _write(path, data)
    return name, new


def _data(encounter: Encounter, maps: dict[str, Any]) -> Json:
    drawn = encounter.map_in(maps)
    drawn = evolve(drawn, terrain="".join(f"{row}\n" for row in drawn.rows))
    data: Json = as_data(evolve(encounter, map=drawn))
    return data


def _encounter(key: str, data: Json) -> Encounter:
    problems: list[Problem] = []
    root = parse("", msgspec.json.encode({key: data}), problems)
    found = read(root, dict[Id, Encounter], problems) if root else None
    if not found or any(isinstance(each.map, str) for each in found.values()):
        raise NotSaved(" ".join(f"{p.message} {p.suggestion}".strip() for p in problems[:3]))
    return next(iter(found.values()))


def _read(files: Files, pictures: Any, library: Library, lead: str) -> Reading:
    checker = Checker(library)
    checker.read(files, pictures, "")
    if checker.reading is None or not checker.is_sound:
        first = next(problem for problem in sorted(checker.problems) if problem.severity == "error")
        raise NotSaved(f"{lead}. {first.message} {first.suggestion}".strip())
    return checker.reading


def _edited_files(reading: Reading, files: Files, key: str, old: Json, new: Json) -> Files:
    """A map of the season's own is changed where it stands. A shipped one is copied."""
    changes, named = [], reading.season.encounters[key].map
    if isinstance(named, str):
        own = named in reading.season.maps
        changes += [(("maps", named), old["map"], new["map"])] if own else []
        new = new | ({"map": named} if own or new["map"] == old["map"] else {})
        old = old | {"map": named}
    changed: Files = {}
    for path, before, after in (*changes, (("encounters", key), old, new)):
        name = reading.root.find(path).source.name
        data = changed.get(name, files[name])
        text = yaml_edits.edited(
            data.decode("utf-8-sig").replace("\r\n", "\n"), path, before, after
        )
        text = text.replace("\n", "\r\n") if b"\r\n" in data else text
        if before != after:
            changed[name] = text.encode(
                "utf-8-sig" if data.startswith(b"\xef\xbb\xbf") else "utf-8"
            )
    return changed


def _all_but(season: Season, key: str) -> bytes:
    named = season.encounters[key].map if key in season.encounters else None
    encounters = {name: each for name, each in season.encounters.items() if name != key}
    maps = {name: each for name, each in season.maps.items() if name != named}
    return msgspec.msgpack.encode(evolve(season, encounters=encounters, maps=maps))


def _write(path: Path, data: bytes) -> None:
    """Whole or not at all."""
    if not path.exists():
        path.write_bytes(data)
        return
    with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".", delete=False) as file:
        file.write(data)
    Path(file.name).chmod(path.stat().st_mode)
    Path(file.name).replace(path)
