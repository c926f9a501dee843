"""A season as the engine runs it. These classes are also the format that authors write, and the
form that is stored: add fields with defaults, but never rename one."""

import zlib
from functools import lru_cache
from typing import Annotated, Any, Literal

import msgspec
from attrs import Factory, evolve, frozen
from msgspec import Meta

from trialmaster.cards.book import Book
from trialmaster.cards.card import Card
from trialmaster.cards.encounters import Encounter
from trialmaster.cards.library import Library
from trialmaster.cards.maps import Map
from trialmaster.cards.reader import Count, Id, Ids, Modifier, Name, Positive, listed
from trialmaster.client_sdk.protocol.story import UnlockKind

FORMAT = 1
USUAL_DOOM = 16

Size = Annotated[int, Meta(ge=2, le=8)]
When = Annotated[str, Meta(max_length=200)]
Line = Annotated[str, Meta(min_length=1, max_length=200)]
Prose = Annotated[str, Meta(max_length=4000)]
Value = int | str

CARRIED = ("item", "armament", "lore", "compass")
"""There is one of each of these. It can be handed over, and is buried with its holder."""
PERSONAL = ("skill", "secret")
SHARED = ("clue", "upgrade")


@frozen(kw_only=True)
class Passage:
    text: Prose
    when: When = ""


Text = Prose | tuple[Prose | Passage, ...]


def paragraphs(text: Text) -> list[Passage]:
    parts = [text] if isinstance(text, str) else text
    return [Passage(text=part) if isinstance(part, str) else part for part in parts]


@frozen(kw_only=True)
class Number:
    most: Modifier
    least: Modifier = 0
    start: Modifier | None = None


Variable = Literal["flag"] | Number | Annotated[tuple[Id, ...], Meta(min_length=2, max_length=16)]


@frozen(kw_only=True)
class Effect:
    """Its parts happen in the order of these fields."""

    when: When = ""
    to: Literal["actor", "all", "others"] = "actor"
    set: dict[Id, Name] = Factory(dict)
    add: dict[Id, Modifier] = Factory(dict)
    take: Ids = ()
    give: Ids = ()
    rest: Count = 0
    """In hours."""
    tended: bool = False
    heal: Count = 0
    harm: Count = 0
    panic: Count = 0
    doom: Modifier = 0


Effects = Effect | tuple[Effect, ...]


@frozen(kw_only=True)
class Route:
    go: Id
    when: When = ""


@frozen(kw_only=True)
class Branch:
    go: Id
    text: Text = ""
    do: Effects = ()


@frozen(kw_only=True)
class Pick:
    """An option of a personal choice, or a hazard."""

    say: Line
    when: When = ""
    text: Text = ""
    do: Effects = ()


@frozen(kw_only=True)
class Choice(Pick):
    go: Id
    quest: Id | None = None

    @property
    def needs(self) -> str:
        if self.quest is None:
            return self.when
        return f"has {self.quest} and ({self.when})" if self.when else f"has {self.quest}"


@frozen(kw_only=True)
class Check:
    skill: Id
    difs: Count
    pass_: Id | Branch
    fail: Id | Branch
    who: Literal["chosen", "actor", "all"] = "chosen"


@frozen(kw_only=True)
class Fight:
    encounter: Id
    won: Id | Branch
    lost: Id | Branch | None = None
    """Where the story goes when the objective fails. With none, doom strikes."""
    death: Text = "{victim} does not get up."


@frozen(kw_only=True)
class Death:
    by: Literal["fight", "ballot", "sacrifice", "ordeal"]
    text: Text
    ask: Line | None = None
    encounter: Id | None = None
    skill: Id | None = None
    difs: Count | None = None
    do: Effects = ()


@frozen(kw_only=True)
class Scene:
    title: Name | None = None
    text: Text = ""
    place: bool = False
    do: Effects = ()
    hazards: Annotated[tuple[Pick, ...], Meta(max_length=6)] = ()
    each: Annotated[tuple[Pick, ...], Meta(max_length=6)] = ()
    go: Id | tuple[Route, ...] = ()
    vote: Annotated[tuple[Choice, ...], Meta(max_length=10)] = ()
    check: Check | None = None
    fight: Fight | None = None
    death: Death | None = None
    ending: Id | None = None

    @property
    def routes(self) -> tuple[Route, ...]:
        return (Route(go=self.go),) if isinstance(self.go, str) else self.go

    @property
    def branches(self) -> list[Branch]:
        ways = [self.check.pass_, self.check.fail] if self.check else []
        if self.fight:
            ways += filter(None, (self.fight.won, self.fight.lost))
        return [branch_of(way) for way in ways]

    @property
    def next_scenes(self) -> set[str]:
        return {way.go for ways in (self.routes, self.vote, self.branches) for way in ways}


