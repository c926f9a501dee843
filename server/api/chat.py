"""Chat."""

from collections.abc import Collection
from typing import cast

from attrs import evolve, frozen
from sqlalchemy import Connection

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.accounts import AboutPlayer
from trialmaster.client_sdk.protocol.basics import NO_ROOM, Plain, PlayerId, RoomId
from trialmaster.client_sdk.protocol.chat import ChatPush, MutedList, Say
from trialmaster.server.accounts import registry, sanctions
from trialmaster.server.api.routes import at_owner, route
from trialmaster.server.clock import Clock
from trialmaster.server.limits import Limits
from trialmaster.server.rooms import directory
from trialmaster.server.rooms.delayed_feed import DelayedFeed
from trialmaster.server.rooms.manager import RoomManager, room_is_moving
from trialmaster.server.rooms.routing import RoomClient, RoomRouter
from trialmaster.server.social import chat
from trialmaster.server.social.parties import party_of
from trialmaster.server.standings import history
from trialmaster.server.store.database import now
from trialmaster.server.store.store import Store
from trialmaster.server.transport.outgoing import Frame
from trialmaster.server.transport.presence import Presence
from trialmaster.server.transport.session import Session

CHAT_AFTER_END_MS = 10 * 60_000


@frozen
class ChatApi:
    store: Store
    manager: RoomManager
    router: RoomRouter
    presence: Presence
    limits: Limits
    clock: Clock

    @route("chat.send")
    async def send(self, session: Session, request: Say) -> None:
        """Says something. Its hearers get `chat`."""
        me = session.player.id
        request = evolve(request, text=chat.clean_text(request.text))
        if self.limits.rate_limited and not session.chat.spend():
            raise Refused(
                "rate_limited", "You are talking too fast. The limit is a message a second."
            )
        if request.channel == "party":
            party = await self.store.read(lambda connection: party_of(connection, me))
            if party is None:
                raise Refused("bad_request", "You are in no party.")
            await self._say(session, evolve(request, room=None), party.names)
        elif request.room is None:
            raise Refused("bad_request", f"The {request.channel} channel needs a `room`.", "room")
        else:
            await self._say_in_room(session, request)

    @at_owner("say")
    async def _say_in_room(self, client: RoomClient, request: Say) -> None:
        me, room_id = client.player.id, request.room or NO_ROOM
        if (room := self.manager.rooms.get(room_id)) is None:
            teams = await self.store.read(lambda connection: _last_teams(connection, room_id, me))
            return await self._say(client, request, _among(me, teams, request))
        teams = {player: s.team for player, s in room.engine.seats.items() if not s.conceded}
        clients = (
            cast(RoomClient, subscriber)
            for subscriber in room.subscribers
            if not isinstance(subscriber, DelayedFeed)
        )
        spectators = [each for each in clients if each.player.id not in teams]
        if me in teams:
            overhearing = [] if request.channel == "team" else spectators
            return await self._say(client, request, _among(me, teams, request), overhearing)
        if client not in spectators or request.channel == "team":
            raise Refused("forbidden", f"You are not in that {request.channel}.")
        waiting = room.engine.state.status == "waiting"
        return await self._say(client, request, teams if waiting else (), spectators)

    async def _say(
        self,
        client: RoomClient,
        request: Say,
        players: Collection[PlayerId],
        spectators: Collection[RoomClient] = (),
    ) -> None:
        me = client.player

        def check(connection: Connection) -> set[PlayerId]:
            sanctions.check(connection, me.id, "silence")
            return chat.who_muted(connection, me.id)

        deaf = await self.store.read(check)
        frame = Frame(
            ChatPush(
                type="chat",
                channel=request.channel,
                room=request.room,
                spectator=client in spectators,
                player=me.id,
                name=me.name,
                guest=me.guest,
                text=request.text,
                at=self.clock.now(),
            )
        )
        for hearer in {client, *spectators}:
            if hearer.player.id not in deaf:
                hearer.push(frame)
        for player in players:
            if player not in deaf and (player != me.id or client.control):
                self.presence.notify(player, frame.message)

    @route("chat.mute")
    async def mute(self, session: Session, request: AboutPlayer) -> None:
        """Stops a player's messages to oneself. They are not told."""
        await self.store.write(
            lambda c: chat.mute(c, session.player.id, registry.find(c, request.player).id)
        )

    @route("chat.unmute")
    async def unmute(self, session: Session, request: AboutPlayer) -> None:
        """Hears a muted player again."""
        await self.store.write(
            lambda c: chat.unmute(c, session.player.id, registry.find(c, request.player).id)
        )

    @route("chat.muted")
    async def muted(self, session: Session, request: Plain) -> MutedList:
        """Whom one has muted."""
        return {"players": await self.store.read(lambda c: chat.muted_by(c, session.player.id))}


def _last_teams(connection: Connection, room: RoomId, speaker: PlayerId) -> dict[PlayerId, str]:
    summary = history.summary(connection, room)
    if summary is None and directory.owners(connection, [room]):
        raise room_is_moving()
    if (
        summary is None
        or speaker not in summary.seats
        or now(connection) > summary.ended + CHAT_AFTER_END_MS
    ):
        raise Refused("not_found", "You are in no such room.")
    return {player: seat["team"] for player, seat in summary.seats.items()}


def _among(speaker: PlayerId, teams: dict[PlayerId, str], request: Say) -> list[PlayerId]:
    return [p for p in teams if request.channel == "room" or teams[p] == teams[speaker]]
