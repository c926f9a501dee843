"""What is true in a story now."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar, cast

from trialmaster.client_sdk.protocol.basics import NO_PLAYER, PlayerId
from trialmaster.client_sdk.protocol.events import GameEvent
from trialmaster.modes.match import REPLAY, Match
from trialmaster.modes.sole_survivor.compass import Compass, compass_of
from trialmaster.modes.sole_survivor.conditions import Expression, Fact, evaluate, holds, parse
from trialmaster.modes.sole_survivor.script import (
    UNSEEN,
    Episode,
    Scene,
    Season,
    Unlock,
    Value,
    book_of,
    start_of,
)
from trialmaster.modes.sole_survivor.state import RunState

T = TypeVar("T")
MAX_AMOUNT = 10_000


class Viewpoint(NamedTuple):
    actor: PlayerId = NO_PLAYER
    """In place of the story's."""
    player: PlayerId = NO_PLAYER
    """The one who is asked about in private, and whose secrets therefore count."""


PUBLIC = Viewpoint()


def alone(player: PlayerId) -> Viewpoint:
    """Of one who makes a personal choice."""
    return Viewpoint(player, player)


def listing(words: Sequence[str]) -> str:
    *first, last = words
    return f"{', '.join(first)} and {last}" if first else last


class StoryFacts(ABC):
    def __init__(self, match: Match, state: RunState, season: Season) -> None:
        self.match = match
        self.state = state
        self.season = season
        self.book = book_of(season, match.library)
        self.maps = match.library.house.maps | season.maps
        self.bill = season.bill(len(match.seats))
        self._sheets: dict[str, dict[str, int | str]] = {}

    # Where it is

    @property
    def key(self) -> str:
        return self.bill[min(len(self.state.graves) - self.state.after_death, len(self.bill) - 1)]

    @property
    def episode(self) -> Episode:
        return self.season.episodes[self.key]

    @property
    def scene(self) -> Scene:
        return self.episode.scenes[self.state.scene]

    @property
    def escaping(self) -> bool:
        return self.key == self.season.escape

    def visits(self, scene: str) -> int:
        """Of a scene of this episode, or of `episode.scene`."""
        return self.state.visits.get(scene if "." in scene else f"{self.key}.{scene}", 0)

    # Who is in it

    def name(self, player: PlayerId) -> str:
        return self.match.seats[player].name

    def names_of(self, players: Sequence[PlayerId]) -> str:
        return listing([self.name(player) for player in players] or ["nobody"])

    def people(self, among: Iterable[PlayerId]) -> list[PlayerId]:
        """Those of them for whom a person is answering."""
        match = self.match
        return [p for p in among if not (match.seats[p].bot or p in match.away)]

    def person(self, who: str, view: Viewpoint) -> PlayerId:
        state = self.state
        if who == "victim":
            return state.dead[-1] if state.dead else NO_PLAYER
        if who.isdigit():
            return state.living[int(who)]
        actor = view.actor or state.actor or state.living[0]
        return (view.player or actor) if who == "player" else actor

    def sheet_of(self, card: str) -> dict[str, int | str]:
        if card not in self._sheets:
            builder = type(self.match.library.builders[self.season.ruleset])(self.book)
            self._sheets[card] = builder.summary(self.book.cards[card])
        return self._sheets[card]

    @abstractmethod
    def life(self, player: PlayerId) -> int:
        """0 for the dead, and before the draft."""

    # What they hold

    def is_unseen(self, key: str, player: PlayerId) -> bool:
        """Whether the others do not know that this player holds it."""
        if self.season.unlocks[key].kind in UNSEEN:
            return key not in self.state.shared
        return key in self.state.hidden.get(player, ())

    def held_by(self, player: PlayerId) -> list[Unlock]:
        """What works for this player. A secret does so only once it is revealed."""
        own = (self.season.unlocks[key] for key in self.state.holdings[player])
        shared = (self.season.unlocks[key] for key in self.state.shared)
        return [*(unlock for unlock in own if unlock.kind not in UNSEEN), *shared]

    def aid(self, player: PlayerId, skill: str, known_to: PlayerId = NO_PLAYER) -> int:
        unseen = self.state.hidden.get(player, ()) if known_to not in (NO_PLAYER, player) else ()
        whole = sum(unlock.bonus.get(skill, 0) for unlock in self.held_by(player))
        return whole - sum(self.season.unlocks[key].bonus.get(skill, 0) for key in unseen)

    def compass(self) -> Compass | None:
        keys = {key for player in self.state.living for key in self.state.holdings[player]}
        return compass_of(self.season.unlocks[key] for key in keys.union(self.state.shared))

    def has(self, key: str, player: PlayerId = NO_PLAYER) -> bool:
        """Whether the party does. Of secrets and roles, only this player's count."""
        state = self.state
        if self.season.unlocks[key].kind not in UNSEEN or (self.escaping and not player):
            return key in state.shared or any(key in state.holdings[p] for p in state.living)
        return key in state.shared or key in state.holdings.get(player, ())

    # Conditions and formulas

    def allows(self, condition: str, view: Viewpoint = PUBLIC) -> bool:
        return bool(holds(condition, self.season, lambda fact: self._fact(fact, view)))

    def those(self, condition: str, among: Iterable[PlayerId], view: Viewpoint) -> list[PlayerId]:
        return [p for p in among if self.allows(condition, view._replace(player=p))]

    def is_personal(self, fact: Fact) -> bool:
        """Whether it can tell one player from another, by something that the others do not see."""
        if fact.kind == "has" and self.season.unlocks[fact.name].kind in UNSEEN:
            return fact.name not in self.state.shared
        hidden = any(fact.name in keys for keys in self.state.hidden.values())
        return fact.kind == "own" or (fact.kind == "has" and hidden)

    def allows_everybody(self, condition: str) -> bool:
        """Whether it holds whoever is asked, and whatever they have in secret."""

        def known(fact: Fact) -> Value | None:
            return None if fact.who or self.is_personal(fact) else self._fact(fact, PUBLIC)

        return bool(holds(condition, self.season, known))

    def value(self, formula: Expression, view: Viewpoint) -> Value | None:
        """It rolls any dice in it."""
        return evaluate(formula, lambda fact: self._fact(fact, view), self.match.dice.throw)

    def number(self, formula: int | str, view: Viewpoint = PUBLIC, least: int = 0) -> int:
        if isinstance(formula, int):
            return formula
        return max(least, min(MAX_AMOUNT, int(self.value(parse(formula, self.season), view) or 0)))

    def _fact(self, fact: Fact, view: Viewpoint) -> Value | None:
        state, (kind, name, who) = self.state, fact
        if who:
            return self._fact_about(self.person(who, view), fact)
        match kind:
            case "variable":
                return state.values[name]
            case "has":
                return self.has(name, view.player)
            case "lost":
                return name in state.lost
            case "seen":
                episode, _, scene = name.rpartition(".")
                return scene in state.seen if episode in ("", self.key) else self.visits(name) > 0
            case "visits":
                return self.visits(name)
        counts = {"living": len(state.living), "party": len(self.match.seats), "doom": state.doom}
        return counts.get(kind)

    def _fact_about(self, player: PlayerId, fact: Fact) -> Value:
        state = self.state
        if fact.kind == "own":
            start = start_of(self.season.player_variables[fact.name])
            return state.own_values.get(player, {}).get(fact.name, start)
        if fact.kind == "is":
            return state.cards.get(player) == fact.name
        if fact.kind == "life":
            return self.life(player)
        buried = state.buried if fact.who == "victim" else ()
        return bool(player) and fact.name in (*state.holdings[player], *state.shared, *buried)

    # Dice and events

    def lot(self, among: Sequence[T]) -> T:
        """It rolls. Emit something public next, so that the die is not shown with a secret."""
        return among[self.match.dice.roll(len(among)) - 1] if len(among) > 1 else among[0]

    def conceal_dice(self, text: str) -> None:
        """Shows those just rolled to the replay alone."""
        if self.match.dice.unshown:
            self.match.emit({"type": "chance", "text": text}, [REPLAY])

    def emit(self, kind: str, text: str, to: PlayerId = NO_PLAYER, **details: object) -> None:
        event = cast(GameEvent, {"type": kind, "text": text, **details})
        self.match.emit(event, (to,) if to else None)
