"""A Game Master's rulings."""

from typing import Annotated

from attrs import define
from msgspec import Meta

from trialmaster.client_sdk.protocol.basics import ONE_LINE, PlayerField, RoomField, Word

Difficulty = Annotated[int, Meta(ge=1, le=1000)]
Steps = Annotated[int, Meta(ge=-20, le=20)]


@define(kw_only=True)
class Ruling:
    room: RoomField
    key: Word | None = None


@define(kw_only=True)
class Narrate(Ruling):
    text: Annotated[str, Meta(min_length=1, max_length=2000)]
    to: PlayerField | None = None
    """For a whisper."""


@define(kw_only=True)
class RollDice(Ruling):
    dice: Word
    """As `2d6+1`, `d20` or `1d8+2d6-3`: up to 100 dice, of 2 to 1,000 sides."""
    secret: bool = False


@define(kw_only=True)
class AboutFighter(Ruling):
    fighter: Word


@define(kw_only=True)
class AdjustPool(AboutFighter):
    pool: Word
    amount: Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
    """Negative takes from it. A pool stops at its extent, and only health goes below 0."""


@define(kw_only=True)
class MoveFighter(AboutFighter):
    square: Word


@define(kw_only=True)
class ChangeStatus(AboutFighter):
    status: Word
    turns: Annotated[int, Meta(ge=0, le=100)] = 0
    """With 0, it lasts until something ends it."""
    amount: Annotated[int, Meta(ge=0, le=1000)] = 0
    lift: bool = False
    """Takes it away."""


@define(kw_only=True)
class AddFighter(Ruling):
    monster: Word
    square: Word
    """If somebody is there, it takes the nearest free one."""
    name: Annotated[str, Meta(min_length=1, max_length=60, pattern=ONE_LINE)] | None = None
    health: Annotated[int, Meta(ge=1, le=2000)] = 100
    """In percent."""
    attack: Steps = 0
    defence: Steps = 0
    ally: bool = False
    hidden: bool = False


@define(kw_only=True)
class CallPanicCheck(Ruling):
    difs: Difficulty
    fighter: Word | None = None
    """With none, all of the party who stand."""


@define(kw_only=True)
class CallCheck(CallPanicCheck):
    skill: Word


@define(kw_only=True)
class PlayMonster(Ruling):
    by_hand: bool
    """False leaves it to its bot."""
    fighter: Word | None = None
    """A monster or an ally. With none, all the monsters, and those still to come."""


@define(kw_only=True)
class SetDoor(Ruling):
    door: Word
    """The key of its marker is `door:` and this."""
    open: bool


@define(kw_only=True)
class SetClock(Ruling):
    on: bool


@define(kw_only=True)
class StandIn(Ruling):
    player: PlayerField


@define(kw_only=True)
class EndFight(Ruling):
    won: bool


@define(kw_only=True)
class NextFight(Ruling):
    encounter: Word
    """A shipped one, or one's own."""
