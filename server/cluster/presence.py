"""Where each player's one playing connection is: a node, and a session's number there."""

from collections.abc import Collection
from time import monotonic
from typing import cast

from sqlalchemy import Connection, bindparam, select
from sqlalchemy.dialects.postgresql import insert

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId, RoomId, TournamentId
from trialmaster.client_sdk.protocol.pushes import Push
from trialmaster.server.cluster.messages import Displace, Expel, Notice
from trialmaster.server.cluster.reliable import ReliableMessages
from trialmaster.server.cluster.router import ClusterRouter
from trialmaster.server.rooms.directory import seated_push
from trialmaster.server.store.schema.core import presence, rooms, seats
from trialmaster.server.store.schema.matchmaking import tickets
from trialmaster.server.store.store import Store
from trialmaster.server.transport.presence import Presence
from trialmaster.server.transport.session import Session, Sessions

_ARRIVE = insert(presence)
_DEPART = presence.delete().filter_by(
    player=bindparam("who"), node=bindparam("at"), line=bindparam("on")
)


class ClusterPresence(Presence):
    def __init__(
        self,
        sessions: Sessions,
        store: Store,
        node: str,
        reliable: ReliableMessages,
        router: ClusterRouter,
    ) -> None:
        super().__init__(sessions)
        sessions.on_release.append(self._note_departure)
        self._store = store
        self._node = node
        self._reliable = reliable
        self._router = router
        self._departed: set[tuple[PlayerId, int]] = set()
        """Players and session numbers that the table may still hold."""

    async def claim(self, session: Session, player: PlayerId) -> None:
        node, here = self._node, (player, session.number)
        self._router.register(session)
        self._departed.discard(here)
        try:
            older = await self._store.write(lambda c: _arrive(c, player, node, session.number))
        except Refused:
            self._departed.add(here)  # It may have been stored.
            raise
        if session.closing:
            self._departed.add(here)
        if older and older[0] == node:
            self.displace(older[1])
        elif older:
            self._reliable.send(older[0], Displace(older[1]))

    def online_among(self, connection: Connection, players: Collection[PlayerId]) -> set[PlayerId]:
        query = select(presence.c.player).where(presence.c.player.in_(players))
        return set(connection.scalars(query)) if players else set()

    def notify(self, player: PlayerId, message: Push) -> None:
        """A session here may be one that the player has left for another node, so all are told."""
        self.notify_here(player, message)
        self._reliable.send_to_all(Notice(player, dict(message)))

    def take_notice(self, notice: Notice, age: float) -> None:
        """One that is sent again is not for a later connection, which may have had it elsewhere."""
        session = self._sessions.playing.get(notice.player)
        if session and session.since <= monotonic() - age:
            self.notify_here(notice.player, cast(Push, notice.message))

    def expel(self, player: PlayerId, why: str) -> None:
        super().expel(player, why)
        self._reliable.send_to_all(Expel(player, why))

    def take_expulsion(self, expel: Expel, age: float) -> None:
        for session in self._sessions.of([expel.player]):
            if session.since <= monotonic() - age:
                session.expel(expel.why)

    notify_here = Presence.notify

    def displace(self, number: int) -> None:
        if session := self._router.session(number):
            session.displace()

    async def store_departures(self) -> None:
        if departed := set(self._departed):
            await self._store.write(lambda c: _depart(c, self._node, departed))
            self._departed -= departed

    async def confirm_all(self) -> None:
        """After missed messages: displaces those who have connected to another node since."""
        playing = dict(self._sessions.playing)
        numbers = {player: session.number for player, session in playing.items()}
        for player in await self._store.write(lambda c: _confirm(c, self._node, numbers)):
            playing[player].displace()

    async def repeat_calls(self) -> None:
        """After missed messages: tells players of the seats that they have been given."""
        called = await self._store.read(lambda c: _called_players(c, self._node))
        for player, room, tournament, call in called:
            session = self._sessions.playing.get(player)
            if session and not self._router.follows(session, room):
                self.notify_here(player, seated_push(room, tournament, call))

    def _note_departure(self, session: Session) -> None:
        if session.known and not session.control:
            self._departed.add((session.known.id, session.number))


def _arrive(
    connection: Connection, player: PlayerId, node: str, session: int
) -> tuple[str, int] | None:
    """Returns the connection that this one takes over from."""
    older = connection.execute(select(presence).filter_by(player=player)).first()
    here = {"node": node, "line": session}
    upsert = _ARRIVE.on_conflict_do_update(index_elements=["player"], set_=here)
    connection.execute(upsert, {"player": player, **here})
    return (
        (older.node, older.line) if older and (older.node, older.line) != (node, session) else None
    )


def _depart(connection: Connection, node: str, sessions: Collection[tuple[PlayerId, int]]) -> None:
    connection.execute(
        _DEPART, [{"who": player, "at": node, "on": session} for player, session in sessions]
    )


def _confirm(connection: Connection, node: str, sessions: dict[PlayerId, int]) -> set[PlayerId]:
    """Stores the sessions that are missing. Returns the players who have connected elsewhere."""

    def unconfirmed() -> set[PlayerId]:
        stored = connection.execute(select(presence).filter_by(node=node))
        return {player for player, _ in sessions.items() - {(r.player, r.line) for r in stored}}

    if rows := [{"player": p, "node": node, "line": sessions[p]} for p in unconfirmed()]:
        connection.execute(_ARRIVE.on_conflict_do_nothing(), rows)
    return unconfirmed() if rows else set()


def _called_players(
    connection: Connection, node: str
) -> list[tuple[PlayerId, RoomId, TournamentId | None, str | None]]:
    """The player, room, event and call, for each seat that a queue or an event gave out here."""
    matched = (tickets.c.player == seats.c.player) & (tickets.c.room == seats.c.room)
    query = (
        select(seats.c.player, seats.c.room, rooms.c.event, seats.c.call)
        .join(rooms)
        .join(presence, presence.c.player == seats.c.player)
        .outerjoin(tickets, matched)
        .where(presence.c.node == node, seats.c.call.is_not(None) | tickets.c.room.is_not(None))
    )
    return [(row.player, row.room, row.event, row.call) for row in connection.execute(query)]
