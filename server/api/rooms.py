"""Rooms. One that has ended answers from its record."""

from contextlib import suppress
from functools import partial
from random import Random

from attrs import evolve, frozen
from msgspec.structs import replace

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import NO_ROOM, Plain, RoomId
from trialmaster.client_sdk.protocol.prompts import Preview
from trialmaster.client_sdk.protocol.rooms import (
    AboutRoom,
    Act,
    ChangeTeam,
    CreateRoom,
    Entered,
    EnterRoom,
    KickPlayer,
    OwnRooms,
    ReplayLink,
    RoomList,
    SetBots,
    StartRoom,
)
from trialmaster.server.api.routes import at_owner, route
from trialmaster.server.clock import Clock
from trialmaster.server.encounters import own
from trialmaster.server.limits import Limits
from trialmaster.server.rooms import directory, inputs, prompts, summaries
from trialmaster.server.rooms.engine import RoomEngine
from trialmaster.server.rooms.inputs import Arrival, Input
from trialmaster.server.rooms.manager import RoomManager
from trialmaster.server.rooms.record import Record
from trialmaster.server.rooms.room import Ended, Room
from trialmaster.server.rooms.routing import RoomClient, RoomRouter, Show
from trialmaster.server.rooms.settings import against_opponent, settings_for
from trialmaster.server.social import chat_history
from trialmaster.server.store.idempotency import Key, first_reply, key_of
from trialmaster.server.store.store import Store
from trialmaster.server.transport.outgoing import Frame
from trialmaster.server.transport.presence import Presence
from trialmaster.server.transport.session import ANONYMOUS, Session


