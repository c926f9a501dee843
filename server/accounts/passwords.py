"""Hashing passwords away from the event loop, and limiting guesses."""

import asyncio
import os
import secrets
import sys
import unicodedata
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError
from sqlalchemy import Connection, select

from trialmaster.client_sdk.errors import Refused
from trialmaster.server.store.database import now
from trialmaster.server.store.schema.accounts import password_attempts as attempts

MIN_LENGTH = 8
MAX_WAITING = 2000
GUESS_WINDOW_MS = 15 * 60_000
MAX_GUESSES_PER_NAME_AND_ADDRESS = 5
MAX_GUESSES_PER_NAME = 30
MAX_GUESSES_PER_ADDRESS = 100

T = TypeVar("T")
_argon2 = PasswordHasher()


def _plain(password: str) -> str:
    """Normalized, so that it is the same on any keyboard and however it is pasted."""
    return unicodedata.normalize("NFKC", password).strip()


def hash_password(password: str) -> str:
    if len(_plain(password)) < MIN_LENGTH:
        raise Refused(
            "bad_request", f"A password has at least {MIN_LENGTH} characters.", "password"
        )
    return _argon2.hash(_plain(password))


def _matches(hashed: str | None, password: str) -> bool:
    if hashed is None:
        return False
    try:
        return _argon2.verify(hashed, _plain(password))
    except VerifyMismatchError:
        return False


def random_password() -> str:
    return "-".join(secrets.token_hex(3) for _ in range(4))


def _lower_priority() -> None:
    """Argon2's four threads would crowd the event loop off its core."""
    if sys.platform == "linux":  # On other systems it would apply to the whole process.
        os.nice(10)


class Hasher:
    """One hash at a time, since each takes 64 MiB."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "hasher", _lower_priority)
        self._line = asyncio.Lock()
        self.waiting = 0

    async def hash(self, password: str) -> str:
        return await self._run(lambda: hash_password(password))

    async def matches(self, hashed: str | None, password: str) -> bool:
        return await self._run(lambda: _matches(hashed, password))

    def close(self) -> None:
        self._thread.shutdown(wait=False)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Waits in line. A guess is checked against its limits, hashed and counted in one turn,
        so that many sent at once gain nothing."""
        if self.waiting >= MAX_WAITING:
            raise Refused("rate_limited", "Many are signing in just now. Try again in a moment.")
        self.waiting += 1
        try:
            async with self._line:
                yield
        finally:
            self.waiting -= 1

    async def _run(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)


def check_guesses(connection: Connection, login: str, address: str) -> None:
    limits = (
        ({"login": login, "address": address}, MAX_GUESSES_PER_NAME_AND_ADDRESS),
        ({"login": login}, MAX_GUESSES_PER_NAME),
        ({"address": address}, MAX_GUESSES_PER_ADDRESS),
    )
    recent = select(attempts.c.at).where(attempts.c.at >= now(connection) - GUESS_WINDOW_MS)
    for among, most in limits:
        latest = recent.filter_by(**among).order_by(attempts.c.at.desc())
        if at := connection.scalar(latest.offset(most - 1).limit(1)):
            minutes = (at + GUESS_WINDOW_MS - now(connection)) // 60_000 + 1
            raise Refused("rate_limited", f"Too many wrong passwords. Try again in {minutes} min.")


def count_wrong_guess(connection: Connection, login: str, address: str) -> None:
    connection.execute(attempts.delete().where(attempts.c.at < now(connection) - GUESS_WINDOW_MS))
    connection.execute(
        attempts.insert(), {"login": login, "address": address, "at": now(connection)}
    )


def forget_guesses(connection: Connection, **among: str) -> None:
    connection.execute(attempts.delete().filter_by(**among))
