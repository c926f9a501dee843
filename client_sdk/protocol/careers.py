"""A player's own characters."""

from typing import Annotated, Literal, TypedDict

from attrs import Factory, define
from msgspec import Meta, Struct, field

from trialmaster.client_sdk.protocol.basics import CharacterField, CharacterId, RoomId, Word

CharacterName = Annotated[str, Meta(max_length=200)]
Picks = Annotated[
    dict[Word, Annotated[int, Meta(ge=-1000, le=1000)] | Word],
    Meta(max_length=100, description="Values by the ids of the form, laid over the suggestion."),
]
Like = Annotated[Word | None, Meta(description="The house Card that the suggestion takes after.")]
WareKind = Literal["weapon", "armour", "equipment", "consumable", "potion", "scroll", "ability"]
HoldingState = Literal["ready", "incapacitated", "dead", "broken", "spent", "returned", "retired"]


@define
class AboutCharacter:
    character: CharacterField


@define
class Adopt:
    card: Word
    ruleset: Word | None = None
    name: CharacterName | None = None
    key: Word | None = None


@define
class Roll:
    character: CharacterField | None = None
    """With none, the plan is for the first level of a new character."""
    ruleset: Word | None = None
    like: Like = None
    picks: Picks = Factory(dict)


@define
class Build:
    name: CharacterName
    ruleset: Word | None = None
    like: Like = None
    picks: Picks = Factory(dict)
    key: Word | None = None


@define
class LevelUp(AboutCharacter):
    like: Like = None
    picks: Picks = Factory(dict)
    key: Word | None = None


@define
class Equip(AboutCharacter):
    loadout: Annotated[dict[Word, Annotated[list[Word], Meta(max_length=32)]], Meta(max_length=16)]
    """The ids that each slot is to hold. Other slots stay as they are."""


@define
class Bond(AboutCharacter):
    companion: Word | None = None


@define
class Rename(AboutCharacter):
    name: CharacterName


@define
class Retire(AboutCharacter):
    key: Word | None = None


class Figure(Struct, frozen=True):
    """A number that a build is judged by. More is better."""

    label: str
    value: float
    unit: str = ""
    """It follows the value directly."""
    text: str = ""


class Choice(Struct, frozen=True):
    id: str
    name: str
    kind: WareKind
    text: str
    advanced: bool
    lent: bool
    owned: int
    """How many. It is 0 for what is lent."""
    banned: bool = False
    """The Trials ban it, so it cannot be equipped."""
    lost: int = 0
    """How many of those owned lie spent or broken in the Boneyard."""


class Slot(Struct, frozen=True):
    id: str
    label: str
    least: int
    most: int
    held: list[str]
    choices: list[Choice]


class Companion(Struct, frozen=True):
    id: str
    name: str
    text: str
    level: int


class Outline(Struct, frozen=True, kw_only=True):
    uid: CharacterId
    name: str
    ruleset: str
    like: str
    race: str
    class_: str = field(name="class")
    level: int
    xp: int
    next_level_xp: int | None
    """Null at the top."""
    can_level: bool
    rp: int
    rank: str
    state: HoldingState
    room: RoomId | None
    companion: str | None
    hindrances: list[str]
    """Sentences on what keeps it out of a match."""


class Character(Outline, frozen=True, kw_only=True):
    sheet: dict[str, int | str] = field(default_factory=dict)
    slots: list[Slot] = field(default_factory=list)
    companions: list[Companion] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)


class CharacterList(TypedDict):
    characters: list[Outline]
    limit: int
    """How many a player may have."""
    full: str
    """Why no other can be made now. It is empty if one can."""


class OneCharacter(TypedDict):
    character: Character


class Field(Struct, frozen=True, kw_only=True):
    """One input of the builder's form. A client can draw it knowing no rules."""

    id: str
    label: str
    kind: Literal["number", "choice", "die"]
    """A `number` is a total from `least` to `most`, and a `choice` is a key of `choices`. The
    `die` fields share out the level's dice, one each."""
    group: str = ""
    text: str = ""
    least: int = 0
    most: int = 0
    choices: dict[str, str] = field(default_factory=dict)


class Flaw(Struct, frozen=True):
    field: str
    message: str


class Plan(Struct, frozen=True):
    level: int
    dice: list[int]
    form: list[Field]
    like: str
    suggested: dict[str, int | str]
    flaws: list[Flaw]
    """Of the picks that were given, as are `budgets` and `sheet`."""
    budgets: dict[str, int]
    """The points that are left, by label. Empty, like `sheet`, while picks do not fit the form."""
    sheet: dict[str, int | str]
    figures: list[Figure] = field(default_factory=list)
    """With the gear that it would be lent."""
    gear: list[str] = field(default_factory=list)
    """The names of that gear, and of its abilities."""
