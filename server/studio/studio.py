"""One season's folder, its last good draft, and the author's run of that."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from threading import Event

from trialmaster.cards.library import Library
from trialmaster.cards.problems import ContentError, Problem
from trialmaster.client_sdk.client import connect
from trialmaster.client_sdk.errors import Refused, TrialmasterError
from trialmaster.client_sdk.protocol.basics import Json
from trialmaster.client_sdk.seasons import publish_season
from trialmaster.episodes import painting, prover
from trialmaster.episodes.checking import Checker, Report
from trialmaster.episodes.counterexamples import steps_along
from trialmaster.episodes.draft_run import DraftRun
from trialmaster.episodes.folders import pack_of
from trialmaster.episodes.pictures import by_served_name
from trialmaster.episodes.steps import Playthrough
from trialmaster.episodes.survey import Survey
from trialmaster.modes.figures import monster_entries
from trialmaster.modes.match import Answer, IllegalOption
from trialmaster.modes.sole_survivor.script import Season, book_of
from trialmaster.server.studio import requests, views

SURVEY_RUNS = 200
SURVEY_SHOWN_EVERY = 0.4
"""In seconds."""
PUBLISH_PATIENCE = 10


class Studio:
    def __init__(self, folder: Path, library: Library, url: str, token: str) -> None:
        """`token` is only ever sent to `url`."""
        self.folder, self.library, self._url, self._token = folder, library, url, token
        self.shown: dict[str, Json] = {"server": {"url": url, "has_token": bool(token)}}
        """Each part of the page, as it was last sent."""
        self.on_change: Callable[[str], None] = lambda part: None
        self.pictures: dict[str, bytes] = {}
        self._draft: DraftRun | None = None
        self._report: Report | None = None
        self._survey, self._turns = Survey(library), 0
        self._outdated = Event()
        self._thinking: asyncio.Task[None] | None = None

    def _show(self, part: str, view: Json) -> None:
        self.shown[part] = view
        self.on_change(part)

    def _show_run(self, draft: DraftRun) -> None:
        self._turns += 1
        self._show("run", views.run_view(draft, str(self._turns)))

    # A save

    async def reload(self) -> None:
        self._outdated.set()
        checker = await asyncio.to_thread(Checker.of, self.folder, self.library, "")
        self._report, self._outdated = None, Event()
        sound = checker.reading if checker.is_sound else None
        self._show_problems(sorted(set(checker.problems)), broken=sound is None)
        if sound is None:
            return
        self.pictures |= by_served_name(checker.pictures.data)
        if self._draft:
            self._draft.use(sound.season)
        self._draft = self._draft or DraftRun(sound.season, self.library)
        self._show("season", views.season_view(sound.season))
        self._show_run(self._draft)
        self._thinking = asyncio.create_task(
            self._think(checker, sound.season, self._outdated, self._thinking)
        )

    def _show_problems(self, problems: list[Problem], *, broken: bool) -> None:
        self._show("problems", {**views.problems_view(problems, self._report), "broken": broken})

    async def _think(
        self, checker: Checker, season: Season, outdated: Event, before: asyncio.Task[None] | None
    ) -> None:
        """The slow work, which gives way to the next save."""
        with suppress(prover.Stopped):
            report = await asyncio.to_thread(checker.report, prove=True, stop=outdated.is_set)
            if not outdated.is_set():
                self._report = report
                self._show_problems(report.problems, broken=False)
        if before:
            await asyncio.wait([before])
        runs, played = islice(self._survey.runs(season), SURVEY_RUNS), 0

        def play_some() -> Json:
            until, counts = time.monotonic() + SURVEY_SHOWN_EVERY, next(runs)
            while (
                counts["run"] < SURVEY_RUNS and time.monotonic() < until and not outdated.is_set()
            ):
                next(runs)
            return views.survey_view(counts, done=counts["run"] == SURVEY_RUNS)

        while played < SURVEY_RUNS and not outdated.is_set():
            survey = await asyncio.to_thread(play_some)
            played = survey["counts"]["run"]
            if not outdated.is_set():
                self._show("survey", survey)

    async def close(self) -> None:
        self._outdated.set()
        if self._thinking:
            await self._thinking

    # Requests

    async def handle(self, request: requests.AnyRequest) -> Json:
        """Raises Refused, with words for the author."""
        if (draft := self._draft) is None:
            raise Refused("bad_request", "Mend the problems first.")
        try:
            return await self._handle(draft, request)
        except (IllegalOption, painting.NotSaved, ContentError, TrialmasterError) as error:
            raise Refused("bad_request", getattr(error, "message", str(error))) from None
        except OSError as error:
            raise Refused("unavailable", f"{error.filename}: {error.strerror}.") from None

    async def _handle(self, draft: DraftRun, request: requests.AnyRequest) -> Json:
        if getattr(request, "prompt", str(self._turns)) != str(self._turns):
            raise IllegalOption("The story has moved on.")
        match request:
            case requests.Preview(key=key, target=target):
                return {**draft.stepper.run.preview(draft.eyes, Answer(key, target))}
            case requests.Test():
                return {"text": views.as_test(draft)}
            case requests.Encounter(key=name):
                return self._encounter(draft.season, name)
            case requests.Paint():
                how = request.key, request.base, request.opened, request.painted
                file, data = await asyncio.to_thread(
                    painting.save_encounter, self.folder, self.library, *how
                )
                return {"file": file, "data": data}
            case requests.Publish():
                return await self._publish(request)
            case requests.Counterexample():
                reply = await self._play_counterexample(draft, request.problem)
            case _:
                reply = {}
                self._play(draft, request)
        self._show_run(draft)
        return reply

    def _play(self, draft: DraftRun, request: requests.AnyRequest) -> None:
        match request:
            case requests.Act(key=key, target=target):
                draft.change(lambda: draft.answer(Answer(key, target)))
            case requests.Take(step=step):
                draft.change(lambda: draft.take(step))
            case requests.Others():
                draft.change(draft.let_them_answer)
            case requests.Start(header=header):
                draft.change(lambda: draft.restart(header))
            case requests.Back():
                draft.back()
            case requests.Look():
                draft.eyes, draft.helped = draft.stepper.player(request.eyes), request.helped

    async def _play_counterexample(self, draft: DraftRun, number: int) -> Json:
        problems = self._report.problems[number : number + 1] if self._report else []
        if not (self._report and problems and problems[0] in self._report.counterexamples):
            raise IllegalOption("The files have changed since that was found.")
        party, proof = self._report.counterexamples[problems[0]]
        steps, whole = await asyncio.to_thread(
            steps_along, draft.season, self.library, party, proof.way
        )
        draft.follow(Playthrough(party=party), steps)
        return {"whole": whole}

    def _encounter(self, season: Season, key: str | None) -> Json:
        if key is not None and key not in season.encounters:
            raise IllegalOption(f"There is no encounter `{key}`.")
        monsters = monster_entries(season.ruleset, book_of(season, self.library))
        return {
            "data": key and painting.for_painter(season, self.library, key),
            "monsters": monsters,
        }

    async def _publish(self, request: requests.Publish) -> Json:
        token = request.token.strip() or (self._token if request.url == self._url else "")
        if not token:
            raise IllegalOption("Give an author's token for that server.")
        checker = await asyncio.to_thread(Checker.of, self.folder, self.library, "")
        packed = pack_of(await asyncio.to_thread(checker.report, prove=True))
        async with connect(
            request.url.strip(), token=token, control=True, patience=PUBLISH_PATIENCE
        ) as client:
            return {**await publish_season(client, packed.files, packed.pictures)}
