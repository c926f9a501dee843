"""Achievements, each earned by what was so of one match."""

from collections.abc import Mapping
from typing import Literal

from attrs import Factory, frozen

from trialmaster.cards.encounters import Briefing
from trialmaster.cards.reader import Count, Id, Ids, Name, listed

Fact = Literal[
    "rounds", "seats", "allies", "rivals", "health", "fallen", "purse",
    "attacks", "damage", "wounds", "felled", "raised", "slams", "items", "last-stands",
    "critical", "combo", "counter", "opportunity",
    "companion", "rung",
    "gauntlet-tier", "streak", "quests",
]  # fmt: skip


@frozen(kw_only=True)
class Achievement:
    name: Name
    text: Briefing
    title: Name
    mode: Ids = ()
    """With none, any."""
    ruleset: Id | None = None
    won: bool = True
    """With false, the result does not matter."""
    least: dict[Fact, Count] = Factory(dict)
    most: dict[Fact, Count] = Factory(dict)

    def is_earned(self, mode: str, ruleset: str, facts: Mapping[str, int], *, won: bool) -> bool:
        return (
            (won or not self.won)
            and self.ruleset in (None, ruleset)
            and (not self.mode or mode in listed(self.mode))
            and all(facts.get(fact, 0) >= n for fact, n in self.least.items())
            and all(facts.get(fact, 0) <= n for fact, n in self.most.items())
        )
