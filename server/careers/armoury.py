"""What a character may carry: standard issue, and the things that its player owns."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from attrs import Factory, define

from trialmaster.cards.book import ITEM_BAN
from trialmaster.cards.builder import SPENT_BY_USE, Loadout, slot_flaws
from trialmaster.cards.card import Card
from trialmaster.cards.library import Library
from trialmaster.cards.problems import Flaw, nearest
from trialmaster.client_sdk.errors import Refused
from trialmaster.modes.rulesets import DEFAULT_RULESET
from trialmaster.server.careers.holdings import COMPANION, Character, Thing

PACK = "pack"


@define
class Kit:
    """What a character would take into a match now."""

    card: Card
    things: list[Thing] = Factory(list)
    companion: Thing | None = None
    hindrances: list[str] = Factory(list)
    """Why it cannot go."""


class Armoury:
    """One ruleset's Cards and gear, as the house lends and sells them."""

    def __init__(self, library: Library, ruleset: str) -> None:
        self.ruleset = ruleset
        self.numbers = library.house.numbers.career
        self.builder = builder = library.builders[ruleset]
        self.cards = library.books[ruleset].cards
        self.banned = library.banned_items(ruleset)
        self.starting_level = min(card.level for card in self.cards.values())
        offers = sorted(library.house.offers.values(), key=lambda offer: -offer.tier)
        self.tiers = {key: o.tier for o in offers if o.ruleset == ruleset for key in o.gear}
        """Of all that is sold. A piece that is in several offers has the lowest."""
        self.issue: set[tuple[str, str]] = set()
        """The kind and id of what is lent to everybody: what house Cards carry and nobody sells."""
        for card in self.cards.values():
            slots = builder.slots(card)
            for slot, held in builder.loadout(card).items():
                for key in held:
                    kind = slots[slot].choices[key].kind
                    kept = key in self.tiers or kind in SPENT_BY_USE or self.bans(slot, key)
                    if kind == "ability" or not kept:
                        self.issue.add((kind, key))

    def house_card(self, key: str) -> Card:
        if key not in self.cards:
            raise Refused("not_found", f"There is no Card `{key}`. {nearest(key, self.cards)}")
        return self.cards[key]

    def card_of(self, character: Character) -> Card:
        """Its sheet, less banned items and any gear that the server's content has dropped."""
        card: Card = self.builder.read(character.plain_sheet)
        slots = self.builder.slots(card)
        loadout = {}
        for slot, held in self.builder.loadout(card).items():
            known = [key for key in held if key in slots[slot].choices and not self.bans(slot, key)]
            loadout[slot] = known if len(known) >= slots[slot].least else self._lent(card, slot)[:1]
        return self._with(card, loadout)

    def outfit(self, card: Card, like: Card) -> Card:
        """The Card in as much of a house Card's loadout as it can use, or the next best issue."""
        slots = self.builder.slots(card)
        bare = {k: held[: slots[k].least] for k, held in self.builder.loadout(card).items()}
        card = self._with(card, bare)
        flawed = len(list(self.builder.flaws(card)))  # A build in the making may be overspent.
        for slot, wanted in self.builder.loadout(like).items():
            lent, held = self._lent(card, slot), list[str]()
            for key in wanted:
                kind = self.builder.slots(like)[slot].choices[key].kind
                others = [k for k in lent if slots[slot].choices[k].kind == kind != "ability"]
                for choice in [key] * (key in lent) + others * (slots[slot].most == 1):
                    tried = self._with(card, {slot: [*held, choice]})
                    if (
                        len(held) < slots[slot].most
                        and len(list(self.builder.flaws(tried))) <= flawed
                    ):
                        card, held = tried, [*held, choice]
                        break
        return card

    def equip(self, card: Card, changes: Loadout, owned: Sequence[Thing]) -> Card:
        """Refuses what is illegal, and what is neither lent nor owned."""
        loadout = self.builder.loadout(card) | changes
        refuse(slot_flaws(self.builder.slots(card), loadout))
        if banned := [key for key in loadout[PACK] if key in self.banned]:
            raise Refused("illegal_build", f"{self.builder.gear()[banned[0]].name}: {ITEM_BAN}")
        before, card = card, self._with(card, loadout)
        has = Counter(thing.gear for thing in owned if thing.kind != COMPANION)
        for key, needed in Counter(key for _, key in self._not_lent(card)).items():
            if has[key] < needed:
                name = self.builder.gear()[key].name if key in self.builder.gear() else key
                raise Refused(
                    "not_owned", f"That takes {needed} of {name}, and you own {has[key]}."
                )
        refuse(self.flaws(card, before))
        return card

    def flaws(self, card: Card, before: Card | None) -> list[Flaw]:
        """A character may keep what it carried before, though its prerequisites have risen."""
        carried = self.builder.loadout(before).values() if before else ()
        kept = {key for held in carried for key in held}
        return [flaw for flaw in self.builder.flaws(card) if flaw.needed_by not in kept]

    def kit(self, character: Character, owned: Sequence[Thing]) -> Kit:
        """It goes without an item that is spent or away, but not without lasting gear."""
        kit = Kit(self.card_of(character))
        if character.state != "ready":
            kit.hindrances.append(f"{character.name} lies {character.state} in the Boneyard.")
        if character.room is not None:
            kit.hindrances.append(f"{character.name} is in a match.")
            return kit
        loadout, slots = self.builder.loadout(kit.card), self.builder.slots(kit.card)
        for slot, key in self._not_lent(kit.card):
            ware = slots[slot].choices[key]
            alike = [t for t in owned if t.gear == key and t.kind != COMPANION]
            if at_hand := [t for t in alike if _at_hand(t) and t not in kit.things]:
                kit.things.append(max(at_hand, key=lambda thing: thing.wear))
            elif ware.kind in SPENT_BY_USE:
                loadout[slot].remove(key)
            else:
                kit.hindrances.append(f"{ware.name} {_absence(alike)}.")
        kit.card = self._with(kit.card, loadout)
        kit.hindrances += [flaw.message for flaw in self.flaws(kit.card, kit.card)]
        if character.companion in self.builder.companions():
            bonded = (t for t in owned if (t.kind, t.gear) == (COMPANION, character.companion))
            kit.companion = next(filter(_at_hand, bonded), None)
        return kit

    def without_unowned(self, card: Card, owned: Sequence[Thing], like: Card) -> Card:
        """Standard issue takes the place of gear that is no longer owned."""
        has, loadout = (
            Counter(t.gear for t in owned if t.kind != COMPANION),
            self.builder.loadout(card),
        )
        for slot, key in list(self._not_lent(card)):
            has[key] -= 1
            if has[key] < 0:
                loadout[slot].remove(key)
        if loadout == self.builder.loadout(card):
            return card
        issued = self.builder.loadout(self.outfit(card, like))
        # What went may also have emptied another slot, as a two-handed weapon does.
        for slot, rule in self.builder.slots(card).items():
            if rule.most == 1 and not loadout[slot]:
                tried = loadout | {slot: [k for k in issued[slot] if k in self._lent(card, slot)]}
                if rule.least or not self.flaws(self._with(card, tried), card):
                    loadout = tried
        return self._with(card, loadout)

    def tier_of(self, things: Iterable[Thing]) -> int:
        """The highest among these. What content has dropped from sale counts as the first."""
        return max((self.tiers.get(t.gear, 1) for t in things if t.kind != COMPANION), default=0)

    def bans(self, slot: str, key: str) -> bool:
        return slot == PACK and key in self.banned

    def _with(self, card: Card, changes: Loadout) -> Card:
        changed: Card = self.builder.equip(card, self.builder.loadout(card) | changes)
        return changed

    def _lent(self, card: Card, slot: str) -> list[str]:
        choices = self.builder.slots(card)[slot].choices
        return [key for key, ware in choices.items() if (ware.kind, key) in self.issue]

    def _not_lent(self, card: Card) -> Iterator[tuple[str, str]]:
        slots = self.builder.slots(card)
        for slot, held in self.builder.loadout(card).items():
            for key in held:
                if (slots[slot].choices[key].kind, key) not in self.issue:
                    yield slot, key


def armoury_of(library: Library, ruleset: str | None) -> Armoury:
    ruleset = ruleset or DEFAULT_RULESET
    if ruleset not in library.builders:
        known = ", ".join(library.builders)
        raise Refused("bad_request", f"There is no ruleset `{ruleset}`. Try: {known}.")
    return _armoury(library, ruleset)


_armoury = lru_cache(maxsize=32)(Armoury)


def refuse(flaws: Iterable[Flaw]) -> None:
    if said := [f"{flaw.message} {flaw.suggestion}".strip() for flaw in flaws]:
        raise Refused("illegal_build", " ".join(said[:8]))


def _at_hand(thing: Thing) -> bool:
    return thing.state == "ready" and thing.room is None


def _absence(alike: Sequence[Thing]) -> str:
    if any(thing.room for thing in alike):
        return "is in another match"
    if any(thing.state == "broken" for thing in alike):
        return "is broken. Repair it or change the loadout"
    return "is no longer yours. Change the loadout"
