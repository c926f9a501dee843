"""Leagues. An event joins one through its setting `league`."""

from attrs import frozen

from trialmaster.client_sdk.protocol.basics import Plain
from trialmaster.client_sdk.protocol.leagues import (
    AboutLeague,
    CreateLeague,
    LeagueList,
    LeagueRef,
    LeagueView,
    UpdateLeague,
)
from trialmaster.server.api.routes import route
from trialmaster.server.store.idempotency import write_once
from trialmaster.server.store.store import Store
from trialmaster.server.tournaments import leagues
from trialmaster.server.transport.session import Session


@frozen
class LeaguesApi:
    store: Store

    @route("league.list", "anyone")
    async def list_leagues(self, session: Session, request: Plain) -> LeagueList:
        """The newest 100."""
        return {"leagues": await self.store.read(leagues.listings)}

    @route("league.get", "anyone")
    async def get(self, session: Session, request: AboutLeague) -> LeagueView:
        """A league's events, and the table of those that have ended."""
        return await self.store.read(lambda connection: leagues.view(connection, request.league))

    @route("league.create", "organizer")
    async def create(self, session: Session, request: CreateLeague) -> LeagueRef:
        """Creates a league."""
        by = session.player
        return await write_once(
            self.store, by.id, request, lambda c: leagues.create(c, by, request)
        )

    @route("league.update", "organizer")
    async def update(self, session: Session, request: UpdateLeague) -> None:
        """Its owner or an admin changes its name or its points."""
        by = session.player
        await self.store.write(lambda connection: leagues.update(connection, by, request))
