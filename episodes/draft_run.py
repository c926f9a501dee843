"""The author's run in the studio: a list of steps, which is played again after each save."""

from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple

from attrs import evolve

from trialmaster.cards.library import Library
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.episodes.stepping import MINOR_STAGES, Stepper, number_of
from trialmaster.episodes.steps import Playthrough, Step
from trialmaster.modes.match import Answer, IllegalOption
from trialmaster.modes.sole_survivor import asides
from trialmaster.modes.sole_survivor.script import Season

MAX_STEPS_BACK = 500


class Record(NamedTuple):
    step: Step
    place: str
    stage: str
    key: str = ""
    """With `labels`, it finds an option that has been reworded."""
    labels: tuple[str, ...] = ()
    closes: bool = False
    """Those who had not answered then took what a timeout would."""


class DraftRun:
    def __init__(self, season: Season, library: Library) -> None:
        self.season, self._library = season, library
        self.header = Playthrough(party=season.sizes[len(season.sizes) // 2])
        self.history: list[Record] = []
        self.earlier: list[tuple[Playthrough, list[Record]]] = []
        self.unplayed: list[Record] = []
        """What no longer fits. The next save tries it again, unless the author has played on."""
        self.eyes = PlayerId("p1")
        self.helped = True
        """Whether the other players answer by themselves."""
        self.stepper = Stepper(season, library, self.header)

    # Playing it again

    def use(self, season: Season) -> None:
        self.season = season
        party = season.nearest_size(self.header.party or 0)
        self.header = evolve(self.header, party=party)
        self._replay([*self.history, *self.unplayed])

    def _replay(self, records: list[Record]) -> None:
        """A draft, a hazard or a personal choice that is gone is passed over."""
        self.unplayed, fitting, first_misfit = [], list(records), len(records)
        while (misfit := self._play(fitting)) is not None:
            first_misfit = min(first_misfit, misfit)
            if fitting.pop(misfit).stage not in MINOR_STAGES:
                fitting, self.unplayed = records[:first_misfit], records[first_misfit:]
        self.history = fitting
        if self.eyes not in self.stepper.run.seats:
            self.eyes = PlayerId("p1")

    def _play(self, records: list[Record]) -> int | None:
        """Returns the position of the first that does not fit."""
        try:
            self.stepper = Stepper(self.season, self._library, self.header)
        except IllegalOption:  # What it started at, or with, is gone.
            self.header = (
                evolve(self.header, given=())
                if self.header.given
                else Playthrough(party=self.header.party)
            )
            return self._play(records)
        for number, record in enumerate(records):
            try:
                self._again(record)
            except IllegalOption:
                return number
        return None

    def _again(self, record: Record) -> None:
        stepper, step = self.stepper, record.step
        stepper.reach(lambda: (stepper.place, stepper.state.stage) == record[1:3], "")
        player, asking = stepper.player(step.by), stepper.state.step
        if step.choose:
            prompt = stepper.run.prompts.get(player)
            options = prompt.options if prompt else []
            same = [option for option in options if step.choose in (option.label, option.key)]
            same += [o for o in options if o.key == record.key and o.label not in record.labels]
            if not same:
                raise IllegalOption("It is no longer offered.")
            step = evolve(step, choose=same[0].key)
        stepper.take(step)
        if record.closes and stepper.state.step == asking:
            stepper.close_question(step)

    # What the author does

    def change(self, work: Callable[[], object]) -> None:
        """It can be stepped back from. If it raises IllegalOption, nothing has changed."""
        before, unplayed = (self.header, list(self.history)), self.unplayed
        try:
            work()
            self._go_on()
        except IllegalOption:
            self.header = before[0]
            self._replay([*before[1], *unplayed])
            raise
        self.earlier, self.unplayed = [*self.earlier[-MAX_STEPS_BACK:], before], []

    def back(self) -> None:
        if self.earlier:
            self.header, records = self.earlier.pop()
            self._replay(records)

    def restart(self, header: Playthrough) -> None:
        self.stepper, self.header, self.history = (
            Stepper(self.season, self._library, header),
            header,
            [],
        )
        if self.eyes not in self.stepper.run.seats:
            self.eyes = PlayerId("p1")

    def follow(self, header: Playthrough, steps: Iterable[Step]) -> None:
        """Each decision on the way can be stepped back to."""
        self.earlier.append((self.header, self.history))
        self.restart(header)
        for step in steps:
            if not self.stepper.state.answers:
                self.earlier.append((header, list(self.history)))
            self.take(step)
        if self.stepper.state.stage == "draft":  # The trouble lies just past it.
            self.let_them_answer()
        self.unplayed = []
        self._look_at_who_is_asked()

    def take(self, step: Step) -> None:
        stepper, state = self.stepper, self.stepper.state
        player, record = stepper.player(step.by), Record(step, stepper.place, state.stage)
        if step.choose and (option := stepper.option_for(player, step.choose)):
            labels = tuple(each.label for each in stepper.run.prompts[player].options)
            record = record._replace(key=option.key, labels=labels)
        asking, dead = state.step, len(state.dead)
        stepper.take(step)
        self.history.append(record)
        if step.choose and (state.step != asking or stepper.run.outcome):
            self._keep_result(record, dead)

    def answer(self, answer: Answer) -> None:
        if self.eyes not in self.stepper.run.prompts:
            raise IllegalOption("That question has been answered.")
        self.take(self.stepper.step_for(self.eyes, answer))
        if self.helped and self.stepper.state.answers and self.eyes not in self.stepper.run.prompts:
            self.let_them_answer()

    def let_them_answer(self) -> None:
        """All who are asked, until the question is settled. They go along with the author."""
        asking = self.stepper.state.step
        while self.stepper.state.step == asking and self.stepper.run.prompts:
            state = self.stepper.state
            if state.answers and state.stage in ("vote", "hazard", "check"):
                self._close()
            else:
                self.take(self._step_of(self._first_asked()))

    def _close(self) -> None:
        last, dead = self.history[-1], len(self.stepper.state.dead)
        self.stepper.close_question(last.step)
        self.history[-1] = last._replace(closes=True)
        self._keep_result(last, dead)

    def _step_of(self, player: PlayerId) -> Step:
        stepper, rng = self.stepper, Random(f"{self.header.seed} {len(self.history)}")
        state, prompt = stepper.state, stepper.run.prompts[player]
        answers, keys = list(state.answers.values()), {a.key for a in state.answers.values()}
        if state.stage == "draft":
            free = (option.key for option in prompt.options if option.key not in keys)
            return stepper.step_for(player, Answer(next(free, prompt.options[0].key)))
        if state.stage == "sacrifice":
            return stepper.step_for(
                player, Answer("abstain" if "volunteer" in keys else "volunteer")
            )
        if state.stage == "ballot" and (named := next((a for a in answers if a.target), None)):
            return stepper.step_for(player, Answer("abstain") if named.target == player else named)
        return stepper.bots_step(player, rng)

    def _keep_result(self, last: Record, dead: int) -> None:
        """A check or a fight is kept as its result, so that a change to its numbers leaves the
        way through the story as it was."""
        run, state = self.stepper.run, self.stepper.state
        if last.stage == "check":
            steps = [Step(check=run.checked[0], by=number_of(run.checked[1]))]
        elif last.stage == "fight":
            won, died, lives = run.fought
            steps = [
                Step(by=number_of(player), life=max(1, life)) for player, life in lives.items()
            ]
            victim = number_of(state.dead[dead]) if died else None
            steps.append(Step(dies=victim) if victim else Step(fight="won" if won else "lost"))
        else:
            return
        kept = list(self.history)
        while kept and kept[-1][1:3] == last[1:3] and kept[-1].step.choose:
            if kept[-1].key.partition(":")[0] in asides.KINDS:
                break
            kept.pop()
        self._replay([*kept, *(Record(step, last.place, last.stage) for step in steps)])

    def _go_on(self) -> None:
        """The others answer what the author has no part in, short of a decision of the party's."""
        while (
            self.helped and self.stepper.run.prompts and self.eyes not in self.stepper.run.prompts
        ):
            state, prompts = self.stepper.state, self.stepper.run.prompts
            if state.stage == "fight":
                self.take(self._step_of(next(p for p in prompts if p in state.living)))
            elif state.stage in MINOR_STAGES and not self.stepper.story.escaping:
                self.take(self._step_of(next(iter(prompts))))
            else:
                return
        self._look_at_who_is_asked()

    def _look_at_who_is_asked(self) -> None:
        prompts = self.stepper.run.prompts
        if prompts and self.eyes not in prompts:
            self.eyes = self._first_asked()

    def _first_asked(self) -> PlayerId:
        """The living come before ghosts."""
        prompts = self.stepper.run.prompts
        return next((p for p in prompts if p in self.stepper.state.living), next(iter(prompts)))
