"""The requests of events: for anyone, for entrants, and for those who run them."""

import asyncio
import secrets
from collections.abc import Callable

from sqlalchemy import Connection

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.messages import events as asked
from trialmaster.client_sdk.messages.session import Plain
from trialmaster.client_sdk.wire import Json
from trialmaster.server.accounts import register
from trialmaster.server.economy import corrections, ledger
from trialmaster.server.gateway.caller import Caller
from trialmaster.server.gateway.routes import Routes
from trialmaster.server.rooms import directory, inputs
from trialmaster.server.store.database import now
from trialmaster.server.store.keys import first_reply, key_of, once
from trialmaster.server.store.players import Player
from trialmaster.server.tournaments import (
    entries,
    export,
    importing,
    progress,
    purse,
    roster,
    rulings,
    settings,
    storage,
)
from trialmaster.server.tournaments.event import Draft, Event
from trialmaster.server.tournaments.roster import Row

Act = Callable[[Draft, Player], Json | None]

routes = Routes()


async def _change(caller: Caller, request: asked.AboutEvent, act: Act) -> Json:
    player = caller.player
    key = key_of(player.id, request.key, request)
    return await caller.world.events.change(request.event, lambda draft: act(draft, player), key)


async def _rule(caller: Caller, request: asked.AboutEvent, act: Act) -> Json:
    """A change that only the event's organizers and admins can make."""
    return await _change(caller, request, _guarded(act))


def _guarded(act: Act) -> Act:
    def guarded(draft: Draft, by: Player) -> Json | None:
        entries.check_organizer(draft.event, by)
        return act(draft, by)

    return guarded


async def _consult(
    caller: Caller, request: asked.AboutEvent, look: Callable[[Connection, Event], Json]
) -> Json:
    def guarded(connection: Connection, event: Event) -> Json:
        entries.check_organizer(event, caller.player)
        return look(connection, event)

    return await caller.world.events.read(request.event, guarded)


async def _ids_of(caller: Caller, typed: list[str]) -> list[str]:
    return await caller.world.store.read(lambda c: [register.find(c, t).id for t in typed])


# For anyone


@routes.on("event.list", "anyone")
async def list_events(caller: Caller, request: Plain) -> Json:
    return {"events": await caller.world.store.read(storage.listings)}


@routes.on("event.get", "anyone")
async def get(caller: Caller, request: asked.AboutEvent) -> Json:
    return await caller.world.events.view(request.event)


@routes.on("event.export", "anyone")
async def export_table(caller: Caller, request: asked.Export) -> Json:
    view = await caller.world.events.view(request.event)
    return {"csv": await asyncio.to_thread(export.TABLES[request.table], view)}


@routes.on("event.claim", "anyone")
async def claim(caller: Caller, request: asked.Claim) -> Json:
    return await caller.world.store.write(lambda c: storage.claim(c, request.code, request.key))


# For entrants


@routes.on("event.register")
async def register_entrant(caller: Caller, request: asked.Register) -> Json:
    def sign_up(draft: Draft, player: Player) -> Json:
        entrant = entries.register(draft, player, request.team, request.code)
        if draft.event.check_in_called:
            entrant.checked_in = True
        waits = entrant in entries.waiting(draft.event)
        code = entries.code_for(draft.event, player)
        return {"entrant": entrant.id, "name": entrant.name, "waiting": waits, "code": code}

    return await _change(caller, request, sign_up)


@routes.on("event.status")
async def status(caller: Caller, request: asked.AboutEvent) -> Json:
    def read(connection: Connection) -> Json:
        places = directory.places(connection, caller.player.id)
        room = next((place.room for place in places if place.event == request.event), None)
        listing, code = storage.listing(connection, request.event), None
        if listing["status"] == "open" and listing["seats"] > 2:
            event = Event.unpack(storage.load(connection, request.event)[0])
            code = entries.code_for(event, caller.player)
        return {**listing, "room": room, "code": code}

    return await caller.world.store.read(read)


@routes.on("event.check_in")
async def check_in(caller: Caller, request: asked.AboutEntrant) -> Json:
    return await _change(caller, request, lambda d, by: entries.check_in(d, by, request.entrant))


