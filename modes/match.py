"""What every mode is: answers go in; events, prompts and at last an outcome come out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable
from enum import IntEnum
from random import Random
from typing import Any, ClassVar, NamedTuple

import msgspec
from attrs import Factory, evolve, frozen

from trialmaster.cards.encounters import Encounter
from trialmaster.cards.house import House
from trialmaster.cards.library import Library
from trialmaster.cards.problems import Flaw
from trialmaster.client_sdk.protocol.basics import NO_PLAYER, CharacterId, Currency, Json, PlayerId
from trialmaster.client_sdk.protocol.events import EndReason, GameEvent, RollEvent
from trialmaster.client_sdk.protocol.prompts import Option, Preview
from trialmaster.client_sdk.protocol.seasons import SeasonFinds
from trialmaster.client_sdk.protocol.story import Pronouns
from trialmaster.client_sdk.protocol.views import MatchView
from trialmaster.modes.dice import Dice
from trialmaster.modes.rulings import Narrate, Roll, Ruling, narration

SPECTATOR = PlayerId("spectator")
"""It stands for any viewer who has no seat."""
REPLAY = "replay"
EVERYONE = "everyone"
DRAFT = "draft"
"""The clock of a draft in which players may pick characters of their own."""
OWN = "character:"
"""Begins the key of a player's own character, before its UID."""


class IllegalOption(Exception):
    """An answer that was not offered, or a ruling that cannot be. Nothing has changed."""


class Cost(NamedTuple):
    """What an option costs, in words and in numbers. It is spread into an `Option`."""

    text: str
    spends: dict[str, int]
    """By the keys of the turn's budget and of the fighter's pools."""


def check_target(option: Option, target: str | None) -> None:
    if option.targets and target not in option.targets:
        raise IllegalOption(f"{option.label} needs one of its listed targets.")
    if not option.targets and target is not None:
        raise IllegalOption(f"{option.label} takes no target.")


class Prompt(msgspec.Struct):
    text: str
    options: list[Option]
    clock: str
    """Prompts with the same clock share their time, as all those of one turn do."""
    default: int = 0
    brief: bool = False
    """A quick reaction: it gets a short clock, and letting it pass is not a missed turn."""

    def option(self, key: str) -> Option:
        for option in self.options:
            if option.key == key:
                return option
        raise IllegalOption("That is not one of the options.")


class Answer(NamedTuple):
    key: str
    target: str | None = None


class Effort(IntEnum):
    """How much of a turn a player has played. It is stored as its number."""

    NONE = 0
    APPROACH = 1
    FULL = 2


class Emitted(NamedTuple):
    event: GameEvent
    audiences: Collection[str] | None = None
    """None is everybody. The replay shows every event."""


@frozen
class Candidate:
    """One of a player's own characters, as a draft offers it."""

    uid: CharacterId
    name: str
    text: str


@frozen
class Entrant:
    """The sheets of an own character that was picked, and of the Companion that follows it."""

    sheet: Json
    companion: Json | None = None


@frozen
class Seat:
    player: PlayerId
    name: str
    team: str
    bot: bool = False
    characters: tuple[Candidate, ...] = ()
    known_ways: tuple[int, ...] = ()
    """In a story, those that this player took in earlier runs."""
    pronouns: Pronouns = "they"


@frozen
class Setup:
    ruleset: str
    seats: tuple[Seat, ...]
    choices: dict[str, str] = Factory(dict)
    stepwise: bool = False
    """The match may stop with no prompt before each `own_move`, so that no input takes long."""
    game_master: PlayerId = NO_PLAYER
    """They have no seat, and see what the replay shows."""
    encounter: Encounter | None = None
    """A home-made one, in place of the one that `choices` would name."""
    opponent: str | None = None
    """One of a Trial Master's ladder."""
    lot: str = ""
    """What a Daily Trial is drawn from."""


@frozen
class FighterResult:
    """How one player's fighter came out of a match."""

    card: str
    condition: str
    tally: dict[str, int]
    left: dict[str, int] = Factory(dict)
    """The percentage that is left of each pool."""
    companion: "FighterResult | None" = None


class Finds(SeasonFinds):
    season: str