def branch_of(way: str | Branch) -> Branch:
    return Branch(go=way) if isinstance(way, str) else way


@frozen(kw_only=True)
class Doom:
    after: Annotated[int, Meta(ge=2, le=60)] | None = None
    text: Text = "Time runs out, and the dark takes {victim}."
    ending: Id | None = None

    @property
    def length(self) -> int:
        return self.after or USUAL_DOOM


@frozen(kw_only=True)
class Episode:
    title: Name
    rating: Annotated[int, Meta(ge=1, le=100)]
    scenes: Annotated[dict[Id, Scene], Meta(min_length=1, max_length=100)]
    text: Text = ""
    cards: tuple[Id, ...] = ()
    doom: Doom = Doom()

    @property
    def opening(self) -> str:
        return next(iter(self.scenes))


@frozen(kw_only=True)
class Unlock:
    kind: UnlockKind
    name: Name
    text: Prose = ""
    bonus: dict[Id, Modifier] = Factory(dict)
    card: dict[Id, Ids] = Factory(dict)
    heals: Count = 0
    range: Annotated[int, Meta(ge=0, le=10)] = 0
    cooldown: Annotated[int, Meta(ge=-20, le=20)] = 0
    marks: Annotated[int, Meta(ge=0, le=3)] = 0


@frozen(kw_only=True)
class Ending:
    title: Name
    text: Text
    escaped: bool


@frozen(kw_only=True)
class Party:
    least: Size = 2
    most: Size = 8


@frozen(kw_only=True, eq=False)
class Season:
    format: int
    id: Id
    title: Name
    version: Positive
    ruleset: Id
    party: Party
    order: dict[Id, Size]
    """The episodes as they are played, each with the smallest party that plays it."""
    escape: Id
    episodes: dict[Id, Episode]
    endings: dict[Id, Ending]
    text: Prose = ""
    variables: dict[Id, Variable] = Factory(dict)
    unlocks: dict[Id, Unlock] = Factory(dict)
    encounters: dict[Id, Encounter] = Factory(dict)
    maps: dict[Id, Map] = Factory(dict)
    book: dict[str, dict[str, Any]] = Factory(dict)
    """What it adds to each section of its ruleset's book."""

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(range(self.party.least, self.party.most + 1))

    def bill(self, party: int) -> list[str]:
        """What a party of this size plays, with the escape last."""
        return [*(key for key, least in self.order.items() if least <= party), self.escape]

    def draft(self, episode: Episode, book: Book) -> list[str]:
        own = self.book.get("cards", {})
        return list(episode.cards) or [k for k in own if book.cards[k].level == episode.rating]

    def pack(self) -> bytes:
        return zlib.compress(msgspec.msgpack.encode(self))


@lru_cache(maxsize=128)
def season_of(packed: bytes) -> Season:
    return msgspec.msgpack.decode(zlib.decompress(packed), type=Season)


@lru_cache(maxsize=128)
def book_of(season: Season, library: Library) -> Book:
    """The ruleset's book, with the season's own entries laid over it."""
    shipped = library.books[season.ruleset]
    plain = msgspec.to_builtins(shipped)
    laid = {section: plain[section] | entries for section, entries in season.book.items()}
    book: Book = msgspec.convert(plain | laid, type(shipped))
    return book


def equipped(card: Card, unlocks: list[Unlock]) -> Card:
    """A Card as its player's unlocks change it: a value replaces its own, and a list adds to it."""
    changes: dict[str, Any] = {}
    for unlock in unlocks:
        for combat, value in unlock.card.items():
            old = changes.get(combat, getattr(card, combat))
            if isinstance(old, tuple):
                changes[combat] = (*old, *(new for new in listed(value) if new not in old))
            else:
                changes[combat] = value
    return evolve(card, **changes) if changes else card


def start_of(variable: Variable) -> Value:
    if isinstance(variable, Number):
        return variable.least if variable.start is None else variable.start
    return variable[0] if isinstance(variable, tuple) else 0


def value_of(variable: Variable, text: str) -> Value | None:
    """What this text means for a variable, or None if the variable cannot hold it."""
    if isinstance(variable, tuple):
        return text if text in variable else None
    if isinstance(variable, Number):
        try:
            return int(text) if variable.least <= int(text) <= variable.most else None
        except ValueError:
            return None
    return {"true": 1, "yes": 1, "on": 1, "false": 0, "no": 0, "off": 0}.get(text.lower())


def assign(season: Season, effect: Effect, values: dict[str, Value]) -> None:
    """Carries out `set` and `add` on those of the variables that are in `values`."""
    for name, text in effect.set.items():
        if name in values and (value := value_of(season.variables[name], text)) is not None:
            values[name] = value
    for name, amount in effect.add.items():
        if name in values and isinstance(bounds := season.variables[name], Number):
            values[name] = max(bounds.least, min(bounds.most, int(values[name]) + amount))
