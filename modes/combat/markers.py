"""Markers: what a mode draws on the board, in one shape that any client can show."""

from trialmaster.client_sdk.protocol.views import Marker, MarkerKind
from trialmaster.modes.combat.grid import Grid, Squares


def marker(grid: Grid, kind: MarkerKind, label: str, squares: Squares, team: str = "") -> Marker:
    """`squares` may not be empty. The label belongs on `square`, which is one of them."""
    names = grid.named(squares)
    shown: Marker = {
        "kind": kind,
        "label": label,
        "square": names[len(names) // 2],
        "squares": names,
    }
    if team:
        shown["team"] = team
    return shown