@frozen
class Outcome:
    winners: tuple[PlayerId, ...]
    text: str
    reason: EndReason
    rounds: int
    side: str = ""
    """The team that won, if one did."""
    fighter_results: dict[PlayerId, FighterResult] = Factory(dict)
    places: dict[PlayerId, int] = Factory(dict)
    """Each player's place from 1, in a mode that has more than winners and losers."""
    purse_percent: int = 100
    """What a win is worth, in a mode that can be made harder or easier."""
    discoveries: dict[PlayerId, Finds] = Factory(dict)
    """What each player discovered in a story."""
    loss_percent: int = 100
    """What a loss is worth, where losing can be had for the asking."""
    fights: int = 1
    """How many purses it is worth, in a mode of several fights. A story counts its episodes."""
    banked: dict[PlayerId, int] = Factory(dict)
    """The fights that each player was there to win. Those pay even if they then leave."""
    facts: dict[str, int] = Factory(dict)
    """What the mode adds to those that achievements ask about."""
    xp_for: dict[PlayerId, CharacterId] = Factory(dict)
    """The character that each player chose to get a story's XP."""
    ways: dict[PlayerId, list[int]] = Factory(dict)
    """Those that each player took in a story."""
    trail: tuple[str, ...] = ()
    """Where a story went, with no player named."""

    def fights_of(self, player: PlayerId) -> int:
        return self.banked.get(player) or self.fights


class Match(ABC):
    """One playing of a mode.

    All that changes lives in `state`, as plain data. A match opens with a prompt to every seat
    and rolls nothing before the answers, which carry the players' nonces.
    """

    State: ClassVar[type[Any]]

    def __init__(self, setup: Setup, library: Library, dice: Dice, saved: Json | None = None):
        self.setup = setup
        self.library = library
        self.dice = dice
        self.seats = {seat.player: seat for seat in setup.seats}
        self.state = self.State() if saved is None else msgspec.convert(saved, self.State)
        self.outcome: Outcome | None = None
        self.away: Collection[PlayerId] = ()
        """The players for whom a bot stands in. Their room keeps it up to date."""
        self._emitted: list[Emitted] = []
        self._open()
        self.prompts = self._advance()

    def save(self) -> Json:
        saved: Json = msgspec.to_builtins(self.state)
        return saved

    def answer(self, player: PlayerId, answer: Answer) -> None:
        self._check(player, answer)
        self._answer(player, answer)
        self._settle()

    def admit(self, player: PlayerId, entrant: Entrant) -> None:
        """Comes just before the answer that picks one of a seat's `characters`."""
        raise IllegalOption("This mode is not played with characters of your own.")

    def offer_characters(self, player: PlayerId, characters: tuple[Candidate, ...]) -> None:
        self.seats[player] = evolve(self.seats[player], characters=characters)
        self._settle()

    def timeout(self, player: PlayerId) -> None:
        prompt = self.prompts[player]
        self.answer(player, Answer(prompt.options[prompt.default].key))

    def battle_of(self, player: PlayerId) -> object:
        """The `Battle` that this seat's prompt is from, or None. Its module imports this one."""
        return None

    def own_move(self) -> Answer:
        """What the match would do for one that it plays itself, such as a monster."""
        raise IllegalOption("The match has no move of its own to make.")

    def proceed(self, own_move: Answer) -> None:
        self._answer(NO_PLAYER, own_move)
        self._settle()

    def concede(self, player: PlayerId) -> None:
        self._concede(player)
        self._settle()

    def call_time(self) -> None:
        """Ends the match now, by its tiebreak."""
        self._call_time()
        self._settle()

    def rule(self, ruling: Ruling) -> None:
        """Carries out a Game Master's ruling."""
        if isinstance(ruling, Narrate):
            self._narrate(ruling)
        elif isinstance(ruling, Roll):
            self._roll(ruling)
        else:
            self._rule(ruling)
        self._settle()

    def _rule(self, ruling: Ruling) -> None:
        raise IllegalOption("A Game Master cannot do that in this mode.")

    def _narrate(self, ruling: Narrate) -> None:
        event = narration(ruling.text, self.setup.game_master)
        if ruling.to is None:
            self.emit(event)
        elif ruling.to in self.seats:
            title = f"The Game Master whispers to {self.seats[ruling.to].name}"
            self.emit({**event, "title": title, "to": ruling.to}, [ruling.to])
        else:
            raise IllegalOption("No such player is seated here.")

    def _roll(self, ruling: Roll) -> None:
        total = sum(map(self.dice.throw, ruling.throws))
        text = f"The Game Master rolls {'+'.join(map(str, ruling.throws))}"
        text += f"{' in secret' if ruling.secret else ''}: {total}."
        bonus = sum(throw.bonus for throw in ruling.throws)
        event = RollEvent(type="roll", text=text, total=total, bonus=bonus, secret=ruling.secret)
        self.emit(event, [REPLAY] if ruling.secret else None)

    def preview(self, player: PlayerId, answer: Answer) -> Preview:
        option = self._check(player, answer)
        shown = self._preview(player, answer) or {"text": option.text or option.label}
        return {"spends": option.spends, **shown} if option.spends else shown

    def emit(self, event: GameEvent, audiences: Collection[str] | None = None) -> None:
        """The event shows the dice thrown since the last one, so emit a secret roll at once."""
        if self.dice.unshown:
            event["dice"], self.dice.unshown = self.dice.unshown, []
        self._emitted.append(Emitted(event, audiences))

    def take_events(self) -> list[Emitted]:
        emitted, self._emitted = self._emitted, []
        return emitted

    def effort(self, player: PlayerId, answer: Answer | None) -> Effort | None:
        """What an answer, or with None the lack of one, adds to the player's turn.

        It is None for a prompt that is no turn, such as a draft or a reaction.
        """
        if self.prompts[player].brief:
            return None
        return Effort.FULL if answer else Effort.NONE

    def awaited(self, audience: str) -> Iterable[PlayerId]:
        """Those whom it waits for, as far as this audience may know."""
        return self.prompts

    def audience(self, viewer: str) -> str:
        """Who sees the same as a player, SPECTATOR or REPLAY. It is fixed for the whole match."""
        return viewer if self.setup.game_master else EVERYONE

    @abstractmethod
    def view(self, audience: str) -> MatchView:
        """What an audience may see. Its parts are never changed later, so they can be shared."""

    @abstractmethod
    def suggest(self, player: PlayerId, rng: Random) -> Answer:
        """A bot's answer to this seat's prompt, from what the seat can see."""

    @abstractmethod
    def close(self) -> None:
        """Lets go of its parts. Afterwards only its state and its outcome can be read."""

    @abstractmethod
    def _open(self) -> None:
        """Builds what follows from the setup and the state, new or restored."""

    @abstractmethod
    def _advance(self) -> dict[PlayerId, Prompt]:
        """Plays on to the next prompts, or sets the outcome. At a prompt it changes nothing."""

    @abstractmethod
    def _answer(self, player: PlayerId, answer: Answer) -> None: ...

    @abstractmethod
    def _concede(self, player: PlayerId) -> None: ...

    @abstractmethod
    def _call_time(self) -> None: ...

    @abstractmethod
    def _preview(self, player: PlayerId, answer: Answer) -> Preview | None: ...

    def _check(self, player: PlayerId, answer: Answer) -> Option:
        if player not in self.prompts:
            raise IllegalOption("There is nothing for you to answer.")
        option = self.prompts[player].option(answer.key)
        check_target(option, answer.target)
        return option

    def _settle(self) -> None:
        self.prompts = {} if self.outcome else self._advance()


