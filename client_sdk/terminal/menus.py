"""Menus that are come back to until the player leaves them."""

from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.terminal.screen import Screen

T = TypeVar("T")
Entry = tuple[str, Callable[[], Awaitable[object]]]


async def pick(screen: Screen, question: str, entries: Sequence[tuple[str, T]]) -> T | None:
    """None is Back, which an empty line takes too, so that nothing is bought by accident."""
    labels = [*(label for label, _ in entries), "Back"]
    chosen = await screen.choose(question, labels, len(entries))
    return entries[chosen][1] if chosen < len(entries) else None


async def repeat_menu(
    screen: Screen, question: str, draw: Callable[[], Awaitable[list[Entry]]]
) -> None:
    """`draw` shows how things stand, and returns what can be done about it."""
    while chosen := await pick(screen, question, await draw()):
        try:
            await chosen()
        except Refused as refusal:
            screen.say(refusal.message, "yellow")
