"""What nodes send each other. Releases meet in a rolling restart, so tags and keys never change."""

from msgspec import Struct, field

from trialmaster.client_sdk.protocol.basics import NO_ROOM, ErrorCode, Json, PlayerId, RoomId
from trialmaster.server.rooms.inputs import Input
from trialmaster.server.store.players import Player


class _NodeMessage(Struct, omit_defaults=True):
    pass


class ForwardedRequest(_NodeMessage, tag="Ask"):
    """A client's request, for the room's owner. `session` is its number on its own node."""

    number: int
    handler: str = field(name="errand")
    request: Json
    session: int = field(name="line")
    player: Player
    control: bool
    subprotocol: str


class ForwardedInput(_NodeMessage, tag="Order"):
    """An input that an event or an admin gives to a room."""

    number: int
    room: RoomId
    room_input: Input = field(name="happening")


class Reply(_NodeMessage, tag="Reply"):
    number: int
    result: object = None
    refusal: tuple[ErrorCode, str] | None = None


class ForwardedFrame(_NodeMessage, tag="Push"):
    """A frame for a client, ready to send. A room's snapshots and updates have a `seq`."""

    session: int = field(name="line")
    data: bytes
    room: RoomId = NO_ROOM
    seq: int | None = None
    snapshot: bool = False
    last: bool = False
    """No update will follow this snapshot."""


class Unsubscribed(_NodeMessage, tag="Parted"):
    """The sender has no more of this room for this session. If it has moved, another node has."""

    session: int = field(name="line")
    room: RoomId
    moved: bool = False


class SessionClosed(_NodeMessage, tag="HungUp"):
    session: int = field(name="line")


class Displace(_NodeMessage, tag="Displace"):
    session: int = field(name="line")


class Notice(_NodeMessage, tag="Notice"):
    """A push for a player, wherever they are."""

    player: PlayerId
    message: Json


class Expel(_NodeMessage, tag="ShowOut"):
    player: PlayerId
    why: str


class SeasonsChanged(_NodeMessage, tag="Restock"):
    """The published seasons have changed."""


Reliable = ForwardedFrame | Displace | Notice | Expel
"""Those that are sent again if they are lost, when they come in a `Numbered`."""


class Numbered(_NodeMessage, tag="Numbered"):
    to: str
    """With the sender, it names the sequence that `number` counts in."""
    number: int
    message: Reliable
    age: float = 0
    """The seconds since it was first sent."""


class NumbersSent(_NodeMessage, tag="NumbersSent"):
    """Those that the sender can still send again."""

    to: str
    first: int
    last: int


class SendAgain(_NodeMessage, tag="SendAgain"):
    to: str
    after: int


NodeMessage = (
    ForwardedRequest
    | ForwardedInput
    | Reply
    | ForwardedFrame
    | Unsubscribed
    | SessionClosed
    | Displace
    | Notice
    | Expel
    | SeasonsChanged
    | Numbered
    | NumbersSent
    | SendAgain
)
