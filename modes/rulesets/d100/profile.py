"""What follows from a Card and never changes in a fight."""

from collections import defaultdict
from functools import lru_cache, partial
from typing import NamedTuple

from attrs import evolve, frozen

from trialmaster.cards.book import Throw, throw_of
from trialmaster.cards.d100.book import D100Book
from trialmaster.cards.d100.build_rules import load_limit
from trialmaster.cards.d100.sheets import (
    ALIGNED,
    Ability,
    ArmourType,
    D100Card,
    Effect,
    Size,
    Tag,
    Weapon,
)
from trialmaster.client_sdk.protocol.views import Stats
from trialmaster.modes.combat.rules import without_zeros

FEET_PER_SQUARE = 5
SLOWEST_IN_ARMOUR = 2
POINTS_A_KNACK = 3
"""What a point of a Talent or Skill adds to a roll that it helps."""
BASE_FEET: dict[Size, int] = {"small": 25, "standard": 30, "goliath": 40}
SIZE_STEP: dict[Size, int] = {"small": 0, "standard": 1, "goliath": 2}
ARMOUR_STEP: dict[ArmourType, int] = {"cloth": 0, "light": 1, "medium": 2, "heavy": 3}
_OWNERS = {str(trait): str(attribute) for trait, attribute in ALIGNED.items()}


@frozen
class ArmourRow:
    score: int
    vulnerable: frozenset[Tag]
    penalty: int
    resistant: frozenset[Tag]
    bonus: int
    slows: int

    def against(self, tags: frozenset[Tag]) -> int:
        vulnerable, resistant = bool(tags & self.vulnerable), bool(tags & self.resistant)
        return self.score - self.penalty * vulnerable + self.bonus * resistant


ARMOUR: dict[ArmourType, ArmourRow] = {
    "cloth": ArmourRow(10, frozenset({"slashing", "ranged"}), 4, frozenset({"magic"}), 2, 0),
    "light": ArmourRow(25, frozenset({"piercing"}), 3, frozenset({"ranged"}), 2, 1),
    "medium": ArmourRow(35, frozenset({"blunt"}), 3, frozenset({"piercing"}), 2, 3),
    "heavy": ArmourRow(45, frozenset({"blunt", "magic"}), 5, frozenset({"slashing"}), 3, 5),
}


@frozen
class Blow:
    """One way of attacking, with its bearer's own bonuses worked in."""

    name: str
    damage: Throw
    tags: tuple[Tag, ...]
    range: int
    atts: dict[str, int]
    effects: tuple[Effect, ...] = ()
    spell: bool = False
    wielded: bool = False
    """It is made with the main weapon, and so carries an enchantment."""

    @property
    def melee(self) -> bool:
        return "ranged" not in self.tags and "magic" not in self.tags


class Power(NamedTuple):
    """An ability, or an item that performs one."""

    key: str
    kind: str
    name: str
    ability: Ability
    enemy_range: int


