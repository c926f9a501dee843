"""Leaderboards, profiles and match history."""

from typing import TypedDict

from attrs import define, frozen

from trialmaster.client_sdk.protocol.basics import (
    Currency,
    Paged,
    PlayerId,
    PlayerIdOrName,
    Role,
    RoomId,
    Time,
    Word,
)
from trialmaster.client_sdk.protocol.story import Pronouns
from trialmaster.client_sdk.protocol.views import SeatView


class BoardName(TypedDict):
    id: str
    """`rating:RULESET`, `wins:MODE`, `earned:CURRENCY` or `daily:DATE`."""
    name: str


class BoardList(TypedDict):
    boards: list[BoardName]


@define
class ReadBoard(Paged):
    board: Word | None = None
    """`daily` is today's `daily:DATE`. Any earlier date can be read too."""


@frozen(kw_only=True)
class BoardEntry:
    place: int
    """Equal scores share one."""
    player: PlayerId
    name: str
    guest: bool
    score: int
    provisional: bool = False
    """A player of less than a day, who is placed after all others."""
    room: RoomId | None = None
    """On a day's board: the replay, once the reader has played or the day is over."""


@frozen(kw_only=True)
class Leaderboard:
    board: str
    entries: tuple[BoardEntry, ...]
    me: BoardEntry | None
    next: str | None


@define
class ReadProfile:
    player: PlayerIdOrName | None = None


@frozen(kw_only=True)
class Rating:
    rating: int
    matches: int


@frozen(kw_only=True)
class Tally:
    played: int
    won: int


@frozen(kw_only=True)
class Fact:
    label: str
    text: str


@frozen(kw_only=True)
class Achievement:
    id: str
    name: str
    text: str
    title: str
    earned: Time | None


@frozen(kw_only=True)
class Profile:
    player: PlayerId
    name: str
    role: Role
    guest: bool
    created: Time
    online: bool
    ratings: dict[str, Rating]
    """By ruleset."""
    modes: dict[str, Tally]
    facts: tuple[Fact, ...]
    """Such as Rank and escapes."""
    title: str | None = None
    achievements: tuple[Achievement, ...] = ()
    """All that there are, earned or not."""
    pronouns: Pronouns | None = None
    """Those that stories use. Only one's own profile has them."""


@define
class ChooseTitle:
    achievement: Word


@define
class ChoosePronouns:
    pronouns: Pronouns


@define
class ReadHistory(Paged):
    player: PlayerIdOrName | None = None


@frozen(kw_only=True)
class RatingChange:
    before: int
    after: int


@frozen(kw_only=True)
class PastMatch:
    room: RoomId
    """It opens the replay."""
    mode: str
    ruleset: str
    ended: Time
    won: bool
    counted: bool = True
    """False if it paid nothing for lack of play. Such a win is not in the profile."""
    currency: Currency | None
    points: int
    text: str
    seats: dict[PlayerId, SeatView]
    rating: RatingChange | None


@frozen(kw_only=True)
class History:
    matches: tuple[PastMatch, ...]
    next: str | None
