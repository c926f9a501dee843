"""How a player builds, levels and equips a character of their own, under any ruleset."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

import msgspec
from attrs import frozen

from trialmaster.cards.book import Book
from trialmaster.cards.card import Card
from trialmaster.cards.problems import Flaw, unknown
from trialmaster.client_sdk.protocol.careers import Field, WareKind

C = TypeVar("C", bound=Card)

Picks = dict[str, int | str]
"""A filled form: a value for each field's id."""
Loadout = dict[str, list[str]]
"""What each slot holds."""

SPENT_BY_USE: tuple[WareKind, ...] = ("consumable", "potion", "scroll")
"""A fighter's tally counts each use of one of these as `used:ID`."""


@frozen(kw_only=True)
class Ware:
    """Something that a slot can hold."""

    name: str
    kind: WareKind
    text: str = ""
    """What it does and needs, in the ruleset's own terms."""
    advanced: bool = False
    entry: object
    """Its entry in the book."""


@frozen(kw_only=True)
class Slot:
    label: str
    choices: Mapping[str, Ware]
    least: int = 0
    most: int = 1


class Builder(ABC, Generic[C]):
    """One ruleset's character building. `card` is None for a character's first level."""

    Content: ClassVar[type[Book]]
    Sheet: type[C]
    book: Book
    endurance: ClassVar[str]
    """The pool whose leftover pays for crafting."""

    @abstractmethod
    def __init__(self, book: Book) -> None: ...

    # Levels

    @abstractmethod
    def roll(self, level: int, die: Callable[[int], int]) -> list[int]:
        """What reaching a level deals to the `die` fields: rolled, fixed, or nothing."""

    @abstractmethod
    def form(self, card: C | None, dice: Sequence[int]) -> list[Field]:
        """The next level's form. Numbers are totals, so `least` is what was bought before."""

    @abstractmethod
    def suggest(self, card: C | None, dice: Sequence[int], like: C) -> Picks:
        """A legal filling of the whole form, which takes after a house Card."""

    @abstractmethod
    def advance(self, card: C | None, picks: Picks) -> C:
        """The Card a level higher, legal or not. The picks fit the form.

        A new one has any name and the barest legal loadout.
        """

    @abstractmethod
    def flaws(self, card: C) -> Iterator[Flaw]:
        """The rules that its build and loadout break. A path ends in a field's id, or begins
        with a slot's."""

    @abstractmethod
    def budgets(self, card: C) -> dict[str, int]:
        """The points that are left to spend, by label. An overdraft is negative."""

    @abstractmethod
    def summary(self, card: C) -> dict[str, int | str]:
        """The sheet, by label."""

    # Gear

    @abstractmethod
    def gear(self) -> Mapping[str, Ware]:
        """All that could be owned."""

    @abstractmethod
    def slots(self, card: C) -> dict[str, Slot]: ...

    @abstractmethod
    def loadout(self, card: C) -> Loadout: ...

    @abstractmethod
    def equip(self, card: C, loadout: Loadout) -> C:
        """The Card with this loadout, legal or not. The loadout fits the slots."""

    def companions(self) -> Mapping[str, C]:
        """Each follows a character of at least its own level."""
        return {}

    def craftsmanship(self, card: C) -> int:
        """Each point shortens its wait between two crafts."""
        return 0

    def knowledge(self, card: C) -> int:
        """Each point adds to the XP that a story gives it."""
        return 0

    # The same under every ruleset

    def read(self, sheet: Mapping[str, Any]) -> C:
        return msgspec.convert(sheet, self.Sheet)

    def put_on(self, card: C, gear: Sequence[str]) -> C:
        """The Card with this gear in place of what it displaces, legal or not."""
        slots, loadout, filled = self.slots(card), self.loadout(card), Counter[str]()
        for key in gear:
            if name := _slot_for(key, slots, loadout, filled):
                loadout[name] = [*loadout[name], key][-slots[name].most :]
                filled[name] += 1

        def flaws(tried: Loadout) -> int:
            return len(list(self.flaws(self.equip(card, tried))))

        # A two-handed weapon, say, fits once the other hand is empty.
        for name, slot in slots.items():
            spare = name not in filled and slot.most == 1 and not slot.least and loadout[name]
            if spare and flaws(lighter := {**loadout, name: []}) < flaws(loadout):
                loadout = lighter
        return self.equip(card, loadout)

    def levelled(self, card: C, level: int) -> C:
        """A house Card, brought up to a level by the suggestions. It is the same every time."""
        rng, like = Random(card.name), card
        while card.level < level:
            dice = self.roll(card.level + 1, lambda sides: int(rng.random() * sides) + 1)
            card = self.advance(card, self.suggest(card, dice, like))
        return card


def _slot_for(
    key: str, slots: Mapping[str, Slot], loadout: Loadout, filled: Counter[str]
) -> str | None:
    """The first that takes it. But a light weapon replaces a light weapon, if one is held."""
    able = [
        name
        for name, slot in slots.items()
        if key in slot.choices and slot.choices[key].kind != "ability" and filled[name] < slot.most
    ]
    alike = [
        name
        for name in able
        for held in loadout[name]
        if slots[name].choices[held].kind == slots[name].choices[key].kind
    ]
    return min(alike, key=lambda name: len(slots[name].choices), default=next(iter(able), None))


def form_flaws(form: Sequence[Field], dice: Sequence[int], picks: Picks) -> Iterator[Flaw]:
    """Where picks do not fit their form."""
    fields = {field.id: field for field in form}
    for key in picks.keys() - fields.keys():
        yield unknown((key,), "field", key, fields)
    for key, field in fields.items():
        value = picks.get(key)
        if value is None:
            yield Flaw((key,), "missing-value", f"{field.label} needs a value.")
        elif field.kind == "choice":
            if value not in field.choices:
                yield unknown((key,), field.label.lower(), str(value), field.choices)
        elif not isinstance(value, int):
            yield Flaw((key,), "wrong-type", f"{field.label} needs a whole number.")
        elif field.kind == "number" and not field.least <= value <= field.most:
            message = f"{field.label} can be {field.least} to {field.most}, not {value}."
            yield Flaw((key,), "bad-value", message)
    dealt = [field.id for field in form if field.kind == "die"]
    if dealt and Counter(picks.get(key) for key in dealt) != Counter(dice):
        message = f"Use each of these once: {', '.join(map(str, dice))}."
        yield Flaw((dealt[0],), "bad-value", message)


def slot_flaws(slots: Mapping[str, Slot], loadout: Loadout) -> Iterator[Flaw]:
    """Where a loadout does not fit its slots."""
    for key in loadout.keys() - slots.keys():
        yield unknown((key,), "slot", key, slots)
    for key, slot in slots.items():
        held = loadout.get(key, [])
        if not slot.least <= len(held) <= slot.most:
            takes = slot.most if slot.least == slot.most else f"{slot.least} to {slot.most}"
            yield Flaw((key,), "bad-value", f"{slot.label} takes {takes}, not {len(held)}.")
        for ware in held:
            if ware not in slot.choices:
                message = f"`{ware}` does not go in {slot.label}."
                yield Flaw((key,), "unknown-name", message)
