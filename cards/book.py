"""What every ruleset's content has in common."""

import re
from collections.abc import Collection, Hashable, Iterator, Mapping
from functools import lru_cache
from itertools import accumulate
from typing import Annotated, Any, NamedTuple, Protocol

from attrs import evolve
from msgspec import Meta

from trialmaster.cards.card import Card
from trialmaster.cards.monsters import Monster
from trialmaster.cards.perks import Perks
from trialmaster.cards.problems import Flaw

ITEM_BAN = "The Trials allow no items but healing and buffs."

DiceText = Annotated[
    str,
    Meta(
        pattern=r"^([1-9][0-9]?)[dD]([2-9]|[1-9][0-9]|100)(?: *([+-]) *([0-9]{1,3}))?$",
        description="dice such as 2d6 or 3d6+2",
    ),
]


class Throw(NamedTuple):
    """Some dice and a bonus, as in 2d6+3."""

    dice: int
    sides: int
    bonus: int = 0

    @property
    def mean(self) -> float:
        return self.dice * (self.sides + 1) / 2 + self.bonus

    def chances(self) -> list[tuple[int, float]]:
        """Each total, with its chance from 0 to 1."""
        ways = _ways_to_roll(self.dice, self.sides)
        return [(self.dice + self.bonus + n, w / self.sides**self.dice) for n, w in enumerate(ways)]

    def plus(self, bonus: int) -> "Throw":
        return Throw(self.dice, self.sides, self.bonus + bonus)

    def __str__(self) -> str:
        return f"{self.dice}d{self.sides}{f'{self.bonus:+}' if self.bonus else ''}"


@lru_cache(maxsize=256)
def _ways_to_roll(dice: int, sides: int) -> list[int]:
    """For each total, from the least."""
    ways = [1]
    for _ in range(dice):
        sums = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [sums[n + sides] - sums[n] for n in range(len(sums) - sides)]
    return ways


@lru_cache(maxsize=1024)
def throw_of(text: DiceText) -> Throw:
    dice, sides, *bonus = re.split(r"[dD]|(?=[+-])", text.replace(" ", ""))
    return Throw(int(dice), int(sides), int(bonus[0]) if bonus else 0)


class Named(Protocol):
    @property
    def name(self) -> str: ...


class Book(Hashable, Protocol):
    """All the content of one ruleset. Each section of a content file is a field."""

    @property
    def cards(self) -> Mapping[str, Card]: ...

    @property
    def monsters(self) -> Mapping[str, Monster]: ...

    @property
    def items(self) -> Mapping[str, Named]: ...

    def is_banned(self, item: str) -> bool:
        """Whether the Trials ban an item. A season may still use it."""

    @property
    def skills(self) -> Collection[str]:
        """What a check can name, and get more than a bare roll."""

    def perks_of(self, card: Any) -> Perks:
        """What a Card of this ruleset has from its gear and its whole sets."""

    def flaws(self) -> Iterator[Flaw]:
        """Bad references and illegal builds."""


def for_trials(book: Book, card: Card) -> Card:
    """The Card without the items that the Trials ban."""
    pack = tuple(item for item in card.pack if not book.is_banned(item))
    return card if pack == card.pack else evolve(card, pack=pack)
