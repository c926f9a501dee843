"""What a battle calls on: `Rules` say how to fight, and a `Referee` what for."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from random import Random
from typing import Any, ClassVar, NamedTuple

from attrs import frozen

from trialmaster.cards.book import Book
from trialmaster.cards.statuses import Statuses
from trialmaster.client_sdk.protocol.basics import NO_PLAYER, PlayerId
from trialmaster.client_sdk.protocol.careers import Figure
from trialmaster.client_sdk.protocol.prompts import Option, Preview
from trialmaster.client_sdk.protocol.views import Budget, Stats
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.grid import Squares
from trialmaster.modes.match import Answer, Cost, IllegalOption, Prompt


@frozen
class Goal:
    """What a mode wants from a bot besides fighting."""

    stand_on: Squares = 0
    """Go to these, and fight only from them or on the way."""
    shun: Squares = 0
    prefer: Collection[str] = ()
    """The fighters most worth attacking."""
    urgent: bool = False
    """Time is against it, so it does not wait for the enemy to come."""


class Reach(NamedTuple):
    attack: int
    """The range of the weapon in hand."""
    walk: int
    """The squares of open floor that it can walk, and still attack."""


def without_zeros(terms: dict[str, int]) -> dict[str, int]:
    """The terms of a sum that are worth showing."""
    return {name: amount for name, amount in terms.items() if amount}


class Rules(ABC):
    """One ruleset, bound to one battle. It keeps all its state in the battle's."""

    chips: ClassVar[dict[str, str]]
    """The colour of each pool."""
    health_label: ClassVar[str]
    statuses: ClassVar[Statuses[Any]]
    concealed: ClassVar[tuple[str, ...]]
    """The parts of a character's sheet that its enemies are not shown."""

    @abstractmethod
    def __init__(self, battle: Any, book: Book) -> None:
        """The battle is a `Battle`, whose module imports this one."""

    # The course of a round

    @abstractmethod
    def enlist(self, fighter: Fighter) -> None:
        """Fills a new fighter's pools."""

    @abstractmethod
    def initiative(self, fighter: Fighter) -> int: ...

    def turn_order(self, ranked: list[Fighter]) -> list[Fighter]:
        """A round's turns. A fighter may have several."""
        return ranked

    @abstractmethod
    def begin_turn(self, fighter: Fighter) -> None: ...

    @abstractmethod
    def end_turn(self, fighter: Fighter) -> None: ...

    @abstractmethod
    def end_round(self) -> None: ...

    # Decisions

    @abstractmethod
    def options(self, fighter: Fighter) -> list[Option]:
        """What it may do on its turn, apart from ending it. With nothing, the turn ends."""

    def interruption(self) -> tuple[Fighter, Prompt] | None:
        """A prompt out of turn, which must be answered before play goes on."""
        return None

    @abstractmethod
    def act(self, fighter: Fighter, answer: Answer) -> None: ...

    @abstractmethod
    def preview(self, fighter: Fighter, answer: Answer) -> Preview: ...

    @abstractmethod
    def suggest(self, fighter: Fighter, prompt: Prompt, goal: Goal, rng: Random) -> Answer: ...

    # What a mode may ask

    @abstractmethod
    def objective_cost(self, fighter: Fighter, *, small: bool = False) -> Cost | None:
        """The cost of a mode's own action, or None if the fighter cannot take one now.

        A `small` one, such as moving a door or a lever, may cost less.
        """

    @abstractmethod
    def pay_for_objective(self, fighter: Fighter, *, small: bool = False) -> None: ...

    @abstractmethod
    def health(self, fighter: Fighter) -> tuple[int, int]:
        """What it has left, and the most that it can have."""

    @abstractmethod
    def reach(self, fighter: Fighter) -> Reach: ...

    @abstractmethod
    def vigour(self, fighter: Fighter) -> float:
        """How much fight a bot thinks is left in it: 1 when fresh, and about 0 as it falls."""

    @abstractmethod
    def harm(self, fighter: Fighter, amount: int, cause: str) -> None:
        """Damage from the surroundings, which no armour stops. The cause may be empty."""

    @abstractmethod
    def wound(
        self, fighter: Fighter, amount: int, cause: str, by: Fighter, pool: str | None
    ) -> None:
        """Damage from another fighter that nothing lessens. By default it is to health."""

    @abstractmethod
    def heal(self, fighter: Fighter, amount: int, cause: str) -> None: ...

    @abstractmethod
    def set_health(self, fighter: Fighter, health: int) -> None:
        """Sets its health, and with it whether it is up, down or dead. It emits nothing."""

    @abstractmethod
    def settle(self, fighter: Fighter) -> None:
        """Makes its condition follow from its pools, and emits any change."""

    def set_full_health(self, fighter: Fighter, health: int) -> None:
        """Gives a new fighter this much health, whatever its sheet says. It is the first pool."""
        pool = next(iter(self.chips))
        fighter.pools[pool] = fighter.extents[pool] = health

    @abstractmethod
    def rest(self, fighter: Fighter) -> None: ...

    def recover(self, fighter: Fighter, hours: int, *, tended: bool = False) -> None:
        """A rest of so many hours, perhaps in a healer's care, for rules that measure it."""
        self.rest(fighter)

    @abstractmethod
    def margin(self, fighter: Fighter, skill: str, difficulty: int, bonus: int = 0) -> int:
        """Rolls a check and emits it. Returns by how much it beat the difficulty, which like the
        skill is in this ruleset's terms."""

    def check(self, fighter: Fighter, skill: str, difficulty: int, bonus: int = 0) -> bool:
        return self.margin(fighter, skill, difficulty, bonus) >= 0

    @abstractmethod
    def chance(self, fighter: Fighter, skill: str, difficulty: int, bonus: int = 0) -> int:
        """The percentage of such checks that pass."""

    def boost_option(self, fighter: Fighter) -> Option | None:
        """What it can call on for its next check, outside a fight."""
        return None

    def boost(self, fighter: Fighter) -> None:
        """Carries out its `boost_option`."""
        raise IllegalOption("These rules have nothing to call on.")

    def frighten(self, fighter: Fighter, difficulty: int, cause: str, source: str = "") -> None:
        """A fighter faces each source only once. By default the source is the cause."""
        if (faced := f"faced {source or cause}") not in fighter.counters:
            fighter.counters[faced] = 1
            self.face(fighter, difficulty, cause)

    @abstractmethod
    def face(self, fighter: Fighter, difficulty: int, cause: str) -> None:
        """Rolls against a fright, and applies what follows."""

    @abstractmethod
    def unnerve(self, fighter: Fighter, difficulty: int) -> None:
        """Applies what follows from a failed roll against a fright."""

    @abstractmethod
    def avoids_trap(self, fighter: Fighter) -> bool: ...

    # What is shown

    @abstractmethod
    def stats(self, fighter: Fighter) -> Stats:
        """The figures on its sheet. They may depend on its pools and statuses, and on no more."""

    @abstractmethod
    def usual_attack(self, fighter: Fighter, foe: Fighter) -> tuple[int, float]:
        """With the weapon in hand: the percentage that hit, and the mean damage if one lands."""

    @abstractmethod
    def figures(self, fighter: Fighter) -> list[Figure]:
        """What a build is judged by, besides its health and its attack. Its defence is first."""

    @abstractmethod
    def budget(self, fighter: Fighter) -> Budget:
        """What is left of the turn, as `{label: {now, max}}`."""


