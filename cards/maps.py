"""Maps: a grid of terrain, drawn as text, with the places that a mode needs."""

import re
from collections.abc import Iterator
from typing import Annotated

from attrs import Factory, frozen
from msgspec import Meta

from trialmaster.cards.problems import Flaw
from trialmaster.cards.reader import Id, Name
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

    @property
    def rows(self) -> list[str]:
        return [row for line in self.terrain.splitlines() if (row := re.sub(r"\s", "", line))]

    def flaws(self) -> Iterator[Flaw]:
        drawing = list(self._drawing_flaws())
        yield from drawing or self._square_flaws()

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
        walkable = {
            (x, y) for y, row in enumerate(self.rows) for x, sign in enumerate(row) if sign != "#"
        }
        joined: set[tuple[int, int]] = set()
        taken = set()
        for section, groups in (("starts", self.starts), ("places", self.places)):
            for group, squares in groups.items():
                for index, name in enumerate(squares):
                    path = (section, group, index)
                    square = (ord(name[0]) - ord("a"), int(name[1:]) - 1)
                    if square not in walkable:
                        yield Flaw(path, "bad-map", f"{name} is a wall or off the map.")
                        continue
                    joined = joined or _joined(square, walkable)
                    if square not in joined:
                        yield Flaw(path, "bad-map", f"Walls cut {name} off from the first start.")
                    if section == "starts" and square in taken:
                        yield Flaw(path, "bad-map", f"Two fighters would start on {name}.")
                    taken.add(square)


def _joined(start: tuple[int, int], walkable: set[tuple[int, int]]) -> set[tuple[int, int]]:
    found, edge = {start}, [start]
    while edge:
        x, y = edge.pop()
        for square in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if square in walkable and square not in found:
                found.add(square)
                edge.append(square)
    return found
