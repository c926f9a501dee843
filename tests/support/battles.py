"""A small battle with scripted dice, for tests of the rules."""

from functools import cache

from attrs import evolve

from trialmaster.cards.d100.sheets import Armour, D100Card, Item, Weapon
from trialmaster.cards.library import Library, load_library
from trialmaster.cards.maps import Map
from trialmaster.modes.arena import Arena
from trialmaster.modes.dice import Dice, DiceState
from trialmaster.modes.match import Answer, Seat, Setup
from trialmaster.modes.registry import house_flaws

OPEN_FLOOR = "\n".join(["." * 20] * 9)


@cache
def shipped():
    return load_library(None, house_flaws)


def give_all(match, key):
    """Every seat gets the same Card, which a draft would not allow."""
    match.state.picks = dict.fromkeys(match.seats, key)
    match._settle()


class ScriptedDice(Dice):
    def __init__(self):
        super().__init__(DiceState("00" * 32))
        self.faces = []

    def _draw(self, sides):
        assert self.faces, f"A d{sides} was rolled that the test did not script."
        face = self.faces.pop(0)
        assert 1 <= face <= sides, f"The script has {face} for a d{sides}."
        return face


def card(armour="cloth", main_hand="sword", **sheet):
    """A Card with nothing but what is asked for. Any other keyword is a Trait."""
    fields = {field.name for field in D100Card.__attrs_attrs__}
    traits = {name: sheet.pop(name) for name in list(sheet) if name not in fields}
    return D100Card(name="Dummy", armour=armour, main_hand=main_hand, traits=traits, **sheet)


def _plain_book(abilities):
    """The shipped book with plain gear added, so that tuning the shipped gear breaks no test."""
    book = shipped().books["d100"]
    weapons = {
        "sword": Weapon(name="Sword", damage="2d6+3", tags=("slashing",)),
        "club": Weapon(name="Club", damage="2d6+3", tags=("blunt",)),
        "spear": Weapon(name="Spear", damage="2d6", tags=("piercing",), range=2, hands=2),
        "knife": Weapon(name="Knife", damage="1d6", tags=("piercing",), light=True),
        "twig": Weapon(name="Twig", damage="1d6-5", tags=("blunt",)),
        "bow": Weapon(name="Bow", damage="2d6", tags=("piercing", "ranged"), range=8, hands=2),
        "axe": Weapon(name="Axe", damage="2d6", tags=("slashing", "ranged"), range=4),
        "wand": Weapon(name="Wand", damage="2d6", tags=("fire", "magic"), range=5),
    }
    armours = {kind: Armour(name=kind, type=kind) for kind in ("cloth", "light", "medium", "heavy")}
    return evolve(
        book,
        weapons=book.weapons | weapons,
        armours=book.armours | armours,
        items=book.items | {"pound": Item(name="Pound", weight=1)},
        abilities=book.abilities | abilities,
    )


class Ring(Arena):
    """Each entrant is (Card, square, team), and they take their turns in that order."""

    def __init__(
        self, *entrants, terrain=OPEN_FLOOR, abilities=None, floor_closes_from=99, grace=0
    ):
        self.entrants = entrants
        house = shipped().house
        arena = evolve(
            house.numbers.arena, floor_closes_from=floor_closes_from, grace_percent=grace
        )
        numbers = evolve(house.numbers, arena=arena)
        house = evolve(house, numbers=numbers, maps={"ring": Map("Ring", terrain)})
        library = Library(house, {"d100": _plain_book(abilities or {})})
        seats = tuple(Seat(f"p{n}", f"P{n}", each[2]) for n, each in enumerate(entrants, 1))
        super().__init__(Setup("d100", seats, {"map": "ring"}), library, ScriptedDice())
        self.fighters = list(self.battle.fighters.values())
        self.rules = self.battle.rules
        self.take_events()

    def _open(self):
        super()._open()
        self.state.picks = dict.fromkeys(self.seats, "dummy")

    def place_fighters(self):
        for (sheet, square, team), seat in zip(self.entrants, self.setup.seats, strict=True):
            at = self.grid.square[square]
            self.battle.enlist("dummy", sheet, seat.name, seat.player, team, at)
        self.state.battle.ranking = list(self.battle.fighters)

    @property
    def player(self):
        return next(iter(self.prompts))

    @property
    def offered(self):
        """The options, after whatever the test has changed by hand."""
        self._settle()
        return {option.key: option for option in self.prompts[self.player].options}

    def play(self, key, target=None, dice=()):
        """Answers with exactly these dice, and returns the events."""
        return self.scripted(lambda: self.answer(self.player, Answer(key, target)), dice)

    def scripted(self, room_input, dice=()):
        self._settle()
        self.dice.faces = list(dice)
        room_input()
        assert not self.dice.faces, f"{self.dice.faces} were never rolled."
        return [told.event for told in self.take_events()]

    def attack(self, key="attack", target="f2", dice=()):
        return of_type(self.play(key, target, dice), "attack")[0]

    def look(self, key, target=None):
        self._settle()
        return self.preview(self.player, Answer(key, target))

    def next_round(self):
        for _ in self.battle.standing():
            self.play("end_turn")

    def where(self, fighter):
        return self.grid.names[fighter.square]


def duel(first=None, second=None, apart=1, **options):
    """Red on c5, and blue so many squares to the right."""
    square = f"{chr(ord('c') + apart)}5"
    return Ring((first or card(), "c5", "red"), (second or card(), square, "blue"), **options)


def of_type(events, kind):
    return [event for event in events if event["type"] == kind]