class Profile:
    def __init__(self, book: D100Book, card: D100Card) -> None:
        self.card = card
        self.numbers = book.numbers
        self.traits: defaultdict[str, int] = defaultdict(int, card.traits.items())
        self._attributes = {str(name): score for name, score in card.attributes.items()}
        self.base_speed = BASE_FEET[card.size] // FEET_PER_SQUARE
        self.armour = ARMOUR[book.armours[card.armour].type]
        self._armour_type = book.armours[card.armour].type
        self.pace = max(SLOWEST_IN_ARMOUR, self.base_speed - self.armour.slows)
        self.knack = partial(book.knack, card)
        self._owners = _OWNERS | {key: kind.attribute for key, kind in book.talents.items()}
        self.load, self.load_limit = book.load(card), load_limit(card)
        self.laden_percent = self.load_percent(self.load)
        self.weights = {f"used:{key}": book.items[key].weight for key in card.pack}
        self.spell_power = card.attributes.get("intellect", 0) // 2

        main = book.weapons[card.main_hand] if card.main_hand else None
        off = book.weapons.get(card.off_hand or "")
        guards = [book.guards[key] for key in (card.off_hand, card.bracers) if key in book.guards]
        two_handed = main is not None and main.hands == 2
        self.parries = bool(guards) or two_handed
        self.free_hand = not two_handed and not (card.off_hand and main)
        worn = {card.armour, card.main_hand, card.off_hand, card.bracers}
        self.prots = without_zeros(
            {
                "Make": book.armours[card.armour].bonus,
                "Toughness": self.traits["toughness"],
                "Shield": sum(guard.prots for guard in guards),
                "Set": sum(each.prots for each in book.sets.values() if worn >= set(each.pieces)),
            }
        )

        fists = self.numbers.unarmed[card.size]
        self.unarmed = self._wielded(Weapon(name="Punch", damage=fists, tags=("blunt",)))
        self.main = evolve(self._wielded(main), wielded=True) if main else self.unarmed
        self.off = self._off_hand(off) if off else None
        self.improvised = self._wielded(found) if (found := self.numbers.improvised) else None
        self.reaction = self.main if self.main.melee else self.unarmed
        self.abilities = {f"ability:{key}": book.abilities[key] for key in card.abilities}
        for key in card.pack:
            if use := book.items[key].use:
                free = evolve(book.abilities[use], name=book.items[key].name, mana=0, stamina=0)
                self.abilities[f"item:{key}"] = free
        self.blows = {key: self._of_ability(ability) for key, ability in self.abilities.items()}
        self.powers = [
            Power(key, kind, name, ability, (self.blows[key] or ability).range)
            for key, ability in self.abilities.items()
            for kind, _, name in [key.partition(":")]
        ]
        self._protections: dict[tuple[tuple[Tag, ...], bool], dict[str, int]] = {}
        self.usual_prots = sum(self.protection((), can_dodge=True).values())
        self._stats: dict[tuple[int, int], Stats] = {}

    def stats(self, prots: int, speed: int) -> Stats:
        """Shared, so that a patch can skip it at a glance."""
        if (known := self._stats.get((prots, speed))) is None:
            known = self._stats[prots, speed] = {
                "Card": self.card.name,
                "Size": self.card.size,
                "PROTS": prots,
                "Speed": speed,
                "Weapon": f"{self.main.name} {self.main.damage}",
                "Range": self.main.range,
            }
        return known

    def load_percent(self, load: int) -> int:
        return 0 if 2 * load <= self.load_limit else 10 if 4 * load <= 3 * self.load_limit else 25

    def protection(self, tags: tuple[Tag, ...], can_dodge: bool) -> dict[str, int]:
        """The terms of PROTS that come from the Card, against an attack with these tags."""
        if (known := self._protections.get((tags, can_dodge))) is None:
            terms = {"Armour": self.armour.against(frozenset(tags)), **self.prots}
            deftness = self.traits["dexterity"] * self.numbers.dodge_per_dexterity
            if can_dodge and (deftness or not self.parries):
                terms["Dodge"] = self.traits["defense"] + deftness
            elif self.parries:
                terms["Parry"] = self.traits["defense"]
            if "ranged" in tags:
                terms["Agility"] = self.traits["agility"]
            if "magic" in tags and self.card.resists in tags:
                terms["Resistance"] = self.traits["resistance"]
            known = self._protections[tags, can_dodge] = without_zeros(terms)
        return known.copy()

    def extent(self, pool: str) -> int:
        base: int = getattr(self.numbers.extents[self.card.size], pool)
        return base + self.numbers.extent_per_apex * self.traits["apex"]

    def bonus(self, skill: str) -> int:
        """What a Trait, a Talent or a bare Attribute adds to a check."""
        scores = self._attributes
        if talent := self.card.talents.get(skill):
            return talent.score + scores.get(talent.attribute, 0) // 2
        return self.traits.get(skill, 0) + scores.get(self.attribute_of(skill), 0) // 2

    def attribute_of(self, skill: str) -> str:
        if talent := self.card.talents.get(skill):
            return talent.attribute
        return self._owners.get(skill, skill)

    def _wielded(self, weapon: Weapon) -> Blow:
        atts, damage = {"Weapon": weapon.atts}, throw_of(weapon.damage)
        if "magic" in weapon.tags:
            atts["Intellect"], damage = self.spell_power, damage.plus(self.spell_power)
        elif "ranged" in weapon.tags:
            atts["Agility"] = self.traits["agility"]
        else:
            atts["Strength"], damage = self.traits["strength"], damage.plus(self.traits["strength"])
        atts, damage = without_zeros(atts), self.hampered(damage, weapon.made_for)
        return Blow(weapon.name, damage, weapon.tags, weapon.range, atts, weapon.effects)

    def hampered(self, damage: Throw, made_for: ArmourType) -> Throw:
        steps = max(0, ARMOUR_STEP[self._armour_type] - ARMOUR_STEP[made_for])
        return damage.plus(-round(steps * damage.mean * self.numbers.hampered_percent / 100))

    def _off_hand(self, weapon: Weapon) -> Blow:
        atts = {
            "Weapon": weapon.atts,
            "Off hand": self.numbers.off_hand_atts,
            "Dexterity": self.traits["dexterity"],
        }
        blow = self._wielded(weapon)
        damage = self.hampered(throw_of(weapon.damage), weapon.made_for)
        return evolve(blow, damage=damage, atts=without_zeros(atts))

    def _of_ability(self, ability: Ability) -> Blow | None:
        if ability.strike:
            base = self.main if ability.strike == "weapon" else self.unarmed
        elif ability.damage:
            base = self._wielded(
                Weapon(name="", damage=ability.damage, tags=ability.tags, range=ability.range)
            )
        else:
            return None
        return Blow(
            ability.name,
            self.hampered(base.damage.plus(ability.bonus), ability.made_for),
            tuple(dict.fromkeys(base.tags + ability.tags)),
            base.range,
            without_zeros({**base.atts, "Ability": ability.atts}),
            base.effects + ability.effects,
            spell="magic" in ability.tags,
            wielded=base.wielded,
        )


@lru_cache(maxsize=256)
def house_profile(book: D100Book, key: str) -> Profile:
    return Profile(book, book.cards[key])
