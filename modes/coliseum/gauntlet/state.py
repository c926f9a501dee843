"""The state of a run of the Gauntlet, as plain data."""

from attrs import Factory, define

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.modes.coliseum.encounter import EncounterTrialState
from trialmaster.modes.coliseum.gauntlet.path import Path


@define
class Runner:
    """What one of the party carries from fight to fight."""

    health: int = 100
    """In percent."""
    won: int = 0
    """The fights that were won with its player there."""
    boons: list[str] = Factory(list)
    owed: int = 0
    """The boons still to pick."""
    offered: list[str] = Factory(list)
    vote: int | None = None
    tally: dict[str, int] = Factory(dict)


@define
class GauntletState(EncounterTrialState):
    path: Path = Factory(list)
    taken: list[int] = Factory(list)
    """The lane of each door that was gone through."""
    won: int = 0
    rounds: int = 0
    """Of the fights that were won."""
    runners: dict[PlayerId, Runner] = Factory(dict)
