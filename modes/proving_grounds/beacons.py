"""Beacon Capture: take the beacons, and score for each one held."""

from attrs import Factory, define

from trialmaster.client_sdk.protocol.prompts import Option
from trialmaster.client_sdk.protocol.views import Markers
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.markers import marker
from trialmaster.modes.combat.rules import Goal
from trialmaster.modes.match import Answer, Prompt
from trialmaster.modes.proving_grounds.base import (
    ProvingGroundsState,
    ProvingGroundsTrial,
    proving_grounds_mode,
)
from trialmaster.modes.trial import TEAMS

TAKE = "take:"


@define
class BeaconState(ProvingGroundsState):
    holders: dict[str, str] = Factory(dict)
    """The team that holds the beacon on each square."""


class BeaconCapture(ProvingGroundsTrial):
    State = BeaconState
    state: BeaconState

    def _open(self) -> None:
        super()._open()
        self.beacons = {name: self.grid.square[name] for name in self.map.places["beacons"]}

    def aim(self) -> str:
        return (
            f"Stand by a beacon with no enemy beside it, and take it{self.from_when()}."
            " Each one that you hold scores when a round ends."
            f" The first team to {self.numbers.beacon_points} wins."
        )

    def judge(self) -> None:
        self.judge_points(self.numbers.beacon_points)

    def round_ends(self) -> None:
        for team in TEAMS:
            if held := list(self.state.holders.values()).count(team):
                self.score(team, held, "for its beacons")
        super().round_ends()

    def objective_options(self, fighter: Fighter) -> list[Option]:
        if not self.is_scoring():
            return []
        battle = self.battle
        free = [
            name
            for name, square in self.beacons.items()
            if self.grid.within(square, 1) >> fighter.square & 1
            and self.state.holders.get(name) != fighter.team
            and not battle.near(square, 1, battle.foes(fighter))
        ]
        if not free or (cost := battle.rules.objective_cost(fighter)) is None:
            return []
        text = "It scores for your team each round, until the others take it."
        return [
            Option("deed", TAKE + at, f"Take the beacon at {at}", [], *cost, text) for at in free
        ]

    def do(self, fighter: Fighter, answer: Answer) -> None:
        self.battle.rules.pay_for_objective(fighter)
        if fighter.condition == "up":
            name = answer.key.removeprefix(TAKE)
            self.state.holders[name] = fighter.team
            text = f"{fighter.name} takes the beacon at {name} for {fighter.team}."
            self.battle.emit_about("captured", fighter, text, square=name, team=fighter.team)

    def advise(self, fighter: Fighter, prompt: Prompt) -> Answer | Goal:
        if prompt.options[0].kind == "deed":
            return Answer(prompt.options[0].key)
        battle, distance = self.battle, self.grid.distance
        foes = battle.foes(fighter)
        friends = [friend for friend in battle.friends(fighter) if friend.condition == "up"]

        def trouble(name: str) -> tuple[int, int]:
            """Far, safely held, or seen to by others. Ties go the same way for either team."""
            square = self.beacons[name]
            away = distance(fighter.square, square)
            nearer = sum(distance(friend.square, square) < away for friend in friends)
            safe = self.state.holders.get(name) == fighter.team and not battle.near(square, 3, foes)
            return away + 3 * nearer + 12 * safe, square if fighter.team == TEAMS[0] else -square

        square = self.beacons[min(self.beacons, key=trouble)]
        rivals = [foe.id for foe in battle.near(square, 1, foes)]
        return Goal(stand_on=self.grid.within(square, 1), prefer=rivals)

    def markers(self, audience: str) -> Markers:
        shown = {}
        for name, square in self.beacons.items():
            team = self.state.holders.get(name, "")
            label = f"Beacon at {name}, held by {team or 'nobody'}"
            around = marker(self.grid, "objective", label, self.grid.within(square, 1), team)
            shown[f"beacon-{name}"] = around | {"square": name}
        return shown


BEACON_CAPTURE = proving_grounds_mode(
    "beacon-capture",
    "Beacon Capture",
    "Two teams take and hold three beacons. Each one held scores every round.",
    BeaconCapture,
    {"beacons": 3},
)
