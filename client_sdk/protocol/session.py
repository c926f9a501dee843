"""Saying hello, and the envelope of every reply."""

from typing import Annotated, Literal, NotRequired, TypedDict

from attrs import define
from msgspec import Meta

from trialmaster.client_sdk.protocol.basics import ErrorCode, NamedPlayer, Role, RoomId, Word


class Ok(TypedDict):
    """It also holds the fields of its request's reply."""

    type: Literal["ok"]
    id: int


class Refusal(TypedDict):
    type: Literal["error"]
    id: int | None
    """Null if the frame could not be read. It then answers the oldest request with no reply."""
    code: ErrorCode
    message: str
    """For people."""
    field: NotRequired[str]
    """The request's field that is at fault, where it is one field."""


@define
class Hello:
    name: Annotated[str, Meta(max_length=200)] | None = None
    """Makes a new guest."""
    token: Word | None = None
    """Returns as the player whose token it is."""
    control: bool = False
    """The connection displaces nobody, and cannot sit, queue or play."""


class World(TypedDict):
    world: str
    """A token is good only in its own world, so keep tokens by this id."""


class Welcome(NamedPlayer, World):
    role: Role
    guest: bool
    token: str
    rooms: list[RoomId]
    """Where this player has a seat."""
