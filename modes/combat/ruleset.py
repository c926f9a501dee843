"""All that the rest of the program knows of a ruleset."""

from collections.abc import Callable
from typing import Any

from attrs import frozen

from trialmaster.modes.combat.rules import Rules


@frozen(kw_only=True)
class Ruleset:
    id: str
    """Its content is in the folder of `cards/` with this name, with `_` for `-`."""
    name: str
    text: str
    glossary: dict[str, str]
    """Its terms and statuses, each in a sentence."""
    difficulties: dict[str, int]
    """Some difficulties of a check, by label, for a Game Master to start from."""
    rules: type[Rules]
    check_totals: Callable[[Any, Any, str], tuple[int, int]]
    """From a book, a rested Card and a skill: the least and the most that a check can total."""
    critical_margin: int
    """By how much a story's check must pass to be a critical, or fail to be a fumble."""