@frozen
class Choice:
    """Something that a room's creator may pick, such as the map."""

    labels: dict[str, str]
    default: str | None = None
    """With none, it is drawn by lot."""
    texts: dict[str, str] = Factory(dict)
    rulesets: dict[str, list[str]] = Factory(dict)
    """For a value that only some rulesets can play: those."""

    def allows(self, value: str, ruleset: str) -> bool:
        return ruleset in self.rulesets.get(value, (ruleset,))


class Fit(NamedTuple):
    """What a room's choices settle for it, as a season does."""

    name: str
    seats: tuple[int, ...]
    ruleset: str
    text: str = ""


@frozen(kw_only=True)
class Mode:
    id: str
    name: str
    section: str
    text: str
    match: type[Match]
    seats: tuple[int, ...]
    usual_seats: int
    teams: tuple[str, ...]
    """The seats are shared equally among these, or with fewer seats among the first few."""
    currency: Currency | None
    choices: Callable[[Library], dict[str, Choice]]
    flaws: Callable[[House], Iterable[Flaw]]
    """What in the house's content this mode cannot be played with."""
    companions: bool = False
    """Whether a Companion follows its owner in."""
    fit: Callable[[Library, dict[str, str]], Fit] | None = None
    story: bool = False
    """It plays a season, and its replay is its players' alone."""
    waits: bool = False
    """Its players may pause it, and it waits while none is present. So it holds no character."""
    hosted: type[Match] | None = None
    """What is played when a Game Master runs it. With none, nobody can."""
    practice: bool = False
    """Nothing is at stake in it, and it has no leaderboard."""

    def title(self, seats: int) -> str:
        sides = f", {seats // 2} against {seats // 2}" if len(self.teams) == 2 else ""
        return self.name + sides
