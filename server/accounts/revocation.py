"""Keeps open sessions true to the stored tokens, roles and bans, whoever changed them."""

from collections.abc import Collection

from sqlalchemy import Connection, select

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.wire import SIGNED_OUT
from trialmaster.server.accounts.sanctions import admit
from trialmaster.server.clock import Clock
from trialmaster.server.store.players import Player
from trialmaster.server.store.schema.accounts import access_changes
from trialmaster.server.store.store import Store
from trialmaster.server.transport.session import Sessions

POLL_SECONDS = 1.0
OVERLAP_MS = 10_000
"""A change is dated before it commits, and a `hello` may be under way, so polls overlap."""


class Revocation:
    def __init__(self, store: Store, sessions: Sessions, clock: Clock) -> None:
        self._store = store
        self._sessions = sessions
        self._clock = clock
        self._polled = clock.now()

    async def poll(self) -> None:
        began = self._clock.now()  # It is before the last poll if the clock has been set back.
        since = min(self._polled, began) - OVERLAP_MS
        query = select(access_changes.c.player).where(access_changes.c.at > since)
        await self.review(await self._store.read(lambda c: set(c.scalars(query))))
        self._polled = began

    async def review(self, players: Collection[PlayerId]) -> None:
        if not (sessions := self._sessions.of(players)):
            return
        found = await self._store.read(lambda c: [_admission(c, s.token) for s in sessions])
        for session, admission in zip(sessions, found, strict=True):
            if isinstance(admission, Player):
                session.known = admission
            elif admission.code == "forbidden":
                session.expel(admission.message)
            elif not session.closing:
                session.close(SIGNED_OUT, "You have been signed out.")


def _admission(connection: Connection, token: str) -> Player | Refused:
    try:
        return admit(connection, token)
    except Refused as refusal:
        return refusal
