"""The Daily Trial: one Card, encounter and twist, the same for everybody who has the same lot."""

import hashlib
from collections.abc import Iterable, Iterator
from functools import cached_property
from random import Random
from typing import NamedTuple

from attrs import evolve

from trialmaster.cards.encounters import Encounter
from trialmaster.cards.gauntlet import Twist
from trialmaster.cards.house import House
from trialmaster.cards.library import Library
from trialmaster.cards.problems import Flaw
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.events import EndReason
from trialmaster.client_sdk.protocol.prompts import Option
from trialmaster.modes.coliseum.base import loss_percent
from trialmaster.modes.coliseum.encounter import EncounterTrial
from trialmaster.modes.encounters.state import MONSTERS, PARTY
from trialmaster.modes.match import DRAFT, Answer, Choice, Mode, Prompt
from trialmaster.modes.rulesets import DEFAULT_RULESET


class Draw(NamedTuple):
    card: str
    encounter: Encounter
    twist: Twist


def draw(library: Library, ruleset: str, lot: str) -> Draw:
    def one_of(what: str, keys: Iterable[str]) -> str:
        # By rank, so that adding an entry seldom changes a day's draw.
        return min(keys, key=lambda key: hashlib.sha256(f"{lot} {what} {key}".encode()).digest())

    house, book = library.house, library.books[ruleset]
    playable = (k for k, each in house.encounters.items() if each.kinds <= book.monsters.keys())
    encounter = house.encounters[one_of("encounter", playable)]
    twist = house.twists[one_of("twist", (k for k, each in house.twists.items() if each.daily))]
    return Draw(one_of("card", book.cards), encounter, twist)


class DailyTrial(EncounterTrial):
    @cached_property
    def drawn(self) -> Draw:
        # With no lot, as in a simulation, each match is another day's.
        return draw(self.library, self.setup.ruleset, self.setup.lot or self.dice.state.seed)

    @property
    def encounter(self) -> Encounter:
        return self.drawn.encounter

    def briefing(self) -> str:
        twist = self.drawn.twist
        return f"{super().briefing()} Today's twist is {twist.name}: {twist.text}"

    def _draft(self, player: PlayerId) -> Prompt:
        key, card = self.drawn.card, self.book.cards[self.drawn.card]
        return Prompt("Take today's Card", [Option("card", key, card.name, text=card.text)], DRAFT)

    def suggest(self, player: PlayerId, rng: Random) -> Answer:
        return super().suggest(player, rng) if self.battle.fighters else Answer(self.drawn.card)

    def scale(self) -> None:
        super().scale()
        self.state.progress.twist = self.drawn.twist.monsters
        for fighter in self.fight.party():
            self.battle.change(fighter, self.drawn.twist.party)

    def end(self, side: str, reason: EndReason, text: str) -> None:
        super().end(side, reason, text)
        numbers = self.library.house.numbers.daily
        score = numbers.harm_point * loss_percent(self.battle, self.team(MONSTERS), 100)
        if side == PARTY:
            now, most = self.battle.rules.health(self.fight.party()[0])
            spare = self.encounter.last_round - self.state.battle.round
            score = numbers.win + numbers.health_point * (100 * max(0, now) // most)
            score += numbers.spare_round * spare
        self.outcome = self.outcome and evolve(self.outcome, facts={"score": score})


def _flaws(house: House) -> Iterator[Flaw]:
    if not any(twist.daily for twist in house.twists.values()):
        yield Flaw(("twists",), "bad-value", "The Daily Trial needs a twist with `daily: true`.")
    for key, twist in house.twists.items():
        if twist.daily and twist.joined_by:
            message = "No monsters can join the Daily Trial, since its maps have no place for them."
            yield Flaw(("twists", key, "joined_by"), "bad-value", message)


DAILY = Mode(
    id="daily",
    name="Daily Trial",
    section="Coliseum",
    text="One Card, one task and one twist, the same for everybody today. The first try is scored.",
    match=DailyTrial,
    seats=(1,),
    usual_seats=1,
    teams=(PARTY,),
    currency="auctorati",
    choices=lambda library: {
        "day": Choice({"today": "Today"}, "today", rulesets={"today": [DEFAULT_RULESET]})
    },
    flaws=_flaws,
    waits=True,
)
