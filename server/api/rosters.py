"""Rosters and their claim links. Unless a role is named, these are for an event's organizers."""

import asyncio
from contextlib import suppress
from itertools import islice

from attrs import frozen
from sqlalchemy import Connection

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol import tournaments as asked
from trialmaster.client_sdk.protocol.tournament_views import (
    Claimed,
    ClaimInfo,
    Claims,
    ImportCount,
    Imported,
    RosterLine,
    RosterPreview,
    TeamCode,
)
from trialmaster.server.accounts import registry
from trialmaster.server.api.routes import route
from trialmaster.server.clock import Clock
from trialmaster.server.codes import unlinked
from trialmaster.server.store.idempotency import first_reply, key_of, write_once
from trialmaster.server.store.players import Player
from trialmaster.server.store.store import Store
from trialmaster.server.tournaments import (
    claims,
    entries,
    export,
    importing,
    roster,
    roster_files,
    storage,
)
from trialmaster.server.tournaments.roster import Roster, Row
from trialmaster.server.tournaments.roster_columns import Layout, layout_of
from trialmaster.server.tournaments.service import TournamentService
from trialmaster.server.tournaments.tournament import Change, Tournament
from trialmaster.server.transport.session import Session

SAMPLE_ROWS = 3
SHOWN_CELL = 60
GUESSED_ENCODING = "It was read as Windows-1252. If the names look wrong, give its `encoding`."


@frozen
class _Plan:
    roster: Roster
    players: dict[Row, Player]
    lines: list[RosterLine]
    notes: list[str]


