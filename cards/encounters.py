"""An encounter: a map, who is on it, what the party must do, and how it can fail.

These classes are the format that authors write and the form that is stored: add fields with
defaults, but never rename one.
"""

from collections.abc import Iterator, Mapping
from typing import Annotated

from attrs import frozen
from msgspec import Meta

from trialmaster.cards.maps import Map, Place
from trialmaster.cards.monsters import Difficulty, Prey
from trialmaster.cards.problems import KeyPath
from trialmaster.cards.reader import Count, Id, Ids, Name, Positive, listed, numbered

ALL = "all"
MAX_PARTY = 8

Briefing = Annotated[str, Meta(max_length=1000)]
Rounds = Annotated[int, Meta(ge=1, le=50)]
Steps = Annotated[int, Meta(ge=-20, le=20)]
HealthPercent = Annotated[int, Meta(ge=1, le=2000)]


@frozen(kw_only=True)
class Placement:
    """A monster or an ally, with where it starts and how it differs from its kind."""

    kind: Id
    """An id from its ruleset's `monsters`."""
    id: Id | None = None
    """What an objective calls it. Several may share one."""
    name: Name | None = None
    at: Id | None = None
    """A square or a place. With none, it starts where its side does."""
    party: Annotated[int, Meta(ge=1, le=MAX_PARTY)] = 1
    """It comes only against a party of at least so many."""
    health: HealthPercent = 100
    health_each: Annotated[int, Meta(ge=0, le=2000)] = 0
    """Added to `health` for each of the party after the first."""
    attack: Steps = 0
    defence: Steps = 0
    hunts: Prey | None = None
    prey: Id | None = None
    """It goes for the one with this `id` first."""
    goal: Place | None = None
    """It makes for this place, and fights only on the way."""
    stays: bool = False
    waits: bool = False
    """It does nothing until it is hurt, or an enemy comes near."""
    idle: bool = False
    """It neither moves nor attacks, but its areas and its aura work."""
    hidden: bool = False


Pack = Annotated[tuple[Id | Placement, ...], Meta(max_length=24)]


def placement_of(entry: str | Placement) -> Placement:
    return Placement(kind=entry) if isinstance(entry, str) else entry


@frozen(kw_only=True)
class Group:
    """Those who come on together."""

    monsters: Pack = ()
    extra: tuple[Id | Placement, ...] = ()
    """One more monster for each of the party after the first, taken from these in turn."""
    allies: Pack = ()

    def monsters_for(self, party: int) -> list[Placement]:
        joining = (self.extra[n % len(self.extra)] for n in range(party - 1) if self.extra)
        return [p for p in map(placement_of, (*self.monsters, *joining)) if p.party <= party]

    def allies_for(self, party: int) -> list[Placement]:
        return [each for each in map(placement_of, self.allies) if each.party <= party]


@frozen(kw_only=True)
class Reinforcement(Group):
    round: Rounds = 1
    every: Rounds | None = None
    after: Id | None = None
    """A lever. They do not come until it has been worked."""
    text: Briefing = ""


@frozen(kw_only=True)
class Objective:
    """It is won when every part that it has is fulfilled. With none, all must be defeated."""

    defeat: Ids = ()
    reach: Place | None = None
    everyone: bool = False
    """All who still stand must `reach` it, and they must be half of the party or more."""
    survive: Rounds | None = None
    hold: Place | None = None
    rounds: Rounds = 3
    """How many round ends the party must `hold` it at."""
    protect: Ids = ()
    escort: Id | None = None
    to: Place | None = None
    work: Ids = ()

    @property
    def defeats(self) -> tuple[str, ...]:
        others = self.reach, self.survive, self.hold, self.escort, self.work
        return listed(self.defeat) or (() if any(others) else (ALL,))

    @property
    def protects(self) -> tuple[str, ...]:
        return (*listed(self.protect), *listed(self.escort))


@frozen(kw_only=True)
class Failure:
    """Ways to lose, besides the fall of the party or of one in its care, and the last round."""

    reach: Place | None = None
    """A monster ends its turn here."""
    fallen: Annotated[int, Meta(ge=1, le=MAX_PARTY)] | None = None
    """So many of the party are down at once."""


@frozen(kw_only=True)
class Encounter(Group):
    map: Id | Map
    name: Name | None = None
    text: Briefing = ""
    difficulty: Difficulty = "normal"
    objective: Objective = Objective()
    fail: Failure = Failure()
    reinforcements: Annotated[tuple[Reinforcement, ...], Meta(max_length=8)] = ()
    health: HealthPercent = 100
    """Of every monster's health."""
    rounds: Rounds = 12

    @property
    def last_round(self) -> int:
        return max(self.rounds, self.objective.survive or 0)

    def map_in(self, maps: Mapping[str, Map]) -> Map:
        return maps[self.map] if isinstance(self.map, str) else self.map

    def placements(self) -> Iterator[tuple[KeyPath, str | Placement]]:
        """All who could come, each with its path, in which the last name says its side."""
        groups: list[tuple[KeyPath, Group]] = [((), self)]
        groups += ((("reinforcements", n), late) for n, late in enumerate(self.reinforcements))
        for path, group in groups:
            for side in ("monsters", "extra", "allies"):
                yield from numbered(getattr(group, side), *path, side)

    @property
    def kinds(self) -> set[str]:
        return {placement_of(entry).kind for _, entry in self.placements()}


@frozen(kw_only=True)
class Step:
    """One thing that a lesson asks for. It is done when any of its conditions is met."""

    say: Briefing
    until: dict[Id, Name] | None = None
    """The fields of an event that is about the learner."""
    reach: Place | None = None
    same_turn: bool = False
    """If the turn ends first, the lesson goes back a step."""
    option: Name | None = None
    """The key of the option to use."""
    panic: Count = 0
    """The learner loses their nerve as the step begins, and must master this difficulty."""


@frozen(kw_only=True)
class Lesson(Encounter):
    """It is won when its last step is done, or its objective is."""

    ruleset: Id
    card: Id
    steps: Annotated[tuple[Step, ...], Meta(min_length=1, max_length=12)]
    learnt: Briefing = ""


@frozen
class EncounterNumbers:
    """How monsters keep up with a party whose mean level is not that of the house Cards."""

    # Content that 0.1.0 pinned to a live match has none, so each has a default.
    health_percent_a_level: Count = 4
    levels_a_step: Positive = 3
