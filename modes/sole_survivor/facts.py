"""What is true in a story now, and its texts with the names filled in."""

from collections.abc import Iterable, Sequence
from typing import TypeVar, cast

from trialmaster.client_sdk.protocol.basics import NO_PLAYER, PlayerId
from trialmaster.client_sdk.protocol.events import GameEvent
from trialmaster.modes.match import Match
from trialmaster.modes.sole_survivor.compass import Compass, compass_of
from trialmaster.modes.sole_survivor.conditions import NAME_IN_TEXT, holds
from trialmaster.modes.sole_survivor.script import (
    Episode,
    Scene,
    Season,
    Text,
    Unlock,
    Value,
    book_of,
    paragraphs,
)
from trialmaster.modes.sole_survivor.state import RunState

T = TypeVar("T")


def listing(words: Sequence[str]) -> str:
    *first, last = words
    return f"{', '.join(first)} and {last}" if first else last


class StoryFacts:
    def __init__(self, match: Match, state: RunState, season: Season) -> None:
        self.match = match
        self.state = state
        self.season = season
        self.book = book_of(season, match.library)
        self.maps = match.library.house.maps | season.maps
        self.bill = season.bill(len(match.seats))
        self._sheets: dict[str, dict[str, int | str]] = {}

    # What is so

    @property
    def key(self) -> str:
        return self.bill[min(len(self.state.graves), len(self.bill) - 1)]

    @property
    def episode(self) -> Episode:
        return self.season.episodes[self.key]

    @property
    def scene(self) -> Scene:
        return self.episode.scenes[self.state.scene]

    @property
    def escaping(self) -> bool:
        return self.key == self.season.escape

    def name(self, player: PlayerId) -> str:
        return self.match.seats[player].name

    def people(self, among: Iterable[PlayerId]) -> list[PlayerId]:
        """Those of them for whom a person is answering."""
        match = self.match
        return [p for p in among if not (match.seats[p].bot or p in match.away)]

    def title(self, scene: str) -> str:
        return self.words(self.episode.scenes[scene].title or scene.replace("-", " "))

    def place_name(self, scene: str) -> str:
        title = self.title(scene)
        return title if self.episode.scenes[scene].title else title.title()

    def sheet_of(self, card: str) -> dict[str, int | str]:
        if card not in self._sheets:
            builder = type(self.match.library.builders[self.season.ruleset])(self.book)
            self._sheets[card] = builder.summary(self.book.cards[card])
        return self._sheets[card]

    def held_by(self, player: PlayerId) -> list[Unlock]:
        """What works for this player. A secret does so only once it is revealed."""
        own = (self.season.unlocks[key] for key in self.state.holdings[player])
        shared = (self.season.unlocks[key] for key in self.state.shared)
        return [*(unlock for unlock in own if unlock.kind != "secret"), *shared]

    def compass(self) -> Compass | None:
        keys = {key for player in self.state.living for key in self.state.holdings[player]}
        return compass_of(self.season.unlocks[key] for key in keys.union(self.state.shared))

    def has(self, key: str, alone: PlayerId = NO_PLAYER) -> bool:
        state = self.state
        if self.season.unlocks[key].kind != "secret" or self.escaping:
            return key in state.shared or any(key in state.holdings[p] for p in state.living)
        return key in state.shared or key in state.holdings.get(alone, ())

    def allows(self, condition: str, alone: PlayerId = NO_PLAYER) -> bool:
        """`alone` is a player who is deciding in private, and whose secrets therefore count."""
        return bool(holds(condition, lambda name: self._fact(name, alone)))

    def allows_everybody(self, condition: str) -> bool:
        """Whether it holds whatever secrets a player has."""

        def fact(name: str) -> Value | None:
            verb, _, key = name.partition(" ")
            secret = verb == "has" and self.season.unlocks[key].kind == "secret"
            return None if secret and key not in self.state.shared else self._fact(name, NO_PLAYER)

        return bool(holds(condition, fact))

    def _fact(self, name: str, alone: PlayerId) -> Value:
        state = self.state
        match name.split():
            case ["has", key]:
                return self.has(key, alone)
            case ["lost", key]:
                return key in state.lost
            case ["seen", key]:
                return key in state.seen
            case ["living"]:
                return len(state.living)
            case ["party"]:
                return len(self.match.seats)
        return state.values[name]

    def lot(self, among: Sequence[T]) -> T:
        """It rolls. Emit something public next, so that the die is not shown with a secret."""
        return among[self.match.dice.roll(len(among)) - 1] if len(among) > 1 else among[0]

    def aid(self, player: PlayerId, skill: str) -> int:
        return sum(unlock.bonus.get(skill, 0) for unlock in self.held_by(player))

    # Words

    def words(self, text: Text, alone: PlayerId = NO_PLAYER) -> str:
        said = (part.text.strip() for part in paragraphs(text) if self.allows(part.when, alone))
        return NAME_IN_TEXT.sub(lambda name: self._named(name[1], alone), "\n\n".join(said))

    def _named(self, name: str, alone: PlayerId) -> str:
        state, dead = self.state, self.state.dead
        people = {
            "actor": [alone or state.actor or state.living[0]],
            "victim": dead[-1:],
            "living": state.living,
            "ghosts": dead[: len(self.bill) - 1],
        }
        if name in people:
            return self.names_of(people[name])
        if name not in self.season.variables:  # 0.1.0 did not check titles.
            return f"{{{name}}}"
        flag = self.season.variables[name] == "flag"
        return ("no", "yes")[int(state.values[name])] if flag else str(state.values[name])

    def names_of(self, players: Sequence[PlayerId]) -> str:
        return listing([self.name(player) for player in players] or ["nobody"])

    def emit(self, kind: str, text: str, to: PlayerId = NO_PLAYER, **details: object) -> None:
        event = cast(GameEvent, {"type": kind, "text": text, **details})
        self.match.emit(event, (to,) if to else None)

    def narrate(self, text: Text, title: str = "", kind: str = "narration", **more: object) -> None:
        if words := self.words(text):
            self.state.page.append({"title": title, "text": words})
        if words or more:
            self.emit(kind, words or title, NO_PLAYER, title=title, **more)
