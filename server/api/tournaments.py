"""The requests of events: for anyone, for entrants, and for those who run them."""

import asyncio
import secrets
from collections.abc import Callable

from attrs import frozen
from sqlalchemy import Connection

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.messages import tournaments as asked
from trialmaster.client_sdk.messages.session import Plain
from trialmaster.client_sdk.wire import Json
from trialmaster.server import ledger
from trialmaster.server.accounts import registry
from trialmaster.server.api.routes import route
from trialmaster.server.clock import Clock
from trialmaster.server.economy import corrections
from trialmaster.server.rooms import directory, inputs
from trialmaster.server.rooms.manager import RoomManager
from trialmaster.server.store.keys import first_reply, key_of, once
from trialmaster.server.store.players import Player
from trialmaster.server.store.store import Store
from trialmaster.server.tournaments import (
    entries,
    export,
    importing,
    payouts,
    progress,
    roster,
    rulings,
    settings,
    storage,
)
from trialmaster.server.tournaments.roster import Row
from trialmaster.server.tournaments.service import TournamentService
from trialmaster.server.tournaments.tournament import Change, Tournament
from trialmaster.server.transport.session import Session

Act = Callable[[Change, Player], Json | None]


@frozen
class TournamentsApi:
    store: Store
    manager: RoomManager
    tournaments: TournamentService
    clock: Clock

    async def _change(self, session: Session, request: asked.AboutEvent, act: Act) -> Json:
        player = session.player
        key = key_of(player.id, request.key, request)
        return await self.tournaments.change(request.event, lambda change: act(change, player), key)

    async def _rule(self, session: Session, request: asked.AboutEvent, act: Act) -> Json:
        """A change that only the event's organizers and admins can make."""
        return await self._change(session, request, _guarded(act))

    async def _consult(
        self,
        session: Session,
        request: asked.AboutEvent,
        look: Callable[[Connection, Tournament], Json],
    ) -> Json:
        def guarded(connection: Connection, tournament: Tournament) -> Json:
            entries.check_organizer(tournament, session.player)
            return look(connection, tournament)

        return await self.tournaments.read(request.event, guarded)

    async def _ids_of(self, typed: list[str]) -> list[str]:
        return await self.store.read(lambda c: [registry.find(c, t).id for t in typed])

    # For anyone

    @route("event.list", "anyone")
    async def list_events(self, session: Session, request: Plain) -> Json:
        return {"events": await self.store.read(storage.listings)}

    @route("event.get", "anyone")
    async def get(self, session: Session, request: asked.AboutEvent) -> Json:
        return await self.tournaments.view(request.event)

    @route("event.export", "anyone")
    async def export_table(self, session: Session, request: asked.Export) -> Json:
        view = await self.tournaments.view(request.event)
        return {"csv": await asyncio.to_thread(export.TABLES[request.table], view)}

    @route("event.claim", "anyone")
    async def claim(self, session: Session, request: asked.Claim) -> Json:
        return await self.store.write(lambda c: storage.claim(c, request.code, request.key))

    # For entrants

    @route("event.register")
    async def register_entrant(self, session: Session, request: asked.Register) -> Json:
        def sign_up(change: Change, player: Player) -> Json:
            entrant = entries.register(change, player, request.team, request.code)
            if change.tournament.check_in_called:
                entrant.checked_in = True
            waits = entrant in entries.waiting(change.tournament)
            code = entries.code_for(change.tournament, player)
            return {"entrant": entrant.id, "name": entrant.name, "waiting": waits, "code": code}

        return await self._change(session, request, sign_up)

    @route("event.status")
    async def status(self, session: Session, request: asked.AboutEvent) -> Json:
        def read(connection: Connection) -> Json:
            places = directory.places(connection, session.player.id)
            room = next((place.room for place in places if place.event == request.event), None)
            listing, code = storage.listing(connection, request.event), None
            if listing["status"] == "open" and listing["seats"] > 2:
                tournament = Tournament.unpack(storage.load(connection, request.event)[0])
                code = entries.code_for(tournament, session.player)
            return {**listing, "room": room, "code": code}

        return await self.store.read(read)

    @route("event.check_in")
    async def check_in(self, session: Session, request: asked.AboutEntrant) -> Json:
        return await self._change(
            session, request, lambda d, by: entries.check_in(d, by, request.entrant)
        )

    @route("event.withdraw")
    async def withdraw(self, session: Session, request: asked.AboutEntrant) -> Json:
        return await self._change(
            session, request, lambda d, by: entries.withdraw(d, by, request.entrant)
        )

    @route("event.substitute")
    async def substitute(self, session: Session, request: asked.Substitute) -> Json:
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
        return await self._change(
            session,
            request,
            lambda change, by: rulings.substitute(change, by, request.leaving, entering, unstarted),
        )

    # For organizers

    @route("event.create", "organizer")
    async def create(self, session: Session, request: asked.CreateEvent) -> Json:
        player = session.player
        key = key_of(player.id, request.key, request)
        if key and (reply := await self.store.read(lambda c: first_reply(c, key))):
            return reply
        chosen = settings.checked(request, self.manager.library)
        chosen.organizers = await self._ids_of(chosen.organizers)
        rulings.check_start_is_ahead(chosen, self.clock.now())
        change = Change(
            Tournament(f"e_{secrets.token_hex(6)}", player.id, chosen), self.clock.now()
        )
        change.note(player, "create", f"Created {chosen.name}.")
        return await self.tournaments.create(change, key)

    @route("event.update")
    async def update(self, session: Session, request: asked.UpdateEvent) -> Json:
        library = self.manager.library

        def check(connection: Connection, tournament: Tournament) -> Json:
            named = settings.changed(tournament, request.settings, library).organizers
            ids = [registry.find(connection, each).id for each in named]
            return request.settings | (
                {"organizers": ids} if "organizers" in request.settings else {}
            )

        changes = await self._consult(session, request, check)
        return await self._rule(
            session,
            request,
            lambda change, by: rulings.update(
                change, by, settings.changed(change.tournament, changes, library)
            ),
        )

    @route("event.import")
    async def import_roster(self, session: Session, request: asked.ImportRoster) -> Json:
        by = session.player

        def rehearse(
            connection: Connection, tournament: Tournament
        ) -> tuple[dict[Row, Player], list[str]]:
            """Finds every fault before any player is made."""
            entries.check_organizer(tournament, by)
            if key := key_of(by.id, request.key, request):
                first_reply(connection, key)  # It refuses a key that was used for something else.
            read, accounts = roster.read(request.csv, teams=tournament.team_size > 1), {}
            for row in read.rows:
                with roster.at_line(row.line):
                    if row.account:
                        accounts[row] = registry.find(connection, row.account)
            imported = storage.imported(connection, tournament.id)
            found = importing.newcomers(tournament, read.rows, accounts, imported)
            notes = read.notes + importing.notes(tournament, read.rows, found)
            importing.enter(Change(tournament, self.clock.now()), by, found)
            return found, notes

        def make(connection: Connection) -> dict[Row, Player]:
            return {
                row: player
                if row.account
                else storage.add_newcomer(connection, request.event, row.name)
                for row, player in found.items()
            }

        def enter(change: Change, by: Player) -> Json:
            importing.enter(change, by, players)
            return {"imported": len(players), "notes": notes}

        found, notes = await self.tournaments.read(request.event, rehearse)
        players = await self.store.write(make)
        return await self._rule(session, request, enter) | await self.claims(session, request)

    @route("event.claims")
    async def claims(self, session: Session, request: asked.AboutEvent) -> Json:
        def read(connection: Connection, tournament: Tournament) -> Json:
            teams = tournament.entrants.values() if tournament.status == "open" else ()
            codes = [{"entrant": t.id, "name": t.name, "code": t.code} for t in teams if t.code]
            return {"claims": storage.claims(connection, tournament), "teams": codes}

        return await self._consult(session, request, read)

    @route("event.log")
    async def log(self, session: Session, request: asked.ReadLog) -> Json:
        return await self._consult(
            session,
            request,
            lambda c, tournament: {"entries": storage.log(c, tournament.id, request.before)},
        )

    @route("event.seed")
    async def seed(self, session: Session, request: asked.Seed) -> Json:
        return await self._rule(
            session, request, lambda d, by: entries.seed_by_hand(d, by, request.entrants)
        )

    @route("event.add_bots")
    async def add_bots(self, session: Session, request: asked.AddBots) -> Json:
        return await self._rule(
            session, request, lambda d, by: entries.add_bots(d, by, request.count)
        )

    @route("event.start")
    async def start(self, session: Session, request: asked.AboutEvent) -> Json:
        return await self._rule(session, request, progress.start)

    @route("event.cancel")
    async def cancel(self, session: Session, request: asked.AboutEvent) -> Json:
        return await self._rule(session, request, rulings.cancel)

    @route("event.advance")
    async def advance(self, session: Session, request: asked.AboutMatches) -> Json:
        return await self._rule(
            session, request, lambda d, by: rulings.advance(d, by, request.match)
        )

    @route("event.pause")
    async def pause(self, session: Session, request: asked.AboutMatches) -> Json:
        match = request.match
        return await self._rule(
            session, request, lambda d, by: rulings.set_paused(d, by, match, paused=True)
        )

    @route("event.resume")
    async def resume(self, session: Session, request: asked.AboutMatches) -> Json:
        match = request.match
        return await self._rule(
            session, request, lambda d, by: rulings.set_paused(d, by, match, paused=False)
        )

    @route("event.add_time")
    async def add_time(self, session: Session, request: asked.AddEventTime) -> None:
        """A repeat tells the rooms again, since the first may not have reached them all."""

        def add(change: Change, by: Player) -> Json:
            games = rulings.add_time(change, by, request.match, request.seconds)
            return {"games": games, "ruling": change.tournament.next_serial()}

        ruled = await self._rule(session, request, add)
        more = inputs.AddTime(int(request.seconds * 1000), ruled["ruling"])
        await self.tournaments.add_time(request.event, ruled["games"], more)

    @route("event.announce")
    async def announce(self, session: Session, request: asked.Announce) -> Json:
        return await self._rule(
            session, request, lambda d, by: rulings.announce(d, by, request.text)
        )

    @route("event.disqualify")
    async def disqualify(self, session: Session, request: asked.Disqualify) -> Json:
        entrant, reason = request.entrant, request.reason
        return await self._rule(
            session, request, lambda d, by: rulings.disqualify(d, by, entrant, reason)
        )

    @route("event.correct")
    async def correct(self, session: Session, request: asked.Correct) -> Json:
        return await self._overrule(session, request, request.winner)

    @route("event.replay")
    async def replay(self, session: Session, request: asked.Replay) -> Json:
        return await self._overrule(session, request, None)

    async def _overrule(self, session: Session, request: asked.Replay, winner: str | None) -> Json:
        """It only shows the effects, until the request carries their `confirm`."""

        def overrule(change: Change, by: Player) -> Json:
            entries.check_organizer(change.tournament, by)
            effects = rulings.overrule(change, by, request.match, winner)
            if request.confirm not in (None, effects["confirm"]):
                raise Refused(
                    "conflict", "What depends on that match has changed. Look at it again."
                )
            return {**effects, "applied": request.confirm is not None}

        if request.confirm is None:
            by = session.player
            return await self.tournaments.try_out(request.event, lambda d: overrule(d, by))
        return await self._change(session, request, overrule)

    # Budgets

    @route("event.budget", "organizer")
    async def budget(self, session: Session, request: Plain) -> Json:
        account = payouts.budget_of(session.player.id)
        return await self.store.read(lambda connection: ledger.wallet(connection, account))

    @route("event.grant", "admin")
    async def grant(self, session: Session, request: asked.GrantBudget) -> Json:
        admin = session.player

        def post(connection: Connection) -> Json:
            account = payouts.budget_of(registry.find(connection, request.organizer).id)
            cause = f"Prize budget from {admin.name}"
            corrections.grant(connection, account, request.currency, request.amount, cause)
            return ledger.wallet(connection, account)

        key = key_of(admin.id, request.key, request)
        return await self.store.write(lambda c: once(c, key, lambda: post(c)))


def _guarded(act: Act) -> Act:
    def guarded(change: Change, by: Player) -> Json | None:
        entries.check_organizer(change.tournament, by)
        return act(change, by)

    return guarded
