"""The doom clock. The engine and the prover both go by it."""

from typing import NamedTuple

from trialmaster.modes.sole_survivor.script import Doom

MAX_RETURNS = 60
"""So many returns with no new scene end an episode, however often its clock is turned back."""


class DoomClock(NamedTuple):
    now: int = 0
    stalled: int = 0
    """What it has gained from stalling since the party last came to a new scene."""

    def stalling(self) -> "DoomClock":
        return DoomClock(self.now + 1, self.stalled + 1)

    def entering(self, doom: Doom, *, again: bool) -> "DoomClock":
        """An author's own length counts every scene. The default counts only stalling."""
        if again:
            return self.stalling()
        return DoomClock(self.now + 1 if doom.after else max(0, self.now - self.stalled))

    def moved(self, amount: int) -> "DoomClock":
        return DoomClock(max(0, self.now + amount), self.stalled)

    def strikes(self, doom: Doom) -> bool:
        """It is asked at a vote, and on a return to a scene."""
        return self.now >= doom.length or self.stalled >= MAX_RETURNS
