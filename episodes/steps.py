"""A way through a season, written down: an author's test, and the studio's record of its play."""

from typing import Annotated, Literal

from attrs import Factory, frozen
from msgspec import Meta

from trialmaster.cards.reader import Id, Ids, Positive
from trialmaster.modes.sole_survivor.script import CheckResult, Formula, Prose, Size

SeatNumber = Annotated[int, Meta(ge=1, le=8)]
Words = Annotated[str, Meta(min_length=1, max_length=400)]
FightResult = Literal["won", "lost"]


@frozen(kw_only=True)
class Step:
    """Its parts happen in the order of these fields."""

    by: SeatNumber | None = None
    """The player who does it, or through whose eyes it is seen."""
    luck: Annotated[int, Meta(ge=0)] = 0
    """Another number gives other dice."""
    rolls: Annotated[tuple[Positive, ...], Meta(max_length=50)] = ()
    """The faces of the first dice that this step rolls."""
    set: dict[Id, Formula] = Factory(dict)
    take: Ids = ()
    give: Ids = ()
    life: Positive | None = None
    choose: Words | None = None
    target: Words | None = None
    """A player's number, or in a fight a square or a fighter."""
    check: CheckResult | None = None
    fight: FightResult | None = None
    dies: SeatNumber | None = None
    doom: bool = False
    """The clock strikes."""
    at: Words | None = None
    expect: Formula | None = None
    says: Prose | None = None
    never_says: Prose | None = None
    ending: Id | None = None


@frozen(kw_only=True)
class Playthrough:
    party: Size | None = None
    seed: int = 1
    start: Words | None = None
    """`episode.scene`, in place of the beginning."""
    dead: tuple[SeatNumber, ...] = ()
    """Who has died by then, in order. By default, the last seats."""
    given: Annotated[tuple[Step, ...], Meta(max_length=100)] = ()
    """What is set and given before that scene."""
    steps: Annotated[tuple[Step, ...], Meta(max_length=1000)] = ()
