"""Grace: where many can fall on one, a fighter who is hurt early lives to take a second turn."""

from trialmaster.client_sdk.protocol.views import Markers
from trialmaster.modes.combat.battle import Battle
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.grid import together
from trialmaster.modes.combat.markers import marker


def in_grace(battle: Battle, percent: int) -> list[Fighter]:
    """Players' fighters at or below this share of their health, before their turn in round 2."""
    state = battle.state
    if state.round > 2 or len(state.fighters) <= 2:
        return []
    return [
        fighter
        for fighter in battle.standing()
        if fighter.player and (state.round == 1 or fighter.id in state.waiting)
        for now, most in [battle.rules.health(fighter)]
        if 100 * now <= percent * most
    ]


def grace_markers(battle: Battle) -> Markers:
    if not (spared := battle.referee.spared()):
        return {}
    names = " or ".join(fighter.name for fighter in spared)
    label = f"Grace: nobody may aim at {names} before their turn in round 2"
    squares = together(fighter.square for fighter in spared)
    return {"grace": marker(battle.grid, "objective", label, squares)}
