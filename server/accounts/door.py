"""Keeps open connections true to the stored tokens, roles and bans, whoever changed them."""

import asyncio
from collections.abc import Collection
from typing import TYPE_CHECKING

from sqlalchemy import Connection, select

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.wire import SHOWN_OUT, SIGNED_OUT
from trialmaster.server.accounts.sanctions import admit
from trialmaster.server.store.database import now
from trialmaster.server.store.players import Player
from trialmaster.server.store.schema.lobby import access_changes
from trialmaster.server.tasks import repeat

if TYPE_CHECKING:
    from trialmaster.server.gateway.caller import Caller
    from trialmaster.server.world import World

ROUND_SECONDS = 1.0
OVERLAP = 10_000
"""A change is dated before it commits, and a `hello` may be under way, so rounds overlap."""
LONGEST_CLOSE_REASON = 123


def keep_watch(world: "World") -> asyncio.Task[None]:
    since = now()

    async def look() -> None:
        nonlocal since
        began = now()  # It is before `since` if the clock has been set back.
        await review(world, await _changed(world, min(since, began) - OVERLAP))
        since = began

    return repeat("access changes", look, ROUND_SECONDS)


async def _changed(world: "World", since: int) -> set[str]:
    query = select(access_changes.c.player).where(access_changes.c.at > since)
    return await world.store.read(lambda connection: set(connection.scalars(query)))


async def review(world: "World", players: Collection[str]) -> None:
    if not (callers := connections_of(world, players)):
        return
    found = await world.store.read(lambda c: [_standing(c, caller.token) for caller in callers])
    for caller, standing in zip(callers, found, strict=True):
        if isinstance(standing, Player):
            caller.known = standing
        elif standing.code == "forbidden":
            show_out(caller, standing.message)
        elif not caller.closing:
            caller.close(SIGNED_OUT, "You have been signed out.")


def _standing(connection: Connection, token: str) -> Player | Refused:
    try:
        return admit(connection, token)
    except Refused as refusal:
        return refusal


def connections_of(world: "World", players: Collection[str]) -> list["Caller"]:
    if not players:
        return []
    return [caller for caller in world.callers if caller.known and caller.known.id in players]


def show_out(caller: "Caller", why: str) -> None:
    if not caller.closing:
        caller.close(SHOWN_OUT, why.encode()[:LONGEST_CLOSE_REASON].decode(errors="ignore"))
