"""Whether an answer is an attempt to win, or only passes the time."""

from trialmaster.modes.combat.battle import Battle
from trialmaster.modes.combat.grid import each
from trialmaster.modes.match import Answer, Effort

_BLOWS = {"attack", "called_shot", "unarmed", "shove", "grapple", "lever"}
NEAR_SQUARES = 3
"""So near a foe, even an ability or an item that one uses on oneself is a real move."""


def effort_of(battle: Battle, answer: Answer) -> Effort:
    if battle.asked is None:
        return Effort.NONE
    (fighter, prompt), grid = battle.asked, battle.grid
    kind = prompt.option(answer.key).kind
    if kind in _BLOWS:
        return Effort.FULL
    if kind in ("ability", "item"):
        near = any(
            grid.distance(fighter.square, f.square) <= NEAR_SQUARES for f in battle.foes(fighter)
        )
        if near or answer.target not in (None, fighter.id):
            return Effort.FULL
    if kind in ("stand", "door"):
        return Effort.APPROACH
    advice = battle.referee.advise(fighter, prompt)
    if isinstance(advice, Answer):  # The objective can be taken from here.
        return Effort.FULL if answer.key == advice.key else Effort.NONE
    end = grid.square[answer.target] if kind == "move" and answer.target else fighter.square

    def closes_on(squares: list[int]) -> bool:
        before, after = grid.distances(fighter.square), grid.distances(end)
        return bool(squares) and min(map(after.__getitem__, squares)) < min(
            map(before.__getitem__, squares)
        )

    if advice.stand_on:
        if advice.stand_on >> end & 1 or closes_on(list(each(advice.stand_on))):
            return Effort.FULL
        return Effort.APPROACH if end != fighter.square else Effort.NONE  # The way may wind.
    if end == fighter.square or "attack" in [option.kind for option in prompt.options]:
        return Effort.NONE
    return Effort.APPROACH if closes_on([f.square for f in battle.foes(fighter)]) else Effort.NONE
