"""Trial Masters, what their vendors offer, and the numbers of a career."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from attrs import Factory, frozen
from msgspec import Meta

from trialmaster.cards.builder import Builder, Ware
from trialmaster.cards.problems import Flaw, unknown
from trialmaster.cards.reader import Count, Id, Name, Percent, Positive
from trialmaster.client_sdk.protocol.basics import Currency
from trialmaster.client_sdk.protocol.careers import WareKind

Goods = Literal[WareKind, "set"]
Tier = Annotated[int, Meta(ge=1, le=3)]
Discount = Annotated[int, Meta(ge=1, le=99)]


@frozen
class Experience:
    win: Count
    loss: Count


@frozen(kw_only=True)
class Master:
    """The Trial Master of the section that pays in `currency`."""

    name: Name
    section: Name
    place: Name
    text: str = ""
    currency: Currency
    sells: tuple[Goods, ...]
    xp: Experience


@frozen(kw_only=True)
class Offer:
    master: Id
    ruleset: Id
    gear: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=8)]
    price: Annotated[int, Meta(ge=2, le=1_000_000)]
    name: Name | None = None
    tier: Tier = 1
    suits: Id | None = None
    """The house Card that gains most by it."""
    withdrawn: bool = False
    """It is no longer sold. Those who own it keep it, and it counts as gear of its `tier`."""

    def title(self, wares: Mapping[str, Ware]) -> str:
        return self.name or " and ".join(wares[key].name for key in self.gear)

    def goods(self, wares: Mapping[str, Ware]) -> Goods:
        return "set" if len(set(self.gear)) > 1 else wares[self.gear[0]].kind


@frozen
class CareerNumbers:
    most_characters: Positive
    highest_level: Annotated[int, Meta(ge=1, le=100)]
    xp_step: Positive
    rp_win: Count
    rp_loss: Count
    rp_conceded: Count
    ranks: dict[Name, Count]

    durability: Positive
    advanced_durability: Positive
    wear_for_falling: Count
    repair_percent: Discount
    restock_percent: Discount
    rejuvenation_per_level: Positive
    rejuvenation_minutes: Count
    craft_endurance_percent: Percent
    tier_ranks: dict[Name, Tier] = Factory(dict)
    """The tier that each of these Ranks opens. The first is open to all."""

    def xp_for(self, level: int) -> int:
        return self.xp_step * level * (level - 1) // 2

    def rank_of(self, rp: int) -> str:
        reached = [name for name, least in self.ranks.items() if least <= rp]
        return max(reached, key=self.ranks.__getitem__, default="Unranked")

    def tier_at(self, rp: int) -> int:
        opened = (tier for rank, tier in self.tier_ranks.items() if self.ranks[rank] <= rp)
        return max(opened, default=1)

    def rank_for(self, tier: int) -> str | None:
        """The lowest that opens it."""
        opening = (rank for rank, opens in self.tier_ranks.items() if opens >= tier)
        return min(opening, key=self.ranks.__getitem__, default=None)

    def flaws(self) -> Iterator[Flaw]:
        for rank in self.tier_ranks.keys() - self.ranks.keys():
            yield unknown(("tier_ranks", rank), "Rank", rank, self.ranks)

    def lasts(self, *, advanced: bool) -> int:
        return self.advanced_durability if advanced else self.durability


def market_flaws(
    masters: Mapping[str, Master], offers: Mapping[str, Offer], builders: Mapping[str, Builder[Any]]
) -> Iterator[Flaw]:
    for key, offer in offers.items():
        if offer.master not in masters:
            yield unknown(("offers", key, "master"), "Trial Master", offer.master, masters)
        elif offer.ruleset not in builders:
            yield unknown(("offers", key, "ruleset"), "ruleset", offer.ruleset, builders)
        else:
            builder = builders[offer.ruleset]
            found = _offer_flaws(offer, masters[offer.master], builder.gear())
            yield from (flaw.under("offers", key) for flaw in found)
            if offer.suits and offer.suits not in builder.book.cards:
                yield unknown(("offers", key, "suits"), "Card", offer.suits, builder.book.cards)


def _offer_flaws(offer: Offer, master: Master, wares: Mapping[str, Ware]) -> Iterator[Flaw]:
    strange = [(index, key) for index, key in enumerate(offer.gear) if key not in wares]
    for index, key in strange:
        yield unknown(("gear", index), "gear", key, wares)
    if not strange and (goods := offer.goods(wares)) not in master.sells:
        fix = f"That vendor sells: {', '.join(master.sells)}."
        yield Flaw(("master",), "bad-value", f"{master.name} sells no {goods}.", fix)
    if offer.price < 2 * len(offer.gear):
        message = "Each piece must cost at least 2, so that mending it can cost less."
        yield Flaw(("price",), "bad-value", message)
