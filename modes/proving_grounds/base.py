"""What the three Trials of the Proving Grounds share."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping

from attrs import Factory, define

from trialmaster.cards.house import House
from trialmaster.cards.problems import Flaw
from trialmaster.client_sdk.protocol.events import EndReason
from trialmaster.client_sdk.protocol.views import Markers, MatchView
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.monsters import free_square
from trialmaster.modes.match import Mode
from trialmaster.modes.trial import TEAMS, Trial, TrialState, map_choice, place_flaws, start_flaws


@define
class ProvingGroundsState(TrialState):
    score: dict[str, int] = Factory(lambda: dict.fromkeys(TEAMS, 0))
    returning: dict[str, int] = Factory(dict)
    """The round in which each of the fallen comes back."""


class ProvingGroundsTrial(Trial):
    State = ProvingGroundsState
    state: ProvingGroundsState

    def _open(self) -> None:
        super()._open()
        self.numbers = self.library.house.numbers.proving_grounds

    @abstractmethod
    def aim(self) -> str:
        """How it is won, for the players to read."""

    @abstractmethod
    def markers(self, audience: str) -> Markers: ...

    def field_view(self, audience: str) -> MatchView:
        return {
            **self.scene.view(self.unseen_by(audience)),
            "score": dict(self.state.score),
            "markers": self.markers(audience),
            "scene": {"title": self.map.name, "text": self.aim()},
        }

    def unseen_by(self, audience: str) -> list[str]:
        return []

    def is_scoring(self) -> bool:
        """The first rounds do not score, so that the slow can get there too."""
        return self.state.battle.round >= self.numbers.scores_from

    def from_when(self) -> str:
        first = self.numbers.scores_from
        return f", from round {first} on" if first > 1 else ""

    def score(self, team: str, points: int, cause: str) -> None:
        self.state.score[team] += points
        standing = " to ".join(str(self.state.score[side]) for side in TEAMS)
        text = f"{team.title()} scores {points} {cause} ({standing})."
        self.emit({"type": "scored", "text": text, "team": team, "points": points})

    def judge_points(self, needed: int) -> None:
        """Level teams play on."""
        behind, ahead = sorted(TEAMS, key=self.state.score.__getitem__)
        points, fewer = self.state.score[ahead], self.state.score[behind]
        if points >= needed and points > fewer:
            self.end(ahead, "objective", f"{ahead.title()} wins, {points} to {fewer}.")

    def break_tie(self, reason: EndReason) -> None:
        measures = {"points": self.state.score.__getitem__, "damage dealt": self.damage_by}
        self.end_for_leader(reason, measures)

    def round_begins(self) -> None:
        self._note_the_fallen(self.state.battle.round - 1)
        for key, due in list(self.state.returning.items()):
            if due <= self.state.battle.round:
                self._bring_back(self.battle.fighters[key])

    def round_ends(self) -> None:
        if not self.decided() and self.state.battle.round >= self.numbers.round_limit:
            self.break_tie("round_limit")

    def turn_ends(self, fighter: Fighter) -> None:
        self._note_the_fallen(self.state.battle.round)

    def _note_the_fallen(self, round_: int) -> None:
        """One who is healed, or who concedes, no longer waits."""
        returning = self.state.returning
        for key, fighter in self.battle.fighters.items():
            if fighter.condition not in ("down", "dead"):
                if returning.pop(key, None) and fighter.condition == "up":
                    self._cheer_on(fighter)
            elif key not in returning:
                returning[key] = due = round_ + self.numbers.return_after
                text = f"{fighter.name} will return in round {due}."
                self.battle.emit_about("returning", fighter, text, round=due)

    def _cheer_on(self, fighter: Fighter) -> None:
        """Or else healing the fallen would serve them worse than leaving them to return."""
        now, most = self.battle.rules.health(fighter)
        if (least := most * self.numbers.raised_health_percent // 100) > now:
            self.battle.rules.set_health(fighter, least)
            text = f"The crowd cheers {fighter.name} back to {least} health."
            self.battle.emit_about("revived", fighter, text)

    def _bring_back(self, fighter: Fighter) -> None:
        battle = self.battle
        starts, taken = self.map.starts[fighter.team], battle.occupied()
        squares = [self.grid.square[name] for name in starts]
        start = next((square for square in squares if not taken >> square & 1), squares[0])
        fighter.square = free_square(battle, start)
        battle.rules.set_health(fighter, battle.rules.health(fighter)[1])
        del self.state.returning[fighter.id]
        battle.emit_about(
            "revived", fighter, f"{fighter.name} returns at the {fighter.team} start."
        )


def proving_grounds_mode(
    key: str, name: str, text: str, match: type[ProvingGroundsTrial], places: Mapping[str, int]
) -> Mode:
    def flaws(house: House) -> Iterator[Flaw]:
        yield from start_flaws(house, key, dict.fromkeys(TEAMS, 5))
        yield from place_flaws(house, key, places)

    return Mode(
        id=key,
        name=name,
        section="Proving Grounds",
        text=text,
        match=match,
        seats=(4, 6, 8, 10),
        usual_seats=10,
        teams=TEAMS,
        currency="honor",
        choices=lambda library: {"map": map_choice(library, key)},
        flaws=flaws,
    )
