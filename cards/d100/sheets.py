"""What a d100 content file can describe: Cards, gear and abilities."""

from typing import Annotated, Literal

from attrs import Factory, frozen
from msgspec import Meta

from trialmaster.cards.book import DiceText
from trialmaster.cards.card import Card
from trialmaster.cards.d100.statuses import StatusName
from trialmaster.cards.monsters import Monster
from trialmaster.cards.perks import Perks, PerkSet, describe
from trialmaster.cards.reader import Count, Id, Modifier, Name, Positive

Attribute = Literal[
    "artistry", "fortitude", "intellect", "perception", "physique", "resilience", "wisdom"
]
Trait = Literal[
    "agility", "strength", "toughness", "defense",
    "courage", "constitution",
    "vigilance", "intuition", "luck",
    "dexterity", "deception", "charisma",
    "resistance",
    "willpower", "wit", "focus",
    "spirit", "apex", "capacity", "knowledge",
]  # fmt: skip

TRAITS: dict[Attribute, tuple[Trait, ...]] = {
    "artistry": ("dexterity", "deception", "charisma"),
    "fortitude": ("courage", "constitution"),
    "intellect": ("willpower", "wit", "focus"),
    "perception": ("vigilance", "intuition", "luck"),
    "physique": ("agility", "strength", "toughness", "defense"),
    "resilience": ("resistance",),
    "wisdom": ("spirit", "apex", "capacity", "knowledge"),
}
ALIGNED: dict[Trait, Attribute] = {
    trait: attribute for attribute, traits in TRAITS.items() for trait in traits
}

Scored = Literal[Attribute, Trait]

Size = Literal["small", "standard", "goliath"]
ArmourType = Literal["cloth", "light", "medium", "heavy"]
Element = Literal["fire", "frost", "storm", "shadow"]
Tag = Literal[
    "slashing", "piercing", "blunt", "ranged", "magic", "fire", "frost", "storm", "shadow"
]
BodyPart = Literal["head", "arm", "leg"]
Squares = Annotated[int, Meta(ge=0, le=26)]


@frozen
class Effect:
    """A status that a blow or an ability leaves."""

    status: StatusName
    turns: Positive = 1
    amount: Count = 0
    difs: Count = 0
    """What the target must roll to resist. With 0 there is no roll."""


@frozen(kw_only=True)
class Gear:
    name: Name
    text: str = ""
    weight: Count = 0
    needs: dict[Attribute, Count] = Factory(dict)
    lent_to: dict[Scored, Count] = Factory(dict)
    """What a player's character needs besides. An author's Card does not."""
    advanced: bool = False
    """A TAW or TBA."""
    perks: Perks = Factory(dict)


@frozen(kw_only=True)
class Weapon(Gear):
    damage: DiceText
    tags: tuple[Tag, ...]
    range: Annotated[int, Meta(ge=1, le=26)] = 1
    """Its reach in melee, or its range if it has the tag `ranged` or `magic`."""
    hands: Literal[1, 2] = 1
    light: bool = False
    atts: Modifier = 0
    effects: tuple[Effect, ...] = ()
    made_for: ArmourType = "heavy"
    """The heaviest armour in which it deals its whole damage."""


@frozen(kw_only=True)
class Armour(Gear):
    type: ArmourType
    bonus: Modifier = 0


@frozen(kw_only=True)
class Guard(Gear):
    type: Literal["shield", "bracers"]
    prots: Count = 0


@frozen(kw_only=True)
class Item(Gear):
    use: Id | None = None
    """The ability that using it up performs, at no cost in Mana or Stamina."""
    kind: Literal["consumable", "potion", "scroll"] = "consumable"


@frozen(kw_only=True)
class GearSet(PerkSet):
    prots: Count

    @property
    def text(self) -> str:
        return f"{self.name} set, when whole: {self.prots:+} PROTS. {describe(self.perks)}".strip()


@frozen(kw_only=True)
class Ability:
    name: Name
    text: str = ""
    target: Literal["enemy", "ally", "self", "around"] = "enemy"
    """`around` is every enemy within `radius` of the user."""
    action: Literal["full", "half"] = "full"
    mana: Count = 0
    stamina: Count = 0
    cooldown: Count = 0
    range: Squares = 1
    radius: Squares = 0
    strike: Literal["weapon", "unarmed"] | None = None
    """Makes it an attack with the main weapon or the fists, at their range."""
    damage: DiceText | None = None
    bonus: Modifier = 0
    atts: Modifier = 0
    tags: tuple[Tag, ...] = ()
    heal: DiceText | None = None
    effects: tuple[Effect, ...] = ()
    fear: Count = 0
    push: Squares = 0
    made_for: ArmourType = "heavy"
    needs: dict[Attribute, Count] = Factory(dict)
    lent_to: dict[Scored, Count] = Factory(dict)

    @property
    def hostile(self) -> bool:
        return self.target in ("enemy", "around")


Knack = Literal["crafting", "traps", "healing", "grappling"]


@frozen(kw_only=True)
class TalentKind:
    """A Talent or Skill that players can buy."""

    name: Name
    text: str = ""
    attribute: Attribute
    helps: Knack | None = None
    """What its score adds to, besides a check that names it."""


@frozen
class Talent:
    """A Talent or Skill: a named bonus to checks."""

    attribute: Attribute
    score: Count


@frozen(kw_only=True)
class D100Card(Card):
    size: Size = "standard"
    rolls: dict[Attribute, tuple[Annotated[int, Meta(ge=1, le=6)], ...]] = Factory(dict)
    """The die that each Attribute was given at each level."""
    attributes: dict[Attribute, Count] = Factory(dict)
    traits: dict[Trait, Count] = Factory(dict)
    talents: dict[Id, Talent] = Factory(dict)
    resists: Element = "fire"
    armour: Id
    main_hand: Id | None = None
    off_hand: Id | None = None
    bracers: Id | None = None
    abilities: tuple[Id, ...] = ()


@frozen(kw_only=True)
class D100Monster(Monster):
    sheet: D100Card
