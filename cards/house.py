"""The house's own content, which holds under every ruleset: maps, encounters and numbers."""

from collections.abc import Iterator

from attrs import Factory, frozen

from trialmaster.cards.achievements import Achievement
from trialmaster.cards.encounters import Encounter, EncounterNumbers, Lesson
from trialmaster.cards.gauntlet import (
    Boon,
    DailyNumbers,
    DoorKind,
    GauntletFight,
    GauntletNumbers,
    Twist,
)
from trialmaster.cards.ladder import Opponent
from trialmaster.cards.maps import Map
from trialmaster.cards.market import CareerNumbers, Master, Offer
from trialmaster.cards.problems import Flaw
from trialmaster.cards.reader import Count, Id, Percent, Positive
from trialmaster.cards.trial_numbers import ColiseumNumbers, ProvingGroundsNumbers
from trialmaster.client_sdk.protocol.basics import BotLevel


@frozen
class ArenaNumbers:
    round_limit: Positive
    floor_closes_from: Positive
    floor_left: Positive
    floor_harm_percent: Percent
    grace_percent: Percent = 0


@frozen
class Purse:
    """What a Trial pays before the house's reductions."""

    win: Count
    loss: Count


@frozen
class PayNumbers:
    purses: dict[Id, Purse]
    walkover_percent: Percent
    against_bots_percent: Percent
    against_new_guests_percent: Percent
    new_guest_minutes: Count
    taper_every: Positive
    # Content that 0.1.0 pinned to a live match lacks these.
    repeat_percent: Percent = 75
    newcomer_floor_percent: Percent = 65
    bot_level_percent: dict[BotLevel, Count] = Factory(dict)

    def daily_percent(self, earned: int) -> int:
        """Of the usual pay, for one who has earned so much in the last day."""
        return 100 >> earned // self.taper_every


@frozen(kw_only=True)
class StoryNumbers:
    """The XP for a finished run of a season."""

    paying: dict[Id, Count] = Factory(dict)
    """The seasons that give any, each with its last version that does."""
    episode: Count = 0
    escape: Count = 0
    first_find: Count = 0
    first_ending: Count = 0
    first_quest: Count = 0
    percent_a_knowledge: Count = 0


@frozen
class HouseNumbers:
    arena: ArenaNumbers
    proving_grounds: ProvingGroundsNumbers
    coliseum: ColiseumNumbers
    pay: PayNumbers
    career: CareerNumbers
    encounters: EncounterNumbers = Factory(EncounterNumbers)
    gauntlet: GauntletNumbers = Factory(GauntletNumbers)
    daily: DailyNumbers = Factory(DailyNumbers)
    stories: StoryNumbers = Factory(StoryNumbers)


@frozen
class House:
    numbers: HouseNumbers
    maps: dict[Id, Map]
    masters: dict[Id, Master]
    offers: dict[Id, Offer]
    encounters: dict[Id, Encounter] = Factory(dict)
    lessons: dict[Id, Lesson] = Factory(dict)
    fights: dict[Id, GauntletFight] = Factory(dict)
    door_kinds: dict[Id, DoorKind] = Factory(dict)
    boons: dict[Id, Boon] = Factory(dict)
    twists: dict[Id, Twist] = Factory(dict)
    opponents: dict[Id, Opponent] = Factory(dict)
    achievements: dict[Id, Achievement] = Factory(dict)

    def ladder(self, master: str) -> list[str]:
        return [key for key, each in self.opponents.items() if each.master == master]

    def flaws(self) -> Iterator[Flaw]:
        for key, drawn in self.maps.items():
            yield from (flaw.under("maps", key) for flaw in drawn.flaws())
        yield from (flaw.under("numbers", "career") for flaw in self.numbers.career.flaws())
        found = self.numbers.gauntlet.flaws(self.fights, self.twists)
        yield from (flaw.under("numbers", "gauntlet") for flaw in found)
