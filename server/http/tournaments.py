"""What anyone may read of events over HTTP."""

import asyncio

import msgspec

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import TournamentId
from trialmaster.server.store.store import Store
from trialmaster.server.tournaments import export, storage
from trialmaster.server.tournaments.service import TournamentService

EVENTS = "/api/events"


async def tournament_document(
    store: Store, tournaments: TournamentService, path: str
) -> tuple[bytes, str]:
    """The body and its content type."""
    tournament, _, file = path.removeprefix(EVENTS).strip("/").partition("/")
    if not tournament:
        listings = await store.read(storage.listings)
        return msgspec.json.encode({"events": listings}), "application/json"
    view = (await tournaments.current(TournamentId(tournament))).view
    if not file:
        return msgspec.json.encode(view), "application/json"
    table = export.TABLES.get(file.removesuffix(".csv"))
    if table is None:
        raise Refused("not_found", "An event has standings.csv and matches.csv.")
    return (await asyncio.to_thread(table, view)).encode(), "text/csv; charset=utf-8"
