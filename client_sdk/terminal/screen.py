"""The terminal itself: printing, and reading lines without blocking the event loop."""

import asyncio
import sys
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress

from rich.console import Console

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.terminal.text import printable


class Screen:
    def __init__(self) -> None:
        self.console = Console(markup=False, emoji=False, highlight=False)
        self.heard: dict[PlayerId, str] = {}
        """The names of those whose chat has been shown, by id."""
        self.rematch: str | None = None
        """The ended room of which somebody has asked for a rematch."""
        self._lines: asyncio.Queue[str | None] = asyncio.Queue()
        loop = asyncio.get_running_loop()
        threading.Thread(target=self._read, args=(loop,), daemon=True).start()

    def say(self, text: str = "", style: str = "") -> None:
        self.console.print(printable(text), style=style)

    def show_question(self, question: str) -> None:
        self.console.print(f"{printable(question)} ", style="bold", end="")

    async def line(self) -> str:
        """Raises EOFError when the input has ended."""
        line = await self._lines.get()
        if line is None:
            self._lines.put_nowait(None)
            raise EOFError
        return line.strip()

    async def ask(self, question: str, default: str = "") -> str:
        self.show_question(f"{question} [{default}]:" if default else f"{question}:")
        return await self.line() or default

    async def confirm(self, question: str) -> bool:
        return (await self.ask(f"{question} (y/n)", "n")).lower().startswith("y")

    async def choose(
        self, question: str, labels: Sequence[str], default: int = 0, words: Mapping[str, int] = {}
    ) -> int:
        """Each of `words` may be typed as well, and gives its number."""
        if len(labels) == 1:
            return 0
        for number, label in enumerate(labels, 1):
            self.say(f"{number:>3}  {label}")
        numbers = [str(number) for number in range(1, len(labels) + 1)]
        while (typed := await self.ask(question, numbers[default])) not in numbers:
            if typed.lower() in words:
                return words[typed.lower()]
            self.say(f"Type a number from 1 to {len(labels)}.", "yellow")
        return numbers.index(typed)

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        # Unbuffered, because a thread that waits in sys.stdin keeps Python from exiting.
        with open(sys.stdin.fileno(), "rb", 0, closefd=False) as keys, suppress(RuntimeError):
            for line in keys:
                loop.call_soon_threadsafe(self._lines.put_nowait, line.decode(errors="replace"))
            loop.call_soon_threadsafe(self._lines.put_nowait, None)
