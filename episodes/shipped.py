"""The seasons that come with Trialmaster."""

from functools import cache
from pathlib import Path

from attrs import evolve

from trialmaster.cards.library import Library, load_library
from trialmaster.cards.problems import ContentError, Problem
from trialmaster.episodes.pictures import Pictures, by_served_name
from trialmaster.episodes.reading import read_season
from trialmaster.episodes.sources import read_files
from trialmaster.modes.rulesets import DEFAULT_RULESET
from trialmaster.modes.sole_survivor import conditions
from trialmaster.modes.sole_survivor.script import Season

SEASONS = Path(__file__).with_name("seasons")
FIRST = "pass-one"
"""The one that a room gets if it names none."""


@cache
def _shipped() -> tuple[dict[str, bytes], dict[str, bytes]]:
    conditions.parser()  # Slow to build, so the first run does not do it on the event loop.
    pictures: dict[str, bytes] = {}
    folders = sorted(path.parent for path in SEASONS.glob("*/season.yaml"))
    seasons = [_read(folder, pictures) for folder in folders]
    seasons.sort(key=lambda season: (season.id != FIRST, season.ruleset != DEFAULT_RULESET))
    return {season.id: season.pack() for season in seasons}, pictures


def _read(folder: Path, served: dict[str, bytes]) -> Season:
    # Their checks and proofs are in the tests, and would only slow a server's start.
    (files, beside), problems = read_files(folder), list[Problem]()
    reading = read_season(files, f"{folder}/", load_library(), problems, shipped=True)
    if reading is None or problems:
        raise ContentError(problems)
    pictures = Pictures(beside)
    if flaws := list(pictures.read(reading.season)):
        raise ContentError(map(reading.root.locate, flaws))
    served |= by_served_name(pictures.data)
    return evolve(reading.season, pictures=pictures.names)


def shipped_pictures() -> dict[str, bytes]:
    """By the names that they are served under."""
    return _shipped()[1]


def with_shipped(library: Library) -> Library:
    return evolve(library, seasons=_shipped()[0])


def with_only(library: Library, season: Season) -> Library:
    return evolve(library, seasons={season.id: season.pack()})
