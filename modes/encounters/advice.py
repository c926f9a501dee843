"""Where an encounter sends each bot. The ruleset's tactics do the fighting."""

from collections.abc import Iterator

from attrs import evolve

from trialmaster.cards.encounters import ALL
from trialmaster.cards.reader import listed
from trialmaster.modes.combat.battle import END_TURN
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.grid import Squares, grid_of, together
from trialmaster.modes.combat.paths import joined, nearest, walking_distance
from trialmaster.modes.combat.rules import Goal
from trialmaster.modes.encounters.doors import DOOR, LEVER
from trialmaster.modes.encounters.objective import Progress
from trialmaster.modes.encounters.state import MONSTERS
from trialmaster.modes.match import Answer, Prompt

ESCORT_RANGE = 3
"""One who is escorted walks on only while one of the party is so near, and stays so near."""


class Advice:
    def __init__(self, progress: Progress, fighter: Fighter, prompt: Prompt) -> None:
        self.progress, self.fight, self.battle = progress, progress.fight, progress.battle
        self.objective, self.doors = progress.objective, progress.fight.doors
        self.fighter, self.here = fighter, 1 << fighter.square
        self.prompt = prompt
        self.offered = {option.key for option in prompt.options}

    def decide(self) -> Answer | Goal:
        goal = self.fight.monsters.advise(self.fighter)
        placed = self.fighter.id in self.fight.monsters.minds
        advice = self._for_placed(goal) if placed else self._for_party(goal)
        if isinstance(advice, Goal) and self.fight.map.doors:
            return self._past_doors(advice)
        return advice

    def _for_placed(self, goal: Goal) -> Answer | Goal:
        fight, fighter = self.fight, self.fighter
        if (placed := fight.monsters.minds[fighter.id].placement) is None:
            return goal
        if placed.idle or fight.is_waiting(fighter):
            return Answer(END_TURN.key)
        if fighter in self.progress.escorted():
            return self._follow()
        if placed.stays:
            return evolve(goal, stand_on=self.here)
        place = self._room_in(fight.squares(placed.goal))
        return evolve(goal, stand_on=place) if place else goal

    def _follow(self) -> Answer | Goal:
        """One who is escorted only walks, and so cannot leave the party far behind."""
        battle, fighter, end = self.battle, self.fighter, self.fight.squares(self.objective.to)
        if not battle.near(fighter.square, ESCORT_RANGE, self._standing()):
            return Goal(stand_on=self.here)
        walk = next((option for option in self.prompt.options if option.kind == "move"), None)
        among, led = battle.grid.squares(walk.targets) if walk else 0, 0
        for member in self._standing():
            led |= battle.grid.within(member.square, ESCORT_RANGE)
        among &= led
        # If a door bars the way it goes up to it, and leaves the opening to the party.
        best = nearest(battle.grid, among | self.here, end, battle.move_start(fighter).blocked)
        best = best or nearest(grid_of(self.fight.map), among | self.here, end)
        if walk is None or not best or best & self.here:
            return Goal(stand_on=self.here)
        return Answer(walk.key, battle.grid.named(best)[0])

    def _for_party(self, goal: Goal) -> Answer | Goal:
        fight, progress, fighter = self.fight, self.progress, self.fighter
        goal = evolve(goal, prefer=[foe.id for foe in self._worst_foes()])
        if not fighter.player:  # A Companion only fights.
            return goal
        levers = progress.levers_left()
        if ready := next((key for key in levers if LEVER + key in self.offered), None):
            return Answer(LEVER + ready)
        free = self._standing()
        for squares in self._errands(levers):
            if (runner := self._nearest(free, squares)) is fighter:
                return evolve(goal, stand_on=squares)
            free = [other for other in free if other is not runner]
        held = self._room_in(fight.squares(self.objective.hold)) if progress.must_hold else 0
        # With a monster on it, standing beside it gains nothing.
        return evolve(goal, stand_on=progress.way_out() or (0 if self._is_contested() else held))

    def _errands(self, levers: list[str]) -> Iterator[Squares]:
        """Each needs one of the party, and the rest are free to fight."""
        grid = self.battle.grid
        for ally in self.progress.escorted():
            if ally.stands:
                end = self.fight.squares(self.objective.to)
                barred = not joined(grid, 1 << ally.square) & end
                free = ~self.battle.occupied() | together(f.square for f in self._standing())
                ahead = nearest(grid, grid.within(ally.square, ESCORT_RANGE) & free, end)
                yield end if barred else ahead or end
        yield from map(self.doors.beside_lever, levers)

    def _worst_foes(self) -> list[Fighter]:
        fight, foes = self.fight, self.battle.foes(self.fighter)
        minds, guarded = fight.monsters.minds, fight.squares(fight.encounter.fail.reach)
        goals = ((foe, minds[foe.id].placement) for foe in foes if foe.id in minds)
        runners = [foe for foe, placed in goals if placed and fight.squares(placed.goal) & guarded]
        if runner := self._nearest(runners, guarded):
            return [runner]
        wards = [ally for ally in fight.monsters.called(*self.objective.protects) if ally.stands]
        if threats := [foe for ally in wards for foe in self.battle.near(ally.square, 2, foes)]:
            return threats
        if self.progress.must_hold:
            return [foe for foe in foes if fight.squares(self.objective.hold) >> foe.square & 1]
        if ALL in self.objective.defeats:
            return []
        return [target for target in self.progress.targets() if target.stands]

    def _is_contested(self) -> bool:
        foes = together(foe.square for foe in self.battle.foes(self.fighter))
        return bool(foes & self.fight.squares(self.objective.hold))

    def _past_doors(self, goal: Goal) -> Answer | Goal:
        """If doors bar its way, it goes to the door or the lever that makes the shortest one."""
        battle, foes = self.battle, self.battle.foes(self.fighter)
        preferred = [foe for foe in foes if foe.id in goal.prefer]
        hunted = preferred if preferred and self.fighter.team != MONSTERS else foes
        wanted = goal.stand_on or together(foe.square for foe in hunted)
        region, plain = joined(battle.grid, self.here), grid_of(self.fight.map)
        if not wanted or wanted & region:
            return goal
        ways = [
            (
                walking_distance(battle.grid, self.here, at)
                + walking_distance(plain, door, wanted),
                key,
                at,
            )
            for key, at, door in self._ways_on()
            if at & region
        ]
        if not ways:
            return goal
        _, key, at = min(ways)
        return Answer(key) if key in self.offered else evolve(goal, stand_on=at & region)

    def _ways_on(self) -> Iterator[tuple[str, Squares, Squares]]:
        """Each option that opens a door, where it is taken from, and that door."""
        doors, drawn = self.doors, self.fight.map
        for key in drawn.doors:
            if not (doors.is_open(key) or drawn.is_locked(key)):
                yield DOOR + key, doors.beside_door(key), doors.squares(key)
        for key, lever in drawn.levers.items() if self.fighter.player else ():
            for door in listed(lever.opens) if doors.pulls_left(key) else ():
                yield LEVER + key, doors.beside_lever(key), doors.squares(door)

    def _standing(self) -> list[Fighter]:
        return [fighter for fighter in self.fight.party() if fighter.stands]

    def _room_in(self, place: Squares) -> Squares:
        """The place, unless others fill it."""
        return place if place & (~self.battle.occupied() | self.here) else 0

    def _nearest(self, among: list[Fighter], squares: Squares) -> Fighter | None:
        plain = grid_of(self.fight.map)
        return min(
            among, key=lambda f: walking_distance(plain, 1 << f.square, squares), default=None
        )
