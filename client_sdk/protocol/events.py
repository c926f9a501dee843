"""What happens in a match. Each event has a `text`, so a client may show just that."""

from typing import Literal, NotRequired, TypedDict

from trialmaster.client_sdk.protocol.basics import (
    CharacterId,
    Currency,
    FighterId,
    Picture,
    PlayerId,
)
from trialmaster.client_sdk.protocol.prompts import Sums
from trialmaster.client_sdk.protocol.standings import RatingChange
from trialmaster.client_sdk.protocol.story import DeathCause, Paragraph
from trialmaster.client_sdk.protocol.views import Condition

EndReason = Literal[
    "objective", "round_limit", "time_cap", "conceded", "forfeit",
    "abandoned", "expired", "void", "called_off",
]  # fmt: skip
AttackResult = Literal["miss", "graze", "hit", "critical"]
Manner = Literal["combo", "counter", "opportunity"]
SeatChange = Literal["joined", "left", "kicked", "timeout", "away", "returned", "moved", "host"]


class _Event(TypedDict):
    text: str
    dice: NotRequired[list[tuple[int, int]]]
    """The sides and the face of each die that was rolled."""


class _AboutFighter(_Event):
    fighter: FighterId


class PlainEvent(_Event):
    """A `tally` tells how votes were counted, and a `verdict` why a death fell on its victim.

    Only a replay has `chance`, which holds the dice that a story rolled in secret.
    """

    type: Literal[
        "started", "paused", "resumed", "time_added", "initiative", "floor", "tiebreak", "hazard",
        "doom", "tally", "verdict", "clock", "chance",
    ]  # fmt: skip


class PlayerEvent(_Event):
    """There is a `recap` for each who fell in a story."""

    type: SeatChange | Literal["favoured", "recap"]
    player: PlayerId


class DraftedEvent(_Event):
    type: Literal["drafted"]
    player: PlayerId
    card: NotRequired[str]
    """In a story."""


class BoonEvent(_Event):
    type: Literal["boon"]
    player: PlayerId


class ReseededEvent(_Event):
    type: Literal["reseeded"]
    commitment: str


class CareerReport(TypedDict):
    character: CharacterId
    xp: int
    rp: int
    text: str


class Gain(TypedDict):
    kind: Literal["speech", "prize", "score", "streak", "tier", "achievement"]
    text: str


class Settlement(TypedDict):
    awards: dict[PlayerId, dict[Currency, int]]
    """Already in the wallets. It is 0 if the match paid nothing."""
    notes: NotRequired[dict[PlayerId, str]]
    """Why it counts for less."""
    ratings: NotRequired[dict[PlayerId, RatingChange]]
    careers: NotRequired[dict[PlayerId, CareerReport]]
    gains: NotRequired[dict[PlayerId, list[Gain]]]
    """What else it brought each player. A prize's points are in `awards` too."""


class EndedEvent(_Event, Settlement):
    type: Literal["ended"]
    winners: list[PlayerId]
    reason: EndReason
    """`abandoned`, `expired`, `void` and `called_off` give no result."""


# Fighting


class FighterEvent(_AboutFighter):
    type: Literal[
        "turn", "turn_lost", "stood", "wandered", "resisted", "equipped", "rested", "tagged",
        "revived", "escaped", "bumped", "ambushed", "ruling", "perk",
    ]  # fmt: skip


class NamedActEvent(_AboutFighter):
    type: Literal["ability", "item", "phase", "interrupted"]
    name: str


class RoundEvent(_Event):
    type: Literal["round"]
    round: int


class EnteredEvent(_AboutFighter):
    type: Literal["entered"]
    card: str


class MoveEvent(_AboutFighter):
    type: Literal["move"]
    path: list[str]
    """With its start."""


class AttackEvent(_Event):
    """d100 gives `atts`, `prots` and `tags`. The other rulesets give `total` and `against`."""

    type: Literal["attack"]
    attacker: FighterId
    target: FighterId
    result: AttackResult
    damage: int
    """What got through."""
    sums: Sums
    roll: NotRequired[int]
    """The one die. Under dice-pool there is none, and the pool is in `dice`."""
    atts: NotRequired[int]
    prots: NotRequired[int]
    tags: NotRequired[list[str]]
    called: NotRequired[str]
    halved: NotRequired[bool]
    manner: NotRequired[Manner]
    total: NotRequired[int]
    against: NotRequired[int]
    pool: NotRequired[str]
    soaked: NotRequired[int]


class CheckEvent(_AboutFighter):
    """d100 gives `difs` and `halved`. The other rulesets give `against`."""

    type: Literal["check"]
    skill: str
    total: int
    passed: bool
    sums: Sums
    roll: NotRequired[int]
    difs: NotRequired[int]
    halved: NotRequired[bool]
    against: NotRequired[int]


class HarmEvent(_AboutFighter):
    type: Literal["harm"]
    damage: int


