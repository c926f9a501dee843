"""What a battle is given in place of a match, when it is only worked out and not played."""

from collections.abc import Collection
from random import Random

from trialmaster.client_sdk.protocol.events import GameEvent
from trialmaster.modes.dice import Dice, DiceState


class SandboxDice(Dice):
    """They are quick, and have nothing to do with any match's."""

    def __init__(self) -> None:
        super().__init__(DiceState(""))
        self.rng = Random(0)

    def roll(self, sides: int) -> int:
        return int(self.rng.random() * sides) + 1


class Sandbox:
    def __init__(self) -> None:
        self.dice = SandboxDice()

    def emit(self, event: GameEvent, audiences: Collection[str] | None = None) -> None:
        """Nobody is watching."""
