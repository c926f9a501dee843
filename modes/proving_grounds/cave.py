"""Race Through the Cave: most of a team must pass the checkpoints and get out, in the dark."""

from collections.abc import Collection

from attrs import Factory, define

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.events import EndReason, GameEvent
from trialmaster.client_sdk.protocol.views import Markers
from trialmaster.modes.combat.fighter import OFF_BOARD, Fighter
from trialmaster.modes.combat.grid import Squares, each, together
from trialmaster.modes.combat.markers import marker
from trialmaster.modes.combat.monsters import share
from trialmaster.modes.combat.rules import Goal
from trialmaster.modes.match import REPLAY, SPECTATOR, Prompt
from trialmaster.modes.proving_grounds.base import (
    ProvingGroundsState,
    ProvingGroundsTrial,
    proving_grounds_mode,
)
from trialmaster.modes.proving_grounds.darkness import Darkness
from trialmaster.modes.trial import TEAMS

COURSE = ("checkpoint-1", "checkpoint-2", "checkpoint-3", "exit")


@define
class CaveState(ProvingGroundsState):
    passed: dict[str, int] = Factory(dict)
    """How much of the course each fighter has behind it."""
    escaped: list[str] = Factory(list)
    traps: dict[str, list[str]] = Factory(dict)
    """The teams that know of the trap on each square."""


