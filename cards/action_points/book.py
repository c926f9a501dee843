"""All action-points content, and the rules for building a character from it."""

from collections.abc import Collection, Iterator, Mapping
from typing import get_args

from attrs import Factory, frozen

from trialmaster.cards.action_points.derived_stats import BASE, LISTED_PRICES, SIZE_DEF, figures_of
from trialmaster.cards.action_points.sheets import (
    Action,
    ActionPointsCard,
    ActionPointsMonster,
    Figure,
    Item,
    Numbers,
    Power,
    Score,
    Species,
    Worn,
)
from trialmaster.cards.monsters import monster_flaws
from trialmaster.cards.perks import Perks, PerkSet, added, of_whole_sets, set_flaws
from trialmaster.cards.problems import Flaw, KeyPath, unknown
from trialmaster.cards.reader import Id


@frozen(eq=False)
class ActionPointsBook:
    numbers: Numbers
    cards: dict[Id, ActionPointsCard]
    weapons: dict[Id, Power]
    powers: dict[Id, Power]
    items: dict[Id, Item] = Factory(dict)
    monsters: dict[Id, ActionPointsMonster] = Factory(dict)
    species: dict[Id, Species] = Factory(dict)
    armours: dict[Id, Worn] = Factory(dict)
    charms: dict[Id, Worn] = Factory(dict)
    sets: dict[Id, PerkSet] = Factory(dict)
    companions: dict[Id, ActionPointsCard] = Factory(dict)

    def is_banned(self, item: str) -> bool:
        return self.items[item].hostile

    @property
    def skills(self) -> Collection[str]:
        return get_args(Score)

    @property
    def prices(self) -> dict[str, int]:
        return dict([*LISTED_PRICES.items(), *self.numbers.prices.items()])

    @property
    def limits(self) -> dict[str, int]:
        """The most that can be bought of a figure."""
        most = self.numbers.most_off_def
        return {"turns": self.numbers.most_turns - 1, "off": most, "def": most}

    def figures(self, card: ActionPointsCard) -> dict[Figure, int]:
        return figures_of(card, self.species.get(card.species or ""))

    def perks_of(self, card: ActionPointsCard) -> Perks:
        own = [known[key].perks for _, _, key, known in self._worn(card)]
        own += [self.weapons[card.weapon].perks] if card.weapon else []
        return added([*own, *of_whole_sets(self.sets, (card.weapon, card.armour, card.charm))])

    def budget(self, level: int) -> int:
        return self.numbers.expt + self.numbers.expt_per_level * (level - 1)

    def bill(self, card: ActionPointsCard) -> dict[str, int]:
        """The expt that each part of a build costs. A weakness refunds nothing."""
        prices = self.prices
        bill: dict[str, int] = {
            name: prices[name] * max(0, amount)
            for name, amount in (*card.scores.items(), *card.bought.items())
        }
        trained = {card.weapon, card.sidearm} - {None, *card.untrained}
        bill["size"] = prices["def"] * max(0, SIZE_DEF[card.size])
        bill["training"] = prices["training"] * len(trained)
        bill["gear and powers"] = sum(known[key].expt for _, _, key, known in self._carried(card))
        return {name: expt for name, expt in bill.items() if expt}

    def left(self, card: ActionPointsCard) -> int:
        """The expt that could still go on scores and figures.

        Some are kept back for a kit, so that nobody builds a character who cannot be armed.
        """
        bill = self.bill(card)
        kit = bill.get("training", 0) + bill.get("gear and powers", 0)
        return self.budget(card.level) - sum(bill.values()) - max(0, self.numbers.kit_expt - kit)

    def flaws(self) -> Iterator[Flaw]:
        for section in ("weapons", "powers", "items"):
            for key, action in getattr(self, section).items():
                yield from (flaw.under(section, key) for flaw in action.flaws())
        weapons = {("weapons", key): weapon for key, weapon in self.weapons.items()}
        weapons |= {("numbers", key): getattr(self.numbers, key) for key in ("fists", "shove")}
        for path, weapon in weapons.items():
            if weapon.target != "enemy":
                yield Flaw((*path, "target"), "bad-value", "A weapon aims at an enemy.")
        sections: dict[str, str] = {}
        for section in ("weapons", "items", "armours", "charms"):
            for key in getattr(self, section):
                if sections.setdefault(key, section) != section:
                    message = f"`{key}` is also the id of one of the {sections[key]}."
                    yield Flaw((section, key), "duplicate-key", message)
        yield from set_flaws(self.sets, sections)
        for key, card in self.companions.items():
            yield from (flaw.under("companions", key) for flaw in self.loadout_flaws(card))
        for key, species in self.species.items():
            for figure, amount in species.figures.items():
                if amount < 0 and figure not in ("off", "def") and BASE[figure] + amount < 1:
                    message = f"This would leave less than 1 of `{figure}`."
                    yield Flaw(("species", key, "figures", figure), "bad-value", message)
        for key, card in self.cards.items():
            yield from (flaw.under("cards", key) for flaw in self.card_flaws(card))
        yield from monster_flaws(self.monsters)
        for key, monster in self.monsters.items():
            flaws = self.loadout_flaws(monster.sheet)
            yield from (flaw.under("monsters", key, "sheet") for flaw in flaws)

    def card_flaws(self, card: ActionPointsCard) -> Iterator[Flaw]:
        flaws = list(self.loadout_flaws(card))
        yield from flaws
        limits = self.limits
        for figure, amount in card.bought.items():
            if amount > limits.get(figure, amount):
                message = f"At most {limits[figure]} of `{figure}` can be bought, not {amount}."
                yield Flaw(("bought", figure), "illegal-build", message)
        if any(flaw.code == "unknown-name" for flaw in flaws):
            return
        bill, budget = self.bill(card), self.budget(card.level)
        if (left := self.left(card)) < 0:
            message = f"The build is {-left} expt over the {budget} of level {card.level}"
            kept = f", of which {self.numbers.kit_expt} are kept for weapons and powers."
            message += kept if sum(bill.values()) + left != budget else "."
            parts = ", ".join(f"{name} {expt}" for name, expt in bill.items())
            yield Flaw(("bought",), "illegal-build", message, f"It spends: {parts}.")

    def loadout_flaws(self, card: ActionPointsCard) -> Iterator[Flaw]:
        """What holds for monsters too, which have no budget."""
        figures = self.figures(card)
        if card.species and card.species not in self.species:
            yield unknown(("species",), "species", card.species, self.species)
        for path, what, key, known in self._carried(card):
            if key not in known:
                yield unknown(path, what, key, known)
            elif (action := known[key]).cost > figures["ap"]:
                message = f"{action.name} takes {action.cost} AP, and a turn gives {figures['ap']}."
                yield Flaw(path, "illegal-build", message)
            elif action.end > figures["end"]:
                message = f"{action.name} takes {action.end} END, out of {figures['end']}."
                yield Flaw(path, "illegal-build", message)
        for path, what, key, worn in self._worn(card):
            if key not in worn:
                yield unknown(path, what, key, worn)
        for index, key in enumerate(card.untrained):
            if key not in (card.weapon, card.sidearm):
                message = f"`{key}` is neither the weapon nor the sidearm."
                yield Flaw(("untrained", index), "illegal-build", message)
        if card.sidearm and card.weapon in (None, card.sidearm):
            yield Flaw(("sidearm",), "illegal-build", "A sidearm goes with another `weapon`.")
        if len(set(card.powers)) < len(card.powers):
            yield Flaw(("powers",), "illegal-build", "A power is listed twice.")
        if len(card.pack) > self.numbers.pack_size:
            message = f"A pack holds {self.numbers.pack_size} items, not {len(card.pack)}."
            yield Flaw(("pack",), "illegal-build", message)

    def lending_flaws(self, card: ActionPointsCard) -> Iterator[Flaw]:
        carried: list[tuple[KeyPath, str, str, Mapping[str, Action | Worn]]]
        carried = [*self._carried(card), *self._worn(card)]
        for path, _, key, known in carried:
            for name, score in known[key].lent_to.items() if key in known else ():
                if (has := card.scores.get(name, 0)) < score:
                    message = f"{known[key].name} needs {name.title()} {score}, not {has}."
                    yield Flaw(path, "illegal-build", message, needed_by=key)

    def _worn(
        self, card: ActionPointsCard
    ) -> Iterator[tuple[KeyPath, str, str, Mapping[str, Worn]]]:
        if card.armour:
            yield ("armour",), "armour", card.armour, self.armours
        if card.charm:
            yield ("charm",), "charm", card.charm, self.charms

    def _carried(
        self, card: ActionPointsCard
    ) -> Iterator[tuple[KeyPath, str, str, Mapping[str, Action]]]:
        for slot, key in (("weapon", card.weapon), ("sidearm", card.sidearm)):
            if key:
                yield (slot,), "weapon", key, self.weapons
        for index, key in enumerate(card.powers):
            yield ("powers", index), "power", key, self.powers
        for index, key in enumerate(card.pack):
            yield ("pack", index), "item", key, self.items
