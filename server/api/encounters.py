"""Encounters. Any player has a library of their own, to play or to run at a table."""

import asyncio
from typing import cast

from attrs import Factory, asdict, frozen

from trialmaster.cards.encounter_checks import rulesets_of
from trialmaster.cards.encounter_files import as_data, as_yaml, read_encounter, self_contained
from trialmaster.cards.encounters import Encounter
from trialmaster.cards.problems import Problem, nearest
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import Plain
from trialmaster.client_sdk.protocol.encounters import (
    MAX_ENCOUNTER_CHARACTERS,
    AboutEncounter,
    AboutRuleset,
    CheckEncounter,
    EncounterCheck,
    EncounterDocument,
    EncounterList,
    EncounterParts,
    EncounterRef,
    MeasureEncounter,
    Measurement,
    SaveEncounter,
)
from trialmaster.client_sdk.protocol.seasons import ProblemView
from trialmaster.modes.figures import monster_entries
from trialmaster.modes.rulesets import RULESETS
from trialmaster.server.api.routes import route
from trialmaster.server.encounters import own
from trialmaster.server.encounters.measuring import Measurer
from trialmaster.server.limits import Limits
from trialmaster.server.rooms.manager import RoomManager
from trialmaster.server.store.idempotency import write_once
from trialmaster.server.store.store import Store
from trialmaster.server.transport.session import Session

SHOWN_PROBLEMS = 20
MEASURING_COST = 20_000
"""In characters of an upload."""


@frozen
class EncountersApi:
    store: Store
    manager: RoomManager
    limits: Limits
    measurer: Measurer = Factory(Measurer)

    @route("encounter.list")
    async def list_own(self, session: Session, request: Plain) -> EncounterList:
        """One's own, the newest first. The catalog lists the shipped ones."""
        player, library = session.player.id, self.manager.library
        return {"encounters": await self.store.read(lambda c: own.listings(c, player, library))}

    @route("encounter.get")
    async def get(self, session: Session, request: AboutEncounter) -> EncounterDocument:
        """One of one's own, or a shipped one."""
        player, library = session.player.id, self.manager.library
        found = await self.store.read(lambda c: own.find(c, player, request.encounter, library))
        encounter = self_contained(found, library.house.maps)
        self._charge(session, len(repr(encounter)) // 4)
        return {"data": as_data(encounter), "yaml": await asyncio.to_thread(as_yaml, encounter)}

    @route("encounter.check")
    async def check(self, session: Session, request: CheckEncounter) -> EncounterCheck:
        """Reads a file, and keeps nothing."""
        encounter, problems = await self._read(session, request.text)
        shown = [cast(ProblemView, asdict(problem)) for problem in problems[:SHOWN_PROBLEMS]]
        if encounter is None:
            return {"problems": shown, "rulesets": []}
        rulesets = rulesets_of(encounter, self.manager.library.books)
        return {"problems": shown, "rulesets": rulesets, "data": as_data(encounter)}

    @route("encounter.save")
    async def save(self, session: Session, request: SaveEncounter) -> EncounterRef:
        """Adds one to one's library, or replaces one there. A library holds 100."""
        player, encounter = session.player.id, await self._sound(session, request.text)
        if len(await asyncio.to_thread(as_yaml, encounter)) > MAX_ENCOUNTER_CHARACTERS:
            limit = f"the limit of {MAX_ENCOUNTER_CHARACTERS:,} characters"
            raise Refused("bad_request", f"Written out, this is over {limit}.", "text")
        return await write_once(
            self.store,
            player,
            request,
            lambda c: EncounterRef(encounter=own.save(c, player, request.encounter, encounter)),
        )

    @route("encounter.delete")
    async def delete(self, session: Session, request: AboutEncounter) -> None:
        """Takes one out of one's library, if it is there. A room that plays it goes on."""
        await self.store.write(lambda c: own.delete(c, session.player.id, request.encounter))

    @route("encounter.measure")
    async def measure(self, session: Session, request: MeasureEncounter) -> Measurement:
        """Bots with house Cards play it up to 100 times, which takes a few seconds."""
        encounter, library = await self._sound(session, request.text), self.manager.library
        if request.ruleset not in (able := rulesets_of(encounter, library.books)):
            message = f"Its monsters are those of {' and '.join(able)}."
            raise Refused("bad_request", message, "ruleset")
        self._charge(session, MEASURING_COST)
        return await self.measurer.measure(encounter, library, request.ruleset, request.seats)

    @route("encounter.parts")
    async def parts(self, session: Session, request: AboutRuleset) -> EncounterParts:
        """What a Game Master has to work with under a ruleset."""
        library, name = self.manager.library, request.ruleset
        if name not in RULESETS:
            message = f"There is no ruleset `{name}`. {nearest(name, RULESETS)}"
            raise Refused("bad_request", message, "ruleset")
        book, ruleset = library.books[name], RULESETS[name]
        return {
            "monsters": monster_entries(name, book),
            "statuses": list(ruleset.rules.statuses.in_content),
            "skills": sorted(book.skills),
            "difficulties": ruleset.difficulties,
        }

    async def _read(self, session: Session, text: str) -> tuple[Encounter | None, list[Problem]]:
        self._charge(session, len(text))
        return await asyncio.to_thread(read_encounter, text, self.manager.library)

    async def _sound(self, session: Session, text: str) -> Encounter:
        encounter, problems = await self._read(session, text)
        if encounter is None:
            first = next(problem for problem in problems if problem.severity == "error")
            message = f"Line {first.line}: {first.message} {first.suggestion}".strip()
            raise Refused("bad_request", message, "text")
        return encounter

    def _charge(self, session: Session, characters: int) -> None:
        """Reading YAML is slow, so an address has one allowance for it."""
        bucket = session.socket.address.encounter_text
        if self.limits.rate_limited and not bucket.spend():
            raise Refused(
                "rate_limited", "Too many encounters from your address. Try again shortly."
            )
        bucket.charge(characters)
