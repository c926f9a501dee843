"""Building, levelling and equipping a player's own d100 character."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, cast, get_args

from attrs import evolve
from msgspec.structs import replace

from trialmaster.cards.book import Book
from trialmaster.cards.builder import Builder, Loadout, Picks, Slot, Ware
from trialmaster.cards.d100.book import BIRTH, D100Book
from trialmaster.cards.d100.build_rules import (
    MAX_RISE,
    MAX_SCORE,
    MAX_TRAIT,
    SCORE_COST,
    TST_COST,
    kept_dice,
    load_limit,
    points_spent,
)
from trialmaster.cards.d100.sheets import (
    ALIGNED,
    TRAITS,
    Ability,
    Armour,
    Attribute,
    D100Card,
    Element,
    Gear,
    Guard,
    Item,
    Size,
    Talent,
    Weapon,
)
from trialmaster.cards.perks import gear_text, shown
from trialmaster.cards.problems import Flaw
from trialmaster.client_sdk.protocol.careers import Field, WareKind

DICE_PER_LEVEL = 9
PACK_SLOTS = 4
EFFECTS = {
    "race": "It is shown on your Card, and changes no number.",
    "class": "It is shown on your Card, and changes no number.",
    "size": "The small have more Mana and are slower. Goliaths have more Life, and are faster.",
    "resists": "Your Resistance counts against magic of this element.",
    "agility": "ATTS with ranged weapons, PROTS against them, initiative and evading.",
    "strength": "ATTS and damage in melee, shoves and grapples, and how much you can carry.",
    "toughness": "+1 PROTS.",
    "defense": "+1 PROTS as a parry or a Dodge, and a better Guard.",
    "courage": "Keeps you from panic.",
    "constitution": "Resists poison, bleeding, stuns and slowing.",
    "vigilance": "Initiative, avoiding traps, and 1 less damage from hazards.",
    "intuition": "Sees through feints and traps.",
    "luck": "Initiative, and a d4 on one roll when you call on it.",
    "dexterity": "+1 PROTS as a Dodge, off-hand ATTS, slipping past enemies, traps and crafting.",
    "deception": "Lets you Feint, and Play dead.",
    "charisma": "Lets you Taunt, Rally and Intimidate.",
    "resistance": "+1 PROTS against magic of your element, and resists burning.",
    "willpower": "Resists confusion and taunts.",
    "wit": "Resists feints, taunts and traps.",
    "focus": "Lets you Take aim, and helps you master a panic.",
    "spirit": "More Stamina, Mana and Life come back each round.",
    "apex": "Adds to your Life, Mana, Stamina and Endurance.",
    "capacity": "Room for one more ability.",
    "knowledge": "Lets you Study an enemy, which lowers its PROTS. Stories give more XP.",
    "intellect": "Half of it adds to the ATTS and damage of magic, and to its Traits' checks.",
}
ATTRIBUTE_EFFECT = "Its Traits cannot pass it, gear needs it, and half of it adds to checks."
WORN = ("armour", "main_hand", "off_hand", "bracers")


class D100Builder(Builder[D100Card]):
    Content = D100Book
    Sheet = D100Card
    book: D100Book
    endurance = "endurance"

    def __init__(self, book: Book) -> None:
        self.book = cast(D100Book, book)
        self._gear = {key: self._ware(key, gear) for key, gear in self.book.gear.items()}

    def roll(self, level: int, die: Callable[[int], int]) -> list[int]:
        return kept_dice([die(6) for _ in range(DICE_PER_LEVEL)])

    def form(self, card: D100Card | None, dice: Sequence[int]) -> list[Field]:
        fields = []
        if card is None:
            card = self._blank()
            house = self.book.cards.values()
            fields = [
                _choice("race", "Race", (each.race for each in house)),
                _choice("class", "Class", (each.class_ for each in house)),
                _choice("size", "Size", get_args(Size)),
                _choice("resists", "Resistance type", get_args(Element)),
            ]
        for attribute, traits in TRAITS.items():
            group, score = attribute.title(), card.attributes.get(attribute, 0)
            most = min(MAX_SCORE, score + MAX_RISE)
            label, text = f"{group} die", f"The points that {group} gains. Each die is used once."
            fields.append(
                Field(id=f"{attribute}_die", label=label, kind="die", group=group, text=text)
            )
            fields.append(_number(attribute, group, SCORE_COST, score, most))
            fields += [
                _number(trait, group, TST_COST, card.traits.get(trait, 0), min(MAX_TRAIT, most))
                for trait in traits
            ]
            for key, kind in self.book.talents.items():
                if kind.attribute == attribute:
                    field = _number(key, group, TST_COST, _score(card, key), min(MAX_TRAIT, most))
                    text = f"{kind.text} Each costs {TST_COST} points.".strip()
                    fields.append(replace(field, label=kind.name, text=text))
        return fields

    def suggest(self, card: D100Card | None, dice: Sequence[int], like: D100Card) -> Picks:
        birth = like.race, like.class_, like.size, like.resists
        picks: Picks = {} if card else dict(zip(BIRTH, birth, strict=True))
        card = card or self._blank()
        picks |= {key: _score(card, key) for key in self.book.talents}
        keenest = sorted(TRAITS, key=lambda attribute: -points_spent(like, attribute))
        for attribute, die in zip(keenest, sorted(dice, reverse=True), strict=True):
            picks[f"{attribute}_die"] = die
            picks |= self._spend(card, attribute, _left(card, attribute) + die, like)
        return picks

    def _spend(self, card: D100Card, attribute: Attribute, left: int, like: D100Card) -> Picks:
        """First what the model's gear needs, then its other Traits, then room for more."""
        score = card.attributes.get(attribute, 0)
        most = min(MAX_SCORE, score + MAX_RISE)
        traits = {trait: card.traits.get(trait, 0) for trait in TRAITS[attribute]}
        wanted = [trait for trait in traits if like.traits.get(trait)] or list(traits)
        carried = [self.book.gear.get(getattr(like, slot) or "") for slot in WORN]
        carried_too = [self.book.abilities[key] for key in like.abilities]
        needs = [need for each in (*carried, *carried_too) if each for need in each.lent_to.items()]
        while True:
            open_ = [trait for trait in wanted if traits[trait] < min(score, MAX_TRAIT)]
            short = [t for t in open_ if any(t == name and traits[t] < n for name, n in needs)]
            if short and left >= TST_COST:
                traits[short[0]] += 1
                left -= TST_COST
            elif score < most and (score < like.attributes.get(attribute, 0) or not open_):
                if left < SCORE_COST:
                    break
                score, left = score + 1, left - SCORE_COST
            elif open_ and left >= TST_COST:
                traits[min(open_, key=lambda t: (traits[t] + 1) / (like.traits.get(t) or 1))] += 1
                left -= TST_COST
            else:
                break
        return {attribute: score, **{str(trait): n for trait, n in traits.items()}}

    def advance(self, card: D100Card | None, picks: Picks) -> D100Card:
        given: dict[str, Any] = picks
        if card is None:
            race, calling, size, resists = (given[key] for key in BIRTH)
            card = evolve(self._blank(), race=race, class_=calling, size=size, resists=resists)
        kinds = self.book.talents
        learnt = {key: Talent(kinds[key].attribute, given[key]) for key in kinds if given[key]}
        return evolve(
            card,
            level=card.level + 1,
            rolls={name: (*card.rolls.get(name, ()), given[f"{name}_die"]) for name in TRAITS},
            attributes={name: given[name] for name in TRAITS},
            traits={name: given[name] for name in ALIGNED if given[name]},
            talents=card.talents | learnt,
        )

    def flaws(self, card: D100Card) -> Iterator[Flaw]:
        yield from self.book.card_flaws(card)
        yield from self.book.lending_flaws(card)

    def budgets(self, card: D100Card) -> dict[str, int]:
        return {attribute.title(): _left(card, attribute) for attribute in TRAITS}

    def summary(self, card: D100Card) -> dict[str, int | str]:
        sheet: dict[str, int | str] = {"Size": card.size, "Resists": card.resists}
        for attribute, traits in TRAITS.items():
            sheet[attribute.title()] = card.attributes.get(attribute, 0)
            sheet |= {trait.title(): n for trait in traits if (n := card.traits.get(trait))}
        for key, talent in card.talents.items():
            kind = self.book.talents.get(key)
            sheet[kind.name if kind else key.title()] = talent.score
        sheet["Load"] = f"{self.book.load(card)} of {load_limit(card)} lb"
        worn = {getattr(card, slot) for slot in WORN}
        for each in self.book.sets.values():
            if worn >= set(each.pieces):
                sheet[f"{each.name} set"] = f"{each.prots:+} PROTS"
        return sheet | shown(self.book.perks_of(card))

    def gear(self) -> Mapping[str, Ware]:
        return self._gear

    def slots(self, card: D100Card) -> dict[str, Slot]:
        book, gear = self.book, self._gear
        guards = {key: guard.type for key, guard in book.guards.items()}
        off_hand = [key for key, weapon in book.weapons.items() if weapon.light]
        off_hand += [key for key in guards if guards[key] == "shield"]
        abilities = {
            key: Ware(
                name=each.name, kind="ability", text=_join(each.text, _needs(each)), entry=each
            )
            for key, each in book.abilities.items()
        }
        capacity = book.numbers.base_capacity + card.traits.get("capacity", 0)
        return {
            "armour": Slot(label="Armour", choices={k: gear[k] for k in book.armours}, least=1),
            "main_hand": Slot(label="Main hand", choices={k: gear[k] for k in book.weapons}),
            "off_hand": Slot(label="Off hand", choices={k: gear[k] for k in off_hand}),
            "bracers": Slot(
                label="Bracers", choices={k: gear[k] for k in guards if guards[k] == "bracers"}
            ),
            "pack": Slot(label="Pack", choices={k: gear[k] for k in book.items}, most=PACK_SLOTS),
            "abilities": Slot(label="Abilities", choices=abilities, most=capacity),
        }

    def loadout(self, card: D100Card) -> Loadout:
        worn = {slot: [key] if (key := getattr(card, slot)) else [] for slot in WORN}
        return {**worn, "pack": list(card.pack), "abilities": list(card.abilities)}

    def equip(self, card: D100Card, loadout: Loadout) -> D100Card:
        held: dict[str, Any] = {slot: next(iter(loadout.get(slot, ())), None) for slot in WORN}
        held |= {slot: tuple(loadout.get(slot, ())) for slot in ("pack", "abilities")}
        return evolve(card, **held)

    def companions(self) -> Mapping[str, D100Card]:
        return self.book.companions

    def craftsmanship(self, card: D100Card) -> int:
        return card.traits.get("dexterity", 0) + self.book.knack(card, "crafting")

    def knowledge(self, card: D100Card) -> int:
        return card.traits.get("knowledge", 0)

    def _blank(self) -> D100Card:
        worn = [card.armour for card in self.book.cards.values()]
        plainest = min(worn, key=lambda key: sum(self.book.armours[key].needs.values()))
        return D100Card(name="Unnamed", level=0, armour=plainest)

    def _ware(self, key: str, gear: Gear) -> Ware:
        kind: WareKind = "equipment"
        facts = ""
        match gear:
            case Weapon():
                kind = "weapon"
                notes = [f"{gear.damage} {' '.join(gear.tags)}", f"range {gear.range}"]
                notes += [f"{gear.atts:+} ATTS"] * bool(gear.atts)
                notes += ["two hands"] * (gear.hands == 2) + ["either hand"] * gear.light
                facts = ", ".join([*notes, *(effect.status for effect in gear.effects)]) + "."
            case Armour():
                kind = "armour"
                facts = f"{gear.type.title()} armour{f', {gear.bonus:+} AS' * bool(gear.bonus)}."
            case Guard():
                facts = f"{gear.type.title()}{f', {gear.prots:+} PROTS' * bool(gear.prots)}."
            case Item():
                use = self.book.abilities.get(gear.use or "")
                kind = gear.kind if use else kind
                heals = f"Heals {use.heal}." if use and use.heal else ""
                facts = _join(use.text if use else "", heals, f"{gear.weight} lb.")
        mark = (
            f"{'TAW' if kind == 'weapon' else 'TBA'}: advanced, and wears sooner." * gear.advanced
        )
        text = _join(
            mark, gear.text, facts, gear_text(key, gear.perks, self.book.sets), _needs(gear)
        )
        return Ware(name=gear.name, kind=kind, text=text, advanced=gear.advanced, entry=gear)


