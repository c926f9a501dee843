"""`trialmaster episode play`: an unpublished season in the terminal, or on its own server."""

import asyncio
import tempfile
from collections.abc import AsyncIterator
from pathlib import Path
from typing import cast
from urllib.parse import urlencode

from rich.text import Text
from watchfiles import awatch

from trialmaster.cards.library import Library
from trialmaster.client_sdk.protocol.views import View
from trialmaster.client_sdk.terminal.draw import draw_view, target_name
from trialmaster.client_sdk.terminal.screen import Screen
from trialmaster.client_sdk.terminal.text import printable
from trialmaster.episodes.checking import Report, check
from trialmaster.episodes.pictures import by_served_name
from trialmaster.episodes.rehearsal import AUTHOR, Rehearsal
from trialmaster.modes.match import IllegalOption
from trialmaster.modes.sole_survivor.script import Season
from trialmaster.server.app import running
from trialmaster.server.settings import Settings


async def saves(folder: Path, library: Library, screen: Screen) -> AsyncIterator[Report]:
    """The report of each save that passes the check."""
    async for _ in awatch(folder, watch_filter=lambda _, path: path.endswith((".yaml", ".yml"))):
        report = await asyncio.to_thread(check, folder, library)
        for problem in report.problems:
            screen.say(str(problem), "yellow")
        if report.season:
            yield report


class TerminalRehearsal:
    def __init__(self, season: Season, library: Library, party: int, seed: int) -> None:
        self.screen = Screen()
        self.library = library
        self.party = party
        self.seed = seed
        self.rehearsal = Rehearsal(season, library, party, seed)

    async def play(self, watched: Path | None) -> None:
        watching = asyncio.create_task(self._watch(watched)) if watched else None
        try:
            self._show()
            while self.rehearsal.prompt or watching:
                self._answer(await self.screen.line())
        finally:
            if watching:
                watching.cancel()

    async def _watch(self, folder: Path) -> None:
        async for report in saves(folder, self.library, self.screen):
            season = report.sound()
            party = season.nearest_size(self.party)
            earlier, self.rehearsal = (
                self.rehearsal,
                Rehearsal(season, self.library, party, self.seed),
            )
            kept = self.rehearsal.repeat(earlier)
            self.rehearsal.news()
            self.screen.say(f"\nSaved. Replayed {kept} of {len(earlier.choices)} choices.", "green")
            self._show()

    def _show(self) -> None:
        screen, prompt = self.screen, self.rehearsal.prompt
        view = cast(View, self.rehearsal.view())
        for event in self.rehearsal.news():
            if event["text"] not in view["scene"]["text"]:
                screen.say(event["text"])
        screen.console.print(draw_view(view, AUTHOR))
        if outcome := self.rehearsal.run.outcome:
            screen.say(outcome.text, "bold green")
        if prompt is None:
            return
        screen.say(prompt.text, "bold")
        for number, option in enumerate(prompt.options, 1):
            targets = " ".join(target_name(view, target) for target in option.targets)
            line = Text.assemble(printable(f"{number:>3}  {option.label}  "))
            line.append(printable(targets), "cyan").append(printable(f" {option.text}"), "dim")
            screen.console.print(line)
        screen.show_question("A number, then any target:")

    def _answer(self, line: str) -> None:
        prompt, (number, _, typed) = self.rehearsal.prompt, line.lower().partition(" ")
        options = {str(n): option for n, option in enumerate(prompt.options if prompt else (), 1)}
        if number not in options:
            self.screen.say("That is not an option. Ctrl-D leaves.", "yellow")
            return
        targets = options[number].targets
        target = targets[0] if len(targets) == 1 else typed.strip() or None
        try:
            self.rehearsal.choose(options[number], target)
        except IllegalOption as error:
            self.screen.say(str(error), "yellow")
        else:
            self._show()


async def serve_draft(
    report: Report, party: int, content: Path | None, watched: Path | None
) -> None:
    screen = Screen()
    with tempfile.TemporaryDirectory() as data:
        async with running(Settings(port=0, data=Path(data), content=content)) as server:

            async def offer(draft: Report) -> None:
                server.catalog.shipped = {draft.sound().id: draft.sound().pack()}
                server.catalog.shipped_pictures |= by_served_name(draft.pictures)
                await server.catalog.refresh()

            await offer(report)
            query = urlencode({"season": report.sound().id, "seats": party})
            print(
                f"Play at http://127.0.0.1:{server.port}/#/play/sole-survivor?{query}", flush=True
            )
            if watched is None:
                await asyncio.Event().wait()
                return
            async for saved in saves(watched, server.manager.library, screen):
                await offer(saved)
                screen.say("Saved. Open the address again for a run of the new draft.", "green")
