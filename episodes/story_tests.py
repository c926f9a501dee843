"""The tests that an author keeps beside a season."""

from collections.abc import Iterator

from trialmaster.cards.library import Library
from trialmaster.cards.problems import Flaw, KeyPath
from trialmaster.episodes.formula_checks import FormulaChecks
from trialmaster.episodes.stepping import Stepper
from trialmaster.episodes.steps import Playthrough, Step
from trialmaster.modes.match import IllegalOption
from trialmaster.modes.sole_survivor.conditions import facts_in
from trialmaster.modes.sole_survivor.facts import Viewpoint
from trialmaster.modes.sole_survivor.script import Season


def test_flaws(season: Season, library: Library, key: str, test: Playthrough) -> Iterator[Flaw]:
    """Its first step that fails."""
    path: KeyPath = ("tests", key)
    try:
        stepper, told = Stepper(season, library, test), 0
        for index, step in enumerate(test.steps):
            path = ("tests", key, "steps", index)
            if step.choose or step.check or step.fight or step.dies or step.doom:
                told = len(stepper.run.events) if not stepper.state.answers else told
            stepper.take(step)
            _expect(stepper, step, told)
    except IllegalOption as failure:
        yield Flaw(path, "test-failed", f"The test `{key}` fails here. {failure}")


def _expect(stepper: Stepper, step: Step, told: int) -> None:
    """`told` is how many events came before the latest decision."""
    if not (step.at or step.expect or step.says or step.never_says or step.ending):
        return
    state, story, player = stepper.state, stepper.story, stepper.player(step.by)
    if state.answers and not stepper.run.outcome:
        stepper.close_question()
    if step.at:
        stepper.reach(lambda: step.at in (stepper.place, state.scene), f"It is not at `{step.at}`.")
    if step.ending:
        stepper.reach(lambda: state.ending == step.ending, f"It does not end with `{step.ending}`.")
    if step.expect:
        for flaw in FormulaChecks(stepper.season, story.book, set()).condition(
            (), step.expect, story.episode
        ):
            raise IllegalOption(f"{flaw.message} {flaw.suggestion}".strip())
        if not story.allows(step.expect, Viewpoint(player=player)):
            names = sorted(
                f.name for f in facts_in(step.expect, stepper.season) if f.kind == "variable"
            )
            values = "".join(f" `{name}` is {state.values[name]}." for name in names)
            raise IllegalOption(f"`{step.expect}` does not hold.{values}")
    heard = [
        " ".join(e["text"].split()) if to is None or player in to else ""
        for e, to in stepper.run.events
    ]
    who = f"Player {step.by}" if player else "The party"
    if step.says and not any(" ".join(step.says.split()) in text for text in heard[told:]):
        raise IllegalOption(f"{who} is not told “{step.says}”.")
    if step.never_says and any(" ".join(step.never_says.split()) in text for text in heard):
        raise IllegalOption(f"{who} has been told “{step.never_says}”.")
