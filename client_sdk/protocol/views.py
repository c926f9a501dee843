"""A room as one viewer sees it."""

from typing import Literal, NotRequired, TypedDict

from trialmaster.client_sdk.protocol.basics import FighterId, Gauge, PlayerId, TournamentId
from trialmaster.client_sdk.protocol.story import StoryView, UnlockView

RoomStatus = Literal["waiting", "playing", "paused", "ended"]
Condition = Literal["up", "down", "dead", "gone"]
Terrain = Literal["floor", "wall", "rough", "water", "climb", "cover"]
MarkerKind = Literal["objective", "hazard", "warning", "trap", "darkness"]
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


class TurnView(TypedDict):
    fighter: FighterId
    budget: Budget


class SceneView(TypedDict):
    title: str
    text: str
    """In a story: all that was narrated since the last decision, in paragraphs."""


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
    """The viewer's own, in a story."""
    answer: str
    """In a story, what the viewer has answered while others have yet to."""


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


class Terms(TypedDict):
    seats: int
    turn_seconds: float
    time_cap_seconds: NotRequired[float]
    private: bool
    choices: dict[str, str]
    event: NotRequired[TournamentTerms]
    season: NotRequired[SceneView]
    """Its title and its premise."""
    house_cards: NotRequired[bool]
    """Nobody may field a character of their own."""


class DiceView(TypedDict):
    commitment: str
    seed: NotRequired[str]
    """After the end."""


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
