"""Players' reports, and the lists on an admin's page."""

from typing import Annotated, TypedDict

from attrs import define
from msgspec import Meta

from trialmaster.client_sdk.protocol.accounts import AboutPlayer, Reason
from trialmaster.client_sdk.protocol.basics import (
    NamedPlayer,
    Paged,
    Role,
    RoomField,
    Time,
    Wallet,
    Whole,
)
from trialmaster.client_sdk.protocol.chat import Channel


@define
class ReportPlayer(AboutPlayer):
    reason: Reason
    room: RoomField | None = None
    """Where it happened. Its recent chat goes with the report, as does the party's."""


class ReportedLine(NamedPlayer):
    text: str
    channel: Channel
    at: Time


class Report(NamedPlayer):
    """`player` is the one who is reported."""

    report: int
    reporter: NamedPlayer
    reason: str
    at: Time
    lines: list[ReportedLine]
    outcome: str | None
    """Who closed it and why. It is null while it is open."""


@define
class ListReports(Paged):
    closed: bool = False


class ReportList(TypedDict):
    reports: list[Report]
    next: str | None


@define
class CloseReport:
    report: Whole
    outcome: Reason


@define
class FindPlayers(Paged):
    search: Annotated[str, Meta(max_length=64)] = ""
    """A part of a name, or an id. With none, it lists the authors, organizers and admins."""


class PlayerEntry(NamedPlayer):
    role: Role
    guest: bool
    created: Time
    wallet: Wallet
    budget: Wallet


class PlayerList(TypedDict):
    players: list[PlayerEntry]
    next: str | None


class PublishedSeason(TypedDict):
    season: str
    version: int
    author: NamedPlayer
    at: Time
    withdrawn: bool


class PublishedSeasons(TypedDict):
    seasons: list[PublishedSeason]
    next: str | None
