"""The modes that play an encounter from the house's content."""

from collections.abc import Mapping
from functools import lru_cache

from trialmaster.cards.encounter_checks import rulesets_of
from trialmaster.cards.encounters import MAX_PARTY, Encounter
from trialmaster.cards.library import Library
from trialmaster.modes.coliseum.encounter import EncounterTrial
from trialmaster.modes.coliseum.lesson import LessonTrial
from trialmaster.modes.coliseum.table import GameMasterTable
from trialmaster.modes.encounters.state import PARTY
from trialmaster.modes.match import Choice, Mode


@lru_cache(maxsize=8)
def _choice(library: Library, *, lessons: bool = False) -> Choice:
    encounters: Mapping[str, Encounter] = (
        library.house.lessons if lessons else library.house.encounters
    )
    maps, books = library.house.maps, library.books
    rulesets = {key: rulesets_of(each, books) for key, each in encounters.items()}
    return Choice(
        {key: each.name or each.map_in(maps).name for key, each in encounters.items()},
        next(iter(encounters), None),
        {key: each.text.strip() for key, each in encounters.items()},
        {key: able for key, able in rulesets.items() if len(able) < len(books)},
    )


ENCOUNTER = Mode(
    id="encounter",
    name="Encounter",
    section="Coliseum",
    text="A party of one to eight, on one side, with a task to do and monsters in the way.",
    match=EncounterTrial,
    hosted=GameMasterTable,
    seats=tuple(range(1, MAX_PARTY + 1)),
    usual_seats=4,
    teams=(PARTY,),
    currency="auctorati",
    choices=lambda library: {"encounter": _choice(library)},
    flaws=lambda house: (),
    companions=True,
)

LESSON = Mode(
    id="lesson",
    name="Lesson",
    section="Coliseum",
    text="Two minutes on one part of the game, learnt by doing it. Nothing is at stake.",
    match=LessonTrial,
    seats=(1,),
    usual_seats=1,
    teams=(PARTY,),
    currency=None,
    choices=lambda library: {"lesson": _choice(library, lessons=True)},
    flaws=lambda house: (),
    practice=True,
)
