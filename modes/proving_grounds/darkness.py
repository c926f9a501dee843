"""Who sees what in the cave.

Every fighter on the board carries a lantern of the same reach, standing or fallen, so sight is
always mutual. That is why spectators can be shown a meeting: both teams know of it already.
"""

from collections.abc import Collection

from trialmaster.client_sdk.protocol.events import FighterEvent, GameEvent, MoveEvent, SquareEvent
from trialmaster.modes.combat.battle import Battle
from trialmaster.modes.combat.fighter import OFF_BOARD, Fighter
from trialmaster.modes.combat.grid import Squares
from trialmaster.modes.match import REPLAY, SPECTATOR, Emitted
from trialmaster.modes.trial import TEAMS


class Darkness:
    def __init__(self, battle: Battle, reach: int, outside: Collection[str]) -> None:
        """`outside` holds the fighters who are out in the daylight."""
        self.battle = battle
        self.reach = reach
        self.outside = outside

    def light(self, team: str) -> Squares:
        lit, within = 0, self.battle.grid.within
        for fighter in self.battle.fighters.values():
            if fighter.team == team and fighter.square != OFF_BOARD:
                lit |= within(fighter.square, self.reach)
        return lit

    def unseen_by(self, audience: str) -> list[str]:
        if audience == REPLAY:
            return []
        if audience == SPECTATOR:
            return [key for team in TEAMS for key in self.unseen_by(team)]
        lit = self.light(audience)
        return [
            key
            for key, fighter in self.battle.fighters.items()
            if fighter.team != audience
            and key not in self.outside
            and (fighter.square == OFF_BOARD or not lit >> fighter.square & 1)
        ]

    def witnesses(self, about: Collection[Fighter]) -> list[str]:
        """Those who see every one of these fighters."""
        keys = {fighter.id for fighter in about}
        teams = [team for team in TEAMS if keys.isdisjoint(self.unseen_by(team))]
        return [*teams, SPECTATOR, REPLAY] if len(teams) == len(TEAMS) else [*teams, REPLAY]

    def veiled(self, event: GameEvent, audiences: Collection[str]) -> list[Emitted]:
        """An event for those who saw all of it, and what the rest made out."""
        fighters = self.battle.fighters
        if event["type"] == "move":
            return self._move(event, fighters[event["fighter"]])
        target = fighters[event["target"]] if event["type"] == "attack" else None
        if target is None or target.team in audiences:
            return [Emitted(event, audiences)]
        text = f"Something attacks {target.name} from the dark."
        ambush = FighterEvent(type="ambushed", text=text, fighter=target.id)
        return [Emitted(event, audiences), Emitted(ambush, [target.team, REPLAY])]

    def _move(self, event: MoveEvent, mover: Fighter) -> list[Emitted]:
        """The other team sees the lit part of a path, and the mover sees whom it passes."""
        grid, path = self.battle.grid, event["path"]
        other = next(team for team in TEAMS if team != mover.team)
        lit = self.light(other)
        seen = [name for name in path if lit >> grid.square[name] & 1]
        emitted = [
            Emitted(event, [*TEAMS, SPECTATOR, REPLAY] if seen == path else [mover.team, REPLAY])
        ]
        if seen and seen != path:
            emitted.append(_glimpse(other, mover, seen[-1]))
        for key in self.unseen_by(mover.team):
            foe = self.battle.fighters[key]
            if foe.square != OFF_BOARD and grid.within(foe.square, self.reach) & grid.squares(path):
                emitted.append(_glimpse(mover.team, foe, grid.names[foe.square]))
        return emitted


def _glimpse(team: str, fighter: Fighter, square: str) -> Emitted:
    text = f"{team.title()} catches sight of {fighter.name} at {square}."
    event = SquareEvent(type="glimpsed", text=text, fighter=fighter.id, square=square)
    return Emitted(event, [team, REPLAY])
