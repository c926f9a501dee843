"""Which way a scene's check can go for the Cards that may be drafted."""

from math import inf
from typing import NamedTuple

from trialmaster.cards.book import Book
from trialmaster.modes.rulesets import RULESETS
from trialmaster.modes.sole_survivor.script import Check, CheckResult, Episode, Season


class Totals(NamedTuple):
    """The least and the most that a roll can come to, before any unlock."""

    least: int
    most: int


def aids(season: Season, skill: str) -> dict[str, int]:
    """Each unlock that changes this skill, and by how much."""
    return {key: u.bonus[skill] for key, u in season.unlocks.items() if u.bonus.get(skill)}


def totals(season: Season, book: Book, cards: list[str], skill: str) -> Totals:
    each = [RULESETS[season.ruleset].check_totals(book, book.cards[key], skill) for key in cards]
    return Totals(min(low for low, _ in each), max(high for _, high in each))


def bands(season: Season, check: Check) -> dict[CheckResult, tuple[float, float]]:
    """The margins that give each of its results."""
    wide = check.margin or RULESETS[season.ruleset].critical_margin
    every: dict[CheckResult, tuple[float, float]] = {
        "pass": (0, wide - 1 if check.critical else inf),
        "fail": (1 - wide if check.fumble else -inf, -1),
        "critical": (wide, inf),
        "fumble": (-inf, -wide),
    }
    return {result: every[result] for result in check.ways}


def distinct_cards(season: Season, book: Book, episode: Episode) -> list[str]:
    """One Card for each set that passes and fails the same checks, whatever is unlocked."""

    def outlook(card: str, check: Check) -> tuple[int, int]:
        least, most = totals(season, book, [card], check.skill)
        if isinstance(check.difs, str) or check.critical or check.fumble:
            return least, most
        bonuses = aids(season, check.skill).values()
        best, worst = (sum(pick(0, bonus) for bonus in bonuses) for pick in (max, min))
        return max(least - check.difs, -best - 1), min(most - check.difs, -worst)

    checks = [scene.check for scene in episode.scenes.values() if scene.check]
    cards = season.draft(episode, book)
    return list({tuple(outlook(card, check) for check in checks): card for card in cards}.values())
