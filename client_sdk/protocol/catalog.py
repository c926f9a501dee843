"""What can be played on a server."""

from typing import NotRequired, TypedDict

from trialmaster.client_sdk.protocol.basics import Currency, Json, Picture
from trialmaster.client_sdk.protocol.careers import WareKind
from trialmaster.client_sdk.protocol.economy import Master


class RoomChoice(TypedDict):
    values: dict[str, str]
    """Their labels, by id."""
    default: str | None
    """With null, it is drawn by lot."""
    texts: NotRequired[dict[str, str]]
    """What each is about."""
    rulesets: NotRequired[dict[str, list[str]]]
    """For a value that only some rulesets can play: those."""


class ModeEntry(TypedDict):
    id: str
    name: str
    section: str
    text: str
    seats: list[int]
    """The sizes that it can be played in."""
    usual_seats: int
    teams: list[str]
    currency: Currency | None
    choices: dict[str, RoomChoice]
    game_master: bool
    """Whether a Game Master can run it."""


class CardWare(TypedDict):
    """A piece of gear, an item or an ability that a Card has."""

    id: str
    slot: str
    name: str
    kind: WareKind
    text: str
    data: Json
    """Its entry in the ruleset's content, without the keys that are empty, zero or false."""


_Class = TypedDict("_Class", {"class": str})


class CardEntry(_Class):
    id: str
    name: str
    text: str
    race: str
    level: int
    pools: dict[str, int]
    """The size of each, keyed as a fighter's `pools` are."""
    stats: dict[str, int | str]
    """A fresh fighter's `stats`."""
    sheet: dict[str, int | str]
    """Its attributes and traits, by label."""
    gear: list[CardWare]
    abilities: list[CardWare]


class RulesetEntry(TypedDict):
    id: str
    name: str
    text: str
    glossary: dict[str, str]
    """A sentence for each term, pool and status."""
    cards: list[CardEntry]


class SeasonEntry(TypedDict):
    id: str
    title: str
    text: str
    version: int
    ruleset: str
    seats: list[int]
    minutes: int
    """For one episode. A party of N plays N, counting the escape."""
    author: NotRequired[str]
    cover: NotRequired[Picture]


class Catalog(TypedDict):
    modes: list[ModeEntry]
    rulesets: list[RulesetEntry]
    seasons: list[SeasonEntry]
    masters: list[Master]
