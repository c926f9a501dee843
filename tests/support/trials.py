"""Any Trial, just past its draft, with fighters and turns that a test sets by hand."""

from random import Random

from attrs import evolve

from support.battles import OPEN_FLOOR, ScriptedDice, give_all, shipped
from trialmaster.cards.library import Library
from trialmaster.cards.maps import Map
from trialmaster.modes.combat.fighter import Turn
from trialmaster.modes.match import Answer
from trialmaster.modes.registry import MODES
from trialmaster.modes.simulate import new_match

FLAT = Map(
    "Flat",
    OPEN_FLOOR,
    modes=tuple(MODES),
    starts={
        "red": ("a1", "a2", "a3", "a4", "a5"),
        "blue": ("t1", "t2", "t3", "t4", "t5"),
        "gladiators": ("a1", "a3", "a5", "a7", "a9", "c1", "c5", "c9"),
    },
    places={
        "beacons": ("j2", "j5", "j8"),
        "summit": ("j5", "k5"),
        "checkpoint-1": ("e8", "e9"),
        "checkpoint-2": ("h8", "h9"),
        "checkpoint-3": ("k8", "k9"),
        "exit": ("n8", "n9"),
        "gate": ("t5",),
    },
)


def flat_library(monsters=None, **numbers):
    """One open map, no traps, and these numbers or monsters in place of the shipped ones."""
    house, books = shipped().house, dict(shipped().books)
    numbers = {"traps": 0, "scores_from": 1, **numbers}
    changed = {}
    for section in ("proving_grounds", "coliseum"):
        old = getattr(house.numbers, section)
        changed[section] = evolve(old, **{k: v for k, v in numbers.items() if hasattr(old, k)})
    if monsters:
        books["d100"] = evolve(books["d100"], monsters=monsters)
    house = evolve(house, numbers=evolve(house.numbers, **changed), maps={"flat": FLAT})
    return Library(house, books)


class Stage:
    def __init__(self, mode, seats, card="cardsharp", entrants=None, monsters=None, **numbers):
        library = flat_library(monsters, **numbers)
        self.match = match = new_match(library, MODES[mode], "d100", seats, Random(1))
        for player in list(match.prompts):
            if entrants and player in entrants:
                match.admit(player, entrants[player])
        give_all(match, card)
        self.battle, self.rules, self.state = match.battle, match.battle.rules, match.state
        self.fighters = list(self.battle.fighters.values())
        self.opening = self.events()

    def put(self, fighter, square):
        fighter.square = self.match.grid.square[square]

    def where(self, fighter):
        return self.match.grid.names[fighter.square] if fighter.square >= 0 else None

    def turn_of(self, fighter):
        """Hands it a fresh turn, with another to follow so that the round does not end."""
        self.state.battle.turn, self.state.battle.waiting = Turn(fighter.id), [fighter.id]
        self.match._settle()
        return {option.key: option for option in self.match.prompts[fighter.player].options}

    def play(self, fighter, key, target=None, dice=None):
        """Takes a turn's first action. With `dice`, exactly those are rolled."""
        self.turn_of(fighter)
        seeded = self.match.dice._draw
        if dice is not None:
            script = ScriptedDice()
            script.faces, self.match.dice._draw = list(dice), script._draw
        self.match.answer(fighter.player, Answer(key, target))
        self.match.dice._draw = seeded
        assert dice is None or not script.faces

    def end_round(self):
        self.state.battle.turn, self.state.battle.waiting = None, []
        self.match._settle()

    def fell(self, fighter):
        self.rules.set_health(fighter, 0)

    def events(self):
        return [told.event for told in self.match.take_events()]

    def view(self, viewer="b1"):
        return self.match.view(self.match.audience(viewer))
