"""The requests about tournaments, which players know as events."""

from typing import Annotated, Literal

from attrs import Factory, define
from msgspec import Meta

from trialmaster.client_sdk.protocol.basics import (
    Code,
    Currency,
    Json,
    TournamentField,
    Whole,
    Word,
)

MAX_ENTRANTS = 512
MAX_ORGANIZERS = 16
MAX_ROSTER_LENGTH = 500_000

Text = Annotated[str, Meta(min_length=1, max_length=500)]
Seconds = Annotated[float, Meta(ge=0, le=3600)]
Points = Annotated[int, Meta(ge=0, le=10**9)]
Entrants = Annotated[int, Meta(ge=2, le=MAX_ENTRANTS)]
Confirm = Annotated[
    Word | None,
    Meta(description="From the reply that showed the effects. If they differ by now: `conflict`."),
]
Format = Literal["single-elimination", "double-elimination", "round-robin", "swiss"]
RosterColumn = Literal["", "name", "first", "last", "team", "role", "seed", "account"]


@define(kw_only=True)
class EventSettings:
    # These are stored as they are: add, but never rename, and never change a default.
    name: Text
    format: Format
    mode: Word = "arena"
    seats: Annotated[int, Meta(ge=2, le=100)] | None = None
    ruleset: Word | None = None
    maps: Annotated[list[Word], Meta(max_length=32)] = Factory(list)
    rounds: Annotated[int, Meta(ge=1, le=MAX_ENTRANTS)] | None = None
    best_of: Literal[1, 3, 5] = 1
    third_place: bool = False
    top_cut: Entrants | None = None
    starts_at: Word | None = None
    time_zone: Word | None = None
    cap: Entrants | None = None
    check_in_minutes: Annotated[int, Meta(ge=0, le=1440)] = 0
    seeding: Literal["rating", "hand", "lot"] = "rating"
    substitutes: Annotated[int, Meta(ge=0, le=5)] = 2
    short_teams: Literal["play", "bot", "forfeit"] = "play"
    late_entry: bool = True
    house_cards: bool = True
    level_cap: Annotated[int, Meta(ge=1, le=100)] | None = None
    """No character of a higher level may be fielded."""
    tier_cap: Annotated[int, Meta(ge=0, le=3)] | None = None
    """Nor one with bought gear of a higher tier. With 0, standard issue only."""
    turn_seconds: Annotated[float, Meta(gt=0, le=120)] = 120
    time_cap_seconds: Annotated[float, Meta(ge=1, le=86_400)] | None = None
    grace_seconds: Annotated[float, Meta(gt=0, le=3600)] = 300
    break_seconds: Seconds = 0
    delay_seconds: Seconds = 0
    prizes: Annotated[list[Points], Meta(max_length=64)] = Factory(list)
    currency: Currency = "valor"
    rehearsal: bool = False
    organizers: Annotated[list[Word], Meta(max_length=MAX_ORGANIZERS)] = Factory(list)
    league: Text | None = None
    """One's own league, by id or name."""


@define(kw_only=True)
class CreateEvent(EventSettings):
    key: Word | None = None


@define(kw_only=True)
class AboutEvent:
    event: TournamentField
    key: Word | None = None


@define(kw_only=True)
class UpdateEvent(AboutEvent):
    settings: Json
    """Those of `event.create` that change."""


@define(kw_only=True)
class Register(AboutEvent):
    team: Text | None = None
    """It names a new team."""
    code: Code | None = None
    """It joins the team that has this code."""


@define(kw_only=True)
class AboutEntrant(AboutEvent):
    entrant: Text | None = None
    """An entrant or a player, by id or name. With none, it is the caller."""


@define(kw_only=True)
class Ruling(AboutEvent):
    preview: bool = False
    """Without `confirm`, it only shows what would change."""
    confirm: Confirm = None


@define(kw_only=True)
class StartEvent(Ruling):
    unchecked: Literal["drop", "keep"] = "drop"
    """What becomes of those who have not checked in. Before check-in opens, all are kept."""


@define(kw_only=True)
class CopyEvent(AboutEvent):
    name: Text | None = None
    """By default the same, with a number at its end raised by one."""
    starts_at: Word | None = None
    """By default the same weekday and hour, in the next week that is still to come."""
    prizes: Literal["same", "none"] = "same"


@define(kw_only=True)
class NamedEntrant(AboutEvent):
    entrant: Text


@define(kw_only=True)
class AnswerApplicant(AboutEvent):
    player: Text
    accept: bool = True


@define(kw_only=True)
class ReadClaims(AboutEvent):
    origin: Text | None = None
    """As in `https://club.example`. With it, the reply has `csv`."""


@define(kw_only=True)
class Disqualify(Ruling):
    entrant: Text
    reason: Text | None = None


@define(kw_only=True)
class Substitute(AboutEvent):
    leaving: Text
    entering: Text


@define(kw_only=True)
class Seed(AboutEvent):
    entrants: Annotated[list[Text], Meta(max_length=2 * MAX_ENTRANTS)] | None = None
    """First seed first."""
    entrant: Text | None = None
    """In place of `entrants`: this one moves to `seed`, and the others keep their order."""
    seed: Annotated[int, Meta(ge=1, le=2 * MAX_ENTRANTS)] | None = None


@define(kw_only=True)
class AddBots(AboutEvent):
    count: Annotated[int, Meta(ge=1, le=64)]


@define(kw_only=True)
class ImportRoster(AboutEvent):
    csv: Annotated[str, Meta(max_length=MAX_ROSTER_LENGTH)] | None = None
    file: Annotated[str, Meta(max_length=2 * MAX_ROSTER_LENGTH)] | None = None
    """In place of `csv`: the bytes of a text file, an `.xlsx` or an `.ods`, in base64."""
    encoding: Word | None = None
    """Of a text `file` that is neither Unicode nor Windows-1252, as in `cp1250`."""
    sheet: Text | None = None
    """A workbook's, if several hold names."""
    columns: Annotated[list[RosterColumn], Meta(max_length=100)] | None = None
    """What each column holds, from the left. By default, its heading says."""
    no_headings: bool = False
    """The first row is a player."""


@define(kw_only=True)
class AboutMatches(AboutEvent):
    match: Word | None = None
    """With none, it is all of them."""


@define(kw_only=True)
class AddEventTime(AboutMatches):
    seconds: Annotated[float, Meta(gt=0, le=3600)]


@define(kw_only=True)
class Announce(AboutEvent):
    text: Text


@define(kw_only=True)
class Replay(AboutEvent):
    match: Word
    confirm: Confirm = None


@define(kw_only=True)
class Correct(Replay):
    winner: Text


@define(kw_only=True)
class Export(AboutEvent):
    table: Literal["standings", "matches"] = "standings"


@define(kw_only=True)
class ReadLog(AboutEvent):
    before: Whole | None = None
    """An entry's `number`."""


@define
class Claim:
    code: Code
    key: Word | None = None


@define
class GrantBudget:
    organizer: Text
    amount: Annotated[int, Meta(ge=1, le=10**9)]
    currency: Currency = "valor"
    key: Word | None = None
