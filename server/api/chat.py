"""Chat."""

from collections.abc import Collection
from typing import cast

from attrs import evolve, frozen
from sqlalchemy import Connection

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.accounts import AboutPlayer
from trialmaster.client_sdk.protocol.basics import NO_ROOM, Plain, PlayerId, RoomId
from trialmaster.client_sdk.protocol.chat import (
    Channel,
    ChatHistory,
    ChatPush,
    MutedList,
    ReadChat,
    Say,
)
from trialmaster.server.accounts import registry, sanctions
from trialmaster.server.api.routes import at_owner, route
from trialmaster.server.clock import Clock
from trialmaster.server.limits import Limits
from trialmaster.server.rooms import directory
from trialmaster.server.rooms.delayed_feed import DelayedFeed
from trialmaster.server.rooms.manager import RoomManager, room_is_moving
from trialmaster.server.rooms.routing import RoomClient, RoomRouter
from trialmaster.server.rooms.waiting_room import GAME_MASTER
from trialmaster.server.social import chat, chat_history
from trialmaster.server.social.chat_history import Audience
from trialmaster.server.social.parties import party_of
from trialmaster.server.standings import history
from trialmaster.server.store.database import now
from trialmaster.server.store.store import Store
from trialmaster.server.transport.outgoing import Frame
from trialmaster.server.transport.presence import Presence
from trialmaster.server.transport.session import ANONYMOUS, Session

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
            await self._say(session, evolve(request, room=None), Audience(party.id), party.names)
        elif request.room is None:
            raise _needs_room(request.channel)
        else:
            await self._say_in_room(session, request)

    @at_owner("say")
    async def _say_in_room(self, client: RoomClient, request: Say) -> None:
        me, room = client.player.id, request.room or NO_ROOM
        teams, spectators, waiting = await self._company(client, room, request.channel)
        if me not in teams:
            audience = Audience(room, for_players=waiting)
            await self._say(client, request, audience, teams if waiting else (), spectators)
        elif request.channel == "team":
            rivals = [player for player in teams if teams[player] != teams[me]]
            audience = Audience(room, team=teams[me], rivals=rivals)
            await self._say(client, request, audience, teams.keys() - rivals)
        else:
            await self._say(client, request, Audience(room), teams, spectators)

    async def _company(
        self, client: RoomClient, room_id: RoomId, channel: Channel | None
    ) -> tuple[dict[PlayerId, str], list[RoomClient], bool]:
        """Each player's team, the spectators, and whether the room waits. It refuses outsiders."""
        me = client.player.id
        if (room := self.manager.rooms.get(room_id)) is None:
            return await self.store.read(lambda c: _last_teams(c, room_id, me)), [], False
        teams = {player: s.team for player, s in room.engine.members.items() if not s.conceded}
        clients = (
            cast(RoomClient, subscriber)
            for subscriber in room.subscribers
            if not isinstance(subscriber, DelayedFeed)
        )
        spectators = [each for each in clients if each.viewer.id not in (*teams, ANONYMOUS.id)]
        if me not in teams and (client not in spectators or channel == "team"):
            raise Refused("forbidden", f"You are not in that {channel or 'room'}.")
        return teams, spectators, room.engine.state.status == "waiting"

    async def _say(
        self,
        client: RoomClient,
        request: Say,
        audience: Audience,
        players: Collection[PlayerId],
        spectators: Collection[RoomClient] = (),
    ) -> None:
        me = client.player
        line = ChatPush(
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

        def keep(connection: Connection) -> set[PlayerId] | None:
            sanctions.check(connection, me.id, "silence")
            new = chat_history.keep(connection, line, audience, request.key)
            return chat.who_muted(connection, me.id) if new else None

        if (deaf := await self.store.write(keep)) is None:
            return
        frame = Frame(line)
        for hearer in {client, *spectators}:
            if hearer.player.id not in deaf:
                hearer.push(frame)
        for player in players:
            if player not in deaf and (player != me.id or client.control):
                self.presence.notify(player, line)

    @route("chat.history")
    async def history(self, session: Session, request: ReadChat) -> ChatHistory:
        """Of a room's or the party's last 100 lines within a day, those that one may hear."""
        me = session.player.id
        if request.room and request.channel != "party":
            return await self._room_history(session, request)
        if request.channel and request.channel != "party":
            raise _needs_room(request.channel)

        def read(connection: Connection) -> list[ChatPush]:
            party = party_of(connection, me)
            return chat_history.read(connection, party.id, me, None, playing=True) if party else []

        return {"messages": await self.store.read(read)}

    @at_owner("chat history")
    async def _room_history(self, client: RoomClient, request: ReadChat) -> ChatHistory:
        me, room = client.player.id, request.room or NO_ROOM
        team = (await self._company(client, room, request.channel))[0].get(me)
        lines = await self.store.read(
            lambda c: chat_history.read(c, room, me, team, playing=team is not None)
        )
        return {"messages": [line for line in lines if request.channel in (None, line["channel"])]}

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
    if summary and now(connection) <= summary.ended + CHAT_AFTER_END_MS:
        teams = {player: seat["team"] for player, seat in summary.seats.items()}
        teams |= {summary.game_master: GAME_MASTER} if summary.game_master else {}
        if speaker in teams:
            return teams
    raise Refused("not_found", "You are in no such room.")


def _needs_room(channel: Channel) -> Refused:
    return Refused("bad_request", f"The {channel} channel needs a `room`.", "room")
