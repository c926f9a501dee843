"""A season being played by its author, who can resume it after changing its files."""

from random import Random

from trialmaster.cards.library import Library
from trialmaster.client_sdk.protocol.basics import Json, PlayerId
from trialmaster.client_sdk.protocol.events import GameEvent
from trialmaster.client_sdk.protocol.prompts import Option
from trialmaster.episodes.shipped import with_only
from trialmaster.modes.dice import Dice, DiceState
from trialmaster.modes.encounters.state import PARTY
from trialmaster.modes.match import Answer, Prompt, Seat, Setup
from trialmaster.modes.sole_survivor.run import Run
from trialmaster.modes.sole_survivor.script import Season

AUTHOR = PlayerId("author")
_BOTS = ("Brannock", "Cinder", "Dunlin", "Ember", "Fennick", "Garrow", "Hob")


class Rehearsal:
    def __init__(self, season: Season, library: Library, party: int, seed: int) -> None:
        bots = (Seat(PlayerId(name.lower()), name, PARTY, bot=True) for name in _BOTS[: party - 1])
        seats = (Seat(AUTHOR, "Author", PARTY), *bots)
        self._rng = Random(seed)
        dice = Dice(DiceState(self._rng.randbytes(32).hex()))
        setup = Setup(season.ruleset, seats, {"season": season.id})
        self.run = Run(setup, with_only(library, season), dice)
        self.choices: list[tuple[str, Option, str | None]] = []
        self._let_bots_play()

    @property
    def prompt(self) -> Prompt | None:
        """None once the run has ended."""
        return self.run.prompts.get(AUTHOR)

    def view(self) -> Json:
        seats = {player: {"name": seat.name} for player, seat in self.run.seats.items()}
        return {"round": 0, "seats": seats, **self.run.view(AUTHOR)}

    def news(self) -> list[GameEvent]:
        return [event for event, to in self.run.take_events() if to is None or AUTHOR in to]

    def choose(self, option: Option, target: str | None = None) -> None:
        scene = self.run.state.scene
        self.run.answer(AUTHOR, Answer(option.key, target))
        self.choices.append((scene, option, target))
        self._let_bots_play()

    def repeat(self, earlier: "Rehearsal") -> int:
        """Makes the earlier choices again, for as long as they are offered. Returns how many."""
        for scene, old, target in earlier.choices:
            options = self.prompt.options if self.prompt and scene == self.run.state.scene else []
            # An option that was moved keeps its words, and one that was reworded keeps its place.
            same = [o for o in options if o.label == old.label]
            same = same or [o for o in options if o.key == old.key]
            if not same or (target or "") not in (same[0].targets or [""]):
                break
            self.choose(same[0], target)
        return len(self.choices)

    def _let_bots_play(self) -> None:
        while bot := next((player for player in self.run.prompts if player != AUTHOR), None):
            if self.prompt and self.prompt.brief and self.run.state.stage == "fight":
                return
            self.run.answer(bot, self.run.suggest(bot, self._rng))
