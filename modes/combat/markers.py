"""Markers: what a mode draws on the board, in one shape that any client can show."""

from trialmaster.modes.combat.grid import Grid, Squares
from trialmaster.modes.match import Json


def marker(grid: Grid, kind: str, label: str, squares: Squares, team: str = "") -> Json:
    """`squares` may not be empty. The label belongs on `square`, which is one of them."""
    names = grid.named(squares)
    shown: Json = {"kind": kind, "label": label, "square": names[len(names) // 2], "squares": names}
    if team:
        shown["team"] = team
    return shown
