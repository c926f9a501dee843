"""A room as one viewer sees it."""

from typing import Literal, NotRequired, TypedDict

from trialmaster.client_sdk.protocol.basics import (
    BotLevel,
    FighterId,
    Gauge,
    PlayerId,
    TournamentId,
)
from trialmaster.client_sdk.protocol.story import StoryView, UnlockView

RoomStatus = Literal["waiting", "playing", "paused", "ended"]
Condition = Literal["up", "down", "dead", "gone"]
Terrain = Literal["floor", "wall", "rough", "water", "climb", "cover"]
MarkerKind = Literal["objective", "hazard", "warning", "trap", "darkness", "door", "lever"]
Stats = dict[str, int | str]
Budget = dict[str, Gauge]


class Board(TypedDict):
    name: str
    width: int
    height: int
    terrain: list[str]
    """A string for each row, in the signs of `legend`. Square `a1` is at the top left."""
    legend: dict[str, Terrain]


class Marker(TypedDict):
    kind: MarkerKind
    label: str
    square: str
    """Where the label belongs."""
    squares: list[str]
    team: NotRequired[str]
    on: NotRequired[bool]
    """A door is open, or a lever has been worked. The board shows a shut door as a wall."""


Markers = dict[str, Marker]


class Pool(Gauge):
    color: str


class StatusView(TypedDict):
    turns: int
    """With 0, it lasts until something ends it."""
    amount: int


class FighterView(TypedDict):
    name: str
    team: str
    card: str
    player: NotRequired[PlayerId]
    """A monster has none."""
    square: NotRequired[str]
    """One who is off the board has none."""
    condition: Condition
    pools: dict[str, Pool]
    stats: Stats
    statuses: dict[str, StatusView]
    hidden: NotRequired[bool]
    """Only the Game Master and the replay are shown it."""


class TurnView(TypedDict):
    fighter: FighterId
    budget: Budget


class SceneView(TypedDict):
    title: str
    text: str
    """In a story: all that was narrated since the last decision, in paragraphs."""


class Task(TypedDict):
    text: str
    done: bool


class ObjectiveView(TypedDict):
    """An encounter's. In the Coliseum `scene` says the same."""

    tasks: list[Task]
    fails: list[str]
    """What must not happen, each in a sentence."""


class StepView(TypedDict):
    text: str
    number: int
    of: int
    option: NotRequired[str]
    """The key of the option to use."""


class TableView(TypedDict):
    fight: int
    """Its number, from 1."""
    over: bool
    """The table is between two fights."""


class PlayedView(TypedDict):
    all: bool
    """Whether they play each new monster."""
    fighters: list[FighterId]


class DoorView(TypedDict):
    title: str
    text: str
    kind: str
    """It sets how hard the fight is, and what it gives."""
    kind_text: str


class RunnerView(TypedDict):
    health: int
    """In percent, as the last rest left it."""
    boons: dict[str, str]
    """Their texts, by name."""
    vote: NotRequired[int]


class GauntletView(TypedDict):
    """Between two fights a view has this, and no board."""

    tier: int
    twists: dict[str, str]
    path: list[list[DoorView]]
    """The doors of each step. One leads straight on, or one to either side."""
    taken: list[int]
    """The position of each door that was gone through."""
    party: dict[PlayerId, RunnerView]


class MatchView(TypedDict, total=False):
    round: int
    board: Board
    markers: Markers
    fighters: dict[FighterId, FighterView]
    turn: TurnView
    order: list[FighterId]
    """Those still to act in this round."""
    score: dict[str, int]
    """By team. In the Arena it counts the fighters who stand."""
    scene: SceneView
    story: StoryView
    secrets: dict[str, UnlockView]
    """In a story: the viewer's own secrets and roles, and what else they hold unseen."""
    answer: str
    """In a story, what the viewer has answered while others have yet to."""
    asked: dict[PlayerId, str]
    """For a story's Game Master: what each player can choose now, or has chosen."""
    objective: ObjectiveView
    lesson: StepView
    """What a lesson asks for now."""
    table: TableView
    gauntlet: GauntletView
    played: PlayedView
    """For the Game Master: those whom they play in place of a bot."""


class SeatView(TypedDict):
    name: str
    team: str
    bot: bool
    away: NotRequired[bool]
    """A bot stands in. Before the start: its player is not connected."""
    awaited: NotRequired[bool]
    """An event has given out the seat, and its player has not come yet."""
    conceded: NotRequired[bool]


class TournamentTerms(TypedDict):
    id: TournamentId
    title: str
    grace_seconds: float
    delay_seconds: float


class DailyTerms(TypedDict):
    day: str
    """As `2026-12-31`, in UTC."""
    scored: bool
    """If not, it is practice."""


class Terms(TypedDict):
    seats: int
    turn_seconds: float
    time_cap_seconds: NotRequired[float]
    private: bool
    choices: dict[str, str]
    event: NotRequired[TournamentTerms]
    season: NotRequired[SceneView]
    """Its title and its premise."""
    encounter: NotRequired[SceneView]
    """Its name and its briefing, or a lesson's."""
    home_made: NotRequired[bool]
    """The encounter is a player's own, and so nothing is at stake."""
    house_cards: NotRequired[bool]
    """Nobody may field a character of their own."""
    level_cap: NotRequired[int]
    tier_cap: NotRequired[int]
    """The highest tier of bought gear that a character may carry. With 0, none."""
    opponent: NotRequired[str]
    """The id of one of a ladder's."""
    daily: NotRequired[DailyTerms]
    bot_level: NotRequired[BotLevel]
    """Unless it is `regular`."""


class DiceView(TypedDict):
    commitment: str
    seed: NotRequired[str]
    """After the end."""


class GameMasterView(TypedDict):
    player: PlayerId
    name: str
    clock: bool
    """Whether the players' turns are timed."""


class View(MatchView):
    """It holds no nulls, and leaves out what does not apply."""

    status: RoomStatus
    mode: str
    ruleset: str
    host: PlayerId
    """Empty in an event's room."""
    terms: Terms
    seats: dict[PlayerId, SeatView]
    dice: DiceView
    game_master: NotRequired[GameMasterView]
    """They run the room, and have no seat."""
