"""Champions think in a process of their own, so that no room waits for them.

Run as a module, this is that process. It ends when its input does, as when the server is killed.
"""

import asyncio
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from subprocess import Popen

import structlog
from prometheus_client import Counter

from trialmaster.cards.book import Book
from trialmaster.modes.bots.champion import solve
from trialmaster.modes.bots.position import Puzzle
from trialmaster.modes.match import Answer
from trialmaster.server.subprocesses import start_module

MAX_WAIT_SECONDS = 2
"""For its turn. To fall back at once would let matches run flat out on a server that is busy."""
MAX_SECONDS = 10
"""For one answer, with the start of the process."""
MAX_BOOKS = 16

log = structlog.get_logger()


class Champions:
    def __init__(self, answers: Counter) -> None:
        self._answers = answers
        self._thread = ThreadPoolExecutor(1, "champions")
        self._turn = asyncio.Lock()
        self._closed = False
        self._child: Popen[bytes] | None = None
        self._books: list[Book] = []
        """Those that the process has been sent, in order."""

    async def solve(self, puzzle: Puzzle) -> Answer:
        """It gives the regular bot's answer if it waits too long, or the process fails."""
        answer = None
        with suppress(TimeoutError):
            async with asyncio.timeout(MAX_WAIT_SECONDS) as waiting, self._turn:
                waiting.reschedule(None)
                answer = None if self._closed else await self._think(puzzle)
        self._answers.labels("champion" if answer else "regular").inc()
        return answer or puzzle.position.usual

    async def _think(self, puzzle: Puzzle) -> Answer | None:
        try:
            async with asyncio.timeout(MAX_SECONDS):
                return await asyncio.wrap_future(self._thread.submit(self._ask, puzzle))
        except (OSError, EOFError, pickle.PickleError) as error:  # TimeoutError is an OSError.
            if not self._closed:
                log.warning("champion gave no answer", error=repr(error))
            self._kill()
            return None

    async def close(self) -> None:
        self._closed = True
        self._kill()
        await asyncio.wrap_future(self._thread.submit(self._reap))
        self._thread.shutdown()

    def _kill(self) -> None:
        if child := self._child:
            child.kill()

    # These run in the thread.

    def _ask(self, puzzle: Puzzle) -> Answer:
        if self._closed:
            return puzzle.position.usual
        if self._child is None or len(self._books) >= MAX_BOOKS:
            self._reap()
            self._child = start_module(__name__)
        child, new = self._child, puzzle.book not in self._books
        assert child.stdin
        assert child.stdout
        self._books += [puzzle.book] * new
        question = self._books.index(puzzle.book), puzzle.book if new else None, puzzle.position
        try:
            pickle.dump(question, child.stdin)
            child.stdin.flush()
            answer: Answer = pickle.load(child.stdout)
        except BaseException:
            self._reap()
            raise
        return answer

    def _reap(self) -> None:
        child, self._child, self._books = self._child, None, []
        if child:
            with suppress(OSError), child:
                child.kill()


def _serve() -> None:
    books: dict[int, Book] = {}
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt):
        while True:
            number, book, position = pickle.load(sys.stdin.buffer)
            pickle.dump(solve(Puzzle(books.setdefault(number, book), position)), sys.stdout.buffer)
            sys.stdout.flush()


if __name__ == "__main__":
    _serve()