@frozen
class RostersApi:
    store: Store
    tournaments: TournamentService
    clock: Clock

    @route("event.read_roster")
    async def preview(self, session: Session, request: asked.ImportRoster) -> RosterPreview:
        """Shows what `event.import` would read and do, and changes nothing."""
        layouts, code_page = await self._layouts(session, request)
        name = request.sheet or next(
            (k for k, v in layouts.items() if v.has_names), next(iter(layouts))
        )
        layout = _sheet(layouts, name)
        rows = (
            cells for line, cells in layout.lines(strict=False) if line > layout.line and any(cells)
        )
        shown = RosterPreview(
            encoding=code_page,
            sheets=list(layouts),
            sheet=name,
            headings=[cell[:SHOWN_CELL] for cell in layout.headings],
            sample=[
                [c[:SHOWN_CELL] for c in cells[: len(layout.headings)]]
                for cells in islice(rows, SAMPLE_ROWS)
            ],
            columns=layout.columns if request.columns is None else request.columns,
            lines=[],
            notes=[],
            problem="",
        )
        try:
            plan = await self._plan(session.player, request, layout)
        except Refused as refusal:
            if refusal.code != "bad_request":
                raise
            return {**shown, "problem": refusal.message}
        return {**shown, "columns": plan.roster.columns, "lines": plan.lines, "notes": plan.notes}

    @route("event.import")
    async def import_roster(self, session: Session, request: asked.ImportRoster) -> Imported:
        """Enters the people of a roster, and corrects those who are entered: all or none."""
        by, (layouts, code_page) = session.player, await self._layouts(session, request)
        if key := key_of(by.id, request.key, request):
            await self.store.read(lambda c: first_reply(c, key))  # It refuses a misused key.
        rosters = [name for name, layout in layouts.items() if layout.has_names] or [*layouts][:1]
        if request.sheet is None and rosters[1:]:
            message = f"Several sheets hold names: {', '.join(rosters)}. Name one as the `sheet`."
            raise Refused("bad_request", message, "sheet")
        plan = await self._plan(by, request, _sheet(layouts, request.sheet or rosters[0]))

        def make(connection: Connection) -> dict[Row, Player]:
            made = dict(plan.players)
            for row, player in plan.players.items():
                if importing.is_new(player):
                    made[row] = claims.add_newcomer(connection, request.event, row.name)
                elif not row.account:
                    claims.add_link(connection, request.event, player.id)
            return made

        def enter(change: Change, by: Player) -> ImportCount:
            entries.check_organizer(change.tournament, by)
            lines = importing.enter(change, by, players, plan.roster.columns)
            added, changed = (sum(x["outcome"] == o for x in lines) for o in ("added", "changed"))
            return {"imported": added, "changed": changed, "notes": notes}

        notes = plan.notes + [GUESSED_ENCODING] * bool(code_page and not request.encoding)
        players = await self.store.write(make)
        counted = await self.tournaments.change(by, request, enter)
        return {**counted, **await self.links(session, asked.ReadClaims(event=request.event))}

    async def _layouts(
        self, session: Session, request: asked.ImportRoster
    ) -> tuple[dict[str, Layout], str]:
        await self.tournaments.read(
            request.event, lambda _, t: entries.check_organizer(t, session.player)
        )
        file = await roster_files.read(request)
        return await asyncio.to_thread(_layouts_of, file.sheets), file.code_page

    async def _plan(self, by: Player, request: asked.ImportRoster, layout: Layout) -> _Plan:
        """Finds every fault before any player is made."""

        def rehearse(connection: Connection, tournament: Tournament) -> _Plan:
            teams, accounts = tournament.team_size > 1, {}
            read = roster.read(
                layout, teams=teams, columns=request.columns, headed=not request.no_headings
            )
            for row in read.rows:
                with roster.at_line(row.line):
                    if row.account:
                        accounts[row] = registry.find(connection, row.account)
            imported, regulars = (
                claims.imported(connection, tournament.id),
                claims.regulars(connection, tournament),
            )
            players = importing.players_for(tournament, read.rows, accounts, imported, regulars)
            lines = importing.enter(Change(tournament, self.clock.now()), by, players, read.columns)
            notes = read.notes + importing.notes(tournament, players, lines, imported)
            return _Plan(read, players, lines, notes)

        return await self.tournaments.read(request.event, rehearse)

    @route("event.claims")
    async def links(self, session: Session, request: asked.ReadClaims) -> Claims:
        """The links and codes to hand out."""

        def read(connection: Connection, tournament: Tournament) -> Claims:
            entries.check_organizer(tournament, session.player)
            teams = tournament.entrants.values() if tournament.status == "open" else ()
            codes = [TeamCode(entrant=t.id, name=t.name, code=t.code) for t in teams if t.code]
            found = Claims(claims=claims.unused(connection, tournament), teams=codes)
            if request.origin:
                found["csv"] = export.claims_csv(found["claims"], request.origin)
            return found

        return await self.tournaments.read(request.event, read)

    @route("event.renew_claim")
    async def renew_claim(self, session: Session, request: asked.NamedEntrant) -> None:
        """Gives a guest whom this event's roster made a new link, for `event.claims` to list."""

        def renew(connection: Connection) -> None:
            tournament = Tournament.unpack(storage.load(connection, request.event)[0])
            entries.check_organizer(tournament, session.player)
            claims.renew(connection, tournament, session.player, request.entrant)

        await write_once(self.store, session.player.id, request, renew)

    @route("event.read_claim", "anyone")
    async def read_claim(self, session: Session, request: asked.Claim) -> ClaimInfo:
        """Whose link it is, and whether it works. This does not use it up."""
        return await self.store.read(lambda c: claims.describe(c, unlinked(request.code)))

    @route("event.claim", "anyone")
    async def claim(self, session: Session, request: asked.Claim) -> Claimed:
        """Becomes the player that a roster made. It works once, or again with the same `key`."""
        code = unlinked(request.code)
        return await self.store.write(lambda c: claims.claim(c, code, request.key))


def _layouts_of(sheets: dict[str, str]) -> dict[str, Layout]:
    layouts = {}
    for name, text in sheets.items():
        with suppress(Refused):  # It is blank.
            layouts[name] = layout_of(text)
    if not layouts:
        raise Refused("bad_request", "The roster is empty.")
    return layouts


def _sheet(layouts: dict[str, Layout], name: str) -> Layout:
    if name not in layouts:
        message = f"There is no sheet `{name}`. The file has: {', '.join(layouts) or 'none'}."
        raise Refused("bad_request", message, "sheet")
    return layouts[name]
