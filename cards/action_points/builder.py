"""Building, levelling and equipping a player's own action-points character."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, cast, get_args

from attrs import evolve

from trialmaster.cards.action_points.book import ActionPointsBook
from trialmaster.cards.action_points.sheets import (
    MAX_BOUGHT,
    MAX_SCORE,
    Action,
    ActionPointsCard,
    Figure,
    Movement,
    Power,
    Score,
    Worn,
)
from trialmaster.cards.book import Book
from trialmaster.cards.builder import Builder, Loadout, Picks, Slot, Ware
from trialmaster.cards.perks import gear_text, shown
from trialmaster.cards.problems import Flaw
from trialmaster.client_sdk.protocol.careers import Field, WareKind

SCORES: dict[Score, str] = {
    "str": "+1 HP, +1 melee damage, and +1 RGN for every 2.",
    "dex": "+1 AP, +1 PD and +1 Initiative.",
    "con": "+2 HP and +1 RGN.",
    "fort": "+5 END.",
    "ego": "+2 END, +1 MD and +1 mental damage.",
}
FIGURES: tuple[Figure, ...] = get_args(Figure)
FIGURE_EFFECTS = {
    "hp": "The wounds that you can take before you fall.",
    "end": "Pays for powers and running. At 0 you pass out.",
    "life": "How long you last once you are dying.",
    "ap": "Action Points in each turn, for moving and attacking.",
    "turns": "Another turn in each round.",
    "off": "+1 OFF, on your attack rolls.",
    "def": "+1 DEF, which makes you harder to hit unless you are surprised.",
    "rgn": "The END that comes back each round.",
}
ABILITIES = {"off": "Combat Expertise", "def": "Combat Sense"}
"""The combat abilities, by the figure that each rank adds to."""
POWER_SLOTS = 4
SINGLE_SLOTS = "weapon", "sidearm", "armour", "charm"
SPARE_EXPT = 10
"""What a suggestion leaves for a better weapon."""


class ActionPointsBuilder(Builder[ActionPointsCard]):
    Content = ActionPointsBook
    Sheet = ActionPointsCard
    book: ActionPointsBook
    endurance = "end"

    def __init__(self, book: Book) -> None:
        self.book = cast(ActionPointsBook, book)
        self._weapons = self._wares(self.book.weapons, "weapon")
        self._armours = self._wares(self.book.armours, "armour")
        self._charms = self._wares(self.book.charms, "equipment")
        self._items = self._wares(self.book.items, "potion")
        self._powers = self._wares(self.book.powers, "ability")

    def _wares(self, gear: Mapping[str, Action | Worn], kind: WareKind) -> dict[str, Ware]:
        def text(key: str, each: Action | Worn) -> str:
            perks = each.perks if isinstance(each, Power | Worn) and kind != "ability" else {}
            parts = each.text, _facts(each), gear_text(key, perks, self.book.sets)
            return " ".join(filter(None, parts))

        return {
            key: Ware(name=each.name, kind=kind, text=text(key, each), entry=each)
            for key, each in gear.items()
        }

    def roll(self, level: int, die: Callable[[int], int]) -> list[int]:
        return []

    def form(self, card: ActionPointsCard | None, dice: Sequence[int]) -> list[Field]:
        prices, has, fields = self.book.prices, _purchases(card), []
        if card is None:
            sizes = {"small": f"Small: +1 DEF for {prices['def']} expt", "medium": "Medium"}
            kinds = {key: f"{s.name}: {s.text}" for key, s in self.book.species.items()}
            ways = {way: way.title() for way in get_args(Movement)}
            fields = [
                Field(id=key, label=label, kind="choice", group="Birth", text=text, choices=choices)
                for key, label, text, choices in (
                    ("species", "Species", "Each gives as much as it takes.", kinds),
                    ("size", "Size", "The small are harder to hit.", sizes),
                    ("movement", "Primary movement", "It costs 1 AP a square, and others 2.", ways),
                )
                if choices
            ]
        texts: dict[str, str] = dict(SCORES.items())
        return fields + [
            Field(
                id=name,
                label=name.title()
                if name in texts
                else ABILITIES.get(name, f"Extra {_label(name)}"),
                kind="number",
                group="Scores" if name in texts else "Figures",
                text=f"{(texts | FIGURE_EFFECTS)[name]} Each costs {prices[name]} expt.",
                least=has[name],
                most=self._most(name),
            )
            for name in has
        ]

    def _most(self, name: str) -> int:
        return MAX_SCORE if name in SCORES else self.book.limits.get(name, MAX_BOUGHT)

    def suggest(
        self, card: ActionPointsCard | None, dice: Sequence[int], like: ActionPointsCard
    ) -> Picks:
        """What the model bought, then staying power. It leaves the expt for the model's gear."""
        size = "small" if like.size == "small" else "medium"
        birth: Picks = {} if card else {"size": size, "movement": like.movement}
        if birth and self.book.species:
            birth["species"] = like.species or next(iter(self.book.species))
        has, model, prices = _purchases(card), _purchases(like), self.book.prices
        bare = self.advance(card, {**birth, **has})
        left = min(map(self.book.left, (bare, self.equip(bare, self.loadout(like)))))
        left -= SPARE_EXPT * (bare.level > like.level)
        wishes = [name for name in has for _ in range(model[name] - has[name])]
        wishes += ["off" if has["off"] <= has["def"] else "def"] * (bare.level % 2)
        for name in wishes + ["hp"] * (left // prices["hp"]):
            if prices[name] <= left and has[name] < self._most(name):
                has[name] += 1
                left -= prices[name]
        return {**birth, **has}

    def advance(self, card: ActionPointsCard | None, picks: Picks) -> ActionPointsCard:
        given: dict[str, Any] = picks
        species = self.book.species.get(given.get("species", ""))
        card = card or ActionPointsCard(
            name="Unnamed",
            level=0,
            race=species.name if species else "",
            species=given.get("species"),
            size=given["size"],
            movement=given["movement"],
        )
        return evolve(
            card,
            level=card.level + 1,
            scores={name: given[name] for name in SCORES if given[name]},
            bought={name: given[name] for name in FIGURES if given[name]},
        )

    def flaws(self, card: ActionPointsCard) -> Iterator[Flaw]:
        yield from self.book.card_flaws(card)
        yield from self.book.lending_flaws(card)

    def budgets(self, card: ActionPointsCard) -> dict[str, int]:
        return {"expt": self.book.left(card)}

    def summary(self, card: ActionPointsCard) -> dict[str, int | str]:
        figures = self.book.figures(card)
        sheet: dict[str, int | str] = {"Size": card.size, "Primary movement": card.movement}
        sheet |= {name.title(): card.scores.get(name, 0) for name in SCORES}
        sheet |= {_label(name): amount for name, amount in figures.items()}
        sheet |= {ABILITIES[name]: n for name, n in card.bought.items() if name in ABILITIES}
        if card.untrained:
            sheet["Untrained"] = ", ".join(self._weapons[key].name for key in card.untrained)
        return sheet | shown(self.book.perks_of(card))

    def companions(self) -> Mapping[str, ActionPointsCard]:
        return self.book.companions

    def gear(self) -> Mapping[str, Ware]:
        return self._weapons | self._armours | self._charms | self._items

    def slots(self, card: ActionPointsCard) -> dict[str, Slot]:
        return {
            "weapon": Slot(label="Weapon", choices=self._weapons),
            "sidearm": Slot(label="Sidearm", choices=self._weapons),
            "armour": Slot(label="Armour", choices=self._armours),
            "charm": Slot(label="Charm", choices=self._charms),
            "powers": Slot(label="Powers", choices=self._powers, most=POWER_SLOTS),
            "pack": Slot(label="Pack", choices=self._items, most=self.book.numbers.pack_size),
        }

    def loadout(self, card: ActionPointsCard) -> Loadout:
        loadout = {slot: [key] if (key := getattr(card, slot)) else [] for slot in SINGLE_SLOTS}
        return {**loadout, "powers": list(card.powers), "pack": list(card.pack)}

    def equip(self, card: ActionPointsCard, loadout: Loadout) -> ActionPointsCard:
        """It trains with its sidearm only if it has the expt."""
        held: dict[str, Any] = {s: next(iter(loadout.get(s, ())), None) for s in SINGLE_SLOTS}
        held |= {slot: tuple(loadout.get(slot, ())) for slot in ("powers", "pack")}
        card = evolve(card, untrained=(), **held)
        short = self.book.left(card) < 0
        return evolve(card, untrained=(card.sidearm,)) if card.sidearm and short else card


def _purchases(card: ActionPointsCard | None) -> dict[str, int]:
    has: dict[str, int] = dict([*card.scores.items(), *card.bought.items()]) if card else {}
    return {name: has.get(name, 0) for name in (*SCORES, *FIGURES)}


def _label(figure: str) -> str:
    return "Turns" if figure == "turns" else figure.upper()


def _facts(gear: Action | Worn) -> str:
    facts = []
    if isinstance(gear, Action):
        facts = [f"{gear.cost} AP"] + [f"{gear.end} END"] * bool(gear.end)
        if gear.damage:
            adds = f" + {gear.adds.title()}" if gear.adds else ""
            facts += [f"{gear.damage}{adds} to {gear.harms.upper()}", f"range {gear.range}"]
        facts += [f"{gear.off:+} OFF"] * bool(gear.off) + [f"{gear.expt} expt"] * bool(gear.expt)
    facts += [f"needs {name.title()} {score}" for name, score in gear.lent_to.items()]
    text = ", ".join(facts)
    return text and f"{text[0].upper()}{text[1:]}."


BUILDER = ActionPointsBuilder
