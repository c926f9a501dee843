"""What the server says about tournaments."""

from typing import Literal, NotRequired, TypedDict

from trialmaster.client_sdk.protocol.accounts import SignedIn
from trialmaster.client_sdk.protocol.basics import (
    Json,
    NamedPlayer,
    PlayerId,
    RoomId,
    Time,
    TournamentId,
    Wallet,
)
from trialmaster.client_sdk.protocol.leagues import LeagueRef
from trialmaster.client_sdk.protocol.tournaments import EventSettings, Format, RosterColumn
from trialmaster.client_sdk.protocol.views import RoomStatus

TournamentStatus = Literal["open", "running", "paused", "ended", "cancelled"]
EntrantStatus = Literal["in", "waiting", "withdrawn", "disqualified"]
PairingStatus = Literal["pending", "scheduled", "cancelled"] | RoomStatus
Bracket = Literal["table", "upper", "lower", "third", "final"]
Decided = Literal["played", "bye", "walkover", "ruling"]
RoundKind = Literal["played", "walkover", "bye", "missed", "open"]
Tiebreak = Literal["buchholz", "head_to_head", "sonneborn_berger", "game_difference"]
NoticeKind = Literal[
    "paired", "bye", "check_in", "admitted", "withdrawn", "substituted", "disqualified",
    "announcement", "paused", "resumed", "correct", "replay", "overdue", "ended", "cancelled",
    "application",
]  # fmt: skip


class TournamentRef(TypedDict):
    event: TournamentId


class TournamentListing(TournamentRef):
    name: str
    status: TournamentStatus
    format: Format
    mode: str
    seats: int
    rehearsal: bool
    starts_at: Time | None
    signed_up: int


class TournamentList(TypedDict):
    events: list[TournamentListing]


class OwnStatus(TournamentListing):
    room: RoomId | None
    """Where the caller has a seat."""
    code: str | None
    """The team's code, for its captain."""


class EntrantView(TypedDict):
    id: str
    """A solo entrant's is the player's."""
    name: str
    status: EntrantStatus
    seed: int | None
    checked_in: bool
    absent: bool
    """Nobody of it has come, so as things stand it makes no cut and wins nothing."""
    captain: PlayerId | None
    members: list[NamedPlayer]
    """Starters first."""


class GameView(TypedDict):
    room: RoomId
    winner: str | None
    lineups: NotRequired[list[list[NamedPlayer]]]
    """Those of each team who were called to its seats."""
    absent: NotRequired[list[PlayerId]]
    """Those of them who did not come. It is known once the game is over."""


class PairingView(TypedDict):
    id: str
    round: int
    bracket: Bracket
    title: str
    status: PairingStatus
    entrants: list[str]
    slots: list[str | None]
    """For drawing. Null is not known yet, and empty is nobody."""
    feeds: list[tuple[str, Literal["winner", "loser"]]]
    """The matches that fill the slots."""
    score: list[int]
    winner: str | None
    how: Decided | None
    at: Time | None
    games: list[GameView]
    awaited: NotRequired[list[str]]
    """The names of those whom its room waits for."""
    room: NotRequired[RoomId]
    """The latest game's."""


class StandingView(TypedDict):
    """In a table it has `points`, and the event's `tiebreaks`."""

    entrant: str
    place: int
    name: str
    wins: int
    """With `losses`, those of the table if there is one."""
    losses: int
    prize: int
    alive: bool
    """They have a match to come in the bracket, so `place` is not final."""
    table_place: NotRequired[int]
    """With `cut_wins` and `cut_losses`, for one who made the top cut."""
    cut_wins: NotRequired[int]
    cut_losses: NotRequired[int]
    points: NotRequired[int]
    buchholz: NotRequired[float]
    head_to_head: NotRequired[int]
    sonneborn_berger: NotRequired[float]
    game_difference: NotRequired[int]


class WorkingTerm(TypedDict):
    text: str
    value: float


class TiebreakWorking(TypedDict):
    name: Tiebreak
    text: str
    """What it measures."""
    value: float
    terms: list[WorkingTerm]


class Working(TypedDict):
    entrant: str
    name: str
    points: list[WorkingTerm]
    tiebreaks: list[TiebreakWorking]
    order: list[str]
    """Sentences on what parts them from their neighbours in the table."""


class Announcement(TypedDict):
    at: Time
    text: str


