"""The ids, closed sets and small shapes that many messages share."""

from typing import Annotated, Any, Literal, NewType, TypedDict

from attrs import define
from msgspec import Meta

Json = dict[str, Any]
"""An object whose keys are not known beforehand."""

PlayerId = NewType("PlayerId", str)
RoomId = NewType("RoomId", str)
TournamentId = NewType("TournamentId", str)
CharacterId = NewType("CharacterId", str)
FighterId = NewType("FighterId", str)

NO_PLAYER = PlayerId("")
NO_ROOM = RoomId("")

ONE_LINE = r"^[^\x00-\x1f]*$(?!\n)"
"""Python's `$` also matches before a last newline, and JSON Schema has no `\\Z`."""
_WORD = Meta(min_length=1, max_length=64, pattern=ONE_LINE)

Word = Annotated[str, _WORD]
"""An id, a code or a key in a request."""
Code = Annotated[
    str,
    Meta(min_length=1, max_length=500, pattern=r"^[^\x00]*$", description="Or a link that has it."),
]
PlayerField = Annotated[PlayerId, _WORD]
RoomField = Annotated[RoomId, _WORD]
TournamentField = Annotated[TournamentId, _WORD]
CharacterField = Annotated[CharacterId, _WORD]
PlayerIdOrName = Annotated[
    str, Meta(max_length=200, pattern=r"^[^\x00]*$", description="An id, or an account's name.")
]
Whole = Annotated[int, Meta(ge=0, lt=2**53)]
Time = Annotated[int, Meta(description="Milliseconds since 1970.")]

BotLevel = Literal["novice", "regular", "champion"]
Currency = Literal["honor", "valor", "auctorati"]
Role = Literal["player", "author", "organizer", "admin"]
ErrorCode = Literal[
    "bad_request", "unauthenticated", "forbidden", "not_found", "room_full", "stale_prompt",
    "illegal_option", "illegal_build", "not_owned", "in_match", "insufficient_points",
    "name_taken", "conflict", "rate_limited", "unavailable", "internal",
]  # fmt: skip


@define
class Plain:
    """A request with no fields."""


@define
class Paged:
    after: Word | None = None
    """The `next` of the page before."""
    limit: Annotated[int, Meta(ge=1, le=100)] = 20


class Wallet(TypedDict):
    honor: int
    valor: int
    auctorati: int


class NamedPlayer(TypedDict):
    player: PlayerId
    name: str


class Gauge(TypedDict):
    now: int
    max: int


class Picture(TypedDict):
    path: str
    """Its address on this server."""
    alt: str
