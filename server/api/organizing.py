"""Running an event. Unless a role is named, these are for its organizers and for admins."""

import asyncio
import secrets
from collections.abc import Callable
from typing import TypedDict, TypeVar, cast

from attrs import asdict, frozen
from sqlalchemy import Connection

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol import tournaments as asked
from trialmaster.client_sdk.protocol.basics import Json, Plain, TournamentId, Wallet
from trialmaster.client_sdk.protocol.tournament_views import (
    AuditLog,
    Claims,
    Controls,
    ImportCount,
    Imported,
    RulingEffects,
    TeamCode,
    TournamentRef,
)
from trialmaster.server import ledger
from trialmaster.server.accounts import registry
from trialmaster.server.api.routes import route
from trialmaster.server.clock import Clock
from trialmaster.server.economy import corrections
from trialmaster.server.rooms import inputs
from trialmaster.server.rooms.manager import RoomManager
from trialmaster.server.store.idempotency import first_reply, key_of, once
from trialmaster.server.store.players import Player
from trialmaster.server.store.store import Store
from trialmaster.server.tournaments import (
    actions,
    entries,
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
from trialmaster.server.transport.validation import at_field

T = TypeVar("T")


class _AddedTime(TypedDict):
    games: list[int]
    ruling: int


@frozen
class OrganizingApi:
    store: Store
    manager: RoomManager
    tournaments: TournamentService
    clock: Clock

    async def _rule(
        self, session: Session, request: asked.AboutEvent, act: Callable[[Change, Player], T]
    ) -> T:
        def guarded(change: Change, by: Player) -> T:
            entries.check_organizer(change.tournament, by)
            return act(change, by)

        return await self.tournaments.change(session.player, request, guarded)

    async def _consult(
        self,
        session: Session,
        request: asked.AboutEvent,
        look: Callable[[Connection, Tournament], T],
    ) -> T:
        def guarded(connection: Connection, tournament: Tournament) -> T:
            entries.check_organizer(tournament, session.player)
            return look(connection, tournament)

        return await self.tournaments.read(request.event, guarded)

    async def _ids_of(self, typed: list[str]) -> list[str]:
        with at_field("organizers"):
            return await self.store.read(lambda c: [registry.find(c, t).id for t in typed])

    @route("event.controls")
    async def controls(self, session: Session, request: asked.AboutEvent) -> Controls:
        """What an organizer may do now: to the event, to each entrant and to each match."""
        version, tournament, _ = await self.tournaments.current(request.event)
        entries.check_organizer(tournament, session.player)
        return await asyncio.to_thread(
            actions.controls, tournament, version.rooms, self.clock.now()
        )

    @route("event.create", "organizer")
    async def create(self, session: Session, request: asked.CreateEvent) -> TournamentRef:
        """Creates an event."""
        player = session.player
        key = key_of(player.id, request.key, request)
        if key and (reply := await self.store.read(lambda c: first_reply(c, key))):
            return cast(TournamentRef, reply)
        chosen = settings.checked(asdict(request), self.manager.library)
        chosen.organizers = await self._ids_of(chosen.organizers)
        rulings.check_start_is_ahead(chosen, self.clock.now())
        change = Change(
            Tournament(TournamentId(f"e_{secrets.token_hex(6)}"), player.id, chosen),
            self.clock.now(),
        )
        change.note(player, "create", f"Created {chosen.name}.")
        return await self.tournaments.create(change, key)

    @route("event.update")
    async def update(self, session: Session, request: asked.UpdateEvent) -> None:
        """Changes settings."""
        library = self.manager.library

        def check(connection: Connection, tournament: Tournament) -> Json:
            named = settings.changed(tournament, request.settings, library).organizers
            with at_field("organizers"):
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
    async def import_roster(self, session: Session, request: asked.ImportRoster) -> Imported:
        """Enters the people of a roster."""
        by = session.player

        def rehearse(
            connection: Connection, tournament: Tournament
        ) -> tuple[dict[Row, Player], list[str]]:
            """Finds every fault before any player is made."""
            entries.check_organizer(tournament, by)
            if key := key_of(by.id, request.key, request):
                first_reply(connection, key)  # It refuses a key that was used for something else.
            with at_field("csv"):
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

        def enter(change: Change, by: Player) -> ImportCount:
            importing.enter(change, by, players)
            return {"imported": len(players), "notes": notes}

        found, notes = await self.tournaments.read(request.event, rehearse)
        players = await self.store.write(make)
        counted = await self._rule(session, request, enter)
        return {**counted, **await self.claims(session, request)}

    @route("event.claims")
    async def claims(self, session: Session, request: asked.AboutEvent) -> Claims:
        """The links and codes to hand out."""

        def read(connection: Connection, tournament: Tournament) -> Claims:
            teams = tournament.entrants.values() if tournament.status == "open" else ()
            codes = [TeamCode(entrant=t.id, name=t.name, code=t.code) for t in teams if t.code]
            return {"claims": storage.claims(connection, tournament), "teams": codes}

        return await self._consult(session, request, read)

    @route("event.log")
    async def log(self, session: Session, request: asked.ReadLog) -> AuditLog:
        """The last 2,000 entries of the audit log."""
        return await self._consult(
            session,
            request,
            lambda c, tournament: {"entries": storage.log(c, tournament.id, request.before)},
        )

    @route("event.seed")
    async def seed(self, session: Session, request: asked.Seed) -> None:
        """Seeds by hand, and sets `seeding` to `hand`."""

        def seed(change: Change, by: Player) -> None:
            if request.entrants is not None:
                entries.seed_by_hand(change, by, request.entrants)
            elif request.entrant and request.seed:
                entries.move_seed(change, by, request.entrant, request.seed)
            else:
                raise Refused(
                    "bad_request", "Give `entrants`, or an `entrant` and its `seed`.", "entrants"
                )

        await self._rule(session, request, seed)

    @route("event.add_bots")
    async def add_bots(self, session: Session, request: asked.AddBots) -> None:
        """Enters bots in a rehearsal."""
        return await self._rule(
            session, request, lambda c, by: entries.add_bots(c, by, request.count)
        )

    @route("event.start")
    async def start(self, session: Session, request: asked.AboutEvent) -> None:
        """Starts the event. Starting a running one changes nothing."""
        return await self._rule(session, request, progress.start)

    @route("event.cancel")
    async def cancel(self, session: Session, request: asked.AboutEvent) -> None:
        """Calls the event off."""
        return await self._rule(session, request, rulings.cancel)

    @route("event.advance")
    async def advance(self, session: Session, request: asked.AboutMatches) -> None:
        """Ends the break."""
        return await self._rule(
            session, request, lambda c, by: rulings.advance(c, by, request.match)
        )

    @route("event.pause")
    async def pause(self, session: Session, request: asked.AboutMatches) -> None:
        """Pauses the event, or one match."""
        match = request.match
        return await self._rule(
            session, request, lambda c, by: rulings.set_paused(c, by, match, paused=True)
        )

    @route("event.resume")
    async def resume(self, session: Session, request: asked.AboutMatches) -> None:
        """Resumes the event, or one match."""
        match = request.match
        return await self._rule(
            session, request, lambda c, by: rulings.set_paused(c, by, match, paused=False)
        )

    @route("event.add_time")
    async def add_time(self, session: Session, request: asked.AddEventTime) -> None:
        """Adds to the breaks, grace times, turn clocks and time caps that are running."""

        def add(change: Change, by: Player) -> _AddedTime:
            games = rulings.add_time(change, by, request.match, request.seconds)
            return {"games": games, "ruling": change.tournament.next_serial()}

        ruled = await self._rule(session, request, add)
        # A repeat goes to the rooms again, since the first may not have reached them all.
        more = inputs.AddTime(int(request.seconds * 1000), ruled["ruling"])
        await self.tournaments.add_time(request.event, ruled["games"], more)

    @route("event.announce")
    async def announce(self, session: Session, request: asked.Announce) -> None:
        """Tells every entrant something."""
        return await self._rule(
            session, request, lambda c, by: rulings.announce(c, by, request.text)
        )

    @route("event.disqualify")
    async def disqualify(self, session: Session, request: asked.Disqualify) -> None:
        """Puts an entrant out, for good."""
        entrant, reason = request.entrant, request.reason
        return await self._rule(
            session, request, lambda c, by: rulings.disqualify(c, by, entrant, reason)
        )

    @route("event.correct")
    async def correct(self, session: Session, request: asked.Correct) -> RulingEffects:
        """Sets a match's winner. Without `confirm`, it only shows what that would change."""
        return await self._overrule(session, request, request.winner)

    @route("event.replay")
    async def replay(self, session: Session, request: asked.Replay) -> RulingEffects:
        """Has a match played again. Without `confirm`, it only shows what that would change."""
        return await self._overrule(session, request, None)

    async def _overrule(
        self, session: Session, request: asked.Replay, winner: str | None
    ) -> RulingEffects:
        """It only shows the effects, until the request carries their `confirm`."""

        def overrule(change: Change, by: Player) -> RulingEffects:
            entries.check_organizer(change.tournament, by)
            effects = rulings.overrule(change, by, request.match, winner)
            if request.confirm not in (None, effects["confirm"]):
                raise Refused(
                    "conflict", "What depends on that match has changed. Look at it again."
                )
            return {**effects, "applied": request.confirm is not None}

        if request.confirm is None:
            by = session.player
            return await self.tournaments.try_out(request.event, lambda c: overrule(c, by))
        return await self.tournaments.change(session.player, request, overrule)

    @route("event.budget", "organizer")
    async def budget(self, session: Session, request: Plain) -> Wallet:
        """The caller's budget for prizes."""
        account = payouts.budget_of(session.player.id)
        return await self.store.read(lambda connection: ledger.wallet(connection, account))

    @route("event.grant", "admin")
    async def grant(self, session: Session, request: asked.GrantBudget) -> Wallet:
        """Adds to an organizer's budget for prizes."""
        admin = session.player

        def post(connection: Connection) -> Wallet:
            account = payouts.budget_of(registry.find(connection, request.organizer).id)
            cause = f"Prize budget from {admin.name}"
            corrections.grant(connection, account, request.currency, request.amount, cause)
            return ledger.wallet(connection, account)

        key = key_of(admin.id, request.key, request)
        return await self.store.write(lambda c: once(c, key, lambda: post(c)))
