"""Opening, finding and playing in rooms. A room that has ended answers from its record."""

import asyncio
from contextlib import suppress

from attrs import evolve

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.messages.rooms import AboutRoom, Act, CreateRoom, EnterRoom, KickPlayer
from trialmaster.client_sdk.messages.session import Plain
from trialmaster.client_sdk.wire import Json
from trialmaster.server.cluster.errands import Asker, Show, at_owner
from trialmaster.server.gateway import limits
from trialmaster.server.gateway.caller import Caller
from trialmaster.server.gateway.routes import Routes
from trialmaster.server.rooms import asking, directory, inputs
from trialmaster.server.rooms.inputs import Arrival, Input
from trialmaster.server.rooms.line import Frame
from trialmaster.server.rooms.record import Record
from trialmaster.server.rooms.room import Ended, Room
from trialmaster.server.rooms.table import Table
from trialmaster.server.rooms.terms import terms_of
from trialmaster.server.store.keys import Key, first_reply, key_of

routes = Routes()


@routes.on("room.list")
async def list_rooms(caller: Caller, request: Plain) -> Json:
    return {"rooms": await caller.world.store.read(directory.listings)}


@routes.on("room.create", "playing")
async def create(caller: Caller, request: CreateRoom) -> Json:
    world, player = caller.world, caller.player
    key = key_of(player.id, request.key, request)
    reply = await world.store.read(lambda c: first_reply(c, key)) if key else None
    if reply is None:
        terms = terms_of(request, world.library)
        await _check_room_limit(caller)
        sit = inputs.Sit([Arrival(player.id, player.name)], [None] * request.bots)
        reply = await world.hall.open(terms, sit, key)
    await _show(caller, Show(reply["room"]))
    return reply


@at_owner("show")
async def _show(asker: Asker, request: Show) -> None:
    await _attach(asker, request.room, request.since)


@routes.on("room.join", "playing")
async def join(caller: Caller, request: EnterRoom) -> Json:
    return await _join(caller, await _with_room(caller, request))


@at_owner("join")
async def _join(asker: Asker, request: EnterRoom) -> Json:
    room_id, player = await _admit(asker, request), asker.player
    with suppress(Ended):
        room = _live(asker, room_id)
        if player.id not in room.table.seats:
            await _check_room_limit(asker)
        await room.join(asker, Arrival(player.id, player.name, request.team), request.since)
        return {"room": room_id, "code": room.deed.code}
    record = await asker.world.hall.record(room_id)
    if player.id not in record.seats:
        raise Refused("room_full", "That match has ended.")
    asker.push(Frame(record.snapshot(player.id, request.since)))
    return {"room": room_id}


@routes.on("room.watch")
async def watch(caller: Caller, request: EnterRoom) -> Json:
    return await _watch(caller, await _with_room(caller, request))


@at_owner("watch")
async def _watch(asker: Asker, request: EnterRoom) -> Json:
    room_id = await _admit(asker, request)
    await _attach(asker, room_id, request.since)
    return {"room": room_id}


async def _attach(asker: Asker, room_id: str, since: int | None) -> None:
    hall, player = asker.world.hall, asker.player.id
    if room_id in hall.galleries:
        seats = (await _known(asker, room_id)).seats
        if player not in seats and (gallery := hall.galleries.get(room_id)):
            gallery.admit(asker, since)
            return
    try:
        await _live(asker, room_id).watch(asker, player, since)
    except Ended:
        record = await hall.record(room_id)
        end = Frame(record.snapshot(player, since))
        # The gallery is on the node that owned the room, or went with a restart.
        if player not in record.seats and (held := record.seconds_held()):
            asyncio.get_running_loop().call_later(held, asker.push, end)
        else:
            asker.push(end)


async def _with_room(caller: Caller, request: EnterRoom) -> EnterRoom:
    if request.room is not None:
        return request
    if request.code is None:
        raise Refused("bad_request", "Name a `room` or a `code`.")
    return evolve(request, room=await _by_code(caller, request.code))


async def _by_code(asker: Asker, code: str) -> str:
    return await asker.world.store.read(lambda connection: directory.by_code(connection, code))


async def _admit(asker: Asker, request: EnterRoom) -> str:
    """The room's id. A private one needs its code, except for those seated in it."""
    room_id = str(request.room)
    known = await _known(asker, room_id)
    if asker.player.id in known.seats:
        return room_id
    if isinstance(known, Record) and known.terms.private_replay:
        raise Refused("forbidden", "That match has ended, and is private to those who played.")
    if known.terms.private and not (
        request.code and await _by_code(asker, request.code) == room_id
    ):
        raise Refused("forbidden", "That room is private. Ask its host for the code.")
    return room_id


