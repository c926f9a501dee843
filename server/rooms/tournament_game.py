"""What sets an event's room apart from others."""

from typing import Literal

from attrs import frozen

from trialmaster.client_sdk.wire import Json


@frozen(kw_only=True)
class TournamentGame:
    """Its seats are given out when it opens. It has no host, and starts at its roll call."""

    event: str
    game: int
    title: str
    grace_seconds: float
    short: Literal["play", "bot", "forfeit"]
    """What a side does that has some of its players, but not all."""
    delay_seconds: float = 0
    rehearsal: bool = False

    def view(self) -> Json:
        times = {"grace_seconds": self.grace_seconds, "delay_seconds": self.delay_seconds}
        return {"id": self.event, "title": self.title, **times}
