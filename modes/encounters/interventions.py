"""What a Game Master's rulings do to a fight. Each is checked before anything changes."""

from collections.abc import Collection

from trialmaster.cards.problems import nearest
from trialmaster.modes import rulings
from trialmaster.modes.combat.fighter import OFF_BOARD, UNTIL_LIFTED, Fighter, Status
from trialmaster.modes.encounters.fight import MAX_FIGHTERS, MAX_ON_BOARD, EncounterFight
from trialmaster.modes.encounters.state import MONSTERS, PARTY
from trialmaster.modes.match import IllegalOption


class Interventions:
    def __init__(self, fight: EncounterFight) -> None:
        self.fight, self.battle, self.rules = fight, fight.battle, fight.battle.rules

    def add(self, ruling: rulings.Add) -> None:
        placed = ruling.placement
        _need("monster", placed.kind, self.battle.book.monsters)
        self._open_square(placed.at or "")
        if self.fight.is_full:
            limits = f"{MAX_ON_BOARD} fighters at once, and {MAX_FIGHTERS} in all"
            raise IllegalOption(f"A fight holds {limits}.")
        fighter = self.fight.place(placed, PARTY if ruling.ally else MONSTERS)
        if placed.hidden:
            self._say(fighter, f"hides {fighter.name} at {placed.at}")
        else:
            self.battle.state.waiting.append(fighter.id)

    def change(self, ruling: rulings.FighterRuling) -> None:
        fighter = self._fighter(ruling.fighter)
        match ruling:
            case rulings.Move():
                self._move(fighter, ruling.square)
            case rulings.Hide():
                self._hide(fighter)
            case rulings.Reveal():
                if fighter.hidden_at is None:
                    raise IllegalOption(f"{fighter.name} is not hidden.")
                self.fight.reveal(fighter)
            case rulings.Remove():
                self._say(fighter, f"takes {fighter.name} out of the fight")
                self.battle.withdraw(fighter)
            case rulings.Adjust():
                self._adjust(fighter, ruling.pool, ruling.amount)
            case rulings.SetStatus():
                self._set_status(fighter, ruling)

    def call_check(self, ruling: rulings.CallCheck) -> None:
        if ruling.skill is not None:
            _need("skill", ruling.skill, self.battle.book.skills)
        called = [self._fighter(ruling.fighter)] if ruling.fighter else self.fight.party()
        if not (standing := [fighter for fighter in called if fighter.condition == "up"]):
            raise IllegalOption("The fallen make no checks.")
        what = f"a check of {ruling.skill.title()}" if ruling.skill else "a Panic Check"
        for fighter in standing:
            self._say(fighter, f"calls on {fighter.name} for {what} at DIFS {ruling.difs}")
            if ruling.skill:
                self.rules.check(fighter, ruling.skill, ruling.difs)
            else:
                self.rules.face(fighter, ruling.difs, "the fear")

    def set_door(self, ruling: rulings.SetDoor) -> None:
        doors = self.fight.doors
        _need("door", ruling.door, self.fight.map.doors)
        hiding = {fighter.hidden_at for fighter in self.fight.enemies()}
        inside = any(doors.squares(ruling.door) >> at & 1 for at in hiding if at is not None)
        if not ruling.open and (doors.is_held(ruling.door) or inside):
            raise IllegalOption("Somebody is in the doorway.")
        doors.move(ruling.door, "The Game Master", opened=ruling.open)

    def _move(self, fighter: Fighter, name: str) -> None:
        square = self._open_square(name)
        if fighter.hidden_at is not None:
            fighter.hidden_at = square
        elif self.battle.occupied() >> square & 1 and square != fighter.square:
            raise IllegalOption(f"Somebody is already on {name}.")
        else:
            fighter.square, state = square, self.battle.state
            attacker = state.turn and state.turn.fighter
            if state.pending and (fighter.id == attacker or fighter in (self.battle.asked or ())):
                state.pending = {}  # The attack that waits for a dodge is out of place now.
            self.fight.state.out = [key for key in self.fight.state.out if key != fighter.id]
        self._say(fighter, f"moves {fighter.name} to {name}")

    def _hide(self, fighter: Fighter) -> None:
        if fighter.player:
            raise IllegalOption("A player's own fighter cannot be hidden, since they play it.")
        if fighter.square == OFF_BOARD:
            raise IllegalOption(f"{fighter.name} is already out of sight.")
        self.battle.emit_about("ruling", fighter, f"{fighter.name} is lost from sight.")
        self.battle.hide(fighter)
        if mind := self.fight.monsters.minds.get(fighter.id):
            mind.threat = None

    def _adjust(self, fighter: Fighter, pool: str, amount: int) -> None:
        _need("pool", pool, fighter.pools)
        before, most = fighter.pools[pool], fighter.extents[pool]
        # Only health, the first pool, goes below 0.
        least = min(before, -max(most, 100)) if pool == next(iter(fighter.pools)) else 0
        fighter.pools[pool] = after = max(least, min(most, before + amount))
        label = pool.upper() if len(pool) <= 3 else pool.title()
        self._say(fighter, f"changes {fighter.name}'s {label} from {before} to {after}")
        self.rules.settle(fighter)
        self.fight.monsters.wounded(fighter, None)

    def _set_status(self, fighter: Fighter, ruling: rulings.SetStatus) -> None:
        if ruling.lift:
            _need(f"status on {fighter.name} called", ruling.status, fighter.statuses)
            del fighter.statuses[ruling.status]
            self._say(fighter, f"rules that {fighter.name} is no longer {ruling.status}")
            return
        _need("status to give called", ruling.status, self.rules.statuses.in_content)
        if fighter.condition != "up":
            raise IllegalOption("The fallen take no status.")
        fighter.statuses[ruling.status] = Status(ruling.turns or UNTIL_LIFTED, ruling.amount)
        self._say(fighter, f"rules that {fighter.name} is {ruling.status}")

    def _fighter(self, key: str) -> Fighter:
        fighter = self.battle.fighters.get(key)
        if fighter is None or fighter.condition == "gone":
            raise IllegalOption(f"There is no fighter `{key}` in this fight.")
        return fighter

    def _open_square(self, name: str) -> int:
        grid = self.battle.grid
        if name not in grid.square or not grid.open >> grid.square[name] & 1:
            raise IllegalOption(f"The square {name} is a wall or a shut door, or is off the map.")
        return grid.square[name]

    def _say(self, fighter: Fighter, what: str) -> None:
        self.battle.emit_about("ruling", fighter, f"The Game Master {what}.")


def _need(what: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise IllegalOption(f"There is no {what} `{name}`. {nearest(name, known)}".strip())
