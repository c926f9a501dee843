"""What an action-points content file can describe."""

from collections.abc import Iterator
from typing import Annotated, Literal

from attrs import Factory, frozen
from msgspec import Meta

from trialmaster.cards.action_points.statuses import StatusName
from trialmaster.cards.book import DiceText
from trialmaster.cards.card import Card
from trialmaster.cards.monsters import Monster
from trialmaster.cards.perks import Perks
from trialmaster.cards.problems import Flaw
from trialmaster.cards.reader import Count, Id, Modifier, Name, Positive
from trialmaster.cards.targeting import Aimed

Score = Literal["str", "dex", "con", "fort", "ego"]
Figure = Literal["turns", "end", "hp", "rgn", "ap", "life", "off", "def"]
Priced = Literal["str", "dex", "con", "fort", "ego", "off", "def", "training"]
Size = Literal["small", "medium", "large", "huge"]
Movement = Literal["walk", "swim", "climb"]
Task = Literal["quick", "medium", "long"]

MAX_SCORE = 10
MAX_BOUGHT = 1000
TASK_AP: dict[Task, int] = {"quick": 1, "medium": 2, "long": 4}


@frozen
class Effect:
    status: StatusName
    turns: Positive = 1
    amount: Count = 0


@frozen(kw_only=True)
class Action(Aimed):
    """One that is aimed at enemies is an attack roll."""

    expt: Count = 0
    lent_to: dict[Score, Count] = Factory(dict)
    """The scores that a player's character needs for it. An author's Card does not."""
    end: Count = 0
    damage: DiceText | None = None
    harms: Literal["hp", "end", "life"] = "hp"
    """`end` is non-lethal damage."""
    adds: Score | None = None
    """The score that is added to the damage."""
    mental: bool = False
    off: Modifier = 0
    staggers: Count = 0
    """AP that a hit adds to the target's debit."""
    heal: DiceText | None = None
    refreshes: Count = 0
    """END, and as much of the maximum that non-lethal damage has taken."""
    effect: Effect | None = None

    @property
    def cost(self) -> int:
        raise NotImplementedError

    def flaws(self) -> Iterator[Flaw]:
        harms, helps = bool(self.damage or self.staggers), bool(self.heal or self.refreshes)
        return self.aim_flaws(harms=harms, helps=helps, lingers=self.effect is not None)


@frozen(kw_only=True)
class Power(Action):
    """A weapon or an END ability."""

    ap: Positive
    perks: Perks = Factory(dict)
    """A weapon gives them when it is the main one."""

    @property
    def cost(self) -> int:
        return self.ap


@frozen(kw_only=True)
class Worn:
    """An armour or a charm. It costs no expt, and gives perks alone."""

    name: Name
    text: str = ""
    lent_to: dict[Score, Count] = Factory(dict)
    perks: Perks = Factory(dict)


@frozen(kw_only=True)
class Item(Action):
    task: Task

    @property
    def cost(self) -> int:
        return TASK_AP[self.task]


@frozen(kw_only=True)
class Species:
    name: Name
    text: str = ""
    figures: dict[Figure, Annotated[int, Meta(ge=-4, le=20)]] = Factory(dict)
    """It costs no expt, so it should take as much as it gives."""


@frozen(kw_only=True)
class ActionPointsCard(Card):
    hero: bool = True
    species: Id | None = None
    size: Size = "medium"
    movement: Movement = "walk"
    """Its primary movement. The other two are secondary."""
    scores: dict[Score, Annotated[int, Meta(ge=-5, le=MAX_SCORE)]] = Factory(dict)
    bought: dict[Figure, Annotated[int, Meta(ge=0, le=MAX_BOUGHT)]] = Factory(dict)
    weapon: Id | None = None
    sidearm: Id | None = None
    untrained: tuple[Id, ...] = ()
    """The weapons that it carries without having paid for the training."""
    powers: tuple[Id, ...] = ()
    armour: Id | None = None
    charm: Id | None = None


@frozen
class Debit:
    """A defence that is taken out of turn."""

    ap: Positive
    bonus: Count


@frozen(kw_only=True)
class Numbers:
    expt: Positive
    expt_per_level: Count
    kit_expt: Count
    prices: dict[Priced, Count]
    most_off_def: Count
    most_turns: Positive
    pack_size: Count
    dodge: Debit
    steel: Debit
    cover_def: Count
    crowded_off: Modifier
    untrained_off: Modifier
    shaken_off: Count
    trap_difficulty: Count
    fast_heal: bool
    fists: Power
    shove: Power
    # Content that is pinned to an older match lacks these, and plays without them.
    abort_def: Count = 0
    riposte_ap: Count = 0


@frozen(kw_only=True)
class ActionPointsMonster(Monster):
    sheet: ActionPointsCard
