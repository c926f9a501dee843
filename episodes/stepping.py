"""Carries out the steps of a playthrough on the real engine."""

from collections.abc import Callable
from random import Random

from trialmaster.cards.library import Library
from trialmaster.cards.problems import nearest
from trialmaster.cards.reader import listed
from trialmaster.client_sdk.protocol.basics import NO_PLAYER, PlayerId
from trialmaster.client_sdk.protocol.prompts import Option
from trialmaster.episodes.directed_run import DirectedRun
from trialmaster.episodes.steps import Playthrough, Step
from trialmaster.modes.match import Answer, IllegalOption
from trialmaster.modes.sole_survivor import asides, effects
from trialmaster.modes.sole_survivor.script import Season, value_of

MAX_SKIPPED = 200
MINOR_STAGES = ("draft", "hazard", "each")
"""Those that a playthrough may leave out."""
DEADLY_STAGES = ("fight", "ballot", "sacrifice", "ordeal")


def number_of(player: PlayerId) -> int:
    return int(player[1:])


class Stepper:
    """Each method raises IllegalOption, with the reason, for a step that does not fit."""

    def __init__(self, season: Season, library: Library, header: Playthrough) -> None:
        party = header.party or season.party.least
        if party not in season.sizes:
            raise IllegalOption(f"The season is for {season.party.least} to {season.party.most}.")
        self.season, self._seed = season, header.seed
        self.run = DirectedRun(season, library, party, header.seed)
        self.state, self.story = self.run.state, self.run.story
        if header.start:
            self._start_at(header)
        else:
            for step in header.given:
                self._change(step)
            self.run.go_on()

    def _start_at(self, header: Playthrough) -> None:
        key, _, scene = str(header.start).partition(".")
        if key not in self.story.bill:
            size = len(self.run.seats)
            raise IllegalOption(
                f"A party of {size} plays no `{key}`. {nearest(key, self.story.bill)}"
            )
        scenes = self.season.episodes[key].scenes
        if (scene := scene or next(iter(scenes))) not in scenes:
            raise IllegalOption(f"`{key}` has no scene `{scene}`. {nearest(scene, scenes)}")
        self.run.skip_to(key, scene, [self.player(number) for number in header.dead])
        for step in header.given:
            self._change(step)
        self.run.enter_at(scene)

    def player(self, number: int | None) -> PlayerId:
        if number and number > len(self.run.seats):
            raise IllegalOption(f"A party of {len(self.run.seats)} has no player {number}.")
        return PlayerId(f"p{number}") if number else NO_PLAYER

    def _living(self, number: int | None) -> PlayerId:
        if (player := self.player(number)) and player not in self.state.living:
            raise IllegalOption(f"Player {number} is dead.")
        return player

    @property
    def place(self) -> str:
        return f"{self.story.key}.{self.state.scene}".removesuffix(".")

    def where(self) -> str:
        if self.run.outcome:
            return f"The run has ended{self.state.ending and f' with `{self.state.ending}`'}."
        options = (o for prompt in self.run.prompts.values() for o in prompt.options)
        labels = ", ".join(dict.fromkeys(f"“{option.label}”" for option in options))
        offered = "" if self.state.stage == "fight" else f", which offers {labels}"
        return f"The story waits at the {self.state.stage} in `{self.place}`{offered}."

    def take(self, step: Step) -> None:
        """Does all of it but to check what it expects."""
        if step.set or step.give or step.take or step.life:
            self._change(step)
            self.run.go_on()
        if step.choose:
            self._choose(step)
        if step.check:
            self._check(step)
        if step.fight or step.dies or step.doom:
            self._decide(step)

    def cast(self, step: Step) -> None:
        """Dice depend on where the story is, so that a change to one scene spares the rest."""
        state = self.state
        if state.stage != "fight" or step.fight or step.dies:
            visit = self.story.visits(state.scene)
            self.run.dice.restart(f"{self._seed} {self.place} {visit} {state.stage} {step.luck}")
        self.run.dice.loaded = list(step.rolls)

    # Getting to the question that a step answers

    def reach(self, is_there: Callable[[], object], failure: str) -> None:
        """Passes over drafts, hazards and personal choices, and closes a vote that has begun."""
        first = ""
        for _ in range(MAX_SKIPPED):
            if is_there():
                return
            first = first or (
                "" if self.state.answers or self.state.stage == "draft" else self.where()
            )
            minor = self.state.stage in MINOR_STAGES or self.state.answers
            if self.run.outcome or not minor:
                break
            self.close_question()
        raise IllegalOption(f"{failure} {first or self.where()}")

    def close_question(self, step: Step | None = None) -> None:
        """Those who have not answered take what a timeout would."""
        self.cast(step or Step())
        asking = self.state.step
        while self.state.step == asking and self.run.prompts:
            self.run.timeout(next(iter(self.run.prompts)))

    # The kinds of step

    def _change(self, step: Step) -> None:
        season, story, player = self.season, self.story, self.player(step.by)
        for name, text in step.set.items():
            variables = season.all_variables
            if name not in variables:
                raise IllegalOption(f"There is no variable `{name}`. {nearest(name, variables)}")
            if (value := value_of(variables[name], text)) is None:
                raise IllegalOption(f"`{name}` cannot be `{text}`.")
            if name in season.variables:
                self.state.values[name] = value
            for each in (
                ([player] if player else self.run.seats) if name not in season.variables else ()
            ):
                self.state.own_values.setdefault(each, {})[name] = value
        for key in (*listed(step.take), *listed(step.give)):
            if key not in season.unlocks:
                raise IllegalOption(f"There is no unlock `{key}`. {nearest(key, season.unlocks)}")
        for key in listed(step.take):
            self.state.shared = [each for each in self.state.shared if each != key]
            for holder in [player] if player else self.run.seats:
                if key in self.state.holdings[holder]:
                    effects.part_with(story, key, holder)
        for key in listed(step.give):
            effects.give(story, key, [player or self.state.actor or self.state.living[0]])
        if step.life:
            if (fighter := story.combat.party.get(self._living(step.by))) is None:
                raise IllegalOption("`life` needs `by`, and a player who has a Card.")
            most = story.combat.rules.health(fighter)[1]
            story.combat.rules.set_health(fighter, min(most, step.life))

    def option_for(self, player: PlayerId, words: str) -> Option | None:
        """By its key or its label, or else by a part of its label that no other has."""
        options = self.run.prompts[player].options if player in self.run.prompts else []
        whole = [o for o in options if words == o.key] + [o for o in options if words == o.label]
        part = [option for option in options if words.casefold() in option.label.casefold()]
        return whole[0] if whole else part[0] if len(part) == 1 else None

    def _choose(self, step: Step) -> None:
        words, by = str(step.choose), self.player(step.by)

        def offered() -> dict[PlayerId, Option]:
            asked = [by] if by else list(self.run.prompts)
            return {p: option for p in asked if (option := self.option_for(p, words))}

        self.reach(offered, f"“{words}” is not offered{f' to player {step.by}' if by else ''}.")
        self.cast(step)
        asking, takers = self.state.step, offered()
        first = next(iter(takers.values()))
        single = by or first.kind in asides.KINDS or self.state.stage in ("draft", "fight")
        for player, option in list(takers.items())[: 1 if single else None]:
            target = step.target
            if target and target not in option.targets:
                target = f"p{target}"
            if self.state.step == asking and (single or not target or target in option.targets):
                self.run.answer(player, Answer(option.key, target))
        if not single and self.state.step == asking:
            if not self.state.answers:
                raise IllegalOption(f"“{words}” cannot be aimed at {step.target}.")
            self.close_question(step)

    def _check(self, step: Step) -> None:
        self.reach(lambda: self.state.stage == "check", "No check comes next.")
        check, asking = self.story.scene.check, self.state.step
        if check is None or step.check not in check.ways:
            raise IllegalOption(f"The check in `{self.place}` has no `{step.check}`.")
        roller = self._living(step.by) or self.state.actor
        self.state.answers.clear()
        self.run.go_on()
        self.run.forced = step.check
        voter = next(iter(self.run.prompts))
        if self.option_for(voter, "send"):
            self.run.answer(voter, Answer("send", roller))
        if self.state.step == asking:
            self.close_question(step)

    def _decide(self, step: Step) -> None:
        state, run = self.state, self.run
        stages = ("fight",) if step.fight else DEADLY_STAGES
        if step.doom:
            self.reach(
                lambda: state.stage != "draft" and not run.outcome, "The clock cannot strike."
            )
        else:
            what = "fight" if step.fight else "fight, ballot, sacrifice or ordeal"
            self.reach(lambda: state.stage in stages and not run.outcome, f"No {what} comes next.")
        self.cast(step)
        victim, fight = self._living(step.dies), self.story.scene.fight
        if step.doom:
            run.strike(victim)
        elif state.stage != "fight":
            run.kill(victim)
        elif victim and fight and not fight.deadly:
            raise IllegalOption(f"Nobody dies in the fight in `{self.place}`.")
        elif step.fight == "won" and not fight:
            raise IllegalOption(f"The fight in `{self.place}` goes on until somebody dies.")
        else:
            run.end_fight(won=step.fight == "won" and not victim, victim=victim)

    def bots_step(self, player: PlayerId, rng: Random) -> Step:
        """What a bot would answer for this player."""
        return self.step_for(player, self.run.suggest(player, rng))

    def step_for(self, player: PlayerId, answer: Answer) -> Step:
        option = self.run.prompts[player].option(answer.key)
        same = self.option_for(player, option.label) is option and self.state.stage != "fight"
        target = answer.target and (
            answer.target[1:] if answer.target in self.run.seats else answer.target
        )
        return Step(
            by=number_of(player), choose=option.label if same else option.key, target=target
        )
