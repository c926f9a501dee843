"""What each offer adds to the house Card that it suits, over the best of the tiers below.

Usage: python tests/bench/gear.py [MATCHES] [RULESET ...]
It prints the tables of docs/players/gear.md. The best of the lower tiers, free gear included,
and the best other offer of the same tier, are searched for. All are then measured on MATCHES
matches that no search has seen.
"""

import sys
from functools import cache
from statistics import fmean

from contests import LIBRARY, Contest, best_of, results, sheet_of

from trialmaster.cards.builder import SPENT_BY_USE
from trialmaster.server.careers.armoury import armoury_of

UNSEEN = 1_000_000
HIGHEST_LEVEL = 10


class Build:
    """An adopted Card, at the lowest level at which it can use an offer."""

    def __init__(self, ruleset, key, level):
        self.ruleset, self.level = ruleset, level
        self.armoury = armoury = armoury_of(LIBRARY, ruleset)
        self.builder, house = armoury.builder, armoury.cards[key]
        self.card = self.builder.levelled(armoury.outfit(house, house), level)

    def can_use(self, gear):
        dressed = self.builder.put_on(self.card, gear)
        return dressed != self.card and not any(self.builder.flaws(dressed))

    def slots(self, gear):
        loadout = self.builder.loadout(self.builder.put_on(self.card, gear))
        return [slot for slot, held in loadout.items() if set(gear) & set(held)]

    def contest(self, gear):
        sheet = sheet_of(self.builder.put_on(self.card, gear))
        return Contest(self.ruleset, (sheet,), level=self.level)

    @cache  # noqa: B019  # Builds last as long as the program.
    def best(self, slot, tiers, matches, but=None):
        """Of single pieces. Tier 0 is standard issue."""
        pieces = {key: 0 for kind, key in sorted(self.armoury.issue) if kind != "ability"}
        pieces |= {o.gear[0]: o.tier for o in offers_of(self.ruleset) if not o.gear[1:]}
        rivals = [(key,) for key, tier in pieces.items() if tier in tiers and key != but]
        rivals = [gear for gear in rivals if self.can_use(gear) and self.slots(gear) == [slot]]
        contests = {self.contest(gear): gear for gear in rivals + [()] * (0 in tiers)}
        return contests[best_of(contests, matches)[0]] if contests else None


build_of = cache(Build)


def offers_of(ruleset):
    every = LIBRARY.house.offers.values()
    return [each for each in every if each.ruleset == ruleset and LIBRARY.is_on_sale(each)]


@cache
def rate(contest, matches):
    played = results([contest], range(UNSEEN, UNSEEN + matches))[contest]
    return 100 * fmean(each.score for each in played)


def row(offer, matches):
    builds = (
        build_of(offer.ruleset, offer.suits, level) for level in (0, *range(4, HIGHEST_LEVEL))
    )
    build = next(each for each in builds if each.can_use(offer.gear))
    wares, slots = build.builder.gear(), build.slots(offer.gear)
    below = [key for s in slots for key in build.best(s, range(offer.tier), matches // 3)]
    won = rate(build.contest(offer.gear), matches)
    gain, lead = won - rate(build.contest(below), matches), ""
    # A pack holds several items, and a set's rival would be two offers.
    if offer.goods(wares) not in (*SPENT_BY_USE, "set"):
        other = build.best(slots[0], (offer.tier,), matches // 6, offer.gear[0])
        lead = f"{won - rate(build.contest(other), matches):+.0f}" if other else ""
    currency = LIBRARY.house.masters[offer.master].currency.title()
    suits = offer.suits.title() + f", level {build.level}" * bool(build.level)
    price = f"{offer.price} {currency}"
    return offer.tier, offer.title(wares), price, suits, f"{won:.0f}%", f"{gain:+.0f}", lead


def main(matches="1000", *rulesets):
    for ruleset in rulesets or LIBRARY.books:
        print(f"\n## {ruleset}\n\n| Tier | Offer | Price | Suits | Wins | Gain | Lead |")
        print("|---" * 7 + "|")
        for offer in sorted(offers_of(ruleset), key=lambda o: (o.tier, o.master, o.price)):
            print("|", " | ".join(map(str, row(offer, int(matches)))), "|", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
