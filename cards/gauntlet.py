"""The Gauntlet's fights, boons and tiers, and the twists that the Daily Trial shares."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated

from attrs import Factory, frozen
from msgspec import Meta

from trialmaster.cards import perks
from trialmaster.cards.encounters import Briefing, Encounter, HealthPercent, Pack, Steps
from trialmaster.cards.perks import Perks
from trialmaster.cards.problems import Flaw, unknown
from trialmaster.cards.reader import Count, Id, Name, Percent

MAX_GAUNTLET_PARTY = 4

Percentage = Annotated[int, Meta(ge=-90, le=300)]


@frozen(kw_only=True)
class Change:
    """What is added to a fighter."""

    health: Percentage = 0
    """Of its full health."""
    attack: Steps = 0
    defence: Steps = 0
    perks: Perks = Factory(dict)

    @property
    def facts(self) -> str:
        amounts = {"% full health": self.health, " attack": self.attack, " defence": self.defence}
        numbers = ", ".join(f"{n:+}{what}" for what, n in amounts.items() if n)
        return f"{numbers and f'{numbers}.'} {perks.describe(self.perks)}".strip()


def together(changes: Iterable[Change]) -> Change:
    each = list(changes)
    return Change(
        health=sum(change.health for change in each),
        attack=sum(change.attack for change in each),
        defence=sum(change.defence for change in each),
        perks=perks.added(change.perks for change in each),
    )


@frozen(kw_only=True)
class Boon(Change):
    """It lasts for the rest of a run."""

    name: Name
    heals: Percent = 0
    """At once."""
    recovery: Percentage = 0
    """Added to what is regained after each fight."""
    party: Annotated[int, Meta(ge=1, le=MAX_GAUNTLET_PARTY)] = 1
    """The smallest that it is offered to."""

    @property
    def text(self) -> str:
        now = f"Regain {self.heals}% of full health now." * bool(self.heals)
        later = f"{self.recovery:+}% regained after each fight." * bool(self.recovery)
        return " ".join(filter(None, (now, later, self.facts)))


@frozen(kw_only=True)
class Twist:
    name: Name
    text: Briefing
    monsters: Change = Change()
    party: Change = Change()
    joined_by: Pack = ()
    """More monsters, in every fight."""
    champion: Change = Change()
    """Added to `monsters` in a Gauntlet's last fight."""
    recovery: Percentage = 0
    boons: Annotated[int, Meta(ge=-2, le=2)] = 0
    """Added to how many there are to choose from."""
    daily: bool = False
    """The Daily Trial may draw it."""


@frozen(kw_only=True)
class DoorKind:
    """Each step of the path has one door of each kind."""

    name: Name
    text: Briefing
    monsters: Change = Change()
    boons: Annotated[int, Meta(ge=0, le=3)] = 1
    recovery: Percentage = 0


@frozen(kw_only=True)
class GauntletFight(Encounter):
    depth: Id
    """The steps of the path at which it can be drawn."""


@frozen(kw_only=True)
class GauntletNumbers:
    path: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=20)] = ("champion",)
    """The depth of each step. The last has one fight, and the rest one for each kind."""
    tiers: Annotated[tuple[Id, ...], Meta(max_length=30)] = ()
    """The twist that each tier adds to those below it."""
    party: Change = Change()
    """What everybody who runs it has, before boons and twists."""
    recovery: Percent = 0
    boons: Annotated[int, Meta(ge=1, le=6)] = 3
    health_percent: dict[Id, tuple[HealthPercent, ...]] = Factory(dict)
    """Of the monsters' health, by ruleset, for each size of party."""
    purse_percent_a_tier: Count = 0

    def flaws(
        self, fights: Mapping[str, GauntletFight], twists: Mapping[str, Twist]
    ) -> Iterator[Flaw]:
        depths = {fight.depth for fight in fights.values()}
        for index, depth in enumerate(self.path):
            if depth not in depths:
                yield unknown(("path", index), "fight with the `depth`", depth, depths)
        for index, twist in enumerate(self.tiers):
            if twist not in twists:
                yield unknown(("tiers", index), "twist", twist, twists)
        for ruleset, percents in self.health_percent.items():
            if len(percents) != MAX_GAUNTLET_PARTY:
                message = f"Give one number for each size of party, from 1 to {MAX_GAUNTLET_PARTY}."
                yield Flaw(("health_percent", ruleset), "bad-value", message)


@frozen(kw_only=True)
class DailyNumbers:
    win: Count = 0
    health_point: Count = 0
    """For each percent of health that a winner has left."""
    spare_round: Count = 0
    harm_point: Count = 0
    """For each percent of the monsters' health that a loser took."""
    streak_prize: Count = 0
    """For each day of a streak after its first."""
    most_streak_prize: Count = 0