class CaveRace(ProvingGroundsTrial):
    State = CaveState
    state: CaveState

    def _open(self) -> None:
        super()._open()
        self.course = [self.grid.squares(self.map.places[place]) for place in COURSE]
        self.darkness = Darkness(self.battle, self.numbers.lantern_reach, self.state.escaped)

    def aim(self) -> str:
        return (
            "End a turn on each checkpoint in order, and then on the exit. The first team with"
            " most of its fighters out wins. You see only what your team's lanterns light."
        )

    def place_fighters(self) -> None:
        super().place_fighters()
        grid = self.grid
        safe = grid.squares(name for names in self.map.starts.values() for name in names)
        for place in self.course:
            safe |= place
        floor = list(each(grid.of_terrain["floor"] & ~safe))
        for _ in range(min(self.numbers.traps, len(floor))):
            self.state.traps[grid.names[floor.pop(self.dice.roll(len(floor)) - 1)]] = []
        names = list(self.state.traps)
        text = f"Traps lie hidden at {', '.join(names) or 'no square'}."
        self.emit({"type": "traps_laid", "text": text, "squares": names}, [REPLAY])

    def judge(self) -> None:
        for team in TEAMS:
            if self.state.score[team] >= self._majority(team):
                self.end(team, "objective", f"{team.title()} wins: most of the team is out.")

    def break_tie(self, reason: EndReason) -> None:
        measures = {
            "fighters out": self.state.score.__getitem__,
            "checkpoints": lambda team: sum(self._passed(f) for f in self.team(team)),
            "damage dealt": self.damage_by,
        }
        self.end_for_leader(reason, measures)

    def entered(self, fighter: Fighter) -> bool:
        battle = self.battle
        for other in battle.standing():
            if other.square == fighter.square and other.team != fighter.team:
                text = f"{fighter.name} runs into {other.name} in the dark."
                battle.emit({"type": "bumped", "text": text, "fighter": fighter.id}, fighter, other)
                return True
        return self.grid.names[fighter.square] in self.state.traps and self._springs_trap(fighter)

    def turn_ends(self, fighter: Fighter) -> None:
        super().turn_ends(fighter)
        passed = self._passed(fighter)
        if fighter not in self.battle.standing() or not self.course[passed] >> fighter.square & 1:
            return
        self.state.passed[fighter.id] = passed = passed + 1
        if passed < len(COURSE):
            text = f"{fighter.name} passes checkpoint {passed}."
            self.battle.emit_about("checkpoint", fighter, text, number=passed)
            return
        fighter.square = OFF_BOARD
        fighter.statuses.clear()
        self.state.escaped.append(fighter.id)
        self.state.score[fighter.team] += 1
        count = f"{self.state.score[fighter.team]} of {self._majority(fighter.team)}"
        text = f"{fighter.name} is out: {count} for {fighter.team}."
        self.battle.emit_about("escaped", fighter, text)

    def advise(self, fighter: Fighter, prompt: Prompt) -> Goal:
        known = [name for name, teams in self.state.traps.items() if fighter.team in teams]
        return Goal(stand_on=self.course[self._passed(fighter)], shun=self.grid.squares(known))

    # The dark

    def audience(self, viewer: str) -> str:
        if seat := self.seats.get(PlayerId(viewer)):
            return seat.team
        return REPLAY if viewer == REPLAY else SPECTATOR

    def witnesses(self, about: Collection[Fighter]) -> Collection[str] | None:
        return self.darkness.witnesses(about) if about else None

    def hidden_from(self, fighter: Fighter) -> Collection[str]:
        return self.darkness.unseen_by(fighter.team)

    def unseen_by(self, audience: str) -> list[str]:
        return [] if self.outcome else self.darkness.unseen_by(audience)

    def emit(self, event: GameEvent, audiences: Collection[str] | None = None) -> None:
        for emitted in (
            [(event, None)] if audiences is None else self.darkness.veiled(event, audiences)
        ):
            super().emit(*emitted)

    def markers(self, audience: str) -> Markers:
        grid, shown = self.grid, {}
        lifted = audience == REPLAY or self.outcome is not None
        if not lifted and (dark := grid.open & ~self._lit_for(audience)):
            shown["darkness"] = marker(grid, "darkness", "Darkness", dark)
        for number, place in enumerate(COURSE):
            at = self.map.places[place][0]
            label = f"{place.replace('-', ' ').capitalize()} at {at}"
            if due := [f.name for f in self.team(audience) if self._is_due(f, number)]:
                label += f": next for {', '.join(due)}"
            shown[place] = marker(grid, "objective", label, self.course[number]) | {"square": at}
        if known := [at for at, teams in self.state.traps.items() if lifted or audience in teams]:
            shown["traps"] = marker(grid, "trap", "Trap", grid.squares(known))
        return shown

    def _lit_for(self, audience: str) -> Squares:
        if audience != SPECTATOR:
            return self.darkness.light(audience)
        unseen = self.darkness.unseen_by(audience)
        seen = (f.square for key, f in self.battle.fighters.items() if key not in unseen)
        return together(square for square in seen if square != OFF_BOARD)

    def _majority(self, team: str) -> int:
        """Of a full team, so that conceding never brings a win nearer."""
        return sum(seat.team == team for seat in self.seats.values()) // 2 + 1

    def _passed(self, fighter: Fighter) -> int:
        return self.state.passed.get(fighter.id, 0)

    def _is_due(self, fighter: Fighter, number: int) -> bool:
        return fighter.condition != "gone" and self._passed(fighter) == number

    def _springs_trap(self, fighter: Fighter) -> bool:
        """A team steps over the traps that it knows, but nobody who is pushed can."""
        battle, name = self.battle, self.grid.names[fighter.square]
        knowing = self.state.traps[name]
        pushed = battle.state.turn is None or battle.turn.fighter != fighter.id
        if fighter.team in knowing and not pushed:
            return False
        witnesses = self.darkness.witnesses([fighter])
        knowing += [team for team in TEAMS if team in witnesses and team not in knowing]
        sprung = pushed or not battle.rules.avoids_trap(fighter)
        text = f"{fighter.name} {'springs' if sprung else 'spots'} a trap at {name}."
        battle.emit_about("trap", fighter, text, square=name, sprung=sprung)
        if sprung:
            harm = share(battle, fighter, self.numbers.trap_harm_percent)
            battle.rules.harm(fighter, harm, "the trap")
        return sprung


RACE_THROUGH_THE_CAVE = proving_grounds_mode(
    "race-through-the-cave",
    "Race Through the Cave",
    "Two teams race past checkpoints and traps to the exit, and see only by their own lanterns.",
    CaveRace,
    dict.fromkeys(COURSE, 1),
)
