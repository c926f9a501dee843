"""How far an encounter has got, as plain data."""

from attrs import Factory, define

from trialmaster.cards.gauntlet import Change
from trialmaster.client_sdk.protocol.basics import FighterId

PARTY, MONSTERS = "party", "monsters"


@define
class EncounterState:
    party: int = 1
    """How many it is set out for."""
    health_percent: int = 100
    """With `steps`, what the party's level does to the monsters."""
    steps: int = 0
    twist: Change = Factory(Change)
    """What is added to every monster."""
    doors: dict[str, bool] = Factory(dict)
    """Whether each that has been moved is open."""
    pulls: dict[str, int] = Factory(dict)
    lurking: list[FighterId] = Factory(list)
    """The hidden who will spring out by themselves."""
    arrivals: dict[int, int] = Factory(dict)
    """The round in which each of the reinforcements last came, by its position."""
    rounds: int = 0
    """Those that have ended."""
    held: int = 0
    out: list[FighterId] = Factory(list)
    """Those who have got away."""
    breached_by: str = ""
