"""Trial Masters, vendors, the Boneyard, statements, and an admin's corrections."""

from attrs import frozen
from sqlalchemy import Connection

from trialmaster.cards.library import Library
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.messages.careers import (
    Buy,
    Grant,
    ListOffers,
    ReadStatement,
    Recover,
    Reverse,
)
from trialmaster.client_sdk.messages.session import Plain
from trialmaster.client_sdk.wire import Json
from trialmaster.server.accounts import registry
from trialmaster.server.api.routes import route
from trialmaster.server.economy import boneyard, corrections, vendors
from trialmaster.server.store.keys import write_once
from trialmaster.server.store.store import Store
from trialmaster.server.transport.session import Session


@frozen
class EconomyApi:
    store: Store
    library: Library

    @route("master.list")
    async def list_masters(self, session: Session, request: Plain) -> Json:
        return {"masters": vendors.masters(self.library)}

    @route("vendor.list")
    async def list_offers(self, session: Session, request: ListOffers) -> Json:
        return {"offers": vendors.offers(self.library, request.master, request.ruleset)}

    @route("vendor.buy")
    async def buy(self, session: Session, request: Buy) -> Json:
        library, player = self.library, session.player.id
        return await write_once(
            self.store,
            session.player.id,
            request,
            lambda c: vendors.buy(c, library, player, request.item),
        )

    @route("boneyard.list")
    async def list_boneyard(self, session: Session, request: Plain) -> Json:
        player = session.player.id
        return {
            "entries": await self.store.read(lambda c: boneyard.entries(c, self.library, player))
        }

    @route("boneyard.recover")
    async def recover(self, session: Session, request: Recover) -> Json:
        library, player = self.library, session.player.id
        asked = request.entry, request.way, request.character
        return await write_once(
            self.store,
            session.player.id,
            request,
            lambda c: boneyard.recover(c, library, player, *asked),
        )

    @route("statement")
    async def statement(self, session: Session, request: ReadStatement) -> Json:
        me, other = session.player, request.player
        if other not in (None, me.id) and me.role != "admin":
            raise Refused("forbidden", "Only an admin can read another player's statement.")

        def read(connection: Connection) -> Json:
            player = me.id if other is None else registry.find(connection, other).id
            return corrections.statement(connection, player, request.before, request.limit)

        return await self.store.read(read)

    @route("ledger.grant", "admin")
    async def grant(self, session: Session, request: Grant) -> Json:
        cause = _cause("Granted", session, request.reason)

        def work(connection: Connection) -> Json:
            player = registry.find(connection, request.player).id
            number = corrections.grant(connection, player, request.currency, request.amount, cause)
            return {"transfer": number}

        return await write_once(self.store, session.player.id, request, work)

    @route("ledger.reverse", "admin")
    async def reverse(self, session: Session, request: Reverse) -> Json:
        cause = _cause(f"Transfer {request.transfer} reversed", session, request.reason)

        def work(connection: Connection) -> Json:
            key = corrections.key_of_transfer(connection, request.transfer)
            return corrections.reverse(connection, key, cause)

        return await write_once(self.store, session.player.id, request, work)


def _cause(deed: str, session: Session, reason: str) -> str:
    if not reason.strip():
        raise Refused("bad_request", "Give a `reason`. The player's statement will show it.")
    return f"{deed} by {session.player.name}: {reason.strip()}"
