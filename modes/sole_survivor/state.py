"""The state of a run, as plain data."""

from attrs import Factory, define

from trialmaster.client_sdk.protocol.basics import NO_PLAYER, CharacterId, PlayerId
from trialmaster.client_sdk.protocol.story import DeathCause, Stage
from trialmaster.modes.combat.fighter import BattleState
from trialmaster.modes.combat.monsters import MonstersState
from trialmaster.modes.encounters.state import EncounterState
from trialmaster.modes.match import Answer
from trialmaster.modes.sole_survivor.compass import Bearings
from trialmaster.modes.sole_survivor.doom import DoomClock
from trialmaster.modes.sole_survivor.quests import Quest
from trialmaster.modes.sole_survivor.script import Value


@define
class Grave:
    player: PlayerId
    card: str
    episode: str
    by: DeathCause
    text: str
    carried: list[str]
    votes: dict[PlayerId, PlayerId] = Factory(dict)
    """Whom each voter named. It stays hidden until the recap."""
    scene: str = ""


@define
class Melee:
    encounter: str
    monsters: MonstersState = Factory(MonstersState)
    quarry: dict[PlayerId, str] = Factory(dict)
    """The fighter that each ghost has set the monsters on."""
    steered: list[PlayerId] = Factory(list)
    """The ghosts who have answered in this round."""
    overdue: bool = False
    progress: EncounterState = Factory(EncounterState)


@define
class RunState:
    living: list[PlayerId] = Factory(list)
    dead: list[PlayerId] = Factory(list)
    left: list[PlayerId] = Factory(list)
    graves: list[Grave] = Factory(list)
    values: dict[str, Value] = Factory(dict)
    holdings: dict[PlayerId, list[str]] = Factory(dict)
    own_values: dict[PlayerId, dict[str, Value]] = Factory(dict)
    """Those of each player's variables that have been changed."""
    hidden: dict[PlayerId, list[str]] = Factory(dict)
    """What each has gained by a private choice, and the others have not seen."""
    buried: list[str] = Factory(list)
    """What the latest to die was carrying."""
    visits: dict[str, int] = Factory(dict)
    """By `episode.scene`."""
    taken: dict[str, list[PlayerId]] = Factory(dict)
    """By `episode.scene.section.position`: each option that was taken, and who took it alone."""
    variation: str = ""
    """What the text's random variations are drawn from."""
    shared: list[str] = Factory(list)
    """Clues, upgrades, and the secrets that were revealed."""
    lost: list[str] = Factory(list)
    found: dict[PlayerId, list[str]] = Factory(dict)
    """Every unlock that each player has had or been shown."""
    quests: list[str] = Factory(list)
    cards: dict[PlayerId, str] = Factory(dict)
    rounds: int = 0
    ending: str = ""
    page: list[dict[str, str]] = Factory(list)
    """What has been narrated since the last decision."""
    ways: dict[PlayerId, list[int]] = Factory(dict)
    """The options that each player has taken, or gone along with."""
    choosing_xp: list[PlayerId] = Factory(list)
    """Those who have yet to say which of their characters gets the XP."""
    xp_for: dict[PlayerId, CharacterId] = Factory(dict)

    stage: Stage = "draft"
    step: int = 0
    answers: dict[PlayerId, Answer] = Factory(dict)
    drafted: list[PlayerId] = Factory(list)
    scene: str = ""
    seen: list[str] = Factory(list)
    callers: list[str] = Factory(list)
    """The scenes to return to, the nearest last."""
    after_death: bool = False
    """This episode has had its death."""
    actor: PlayerId = NO_PLAYER
    doom: int = 0
    stalled: int = 0
    quest: Quest | None = None
    bearings: Bearings = Factory(Bearings)
    battle: BattleState = Factory(BattleState)
    melee: Melee | None = None
    plays_all_monsters: bool = False
    """Whether a Game Master does."""

    @property
    def may_travel(self) -> bool:
        """Whether the Compass works here."""
        return not (self.callers or self.after_death)

    @property
    def clock(self) -> DoomClock:
        return DoomClock(self.doom, self.stalled)

    @clock.setter
    def clock(self, clock: DoomClock) -> None:
        self.doom, self.stalled = clock
