"""Connecting."""

from collections.abc import Callable

from attrs import frozen
from sqlalchemy import Connection

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import Plain
from trialmaster.client_sdk.protocol.session import Hello, Welcome, World
from trialmaster.server.accounts.sanctions import admit
from trialmaster.server.api.routes import route
from trialmaster.server.limits import Limits
from trialmaster.server.rooms import directory
from trialmaster.server.store.players import (
    Player,
    add_player,
    issue_token,
    note_seen,
    was_seen_today,
)
from trialmaster.server.store.store import Store
from trialmaster.server.transport.outgoing import Frame
from trialmaster.server.transport.presence import Presence
from trialmaster.server.transport.session import Session


@frozen
class HelloApi:
    store: Store
    presence: Presence
    limits: Limits
    world_id: Callable[[], str]
    """It is known only once the server has started."""

    @route("hello", "anyone")
    async def hello(self, session: Session, request: Hello) -> Welcome:
        """Says who this connection is. Give a `name` or a `token`."""
        store, token, name = self.store, request.token, request.name
        if session.known is not None:
            raise Refused("bad_request", "This connection has already said `hello`.")
        if token is not None:
            player = await self._returning(token)
            return await self._welcome(session, player, token, control=request.control, new=False)
        if name is None:
            raise Refused("bad_request", "`hello` needs a `name` or a `token`.")
        if self.limits.rate_limited and not session.socket.address.guests.spend():
            raise Refused(
                "rate_limited", "Too many new guests from your address. Try again shortly."
            )

        def add_guest(connection: Connection) -> tuple[Player, str]:
            guest = add_player(connection, name, disposable=True)
            return guest, issue_token(connection, guest.id)

        return await self._welcome(
            session, *await store.write(add_guest), control=request.control, new=True
        )

    async def _returning(self, token: str) -> Player:
        def look_up(connection: Connection) -> tuple[Player, bool]:
            player = admit(connection, token)
            return player, not player.guest or was_seen_today(connection, player.id)

        player, noted = await self.store.read(look_up)
        if not noted:  # Admitted again, since a sweep may have deleted them meanwhile.
            await self.store.write(lambda c: note_seen(c, admit(c, token).id))
        return player

    async def _welcome(
        self, session: Session, player: Player, token: str, *, control: bool, new: bool
    ) -> Welcome:
        if not control:
            await self.presence.claim(session, player.id)
        if session.closing:
            raise Refused("unavailable", "This connection is closing.")
        # Online first, so that a seat given meanwhile is either pushed or read.
        session.identify(player, token, control=control)
        try:
            places = [] if new else await self.store.read(lambda c: directory.places(c, player.id))
        except Refused:
            session.release()
            session.known = None
            session.await_hello()
            raise
        for place in places:
            if place.call and not control:
                session.push(Frame(directory.seated_push(place.room, place.event, place.call)))
        return {
            "player": player.id,
            "name": player.name,
            "role": player.role,
            "guest": player.guest,
            "world": self.world_id(),
            "token": token,
            "rooms": [place.room for place in places],
        }

    @route("world", "anyone")
    async def which_world(self, session: Session, request: Plain) -> World:
        """The id of this server's world, by which a client finds its token."""
        return {"world": self.world_id()}

    @route("ping", "anyone")
    async def ping(self, session: Session, request: Plain) -> None:
        """A heartbeat for clients that cannot send the WebSocket's own, as browsers cannot."""
