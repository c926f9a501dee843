"""All d100 content, and the references between its parts."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from attrs import Factory, frozen

from trialmaster.cards.d100.build_rules import build_flaws, load_limit
from trialmaster.cards.d100.numbers import D100Numbers
from trialmaster.cards.d100.sheets import (
    ALIGNED,
    TRAITS,
    Ability,
    Armour,
    D100Card,
    D100Monster,
    Gear,
    GearSet,
    Guard,
    Item,
    Knack,
    TalentKind,
    Weapon,
)
from trialmaster.cards.monsters import monster_flaws
from trialmaster.cards.perks import Perks, added, of_whole_sets, set_flaws
from trialmaster.cards.problems import Flaw, KeyPath, unknown
from trialmaster.cards.reader import Id

BIRTH = ("race", "class", "size", "resists")
"""What is chosen once, at level 1."""


@frozen(eq=False)
class D100Book:
    numbers: D100Numbers
    cards: dict[Id, D100Card]
    weapons: dict[Id, Weapon]
    armours: dict[Id, Armour]
    guards: dict[Id, Guard]
    abilities: dict[Id, Ability]
    items: dict[Id, Item] = Factory(dict)
    sets: dict[Id, GearSet] = Factory(dict)
    companions: dict[Id, D100Card] = Factory(dict)
    monsters: dict[Id, D100Monster] = Factory(dict)
    talents: dict[Id, TalentKind] = Factory(dict)

    def is_banned(self, item: str) -> bool:
        use = self.abilities.get(self.items[item].use or "")
        return use is None or use.hostile

    @property
    def skills(self) -> Collection[str]:
        talents = (talent for card in self.cards.values() for talent in card.talents)
        return {*TRAITS, *ALIGNED, *self.talents, *talents}

    @property
    def gear(self) -> dict[str, Gear]:
        return {**self.weapons, **self.armours, **self.guards, **self.items}

    def perks_of(self, card: D100Card) -> Perks:
        worn = card.armour, card.main_hand, card.off_hand, card.bracers
        sections: tuple[Mapping[str, Gear], ...] = self.weapons, self.armours, self.guards
        # Two of one weapon give its perks once.
        keys = dict.fromkeys(filter(None, worn))
        own = [each[key].perks for key in keys for each in sections if key in each]
        return added([*own, *of_whole_sets(self.sets, worn)])

    def load(self, card: D100Card) -> int:
        """Pounds carried. What is worn or wielded is not load."""
        return sum(self.items[key].weight for key in card.pack)

    def knack(self, card: D100Card, what: Knack) -> int:
        """What the Card's Talents and Skills add to this."""
        helping = (key for key, kind in self.talents.items() if kind.helps == what)
        return sum(card.talents[key].score for key in helping if key in card.talents)

    def flaws(self) -> Iterator[Flaw]:
        for key in sorted(self.talents.keys() & {*TRAITS, *ALIGNED, *BIRTH}):
            yield Flaw(("talents", key), "duplicate-key", f"`{key}` is already on every sheet.")
        sections: dict[str, str] = {}
        for section in ("weapons", "armours", "guards", "items"):
            for key in getattr(self, section):
                if sections.setdefault(key, section) != section:
                    message = f"`{key}` is also the id of one of the {sections[key]}."
                    yield Flaw((section, key), "duplicate-key", message)
        for key, item in self.items.items():
            if item.use is not None and item.use not in self.abilities:
                yield unknown(("items", key, "use"), "ability", item.use, self.abilities)
        yield from set_flaws(self.sets, sections)
        for key, ability in self.abilities.items():
            yield from (flaw.under("abilities", key) for flaw in _ability_flaws(ability))
        for key, card in self.cards.items():
            yield from (flaw.under("cards", key) for flaw in self.card_flaws(card))
        for key, card in self.companions.items():
            yield from (flaw.under("companions", key) for flaw in self.loadout_flaws(card))
        yield from monster_flaws(self.monsters)
        for key, monster in self.monsters.items():
            for path, what, name, known in self._references(monster.sheet):
                if name not in known:
                    yield unknown(("monsters", key, "sheet", *path), what, name, known)

    def card_flaws(self, card: D100Card) -> Iterator[Flaw]:
        yield from build_flaws(card)
        yield from self.loadout_flaws(card)

    def loadout_flaws(self, card: D100Card) -> Iterator[Flaw]:
        missing = False
        for path, what, key, known in self._references(card):
            if key not in known:
                missing = True
                yield unknown(path, what, key, known)
                continue
            yield from _unmet(card, known[key].needs.items(), known[key].name, key, path)
        if missing:
            return
        if card.off_hand and card.main_hand and self.weapons[card.main_hand].hands == 2:
            message = f"{self.weapons[card.main_hand].name} takes both hands."
            yield Flaw(("off_hand",), "illegal-build", message)
        capacity = self.numbers.base_capacity + card.traits.get("capacity", 0)
        if len(card.abilities) > capacity:
            message = f"Capacity allows {capacity} abilities, not {len(card.abilities)}."
            yield Flaw(("abilities",), "illegal-build", message)
        if len(set(card.abilities)) < len(card.abilities):
            yield Flaw(("abilities",), "illegal-build", "An ability is listed twice.")
        if self.load(card) > load_limit(card):
            message = f"The pack weighs {self.load(card)} lb; Strength allows {load_limit(card)}."
            yield Flaw(("pack",), "illegal-build", message)

    def lending_flaws(self, card: D100Card) -> Iterator[Flaw]:
        for path, _, key, known in self._references(card):
            if key in known:
                yield from _unmet(card, known[key].lent_to.items(), known[key].name, key, path)

    def _references(
        self, card: D100Card
    ) -> Iterator[tuple[KeyPath, str, str, dict[str, Gear | Ability]]]:
        light = {key: weapon for key, weapon in self.weapons.items() if weapon.light}
        shields = {key: guard for key, guard in self.guards.items() if guard.type == "shield"}
        bracers = {key: guard for key, guard in self.guards.items() if guard.type == "bracers"}
        yield ("armour",), "armour", card.armour, {**self.armours}
        if card.main_hand:
            yield ("main_hand",), "weapon", card.main_hand, {**self.weapons}
        if card.off_hand:
            yield ("off_hand",), "light weapon or shield", card.off_hand, {**light, **shields}
        if card.bracers:
            yield ("bracers",), "pair of bracers", card.bracers, {**bracers}
        for index, key in enumerate(card.pack):
            yield ("pack", index), "item", key, {**self.items}
        for index, key in enumerate(card.abilities):
            yield ("abilities", index), "ability", key, {**self.abilities}


