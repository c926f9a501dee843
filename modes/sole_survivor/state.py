"""The state of a run, as plain data."""

from typing import Literal

from attrs import Factory, define

from trialmaster.modes.combat.fighter import BattleState
from trialmaster.modes.combat.monsters import MonstersState
from trialmaster.modes.match import Answer
from trialmaster.modes.sole_survivor.compass import Bearings
from trialmaster.modes.sole_survivor.doom import DoomClock
from trialmaster.modes.sole_survivor.quests import Quest
from trialmaster.modes.sole_survivor.script import Value

Stage = Literal[
    "draft", "hazard", "each", "onward", "vote", "check", "fight", "ballot", "sacrifice", "ordeal"
]


@define
class Grave:
    player: str
    card: str
    episode: str
    by: str
    text: str
    carried: list[str]
    votes: dict[str, str] = Factory(dict)
    """Whom each voter named. It stays hidden until the recap."""


@define
class Melee:
    encounter: str
    monsters: MonstersState = Factory(MonstersState)
    quarry: dict[str, str] = Factory(dict)
    """The fighter that each ghost has set the monsters on."""
    steered: list[str] = Factory(list)
    """The ghosts who have answered in this round."""
    overdue: bool = False


@define
class RunState:
    living: list[str] = Factory(list)
    dead: list[str] = Factory(list)
    left: list[str] = Factory(list)
    graves: list[Grave] = Factory(list)
    values: dict[str, Value] = Factory(dict)
    holdings: dict[str, list[str]] = Factory(dict)
    shared: list[str] = Factory(list)
    """Clues, upgrades, and the secrets that were revealed."""
    lost: list[str] = Factory(list)
    found: dict[str, list[str]] = Factory(dict)
    """Every unlock that each player has had or been shown."""
    quests: list[str] = Factory(list)
    cards: dict[str, str] = Factory(dict)
    rounds: int = 0
    ending: str = ""
    page: list[dict[str, str]] = Factory(list)
    """What has been narrated since the last decision."""

    stage: Stage = "draft"
    step: int = 0
    answers: dict[str, Answer] = Factory(dict)
    drafted: list[str] = Factory(list)
    scene: str = ""
    seen: list[str] = Factory(list)
    actor: str = ""
    doom: int = 0
    stalled: int = 0
    quest: Quest | None = None
    bearings: Bearings = Factory(Bearings)
    battle: BattleState = Factory(BattleState)
    melee: Melee | None = None

    @property
    def clock(self) -> DoomClock:
        return DoomClock(self.doom, self.stalled)

    @clock.setter
    def clock(self, clock: DoomClock) -> None:
        self.doom, self.stalled = clock