def _left(card: D100Card, attribute: Attribute) -> int:
    return sum(card.rolls.get(attribute, ())) - points_spent(card, attribute)


def _score(card: D100Card, talent: str) -> int:
    return card.talents[talent].score if talent in card.talents else 0


def _choice(key: str, label: str, among: Iterable[str]) -> Field:
    choices = {choice: choice[:1].upper() + choice[1:] or "None" for choice in among}
    return Field(
        id=key, label=label, kind="choice", group="Birth", text=EFFECTS[key], choices=choices
    )


def _number(key: str, group: str, cost: int, least: int, most: int) -> Field:
    text = f"{EFFECTS.get(key, ATTRIBUTE_EFFECT)} Each costs {cost} points."
    return Field(
        id=key, label=key.title(), kind="number", group=group, text=text, least=least, most=most
    )


def _needs(thing: Gear | Ability) -> str:
    scores = dict[str, int]([*thing.needs.items(), *thing.lent_to.items()])
    needs = ", ".join(f"{name.title()} {score}" for name, score in scores.items())
    made_for = thing.made_for if isinstance(thing, Weapon | Ability) else "heavy"
    hampered = f"It does less in armour heavier than {made_for}." * (made_for != "heavy")
    return _join(hampered, f"Needs {needs}." * bool(needs))


def _join(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


BUILDER = D100Builder
