"""The referee of any encounter. A mode adds what a verdict leads to."""

from collections.abc import Collection

from trialmaster.client_sdk.protocol.basics import NO_PLAYER, PlayerId
from trialmaster.client_sdk.protocol.prompts import Option
from trialmaster.client_sdk.protocol.views import FighterView, Markers, MatchView
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.rules import Goal, Referee
from trialmaster.modes.combat.views import BattleView
from trialmaster.modes.encounters.advice import Advice
from trialmaster.modes.encounters.fight import AMBUSH_RANGE, EncounterFight
from trialmaster.modes.encounters.objective import Progress, Verdict
from trialmaster.modes.encounters.state import MONSTERS, PARTY
from trialmaster.modes.match import REPLAY, Answer, IllegalOption, Prompt


class EncounterReferee(Referee):
    fight: EncounterFight
    progress: Progress

    def referee(self, fight: EncounterFight, game_master: PlayerId) -> None:
        self.fight, self.progress, self._game_master = fight, Progress(fight), game_master

    def verdict(self) -> Verdict | None:
        """It first does all that follows from where the fighters now stand."""
        # One thing can lead to another, and asking again must change nothing.
        while self.fight.spring_ambushes() or self.progress.see_off():
            pass
        return self.progress.verdict()

    def markers(self) -> Markers:
        fight = self.fight
        return self.progress.markers() | fight.doors.markers() | fight.monsters.markers()

    # A Game Master's monsters

    @property
    def plays_all_monsters(self) -> bool:
        """Whether a Game Master plays those of whom they have not said otherwise."""
        return False

    def for_game_master(self, view: MatchView, scene: BattleView) -> MatchView:
        """The view with the hidden in it, and whom they play."""
        battle = self.fight.battle
        played = [f.id for f in battle.fighters.values() if self.is_played_by_hand(f)]
        view = {**view, "played": {"all": self.plays_all_monsters, "fighters": played}}
        for key, drawn in scene.view()["fighters"].items():
            if (at := battle.fighters[key].hidden_at) is not None and drawn["condition"] != "gone":
                shown: FighterView = {**drawn, "square": battle.grid.names[at], "hidden": True}
                view["fighters"] = {**view["fighters"], key: shown}
        return view

    def is_played_by_hand(self, fighter: Fighter) -> bool:
        if (mind := self.fight.monsters.minds.get(fighter.id)) is None:
            return False
        if mind.by_hand is None:
            return fighter.team == MONSTERS and self.plays_all_monsters
        return mind.by_hand

    def played_by(self, fighter: Fighter) -> PlayerId:
        game_master = self._game_master
        return game_master if game_master and self.is_played_by_hand(fighter) else NO_PLAYER

    def hand_over(self, fighter: str | None, *, by_hand: bool) -> None:
        """With no fighter, it forgets what was said of each."""
        minds = self.fight.monsters.minds
        if fighter is None:
            for mind in minds.values():
                mind.by_hand = None
        elif fighter in minds:
            minds[fighter].by_hand = by_hand
        else:
            raise IllegalOption("That is no monster or ally of this fight.")

    # The battle's hooks

    def round_begins(self) -> None:
        self.fight.reinforce()

    def round_ends(self) -> None:
        state, needed = self.fight.state, self.progress.objective.rounds
        state.rounds = self.fight.battle.state.round
        if self.progress.must_hold and self.progress.is_holding():
            state.held += 1
            text = f"The party holds the ground ({state.held} of {needed})."
            self.fight.battle.emit({"type": "scored", "text": text, "team": PARTY, "points": 1})

    def turn_begins(self, fighter: Fighter) -> None:
        self.fight.wake(fighter)
        self.fight.monsters.turn_begins(fighter)

    def turn_ends(self, fighter: Fighter) -> None:
        fight = self.fight
        fight.monsters.turn_ends(fighter)
        guarded = fight.squares(fight.encounter.fail.reach)
        if fighter.team == MONSTERS and fighter.stands and guarded >> fighter.square & 1:
            fight.state.breached_by = fighter.name

    def entered(self, fighter: Fighter) -> bool:
        """Nobody runs past an ambush."""
        battle = self.fight.battle
        return any(
            battle.grid.within(other.hidden_at or 0, AMBUSH_RANGE) >> fighter.square & 1
            for other in map(battle.fighters.__getitem__, self.fight.state.lurking)
            if other.team != fighter.team and other.condition == "up"
        )

    def wounded(self, fighter: Fighter, amount: int, by: Fighter | None) -> None:
        self.fight.monsters.wounded(fighter, by)

    def objective_options(self, fighter: Fighter) -> list[Option]:
        return self.fight.doors.options(fighter)

    def do(self, fighter: Fighter, answer: Answer) -> None:
        self.fight.doors.use(fighter, answer.key)

    def advise(self, fighter: Fighter, prompt: Prompt) -> Answer | Goal:
        return Advice(self.progress, fighter, prompt).decide()

    def witnesses(self, about: Collection[Fighter]) -> Collection[str] | None:
        return [REPLAY] if any(fighter.hidden_at is not None for fighter in about) else None
