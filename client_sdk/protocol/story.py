"""The part of a view that only Sole Survivor has."""

from typing import Literal, NotRequired, TypedDict

from trialmaster.client_sdk.protocol.basics import Gauge, Picture, PlayerId

Stage = Literal[
    "draft", "hazard", "each", "onward", "vote", "check", "fight", "ballot", "sacrifice", "ordeal"
]
UnlockKind = Literal[
    "skill", "armament", "item", "clue", "secret", "role", "lore", "compass", "upgrade"
]
DeathCause = Literal["fight", "ballot", "sacrifice", "ordeal", "story", "doom", "left", "ending"]
Pronouns = Literal["they", "she", "he"]


class Paragraph(TypedDict):
    spans: list[str]
    """Its text in parts, of which the second, fourth and so on are emphasised."""
    speaker: NotRequired[str]


class UnlockView(TypedDict):
    kind: UnlockKind
    name: str
    text: str


class SeasonView(TypedDict):
    id: str
    title: str
    version: int


class EpisodeView(TypedDict):
    title: str
    number: int
    of: int
    rating: int
    escape: bool


class MemberView(TypedDict):
    ghost: bool
    card: NotRequired[str]
    sheet: NotRequired[dict[str, int | str]]
    """The Card's attributes and traits, by label."""
    image: NotRequired[Picture]
    holds: dict[str, UnlockView]


class GraveView(TypedDict):
    player: PlayerId
    card: str
    episode: str
    by: DeathCause
    text: str
    carried: list[str]
    votes: NotRequired[dict[PlayerId, PlayerId]]
    """After the end: whom each voter named."""


class CompassView(TypedDict):
    range: int
    cooldown: int
    places: NotRequired[list[str]]
    """The titles of those that it can lead back to, once it has settled."""


class EndingView(TypedDict):
    id: str
    title: str
    escaped: bool


class StoryView(TypedDict):
    season: SeasonView
    episode: EpisodeView
    stage: Stage | Literal["ended"]
    doom: Gauge
    party: dict[PlayerId, MemberView]
    clues: dict[str, UnlockView]
    """What the whole party knows: clues, upgrades and revealed secrets."""
    boneyard: list[GraveView]
    waiting: list[PlayerId]
    """Who has yet to answer, except in a fight, or in a personal choice that not all are asked."""
    compass: NotRequired[CompassView]
    ending: NotRequired[EndingView]