class HealEvent(_AboutFighter):
    type: Literal["heal"]
    amount: int
    pool: NotRequired[str]


class StatusEvent(_AboutFighter):
    type: Literal["status"]
    status: str


class FellEvent(_AboutFighter):
    type: Literal["fell"]
    condition: Condition


class PanicEvent(_AboutFighter):
    type: Literal["panic"]
    level: int


class OverextendedEvent(_AboutFighter):
    type: Literal["overextended"]
    stamina: int


class DefendedEvent(_AboutFighter):
    type: Literal["defended"]
    ap: int


# The Proving Grounds and the Coliseum


class ScoredEvent(_Event):
    type: Literal["scored"]
    team: str
    points: int


class ReturningEvent(_AboutFighter):
    type: Literal["returning"]
    round: int


class SquareEvent(_AboutFighter):
    """`glimpsed` is a fighter who was seen during a move in the dark."""

    type: Literal["captured", "trap", "glimpsed"]
    square: str
    team: NotRequired[str]
    """That now holds the beacon."""
    sprung: NotRequired[bool]
    """Whether the trap went off."""


class CheckpointEvent(_AboutFighter):
    type: Literal["checkpoint"]
    number: int


class TrapsLaidEvent(_Event):
    """Only a replay has it."""

    type: Literal["traps_laid"]
    squares: list[str]


class AreaEvent(_AboutFighter):
    type: Literal["announced", "landed"]
    name: str
    squares: list[str]


class WaveEvent(_Event):
    type: Literal["wave"]
    wave: NotRequired[int]


class PlacingsEvent(_Event):
    type: Literal["placings"]
    places: dict[PlayerId, int]


# Encounters, and the Game Master


class DoorEvent(_Event):
    type: Literal["door"]
    door: str
    open: bool


class LeverEvent(_AboutFighter):
    type: Literal["lever"]
    lever: str
    left: int
    """The full actions that it still needs."""


class RollEvent(_Event):
    """The Game Master's. Its `total` is the faces in `dice`, and `bonus`."""

    type: Literal["roll"]
    total: int
    bonus: int
    secret: bool


# Sole Survivor


class EpisodeBeganEvent(_Event):
    type: Literal["episode_began"]
    episode: str
    rating: int
    title: NotRequired[str]


class NarrationEvent(_Event):
    """A `scene` has `episode` and `scene`, and an `ending` has `ending` and `escaped`."""

    type: Literal["narration", "scene", "ending"]
    title: NotRequired[str]
    episode: NotRequired[str]
    scene: NotRequired[str]
    ending: NotRequired[str]
    escaped: NotRequired[bool]
    by: NotRequired[PlayerId]
    """The Game Master, if these are their words."""
    to: NotRequired[PlayerId]
    """The one who hears a whisper, or reads what a story tells them alone."""
    image: NotRequired[Picture]
    paragraphs: NotRequired[list[Paragraph]]
    """The `text` again, if it has emphasis or a speaker."""


class DecidedEvent(_Event):
    type: Literal["decided"]
    voters: list[PlayerId]


class BallotEvent(_Event):
    type: Literal["ballot"]
    tally: dict[PlayerId, int]


class SacrificeEvent(_Event):
    type: Literal["sacrifice"]
    volunteers: list[PlayerId]


class UnlockEvent(_Event):
    type: Literal["unlocked", "taken", "used", "revealed", "marked", "handed_over"]
    unlock: str
    player: NotRequired[PlayerId]
    receiver: NotRequired[PlayerId]


class FightBeganEvent(_Event):
    type: Literal["fight_began"]
    encounter: str


class SteeredEvent(_AboutFighter):
    type: Literal["steered"]
    player: PlayerId


class FightEndedEvent(_Event):
    type: Literal["fight_ended"]
    won: bool


class EpisodeEndedEvent(_Event):
    type: Literal["episode_ended"]
    episode: str
    dead: PlayerId
    card: str
    by: DeathCause


GameEvent = (
    PlainEvent
    | PlayerEvent
    | DraftedEvent
    | BoonEvent
    | ReseededEvent
    | EndedEvent
    | FighterEvent
    | NamedActEvent
    | RoundEvent
    | EnteredEvent
    | MoveEvent
    | AttackEvent
    | CheckEvent
    | HarmEvent
    | HealEvent
    | StatusEvent
    | FellEvent
    | PanicEvent
    | OverextendedEvent
    | DefendedEvent
    | ScoredEvent
    | ReturningEvent
    | SquareEvent
    | CheckpointEvent
    | TrapsLaidEvent
    | AreaEvent
    | WaveEvent
    | PlacingsEvent
    | DoorEvent
    | LeverEvent
    | RollEvent
    | EpisodeBeganEvent
    | NarrationEvent
    | DecidedEvent
    | BallotEvent
    | SacrificeEvent
    | UnlockEvent
    | FightBeganEvent
    | SteeredEvent
    | FightEndedEvent
    | EpisodeEndedEvent
)
