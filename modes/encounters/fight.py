"""An encounter in play: who is on its map, and who is still to come."""

from collections.abc import Mapping

from trialmaster.cards.encounters import ALL, Encounter, Group, Placement, Reinforcement
from trialmaster.cards.gauntlet import Change
from trialmaster.cards.maps import Map, Place
from trialmaster.modes.combat.battle import Battle
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.grid import Squares
from trialmaster.modes.combat.monsters import Monsters, MonstersState, free_square
from trialmaster.modes.encounters.doors import Doors
from trialmaster.modes.encounters.state import MONSTERS, PARTY, EncounterState

MAX_ON_BOARD = 48
"""No more come while so many are in the fight."""
MAX_FIGHTERS = 300
"""Nor after so many in all."""
AMBUSH_RANGE = 2
WAKING_RANGE = 6


class EncounterFight:
    def __init__(
        self,
        battle: Battle,
        encounter: Encounter,
        maps: Mapping[str, Map],
        state: EncounterState,
        monsters: MonstersState,
    ) -> None:
        self.battle = battle
        self.encounter = encounter
        self.map = encounter.map_in(maps)
        self.state = state
        self.monsters = Monsters(battle, monsters, battle.book.monsters)
        self.doors = Doors(battle, self.map, state)
        self._squares: dict[Place | None, Squares] = {}

    # What is where

    def squares(self, place: Place | None) -> Squares:
        if place not in self._squares:
            self._squares[place] = self.battle.grid.squares(self.map.squares(place))
        return self._squares[place]

    def party(self) -> list[Fighter]:
        """The players' own fighters."""
        return [f for f in self.battle.fighters.values() if f.player and f.condition != "gone"]

    def enemies(self) -> list[Fighter]:
        """The monsters that are not beaten, hidden or not."""
        fighters = self.battle.fighters.values()
        return [f for f in fighters if f.team == MONSTERS and f.condition == "up"]

    def unseen(self) -> list[str]:
        """The hidden, and the monsters and allies who have left."""
        return [
            key
            for key, fighter in self.battle.fighters.items()
            if fighter.hidden_at is not None or (fighter.condition == "gone" and not fighter.player)
        ]

    def party_start(self, number: int) -> int:
        return free_square(self.battle, self._start(0, number))

    def _start(self, side: int, number: int) -> int:
        names = list(self.map.starts.values())[side]
        return self.battle.grid.square[names[number % len(names)]]

    # Coming on

    def bring_on(self, group: Group) -> None:
        party = self.state.party
        for team, pack in ((PARTY, group.allies_for(party)), (MONSTERS, group.monsters_for(party))):
            for number, placed in enumerate(pack):
                if not self.is_full:
                    fighter = self.place(placed, team, number)
                    self.state.lurking += [fighter.id] if placed.hidden else []

    @property
    def is_full(self) -> bool:
        fighters = self.battle.fighters.values()
        present = sum(fighter.condition in ("up", "down") for fighter in fighters)
        return present >= MAX_ON_BOARD or len(fighters) >= MAX_FIGHTERS

    def place(self, placed: Placement, team: str, number: int = 0) -> Fighter:
        state, hostile = self.state, team == MONSTERS
        if names := self.map.squares(placed.at):
            square = self.battle.grid.square[names[number % len(names)]]
        else:
            square = self._start(int(hostile), number)
        health = (placed.health + placed.health_each * (state.party - 1)) * state.health_percent
        health = health * (self.encounter.health if hostile else 100) // 100**2
        fighter = self.monsters.enlist(
            placed.kind, team, square, health, placed.name, hidden=placed.hidden
        )
        fighter.attack_steps = placed.attack + state.steps
        fighter.defence_steps = placed.defence
        if hostile and state.twist != Change():
            self.battle.change(fighter, state.twist)
        if placed != Placement(kind=placed.kind):
            self.monsters.minds[fighter.id].placement = placed
        return fighter

    def reinforce(self) -> None:
        """Call it as a round begins. A party that must defeat all does not wait for the next."""
        now, arrivals = self.battle.state.round, self.state.arrivals
        awaited = [] if self.enemies() or not self._must_defeat_all else self.still_to_come()[:1]
        for number, late in enumerate(self.encounter.reinforcements):
            if late.after and self.doors.pulls_left(late.after):
                continue
            if number in arrivals:
                due = late.every is not None and now >= arrivals[number] + late.every
            else:
                due = now >= late.round or late in awaited
            if due:
                arrivals[number] = now
                self.battle.emit({"type": "wave", "text": late.text or "Reinforcements arrive."})
                self.bring_on(late)

    def still_to_come(self) -> list[Reinforcement]:
        """Those who are sure to come once, soonest first."""
        waves = enumerate(self.encounter.reinforcements)
        once = (w for n, w in waves if not (n in self.state.arrivals or w.every or w.after))
        return sorted(once, key=lambda wave: wave.round)

    @property
    def _must_defeat_all(self) -> bool:
        return ALL in self.encounter.objective.defeats

    # Hiding and waiting

    def reveal(self, fighter: Fighter) -> None:
        if fighter.id in self.state.lurking:
            self.state.lurking.remove(fighter.id)
        if fighter.hidden_at is not None:
            self.monsters.reveal(fighter, fighter.hidden_at)

    def spring_ambushes(self) -> bool:
        """The hidden spring out at an enemy who comes near, or when no other monster stands.

        Returns whether any did.
        """
        if not (lurking := len(self.state.lurking)):
            return False
        battle, objective = self.battle, self.encounter.objective
        alone = objective.defeats and not any(monster.stands for monster in self.enemies())
        for fighter in [battle.fighters[key] for key in self.state.lurking]:
            near = battle.near(fighter.hidden_at or 0, AMBUSH_RANGE, battle.foes(fighter))
            if fighter.condition == "up" and (near or alone):
                self.reveal(fighter)
        return len(self.state.lurking) < lurking

    def is_waiting(self, fighter: Fighter) -> bool:
        mind = self.monsters.minds[fighter.id]
        return bool(mind.placement and mind.placement.waits and not mind.woken)

    def wake(self, fighter: Fighter) -> None:
        """Call it as a turn begins."""
        battle = self.battle
        if fighter.id in self.monsters.minds and self.is_waiting(fighter):
            near = battle.near(fighter.square, WAKING_RANGE, battle.foes(fighter))
            self.monsters.minds[fighter.id].woken = bool(near)

    def clear_the_beaten(self) -> None:
        """A beaten monster leaves at once, so it blocks no square and never gets up."""
        for fighter in self.battle.fighters.values():
            if fighter.team == MONSTERS and fighter.condition in ("down", "dead"):
                self.battle.withdraw(fighter)
