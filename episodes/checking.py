"""`check`: read a season, and find every problem in it."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from attrs import Factory, evolve, frozen

from trialmaster.cards.book import Book
from trialmaster.cards.library import Library, load_library, skipped_files
from trialmaster.cards.problems import ContentError, Flaw, Problem
from trialmaster.episodes import odds, outline, prover
from trialmaster.episodes.pictures import PictureFiles, Pictures
from trialmaster.episodes.reading import Reading, read_season
from trialmaster.episodes.references import References
from trialmaster.episodes.sources import Files, check_size, read_files
from trialmaster.episodes.story_tests import test_flaws
from trialmaster.episodes.structure import structure_flaws
from trialmaster.episodes.timing import out_of_time
from trialmaster.modes.sole_survivor.facts import listing
from trialmaster.modes.sole_survivor.script import Season, book_of

WARNINGS = (
    "unknown-skill", "no-effect", "bound-reached", "not-proved", "impossible-check", "out-of-time",
    "no-alt",
)  # fmt: skip
SHOWN_CAUSES = 6


@frozen
class Report:
    problems: list[Problem]
    season: Season | None = None
    """None if any problem is an error."""
    proofs: dict[int, str] = Factory(dict)
    """For each party size: `proved`, `counterexample`, `not proved` or `bound reached`."""
    states: int = 0
    files: Files = Factory(dict)
    pictures: dict[str, bytes] = Factory(dict)
    """Those that the season names, by path."""
    notes: list[str] = Factory(list)
    """What the proofs leave open, although nothing need be wrong."""
    tests: dict[str, bool] = Factory(dict)
    """Whether each of the author's tests passed."""
    counterexamples: dict[Problem, tuple[int, prover.Proof]] = Factory(dict)
    """Each with its party size."""

    def sound(self) -> Season:
        if self.season is None:
            raise ContentError(self.problems)
        return self.season


def check(place: Path | str, library: Library | None = None, *, prove: bool = True) -> Report:
    """Checks a season's folder or pack, against the shipped content unless given a library.

    Without `prove`, it neither searches nor runs the author's tests.
    """
    return Checker.of(Path(place), library or load_library(), f"{Path(place)}/").report(prove=prove)


def check_files(
    files: Files,
    library: Library,
    prefix: str = "",
    *,
    pictures: PictureFiles | None = None,
    prove: bool = True,
) -> Report:
    checker = Checker(library)
    checker.read(files, pictures or {}, prefix)
    return checker.report(prove=prove)


