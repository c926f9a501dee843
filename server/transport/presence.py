"""Reaching a player by id. `cluster/presence.py` extends this to many nodes."""

from collections.abc import Collection

from sqlalchemy import Connection

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.pushes import Push
from trialmaster.server.transport.outgoing import Frame
from trialmaster.server.transport.session import Session, Sessions


class Presence:
    def __init__(self, sessions: Sessions) -> None:
        self._sessions = sessions

    async def claim(self, session: Session, player: PlayerId) -> None:
        """Displaces the player's playing session on any other node."""

    def is_here(self, player: PlayerId) -> bool:
        return player in self._sessions.playing

    def online_among(self, connection: Connection, players: Collection[PlayerId]) -> set[PlayerId]:
        return set(filter(self.is_here, players))

    def notify(self, player: PlayerId, message: Push) -> None:
        """Pushes to a player, if they are online."""
        if session := self._sessions.playing.get(player):
            session.push(Frame(message))

    def expel(self, player: PlayerId, why: str) -> None:
        for session in self._sessions.of([player]):
            session.expel(why)
