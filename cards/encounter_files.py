"""One encounter as a content file of its own, for a player's library."""

import re
from io import StringIO
from typing import Any

import attrs
from attrs import Factory, evolve, frozen
from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import LiteralScalarString

from trialmaster.cards.encounter_checks import house_encounter_flaws
from trialmaster.cards.encounters import Encounter
from trialmaster.cards.library import FORMAT, Library
from trialmaster.cards.maps import Map
from trialmaster.cards.problems import Flaw, Problem
from trialmaster.cards.reader import Id, read
from trialmaster.cards.yaml_tree import parse


@frozen
class _File:
    format: int
    encounters: dict[Id, Encounter]
    maps: dict[Id, Map] = Factory(dict)


def read_encounter(text: str, library: Library) -> tuple[Encounter | None, list[Problem]]:
    """The encounter with its name and its map filled in, unless the file has an error."""
    problems: list[Problem] = []
    root = parse("encounter.yaml", text.encode(errors="replace"), problems)
    if root is None or (file := read(root, _File, problems)) is None:
        return None, sorted(problems)
    maps = library.house.maps | file.maps
    flaws = [flaw.under("maps", key) for key, drawn in file.maps.items() for flaw in drawn.flaws()]
    if file.format != FORMAT:
        message = f"This release reads format {FORMAT}, not {file.format}."
        flaws.append(Flaw(("format",), "unknown-format", message))
    if len(file.encounters) != 1:
        message = f"This file has {len(file.encounters)} encounters, and must have one."
        flaws.append(Flaw(("encounters",), "bad-value", message, "Give each a file of its own."))
    for key, each in file.encounters.items():
        found = house_encounter_flaws(each, maps, library.books)
        flaws += (flaw.under("encounters", key) for flaw in found)
    problems += map(root.locate, flaws)
    if any(problem.severity == "error" for problem in problems):
        return None, sorted(problems)
    (encounter,) = file.encounters.values()
    return self_contained(encounter, maps), sorted(problems)


def self_contained(encounter: Encounter, maps: dict[str, Map]) -> Encounter:
    drawn = encounter.map_in(maps)
    drawn = evolve(drawn, terrain="".join(f"{row}\n" for row in drawn.rows), modes=())
    drawn = evolve(
        drawn, starts=dict(zip(("party", "monsters"), drawn.starts.values(), strict=False))
    )
    return evolve(encounter, map=drawn, name=encounter.name or drawn.name)


def as_data(value: Any) -> Any:
    """Plain data as an author would write it, without what is at its default."""
    if attrs.has(type(value)):
        given = ((field, getattr(value, field.name)) for field in attrs.fields(type(value)))
        return {field.name: as_data(own) for field, own in given if own != _default(field)}
    if isinstance(value, dict):
        return {key: as_data(each) for key, each in value.items()}
    return [as_data(each) for each in value] if isinstance(value, tuple) else value


def _default(field: "attrs.Attribute[Any]") -> object:
    factory = getattr(field.default, "factory", None)
    return factory() if factory else field.default


def as_yaml(encounter: Encounter) -> str:
    """For one that is `self_contained`."""
    data = as_data(encounter)
    data["map"]["terrain"] = LiteralScalarString(data["map"]["terrain"])
    first = {key: data[key] for key in ("name", "text", "objective", "map") if key in data}
    key = "-".join(re.findall(r"[^\W_]+", data["name"].lower()))[:48] or "encounter"
    writer, text = YAML(), StringIO()
    writer.default_flow_style, writer.width = None, 100
    writer.dump({"format": FORMAT, "encounters": {key: first | data}}, text)
    return text.getvalue()
