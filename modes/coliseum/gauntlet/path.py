"""The path of a run: its doors, drawn by the dice, and which lead to which."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from trialmaster.cards.book import Book
from trialmaster.cards.house import House
from trialmaster.modes.dice import Dice

T = TypeVar("T")


class Door(NamedTuple):
    fight: str
    kind: str
    """Empty for the champion's."""


Path = list[list[Door]]


def drawn(dice: Dice, among: Sequence[T], count: int) -> list[T]:
    left = list(among)
    return [left.pop(dice.roll(len(left)) - 1) for _ in range(min(count, len(left)))]


def draw_path(dice: Dice, house: House, book: Book) -> Path:
    """No fight comes twice while another of its depth has not come."""
    depths, path = house.numbers.gauntlet.path, Path()
    decks: dict[str, list[str]] = {depth: [] for depth in depths}
    for step, depth in enumerate(depths, 1):
        door_kinds = (
            [""]
            if step == len(depths)
            else drawn(dice, list(house.door_kinds), len(house.door_kinds))
        )
        path.append([])
        for kind in door_kinds:
            deck = decks[depth] = decks[depth] or [
                key
                for key, fight in house.fights.items()
                if fight.depth == depth and fight.kinds <= book.monsters.keys()
            ]
            path[-1].append(Door(deck.pop(dice.roll(len(deck)) - 1), kind))
    return path


def lanes_after(path: Path, taken: Sequence[int]) -> list[int]:
    """The doors of the next step that are straight on, or one to either side."""
    doors = path[len(taken)] if len(taken) < len(path) else []
    free = not taken or len(doors) == 1
    return [lane for lane in range(len(doors)) if free or abs(lane - taken[-1]) <= 1]