@routes.on("event.withdraw")
async def withdraw(caller: Caller, request: asked.AboutEntrant) -> Json:
    return await _change(caller, request, lambda d, by: entries.withdraw(d, by, request.entrant))


@routes.on("event.substitute")
async def substitute(caller: Caller, request: asked.Substitute) -> Json:
    def find(connection: Connection, event: Event) -> Player:
        try:
            return register.find(connection, event.find_player(request.entering))
        except Refused as refusal:
            if refusal.code != "not_found":
                raise
            return register.find(connection, request.entering)

    entering = await caller.world.events.read(request.event, find)
    rooms = await caller.world.store.read(lambda c: directory.of_event(c, request.event))
    unstarted = {game for game, room in rooms.items() if not room.begun}
    return await _change(
        caller,
        request,
        lambda draft, by: rulings.substitute(draft, by, request.leaving, entering, unstarted),
    )


# For organizers


@routes.on("event.create", "organizer")
async def create(caller: Caller, request: asked.CreateEvent) -> Json:
    world, player = caller.world, caller.player
    key = key_of(player.id, request.key, request)
    if key and (reply := await world.store.read(lambda c: first_reply(c, key))):
        return reply
    chosen = settings.checked(request, world.library)
    chosen.organizers = await _ids_of(caller, chosen.organizers)
    rulings.check_start_is_ahead(chosen, now())
    draft = Draft(Event(f"e_{secrets.token_hex(6)}", player.id, chosen), now())
    draft.note(player, "create", f"Created {chosen.name}.")
    return await world.events.create(draft, key)


@routes.on("event.update")
async def update(caller: Caller, request: asked.UpdateEvent) -> Json:
    library = caller.world.library

    def check(connection: Connection, event: Event) -> Json:
        named = settings.changed(event, request.settings, library).organizers
        ids = [register.find(connection, each).id for each in named]
        return request.settings | ({"organizers": ids} if "organizers" in request.settings else {})

    changes = await _consult(caller, request, check)
    return await _rule(
        caller,
        request,
        lambda draft, by: rulings.update(
            draft, by, settings.changed(draft.event, changes, library)
        ),
    )


@routes.on("event.import")
async def import_roster(caller: Caller, request: asked.ImportRoster) -> Json:
    world, by = caller.world, caller.player

    def rehearse(connection: Connection, event: Event) -> tuple[dict[Row, Player], list[str]]:
        """Finds every fault before any player is made."""
        entries.check_organizer(event, by)
        if key := key_of(by.id, request.key, request):
            first_reply(connection, key)  # It refuses a key that was used for something else.
        read, accounts = roster.read(request.csv, teams=event.team_size > 1), {}
        for row in read.rows:
            with roster.at_line(row.line):
                if row.account:
                    accounts[row] = register.find(connection, row.account)
        imported = storage.imported(connection, event.id)
        found = importing.newcomers(event, read.rows, accounts, imported)
        notes = read.notes + importing.notes(event, read.rows, found)
        importing.enter(Draft(event, now()), by, found)
        return found, notes

    def make(connection: Connection) -> dict[Row, Player]:
        return {
            row: player
            if row.account
            else storage.add_newcomer(connection, request.event, row.name)
            for row, player in found.items()
        }

    def enter(draft: Draft, by: Player) -> Json:
        importing.enter(draft, by, players)
        return {"imported": len(players), "notes": notes}

    found, notes = await world.events.read(request.event, rehearse)
    players = await world.store.write(make)
    return await _rule(caller, request, enter) | await claims(caller, request)


@routes.on("event.claims")
async def claims(caller: Caller, request: asked.AboutEvent) -> Json:
    def read(connection: Connection, event: Event) -> Json:
        teams = event.entrants.values() if event.status == "open" else ()
        codes = [{"entrant": t.id, "name": t.name, "code": t.code} for t in teams if t.code]
        return {"claims": storage.claims(connection, event), "teams": codes}

    return await _consult(caller, request, read)


@routes.on("event.log")
async def log(caller: Caller, request: asked.ReadLog) -> Json:
    return await _consult(
        caller, request, lambda c, event: {"entries": storage.log(c, event.id, request.before)}
    )


