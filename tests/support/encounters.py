"""Small encounters, written as an author would, and played with or without a Game Master."""

from random import Random
from textwrap import dedent, indent

from support.battles import give_all, shipped
from trialmaster.cards.encounter_files import read_encounter
from trialmaster.modes.combat.fighter import Turn
from trialmaster.modes.dice import Dice, DiceState
from trialmaster.modes.match import Answer, Seat, Setup
from trialmaster.modes.registry import MODES
from trialmaster.modes.simulate import play_out

GAME_MASTER = "gm"

YARD = """\
map:
  name: Yard
  terrain: |
    ......#...
    ..........
    ......#...
    ......#...
  starts: {party: [a1, a2, a3, a4], monsters: [j1, j2]}
  places: {far: [j3, j4, i4]}
"""
GATED = f"""\
{YARD}  doors: {{gate: {{at: g2, name: Gate}}}}
"""
LOCKED = f"""\
{GATED}  levers: {{winch: {{at: d4, name: Winch, pulls: 2, opens: gate}}}}
"""


def file_of(body, drawn=YARD):
    return "format: 1\nencounters:\n  test:\n" + indent(drawn + dedent(body), "    ")


AMBUSH = file_of(
    """
    name: Ambush
    rounds: 50
    monsters:
      - {kind: ogre, at: j1, idle: true, health: 2000}
      - {kind: wraith, at: j4, name: Lurker-7731, hidden: true}
    """
)


def problems_of(text):
    return [f"{p.line}: {p.message}" for p in read_encounter(text, shipped())[1]]


class Fight:
    """An encounter just past its draft. Every seat has the ruleset's first Card."""

    def __init__(self, body, drawn=YARD, *, seats=1, ruleset="d100", table=False, seed=1):
        encounter, problems = read_encounter(file_of(body, drawn), shipped())
        assert encounter, problems
        self.rng, mode = Random(seed), MODES["encounter"]
        sitting = tuple(Seat(f"p{n}", f"P{n}", "party") for n in range(1, seats + 1))
        master = GAME_MASTER if table else ""
        setup = Setup(ruleset, sitting, {"encounter": "own:"}, False, master, encounter)
        dice = Dice(DiceState(self.rng.randbytes(32).hex()))
        self.match = match = (mode.hosted if table else mode.match)(setup, shipped(), dice)
        give_all(match, next(iter(match.book.cards)))

    @property
    def battle(self):
        return self.match.battle

    def __getitem__(self, name):
        return next(f for f in self.battle.fighters.values() if f.name == name)

    def where(self, name):
        return self.battle.grid.names[self[name].square] if self[name].square >= 0 else None

    def put(self, name, square):
        self[name].square = self.battle.grid.square[square]
        self.match._settle()

    def fell(self, name):
        self.battle.rules.set_health(self[name], 0)
        self.match._settle()

    def turn_of(self, name):
        """Hands it a fresh turn, and returns its options."""
        self.battle.state.turn, self.battle.state.waiting = Turn(self[name].id), [self[name].id]
        self.battle.rules.begin_turn(self[name])
        self.match._settle()
        return {option.key: option for option in self.prompt.options}

    @property
    def prompt(self):
        return next(iter(self.match.prompts.values()))

    def play(self, key, target=None):
        self.match.answer(next(iter(self.match.prompts)), Answer(key, target))

    def pass_until(self, round_):
        while not self.match.outcome and self.battle.state.round < round_:
            self.play(self.prompt.options[self.prompt.default].key)

    def play_out(self):
        return play_out(self.match, self.rng).outcome

    def view(self, viewer="p1"):
        return self.match.view(self.match.audience(viewer))

    def events(self):
        return [emitted.event for emitted in self.match.take_events()]
