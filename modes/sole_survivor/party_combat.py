"""The party's characters on the combat core: in camp between fights, and in a fight."""

from collections import Counter
from collections.abc import Collection

from attrs import evolve

from trialmaster.cards.encounters import Encounter, Objective
from trialmaster.cards.maps import Map
from trialmaster.client_sdk.protocol.basics import NO_PLAYER, PlayerId
from trialmaster.client_sdk.protocol.prompts import Option
from trialmaster.client_sdk.protocol.views import MatchView
from trialmaster.modes.combat.battle import Battle
from trialmaster.modes.combat.fighter import OFF_BOARD, BattleState, Fighter
from trialmaster.modes.combat.grid import grid_of
from trialmaster.modes.combat.rules import Goal
from trialmaster.modes.combat.views import BattleView, board_view
from trialmaster.modes.encounters.fight import EncounterFight
from trialmaster.modes.encounters.objective import Verdict
from trialmaster.modes.encounters.referee import EncounterReferee
from trialmaster.modes.encounters.state import MONSTERS, PARTY
from trialmaster.modes.match import Answer, Prompt
from trialmaster.modes.rulesets import RULESETS
from trialmaster.modes.sole_survivor.facts import StoryFacts
from trialmaster.modes.sole_survivor.script import equipped
from trialmaster.modes.sole_survivor.state import Melee

BLEEDING = 2

_CAMP = Encounter(map=Map("Camp", "..\n.."))


