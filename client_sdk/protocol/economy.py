"""Vendors, the Boneyard and the ledger."""

from typing import Annotated, Literal, TypedDict

from attrs import define
from msgspec import Meta, Struct, field

from trialmaster.client_sdk.protocol.basics import (
    CharacterField,
    CharacterId,
    Currency,
    PlayerIdOrName,
    RoomId,
    Time,
    Wallet,
    Whole,
    Word,
)
from trialmaster.client_sdk.protocol.careers import HoldingState, WareKind

Reason = Annotated[str, Meta(max_length=200, pattern=r"^[^\x00-\x1f\x7f-\x9f]*$(?!\n)")]
ThingKind = WareKind | Literal["companion"]


class Trial(Struct, frozen=True):
    id: str
    name: str
    text: str


class Master(Struct, frozen=True):
    id: str
    name: str
    section: str
    place: str
    text: str
    currency: Currency
    trials: list[Trial]


class MasterList(TypedDict):
    masters: list[Master]


@define
class ListOffers:
    master: Word | None = None
    ruleset: Word | None = None
    character: CharacterField | None = None
    """Lists the offers under this character's rules, each with its `fit`."""


class FigureChange(Struct, frozen=True):
    label: str
    before: float
    after: float
    unit: str


class Fit(Struct, frozen=True):
    """What an offer would do for one character."""

    obstacles: list[str]
    """Sentences on why it cannot be used."""
    loadout: dict[str, list[str]]
    """The `character.equip` that puts it on."""
    replaces: list[str]
    """The names of what would come off."""
    changes: list[FigureChange]


class Offer(Struct, frozen=True):
    item: str
    name: str
    currency: Currency
    price: int
    master: str
    ruleset: str
    kind: WareKind | Literal["set"]
    advanced: bool
    gear: list[str]
    text: str
    fit: Fit | None = None
    tier: int = 1
    needs_rank: str | None = None
    """The Rank that one of the player's characters has yet to reach, to buy it."""
    suits: str | None = None
    """The house Card that gains most by it."""


class OfferList(TypedDict):
    offers: list[Offer]


@define
class Buy:
    item: Word
    key: Word | None = None


@define
class ReturnThing:
    thing: Word
    key: Word | None = None


class Thing(Struct, frozen=True, omit_defaults=True):
    id: str
    ruleset: str
    gear: str
    kind: ThingKind
    name: str
    state: HoldingState
    wear: int
    durability: int
    """0 for what does not wear."""
    room: RoomId | None
    refund: int = 0
    """What returning its whole purchase gives. It has none once any of it has been in a match."""
    currency: Currency | None = None


class Inventory(TypedDict):
    things: list[Thing]


class Paid(TypedDict):
    wallet: Wallet


class Purchase(Inventory, Paid): ...


class Way(Struct, frozen=True):
    way: str
    label: str
    price: int = 0
    currency: Currency | None = None
    """Null if it is free."""
    character: CharacterId | None = None
    """Who would craft it."""


class Remains(Struct, frozen=True):
    entry: str
    name: str
    kind: ThingKind | Literal["character"]
    state: HoldingState
    seconds_left: float | None
    """Until one who is dead comes back for nothing."""
    ways: list[Way]


class Boneyard(TypedDict):
    entries: list[Remains]


@define
class Recover:
    entry: Word
    way: Word
    character: CharacterField | None = None
    """Who crafts it."""
    key: Word | None = None


@define
class ReadStatement:
    before: Whole | None = None
    """The `next` of the page before."""
    limit: Annotated[int, Meta(ge=1, le=200)] = 50
    player: PlayerIdOrName | None = None


class Line(Struct, frozen=True):
    transfer: int
    at: Time
    currency: Currency
    amount: int
    cause: str
    debt: bool
    """It changes what is owed, and not the wallet."""
    balance: int = 0
    """Of its currency afterwards: the wallet's, or what is owed."""


class DailyCut(Struct, frozen=True):
    currency: Currency
    earned: int
    """By matches in the last 24 hours."""
    percent: int
    """Of the usual pay, for the next match."""
    every: int
    """Pay halves with each so many points earned."""


class Statement(Struct, frozen=True):
    lines: list[Line]
    next: int | None
    wallet: Wallet
    debts: Wallet
    daily: list[DailyCut] = field(default_factory=list)


@define
class Grant:
    player: PlayerIdOrName
    currency: Currency
    amount: Annotated[int, Meta(ge=1, le=1_000_000)]
    reason: Reason
    key: Word | None = None


class Granted(TypedDict):
    transfer: int


@define
class Reverse:
    transfer: Whole
    reason: Reason
    key: Word | None = None


class Reversal(TypedDict):
    currency: Currency
    returned: int
    debt: int