class TournamentView(TournamentListing):
    version: int
    """It rises with each change."""
    owner: PlayerId
    organizers: list[NamedPlayer]
    """The owner comes first."""
    league: LeagueRef | None
    settings: EventSettings
    cap: int
    """The most entrants that it takes."""
    takes_entrants: bool
    """Whether somebody new can sign up now."""
    checking_in: bool
    """Whether entrants can check in now."""
    check_in_opens: Time | None
    estimated_end: Time | None
    round: int
    """With `rounds`, those of the table. They are 0 with none."""
    rounds: int
    scoring: str
    """What scores a point in the table, in a sentence."""
    tiebreaks: list[Tiebreak]
    announcements: list[Announcement]
    entrants: list[EntrantView]
    matches: list[PairingView]
    standings: list[StandingView]


class TournamentPush(TournamentRef):
    """`paired` has `match`, `opponent` and `at`, and `bye` has `match`."""

    type: Literal["event"]
    kind: NoticeKind
    text: str
    match: NotRequired[str]
    opponent: NotRequired[str]
    at: NotRequired[Time]


class ActionInput(TypedDict):
    """A field of an action's request that the person fills in. Leave an empty one out."""

    field: str
    label: str
    kind: Literal["text", "number", "choice", "file", "time"]
    """A `file` is sent in base64, and a `time` as in `2031-03-28T19:30`."""
    required: bool
    hint: NotRequired[str]
    value: NotRequired[int | str]
    choices: NotRequired[dict[str, str]]
    """Their labels, by value."""


class Action(TypedDict):
    """Something that this player may do now. A client can draw it as a button, knowing no rules."""

    label: str
    request: str
    """The type of the request to send."""
    fields: Json
    """To send as they are."""
    inputs: list[ActionInput]
    tone: Literal["primary", "plain", "danger"]
    warning: NotRequired[str]
    """To show, and have confirmed, before sending."""


class OwnActions(TypedDict):
    actions: list[Action]
    organizer: bool
    """Whether the caller may ask for `event.controls`."""
    notice: str
    """Why the caller is no longer in it, or what they wait for. It may be empty."""


class Controls(TypedDict):
    event: list[Action]
    entrants: dict[str, list[Action]]
    matches: dict[str, list[Action]]
    budget: Wallet
    """The owner's, from which the prizes come."""


class Registration(TypedDict):
    entrant: str
    name: str
    waiting: bool
    code: str | None
    """The team's code, for its captain."""


class Claimed(SignedIn, TournamentRef): ...


class ClaimInfo(NamedPlayer, TournamentRef):
    event_name: str
    team: str
    usable: bool
    note: str
    """Why it is not usable, or what its holder should know. It may be empty."""


class ClaimLink(NamedPlayer):
    team: str
    code: str
    path: str


class TeamCode(TypedDict):
    entrant: str
    name: str
    code: str


class Claims(TypedDict):
    claims: list[ClaimLink]
    """The links that have not been used."""
    teams: list[TeamCode]
    """Until the start."""
    csv: NotRequired[str]


class ImportCount(TypedDict):
    imported: int
    changed: int
    notes: list[str]
    """What was guessed or left out."""


class Imported(ImportCount, Claims): ...


class RosterLine(TypedDict):
    line: int
    name: str
    outcome: Literal["added", "changed", "skipped"]
    text: str


class RosterPreview(TypedDict):
    encoding: str
    """The code page that a text file was read by. It is empty where there is no doubt."""
    sheets: list[str]
    sheet: str
    headings: list[str]
    sample: list[list[str]]
    """The first rows below them."""
    columns: list[RosterColumn]
    lines: list[RosterLine]
    notes: list[str]
    problem: str
    """Why it would be refused. It is empty if it would not."""


class Exported(TypedDict):
    csv: str


class LogEntry(TypedDict):
    number: int
    at: Time
    player: PlayerId | None
    by: str | None
    act: str
    text: str


class AuditLog(TypedDict):
    entries: list[LogEntry]


class UndoneMatch(TypedDict):
    id: str
    text: str
    played: bool


class PlaceChange(TypedDict):
    entrant: str
    name: str
    before: int
    after: int


class PrizeChange(NamedPlayer):
    before: int
    after: int


class RulingEffects(TypedDict):
    matches: list[UndoneMatch]
    places: list[PlaceChange]
    prizes: list[PrizeChange]
    remarks: list[str]
    """Sentences on whatever else follows."""
    confirm: str
    applied: bool
