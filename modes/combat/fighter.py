"""The state of a battle, as plain data."""

from typing import NamedTuple

from attrs import Factory, define, evolve

from trialmaster.cards.perks import Perks
from trialmaster.client_sdk.protocol.basics import FighterId, Json, PlayerId
from trialmaster.client_sdk.protocol.views import Condition

OFF_BOARD = -1
UNTIL_NEXT_TURN = 0
UNTIL_LIFTED = -1


class Status(NamedTuple):
    turns: int
    """How many of its bearer's turns it has left, or UNTIL_NEXT_TURN, or UNTIL_LIFTED."""
    amount: int = 0
    source: str = ""


@define(eq=False)
class Fighter:
    id: FighterId
    name: str
    player: PlayerId
    """Empty for one that the match plays itself, such as a monster."""
    team: str
    card: str
    square: int
    sheet: Json | None = None
    """Its Card, when that is not one from the book."""
    condition: Condition = "up"
    pools: dict[str, int] = Factory(dict)
    extents: dict[str, int] = Factory(dict)
    statuses: dict[str, Status] = Factory(dict)
    counters: dict[str, int] = Factory(dict)
    """The ruleset's own bookkeeping, such as cooldowns."""
    tally: dict[str, int] = Factory(dict)
    """What it did and suffered: `damage`, `wounds`, `healing`, `felled`, `used:ITEM`."""
    attack_steps: int = 0
    """What an encounter adds to its attacks. Each ruleset says what a step is worth."""
    defence_steps: int = 0
    hidden_at: int | None = None
    """Where it hides. Until it is revealed it is off the board, and takes no turns."""
    perks: Perks = Factory(dict)

    @property
    def stands(self) -> bool:
        return self.condition == "up" and self.square != OFF_BOARD

    def copy(self) -> "Fighter":
        copied = evolve(self)
        copied.become(self)
        return copied

    def become(self, other: "Fighter") -> None:
        """Takes on all of the other's state that a turn can change, and shares none of it."""
        self.square, self.condition = other.square, other.condition
        self.pools, self.extents = other.pools.copy(), other.extents.copy()
        self.statuses, self.counters = other.statuses.copy(), other.counters.copy()
        self.tally = other.tally.copy()

    def count(self, what: str, amount: int = 1) -> None:
        self.tally[what] = self.tally.get(what, 0) + amount

    def amount_of(self, status: str) -> int:
        return self.statuses[status].amount if status in self.statuses else 0


@define
class Turn:
    fighter: FighterId
    over: bool = False
    spent: dict[str, int] = Factory(dict)
    """The ruleset's bookkeeping for this turn."""
    start: int | None = None
    """The square on which it began."""


@define
class BattleState:
    fighters: dict[str, Fighter] = Factory(dict)
    ranking: list[FighterId] = Factory(list)
    """Every fighter, by initiative."""
    waiting: list[FighterId] = Factory(list)
    """The turns still to come in this round."""
    round: int = 0
    turns: int = 0
    turn: Turn | None = None
    pending: Json = Factory(dict)
    """An action that the ruleset has put on hold for a prompt out of turn."""
