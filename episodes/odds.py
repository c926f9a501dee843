"""Which way a scene's check can go for the Cards that may be drafted."""

from typing import NamedTuple

from trialmaster.cards.book import Book
from trialmaster.modes.rulesets import RULESETS
from trialmaster.modes.sole_survivor.script import Check, Episode, Season


class Margins(NamedTuple):
    """The least and the most by which a roll can beat its difficulty, before any unlock."""

    least: int
    most: int


def aids(season: Season, skill: str) -> dict[str, int]:
    """Each unlock that changes this skill, and by how much."""
    return {key: u.bonus[skill] for key, u in season.unlocks.items() if u.bonus.get(skill)}


def margins(season: Season, book: Book, cards: list[str], check: Check) -> Margins:
    totals = [
        RULESETS[season.ruleset].check_totals(book, book.cards[key], check.skill) for key in cards
    ]
    least, most = min(low for low, _ in totals), max(high for _, high in totals)
    return Margins(least - check.difs, most - check.difs)


def distinct_cards(season: Season, book: Book, episode: Episode) -> list[str]:
    """One Card for each set that passes and fails the same checks, whatever is unlocked."""

    def outlook(card: str, check: Check) -> Margins:
        least, most = margins(season, book, [card], check)
        bonuses = aids(season, check.skill).values()
        best, worst = (sum(pick(0, bonus) for bonus in bonuses) for pick in (max, min))
        return Margins(max(least, -best - 1), min(most, -worst))

    checks = [scene.check for scene in episode.scenes.values() if scene.check]
    cards = season.draft(episode, book)
    return list({tuple(outlook(card, check) for check in checks): card for card in cards}.values())
