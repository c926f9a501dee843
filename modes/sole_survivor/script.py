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
from trialmaster.client_sdk.protocol.basics import Picture
from trialmaster.client_sdk.protocol.story import UnlockKind

FORMAT = 1
USUAL_DOOM = 16
MAX_SCENES = 100
PICTURES = "/api/pictures/"

Size = Annotated[int, Meta(ge=2, le=8)]
When = Annotated[str, Meta(max_length=200)]
Line = Annotated[str, Meta(min_length=1, max_length=200)]
Prose = Annotated[str, Meta(max_length=4000)]
Formula = Annotated[str, Meta(min_length=1, max_length=200)]
Amount = Count | Formula
Change = Modifier | Formula
Value = int | str
CheckResult = Literal["critical", "pass", "fail", "fumble"]

CARRIED = ("item", "armament", "lore", "compass")
"""There is one of each of these. It can be handed over, and is buried with its holder."""
UNSEEN = ("secret", "role")
PERSONAL = ("skill", *UNSEEN)
SHARED = ("clue", "upgrade")


@frozen(kw_only=True)
class Image:
    file: Line
    alt: Annotated[str, Meta(max_length=400)] = ""


def image_of(image: str | Image) -> Image:
    return Image(file=image) if isinstance(image, str) else image


@frozen(kw_only=True)
class Passage:
    text: Prose
    when: When = ""
    speaker: Name | None = None
    to: Literal["actor", "others", "each", "ghosts"] | None = None
    """Each of these reads it alone, if `when` holds of them."""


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
    to: Literal["actor", "all", "others", "random"] = "actor"
    only: When = ""
    set: dict[Id, Formula] = Factory(dict)
    add: dict[Id, Change] = Factory(dict)
    take: Ids = ()
    give: Ids = ()
    rest: Count = 0
    """In hours."""
    tended: bool = False
    heal: Amount = 0
    harm: Amount = 0
    panic: Amount = 0
    doom: Change = 0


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
class Chance(Branch):
    weight: Positive = 1
    when: When = ""


@frozen(kw_only=True)
class Pick:
    """A hazard, and what every option has."""

    say: Line
    when: When = ""
    text: Text = ""
    do: Effects = ()
    once: bool = False

    @property
    def needs(self) -> str:
        return self.when


@frozen(kw_only=True)
class PersonalPick(Pick):
    private: bool | None = None
    """By default, whether `when` asks about something that others cannot see."""
    missed: Text = ""
    """Told in place of `text`, when another has the thing that it gives."""


@frozen(kw_only=True)
class Choice(Pick):
    go: Id
    quest: Id | None = None
    only: When = ""
    """It is offered to those of whom this holds, and one who takes it needs no vote."""

    @property
    def needs(self) -> str:
        if self.quest is None:
            return self.when
        return f"has {self.quest} and ({self.when})" if self.when else f"has {self.quest}"


@frozen(kw_only=True)
class Check:
    skill: Id
    difs: Amount
    pass_: Id | Branch
    fail: Id | Branch
    who: Literal["chosen", "actor", "all"] = "chosen"
    critical: Id | Branch | None = None
    fumble: Id | Branch | None = None
    margin: Positive | None = None

    @property
    def ways(self) -> dict[CheckResult, str | Branch]:
        every: dict[CheckResult, str | Branch | None] = {"pass": self.pass_, "fail": self.fail}
        every |= {"critical": self.critical, "fumble": self.fumble}
        return {result: way for result, way in every.items() if way}


@frozen(kw_only=True)
class Fight:
    encounter: Id
    won: Id | Branch
    lost: Id | Branch | None = None
    """Where the story goes when the objective fails. With none, doom strikes."""
    death: Text = "{victim} does not get up."
    deadly: bool = True


@frozen(kw_only=True)
class Death:
    by: Literal["fight", "ballot", "sacrifice", "ordeal", "story"]
    text: Text
    ask: Line | None = None
    encounter: Id | None = None
    skill: Id | None = None
    difs: Amount | None = None
    do: Effects = ()
    who: When = ""
    """For a death by `story`: `actor`, or a condition on each player."""
    go: Id | None = None


