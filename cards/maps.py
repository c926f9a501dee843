"""Maps: a grid of terrain, drawn as text, with its places, doors and levers."""

import re
from collections.abc import Iterator
from typing import Annotated

from attrs import Factory, frozen
from msgspec import Meta

from trialmaster.cards.problems import Flaw, unknown
from trialmaster.cards.reader import Id, Ids, Name, listed, numbered
from trialmaster.client_sdk.protocol.views import Terrain

LEGEND: dict[str, Terrain] = {
    ".": "floor",
    "#": "wall",
    ",": "rough",
    "~": "water",
    "^": "climb",
    "o": "cover",
}
MAX_SIDE = 26

Distance = Annotated[int, Meta(ge=0, le=MAX_SIDE)]
SquareName = Annotated[str, Meta(pattern=r"^[a-z][1-9][0-9]?$", description="a square such as c4")]


Place = Id | Annotated[tuple[Id, ...], Meta(min_length=1, max_length=100)]
"""Squares, and names from a map's `places`."""


@frozen(kw_only=True)
class Door:
    """Shut, it is a wall. One that a lever opens cannot be moved by hand."""

    at: SquareName | Annotated[tuple[SquareName, ...], Meta(min_length=1, max_length=8)]
    name: Name = "Door"
    open: bool = False


@frozen(kw_only=True)
class Lever:
    """Anything that is worked from its square or the next: a winch, a bell, a brake."""

    at: SquareName
    name: Name = "Lever"
    pulls: Annotated[int, Meta(ge=1, le=10)] = 1
    """The full actions that it takes."""
    opens: Ids = ()


@frozen
class Map:
    name: Name
    terrain: str
    """One line a row, in the signs of LEGEND. Square a1 is at the top left."""
    modes: tuple[Id, ...] = ()
    text: str = ""
    starts: dict[Id, tuple[SquareName, ...]] = Factory(dict)
    """Each team's squares, in the order that its fighters take them."""
    places: dict[Id, tuple[SquareName, ...]] = Factory(dict)
    doors: Annotated[dict[Id, Door], Meta(max_length=20)] = Factory(dict)
    levers: Annotated[dict[Id, Lever], Meta(max_length=10)] = Factory(dict)

    @property
    def rows(self) -> list[str]:
        return [row for line in self.terrain.splitlines() if (row := re.sub(r"\s", "", line))]

    @property
    def walkable(self) -> set[str]:
        """With every door open."""
        rows = enumerate(self.rows)
        return {_name(x, y) for y, row in rows for x, sign in enumerate(row) if sign != "#"}

    def squares(self, place: Place | None) -> list[str]:
        """Each once, in order."""
        groups = (self.places.get(name, (name,)) for name in dict.fromkeys(listed(place)))
        return list(dict.fromkeys(square for group in groups for square in group))

    def is_locked(self, door: str) -> bool:
        return any(door in listed(lever.opens) for lever in self.levers.values())

    def reachable(self, start: str) -> set[str]:
        """Where one can go from a square, working every lever on the way."""
        shut = {key for key, door in self.doors.items() if self.is_locked(key) and not door.open}
        while True:
            barred = {square for key in shut for square in listed(self.doors[key].at)}
            found = _joined(start, self.walkable - barred)
            levers = (lever for lever in self.levers.values() if lever.at in found)
            if not (opened := shut & {key for lever in levers for key in listed(lever.opens)}):
                return found
            shut -= opened

    def flaws(self) -> Iterator[Flaw]:
        drawing = list(self._drawing_flaws())
        yield from drawing or (*self._square_flaws(), *self._door_flaws())

    def _drawing_flaws(self) -> Iterator[Flaw]:
        rows = self.rows
        if not rows or not 2 <= len(rows) <= MAX_SIDE or not 2 <= len(rows[0]) <= MAX_SIDE:
            message = f"A map is 2 to {MAX_SIDE} squares each way."
            yield Flaw(("terrain",), "bad-map", message, "Write `terrain: |`, then a line a row.")
            return
        for number, row in enumerate(rows, 1):
            if len(row) != len(rows[0]):
                message = f"Row {number} has {len(row)} squares, but row 1 has {len(rows[0])}."
                yield Flaw(("terrain",), "bad-map", message)
            for sign in sorted(set(row) - set(LEGEND)):
                legend = ", ".join(f"{key} {terrain}" for key, terrain in LEGEND.items())
                yield Flaw(
                    ("terrain",), "bad-map", f"Row {number} holds `{sign}`.", f"Use {legend}."
                )

    def _square_flaws(self) -> Iterator[Flaw]:
        walkable, joined, taken = self.walkable, set[str](), set[str]()
        for section, groups in (("starts", self.starts), ("places", self.places)):
            for group, squares in groups.items():
                for index, name in enumerate(squares):
                    path = section, group, index
                    if name not in walkable:
                        yield Flaw(path, "bad-map", f"{name} is a wall or off the map.")
                        continue
                    joined = joined or _joined(name, walkable)
                    if name not in joined:
                        yield Flaw(path, "bad-map", f"Walls cut {name} off from the first start.")
                    if section == "starts" and name in taken:
                        yield Flaw(path, "bad-map", f"Two fighters would start on {name}.")
                    taken.add(name)

    def _door_flaws(self) -> Iterator[Flaw]:
        walkable = self.walkable
        taken = {name: "a start" for squares in self.starts.values() for name in squares}
        for section, things in (("doors", self.doors), ("levers", self.levers)):
            for key, thing in things.items():
                if self.modes:
                    message = f"Only an encounter has {section}, and this map lists `modes`."
                    yield Flaw((section, key), "bad-map", message, "Remove one or the other.")
                for path, name in numbered(thing.at, section, key, "at"):
                    if name not in walkable:
                        fix = "Draw floor under it."
                        yield Flaw(path, "bad-map", f"{name} is a wall or off the map.", fix)
                    elif name in taken:
                        yield Flaw(path, "bad-map", f"{name} is also {taken[name]}.")
                    taken[name] = f"a {section.removesuffix('s')}"
        for key, lever in self.levers.items():
            for path, door in numbered(lever.opens, "levers", key, "opens"):
                if door not in self.doors:
                    yield unknown(path, "door", door, self.doors)


def _name(x: int, y: int) -> str:
    return f"{chr(ord('a') + x)}{y + 1}"


def _joined(start: str, walkable: set[str]) -> set[str]:
    found, edge = {start}, [start]
    while edge:
        name = edge.pop()
        x, y = ord(name[0]) - ord("a"), int(name[1:]) - 1
        for square in (_name(x + 1, y), _name(x - 1, y), _name(x, y + 1), _name(x, y - 1)):
            if square in walkable and square not in found:
                found.add(square)
                edge.append(square)
    return found
