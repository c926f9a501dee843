"""Accounts, and what admins can do about players."""

from typing import Annotated, Literal, TypedDict

from attrs import define, field
from msgspec import Meta

from trialmaster.client_sdk.protocol.basics import (
    NamedPlayer,
    PlayerId,
    PlayerIdOrName,
    Role,
    Time,
    Word,
)

Password = Annotated[str, Meta(max_length=200)]
Reason = Annotated[str, Meta(min_length=1, max_length=200)]
SanctionKind = Literal["ban", "silence"]


@define
class Credentials:
    name: Annotated[str, Meta(max_length=200, pattern=r"^[^\x00]*$")]
    password: Password = field(repr=False)


class SignedIn(NamedPlayer):
    token: str
    """To say `hello` with."""


@define(repr=False)
class ChangePassword:
    password: Password
    old: Password | None = None
    """It is needed if the account has a password."""
    key: Word | None = None


@define
class SignOut:
    everywhere: bool = False


class BusyPush(TypedDict):
    """It comes every 5 seconds while a password waits for its turn to be checked."""

    type: Literal["busy"]
    text: str


@define
class AboutPlayer:
    player: PlayerIdOrName


@define
class GiveRole(AboutPlayer):
    role: Role


@define
class Kick(AboutPlayer):
    reason: Reason


@define
class Sanction(Kick):
    minutes: Annotated[int, Meta(ge=1, le=10_000_000)] | None = None
    """Without it, the sanction lasts until a pardon."""


class SanctionEntry(NamedPlayer):
    kind: SanctionKind
    reason: str
    by: PlayerId
    at: Time
    until: Time | None


class SanctionList(TypedDict):
    sanctions: list[SanctionEntry]
    next: str | None
