"""The party's characters on the combat core: in camp between fights, and in a fight."""

from collections import Counter

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.prompts import Option
from trialmaster.client_sdk.protocol.views import MatchView
from trialmaster.modes.combat.battle import Battle
from trialmaster.modes.combat.fighter import OFF_BOARD, BattleState, Fighter
from trialmaster.modes.combat.grid import Grid, grid_of
from trialmaster.modes.combat.monsters import Monsters, MonstersState
from trialmaster.modes.combat.rules import Goal, Referee
from trialmaster.modes.combat.views import BattleView, board_view
from trialmaster.modes.match import Answer, Prompt
from trialmaster.modes.rulesets import RULESETS
from trialmaster.modes.sole_survivor.facts import StoryFacts
from trialmaster.modes.sole_survivor.script import equipped
from trialmaster.modes.sole_survivor.state import Melee

PARTY, MONSTERS = "party", "monsters"
BLEEDING = 2

_CAMP = Grid(("..", ".."))


class PartyCombat(Referee):
    def __init__(self, story: StoryFacts) -> None:
        self.story = story
        self.state = story.state
        self._bind()

    def _bind(self) -> None:
        story, melee = self.story, self.state.melee
        self.map = story.maps[story.season.encounters[melee.encounter].map] if melee else None
        grid, ruleset = (
            grid_of(self.map) if self.map else _CAMP,
            RULESETS[story.season.ruleset].rules,
        )
        self.battle = Battle(self.state.battle, grid, ruleset, story.book, story.match, self)
        self.rules = self.battle.rules
        minds = melee.monsters if melee else MonstersState()
        self.monsters = Monsters(self.battle, minds, story.book.monsters)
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
        squares = self._starts(0) if encounter else [OFF_BOARD] * len(state.living)
        for player, square in zip(state.living, squares, strict=False):
            key = state.cards[player]
            card = equipped(story.book.cards[key], story.held_by(player))
            fighter = self.battle.enlist(key, card, story.name(player), player, PARTY, square)
            self.party[player] = fighter
            if old := before.get(player):
                fighter.pools = {p: min(n, fighter.extents[p]) for p, n in old.pools.items()}
                fighter.statuses, fighter.counters = old.statuses, old.counters
                fighter.tally = old.tally
        if encounter:
            self._send_wave()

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

    def _starts(self, side: int) -> list[int]:
        groups = list(self.map.starts.values()) if self.map else []
        return [self.battle.grid.square[name] for name in groups[side]]

    def _send_wave(self) -> None:
        encounter, starts = self.story.season.encounters[self._melee.encounter], self._starts(1)
        for number, key in enumerate(encounter.pack_for(len(self.state.living))):
            self.monsters.enlist(key, MONSTERS, starts[number % len(starts)], encounter.health)

    @property
    def _melee(self) -> Melee:
        if self.state.melee is None:
            raise LookupError("There is no fight.")
        return self.state.melee

    # How a fight ends

    def dying(self) -> list[PlayerId]:
        """Those of whom one now dies."""
        fighters = self.party.values()
        if all(fighter.condition != "up" for fighter in fighters):
            return list(self.party)
        return [fighter.player for fighter in fighters if fighter.condition == "dead"]

    def _beaten(self) -> bool:
        return not any(fighter.team == MONSTERS for fighter in self.battle.standing())

    def decided(self) -> bool:
        won = self.story.scene.fight is not None and self._beaten()
        return won or self._melee.overdue or bool(self.dying())

    # The referee's hooks

    def round_begins(self) -> None:
        seats = self.story.match.seats
        self._melee.steered = [ghost for ghost in self._melee.steered if seats[ghost].bot]

    def round_ends(self) -> None:
        for fighter in self.party.values():
            if fighter.condition == "down":
                self.rules.set_health(fighter, self.life(fighter.player) - BLEEDING)
                text = f"{fighter.name} is bleeding out."
                self.battle.emit_about("harm", fighter, text, damage=BLEEDING)
        rounds = self.story.season.encounters[self._melee.encounter].rounds
        self._melee.overdue = self.state.battle.round >= rounds
        if self._beaten() and not self.decided():
            for key in self.monsters.minds:
                self.battle.withdraw(self.battle.fighters[key])
            self.story.match.emit({"type": "wave", "text": "More of them come."})
            self._send_wave()
            self._aim_monsters()

    def turn_begins(self, fighter: Fighter) -> None:
        self.monsters.turn_begins(fighter)

    def turn_ends(self, fighter: Fighter) -> None:
        self.monsters.turn_ends(fighter)

    def wounded(self, fighter: Fighter, amount: int, by: Fighter | None) -> None:
        self.monsters.wounded(fighter, by)

    def advise(self, fighter: Fighter, prompt: Prompt) -> Goal:
        return self.monsters.advise(fighter)

    # Ghosts

    def ghost_prompts(self) -> dict[PlayerId, Prompt]:
        """The fight does not wait for these."""
        ghosts = [ghost for ghost in self.state.dead if ghost not in self._melee.steered]
        prey = [fighter.id for fighter in self.party.values() if fighter.condition == "up"]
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
        if self.map is None:
            return {"fighters": self.battle_view.view()["fighters"]} if self.party else {}
        gone = [key for key, f in self.battle.fighters.items() if f.condition == "gone"]
        board = board_view(self.battle.grid, self.map.name)
        return {**self.battle_view.view(gone), "board": board, "markers": self.monsters.markers()}
