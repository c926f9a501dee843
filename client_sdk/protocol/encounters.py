"""A player's own encounters."""

from typing import Annotated, NotRequired, TypedDict

from attrs import define
from msgspec import Meta

from trialmaster.client_sdk.protocol.basics import Json, Time, Word
from trialmaster.client_sdk.protocol.seasons import ProblemView

MAX_ENCOUNTER_CHARACTERS = 16_000

EncounterFile = Annotated[
    str,
    Meta(
        max_length=MAX_ENCOUNTER_CHARACTERS,
        description="A content file with one encounter, as YAML or JSON.",
    ),
]


class EncounterListing(TypedDict):
    encounter: str
    name: str
    rulesets: list[str]
    """Those that have its monsters."""
    saved: Time


class EncounterList(TypedDict):
    encounters: list[EncounterListing]


@define
class AboutEncounter:
    encounter: Word


class EncounterDocument(TypedDict):
    data: Json
    """As the file has it, with its map drawn in place."""
    yaml: str
    """A content file, which `cards check` reads too."""


@define
class CheckEncounter:
    text: EncounterFile


class EncounterCheck(TypedDict):
    problems: list[ProblemView]
    rulesets: list[str]
    data: NotRequired[Json]
    """If it has no error."""


@define
class SaveEncounter:
    text: EncounterFile
    encounter: Word | None = None
    """The one that it replaces."""
    key: Word | None = None


class EncounterRef(TypedDict):
    encounter: str


@define
class MeasureEncounter:
    text: EncounterFile
    ruleset: Word
    seats: Annotated[int, Meta(ge=1, le=8)]


class Measurement(TypedDict):
    matches: int
    won: int
    least: int
    """With `most`, the 95% interval of the party's chance, in percent."""
    most: int
    median_rounds: float


@define
class AboutRuleset:
    ruleset: Word


class MonsterEntry(TypedDict):
    id: str
    name: str
    text: str
    health: int


class EncounterParts(TypedDict):
    monsters: list[MonsterEntry]
    statuses: list[str]
    """Those that a Game Master can give."""
    skills: list[str]
    difficulties: dict[str, int]
    """Some values of a DIFS, by label."""
