"""What sets an event's room apart from others."""

from typing import Literal

from attrs import frozen

from trialmaster.client_sdk.protocol.basics import TournamentId
from trialmaster.client_sdk.protocol.views import TournamentTerms


@frozen(kw_only=True)
class TournamentGame:
    """Its seats are given out when it opens. It has no host, and starts at its roll call."""

    event: TournamentId
    game: int
    title: str
    grace_seconds: float
    short: Literal["play", "bot", "forfeit"]
    """What a side does that has some of its players, but not all."""
    delay_seconds: float = 0
    rehearsal: bool = False

    def view(self) -> TournamentTerms:
        return TournamentTerms(
            id=self.event,
            title=self.title,
            grace_seconds=self.grace_seconds,
            delay_seconds=self.delay_seconds,
        )
