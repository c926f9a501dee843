"""Building, levelling and equipping a player's own dice-pool character."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, cast

from attrs import evolve

from trialmaster.cards.book import Book
from trialmaster.cards.builder import Builder, Loadout, Picks, Slot, Ware
from trialmaster.cards.dice_pool import traits
from trialmaster.cards.dice_pool.book import DicePoolBook
from trialmaster.cards.dice_pool.sheets import Armour, Device, DicePoolCard
from trialmaster.cards.dice_pool.traits import SETS, TOP_RANK, TRAIT_MAP, Passive
from trialmaster.cards.perks import gear_text, shown
from trialmaster.cards.problems import Flaw
from trialmaster.client_sdk.protocol.careers import Field, WareKind

PASSIVES: dict[Passive, str] = {
    "carry": "Heavy gear needs it, and it sets the weight that can be borne.",
    "speed": "Metres in a walk, a run and a sprint.",
    "dexterity": "AP on attacks and athletics.",
    "endurance": "Stamina, for Grit, Augs and sprints.",
    "health": "HP.",
    "toughness": "Natural Armor.",
    "acuity": "Advanced gear and Augs need it.",
    "focus": "AP to Analyze, Craft and Hack.",
    "grit": "AP on one test a turn, for 3 Stamina.",
    "presence": "AP to Convince, Coerce and Disguise.",
    "initiative": "AP to act first and to Evade.",
    "wits": "AP to spot openings and traps.",
}


class DicePoolBuilder(Builder[DicePoolCard]):
    Content = DicePoolBook
    Sheet = DicePoolCard
    book: DicePoolBook
    endurance = "stamina"

    def __init__(self, book: Book) -> None:
        self.book = cast(DicePoolBook, book)
        self._weapons = self._wares(self.book.weapons, "weapon")
        self._armours = self._wares(self.book.armours, "armour")
        self._augs = self._wares(self.book.augs, "equipment")
        self._items = self._wares(self.book.items, "consumable")

    def _wares(self, gear: Mapping[str, Device | Armour], kind: WareKind) -> dict[str, Ware]:
        def text(key: str, each: Device | Armour) -> str:
            return f"{_facts(each)} {gear_text(key, each.perks, self.book.sets)}".strip()

        return {
            key: Ware(name=each.name, kind=kind, text=text(key, each), entry=each)
            for key, each in gear.items()
        }

    def roll(self, level: int, die: Callable[[int], int]) -> list[int]:
        return sorted(SETS, reverse=True) if level == 1 else []

    def form(self, card: DicePoolCard | None, dice: Sequence[int]) -> list[Field]:
        """After the first level, an Active rises with the one Passive that is raised."""
        fields = []
        for active, pair in TRAIT_MAP.items():
            group = active.title()
            if card is None:
                text = "Its dice in a test. Its two Passives share out as many ranks."
                fields.append(Field(id=active, label=group, kind="die", group=group, text=text))
            fields += [
                Field(
                    id=passive,
                    label=passive.title(),
                    kind="number",
                    group=group,
                    text=PASSIVES[passive],
                    least=card.rank(passive) if card else 0,
                    most=min(TOP_RANK, card.rank(passive) + 1) if card else TOP_RANK,
                )
                for passive in pair
            ]
        return fields

    def suggest(self, card: DicePoolCard | None, dice: Sequence[int], like: DicePoolCard) -> Picks:
        ranks = {passive: card.rank(passive) if card else 0 for passive in PASSIVES}

        def raise_one(among: Sequence[Passive]) -> None:
            open_ = [passive for passive in among if ranks[passive] < TOP_RANK]
            ranks[min(open_, key=lambda p: (ranks[p] + 1) / (like.rank(p) or 0.1))] += 1

        picks: Picks = {}
        if card:
            raise_one(list(PASSIVES))
        else:
            keenest = sorted(TRAIT_MAP, key=lambda active: -like.actives.get(active, 0))
            for active, points in zip(keenest, sorted(dice, reverse=True), strict=True):
                picks[active] = points
                for _ in range(points):
                    raise_one(TRAIT_MAP[active])
        return picks | dict(ranks.items())

    def advance(self, card: DicePoolCard | None, picks: Picks) -> DicePoolCard:
        given: dict[str, Any] = picks
        return evolve(
            card or DicePoolCard(name="Unnamed", actives={}),
            level=card.level + 1 if card else 1,
            actives={
                active: given[first] + given[second] if card else given[active]
                for active, (first, second) in TRAIT_MAP.items()
            },
            passives={passive: given[passive] for passive in PASSIVES},
        )

    def flaws(self, card: DicePoolCard) -> Iterator[Flaw]:
        yield from self.book.card_flaws(card)
        yield from self.book.lending_flaws(card)

    def budgets(self, card: DicePoolCard) -> dict[str, int]:
        if card.level > 1:
            return {"Ranks": sum(SETS) + card.level - 1 - sum(card.passives.values())}
        return {
            active.title(): card.actives.get(active, 0) - sum(map(card.rank, pair))
            for active, pair in TRAIT_MAP.items()
        }

    def summary(self, card: DicePoolCard) -> dict[str, int | str]:
        sheet: dict[str, int | str] = {}
        for active, pair in TRAIT_MAP.items():
            split = ", ".join(f"{passive.title()} {card.rank(passive)}" for passive in pair)
            sheet[active.title()] = f"{card.actives.get(active, 0)} ({split})"
        return sheet | {
            "HP": traits.HIT_POINTS[card.rank("health")],
            "Natural Armor": traits.NATURAL_ARMOR[card.rank("toughness")],
            "Stamina": traits.STAMINA[card.rank("endurance")],
            "Walk": f"{traits.WALK_METRES[card.rank('speed')]:g} m",
            "Bears": f"{traits.CARRY_KG[card.rank('carry')]} kg",
            **shown(self.book.perks_of(card)),
        }

    def companions(self) -> Mapping[str, DicePoolCard]:
        return self.book.companions

    def gear(self) -> Mapping[str, Ware]:
        return self._weapons | self._armours | self._augs | self._items

    def slots(self, card: DicePoolCard) -> dict[str, Slot]:
        numbers = self.book.numbers
        return {
            "weapon": Slot(label="Weapon", choices=self._weapons),
            "armour": Slot(label="Armour", choices=self._armours),
            "augs": Slot(label="Augs", choices=self._augs, most=numbers.aug_slots),
            "pack": Slot(label="Pack", choices=self._items, most=numbers.pack_size),
        }

    def loadout(self, card: DicePoolCard) -> Loadout:
        worn = {
            slot: [key] if (key := getattr(card, slot)) else [] for slot in ("weapon", "armour")
        }
        return {**worn, "augs": list(card.augs), "pack": list(card.pack)}

    def equip(self, card: DicePoolCard, loadout: Loadout) -> DicePoolCard:
        weapon, armour = (next(iter(loadout.get(s, ())), None) for s in ("weapon", "armour"))
        augs, pack = tuple(loadout.get("augs", ())), tuple(loadout.get("pack", ()))
        return evolve(card, weapon=weapon, armour=armour, augs=augs, pack=pack)


def _facts(gear: Device | Armour) -> str:
    amounts = (
        {"Armour {}": gear.armor}
        if isinstance(gear, Armour)
        else {
            "Damage {}": gear.damage,
            "Pierces {}": gear.pierce,
            "Range {}": gear.range * (gear.target in ("enemy", "ally")),
            "{} Stamina": gear.stamina,
        }
    )
    amounts |= {"{} kg": gear.kg, "Needs Carry {}": gear.carry, "Needs Acuity {}": gear.acuity}
    amounts |= {f"Needs {name.title()} {{}}": rank for name, rank in gear.lent_to.items()}
    facts = [f"{form.format(amount)}." for form, amount in amounts.items() if amount]
    return " ".join([gear.text, *facts]).strip()


BUILDER = DicePoolBuilder