class Referee:
    """A mode's part in a battle. It overrides what it needs."""

    def decided(self) -> bool:
        """Whether the battle is over. It is asked after everything that happens."""
        raise NotImplementedError

    def round_begins(self) -> None: ...

    def round_ends(self) -> None: ...

    def turn_begins(self, fighter: Fighter) -> None: ...

    def turn_ends(self, fighter: Fighter) -> None: ...

    def entered(self, fighter: Fighter) -> bool:
        """Called on each square of a move or a push. True stops the fighter there."""
        return False

    def attacked(self, target: Fighter, pool: str, damage: int, mean: Callable[[], float]) -> None:
        """Called before the damage is taken. `mean` gives what such an attack deals on average."""

    def wounded(self, fighter: Fighter, amount: int, by: Fighter | None) -> None: ...

    def objective_options(self, fighter: Fighter) -> list[Option]:
        """The mode's own options, such as taking a beacon."""
        return []

    def do(self, fighter: Fighter, answer: Answer) -> None:
        """Carries out one of its `objective_options`."""

    def advise(self, fighter: Fighter, prompt: Prompt) -> Answer | Goal:
        """A bot's answer, or else the goal that the ruleset's tactics should serve."""
        return Goal()

    def spared(self) -> Collection[Fighter]:
        """Those whom their enemies may not aim at, unless nobody else is left."""
        return ()

    def played_by(self, fighter: Fighter) -> PlayerId:
        """The Game Master, if they play this monster in place of its bot."""
        return NO_PLAYER

    def witnesses(self, about: Collection[Fighter]) -> Collection[str] | None:
        """The audiences that learn what these fighters do. None is everybody."""
        return None

    def hidden_from(self, fighter: Fighter) -> Collection[str]:
        """The fighters that this one does not know to be where they are."""
        return ()
