"""A run whose dice, checks, fights and deaths can be decided from outside."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from trialmaster.cards.library import Library
from trialmaster.client_sdk.protocol.basics import NO_PLAYER, PlayerId
from trialmaster.client_sdk.protocol.story import Pronouns
from trialmaster.episodes import outline
from trialmaster.modes.dice import Dice, DiceState
from trialmaster.modes.encounters.state import PARTY
from trialmaster.modes.match import Emitted, IllegalOption, Seat, Setup
from trialmaster.modes.sole_survivor.run import Run
from trialmaster.modes.sole_survivor.script import Check, CheckResult, Season
from trialmaster.modes.sole_survivor.state import Grave
from trialmaster.modes.sole_survivor.story import Story

_PEOPLE: dict[str, Pronouns] = {
    "Ada": "she", "Bram": "he", "Cass": "they", "Dov": "he",
    "Elke": "she", "Fen": "they", "Greta": "she", "Hob": "he",
}  # fmt: skip
"""Their pronouns differ, so that an author sees a verb that does not agree."""
_FORCED = {"pass": "passes", "fail": "fails", "critical": "is a critical", "fumble": "is a fumble"}


class Fought(NamedTuple):
    """How the latest fight ended."""

    won: bool
    deadly: bool
    lives: dict[PlayerId, int]


class LoadedDice(Dice):
    def __init__(self, seed: int) -> None:
        super().__init__(DiceState(Random(seed).randbytes(32).hex()))
        self.loaded: list[int] = []
        self._rng = Random(seed)

    def restart(self, seed: str) -> None:
        self._rng = Random(seed)

    def _draw(self, sides: int) -> int:
        if self.loaded and self.loaded[0] > sides:
            raise IllegalOption(f"The next die is a d{sides}, which cannot show {self.loaded[0]}.")
        return self.loaded.pop(0) if self.loaded else self._rng.randint(1, sides)


class DirectedStory(Story):
    match: "DirectedRun"

    def roll_check(self, check: Check, rollers: Sequence[PlayerId], difs: int) -> CheckResult:
        """The dice are shown only if they agree with a result that is forced."""
        run, before = self.match, len(self.match.events)
        result, forced, run.forced = super().roll_check(check, rollers, difs), run.forced, None
        if forced and forced != result:
            del run.events[before:]
            self.emit("verdict", f"The check of {self.names_of(rollers)} {_FORCED[forced]}.")
        run.checked = forced or result, self.state.actor
        return forced or result

    def finish_fight(self, *, won: bool, dying: Sequence[PlayerId], why: str = "") -> None:
        self.match.fought = Fought(won, bool(dying), {p: self.life(p) for p in self.state.living})
        super().finish_fight(won=won, dying=dying, why=why)


class DirectedRun(Run):
    dice: LoadedDice

    def __init__(
        self, season: Season, library: Library, party: int, seed: int, *, bots: bool = False
    ) -> None:
        """Its players are `p1`, `p2` and so on. Its `events` are kept, and never taken."""
        self.season = season
        self.events: list[Emitted] = []
        self.forced: CheckResult | None = None
        self.checked: tuple[CheckResult, PlayerId] = "pass", NO_PLAYER
        """The result of the latest check, and its actor."""
        self.fought = Fought(False, False, {})
        people = enumerate(list(_PEOPLE.items())[:party], 1)
        seats = tuple(
            Seat(PlayerId(f"p{n}"), name, PARTY, bots, pronouns=p) for n, (name, p) in people
        )
        super().__init__(
            Setup(season.ruleset, seats, {"season": season.id}), library, LoadedDice(seed)
        )

    def _story(self) -> Story:
        self._emitted = self.events
        return DirectedStory(self, self.state, self.season)

    def go_on(self) -> None:
        """Call it after changing the story from outside."""
        self._settle()

    def end_fight(self, *, won: bool, victim: PlayerId = NO_PLAYER) -> None:
        self.story.finish_fight(won=won, dying=[victim] if victim else [])
        self._settle()

    def kill(self, victim: PlayerId) -> None:
        """By the scene's own death."""
        death = self.story.scene.death
        if death is None:
            raise IllegalOption("This scene has no death.")
        self.state.page = []
        self.story.kill(victim, death.by, death.text, death)
        self._settle()

    def strike(self, victim: PlayerId = NO_PLAYER) -> None:
        story = self.story
        if victim and not self.state.after_death:
            story.kill(victim, "doom", story.episode.doom.text)
        else:
            story.strike()
        self._settle()

    def skip_to(self, key: str, scene: str, dead: Sequence[PlayerId]) -> None:
        """Stands the party before a scene, with Cards drafted. `enter_at` then plays it."""
        story, state, episode = self.story, self.state, self.season.episodes[key]
        mourning = scene not in outline.before_death(episode)
        played = story.bill[: story.bill.index(key) + mourning]
        victims = dict.fromkeys([*dead, *reversed(self.seats)])
        for past, victim in zip(played, victims, strict=False):
            card = self.season.draft(self.season.episodes[past], story.book)[0]
            state.living.remove(victim)
            state.dead.append(victim)
            state.cards[victim] = card
            state.graves.append(Grave(victim, card, past, "story", "", []))
        cards = dict.fromkeys(self.season.draft(episode, story.book))
        state.cards |= dict(zip(state.living, cards, strict=False))
        state.drafted, state.actor, state.after_death = (
            list(state.living),
            state.living[0],
            mourning,
        )
        state.scene, state.page = scene, []
        self.events.clear()
        story.combat.place_party()

    def enter_at(self, scene: str) -> None:
        """A scene that returns is given the first caller that it has."""
        episode, callers, called = self.story.episode, list[str](), scene
        while episode.can_return(called):
            calling = episode.scenes.items()
            called = next(n for n, s in calling if s.call and called in episode.ahead(s.call))
            callers.insert(0, called)
        self.state.callers = callers
        self.story.enter(scene)
        self._settle()
