"""Queues and parties."""

from typing import Literal, NotRequired, TypedDict

from attrs import Factory, define, frozen

from trialmaster.client_sdk.protocol.basics import Code, PlayerField, PlayerId, RoomId, Whole, Word
from trialmaster.client_sdk.protocol.rooms import Choices


@define
class JoinQueue:
    mode: Word
    seats: Whole | None = None
    """By default, the mode's smallest size that holds the party."""
    ruleset: Word | None = None
    choices: Choices = Factory(dict)
    season: Word | None = None
    bots: bool | None = None
    """Whether bots may fill seats. By default, only without `seats` in a size above two."""
    key: Word | None = None


@frozen(kw_only=True)
class Ticket:
    id: str
    mode: str
    ruleset: str
    seats: int
    choices: dict[str, str]
    bots: bool
    players: tuple[PlayerId, ...]
    waited: int
    """In seconds."""


class QueueState(TypedDict):
    ticket: Ticket | None
    room: NotRequired[RoomId]
    """The match that the last ticket led to, until it ends."""


class QueuePush(TypedDict):
    """A ticket was taken for this player, or withdrawn."""

    type: Literal["queue"]
    ticket: Ticket | None
    text: NotRequired[str]


@define
class JoinParty:
    code: Code


@define
class AboutMember:
    player: PlayerField


@frozen(kw_only=True)
class Member:
    player: PlayerId
    name: str
    online: bool


@frozen(kw_only=True)
class Party:
    id: str
    code: str
    leader: PlayerId
    members: tuple[Member, ...]


class PartyState(TypedDict):
    party: Party | None


class PartyPush(PartyState):
    """The party has changed. It is null for one who is out."""

    type: Literal["party"]
    text: str
