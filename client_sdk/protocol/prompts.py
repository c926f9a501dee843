"""What a player is asked, and what an answer would do."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from msgspec import Struct

from trialmaster.client_sdk.protocol.basics import FighterId, Picture

NO_CLOCK_SECONDS = 86_400

Sums = dict[str, dict[str, int]]
"""The terms of each total, by label."""


class Option(Struct, omit_defaults=True):
    kind: str
    """What sort of thing it does, such as `attack` or `move`. Rulesets and modes add their own."""
    key: str
    """Names it within its prompt. The journal stores this, never a position."""
    label: str
    targets: Sequence[str] = []  # A Struct copies an empty default.
    """If there are any, an answer needs one: a square, or a key of `fighters` or `seats`."""
    cost: str = ""
    spends: dict[str, int] = {}
    """The `cost` in numbers, keyed as the turn's `budget` and the fighter's `pools` are. For a
    move it is the least, and a preview has that of one route."""
    text: str = ""
    chances: dict[str, int] = {}
    """Where a target is sent to make a check: the percentage that each passes."""
    taken: bool = False
    """In a story: this player has gone this way in an earlier run."""
    image: Picture | None = None
    """Of a season's own Card."""


class PromptView(TypedDict):
    id: str
    text: str
    seconds_left: float
    """With no clock, it stays at 86,400."""
    default: int
    """The position of the harmless option that a timeout takes."""
    options: list[Option]


class Harm(TypedDict):
    """The points that an attack takes from its target's `pool`, after armour."""

    pool: str
    least: int
    """If it lands, as are `mean` and `greatest`. Grazes and criticals count."""
    mean: float
    greatest: int
    expected: float
    """The mean with the misses counted."""


class Preview(TypedDict):
    text: str
    odds: NotRequired[dict[str, int]]
    """The percentage for each result, such as `hit` or `miss`. They add up to 100."""
    damage: NotRequired[str]
    """The dice, as in `2d6+3`."""
    harm: NotRequired[Harm]
    sums: NotRequired[Sums]
    path: NotRequired[list[str]]
    """The squares that a move enters."""
    cost: NotRequired[dict[str, float]]
    """Under d100 `seconds`, `stamina` and `mana`; under action-points `ap` and `end`; under
    dice-pool `stamina`, and for a move `metres`."""
    spends: NotRequired[dict[str, int]]
    """As an option's, and for a move that of this very route."""
    reaches: NotRequired[list[FighterId]]
    """All whom it affects. `odds` and `harm` are for the named target, or else the first."""
    risks: NotRequired[list[FighterId]]
    """Who would get an attack of opportunity."""
    taken: NotRequired[bool]
    """In a draft: a teammate has this Card, and whoever picks it is given the next free one."""
