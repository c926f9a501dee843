"""The scripted ring, under the action-points and dice-pool rules."""

from attrs import evolve

from support.battles import OPEN_FLOOR, Ring, ScriptedDice, shipped
from trialmaster.cards.action_points.sheets import ActionPointsCard, Effect, Item, Power
from trialmaster.cards.dice_pool.sheets import Armour, Device, DicePoolCard
from trialmaster.cards.dice_pool.traits import TRAIT_MAP
from trialmaster.cards.library import Library
from trialmaster.cards.maps import Map
from trialmaster.modes.arena import Arena
from trialmaster.modes.match import Seat, Setup


class _OtherRing(Ring):
    """Cards alternate red and blue. Plain gear is added, so that tuning breaks no test."""

    def __init__(self, *cards, squares=("c5", "d5", "c6", "d6"), terrain=OPEN_FLOOR, **numbers):
        self.entrants = list(zip(cards, squares, ["red", "blue"] * len(cards), strict=False))
        house, book = shipped().house, shipped().books[self.ruleset]
        arena = evolve(house.numbers.arena, floor_closes_from=99, grace_percent=0)
        house = evolve(
            house, numbers=evolve(house.numbers, arena=arena), maps={"ring": Map("Ring", terrain)}
        )
        gear = {section: getattr(book, section) | plain for section, plain in self.gear.items()}
        book = evolve(book, numbers=evolve(book.numbers, **numbers), **gear)
        seats = tuple(Seat(f"p{n}", f"P{n}", e[2]) for n, e in enumerate(self.entrants, 1))
        setup = Setup(self.ruleset, seats, {"map": "ring"})
        Arena.__init__(self, setup, Library(house, {self.ruleset: book}), ScriptedDice())
        self.fighters = list(self.battle.fighters.values())
        self.rules = self.battle.rules
        self.take_events()

    def reach(self, gait):
        """The most squares that a gait covers."""
        here = self.battle.asked[0].square
        return max(
            self.grid.distance(here, self.grid.square[t]) for t in self.offered[gait].targets
        )


_PLAIN_ACTIONS = {
    "weapons": {
        "sword": Power(name="Sword", ap=6, damage="1d8", adds="str"),
        "knife": Power(name="Knife", ap=2, damage="1d4"),
        "cosh": Power(name="Cosh", ap=5, damage="1d20", harms="end"),
        "bow": Power(name="Bow", ap=5, damage="1d6", range=8),
        "stare": Power(name="Stare", ap=5, damage="1d4", mental=True, range=8),
    },
    "powers": {
        "whirl": Power(name="Whirl", ap=5, end=8, damage="1d6", target="around", radius=1),
        "drain": Power(name="Drain", ap=5, damage="1d4", harms="life"),
        "sting": Power(name="Sting", ap=5, staggers=4, effect=Effect("poisoned", 2, 3)),
    },
    "items": {
        "salts": Item(name="Salts", task="quick", target="ally", refreshes=10),
        "tonic": Item(name="Tonic", task="medium", target="ally", heal="1d6"),
        "splint": Item(name="Splint", task="long", target="ally", heal="1d6"),
    },
}
_PLAIN_DEVICES = {
    "weapons": {
        "club": Device(name="Club", damage=45),
        "gun": Device(name="Gun", damage=45, range=12),
        "spike": Device(name="Spike", damage=45, pierce=10, test="hack"),
    },
    "armours": {"vest": Armour(name="Vest", armor=10)},
    "augs": {"bomb": Device(name="Bomb", damage=30, range=6, radius=1, stamina=6)},
    "items": {"patch": Device(name="Patch", target="ally", quick=True, heal=20)},
}


class ActionPointsRing(_OtherRing):
    ruleset, gear = "action-points", _PLAIN_ACTIONS

    @property
    def ap(self):
        return self.rules.budget(self.battle.asked[0])["AP"]["now"]

    def strike(self, dice, key="attack", target="f2", answer="take"):
        """An attack that its target is asked about."""
        self.play(key, target)
        return self.attack(answer, None, dice)


class DicePoolRing(_OtherRing):
    ruleset, gear = "dice-pool", _PLAIN_DEVICES


def hero(bought=None, **sheet):
    """An action-points hero with a sword. A keyword that names a score sets it."""
    scores = {s: sheet.pop(s) for s in ("str", "dex", "con", "fort", "ego") if s in sheet}
    sheet = {"weapon": "sword", **sheet}
    return ActionPointsCard(name="Dummy", scores=scores, bought=bought or {}, **sheet)


def ranked(weapon="club", armour=None, augs=(), pack=(), **ranks):
    """A dice-pool Card with 4 dice in each Active, 90 HP and 30 Stamina, unless told."""
    actives = {active: ranks.pop(active, 4) for active in TRAIT_MAP}
    passives = {"health": 5, "endurance": 5, **ranks}
    gear = {"weapon": weapon, "armour": armour, "augs": augs, "pack": pack}
    return DicePoolCard(name="Dummy", actives=actives, passives=passives, **gear)


def evens(count, of=4):
    return [2] * count + [1] * (of - count)
