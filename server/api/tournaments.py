"""Events. An entrant or a player can be given by id or by name."""

import asyncio

from attrs import frozen
from sqlalchemy import Connection

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol import tournaments as asked
from trialmaster.client_sdk.protocol.basics import Plain
from trialmaster.client_sdk.protocol.tournament_views import (
    Exported,
    OwnActions,
    OwnStatus,
    Registration,
    TournamentList,
    TournamentView,
    Working,
)
from trialmaster.server.accounts import registry
from trialmaster.server.api.routes import route
from trialmaster.server.clock import Clock
from trialmaster.server.rooms import directory
from trialmaster.server.store.players import Player
from trialmaster.server.store.store import Store
from trialmaster.server.tournaments import (
    actions,
    applications,
    claims,
    entries,
    export,
    rulings,
    storage,
)
from trialmaster.server.tournaments.service import TournamentService
from trialmaster.server.tournaments.tournament import Change, Tournament
from trialmaster.server.tournaments.working import working
from trialmaster.server.transport.session import Session


@frozen
class TournamentsApi:
    store: Store
    tournaments: TournamentService
    clock: Clock

    @route("event.list", "anyone")
    async def list_events(self, session: Session, request: Plain) -> TournamentList:
        """Up to 100 events, the unfinished ones first."""
        return {"events": await self.store.read(storage.listings)}

    @route("event.get", "anyone")
    async def get(self, session: Session, request: asked.AboutEvent) -> TournamentView:
        """An event's settings, entrants, matches and standings."""
        return (await self.tournaments.current(request.event)).view

    @route("event.export", "anyone")
    async def export_table(self, session: Session, request: asked.Export) -> Exported:
        """The standings or the matches as CSV."""
        view = (await self.tournaments.current(request.event)).view
        return {"csv": await asyncio.to_thread(export.TABLES[request.table], view)}

    @route("event.standing", "anyone")
    async def standing(self, session: Session, request: asked.NamedEntrant) -> Working:
        """How an entrant's points and tiebreaks add up."""
        tournament = (await self.tournaments.current(request.event)).tournament
        return await asyncio.to_thread(working, tournament, request.entrant)

    @route("event.register")
    async def register_entrant(self, session: Session, request: asked.Register) -> Registration:
        """Signs up, or brings back one who withdrew from a table."""

        await self.store.read(lambda c: claims.check_name(c, request.event, session.player))

        def sign_up(change: Change, player: Player) -> Registration:
            entrant = entries.register(change, player, request.team, request.code)
            if change.tournament.check_in_called:
                entrant.checked_in = True
            waits = entrant in entries.waiting(change.tournament)
            code = entries.code_for(change.tournament, player)
            return {"entrant": entrant.id, "name": entrant.name, "waiting": waits, "code": code}

        return await self.tournaments.change(session.player, request, sign_up)

    @route("event.apply")
    async def apply(self, session: Session, request: asked.NamedEntrant) -> None:
        """Asks to join a team whose code one does not have."""
        await self.tournaments.change(
            session.player, request, lambda c, by: applications.apply(c, by, request.entrant)
        )

    @route("event.approve")
    async def approve(self, session: Session, request: asked.AnswerApplicant) -> None:
        """The team's captain or an organizer answers one who has asked to join."""
        player, accept = request.player, request.accept
        await self.tournaments.change(
            session.player, request, lambda c, by: applications.answer(c, by, player, accept=accept)
        )

    @route("event.status")
    async def status(self, session: Session, request: asked.AboutEvent) -> OwnStatus:
        """The event's line in the list, and the caller's room and team code."""

        def read(connection: Connection) -> OwnStatus:
            places = directory.places(connection, session.player.id)
            room = next((place.room for place in places if place.event == request.event), None)
            listing, code = storage.listing(connection, request.event), None
            if listing["status"] == "open" and listing["seats"] > 2:
                tournament = Tournament.unpack(storage.load(connection, request.event)[0])
                code = entries.code_for(tournament, session.player)
            return {**listing, "room": room, "code": code}

        return await self.store.read(read)

    @route("event.actions")
    async def own_actions(self, session: Session, request: asked.AboutEvent) -> OwnActions:
        """What the caller may do now, as an entrant or to become one."""
        tournament = (await self.tournaments.current(request.event)).tournament
        return actions.own_actions(tournament, session.player, self.clock.now())

    @route("event.check_in")
    async def check_in(self, session: Session, request: asked.AboutEntrant) -> None:
        """Any member checks a team in. Naming an `entrant` is for organizers."""
        return await self.tournaments.change(
            session.player, request, lambda c, by: entries.check_in(c, by, request.entrant)
        )

    @route("event.withdraw")
    async def withdraw(self, session: Session, request: asked.AboutEntrant) -> None:
        """Withdraws oneself. A captain can name the team or a member, and an organizer anyone."""
        return await self.tournaments.change(
            session.player, request, lambda c, by: entries.withdraw(c, by, request.entrant)
        )

    @route("event.substitute")
    async def substitute(self, session: Session, request: asked.Substitute) -> None:
        """A captain swaps two members. An organizer can bring in any player."""

        def find(connection: Connection, tournament: Tournament) -> Player:
            try:
                return registry.find(connection, tournament.find_player(request.entering))
            except Refused as refusal:
                if refusal.code != "not_found":
                    raise
                return registry.find(connection, request.entering)

        entering = await self.tournaments.read(request.event, find)
        rooms = await self.store.read(lambda c: directory.of_event(c, request.event))
        unstarted = {game for game, room in rooms.items() if not room.begun}
        return await self.tournaments.change(
            session.player,
            request,
            lambda change, by: rulings.substitute(change, by, request.leaving, entering, unstarted),
        )
