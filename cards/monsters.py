"""Monsters: a ruleset's own sheet, and behaviour that means the same under every ruleset."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Annotated, Literal, get_args

from attrs import Factory, frozen
from msgspec import Meta

from trialmaster.cards.card import Card
from trialmaster.cards.maps import Distance
from trialmaster.cards.perks import Perks
from trialmaster.cards.problems import Flaw, unknown
from trialmaster.cards.reader import Count, Id, Name, Percent, Positive

Difficulty = Literal["easy", "normal", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)

Prey = Literal["nearest", "furthest", "weakest", "strongest", "last-attacker"]


@frozen(kw_only=True)
class Area:
    """An attack that is marked on the board after one turn, and lands as the next begins."""

    name: Name
    shape: Literal["burst", "around", "line"]
    """A burst is centred on the prey and `around` on the monster. A line runs through the prey."""
    size: Distance = 1
    """The radius, or the length of a line."""
    range: Distance = 8
    """How far off a burst can be."""
    harm: Percent
    """Of each victim's full health."""
    push: Distance = 0
    lingers: Count = 0
    """The rounds for which it also harms whoever ends a turn there, by half as much."""
    every: Positive = 3
    """The rounds from one use to the next."""


@frozen(kw_only=True)
class Behaviour:
    hunts: Prey = "nearest"
    fear: Count = 0
    """The difficulty of facing it, in the ruleset's terms. Each enemy checks once."""
    areas: tuple[Area, ...] = ()
    aura: Percent = 0
    """What each enemy beside it loses when its turn begins."""
    regrows: Percent = 0
    """What it regains when its turn begins."""
    frenzy: bool = False
    """It takes one more turn at the end of each round."""


@frozen(kw_only=True)
class Phase(Behaviour):
    """The behaviour that replaces the one before it, once the monster is hurt enough."""

    name: Name
    text: str = ""
    below: Percent
    summons: Annotated[tuple[Id, ...], Meta(max_length=4)] = ()


@frozen(kw_only=True)
class Monster(Behaviour):
    """Each ruleset narrows `sheet` to its own kind of Card. No build limit applies to it."""

    sheet: Card
    health: Positive | None = None
    """Replaces the full health that the sheet would give."""
    difficulty: Difficulty | None = None
    """With none, the Coliseum never draws it."""
    phases: tuple[Phase, ...] = ()
    perks: Perks = Factory(dict)


def monster_flaws(monsters: Mapping[str, Monster]) -> Iterator[Flaw]:
    """What is wrong with a book's monsters, apart from their sheets."""
    for difficulty in DIFFICULTIES:
        if monsters and not any(monster.difficulty == difficulty for monster in monsters.values()):
            message = f"The Coliseum needs a monster with `difficulty: {difficulty}`."
            yield Flaw(("monsters",), "bad-value", message)
    for key, monster in monsters.items():
        yield from (flaw.under("monsters", key) for flaw in phase_flaws(monster, monsters))


def phase_flaws(monster: Monster, monsters: Mapping[str, Monster]) -> Iterator[Flaw]:
    for index, (earlier, later) in enumerate(pairwise(monster.phases), 1):
        if later.below >= earlier.below:
            message = f"This phase must begin lower than the one before it, at {earlier.below}."
            yield Flaw(("phases", index, "below"), "bad-value", message)
    for index, phase in enumerate(monster.phases):
        for place, key in enumerate(phase.summons):
            path = ("phases", index, "summons", place)
            if key not in monsters:
                yield unknown(path, "monster", key, monsters)
            elif any(later.summons for later in monsters[key].phases):
                yield Flaw(path, "bad-value", f"`{key}` summons too, so it cannot be summoned.")