async def _known(asker: Asker, room_id: str) -> Table | Record:
    hall = asker.world.hall
    return hall.rooms[room_id].table if room_id in hall.rooms else await hall.record(room_id)


@routes.on("room.start", "playing")
@at_owner("start")
async def start(asker: Asker, request: AboutRoom) -> None:
    await _take(asker, request.room, inputs.Start(asker.player.id))


@routes.on("room.kick", "playing")
@at_owner("kick")
async def kick(asker: Asker, request: KickPlayer) -> None:
    await _take(asker, request.room, inputs.Kick(asker.player.id, request.player))


async def _take(asker: Asker, room_id: str, happening: Input) -> None:
    try:
        await _live(asker, room_id).take(happening)
    except Ended:
        await asker.world.hall.record(room_id)
        raise Refused("bad_request", "That match has ended.") from None


@routes.on("room.leave")
async def leave(caller: Caller, request: AboutRoom) -> None:
    await _leave(caller, request)
    caller.part(request.room)


@at_owner("leave")
async def _leave(asker: Asker, request: AboutRoom) -> None:
    if gallery := asker.world.hall.galleries.get(request.room):
        gallery.drop(asker)
    try:
        room = _live(asker, request.room)
        if not asker.control:
            await room.take(inputs.Leave(asker.player.id))
        room.drop(asker)
    except Ended:
        await asker.world.hall.record(request.room)


@routes.on("room.rematch", "playing")
async def rematch(caller: Caller, request: AboutRoom) -> Json:
    """The first to ask opens the new room, and the others who ask join it."""
    world, player = caller.world, caller.player
    if await world.hall.is_live(request.room):
        raise Refused("bad_request", "That match has not ended.")
    record = await world.hall.record(request.room)
    team = asking.sitter_of(record.seats, player.id).team
    await _check_room_limit(caller)
    bots: list[str | None] = [sitter.team for sitter in record.seats.values() if sitter.bot]
    sit = inputs.Sit([Arrival(player.id, player.name, team)], bots)
    terms = evolve(record.terms, auto_start=True, fixture=None)
    opened = await world.hall.open(terms, sit, Key(record.room, "rematch", ""))
    reply = await _join(caller, EnterRoom(opened["room"], opened["code"], team))
    seated = await world.store.read(lambda c: directory.people(c, opened["room"]))
    for other in record.seats.keys() - seated - {player.id}:
        world.notify(other, {"type": "rematch", "room": record.room, "by": player.name})
    return reply


@routes.on("act", "playing")
@at_owner("act")
async def act(asker: Asker, request: Act) -> None:
    player = asker.player.id
    try:
        await _live(asker, request.room).act(player, request)
    except Ended:
        seats = (await asker.world.hall.record(request.room)).seats
        asking.check_repeat(seats, player, request.prompt, request.option, request.target)


@routes.on("preview")
@at_owner("preview")
async def preview(asker: Asker, request: Act) -> Json:
    try:
        return await _live(asker, request.room).preview(asker.player.id, request)
    except Ended:
        asking.sitter_of((await asker.world.hall.record(request.room)).seats, asker.player.id)
        raise asking.stale_prompt() from None


@routes.on("replay.share")
async def share(caller: Caller, request: AboutRoom) -> Json:
    if await caller.world.hall.is_live(request.room):
        raise Refused("bad_request", "A match has no replay until it ends.")
    record = await caller.world.hall.record(request.room)
    if not record.terms.private_replay:
        return {"path": f"/api/replays/{record.room}"}
    asking.sitter_of(record.seats, caller.player.id)
    return {"path": f"/api/replays/{record.room}?share={record.share}", "share": record.share}


def _live(asker: Asker, room_id: str) -> Room:
    room = asker.world.hall.rooms.get(room_id)
    if room is None:
        raise Ended
    return room


async def _check_room_limit(asker: Asker) -> None:
    world, player = asker.world, asker.player.id
    if world.settings.rate_limits:
        seated = len(await world.store.read(lambda c: directory.places(c, player)))
        if seated >= limits.ROOMS_A_PLAYER:
            raise Refused(
                "rate_limited", f"You sit in {seated} rooms, which is the limit. Leave one."
            )
