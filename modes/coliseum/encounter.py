"""The Encounter: a party on one side, against what an encounter sets out."""

from statistics import mean

from attrs import Factory, define, evolve

from trialmaster.cards.encounters import Encounter
from trialmaster.cards.maps import Map
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.events import EndReason
from trialmaster.client_sdk.protocol.views import MatchView, SceneView
from trialmaster.modes.coliseum.base import ColiseumState, loss_percent
from trialmaster.modes.combat.fighter import BattleState, Fighter
from trialmaster.modes.combat.monsters import MonstersState, free_square
from trialmaster.modes.encounters.fight import EncounterFight
from trialmaster.modes.encounters.objective import Verdict
from trialmaster.modes.encounters.referee import EncounterReferee
from trialmaster.modes.encounters.state import MONSTERS, PARTY, EncounterState
from trialmaster.modes.levelling import house_level
from trialmaster.modes.trial import Trial

LEAST_HEALTH_PERCENT = 50


@define
class EncounterTrialState(ColiseumState):
    progress: EncounterState = Factory(EncounterState)


class EncounterTrial(Trial, EncounterReferee):
    State = EncounterTrialState
    state: EncounterTrialState

    @property
    def encounter(self) -> Encounter:
        chosen = self.setup.choices["encounter"]
        return self.setup.encounter or self.library.house.encounters[chosen]

    def chosen_map(self) -> Map:
        return self.encounter.map_in(self.library.house.maps)

    def _open(self) -> None:
        super()._open()
        state, maps = self.state, self.library.house.maps
        self.referee(
            EncounterFight(self.battle, self.encounter, maps, state.progress, state.monsters),
            self.setup.game_master,
        )

    def place_fighters(self) -> None:
        self.emit({"type": "narration", "text": self.briefing(), "title": self.title})
        for number, player in enumerate(self.playing()):
            self.enter(player, self.fight.party_start(number))
        for owner in self.fight.party():
            if card := self.companion_of(owner.player):
                self.enter_companion(owner.player, card, free_square(self.battle, owner.square))
        self.scale()
        self.fight.bring_on(self.encounter)

    def scale(self) -> None:
        """Encounters are written for the house Cards. A party of another level meets its match."""
        numbers, progress = self.library.house.numbers.encounters, self.state.progress
        usual = house_level(self.book)
        above = mean(self.card_of(player).level for player in self.playing()) - usual
        health = 100 + round(above * numbers.health_percent_a_level)
        progress.party = len(self.playing())
        progress.health_percent = max(LEAST_HEALTH_PERCENT, health)
        progress.steps = round(above / numbers.levels_a_step)

    def next_battle(self) -> None:
        """Clears the field for what `encounter` now is."""
        state = self.state
        self.battle.close()
        # The turns are numbered on, since a turn's clock is known by its number.
        state.battle, state.monsters = BattleState(turns=state.battle.turns), MonstersState()
        state.progress, state.companions = EncounterState(), {}
        self._open()

    def judge(self) -> None:
        self.fight.clear_the_beaten()
        if verdict := self.verdict():
            self.conclude(verdict)

    def conclude(self, verdict: Verdict) -> None:
        self.end(PARTY if verdict.won else MONSTERS, verdict.reason, verdict.text)

    def break_tie(self, reason: EndReason) -> None:
        self.end(MONSTERS, reason, "Time is up, with the task undone.")

    def end(self, side: str, reason: EndReason, text: str) -> None:
        super().end(side, reason, text)
        purse = self.library.house.numbers.coliseum.purse_percent[self.encounter.difficulty]
        loss = loss_percent(self.battle, self.team(MONSTERS))
        self.outcome = self.outcome and evolve(self.outcome, purse_percent=purse, loss_percent=loss)

    @property
    def title(self) -> str:
        return self.encounter.name or self.map.name

    def briefing(self) -> str:
        return f"{self.encounter.text.strip()} {self.progress.text()}".strip()

    def opening_scene(self) -> SceneView:
        return {"title": self.title, "text": self.briefing()}

    def field_view(self, audience: str) -> MatchView:
        return {
            **self.scene.view(self.fight.unseen()),
            "markers": self.markers(),
            "objective": self.progress.view(),
            "scene": {"title": self.title, "text": self.progress.text(" Done.")},
        }

    def companion(self, owner: PlayerId) -> Fighter | None:
        return self.battle.fighters.get(self.state.companions.get(owner, ""))

    def _concede(self, player: PlayerId) -> None:
        if companion := self.companion(player):
            self.battle.withdraw(companion)
        super()._concede(player)
