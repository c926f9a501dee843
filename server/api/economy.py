"""Points, vendors and the Boneyard."""

from attrs import frozen
from sqlalchemy import Connection

from trialmaster.cards.library import Library
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import Plain, Wallet
from trialmaster.client_sdk.protocol.economy import (
    Boneyard,
    Buy,
    Grant,
    Granted,
    ListOffers,
    MasterList,
    OfferList,
    Paid,
    Purchase,
    ReadStatement,
    Recover,
    ReturnThing,
    Reversal,
    Reverse,
    Statement,
)
from trialmaster.server import ledger
from trialmaster.server.accounts import registry
from trialmaster.server.api.routes import route
from trialmaster.server.careers.holdings import character_of
from trialmaster.server.economy import boneyard, corrections, vendors
from trialmaster.server.store.idempotency import write_once
from trialmaster.server.store.store import Store
from trialmaster.server.transport.session import Session


@frozen
class EconomyApi:
    store: Store
    library: Library

    @route("wallet")
    async def wallet(self, session: Session, request: Plain) -> Wallet:
        """One's own points."""
        player = session.player.id
        return await self.store.read(lambda connection: ledger.wallet(connection, player))

    @route("master.list")
    async def list_masters(self, session: Session, request: Plain) -> MasterList:
        """The Trial Masters."""
        return {"masters": vendors.masters(self.library)}

    @route("vendor.list")
    async def list_offers(self, session: Session, request: ListOffers) -> OfferList:
        """What is on sale, cheapest first."""
        player, uid = session.player.id, request.character
        character = await self.store.read(lambda c: character_of(c, player, uid)) if uid else None
        tier = await self.store.read(lambda c: vendors.tier_of(c, self.library, player))
        asked = request.master, request.ruleset, character
        return {"offers": vendors.offers(self.library, *asked, tier)}

    @route("vendor.buy")
    async def buy(self, session: Session, request: Buy) -> Purchase:
        """Buys an offer."""
        library, player = self.library, session.player.id
        return await write_once(
            self.store,
            session.player.id,
            request,
            lambda c: vendors.buy(c, library, player, request.item),
        )

    @route("vendor.return")
    async def give_back(self, session: Session, request: ReturnThing) -> Paid:
        """Returns the purchase that a thing came with, if none of it has been in a match."""
        library, player = self.library, session.player.id
        return await write_once(
            self.store,
            player,
            request,
            lambda c: vendors.take_back(c, library, player, request.thing),
        )

    @route("boneyard.list")
    async def list_boneyard(self, session: Session, request: Plain) -> Boneyard:
        """What of one's own lies in the Boneyard, and the ways back."""
        player = session.player.id
        return {
            "entries": await self.store.read(lambda c: boneyard.entries(c, self.library, player))
        }

    @route("boneyard.recover")
    async def recover(self, session: Session, request: Recover) -> Paid:
        """Brings something back by one of its ways."""
        library, player = self.library, session.player.id
        asked = request.entry, request.way, request.character
        return await write_once(
            self.store,
            session.player.id,
            request,
            lambda c: boneyard.recover(c, library, player, *asked),
        )

    @route("statement")
    async def statement(self, session: Session, request: ReadStatement) -> Statement:
        """One's transfers, newest first. An admin can name another `player`."""
        me, other = session.player, request.player
        if other not in (None, me.id) and me.role != "admin":
            raise Refused("forbidden", "Only an admin can read another player's statement.")

        def read(connection: Connection) -> Statement:
            player = me.id if other is None else registry.find(connection, other).id
            numbers = self.library.house.numbers.pay
            return corrections.statement(connection, numbers, player, request.before, request.limit)

        return await self.store.read(read)

    @route("ledger.grant", "admin")
    async def grant(self, session: Session, request: Grant) -> Granted:
        """Gives a player points."""
        cause = _cause("Granted", session, request.reason)

        def work(connection: Connection) -> Granted:
            player = registry.find(connection, request.player).id
            number = corrections.grant(connection, player, request.currency, request.amount, cause)
            return {"transfer": number}

        return await write_once(self.store, session.player.id, request, work)

    @route("ledger.reverse", "admin")
    async def reverse(self, session: Session, request: Reverse) -> Reversal:
        """Undoes a transfer. What has been spent of it becomes a debt."""
        cause = _cause(f"Transfer {request.transfer} reversed", session, request.reason)

        def work(connection: Connection) -> Reversal:
            key = corrections.key_of_transfer(connection, request.transfer)
            return corrections.reverse(connection, key, cause)

        return await write_once(self.store, session.player.id, request, work)


def _cause(act: str, session: Session, reason: str) -> str:
    if not reason.strip():
        raise Refused(
            "bad_request", "Give a `reason`. The player's statement will show it.", "reason"
        )
    return f"{act} by {session.player.name}: {reason.strip()}"