@frozen(kw_only=True)
class Scene:
    title: Name | None = None
    text: Text = ""
    image: Line | Image | None = None
    place: bool = False
    do: Effects = ()
    hazards: Annotated[tuple[Pick, ...], Meta(max_length=6)] = ()
    each: Annotated[tuple[PersonalPick, ...], Meta(max_length=6)] = ()
    must_pick: bool = False
    call: Id | None = None
    go: Id | tuple[Route, ...] = ()
    vote: Annotated[tuple[Choice, ...], Meta(max_length=10)] = ()
    otherwise: Id | None = None
    random: Annotated[tuple[Chance, ...], Meta(max_length=20)] = ()
    check: Check | None = None
    fight: Fight | None = None
    death: Death | None = None
    ending: Id | None = None
    return_: bool = False
    end: bool = False

    @property
    def routes(self) -> tuple[Route, ...]:
        return (Route(go=self.go),) if isinstance(self.go, str) else self.go

    @property
    def branches(self) -> list[Branch]:
        ways = [*self.random, *(self.check.ways.values() if self.check else ())]
        if self.fight:
            ways += filter(None, (self.fight.won, self.fight.lost))
        return [branch_of(way) for way in ways]

    @property
    def next_scenes(self) -> set[str]:
        """Without the one that it calls, and the one that follows its death."""
        found = {way.go for ways in (self.routes, self.vote, self.branches) for way in ways}
        return found | set(listed(self.otherwise))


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
    scenes: Annotated[dict[Id, Scene], Meta(min_length=1, max_length=2 * MAX_SCENES)]
    """With the shared ones that it leads to."""
    text: Text = ""
    cards: tuple[Id, ...] = ()
    doom: Doom = Doom()
    aftermath: Id | None = None
    """The scene that follows any death that names none."""

    @property
    def opening(self) -> str:
        return next(iter(self.scenes))

    def ahead(self, start: str) -> set[str]:
        """That scene and all that can follow it, short of a call or a death."""
        found = [start] if start in self.scenes else []
        for key in found:
            found += (self.scenes[key].next_scenes & self.scenes.keys()).difference(found)
        return set(found)

    def can_return(self, start: str) -> bool:
        return any(self.scenes[key].return_ for key in self.ahead(start))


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
    intended: bool = False
    """The author means a story to come to this with no way out."""
    image: Line | Image | None = None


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
    author: Name | None = None
    cover: Line | Image | None = None
    minutes: Annotated[int, Meta(ge=1, le=240)] = 10
    """For one episode."""
    variables: dict[Id, Variable] = Factory(dict)
    player_variables: dict[Id, Variable] = Factory(dict)
    scenes: Annotated[dict[Id, Scene], Meta(max_length=MAX_SCENES)] = Factory(dict)
    """Shared. Each episode that leads to one has it among its own."""
    unlocks: dict[Id, Unlock] = Factory(dict)
    encounters: dict[Id, Encounter] = Factory(dict)
    maps: dict[Id, Map] = Factory(dict)
    book: dict[str, dict[str, Any]] = Factory(dict)
    """What it adds to each section of its ruleset's book."""
    card_images: dict[str, Line | Image] = Factory(dict)
    pictures: dict[str, str] = Factory(dict)
    """The name that each picture is served under, by its file."""

    def picture(self, image: str | Image | None) -> Picture | None:
        if image is None or (name := self.pictures.get(image_of(image).file)) is None:
            return None
        return {"path": PICTURES + name, "alt": image_of(image).alt}

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(range(self.party.least, self.party.most + 1))

    def nearest_size(self, party: int) -> int:
        return max(self.party.least, min(self.party.most, party))

    @property
    def all_variables(self) -> dict[str, Variable]:
        return self.variables | self.player_variables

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


def book_of(season: Season, library: Library) -> Book:
    """The ruleset's book, with the season's own entries laid over it."""
    shipped = library.books[season.ruleset]
    return _laid_over(season, shipped) if any(season.book.values()) else shipped


@lru_cache(maxsize=128)
def _laid_over(season: Season, shipped: Book) -> Book:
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


def held_in(variable: Variable, value: Value) -> Value:
    """As near to this as the variable can hold."""
    if isinstance(variable, Number):
        return max(variable.least, min(variable.most, int(value)))
    return int(bool(value)) if variable == "flag" else value
