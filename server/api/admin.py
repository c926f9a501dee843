"""Reports, and what an admin looks up."""

from attrs import frozen
from sqlalchemy import Connection

from trialmaster.client_sdk.protocol.admin import (
    CloseReport,
    FindPlayers,
    ListReports,
    PlayerEntry,
    PlayerList,
    PublishedSeasons,
    ReportList,
    ReportPlayer,
)
from trialmaster.client_sdk.protocol.basics import Paged
from trialmaster.server import ledger
from trialmaster.server.accounts import registry
from trialmaster.server.api.routes import route
from trialmaster.server.paging import by_offset
from trialmaster.server.seasons.catalog import published
from trialmaster.server.social import reports
from trialmaster.server.social.chat import clean_text
from trialmaster.server.store.store import Store
from trialmaster.server.tournaments.payouts import budget_of
from trialmaster.server.transport.session import Session


@frozen
class AdminApi:
    store: Store

    @route("player.report")
    async def report(self, session: Session, request: ReportPlayer) -> None:
        """Tells the admins about a player, who is not told."""
        by, reason = session.player, clean_text(request.reason, "reason")
        await self.store.write(
            lambda c: reports.add(c, by, registry.find(c, request.player).id, reason, request.room)
        )

    @route("admin.reports", "admin")
    async def list_reports(self, session: Session, request: ListReports) -> ReportList:
        """The open reports, or the closed ones. The newest comes first."""
        found, following = await self.store.read(
            lambda c: by_offset(
                request,
                lambda offset, limit: reports.listing(c, offset, limit, closed=request.closed),
            )
        )
        return {"reports": found, "next": following}

    @route("admin.close_report", "admin")
    async def close_report(self, session: Session, request: CloseReport) -> None:
        """Marks a report as dealt with."""
        outcome = f"{session.player.name}: {clean_text(request.outcome, 'outcome')}"
        await self.store.write(lambda c: reports.close(c, request.report, outcome))

    @route("admin.players", "admin")
    async def find_players(self, session: Session, request: FindPlayers) -> PlayerList:
        """Players with their roles, wallets and budgets. Accounts come before guests."""

        def read(connection: Connection) -> PlayerList:
            rows, following = by_offset(
                request,
                lambda offset, limit: registry.search(connection, request.search, offset, limit),
            )
            found = [
                PlayerEntry(
                    player=row.id,
                    name=row.name,
                    role=row.role,
                    guest=row.guest,
                    created=row.created,
                    wallet=ledger.wallet(connection, row.id),
                    budget=ledger.wallet(connection, budget_of(row.id)),
                )
                for row in rows
            ]
            return {"players": found, "next": following}

        return await self.store.read(read)

    @route("admin.seasons", "admin")
    async def list_seasons(self, session: Session, request: Paged) -> PublishedSeasons:
        """Every version that has been published, the newest first."""
        found, following = await self.store.read(
            lambda c: by_offset(request, lambda offset, limit: published(c, offset, limit))
        )
        return {"seasons": found, "next": following}
