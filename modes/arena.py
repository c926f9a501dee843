"""The Arena: two equal teams fight until one is down, on a floor that closes in."""

from functools import lru_cache
from typing import NamedTuple

from trialmaster.client_sdk.protocol.events import EndReason
from trialmaster.client_sdk.protocol.views import MarkerKind, Markers, MatchView
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.grace import grace_markers, in_grace
from trialmaster.modes.combat.grid import Grid, Squares, each, together
from trialmaster.modes.combat.rules import Goal
from trialmaster.modes.match import Mode, Prompt
from trialmaster.modes.trial import TEAMS, Trial, map_choice, start_flaws


class Floor(NamedTuple):
    rings: int
    """How many rings of squares are closed, counted from the edge."""
    closed: Squares
    markers: Markers


class Arena(Trial):
    def judge(self) -> None:
        side = ""
        for fighter in self.battle.fighters.values():
            if fighter.condition == "up" and fighter.team != side:
                if side:
                    return
                side = fighter.team
        if side:
            self.end(side, "objective", f"{side.title()} wins, as the last team standing.")
        else:
            self.break_tie("objective")

    def break_tie(self, reason: EndReason) -> None:
        left = f"{self.battle.rules.health_label} left"
        self.end_for_leader(reason, {left: self._life_left, "damage dealt": self.damage_by})

    def round_begins(self) -> None:
        if self._floor().rings > self._floor(-1).rings:
            self.emit({"type": "floor", "text": "The floor closes in. Keep to the middle."})

    def round_ends(self) -> None:
        if self.state.battle.round >= self.library.house.numbers.arena.round_limit:
            self.break_tie("round_limit")

    def turn_ends(self, fighter: Fighter) -> None:
        if fighter.condition == "up" and self._floor().closed >> fighter.square & 1:
            percent = self.library.house.numbers.arena.floor_harm_percent
            harm = -(-self.battle.rules.health(fighter)[1] * percent // 100)
            self.battle.rules.harm(fighter, harm, "the closed floor")

    def spared(self) -> list[Fighter]:
        return in_grace(self.battle, self.library.house.numbers.arena.grace_percent)

    def advise(self, fighter: Fighter, prompt: Prompt) -> Goal:
        return Goal(shun=self._floor(1).closed)

    def field_view(self, audience: str) -> MatchView:
        score = dict.fromkeys(TEAMS, 0)
        for fighter in self.battle.fighters.values():
            score[fighter.team] += fighter.condition == "up"
        markers, grace = self._floor().markers, grace_markers(self.battle)
        return {
            **self.scene.view(),
            "score": score,
            "markers": markers | grace if grace else markers,
        }

    def _floor(self, rounds_ahead: int = 0) -> Floor:
        numbers = self.library.house.numbers.arena
        closing = self.state.battle.round + rounds_ahead - numbers.floor_closes_from + 1
        return _floor(self.grid, numbers.floor_left, closing)

    def _life_left(self, team: str) -> float:
        healths = [self.battle.rules.health(f) for f in self.team(team) if f.condition == "up"]
        return sum(now / most for now, most in healths)


@lru_cache(maxsize=1024)
def _floor(grid: Grid, left: int, rounds_closing: int) -> Floor:
    most = (min(grid.width, grid.height) - left) // 2
    now, soon = (max(0, min(most, rounds)) for rounds in (rounds_closing, rounds_closing + 1))
    closed = _edge(grid, now)
    return Floor(now, closed, _markers(grid, closed, _edge(grid, soon) & ~closed))


@lru_cache(maxsize=256)
def _edge(grid: Grid, rings: int) -> Squares:
    return grid.open & together(
        square
        for square, (x, y) in enumerate(grid.places)
        if min(x, y, grid.width - 1 - x, grid.height - 1 - y) < rings
    )


def _markers(grid: Grid, closed: Squares, closing: Squares) -> Markers:
    areas: tuple[tuple[str, MarkerKind, str, Squares], ...] = (
        ("closed", "hazard", "Closed floor: ending a turn here hurts", closed),
        ("closing", "warning", "Closes next round", closing),
    )
    return {
        key: {
            "kind": kind,
            "label": label,
            "square": grid.names[next(each(squares))],
            "squares": grid.named(squares),
        }
        for key, kind, label, squares in areas
        if squares
    }


ARENA = Mode(
    id="arena",
    name="Arena",
    section="Arena",
    text="Two equal teams fight until one is down. The floor closes in.",
    match=Arena,
    seats=(2, 4, 6, 8, 10),
    usual_seats=2,
    teams=TEAMS,
    currency="valor",
    choices=lambda library: {"map": map_choice(library, "arena")},
    flaws=lambda house: start_flaws(house, "arena", dict.fromkeys(TEAMS, 5)),
)
