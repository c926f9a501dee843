"""Publishing seasons, and what a player has found in them."""

from typing import Annotated, Literal, NotRequired, TypedDict

from attrs import define
from msgspec import Meta

from trialmaster.client_sdk.protocol.basics import Whole, Word


@define
class PublishSeason:
    files: Annotated[dict[Annotated[str, Meta(max_length=200)], str], Meta(min_length=1)]
    """Each file's text, by its path."""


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