@routes.on("event.seed")
async def seed(caller: Caller, request: asked.Seed) -> Json:
    return await _rule(caller, request, lambda d, by: entries.seed_by_hand(d, by, request.entrants))


@routes.on("event.add_bots")
async def add_bots(caller: Caller, request: asked.AddBots) -> Json:
    return await _rule(caller, request, lambda d, by: entries.add_bots(d, by, request.count))


@routes.on("event.start")
async def start(caller: Caller, request: asked.AboutEvent) -> Json:
    return await _rule(caller, request, progress.start)


@routes.on("event.cancel")
async def cancel(caller: Caller, request: asked.AboutEvent) -> Json:
    return await _rule(caller, request, rulings.cancel)


@routes.on("event.advance")
async def advance(caller: Caller, request: asked.AboutMatches) -> Json:
    return await _rule(caller, request, lambda d, by: rulings.advance(d, by, request.match))


@routes.on("event.pause")
async def pause(caller: Caller, request: asked.AboutMatches) -> Json:
    match = request.match
    return await _rule(caller, request, lambda d, by: rulings.set_paused(d, by, match, paused=True))


@routes.on("event.resume")
async def resume(caller: Caller, request: asked.AboutMatches) -> Json:
    match = request.match
    return await _rule(
        caller, request, lambda d, by: rulings.set_paused(d, by, match, paused=False)
    )


@routes.on("event.add_time")
async def add_time(caller: Caller, request: asked.AddEventTime) -> None:
    """A repeat tells the rooms again, since the first may not have reached them all."""

    def add(draft: Draft, by: Player) -> Json:
        games = rulings.add_time(draft, by, request.match, request.seconds)
        return {"games": games, "ruling": draft.event.next_serial()}

    ruled = await _rule(caller, request, add)
    more = inputs.AddTime(int(request.seconds * 1000), ruled["ruling"])
    await caller.world.events.add_time(request.event, ruled["games"], more)


@routes.on("event.announce")
async def announce(caller: Caller, request: asked.Announce) -> Json:
    return await _rule(caller, request, lambda d, by: rulings.announce(d, by, request.text))


@routes.on("event.disqualify")
async def disqualify(caller: Caller, request: asked.Disqualify) -> Json:
    entrant, reason = request.entrant, request.reason
    return await _rule(caller, request, lambda d, by: rulings.disqualify(d, by, entrant, reason))


@routes.on("event.correct")
async def correct(caller: Caller, request: asked.Correct) -> Json:
    return await _overrule(caller, request, request.winner)


@routes.on("event.replay")
async def replay(caller: Caller, request: asked.Replay) -> Json:
    return await _overrule(caller, request, None)


async def _overrule(caller: Caller, request: asked.Replay, winner: str | None) -> Json:
    """It only shows the effects, until the request carries the `confirm` of those same effects."""

    def overrule(draft: Draft, by: Player) -> Json:
        entries.check_organizer(draft.event, by)
        effects = rulings.overrule(draft, by, request.match, winner)
        if request.confirm not in (None, effects["confirm"]):
            raise Refused("conflict", "What depends on that match has changed. Look at it again.")
        return {**effects, "applied": request.confirm is not None}

    if request.confirm is None:
        by = caller.player
        return await caller.world.events.try_out(request.event, lambda d: overrule(d, by))
    return await _change(caller, request, overrule)


# Budgets


@routes.on("event.budget", "organizer")
async def budget(caller: Caller, request: Plain) -> Json:
    account = purse.budget_of(caller.player.id)
    return await caller.world.store.read(lambda connection: ledger.wallet(connection, account))


@routes.on("event.grant", "admin")
async def grant(caller: Caller, request: asked.GrantBudget) -> Json:
    admin = caller.player

    def post(connection: Connection) -> Json:
        account = purse.budget_of(register.find(connection, request.organizer).id)
        cause = f"Prize budget from {admin.name}"
        corrections.grant(connection, account, request.currency, request.amount, cause)
        return ledger.wallet(connection, account)

    key = key_of(admin.id, request.key, request)
    return await caller.world.store.write(lambda c: once(c, key, lambda: post(c)))
