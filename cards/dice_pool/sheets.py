"""What a dice-pool content file can describe."""

from collections.abc import Iterator
from typing import Annotated

from attrs import Factory, frozen
from msgspec import Meta

from trialmaster.cards.card import Card
from trialmaster.cards.dice_pool.statuses import StatusName
from trialmaster.cards.dice_pool.traits import TESTS, Active, Passive
from trialmaster.cards.monsters import Monster
from trialmaster.cards.perks import Perks
from trialmaster.cards.problems import Flaw, unknown
from trialmaster.cards.reader import Count, Id, Modifier, Name, Positive
from trialmaster.cards.targeting import Aimed

Rank = Annotated[int, Meta(ge=0, le=100)]


@frozen
class Effect:
    status: StatusName
    turns: Count = 1
    """With 0 it lasts until its bearer's next turn begins."""
    amount: Count = 0
    per_margin: Count = 0
    """What is added to the amount for each 2 AP by which the test passed."""


@frozen(kw_only=True)
class Device(Aimed):
    """A weapon, an Aug, an item, or a thing that anybody can do."""

    kg: Count = 0
    carry: Rank = 0
    acuity: Rank = 0
    lent_to: dict[Passive, Rank] = Factory(dict)
    """What a player's character needs besides. An author's Card does not."""
    stamina: Count = 0
    quick: bool = False
    """It takes the turn's quick action, not its main one."""
    test: str | None = None
    """What is aimed at enemies makes the `attack` test unless it names another."""
    against: Count | None = None
    """A fixed target number. Against enemies, the default follows from range and cover."""
    damage: Count = 0
    pierce: Count = 0
    """Armour that it ignores."""
    heal: Count = 0
    effect: Effect | None = None
    perks: Perks = Factory(dict)
    """A weapon or an Aug gives them."""

    @property
    def tested(self) -> str | None:
        return self.test or ("attack" if self.hostile else None)

    def flaws(self) -> Iterator[Flaw]:
        yield from self.aim_flaws(
            harms=self.damage > 0, helps=self.heal > 0, lingers=self.effect is not None
        )
        if self.test is not None and self.test not in TESTS:
            yield unknown(("test",), "test", self.test, TESTS)
        if self.test and not self.hostile and self.against is None:
            yield Flaw(("test",), "bad-value", "A test that aims at no enemy needs `against`.")


@frozen(kw_only=True)
class Armour:
    name: Name
    text: str = ""
    armor: Count
    kg: Count = 0
    carry: Rank = 0
    acuity: Rank = 0
    lent_to: dict[Passive, Rank] = Factory(dict)
    perks: Perks = Factory(dict)


@frozen(kw_only=True)
class DicePoolCard(Card):
    actives: dict[Active, Rank]
    passives: dict[Passive, Rank] = Factory(dict)
    weapon: Id | None = None
    armour: Id | None = None
    augs: tuple[Id, ...] = ()

    def rank(self, passive: Passive) -> int:
        return self.passives.get(passive, 0)


@frozen(kw_only=True)
class Numbers:
    target_number: Count
    squares_per_step: Positive
    cover: Count
    crowded: Count
    running_ap: Modifier
    sprint_stamina: Count
    leap_stamina: Count
    aug_slots: Count
    pack_size: Count
    trap_number: Count
    fright_ap: Count
    sleep_hp: Count
    fists: Device
    basics: dict[Id, Device]


@frozen(kw_only=True)
class DicePoolMonster(Monster):
    sheet: DicePoolCard
