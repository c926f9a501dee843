"""Opening rooms, playing in them, and what they send."""

from typing import Annotated, Literal, NotRequired, TypedDict

from attrs import Factory, define
from msgspec import Meta

from trialmaster.client_sdk.protocol.basics import (
    ONE_LINE,
    BotLevel,
    Code,
    Json,
    NamedPlayer,
    PlayerField,
    PlayerId,
    RoomField,
    RoomId,
    TournamentId,
    Whole,
    Word,
)
from trialmaster.client_sdk.protocol.events import GameEvent
from trialmaster.client_sdk.protocol.prompts import PromptView
from trialmaster.client_sdk.protocol.views import RoomStatus, View

Choices = Annotated[dict[Word, Word], Meta(max_length=8)]


@define
class CreateRoom:
    mode: Word
    seats: Whole | None = None
    bots: Whole = 0
    ruleset: Word | None = None
    choices: Choices = Factory(dict)
    """As in `{"map": "ford"}`. The catalog lists each mode's. An `encounter` may be one's own."""
    season: Word | None = None
    pace: Literal["normal", "quick", "untimed"] = "normal"
    """Only a Game Master's room can be `untimed`."""
    turn_seconds: Annotated[float, Meta(gt=0, le=120)] | None = None
    time_cap_seconds: Annotated[float, Meta(ge=1, le=86_400)] | None = None
    auto_start: bool = True
    private: bool = False
    game_master: bool = False
    """The creator runs the room, and takes no seat."""
    bot_level: BotLevel = "regular"
    """Of the house bots in its seats. Monsters and stand-ins do not change."""
    house_cards: bool = False
    """Nobody may field a character of their own."""
    level_cap: Annotated[int, Meta(ge=1, le=100)] | None = None
    """No character of a higher level may be fielded."""
    tier_cap: Annotated[int, Meta(ge=0, le=3)] | None = None
    """Nor one with bought gear of a higher tier. With 0, standard issue only."""
    opponent: Word | None = None
    """One of a ladder's, from `progress.get`. It sets the seats, the bots and the choices."""
    key: Word | None = None


@define
class EnterRoom:
    room: RoomField | None = None
    code: Code | None = None
    """In place of `room`. A private room needs it."""
    team: Word | None = None
    since: Whole | None = None
    """The snapshot has the events after this `seq`, or else the latest few."""


class Entered(TypedDict):
    room: RoomId
    code: NotRequired[str]
    """For those seated in a room that has not ended."""


@define
class AboutRoom:
    room: RoomField


@define
class StartRoom(AboutRoom):
    without_bots: bool = False
    """In a mode with one side, the empty seats stay empty."""


@define
class KickPlayer(AboutRoom):
    player: PlayerField


@define
class ChangeTeam(AboutRoom):
    team: Word
    player: PlayerField | None = None
    """The host may move another person, or a bot."""
    swap: PlayerField | None = None
    """The host may name one of that team, who takes the seat that is left."""


@define
class SetBots(AboutRoom):
    team: Word
    bots: Whole
    """How many that team is to have."""


@define
class Act(AboutRoom):
    prompt: Word
    option: Annotated[int, Meta(gt=-(2**53), lt=2**53)]
    """Its position in the prompt, from 0."""
    target: Word | None = None
    nonce: Annotated[str, Meta(max_length=128, pattern=ONE_LINE)] | None = None
    """This player's share in the dice. It counts in their first answer."""


class RoomListing(TypedDict):
    room: RoomId
    mode: str
    ruleset: str
    status: RoomStatus
    seats: int
    players: list[str]
    """Their names."""
    turn_seconds: float
    time_cap_seconds: float | None
    rated: bool
    limits: NotRequired[str]
    """What may be fielded, in a few words."""
    game_master: NotRequired[str]
    """Their name."""


class RoomList(TypedDict):
    rooms: list[RoomListing]


class RoomSummary(TypedDict):
    room: RoomId
    mode: str
    ruleset: str
    status: RoomStatus
    title: str
    """As in `Arena, 2 against 2`. It names a season or an event's match."""
    text: str
    """What the mode is about, or the season's premise."""
    seats: int
    players: dict[PlayerId, str]
    """The names of those seated."""
    game_master: NotRequired[NamedPlayer]


class OwnRooms(TypedDict):
    rooms: list[RoomSummary]


@define
class AboutCode:
    code: Code


class Invitation(TypedDict):
    by: str
    """The name of the host, or of the party's leader."""
    names: list[str]
    """Of all who are in it."""
    room: NotRequired[RoomSummary]
    """Without it, the invitation is to a party."""
    team: NotRequired[str]
    """The host's, while it has a free seat."""


class ReplayLink(TypedDict):
    path: str
    share: NotRequired[str]
    """The secret in a private replay's `path`."""


class _RoomPush(TypedDict):
    room: RoomId
    seq: int
    """It rises by one with each update to this receiver. On a gap, join again with `since`."""
    events: list[GameEvent]
    prompt: PromptView | None
    """The receiver's open prompt."""
    clocks: NotRequired[dict[PlayerId, float]]
    """The people whom the room waits for, each with their seconds left, where that is no secret."""


class SnapshotPush(_RoomPush):
    type: Literal["snapshot"]
    view: View


class UpdatePush(_RoomPush):
    type: Literal["update"]
    patch: Json
    """A JSON Merge Patch (RFC 7396) on the view."""


class SeatedPush(TypedDict):
    """A queue or an event has given this player a seat. Answer with `room.join`.

    An event's is sent again on connecting, while the room waits for the player.
    """

    type: Literal["seated"]
    room: RoomId
    event: NotRequired[TournamentId]
    text: NotRequired[str]


class RematchPush(TypedDict):
    type: Literal["rematch"]
    room: RoomId
    """The old room."""
    by: str
    """The name of the one who asks."""


class ReplayDice(TypedDict):
    commitment: str
    seed: str
    nonces: dict[PlayerId, str]
    rolled: int
    earlier: NotRequired[list[str]]
    """The seeds that were replaced, in order."""


class MatchReplay(TypedDict):
    """A finished match, with nothing hidden."""

    format: int
    """1, or 2 if a seed was replaced."""
    room: RoomId
    mode: str
    ruleset: str
    updates: list[SnapshotPush | UpdatePush]
    """A snapshot, and then updates."""
    dice: ReplayDice
