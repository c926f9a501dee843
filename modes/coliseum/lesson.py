"""A lesson: an encounter for one, which asks for one thing at a time."""

from collections.abc import Collection, Mapping
from random import Random

from attrs import define

from trialmaster.cards.encounters import Lesson, Step
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.events import GameEvent
from trialmaster.client_sdk.protocol.prompts import Option
from trialmaster.client_sdk.protocol.views import MatchView, StepView
from trialmaster.modes.coliseum.encounter import EncounterTrial, EncounterTrialState
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.markers import marker
from trialmaster.modes.combat.rules import Goal
from trialmaster.modes.encounters.objective import Verdict
from trialmaster.modes.match import DRAFT, Answer, Prompt


@define
class LessonState(EncounterTrialState):
    step: int = 0
    """How many are done."""
    begun: int = 0
    """How many have been told."""
    seen: bool = False
    """The event that the step waits for has happened."""


class LessonTrial(EncounterTrial):
    State = LessonState
    state: LessonState

    @property
    def encounter(self) -> Lesson:
        return self.library.house.lessons[self.setup.choices["lesson"]]

    @property
    def step(self) -> Step:
        steps = self.encounter.steps
        return steps[min(self.state.step, len(steps) - 1)]

    @property
    def learner(self) -> Fighter:
        return next(iter(self.battle.fighters.values()))

    def _draft(self, player: PlayerId) -> Prompt:
        key, card = self.encounter.card, self.book.cards[self.encounter.card]
        return Prompt("Take your Card", [Option("card", key, card.name, text=card.text)], DRAFT)

    def briefing(self) -> str:
        return self.encounter.text.strip() or self.title

    def emit(self, event: GameEvent, audiences: Collection[str] | None = None) -> None:
        super().emit(event, audiences)
        fields: Mapping[str, object] = event
        if (until := self.step.until) and self.battle.fighters:
            mine = fields.get("attacker", fields.get("fighter")) == self.learner.id
            self.state.seen |= mine and all(str(fields.get(k)) == v for k, v in until.items())

    def verdict(self) -> Verdict | None:
        state, lesson, learner = self.state, self.encounter, self.learner
        there = learner.stands and self.fight.squares(self.step.reach) >> learner.square & 1
        if state.seen or there:
            state.step, state.seen = state.step + 1, False
        verdict = super().verdict()
        if state.step >= len(lesson.steps) or (verdict and verdict.won):
            return Verdict(True, lesson.learnt.strip() or "The lesson is learnt.")
        if verdict is None and state.begun <= state.step:
            state.begun = state.step + 1
            self.emit({"type": "narration", "text": self.step.say})
            if self.step.panic:
                self.battle.rules.unnerve(learner, self.step.panic)
        return verdict

    def turn_ends(self, fighter: Fighter) -> None:
        super().turn_ends(fighter)
        while fighter is self.learner and self.step.same_turn and self.state.step:
            self.state.begun = self.state.step = self.state.step - 1

    def advise(self, fighter: Fighter, prompt: Prompt) -> Answer | Goal:
        if fighter is self.learner:
            if self.step.reach:
                return Goal(stand_on=self.fight.squares(self.step.reach))
            for option in prompt.options:
                if option.key == self.step.option and option.kind != "move":
                    return Answer(option.key, next(iter(option.targets), None))
        return super().advise(fighter, prompt)

    def suggest(self, player: PlayerId, rng: Random) -> Answer:
        return super().suggest(player, rng) if self.battle.fighters else Answer(self.encounter.card)

    def field_view(self, audience: str) -> MatchView:
        view, step, steps = super().field_view(audience), self.step, len(self.encounter.steps)
        shown = StepView(text=step.say, number=min(self.state.step + 1, steps), of=steps)
        if step.option:
            shown["option"] = step.option
        if squares := self.fight.squares(step.reach):
            view["markers"]["step"] = marker(self.battle.grid, "objective", "Go here", squares)
        del view["objective"]
        return {**view, "lesson": shown, "scene": {"title": self.title, "text": step.say}}
