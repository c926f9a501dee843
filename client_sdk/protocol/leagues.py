"""Leagues: several events under one name, with a table for the season."""

from typing import Annotated, Literal, TypedDict

from attrs import Factory, define
from msgspec import Meta

from trialmaster.client_sdk.protocol.basics import NamedPlayer, PlayerId, Time, TournamentId, Word

LeagueName = Annotated[str, Meta(min_length=1, max_length=80)]
LeaguePoints = Annotated[int, Meta(ge=0, le=10_000)]
PointsByPlace = Annotated[list[LeaguePoints], Meta(max_length=64)]


@define
class CreateLeague:
    name: LeagueName
    points: PointsByPlace = Factory(lambda: [10, 7, 5, 4, 3, 3, 2, 2])
    """By place. By default 10, 7, 5, 4, 3, 3, 2 and 2."""
    others: LeaguePoints = 1
    """For any later place."""
    key: Word | None = None


@define
class AboutLeague:
    league: Word


@define
class UpdateLeague(AboutLeague):
    name: LeagueName | None = None
    points: PointsByPlace | None = None
    """They count for past events too."""
    others: LeaguePoints | None = None


class LeagueRef(TypedDict):
    league: str
    name: str


class LeagueListing(LeagueRef):
    owner: PlayerId


class LeagueList(TypedDict):
    leagues: list[LeagueListing]


class LeagueEvent(TypedDict):
    event: TournamentId
    name: str
    status: Literal["open", "running", "paused", "ended", "cancelled"]
    starts_at: Time | None


class LeagueResult(TypedDict):
    place: int
    points: int


class LeagueStanding(NamedPlayer):
    place: int
    points: int
    results: dict[TournamentId, LeagueResult]


class LeagueView(LeagueListing):
    points: list[int]
    others: int
    events: list[LeagueEvent]
    """The oldest comes first."""
    standings: list[LeagueStanding]
