"""Publishing seasons, and what a player has found in them."""

from typing import Annotated, Literal, NotRequired, TypedDict

from attrs import Factory, define
from msgspec import Meta

from trialmaster.client_sdk.protocol.basics import Time, Whole, Word

FilePath = Annotated[str, Meta(max_length=200)]
PictureName = Annotated[str, Meta(pattern=r"^[0-9a-z.]{1,80}$", description="A picture's name.")]


@define
class PublishSeason:
    files: Annotated[dict[FilePath, str], Meta(min_length=1)]
    """Each file's text, by its path."""
    pictures: Annotated[dict[FilePath, PictureName], Meta(max_length=40)] = Factory(dict)
    """What `season.add_picture` gave for each, by its path."""


@define
class AddPicture:
    data: Annotated[str, Meta(max_length=800_000, description="The file, in base64.")]


class PictureAdded(TypedDict):
    picture: str


class OwnSeason(TypedDict):
    season: str
    version: int
    title: str
    at: Time
    withdrawn: bool


class OwnSeasons(TypedDict):
    seasons: list[OwnSeason]


@define
class ReadSeasonStats:
    season: Word
    version: Whole | None = None
    """By default, the newest."""


class OptionCount(TypedDict):
    say: str
    kind: Literal["vote", "each", "hazards"]
    runs: int


class SceneCount(TypedDict):
    scene: str
    title: str
    runs: int
    deaths: int
    stopped: int
    """The runs that were given up here."""
    options: list[OptionCount]


class EpisodeCount(TypedDict):
    episode: str
    title: str
    runs: int
    scenes: list[SceneCount]


class SeasonStats(TypedDict):
    """Each number counts runs that have ended."""

    version: int
    runs: int
    episodes: list[EpisodeCount]
    endings: dict[str, int]
    """By title."""


class ProblemView(TypedDict):
    file: str
    line: int
    column: int
    code: str
    severity: Literal["error", "warning"]
    message: str
    suggestion: str
    source: str


class Published(TypedDict):
    season: str
    version: int
    hash: str
    problems: list[ProblemView]
    """The warnings."""


@define
class WithdrawSeason:
    season: Word
    version: Whole


class Withdrawn(TypedDict):
    offered: NotRequired[int]
    """The version that is now on offer."""


class SeasonFinds(TypedDict):
    title: str
    found: dict[str, dict[str, str]]
    """Names by id, under an unlock's kind, `ending` or `quest`."""
    texts: dict[str, dict[str, str]]
    """The text of each, keyed alike. An ending that 0.1.0 kept has none until it is found again."""
    unfound: NotRequired[dict[str, int]]
    """How many of each kind are left, while the season is on offer."""


class Discoveries(TypedDict):
    runs: int
    escapes: int
    seasons: dict[str, SeasonFinds]
