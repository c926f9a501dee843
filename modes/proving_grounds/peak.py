"""King of the Peak: a team that has the summit to itself scores."""

from collections import Counter

from trialmaster.client_sdk.protocol.views import Markers
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.markers import marker
from trialmaster.modes.combat.rules import Goal
from trialmaster.modes.match import Prompt
from trialmaster.modes.proving_grounds.base import ProvingGroundsTrial, proving_grounds_mode
from trialmaster.modes.trial import TEAMS


class KingOfThePeak(ProvingGroundsTrial):
    def _open(self) -> None:
        super()._open()
        self.summit = self.grid.squares(self.map.places["summit"])

    def aim(self) -> str:
        majority = self.numbers.peak_majority_from
        return (
            f"A team that is alone on the summit when a round ends scores{self.from_when()}."
            " Shove the others off."
            f"{f' From round {majority}, having more on it is enough.' if majority else ''}"
            f" The first team to {self.numbers.peak_points} wins."
        )

    def judge(self) -> None:
        self.judge_points(self.numbers.peak_points)

    def round_ends(self) -> None:
        if (king := self._king()) and self.is_scoring():
            self.score(king, 1, "for the summit")
        super().round_ends()

    def advise(self, fighter: Fighter, prompt: Prompt) -> Goal:
        rivals = [other.id for other in self._on_top() if other.team != fighter.team]
        room = self.summit & (~self.battle.occupied() | 1 << fighter.square)
        return Goal(stand_on=self.summit if room or not rivals else 0, prefer=rivals)

    def markers(self, audience: str) -> Markers:
        king = self._king()
        state = f"held by {king}" if king else "contested" if self._on_top() else "empty"
        return {"summit": marker(self.grid, "objective", f"Summit, {state}", self.summit, king)}

    def _on_top(self) -> list[Fighter]:
        return [fighter for fighter in self.battle.standing() if self.summit >> fighter.square & 1]

    def _king(self) -> str:
        teams = Counter(fighter.team for fighter in self._on_top())
        fewer, more = sorted(TEAMS, key=teams.__getitem__)
        late = self.numbers.peak_majority_from
        enough = not teams[fewer] or (late is not None and self.state.battle.round >= late)
        return more if enough and teams[more] > teams[fewer] else ""


KING_OF_THE_PEAK = proving_grounds_mode(
    "king-of-the-peak",
    "King of the Peak",
    "Two teams climb for one summit. A team that is alone on it scores.",
    KingOfThePeak,
    {"summit": 1},
)
