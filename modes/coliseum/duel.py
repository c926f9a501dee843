"""The Duel: one gladiator against one monster."""

from attrs import evolve

from trialmaster.client_sdk.protocol.events import EndReason
from trialmaster.client_sdk.protocol.views import MatchView
from trialmaster.modes.coliseum.base import (
    GLADIATORS,
    MONSTERS,
    ColiseumTrial,
    coliseum_mode,
    loss_percent,
)
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.rules import Goal
from trialmaster.modes.match import Prompt


class Duel(ColiseumTrial):
    @property
    def champion(self) -> Fighter:
        """The monster to beat. Those that it summons do not count."""
        return self.team(MONSTERS)[0]

    def place_fighters(self) -> None:
        super().place_fighters()
        if (opponent := self.opponent) is None:
            self.release(100)
            return
        numbers = self.library.house.numbers.encounters
        health = 100 + opponent.levels * numbers.health_percent_a_level
        monster = self.release(health, opponent.name)
        monster.attack_steps = opponent.levels // numbers.levels_a_step
        self.battle.change(monster, opponent)

    def judge(self) -> None:
        name = self.champion.name
        if self.champion.condition != "up":
            self.end(GLADIATORS, "objective", f"{name} is beaten.")
        elif not any(gladiator.condition == "up" for gladiator in self.gladiators()):
            self.end(MONSTERS, "objective", f"{name} wins: no gladiator is left standing.")
        else:
            self.remove_fallen_monsters()

    def end(self, side: str, reason: EndReason, text: str) -> None:
        super().end(side, reason, text)
        if self.outcome and self.team(MONSTERS):
            share = loss_percent(self.battle, [self.champion])
            self.outcome = evolve(self.outcome, loss_percent=share)

    def break_tie(self, reason: EndReason) -> None:
        lead = "Time is up" if reason == "time_cap" else "The last round is over"
        self.end(MONSTERS, reason, f"{lead}, and the monster is not beaten.")

    def advise(self, fighter: Fighter, prompt: Prompt) -> Goal:
        goal = super().advise(fighter, prompt)
        return goal if fighter.team == MONSTERS else evolve(goal, prefer=(self.champion.id,))

    def field_view(self, audience: str) -> MatchView:
        champion = self.champion
        title, text = champion.name, self.book.monsters[champion.card].sheet.text
        if phase := self.monsters.phase(champion):
            title, text = f"{title}: {phase.name}", phase.text
        text = f"{text} Beat it within {self.numbers.round_limit} rounds.".strip()
        return {**super().field_view(audience), "scene": {"title": title, "text": text}}


DUEL = coliseum_mode("duel", "Duel", "One gladiator against one powerful monster.", Duel, (1,))
