"""Runs the monsters' behaviour, under any ruleset and for any referee."""

from collections.abc import Callable, Mapping

from attrs import Factory, define

from trialmaster.cards.encounters import Placement
from trialmaster.cards.maps import MAX_SIDE
from trialmaster.cards.monsters import Area, Behaviour, Monster, Phase, Prey
from trialmaster.cards.perks import added
from trialmaster.client_sdk.protocol.basics import NO_PLAYER, FighterId
from trialmaster.client_sdk.protocol.views import Markers
from trialmaster.modes.combat.battle import UNSEEN, Battle
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.grid import Grid, Squares, each, together
from trialmaster.modes.combat.markers import marker
from trialmaster.modes.combat.paths import nearest
from trialmaster.modes.combat.rules import Goal

FEAR_RANGE = 8


@define
class Threat:
    """An area attack that has been announced, or that has landed and lingers."""

    area: Area
    team: str
    squares: list[int]
    warned: list[FighterId] = Factory(list)
    """Those in it who have not had a turn since. It waits for them."""
    last_round: int = 0


@define
class MonsterState:
    phase: int = 0
    """How many of its phases have begun."""
    prey: str = ""
    """An enemy to hunt, whatever its nature says."""
    last_attacker: str = ""
    faced_by: list[str] = Factory(list)
    ready: dict[str, int] = Factory(dict)
    """The round from which each area attack can be used again."""
    frenzied: int = 0
    threat: Threat | None = None
    placement: Placement | None = None
    """How its encounter set it out."""
    woken: bool = False
    by_hand: bool | None = None
    """Whether the Game Master plays it, if they have said so of this one."""


@define
class MonstersState:
    minds: dict[str, MonsterState] = Factory(dict)
    lingering: list[Threat] = Factory(list)