@frozen
class RoomsApi:
    store: Store
    manager: RoomManager
    router: RoomRouter
    presence: Presence
    limits: Limits
    clock: Clock
    lots: Random

    @route("room.list")
    async def list_rooms(self, session: Session, request: Plain) -> RoomList:
        """Up to 100 public rooms, those that are waiting first."""
        return {"rooms": await self.store.read(directory.listings)}

    @route("room.mine")
    async def own_rooms(self, session: Session, request: Plain) -> OwnRooms:
        """The rooms in which one has a seat, the newest first."""
        player, library = session.player.id, self.manager.library
        states = await self.store.read(
            lambda c: summaries.states(c, [place.room for place in directory.places(c, player)])
        )
        return {"rooms": [summaries.summary(state, library) for state in states]}

    @route("room.create", "can_play")
    async def create(self, session: Session, request: CreateRoom) -> Entered:
        """Opens a room. The creator is seated, or is its Game Master, and gets a snapshot."""
        player = session.player
        key = key_of(player.id, request.key, request)
        reply: Entered | None = (
            await self.store.read(lambda c: first_reply(c, key)) if key else None
        )
        if reply is None:
            library, chosen = self.manager.library, request.choices.get("encounter", "")
            home_made = None
            if chosen.startswith(own.PREFIX):
                home_made = await self.store.read(
                    lambda c: own.playable(c, player.id, chosen, library)
                )
            request = against_opponent(request, library)
            settings = settings_for(request, library, self.lots, home_made)
            await self._check_room_limit(session)
            creator, sit = Arrival(player.id, player.name), inputs.Sit([], [None] * request.bots)
            if request.game_master:
                sit.game_master = creator
            else:
                sit.people.append(creator)
            reply = await self.manager.open(settings, sit, key)
        await self._show(session, Show(reply["room"]))
        return reply

    @at_owner("show")
    async def _show(self, client: RoomClient, request: Show) -> None:
        await self._attach(client, request.room, request.since)

    @route("room.join", "can_play")
    async def join(self, session: Session, request: EnterRoom) -> Entered:
        """Takes a seat or returns to one's own, also after the end. A snapshot follows."""
        return await self._join(session, await self._with_room(request))

    @at_owner("join")
    async def _join(self, client: RoomClient, request: EnterRoom) -> Entered:
        room_id, player = await self._admit(client, request), client.player
        with suppress(Ended):
            room = self._live(room_id)
            if player.id not in room.engine.members:
                await self._check_room_limit(client)
            await room.join(client, Arrival(player.id, player.name, request.team), request.since)
            return {"room": room_id, "code": room.identity.code}
        record = await self.manager.record(room_id)
        if player.id not in record.members:
            raise Refused("room_full", "That match has ended.")
        client.push(Frame(record.snapshot(player.id, request.since)))
        return {"room": room_id}

    @route("room.watch", "anyone")
    async def watch(self, session: Session, request: EnterRoom) -> Entered:
        """Watches a room. A snapshot follows. Only an event's room needs no `hello`."""
        if request.room is None:
            _check_hello(session)
        entered = await self._watch(session, await self._with_room(request))
        session.spectating = session.known is None
        return entered

    @at_owner("watch")
    async def _watch(self, client: RoomClient, request: EnterRoom) -> Entered:
        room_id = await self._admit(client, request)
        await self._attach(client, room_id, request.since)
        return {"room": room_id}

    async def _attach(self, client: RoomClient, room_id: RoomId, since: int | None) -> None:
        manager, player = self.manager, client.viewer.id
        if room_id in manager.delayed_feeds:
            seats = (await self._known(room_id)).seats
            if player not in seats and (feed := manager.delayed_feeds.get(room_id)):
                feed.admit(client, since)
                return
        try:
            await self._live(room_id).watch(client, player, since)
        except Ended:
            record = await manager.record(room_id)
            end = Frame(record.snapshot(player, since))
            # The delayed feed is on the node that owned the room, or went with a restart.
            if player not in record.seats and (held := record.seconds_held(self.clock.now())):
                self.clock.call_later(held, lambda: client.push(end))
            else:
                client.push(end)

    async def _with_room(self, request: EnterRoom) -> EnterRoom:
        if request.room is not None:
            return request
        if request.code is None:
            raise Refused("bad_request", "Name a `room` or a `code`.")
        return evolve(request, room=await self._by_code(request.code))

    async def _by_code(self, code: str) -> RoomId:
        return await self.store.read(lambda connection: directory.by_code(connection, code))

    async def _admit(self, client: RoomClient, request: EnterRoom) -> RoomId:
        """The room's id. A private one needs its code, except for those seated in it."""
        room_id = request.room or NO_ROOM
        known = await self._known(room_id)
        if not known.settings.tournament:
            _check_hello(client)
        if client.viewer.id in known.members:
            return room_id
        if isinstance(known, Record) and known.settings.private_replay:
            raise Refused("forbidden", "That match has ended, and is private to those who played.")
        if known.settings.private and not (
            request.code and await self._by_code(request.code) == room_id
        ):
            raise Refused("forbidden", "That room is private. Ask its host for the code.")
        return room_id

    async def _known(self, room_id: RoomId) -> RoomEngine | Record:
        manager = self.manager
        return (
            manager.rooms[room_id].engine
            if room_id in manager.rooms
            else await manager.record(room_id)
        )

    @route("room.start", "can_play")
    @at_owner("start")
    async def start(self, client: RoomClient, request: StartRoom) -> None:
        """The host starts the match. Bots fill the empty seats."""
        await self._submit(request.room, inputs.Start(client.player.id, request.without_bots))

    @route("room.kick", "can_play")
    @at_owner("kick")
    async def kick(self, client: RoomClient, request: KickPlayer) -> None:
        """The host removes a player before the start, for good. A Game Master can at any time."""
        await self._submit(request.room, inputs.Kick(client.player.id, request.player))

    @route("room.team", "can_play")
    @at_owner("team")
    async def change_team(self, client: RoomClient, request: ChangeTeam) -> None:
        """Changes side before the start. On a full team, a bot makes way."""
        me = client.player.id
        change = inputs.ChangeTeam(me, request.player or me, request.team, request.swap)
        await self._submit(request.room, change)
        for moved in filter(None, (change.player, change.swap)):
            await self.store.write(partial(chat_history.bar, room=request.room, reader=moved))

    @route("room.bots", "can_play")
    @at_owner("bots")
    async def set_bots(self, client: RoomClient, request: SetBots) -> None:
        """The host seats or removes a team's bots before the start."""
        change = inputs.SetBots(client.player.id, request.team, request.bots)
        await self._submit(request.room, change)

    async def _submit(self, room_id: RoomId, room_input: Input) -> None:
        try:
            await self._live(room_id).submit(room_input)
        except Ended:
            await self.manager.record(room_id)
            raise Refused("bad_request", "That match has ended.") from None

    @route("room.leave", "anyone")
    async def leave(self, session: Session, request: AboutRoom) -> None:
        """Leaves a room, which concedes a running match. A spectator stops watching.

        A Game Master who leaves closes the room.
        """
        if not session.spectating:
            _check_hello(session)
        await self._leave(session, request)
        session.unsubscribe(request.room)

    @at_owner("leave")
    async def _leave(self, client: RoomClient, request: AboutRoom) -> None:
        if feed := self.manager.delayed_feeds.get(request.room):
            feed.drop(client)
        try:
            room = self._live(request.room)
            if not client.control and client.viewer != ANONYMOUS:
                await room.submit(inputs.Leave(client.player.id))
            room.drop(client)
        except Ended:
            await self.manager.record(request.room)

    @route("room.rematch", "can_play")
    async def rematch(self, session: Session, request: AboutRoom) -> Entered:
        """The first to ask opens a new room, and the others get `rematch` and may ask too."""
        player = session.player
        if await self.manager.is_live(request.room):
            raise Refused("bad_request", "That match has not ended.")
        record = await self.manager.record(request.room)
        team = prompts.seat_of(record.members, player.id).team
        if record.game_masters:
            raise Refused("bad_request", "A table has no rematch. Its Game Master opens a new one.")
        await self._check_room_limit(session)
        bots: list[str | None] = [seat.team for seat in record.seats.values() if seat.bot]
        sit = inputs.Sit([Arrival(player.id, player.name, team)], bots)
        settings = replace(record.settings, auto_start=True, tournament=None)
        key = Key(record.room, "rematch", "")
        opened: Entered | None = await self.store.read(lambda c: first_reply(c, key))
        opened = opened or await self.manager.open(settings, sit, key)
        reply = await self._join(session, EnterRoom(opened["room"], opened["code"], team))
        seated = await self.store.read(lambda c: directory.people(c, opened["room"]))
        for other in record.seats.keys() - seated - {player.id}:
            self.presence.notify(other, {"type": "rematch", "room": record.room, "by": player.name})
        return reply

    @route("act", "can_play")
    @at_owner("act")
    async def act(self, client: RoomClient, request: Act) -> None:
        """Answers a prompt. `ok` means that it is stored.

        The same answer sent again gets `ok` and changes nothing, also after a restart or the end.
        """
        player = client.player.id
        try:
            await self._live(request.room).act(player, request)
        except Ended:
            seats = (await self.manager.record(request.room)).members
            prompts.check_repeat(seats, player, request.prompt, request.option, request.target)

    @route("preview")
    @at_owner("preview")
    async def preview(self, client: RoomClient, request: Act) -> Preview:
        """What an answer would do and cost, without giving it."""
        try:
            return await self._live(request.room).preview(client.player.id, request)
        except Ended:
            prompts.seat_of((await self.manager.record(request.room)).members, client.player.id)
            raise prompts.stale_prompt() from None

    @route("replay.share")
    async def share(self, session: Session, request: AboutRoom) -> ReplayLink:
        """A link that opens a match's replay without a token."""
        if await self.manager.is_live(request.room):
            raise Refused("bad_request", "A match has no replay until it ends.")
        record = await self.manager.record(request.room)
        scored = record.settings.daily and record.settings.daily.scored
        if scored or not record.settings.private_replay:
            return {"path": f"/api/replays/{record.room}"}
        prompts.seat_of(record.members, session.player.id)
        return {"path": f"/api/replays/{record.room}?share={record.share}", "share": record.share}

    def _live(self, room_id: RoomId) -> Room:
        room = self.manager.rooms.get(room_id)
        if room is None:
            raise Ended
        return room

    async def _check_room_limit(self, client: RoomClient) -> None:
        player = client.player.id
        if self.limits.rate_limited:
            seated = len(await self.store.read(lambda c: directory.places(c, player)))
            if seated >= self.limits.rooms_per_player:
                raise Refused(
                    "rate_limited", f"You sit in {seated} rooms, which is the limit. Leave one."
                )


def _check_hello(client: RoomClient) -> None:
    if client.viewer == ANONYMOUS:
        raise Refused("unauthenticated", "Say `hello` first.")
