"""Accounts, and what admins can do about players."""

from collections.abc import Callable
from contextlib import suppress

from trialmaster.client_sdk.connection import Connection, Request
from trialmaster.client_sdk.errors import ShownOut
from trialmaster.client_sdk.protocol.basics import Json


async def sign_in(url: str, name: str, password: str) -> str:
    """A new token for `connect`."""
    reply = await _ask_once(url, {"type": "account.sign_in", "name": name, "password": password})
    return str(reply["token"])


async def world_at(url: str) -> str:
    """The id of the world that is served there."""
    return str((await _ask_once(url, {"type": "world"}))["world"])


async def _ask_once(url: str, request: Json) -> Json:
    connection = Connection(url, 0, lambda _: None, lambda: None, lambda _: None)
    reply = await connection.open(request)
    await connection.close()
    return reply


class Account:
    def __init__(self, request: Request, renamed: Callable[[str], None]) -> None:
        self._ask = request
        self._renamed = renamed

    async def register(self, name: str, password: str) -> None:
        """Makes this guest an account. Everything that the guest has is kept."""
        reply = await self._ask("account.register", name=name, password=password)
        self._renamed(reply["name"])

    async def change_password(self, password: str, *, old: str | None = None) -> None:
        """It signs out everywhere else."""
        await self._ask("account.password", password=password, old=old)

    async def sign_out(self, *, everywhere: bool = False) -> None:
        """The client is of no use afterwards."""
        with suppress(ShownOut):  # The close can overtake the reply.
            await self._ask("account.sign_out", everywhere=everywhere)


class Moderation:
    """For admins. A player is an id or an account's name."""

    def __init__(self, request: Request) -> None:
        self._ask = request

    async def kick(self, player: str, reason: str) -> None:
        await self._ask("admin.kick", player=player, reason=reason)

    async def ban(self, player: str, reason: str, *, minutes: int | None = None) -> None:
        await self._ask("admin.ban", player=player, reason=reason, minutes=minutes)

    async def silence(self, player: str, reason: str, *, minutes: int | None = None) -> None:
        await self._ask("admin.silence", player=player, reason=reason, minutes=minutes)

    async def pardon(self, player: str) -> None:
        await self._ask("admin.pardon", player=player)
