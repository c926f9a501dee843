"""All dice-pool content, and the rules for building a character from it."""

from collections.abc import Collection, Iterator, Mapping

from attrs import Factory, frozen

from trialmaster.cards.dice_pool.sheets import (
    Armour,
    Device,
    DicePoolCard,
    DicePoolMonster,
    Numbers,
)
from trialmaster.cards.dice_pool.traits import CARRY_KG, SETS, STAMINA, TESTS, TOP_RANK, TRAIT_MAP
from trialmaster.cards.monsters import monster_flaws
from trialmaster.cards.perks import Perks, PerkSet, added, of_whole_sets, set_flaws
from trialmaster.cards.problems import Flaw, KeyPath, unknown
from trialmaster.cards.reader import Id


@frozen(eq=False)
class DicePoolBook:
    numbers: Numbers
    cards: dict[Id, DicePoolCard]
    weapons: dict[Id, Device]
    armours: dict[Id, Armour]
    augs: dict[Id, Device]
    items: dict[Id, Device] = Factory(dict)
    monsters: dict[Id, DicePoolMonster] = Factory(dict)
    sets: dict[Id, PerkSet] = Factory(dict)
    companions: dict[Id, DicePoolCard] = Factory(dict)

    def is_banned(self, item: str) -> bool:
        return self.items[item].hostile

    @property
    def skills(self) -> Collection[str]:
        return TESTS

    def perks_of(self, card: DicePoolCard) -> Perks:
        worn = {
            key: known[key] for path, _, key, known in self._carried(card) if "pack" not in path
        }
        return added([*(each.perks for each in worn.values()), *of_whole_sets(self.sets, worn)])

    def flaws(self) -> Iterator[Flaw]:
        sections: dict[str, str] = {}
        for section in ("weapons", "armours", "augs", "items"):
            for key, gear in getattr(self, section).items():
                if sections.setdefault(key, section) != section:
                    message = f"`{key}` is also the id of one of the {sections[key]}."
                    yield Flaw((section, key), "duplicate-key", message)
                if isinstance(gear, Device):
                    yield from (flaw.under(section, key) for flaw in gear.flaws())
        yield from (flaw.under("numbers", "fists") for flaw in self.numbers.fists.flaws())
        for key, basic in self.numbers.basics.items():
            yield from (flaw.under("numbers", "basics", key) for flaw in basic.flaws())
        weapons = {("weapons", key): weapon for key, weapon in self.weapons.items()}
        for path, weapon in {**weapons, ("numbers", "fists"): self.numbers.fists}.items():
            if weapon.target != "enemy":
                yield Flaw((*path, "target"), "bad-value", "A weapon aims at an enemy.")
        for key, card in self.cards.items():
            yield from (flaw.under("cards", key) for flaw in self.card_flaws(card))
        yield from set_flaws(self.sets, sections)
        for key, card in self.companions.items():
            yield from (flaw.under("companions", key) for flaw in self.loadout_flaws(card))
        yield from monster_flaws(self.monsters)
        for key, monster in self.monsters.items():
            flaws = self.loadout_flaws(monster.sheet)
            yield from (flaw.under("monsters", key, "sheet") for flaw in flaws)

    def card_flaws(self, card: DicePoolCard) -> Iterator[Flaw]:
        yield from _set_flaws(card)
        yield from self.loadout_flaws(card)

    def loadout_flaws(self, card: DicePoolCard) -> Iterator[Flaw]:
        """What holds for monsters too, whose Actives are not the six sets."""
        yield from _split_flaws(card)
        if any(rank > TOP_RANK for rank in card.passives.values()):
            return
        kg = 0
        for path, what, key, known in self._carried(card):
            if key in known:
                kg += known[key].kg
                yield from _requirement_flaws(card, known[key], path)
            else:
                yield unknown(path, what, key, known)
        if kg > (most := CARRY_KG[card.rank("carry")]):
            message = f"The gear weighs {kg} kg, and Carry {card.rank('carry')} bears {most}."
            yield Flaw(("passives", "carry"), "illegal-build", message)
        if len(set(card.augs)) < len(card.augs):
            yield Flaw(("augs",), "illegal-build", "An Aug is listed twice.")
        if len(card.augs) > self.numbers.aug_slots:
            message = f"A body takes {self.numbers.aug_slots} Augs, not {len(card.augs)}."
            yield Flaw(("augs",), "illegal-build", message)
        if len(card.pack) > self.numbers.pack_size:
            message = f"A pack holds {self.numbers.pack_size} items, not {len(card.pack)}."
            yield Flaw(("pack",), "illegal-build", message)

    def lending_flaws(self, card: DicePoolCard) -> Iterator[Flaw]:
        for path, _, key, known in self._carried(card):
            for passive, rank in known[key].lent_to.items() if key in known else ():
                if (has := card.rank(passive)) < rank:
                    message = f"{known[key].name} needs {passive.title()} {rank}, not {has}."
                    yield Flaw(path, "illegal-build", message, needed_by=key)

    def _carried(
        self, card: DicePoolCard
    ) -> Iterator[tuple[KeyPath, str, str, Mapping[str, Device | Armour]]]:
        if card.weapon:
            yield ("weapon",), "weapon", card.weapon, self.weapons
        if card.armour:
            yield ("armour",), "armour", card.armour, self.armours
        for index, key in enumerate(card.augs):
            yield ("augs", index), "Aug", key, self.augs
        for index, key in enumerate(card.pack):
            yield ("pack", index), "item", key, self.items


def _set_flaws(card: DicePoolCard) -> Iterator[Flaw]:
    """Each level after the first adds one rank to one Active."""
    ranks = sorted(card.actives.get(active, 0) for active in TRAIT_MAP)
    gained = [rank - start for rank, start in zip(ranks, SETS, strict=True)]
    if min(gained) < 0 or sum(gained) != card.level - 1:
        message = f"The Actives are {', '.join(map(str, ranks))}."
        fix = f"Give each of the six one of the sets {', '.join(map(str, SETS))}"
        fix += (
            f", then add {card.level - 1} ranks for level {card.level}." if card.level > 1 else "."
        )
        yield Flaw(("actives",), "illegal-build", message, fix)


def _split_flaws(card: DicePoolCard) -> Iterator[Flaw]:
    for passive, rank in card.passives.items():
        if rank > TOP_RANK:
            message = f"`{passive}` is {rank}, but a Passive stops at {TOP_RANK}."
            yield Flaw(("passives", passive), "illegal-build", message)
    for active, (first, second) in TRAIT_MAP.items():
        rank, split = card.actives.get(active, 0), card.rank(first) + card.rank(second)
        if split != rank:
            message = f"`{first}` and `{second}` add up to {split}, but `{active}` is {rank}."
            yield Flaw(("actives", active), "illegal-build", message, "They share out its rank.")


def _requirement_flaws(card: DicePoolCard, gear: Device | Armour, path: KeyPath) -> Iterator[Flaw]:
    for name, needs, has in (
        ("Carry", gear.carry, card.rank("carry")),
        ("Acuity", gear.acuity, card.rank("acuity")),
        (
            "Stamina",
            gear.stamina if isinstance(gear, Device) else 0,
            STAMINA[card.rank("endurance")],
        ),
    ):
        if needs > has:
            yield Flaw(path, "illegal-build", f"{gear.name} needs {name} {needs}, not {has}.")
