"""`check`: read a season, and find every problem in it."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from attrs import Factory, evolve, frozen

from trialmaster.cards.book import Book
from trialmaster.cards.library import Library, load_library, skipped_files
from trialmaster.cards.problems import ContentError, Flaw, Problem, Severity
from trialmaster.episodes import odds, outline, prover
from trialmaster.episodes.reading import read_season
from trialmaster.episodes.references import References
from trialmaster.episodes.sources import Files, check_size, read_files
from trialmaster.episodes.structure import structure_flaws
from trialmaster.episodes.timing import out_of_time
from trialmaster.modes.sole_survivor.script import Season, book_of

WARNINGS = ("unknown-skill", "no-effect", "bound-reached", "impossible-check", "out-of-time")


@frozen
class Report:
    problems: list[Problem]
    season: Season | None = None
    """None if any problem is an error."""
    proofs: dict[int, str] = Factory(dict)
    """For each party size: `proved`, `counterexample` or `bound reached`."""
    states: int = 0
    files: Files = Factory(dict)

    def sound(self) -> Season:
        if self.season is None:
            raise ContentError(self.problems)
        return self.season


def check(place: Path | str, library: Library | None = None, *, prove: bool = True) -> Report:
    """Checks a season's folder or pack, against the shipped content unless given a library."""
    skipped = list(skipped_files(Path(place)))
    if any(problem.severity == "error" for problem in skipped):
        return Report(skipped)
    try:
        files = read_files(Path(place))
    except ContentError as error:
        return Report([*skipped, *error.problems])
    report = check_files(files, library or load_library(), f"{Path(place)}/", prove=prove)
    return evolve(report, problems=[*skipped, *report.problems])


def check_files(files: Files, library: Library, prefix: str = "", *, prove: bool = True) -> Report:
    problems: list[Problem] = []
    try:
        check_size(files, prefix or "season")
    except ContentError as error:
        return Report(error.problems)
    reading = read_season(files, prefix, library, problems)
    if reading is None or not reading.season.episodes:
        if reading and not reading.unread:
            problems.append(reading.root.problem("missing-key", "The season has no episode."))
        return Report(sorted(set(problems)))
    season = reading.season

    def add(flaws: Iterable[Flaw]) -> None:
        for flaw in flaws:
            severity: Severity = "warning" if flaw.code in WARNINGS else "error"
            node = reading.root.find(flaw.path)
            problems.append(node.problem(flaw.code, flaw.message, flaw.suggestion, severity))

    def errors() -> set[str]:
        return {problem.code for problem in problems if problem.severity == "error"}

    book = book_of(season, library)
    add(References(season, book, library.house.maps, reading.unread).flaws())
    if not reading.unread and season.escape in season.episodes:
        add(structure_flaws(season, sound=not errors()))
    if not errors():
        add(_beyond_reach(season, book))
    sizes = season.sizes if prove and not errors() else ()
    proofs = {size: prover.prove(season, book, size) for size in sizes}
    add(_proof_flaws(season, proofs))
    verdicts = {size: str(proof.verdict) for size, proof in proofs.items()}
    states = sum(proof.states for proof in proofs.values())
    return Report(sorted(set(problems)), None if errors() else season, verdicts, states, files)


def _beyond_reach(season: Season, book: Book) -> Iterator[Flaw]:
    """What no party can come to, although the story may do without it."""
    for path, episode, scene in outline.scenes(season):
        if check := scene.check:
            most = odds.margins(season, book, season.draft(episode, book), check).most
            most += sum(max(0, bonus) for bonus in odds.aids(season, check.skill).values())
            if most < 0:
                message = f"Nobody can pass this: the best Card here totals {check.difs + most}"
                message += " at the most, with every unlock."
                yield Flaw((*path, "check", "difs"), "impossible-check", message, "Lower `difs`.")
    for key, episode in season.episodes.items():
        for name in out_of_time(episode, season.party.most):
            message = "The doom clock strikes before any party can come to this scene."
            fix = "Raise `after` under `doom`, or shorten the way."
            yield Flaw(("episodes", key, "scenes", name), "out-of-time", message, fix)


def _proof_flaws(season: Season, proofs: dict[int, prover.Proof]) -> Iterator[Flaw]:
    """Each trouble once, for the smallest party that meets it."""
    failed = [(size, proof) for size, proof in proofs.items() if proof.verdict != "proved"]
    troubles = {(proof.episode, proof.scene): (size, proof) for size, proof in reversed(failed)}
    for size, proof in troubles.values():
        if proof.verdict == "bound reached":
            message = f"For a party of {size}, the search stopped at its limit. Nothing is proved."
            fix = "Give each vote an option with no condition, and the escape a way with none."
            yield Flaw(("party",), "bound-reached", message, fix)
            continue
        path = ("episodes", proof.episode, "scenes", proof.scene)
        steps = "; ".join(f"({n}) {choice}" for n, choice in enumerate(proof.choices, 1))
        lead = f"For a party of {size}" + (f", after {steps}:" if steps else ",")
        if proof.late:
            escape = proof.episode == season.escape
            code, goal = ("no-escape", "an escape") if escape else ("no-death", "the death")
            message = f"{lead} the doom clock strikes before any way comes to {goal}."
            fix = "Shorten the way, or give `doom` a greater `after`, which counts every scene."
            yield Flaw(("episodes", proof.episode, "doom"), code, message, fix)
        elif proof.episode == season.escape:
            fix = "Add a way out that does not need what was lost or missed."
            yield Flaw(path, "no-escape", f"{lead} no escape is possible.", fix)
        else:
            fix = "Add an option with no condition that leads on."
            yield Flaw(path, "no-death", f"{lead} only the doom clock can end the episode.", fix)