class Monsters:
    """A referee passes on its hooks of the same names, for every fighter."""

    def __init__(self, battle: Battle, state: MonstersState, kinds: Mapping[str, Monster]) -> None:
        self.battle = battle
        self.state = state
        self.minds = state.minds
        self.kinds = kinds

    def enlist(
        self,
        key: str,
        team: str,
        near: int,
        health_percent: int = 100,
        name: str | None = None,
        *,
        hidden: bool = False,
    ) -> Fighter:
        """Brings one in on the free square nearest to `near`."""
        battle, monster = self.battle, self.kinds[key]
        name, square = name or monster.sheet.name, free_square(battle, near)
        shown = name if hidden else self._numbered(key, name)
        fighter = battle.enlist(key, monster.sheet, shown, NO_PLAYER, team, square, hidden=hidden)
        health = monster.health or battle.rules.health(fighter)[1]
        battle.rules.set_full_health(fighter, max(1, health * health_percent // 100))
        fighter.perks = added([fighter.perks, monster.perks])
        self.minds[fighter.id] = MonsterState()
        if not hidden:
            about = monster.sheet.text if name == monster.sheet.name else ""
            battle.emit_about("entered", fighter, f"{shown} enters. {about}".strip(), card=key)
        return fighter

    def reveal(self, fighter: Fighter, near: int) -> None:
        battle, before = self.battle, fighter.id
        if before.startswith(UNSEEN):
            fighter.name = self._numbered(fighter.card, fighter.name)
        battle.reveal(fighter, free_square(battle, near))
        if before in self.minds:  # A Companion has none.
            self.minds[fighter.id] = self.minds.pop(before)
        text = f"{fighter.name} appears at {battle.grid.names[fighter.square]}."
        battle.emit_about("entered", fighter, text, card=fighter.card)

    def _numbered(self, key: str, name: str) -> str:
        seen = (self.battle.fighters[each] for each in self.minds if not each.startswith(UNSEEN))
        kin = sum(other.card == key and other.name.startswith(name) for other in seen)
        return f"{name} {kin + 1}" if kin else name

    def called(self, *ids: str) -> list[Fighter]:
        """Those whom their encounter gives one of these ids."""
        placed = ((key, mind.placement) for key, mind in self.minds.items())
        return [self.battle.fighters[key] for key, each in placed if each and each.id in ids]

    def phase(self, fighter: Fighter) -> Phase | None:
        begun = self.minds[fighter.id].phase
        return self.kinds[fighter.card].phases[begun - 1] if begun else None

    def behaviour(self, fighter: Fighter) -> Behaviour:
        return self.phase(fighter) or self.kinds[fighter.card]

    def prey(self, fighter: Fighter) -> Fighter | None:
        battle, mind = self.battle, self.minds[fighter.id]

        def distance(foe: Fighter) -> int:
            return battle.grid.distance(fighter.square, foe.square)

        order: dict[Prey, Callable[[Fighter], int]] = {
            "nearest": distance,
            "furthest": lambda foe: -distance(foe),
            "weakest": lambda foe: battle.rules.health(foe)[0],
            "strongest": lambda foe: -foe.tally.get("damage", 0),
            "last-attacker": lambda foe: foe.id != mind.last_attacker,
        }
        placed = mind.placement
        first = order[(placed and placed.hunts) or self.behaviour(fighter).hunts]
        marked = [foe.id for foe in self.called(placed.prey)] if placed and placed.prey else []
        return min(
            battle.foes(fighter),
            key=lambda foe: (foe.id != mind.prey, foe.id not in marked, first(foe), distance(foe)),
            default=None,
        )

    # The referee's hooks

    def turn_begins(self, fighter: Fighter) -> None:
        if fighter.id not in self.minds or fighter.condition != "up":
            return
        battle, mind = self.battle, self.minds[fighter.id]
        self._change_phase(fighter)
        self._land(fighter)
        behaviour = self.behaviour(fighter)
        now, most = battle.rules.health(fighter)
        if regained := min(most - now, share(battle, fighter, behaviour.regrows)):
            battle.rules.set_health(fighter, now + regained)
            self.battle.emit_about(
                "heal", fighter, f"{fighter.name} regrows {regained}.", amount=regained
            )
        if behaviour.aura:
            for foe in battle.near(fighter.square, 1, battle.foes(fighter)):
                cause = f"standing beside {fighter.name}"
                battle.rules.harm(foe, share(battle, foe, behaviour.aura), cause)
        if behaviour.fear:
            phase = self.phase(fighter)
            cause = phase.name if phase else self.kinds[fighter.card].sheet.name
            for foe in battle.near(fighter.square, FEAR_RANGE, battle.foes(fighter)):
                if foe.id not in mind.faced_by:
                    mind.faced_by.append(foe.id)
                    battle.rules.frighten(foe, behaviour.fear, cause)

    def turn_ends(self, fighter: Fighter) -> None:
        battle = self.battle
        for mind in self.minds.values():
            if mind.threat and fighter.id in mind.threat.warned:
                mind.threat.warned.remove(fighter.id)
        for left in self._lingering():
            inside = fighter.square in left.squares and fighter.team != left.team
            if inside and fighter.condition == "up":
                harm = share(battle, fighter, left.area.harm // 2)
                battle.rules.harm(fighter, harm, left.area.name)
        if fighter.id in self.minds and fighter.stands:
            mind = self.minds[fighter.id]
            if self.behaviour(fighter).frenzy and mind.frenzied < battle.state.round:
                mind.frenzied = battle.state.round
                battle.state.waiting.append(fighter.id)
            if mind.threat is None:
                self._announce(fighter)

    def wounded(self, fighter: Fighter, by: Fighter | None) -> None:
        if mind := self.minds.get(fighter.id):
            mind.woken = True
            if by is not None:
                mind.last_attacker = by.id
            if fighter.condition != "up":
                mind.threat = None

    def advise(self, fighter: Fighter) -> Goal:
        """A monster goes for its prey, and anyone else keeps off the marked squares."""
        if fighter.id in self.minds:
            if (prey := self.prey(fighter)) is None:
                return Goal()
            # Left to a ruleset's tactics, one that spits or casts would run from its prey.
            engaged = self.battle.near(fighter.square, 1, [prey])
            return Goal(stand_on=1 << fighter.square if engaged else 0, prefer=(prey.id,))
        threats = [*self._announced().values(), *self._lingering()]
        marked = together(s for t in threats if t.team != fighter.team for s in t.squares)
        return Goal(shun=marked, urgent=True)

    def markers(self) -> Markers:
        grid, shown = self.battle.grid, {}
        for key, threat in self._announced().items():
            label = f"“{threat.area.name}” lands here on {self.battle.fighters[key].name}'s turn"
            shown[f"threat-{key}"] = marker(grid, "warning", label, together(threat.squares))
        for number, left in enumerate(self._lingering(), 1):
            label = f"{left.area.name}: ending a turn here hurts"
            shown[f"lingering-{number}"] = marker(grid, "hazard", label, together(left.squares))
        return shown

    # What a monster does

    def _change_phase(self, fighter: Fighter) -> None:
        mind = self.minds[fighter.id]
        now, most = self.battle.rules.health(fighter)
        for phase in self.kinds[fighter.card].phases[mind.phase :]:
            if now * 100 > most * phase.below:
                return
            mind.phase += 1
            mind.faced_by.clear()
            text = f"{fighter.name}: {phase.name}. {phase.text}".strip()
            self.battle.emit_about("phase", fighter, text, name=phase.name)
            for key in phase.summons:
                self.enlist(key, fighter.team, fighter.square)

    def _announce(self, fighter: Fighter) -> None:
        battle, mind, areas = self.battle, self.minds[fighter.id], self.behaviour(fighter).areas
        if not areas or (prey := self.prey(fighter)) is None:
            return
        for area in areas:
            if mind.ready.get(area.name, 0) > battle.state.round:
                continue
            squares = _covered(battle.grid, area, fighter.square, prey.square)
            if inside := [foe.id for foe in battle.foes(fighter) if squares >> foe.square & 1]:
                mind.ready[area.name] = battle.state.round + area.every
                mind.threat = Threat(area, fighter.team, list(each(squares)), inside)
                text = f"{fighter.name} readies “{area.name}”. Leave the marked squares."
                names = battle.grid.named(squares)
                self.battle.emit_about("announced", fighter, text, name=area.name, squares=names)
                return

    def _land(self, fighter: Fighter) -> None:
        battle, mind = self.battle, self.minds[fighter.id]
        threat = mind.threat
        if threat is None or any(other.id in threat.warned for other in battle.standing()):
            return
        area, mind.threat = threat.area, None
        if battle.turn.over:
            self.battle.emit_about(
                "interrupted", fighter, f"{area.name} comes to nothing.", name=area.name
            )
            return
        caught = [f for f in battle.standing() if f.team != fighter.team]
        caught = [foe for foe in caught if foe.square in threat.squares]
        text = f"{area.name} lands{'' if caught else ', and catches nobody'}."
        names = battle.grid.named(together(threat.squares))
        self.battle.emit_about("landed", fighter, text, name=area.name, squares=names)
        for foe in caught:
            battle.rules.harm(foe, share(battle, foe, area.harm), area.name)
            if area.push and foe.condition == "up":
                battle.push(foe, fighter.square, area.push)
        if area.lingers:
            threat.last_round = battle.state.round + area.lingers
            self.state.lingering = [*self._lingering(), threat]

    def _announced(self) -> dict[str, Threat]:
        fighters = self.battle.fighters
        return {
            key: mind.threat
            for key, mind in self.minds.items()
            if mind.threat and fighters[key].stands
        }

    def _lingering(self) -> list[Threat]:
        return [left for left in self.state.lingering if left.last_round >= self.battle.state.round]


def share(battle: Battle, fighter: Fighter, percent: int) -> int:
    """That much of its full health, rounded up."""
    return -(-battle.rules.health(fighter)[1] * percent // 100)


def free_square(battle: Battle, near: int) -> int:
    """The nearest one. On a board that is full, fighters share `near`."""
    grid = battle.grid
    # `near` may be inside a door that has been shut, from which no step leads.
    around = (grid.box(near, distance) & grid.open for distance in range(MAX_SIDE))
    free = nearest(grid, grid.open & ~battle.occupied(), next(filter(None, around), 0))
    return next(each(free), near)


def _covered(grid: Grid, area: Area, monster: int, prey: int) -> Squares:
    if area.shape == "around":
        return grid.within(monster, area.size) & ~(1 << monster)
    if area.shape == "burst":
        return grid.within(prey, area.size) if grid.within(monster, area.range) >> prey & 1 else 0
    (x, y), (prey_x, prey_y) = grid.places[monster], grid.places[prey]
    dx, dy = prey_x - x, prey_y - y

    def is_on_line(square: int) -> bool:
        across, down = grid.places[square][0] - x, grid.places[square][1] - y
        ahead = across * dx + down * dy > 0
        return ahead and 2 * abs(across * dy - down * dx) <= max(abs(dx), abs(dy))

    return together(filter(is_on_line, each(grid.within(monster, area.size))))