class Checker:
    """First the quick checks, after which a season can be played, and then the slow ones."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.problems: list[Problem] = []
        self.reading: Reading | None = None
        self._files: Files = {}
        self.pictures = Pictures({})

    @classmethod
    def of(cls, place: Path, library: Library, prefix: str) -> "Checker":
        checker = cls(library)
        checker.problems += skipped_files(place)
        try:
            if checker.is_sound:
                checker.read(*read_files(place), prefix)
        except ContentError as error:
            checker.problems += error.problems
        return checker

    @property
    def is_sound(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)

    def read(self, files: Files, pictures: PictureFiles, prefix: str) -> None:
        try:
            check_size(files, prefix or "season")
        except ContentError as error:
            self.problems += error.problems
            return
        reading = read_season(files, prefix, self.library, self.problems)
        if reading and not (reading.season.episodes or reading.unread):
            self.problems.append(reading.root.problem("missing-key", "The season has no episode."))
        if reading is None or not reading.season.episodes:
            return
        self._files, self.pictures = files, Pictures(pictures)
        self.problems += _located(reading, self.pictures.read(reading.season))
        season = evolve(reading.season, pictures=self.pictures.names)
        self.reading, book = evolve(reading, season=season), book_of(season, self.library)
        references = References(season, book, self.library.house.maps, reading.unread)
        self.problems += _located(reading, references.flaws())
        if not reading.unread and season.escape in season.episodes:
            self.problems += _located(reading, structure_flaws(season, sound=self.is_sound))
        if self.is_sound:
            self.problems += _located(reading, _beyond_reach(season, book))

    def report(self, *, prove: bool, stop: Callable[[], bool] = bool) -> Report:
        """Raises `prover.Stopped` as soon as `stop` returns true."""
        reading, problems = self.reading, set(self.problems)
        if reading is None or not self.is_sound:
            return Report(sorted(problems), files=self._files)
        season, book = reading.season, book_of(reading.season, self.library)
        proofs = {n: prover.prove(season, book, n, stop) for n in (season.sizes if prove else ())}
        troubles = {
            _located(reading, [_proof_flaw(season, size, proof)])[0]: (size, proof)
            for size, proof in _troubles(proofs)
        }
        failures = {
            key: _located(reading, test_flaws(season, self.library, key, test))
            for key, test in (reading.tests.items() if prove else ())
        }
        problems = problems.union(troubles, *failures.values())
        return Report(
            sorted(problems),
            None if any(problem.severity == "error" for problem in problems) else season,
            {size: str(proof.verdict) for size, proof in proofs.items()},
            sum(proof.states for proof in proofs.values()),
            self._files,
            self.pictures.data,
            _notes(proofs),
            {key: not failure for key, failure in failures.items()},
            {problem: found for problem, found in troubles.items() if found[1].way},
        )


def _located(reading: Reading, flaws: Iterable[Flaw]) -> list[Problem]:
    return [
        evolve(reading.root.locate(flaw), severity="warning" if flaw.code in WARNINGS else "error")
        for flaw in flaws
    ]


def _beyond_reach(season: Season, book: Book) -> Iterator[Flaw]:
    """What no party can come to, although the story may do without it."""
    for path, episode, scene in outline.scenes(season):
        if (check := scene.check) and isinstance(check.difs, int):
            most = odds.totals(season, book, season.draft(episode, book), check.skill).most
            most += sum(max(0, bonus) for bonus in odds.aids(season, check.skill).values())
            if most < check.difs:
                message = f"Nobody can pass this: the best Card here totals {most}"
                message += " at the most, with every unlock."
                yield Flaw((*path, "check", "difs"), "impossible-check", message, "Lower `difs`.")
    for key, episode in season.episodes.items():
        for name in out_of_time(episode, season.party.most):
            message = "The doom clock strikes before any party can come to this scene."
            fix = "Raise `after` under `doom`, or shorten the way."
            yield Flaw(("episodes", key, "scenes", name), "out-of-time", message, fix)


def _notes(proofs: dict[int, prover.Proof]) -> list[str]:
    return [
        f"Not proved for a run that a player leaves: in `{key}` the way on can rest on what one"
        " player does. If they have left, the doom clock ends the episode, and takes them."
        for key in dict.fromkeys(key for proof in proofs.values() for key in proof.personal)
    ]


def _troubles(proofs: dict[int, prover.Proof]) -> Iterable[tuple[int, prover.Proof]]:
    """Each once, for the smallest party that meets it."""
    failed = [(size, proof) for size, proof in proofs.items() if proof.verdict != "proved"]
    places = {tuple((w.episode, w.state.at) for w in p.way[-1:]): (n, p) for n, p in failed[::-1]}
    return places.values()


def _proof_flaw(season: Season, size: int, proof: prover.Proof) -> Flaw:
    if proof.verdict == "bound reached":
        message = f"For a party of {size}, the search stopped at its limit. Nothing is proved."
        fix = "Give each vote an option with no condition, and the escape a way with none."
        return Flaw(("party",), "bound-reached", message, fix)
    key, state, *_ = proof.way[-1]
    path, escape = ("episodes", key, "scenes", state.at), key == season.escape
    goal = "an escape" if escape else "its end" if state.after_death else "the death"
    if proof.verdict == "not proved":
        message = f"For a party of {size}, it is not proved that the story comes from here to"
        message += f" {goal}, nor is anything after it. That turns on {listing(proof.causes)},"
        fix = "Add a way on that does not ask about it."
        return Flaw(path, "not-proved", f"{message} which the search does not follow.", fix)
    steps = "; ".join(f"({n}) {choice}" for n, choice in enumerate(proof.choices, 1))
    lead = f"For a party of {size}" + (f", after {steps}:" if steps else ",")
    code = "no-escape" if escape else "no-death"
    if proof.late:
        message = f"{lead} the doom clock strikes before any way comes to {goal}."
        fix = "Shorten the way, or give `doom` a greater `after`, which counts every scene."
        return Flaw(("episodes", key, "doom"), code, message, fix)
    if escape:
        message, fix = "no escape is possible.", "Add a way out that does not need what was lost or"
        fix += " missed. If the story is meant to end so, give its ending `intended: true`."
    else:
        message = "only the doom clock can end the episode."
        fix = "Add an option with no condition that leads on."
    if causes := proof.causes[:SHOWN_CAUSES]:
        message += f" There, {'; '.join(causes)}."
    if "“Do nothing”" in steps:
        fix = f"To make each player choose, give that scene `must_pick: true`. Or: {fix}"
    return Flaw(path, code, f"{lead} {message}", fix)