class PartyCombat(EncounterReferee):
    def __init__(self, story: StoryFacts) -> None:
        self.story = story
        self.state = story.state
        self.in_private = NO_PLAYER
        """While a private choice takes effect: its chooser, who alone is told what befalls them."""
        self._bind()

    def _bind(self) -> None:
        story, melee = self.story, self.state.melee or Melee("")
        encounter = story.season.encounters.get(melee.encounter, _CAMP)
        grid, ruleset = grid_of(encounter.map_in(story.maps)), RULESETS[story.season.ruleset].rules
        self.battle = Battle(self.state.battle, grid, ruleset, story.book, story.match, self)
        self.rules = self.battle.rules
        self.referee(
            EncounterFight(self.battle, encounter, story.maps, melee.progress, melee.monsters),
            story.match.setup.game_master,
        )
        self.monsters = self.fight.monsters
        self.battle_view = BattleView(self.battle)
        self.party = {f.player: f for f in self.battle.fighters.values() if f.player}

    def clear_party(self) -> None:
        self._move_to(None)

    def _move_to(self, melee: Melee | None) -> None:
        self.battle.close()
        self.state.battle, self.state.melee = BattleState(), melee
        self._bind()

    def place_party(self, encounter: str | None = None) -> None:
        """Sets the living out afresh, as their unlocks equip them and in the state they are in."""
        story, state, before = self.story, self.state, self.party
        self._move_to(Melee(encounter) if encounter else None)
        for number, player in enumerate(state.living):
            key = state.cards[player]
            square = self.fight.party_start(number) if encounter else OFF_BOARD
            card = equipped(story.book.cards[key], story.held_by(player))
            fighter = self.battle.enlist(key, card, story.name(player), player, PARTY, square)
            self.party[player] = fighter
            if old := before.get(player):
                fighter.pools = {p: min(n, fighter.extents[p]) for p, n in old.pools.items()}
                fighter.statuses, fighter.counters = old.statuses, old.counters
                fighter.tally = old.tally
        if encounter:
            self.fight.state.party = len(state.living)
            self.fight.bring_on(self.fight.encounter)

    def recover_after_fight(self) -> None:
        """After a fight the wounds remain, and the fallen rise with 1 Life."""
        for fighter in self.party.values():
            health = self.life(fighter.player)
            self.rules.recover(fighter, 0)
            self.rules.set_health(fighter, max(1, health))
        self.state.rounds += self.state.battle.round
        self.place_party()

    def life(self, player: PlayerId) -> int:
        return self.rules.health(self.party[player])[0]

    @property
    def _melee(self) -> Melee:
        if self.state.melee is None:
            raise LookupError("There is no fight.")
        return self.state.melee

    # How a fight ends

    def dying(self) -> list[PlayerId]:
        """Those of whom one now dies."""
        fighters = self.party.values()
        if not self._is_deadly:
            return []
        if all(fighter.condition != "up" for fighter in fighters):
            return list(self.party)
        return [fighter.player for fighter in fighters if fighter.condition == "dead"]

    @property
    def _to_the_death(self) -> bool:
        """Such a fight has no objective: it goes on until somebody dies."""
        return self.story.scene.fight is None

    @property
    def _is_deadly(self) -> bool:
        fight = self.story.scene.fight
        return not self.state.after_death and (fight is None or fight.deadly)

    def decided(self) -> bool:
        verdict = self.verdict()
        if self._to_the_death:
            return self._melee.overdue or bool(self.dying())
        return verdict is not None or bool(self.dying())

    def verdict(self) -> Verdict | None:
        if self._to_the_death:
            while self.fight.spring_ambushes():
                pass
            return None
        if self.fight.encounter.objective != Objective():  # Or a body could block the place.
            self.fight.clear_the_beaten()
        return super().verdict()

    # The referee's hooks

    @property
    def plays_all_monsters(self) -> bool:
        return self.state.plays_all_monsters

    def witnesses(self, about: Collection[Fighter]) -> Collection[str] | None:
        if self.in_private and any(fighter.player == self.in_private for fighter in about):
            return [self.in_private]
        return super().witnesses(about)

    def round_begins(self) -> None:
        super().round_begins()
        seats = self.story.match.seats
        self._melee.steered = [ghost for ghost in self._melee.steered if seats[ghost].bot]

    def round_ends(self) -> None:
        super().round_ends()
        for fighter in self.party.values():
            if fighter.condition == "down" and self._is_deadly:
                self.rules.set_health(fighter, self.life(fighter.player) - BLEEDING)
                text = f"{fighter.name} is bleeding out."
                self.battle.emit_about("harm", fighter, text, damage=BLEEDING)
        self._melee.overdue = self.state.battle.round >= self.fight.encounter.last_round
        if self._to_the_death and not self.fight.enemies() and not self.decided():
            for fighter in self.battle.fighters.values():
                if fighter.team == MONSTERS:
                    self.battle.withdraw(fighter)
            self.story.match.emit({"type": "wave", "text": "More of them come."})
            self.fight.state.party = len(self.state.living)
            self.fight.bring_on(evolve(self.fight.encounter, allies=()))
            self._aim_monsters()

    def advise(self, fighter: Fighter, prompt: Prompt) -> Answer | Goal:
        if self._to_the_death and fighter.player and not self.fight.map.doors:
            return self.monsters.advise(fighter)
        return super().advise(fighter, prompt)

    # Ghosts

    def ghost_prompts(self) -> dict[PlayerId, Prompt]:
        """The fight does not wait for these."""
        ghosts = [ghost for ghost in self.state.dead if ghost not in self._melee.steered]
        prey = [fighter.id for fighter in self.party.values() if fighter.stands]
        if not ghosts or len(prey) < 2:
            return {}
        options = [
            Option("steer", "steer", "Set the monsters on", prey),
            Option("abstain", "abstain", "Only watch"),
        ]
        clock = f"haunt {self.state.battle.round}"
        return dict.fromkeys(ghosts, Prompt("The monsters heed you", options, clock, 1, brief=True))

    def steer(self, ghost: PlayerId, answer: Answer) -> None:
        self._melee.steered.append(ghost)
        if answer.target and answer.target != self._melee.quarry.get(ghost):
            self._melee.quarry[ghost] = answer.target
            self._aim_monsters()
            prey = self.battle.fighters[answer.target]
            text = f"The ghost of {self.story.name(ghost)} points at {prey.name}."
            self.battle.emit_about("steered", prey, text, player=ghost)

    def _aim_monsters(self) -> None:
        quarry = self._melee.quarry
        heeded = self.story.people(quarry) or quarry
        for prey, _ in Counter(quarry[ghost] for ghost in heeded).most_common(1):
            for mind in self.monsters.minds.values():
                mind.prey = prey

    def view(self) -> MatchView:
        if self.state.melee is None:
            return {"fighters": self.battle_view.view()["fighters"]} if self.party else {}
        view = self.battle_view.view(self.fight.unseen())
        view["board"] = board_view(self.battle.grid, self.fight.map.name)
        if self._to_the_death:
            return {**view, "markers": self.fight.doors.markers() | self.monsters.markers()}
        return {**view, "markers": self.markers(), "objective": self.progress.view()}
