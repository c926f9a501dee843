"""The database, for the event loop: one writer that commits in groups, and readers."""

import asyncio
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from math import inf
from typing import Any, TypeVar

import structlog
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, OperationalError

from trialmaster.client_sdk.errors import Refused
from trialmaster.server.clock import SYSTEM_CLOCK, Clock
from trialmaster.server.store import journal, postgres, sql
from trialmaster.server.store.database import begin_writing, is_sqlite, reading
from trialmaster.server.store.errors import StoreError, cause_of
from trialmaster.server.store.journal import JournalRow as JournalRow

T = TypeVar("T")
_Job = Callable[[Connection], Any]

BATCH_SECONDS = 0.002
BATCH_WAITS = 12
BUSY_ROWS_A_SECOND = 1000
"""A commit costs as much as dozens of rows, so it waits while they come as fast as this."""

log = structlog.get_logger()


def unavailable() -> Refused:
    return Refused("unavailable", "The server cannot reach its database. Send that again shortly.")


class Store:
    def __init__(self, engine: Engine, clock: Clock = SYSTEM_CLOCK) -> None:
        engine.update_execution_options(clock=clock)
        self.engine = engine
        self.committed: Callable[[float], None] = lambda seconds: None
        """Called on the event loop with the time that each group took to commit."""
        self.failed_at = -inf
        """When a commit last failed, by `time.monotonic`."""
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(2, "reader")
        self._own = engine.connect() if is_sqlite(engine) else None
        """SQLite drops a connection's cache when another writes, so the writer keeps its own."""
        self._rows: list[tuple[JournalRow, asyncio.Future[Any]]] = []
        self._jobs: list[tuple[_Job, asyncio.Future[Any]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def read(self, job: Callable[[Connection], T]) -> T:
        """Runs a job that sees the database as of one moment."""

        def run() -> T:
            with reading(self.engine) as connection:
                return job(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._readers, run)
        except (DBAPIError, StoreError) as error:
            if postgres.is_unfit(error):
                raise _unfit() from error
            log.error("read failed", cause=cause_of(error))
            raise unavailable() from error

    async def write(self, job: Callable[[Connection], T]) -> T:
        """Runs a job as one atomic piece, as if no other ran, and returns once it is durable.

        A job that clashes with another server's is run again, so it must change nothing outside
        the database that a second run would trip on.
        """
        result: T = await self._enqueue(self._jobs, job)
        return result

    def append(self, row: JournalRow) -> asyncio.Future[None]:
        """Like `write`, for the commonest write of all. The row's epoch must be its room's."""
        return self._enqueue(self._rows, row)

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._writer.shutdown()
        self._readers.shutdown()
        if self._own:
            self._own.close()
        self.engine.dispose()

    def _enqueue(self, queue: list[tuple[T, asyncio.Future[Any]]], work: T) -> asyncio.Future[Any]:
        future = asyncio.get_running_loop().create_future()
        queue.append((work, future))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return future

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while self._rows or self._jobs:
            rows, jobs = [row for row, _ in self._rows], [job for job, _ in self._jobs]
            futures = [future for _, future in (*self._rows, *self._jobs)]
            self._rows, self._jobs = [], []
            began = time.perf_counter()
            try:
                results = await loop.run_in_executor(self._writer, self._commit, rows, jobs)
                self.committed(time.perf_counter() - began)
            except Exception as error:
                log.error("commit failed", cause=cause_of(error))
                self.failed_at = time.monotonic()
                results = [unavailable() for _ in futures]
            for future, result in zip(futures, results, strict=True):
                if future.cancelled():
                    continue
                if isinstance(result, Exception):
                    future.set_exception(result)
                else:
                    future.set_result(result)
            await self._fill_batch()
        self._flushing = None

    async def _fill_batch(self) -> None:
        loop = asyncio.get_running_loop()
        for _ in range(BATCH_WAITS):
            if not (queued := len(self._rows)):
                return
            began = loop.time()
            await asyncio.sleep(BATCH_SECONDS)
            if len(self._rows) - queued < BUSY_ROWS_A_SECOND * (loop.time() - began):
                return

    def _commit(self, rows: list[JournalRow], jobs: list[_Job]) -> list[Any]:
        """Each job's result or exception. It tries them together, and singly only if that fails."""
        with self._connection() as connection:
            try:
                with connection.begin():
                    if jobs:  # For rows, the locks on their rooms are enough.
                        begin_writing(connection, alone=False)
                    results = _append(connection, rows)
                    return results + [_attempt(connection, job, alone=False) for job in jobs]
            except DBAPIError as error:
                if _is_outage(error):
                    raise
            with connection.begin():
                begin_writing(connection, alone=True)
                singly: list[_Job] = [partial(_append_one, row) for row in rows]
                return [_attempt(connection, job, alone=True) for job in singly + jobs]

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        if self._own is None:
            with self.engine.connect() as connection:
                yield connection
            return
        try:
            yield self._own
        except DBAPIError:
            self._own.connection.rollback()  # A commit that fails may leave its transaction open.
            raise


def _append_one(row: JournalRow, connection: Connection) -> Any:
    return _append(connection, [row])[0]


def _append(connection: Connection, rows: list[JournalRow]) -> list[Any]:
    stale = journal.append(connection, rows) if rows else ()
    return [unavailable() if (row["room"], row["epoch"]) in stale else None for row in rows]


def _attempt(connection: Connection, job: _Job, *, alone: bool) -> Any:
    """The job's result, or its exception. A failure undoes this job alone."""
    sql.change(connection, "SAVEPOINT job")
    try:
        result = job(connection)
    except DBAPIError as error:
        if postgres.is_unfit(error):
            result = _unfit()
        elif _is_outage(error) or (postgres.clashed(error) and not alone):
            raise  # The whole transaction is lost.
        else:
            log.error("write refused", cause=cause_of(error))
            result = unavailable()
    except Refused as refusal:
        result = refusal.with_traceback(None)  # Its frames would hold the whole batch in a cycle.
    except Exception as error:
        result = error
    if isinstance(result, Exception):
        sql.change(connection, "ROLLBACK TO job")
    sql.change(connection, "RELEASE job")
    return result


def _is_outage(error: DBAPIError) -> bool:
    """Whether the database is out of reach. No job is retried then, since it may have committed."""
    troubled = isinstance(error, OperationalError) and not postgres.clashed(error)
    return troubled or error.connection_invalidated


def _unfit() -> Refused:
    return Refused("bad_request", "That holds a number or a text that is too large to store.")
