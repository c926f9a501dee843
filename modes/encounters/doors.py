"""A map's doors and levers in play."""

from trialmaster.cards.maps import Map
from trialmaster.cards.reader import listed
from trialmaster.client_sdk.protocol.prompts import Option
from trialmaster.client_sdk.protocol.views import Markers
from trialmaster.modes.combat.battle import Battle
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.grid import Squares, each, grid_of
from trialmaster.modes.combat.markers import marker
from trialmaster.modes.encounters.state import MONSTERS, EncounterState

DOOR, LEVER = "door:", "lever:"
"""They begin the keys of options."""


class Doors:
    def __init__(self, battle: Battle, drawn: Map, state: EncounterState) -> None:
        self.battle = battle
        self.map = drawn
        self.state = state
        self._lay_walls()

    def is_open(self, door: str) -> bool:
        return self.state.doors.get(door, self.map.doors[door].open)

    def pulls_left(self, lever: str) -> int:
        return self.map.levers[lever].pulls - self.state.pulls.get(lever, 0)

    def squares(self, door: str) -> Squares:
        return self.battle.grid.squares(listed(self.map.doors[door].at))

    def beside_door(self, door: str) -> Squares:
        grid, own, around = self.battle.grid, self.squares(door), 0
        for square in each(own):
            around |= grid.box(square, 1)
        return around & grid.open & ~own

    def beside_lever(self, lever: str) -> Squares:
        grid = self.battle.grid
        return grid.within(grid.square[self.map.levers[lever].at], 1)

    def options(self, fighter: Fighter) -> list[Option]:
        """Anybody can move a door, but monsters leave levers alone."""
        if not (self.map.doors or self.map.levers):
            return []
        if (cost := self.battle.rules.objective_cost(fighter, small=True)) is None:
            return []
        here, options = 1 << fighter.square, []
        for key, lever in self.map.levers.items() if fighter.team != MONSTERS else ():
            if (left := self.pulls_left(key)) and here & self.beside_lever(key):
                text = f"It takes {left} more pulls." if left > 1 else ""
                options.append(Option("lever", LEVER + key, f"Work: {lever.name}", [], *cost, text))
        for key, door in self.map.doors.items():
            if here & self.beside_door(key) and not (self.map.is_locked(key) or self.is_held(key)):
                label = f"{'Shut' if self.is_open(key) else 'Open'}: {door.name}"
                options.append(Option("door", DOOR + key, label, [], *cost))
        return options

    def is_held(self, door: str) -> bool:
        """Whether somebody is in the doorway."""
        return bool(self.squares(door) & self.battle.occupied())

    def use(self, fighter: Fighter, option: str) -> None:
        battle, key = self.battle, option.partition(":")[2]
        battle.rules.pay_for_objective(fighter, small=True)
        if not fighter.stands:  # An attack of opportunity came first.
            return
        if option.startswith(DOOR):
            self.move(key, fighter.name, opened=not self.is_open(key))
            return
        lever = self.map.levers[key]
        self.state.pulls[key] = self.state.pulls.get(key, 0) + 1
        left = self.pulls_left(key)
        text = f"{fighter.name} works: {lever.name}." + (f" {left} more to go." if left else "")
        battle.emit_about("lever", fighter, text, lever=key, left=left)
        for door in () if left else listed(lever.opens):
            self.move(door, lever.name, opened=True)

    def move(self, door: str, by: str, *, opened: bool) -> None:
        self.state.doors[door] = opened
        self._lay_walls()
        text = f"{by} {'opens' if opened else 'shuts'}: {self.map.doors[door].name}."
        self.battle.emit({"type": "door", "text": text, "door": door, "open": opened})

    def markers(self) -> Markers:
        grid, shown = self.battle.grid, Markers()
        for key, door in self.map.doors.items():
            shut = "shut until a lever opens it" if self.map.is_locked(key) else "shut"
            label = f"{door.name}, {'open' if self.is_open(key) else shut}"
            shown[DOOR + key] = marker(grid, "door", label, self.squares(key))
            shown[DOOR + key]["on"] = self.is_open(key)
        for key, lever in self.map.levers.items():
            left = self.pulls_left(key)
            label = f"{lever.name}, {'to be worked from beside it' if left else 'worked'}"
            shown[LEVER + key] = marker(grid, "lever", label, grid.squares([lever.at]))
            shown[LEVER + key]["on"] = not left
        return shown

    def _lay_walls(self) -> None:
        shut = (door for key, door in self.map.doors.items() if not self.is_open(key))
        self.battle.grid = grid_of(self.map, frozenset(at for d in shut for at in listed(d.at)))
