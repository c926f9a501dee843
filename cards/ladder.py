"""The named opponents whom each Trial Master sets, in the order of their file."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from attrs import frozen
from msgspec import Meta

from trialmaster.cards.book import Book
from trialmaster.cards.encounters import Briefing
from trialmaster.cards.gauntlet import Change
from trialmaster.cards.problems import Flaw, unknown
from trialmaster.cards.reader import Count, Id, Name, Positive
from trialmaster.client_sdk.protocol.basics import BotLevel

AGAINST_A_MONSTER = "duel"


@frozen(kw_only=True)
class Opponent(Change):
    name: Name
    master: Id
    mode: Id
    seats: Positive
    says: Briefing
    beaten: Briefing
    """What it says after a first win over it."""
    spoken_for_by: Name | None = None
    """Who says these, for one that cannot."""
    plays: dict[Id, Id]
    """By ruleset: a house Card, or in a Duel a monster."""
    map: Id | None = None
    levels: Annotated[int, Meta(ge=0, le=50)] = 0
    """Above those of the house Cards."""
    tier: Annotated[int, Meta(ge=0, le=3)] = 0
    """It carries the offers that suit its Card, up to this tier."""
    bot_level: BotLevel = "regular"
    prize: Count

    def line(self, words: str) -> str:
        return f"{self.spoken_for_by or self.name}: “{words}”"

    def flaws(self, masters: Mapping[str, object], books: Mapping[str, Book]) -> Iterator[Flaw]:
        if self.master not in masters:
            yield unknown(("master",), "Trial Master", self.master, masters)
        for ruleset, key in self.plays.items():
            if ruleset not in books:
                yield unknown(("plays", ruleset), "ruleset", ruleset, books)
            elif self.mode == AGAINST_A_MONSTER and key not in books[ruleset].monsters:
                yield unknown(("plays", ruleset), "monster", key, books[ruleset].monsters)
            elif self.mode != AGAINST_A_MONSTER and key not in books[ruleset].cards:
                yield unknown(("plays", ruleset), "Card", key, books[ruleset].cards)