def _unmet(
    card: D100Card, needs: Iterable[tuple[str, int]], what: str, key: str, path: KeyPath
) -> Iterator[Flaw]:
    scores = dict[str, int]([*card.attributes.items(), *card.traits.items()])
    for name, score in needs:
        if (has := scores.get(name, 0)) < score:
            message = f"{what} needs {name} {score}, not {has}."
            yield Flaw(path, "illegal-build", message, needed_by=key)


def _ability_flaws(ability: Ability) -> Iterator[Flaw]:
    harms = ability.strike or ability.damage or ability.fear or ability.push
    if not (harms or ability.heal or ability.effects):
        yield Flaw((), "bad-value", "This ability does nothing.", "Give it damage or an effect.")
    if harms and not ability.hostile:
        yield Flaw(("target",), "bad-value", "An ability that harms must aim at enemies.")
    if ability.heal and ability.hostile:
        yield Flaw(("heal",), "bad-value", "An ability that heals needs `target: ally` or `self`.")
    if ability.strike and ability.damage:
        message = "A strike deals its weapon's damage."
        yield Flaw(("damage",), "bad-value", message, "Use `bonus` to add to it.")
    if ability.target == "around" and not ability.radius:
        yield Flaw(("target",), "bad-value", "`around` needs a `radius`.")
