"""The requests about accounts, and those of admins about players."""

from typing import Annotated, Literal

from attrs import define, field
from msgspec import Meta

from trialmaster.client_sdk.messages import Word

Name = Annotated[str, Meta(max_length=200, pattern=r"\A[^\x00]*\Z")]
"""An account's name or, where a player is meant, their id."""
Password = Annotated[str, Meta(max_length=200)]
Reason = Annotated[str, Meta(min_length=1, max_length=200)]
Role = Literal["player", "author", "organizer", "admin"]


@define
class Credentials:
    name: Name
    password: Password = field(repr=False)


@define(repr=False)
class ChangePassword:
    password: Password
    old: Password | None = None
    key: Word | None = None


@define
class SignOut:
    everywhere: bool = False


@define
class AboutPlayer:
    player: Name


@define
class GiveRole:
    player: Name
    role: Role


@define
class Kick:
    player: Name
    reason: Reason


@define
class Sanction:
    player: Name
    reason: Reason
    minutes: Annotated[int, Meta(ge=1, le=10_000_000)] | None = None
