"""What a player can do next: the ladders, the Daily Trial, the Gauntlet and the next purchase."""

from typing import Literal, NotRequired, TypedDict

from attrs import define

from trialmaster.client_sdk.protocol.basics import CharacterField, Currency, RoomId, Word


@define
class ReadProgress:
    character: CharacterField | None = None
    """Whom to suggest gear for, and whose rules to give levels by. By default, the newest."""


class Opponent(TypedDict):
    id: str
    """The `opponent` of a `room.create`, with this `mode`."""
    master: str
    name: str
    says: str
    """With the speaker's name."""
    mode: str
    level: int
    prize: int
    """For the first win."""
    currency: Currency
    state: Literal["beaten", "open", "locked"]


class DailyTrial(TypedDict):
    day: str
    title: str
    card: str
    """Its name."""
    twist: str
    twist_text: str
    board: str
    seconds_left: int
    streak: int
    """The days in a row on which one has played, up to today or yesterday."""
    room: NotRequired[RoomId]
    """Of the scored try, once it has begun."""
    score: NotRequired[int]
    """Once it has ended."""


class GauntletProgress(TypedDict):
    won: int
    """The highest tier that one has won. The next is open."""
    tiers: int


class Goal(TypedDict):
    item: str
    name: str
    master: str
    price: int
    currency: Currency
    missing: int
    """How many more points it takes."""
    chosen: bool
    """If not, it is a suggestion."""
    needs_rank: NotRequired[str]


class Progress(TypedDict):
    opponents: list[Opponent]
    """Each Trial Master's, in order."""
    next: NotRequired[Opponent]
    """The lowest that is open. There is none once all are beaten."""
    daily: DailyTrial
    gauntlet: GauntletProgress
    goal: NotRequired[Goal]
    """What one is saving for. One who has no character and has not chosen has none."""


@define
class SaveFor:
    item: Word | None = None
    """With none, the server suggests again."""
