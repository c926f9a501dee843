"""House Cards that are stronger than they ship: for a bot's seat, or for a ladder's opponent."""

from functools import lru_cache
from statistics import median_low

from trialmaster.cards.book import Book
from trialmaster.cards.builder import SPENT_BY_USE
from trialmaster.cards.card import Card
from trialmaster.cards.library import Library


def house_level(book: Book) -> int:
    return median_low(card.level for card in book.cards.values())


@lru_cache(maxsize=256)
def strengthened(library: Library, ruleset: str, key: str, level: int, tier: int = 0) -> Card:
    """It puts on the lasting offers that suit it and are legal, the lowest tier first."""
    builder = library.builders[ruleset]
    card: Card = builder.levelled(library.books[ruleset].cards[key], level)
    for offer in sorted(library.house.offers.values(), key=lambda offer: offer.tier):
        if (offer.ruleset, offer.suits) == (ruleset, key) and offer.tier <= tier:
            dressed = builder.put_on(card, offer.gear)
            if offer.goods(builder.gear()) not in SPENT_BY_USE and not any(builder.flaws(dressed)):
                card = dressed
    return card
