"""The Riot: every gladiator alone, against waves of monsters and against the others."""

from attrs import Factory, define, evolve

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.events import EndReason
from trialmaster.client_sdk.protocol.views import MatchView
from trialmaster.modes.coliseum.base import MONSTERS, ColiseumState, ColiseumTrial, coliseum_mode
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.grace import grace_markers, in_grace
from trialmaster.modes.combat.rules import Goal
from trialmaster.modes.match import Prompt

COLOURS = ("red", "blue", "green", "gold", "violet", "teal", "orange", "white")
GLADIATORS_PER_MONSTER = 2


@define
class RiotState(ColiseumState):
    wave: int = 0
    wave_began: int = 0
    dealt: dict[str, int] = Factory(dict)
    """Each team's damage to monsters, in hundredths of a point."""
    survival: dict[str, int] = Factory(dict)


class Riot(ColiseumTrial):
    State = RiotState
    state: RiotState

    def judge(self) -> None:
        self.remove_fallen_monsters()
        if not any(gladiator.condition == "up" for gladiator in self.gladiators()):
            self._place("objective", "No gladiator is left standing.")
        elif self.state.wave == self.numbers.riot_waves and not self._monsters():
            self._place("objective", "The last wave is beaten.")

    def break_tie(self, reason: EndReason) -> None:
        self._place(reason, "Time is up." if reason == "time_cap" else "The last round is over.")

    def round_begins(self) -> None:
        state, waves = self.state, self.numbers.riot_waves
        overdue = state.battle.round >= state.wave_began + self.numbers.riot_wave_every
        if state.wave < waves and (overdue or not self._monsters()):
            state.wave, state.wave_began = state.wave + 1, state.battle.round
            self.emit(
                {"type": "wave", "text": f"Wave {state.wave} of {waves}.", "wave": state.wave}
            )
            standing = sum(gladiator.condition == "up" for gladiator in self.gladiators())
            for _ in range(-(-standing // GLADIATORS_PER_MONSTER)):
                self.release(self.numbers.riot_health_percent)

    def round_ends(self) -> None:
        self._reward_the_standing(self.numbers.riot_points_a_round)
        super().round_ends()

    def wounded(self, fighter: Fighter, amount: int, by: Fighter | None) -> None:
        """A point for each hundredth of a wave's monster. What it summons is worth none."""
        super().wounded(fighter, amount, by)
        if by is None or fighter.team != MONSTERS or by.team == MONSTERS:
            return
        if self.book.monsters[fighter.card].difficulty == self.difficulty:
            now, most = self.battle.rules.health(fighter)
            taken = max(0, amount + min(0, now))
            self.state.dealt[by.team] = self.state.dealt.get(by.team, 0) + 10_000 * taken // most

    def spared(self) -> list[Fighter]:
        return in_grace(self.battle, self.library.house.numbers.arena.grace_percent)

    def advise(self, fighter: Fighter, prompt: Prompt) -> Goal:
        goal = super().advise(fighter, prompt)
        if fighter.team == MONSTERS:
            return goal
        return evolve(goal, prefer=[monster.id for monster in self._monsters()])

    def field_view(self, audience: str) -> MatchView:
        title = f"Wave {self.state.wave} of {self.numbers.riot_waves}"
        text = "Score by hurting monsters and by staying on your feet. Nobody here is your friend."
        return {
            **super().field_view(audience),
            "markers": self.monsters.markers() | grace_markers(self.battle),
            "score": {seat.team: self._points(seat.team) for seat in self.seats.values()},
            "scene": {"title": title, "text": text},
        }

    def end(self, side: str, reason: EndReason, text: str) -> None:
        """The base calls this when all but one have conceded."""
        self._finish(self.playing(), reason, "Everybody else has conceded.")

    def _monsters(self) -> list[Fighter]:
        return [monster for monster in self.team(MONSTERS) if monster.condition == "up"]

    def _points(self, team: str) -> int:
        return self.state.dealt.get(team, 0) // 100 + self.state.survival.get(team, 0)

    def _reward_the_standing(self, points: int) -> None:
        for fighter in self.gladiators():
            if fighter.condition == "up":
                self.state.survival[fighter.team] = (
                    self.state.survival.get(fighter.team, 0) + points
                )

    def _place(self, reason: EndReason, text: str) -> None:
        self._reward_the_standing(self.numbers.riot_points_for_standing)
        points = {player: self._points(self.seats[player].team) for player in self.playing()}
        self._finish(list(self.battle.ranked(points)), reason, text)

    def _finish(self, placed: list[PlayerId], reason: EndReason, text: str) -> None:
        """Those who conceded come last, and the first to leave last of all."""
        order = [*placed, *reversed(self.state.conceded)]
        places = {player: place for place, player in enumerate(order, 1)}
        seats = [self.seats[player] for player in order]
        lines = (f"{places[s.player]}. {s.name} ({self._points(s.team)})" for s in seats)
        self.emit({"type": "placings", "text": f"Placings: {', '.join(lines)}.", "places": places})
        super().end(seats[0].team, reason, f"{text} {seats[0].name} wins the Riot.")
        self.outcome = self.outcome and evolve(self.outcome, places=places)


RIOT = coliseum_mode(
    "riot",
    "Riot",
    "Everyone alone against waves of monsters. Score by hurting them and by staying up.",
    Riot,
    (3, 4, 5, 6, 7, 8),
    COLOURS,
)
