"""Room, team and party chat."""

from typing import Annotated, Literal, TypedDict

from attrs import define
from msgspec import Meta

from trialmaster.client_sdk.protocol.basics import NamedPlayer, RoomField, RoomId, Time, Word

Channel = Literal["room", "team", "party"]


@define
class Say:
    text: Annotated[str, Meta(max_length=500)]
    channel: Channel = "room"
    room: RoomField | None = None
    """The channels `room` and `team` need it."""
    key: Word | None = None


@define
class ReadChat:
    channel: Channel | None = None
    """By default, both of a `room`'s channels, or without one the party's."""
    room: RoomField | None = None


class ChatPush(NamedPlayer):
    """Each hearer gets it, and the speaker too. Never show its text as markup."""

    type: Literal["chat"]
    channel: Channel
    room: RoomId | None
    guest: bool
    spectator: bool
    text: str
    at: Time


class ChatHistory(TypedDict):
    messages: list[ChatPush]
    """The oldest comes first."""


class MutedList(TypedDict):
    players: list[NamedPlayer]
