"""Running an event. Unless a role is named, these are for its organizers and for admins."""

import secrets
from collections.abc import Callable
from typing import TypedDict, TypeVar, cast

from attrs import asdict, frozen
from sqlalchemy import Connection

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol import tournaments as asked
from trialmaster.client_sdk.protocol.basics import Plain, TournamentId, Wallet
from trialmaster.client_sdk.protocol.tournament_views import (
    AuditLog,
    Controls,
    RulingEffects,
    TournamentRef,
)
from trialmaster.client_sdk.protocol.tournaments import MAX_ORGANIZERS, EventSettings
from trialmaster.server import ledger
from trialmaster.server.accounts import registry
from trialmaster.server.api.routes import route
from trialmaster.server.clock import Clock
from trialmaster.server.economy import corrections
from trialmaster.server.rooms import inputs
from trialmaster.server.rooms.manager import RoomManager
from trialmaster.server.store.idempotency import Key, first_reply, key_of, once
from trialmaster.server.store.players import Player
from trialmaster.server.store.store import Store
from trialmaster.server.tournaments import (
    claims,
    controls,
    entries,
    leagues,
    payouts,
    rulings,
    settings,
    storage,
)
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

    @route("event.controls")
    async def controls(self, session: Session, request: asked.AboutEvent) -> Controls:
        """What an organizer may do now: to the event, to each entrant and to each match."""
        version, tournament, _ = await self.tournaments.current(request.event)
        entries.check_organizer(tournament, session.player)

        def read(connection: Connection) -> Controls:
            budget = ledger.wallet(connection, payouts.budget_of(tournament.owner))
            offered = controls.of(
                tournament, session.player, version.rooms, budget, self.clock.now()
            )
            offered["event"] += controls.renewal(
                tournament, claims.renewable(connection, tournament)
            )
            return offered

        return await self.store.read(read)

    @route("event.create", "organizer")
    async def create(self, session: Session, request: asked.CreateEvent) -> TournamentRef:
        """Creates an event."""
        player = session.player

        def choose(connection: Connection) -> EventSettings:
            chosen = settings.checked(asdict(request), self.manager.library)
            chosen.organizers = _ids_of(connection, chosen.organizers)
            chosen.league = chosen.league and leagues.own(connection, player, chosen.league).id
            return chosen

        return await self._create(player, key_of(player.id, request.key, request), choose)

    @route("event.copy", "organizer")
    async def copy(self, session: Session, request: asked.CopyEvent) -> TournamentRef:
        """Creates an event with the settings of one that the caller runs, and no entrants."""
        player = session.player
        source = await self._consult(session, request, lambda _, tournament: tournament)
        chosen = settings.next_week(source.settings, self.clock.now())
        chosen.organizers = [each for each in source.staff if each != player.id][:MAX_ORGANIZERS]
        chosen.prizes = chosen.prizes if request.prizes == "same" else []
        chosen.name = request.name or chosen.name
        chosen.starts_at = request.starts_at or chosen.starts_at

        def choose(connection: Connection) -> EventSettings:
            if chosen.league and not leagues.is_run_by(connection, player, chosen.league):
                chosen.league = None
            return settings.checked(asdict(chosen), self.manager.library)

        return await self._create(player, key_of(player.id, request.key, request), choose)

    async def _create(
        self, player: Player, key: Key | None, choose: Callable[[Connection], EventSettings]
    ) -> TournamentRef:
        if key and (reply := await self.store.read(lambda c: first_reply(c, key))):
            return cast(TournamentRef, reply)
        chosen, now = await self.store.read(choose), self.clock.now()
        rulings.check_start_is_ahead(chosen, now)
        change = Change(
            Tournament(TournamentId(f"e_{secrets.token_hex(6)}"), player.id, chosen), now
        )
        change.note(player, "create", f"Created {chosen.name}.")
        return await self.tournaments.create(change, key)

    @route("event.update")
    async def update(self, session: Session, request: asked.UpdateEvent) -> None:
        """Changes settings. After the end, only `league` can change."""
        library, changes, names = self.manager.library, dict(request.settings), {}

        def resolve(connection: Connection, tournament: Tournament) -> None:
            old, new = tournament.settings, settings.changed(tournament, request.settings, library)
            if "organizers" in changes:
                changes["organizers"] = _ids_of(connection, new.organizers)
            if old.league not in (None, new.league) and session.player.id != tournament.owner:
                leagues.own(connection, session.player, old.league or "")
            if new.league and new.league != old.league:
                changes["league"] = leagues.own(connection, session.player, new.league).id
            for who in (*old.organizers, *changes.get("organizers", ())):
                names[who] = registry.find(connection, who).name
            for key in old.league, changes.get("league"):
                if league := leagues.named(connection, key):
                    names[key] = league["name"]

        def update(change: Change, by: Player) -> None:
            rulings.update(change, by, settings.changed(change.tournament, changes, library), names)

        await self._consult(session, request, resolve)
        await self._rule(session, request, update)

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
    async def start(self, session: Session, request: asked.StartEvent) -> RulingEffects:
        """Starts the event, and names those who are dropped. Starting twice changes nothing."""
        keep = request.unchecked == "keep"
        unclaimed = {
            link["player"] for link in await self._consult(session, request, claims.unused)
        }
        return await self._confirmed(
            session, request, lambda c, by: rulings.start(c, by, unclaimed, keep=keep)
        )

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
    async def disqualify(self, session: Session, request: asked.Disqualify) -> RulingEffects:
        """Puts an entrant out, for good."""
        entrant, reason = request.entrant, request.reason
        return await self._confirmed(
            session, request, lambda c, by: rulings.disqualify(c, by, entrant, reason)
        )

    @route("event.correct")
    async def correct(self, session: Session, request: asked.Correct) -> RulingEffects:
        """Sets a match's winner. Without `confirm`, it only shows what that would change."""
        match, winner = request.match, request.winner
        return await self._confirmed(
            session,
            request,
            lambda c, by: rulings.overrule(c, by, match, winner),
        )

    @route("event.replay")
    async def replay(self, session: Session, request: asked.Replay) -> RulingEffects:
        """Has a match played again. Without `confirm`, it only shows what that would change."""
        match = request.match
        return await self._confirmed(
            session,
            request,
            lambda c, by: rulings.overrule(c, by, match, None),
        )

    async def _confirmed(
        self,
        session: Session,
        request: asked.Ruling | asked.Replay,
        act: Callable[[Change, Player], RulingEffects],
    ) -> RulingEffects:
        at_once = isinstance(request, asked.Ruling) and not request.preview
        applied = at_once or request.confirm is not None

        def rule(change: Change, by: Player) -> RulingEffects:
            entries.check_organizer(change.tournament, by)
            effects = act(change, by)
            if request.confirm not in (None, effects["confirm"]):
                raise Refused("conflict", "What depends on that has changed. Look at it again.")
            return {**effects, "applied": applied}

        if applied:
            return await self.tournaments.change(session.player, request, rule)
        by = session.player
        return await self.tournaments.try_out(request.event, lambda change: rule(change, by))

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


def _ids_of(connection: Connection, typed: list[str]) -> list[str]:
    with at_field("organizers"):
        return [registry.find(connection, each).id for each in typed]
