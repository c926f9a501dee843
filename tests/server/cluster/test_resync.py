"""Nobody is left waiting for ever."""

import asyncio

from support.accounts import account, pushed
from support.cluster import duel, insist
from support.servers import eventually
from support.tournaments import RunningTournament
from trialmaster.server.cluster import messages
from trialmaster.server.rooms import manager
from trialmaster.server.store.schema.core import rooms


async def lose(*_):
    pass


async def test_a_private_matchs_spectator_sees_the_end_that_a_message_lost(east, west, monkeypatch):
    ash, _ = await duel(east, east, east, private=True)
    fan = await west.guest("Fan")
    await fan.ok("room.watch", code=east.app.manager.rooms[ash.room].identity.code)
    with monkeypatch.context() as patch:
        patch.setattr(east.app.membership.bus._nats, "publish", lose)
        await ash.ok("room.leave", room=ash.room)
    await fan.until(lambda: fan.events_of("ended"))


async def test_a_spectator_who_has_been_shown_nothing_yet_follows_a_room_that_moves(east, node):
    cup = await RunningTournament.of(
        east, await account(east, "Host", "organizer"), 2, delay_seconds=2
    )
    await cup.do("start")
    room = await cup.sit("R1-1", *cup.players)
    await cup.players[0].until(lambda: cup.players[0].view["status"] == "playing")
    await east.stop()
    heir, west = await node(), await node()
    west.app.membership.stop_adopting()
    await eventually(lambda: room in heir.app.manager.delayed_feeds)
    feed = heir.app.manager.delayed_feeds[room]
    feed._shown, feed._show = None, lambda _: None  # However slow this machine is.
    west.app.membership.start_adopting()
    fan = await west.guest("Fan")
    await fan.ok("room.watch", room=room)
    await heir.stop()
    await fan.until(lambda: fan.view)


async def test_a_node_dials_again_after_nats_has_thrown_it_out(east, west):
    ash, bo = await duel(east, east, west)
    first = west.app.membership.bus._nats
    first._transport.write(b"NONSENSE\r\n")
    await eventually(lambda: first.is_closed)
    await insist(ash, "room.leave", room=ash.room)
    await bo.until(lambda: bo.ended)


async def test_a_message_that_cannot_be_sent_leaves_a_gap(east, west):
    _, bo = await duel(east, east, west)
    east.app.membership.bus.send(west.app.membership.name, messages.SessionClosed(2**64))
    await bo.until(lambda: len(pushed(bo, "snapshot")) == 2)


async def test_a_node_adopts_rooms_while_it_waits_for_snapshots(east, west, monkeypatch):
    ash, _ = await duel(east, east, west)
    waiting = asyncio.Event()

    async def wait_for_ever(*_):
        waiting.set()
        await asyncio.Future()

    monkeypatch.setattr(west.app.router, "_exchange", wait_for_ever)
    west.app.router.lose_owner(east.app.membership.name)
    await waiting.wait()
    await east.stop()
    await eventually(lambda: ash.room in west.app.manager.rooms)


async def test_a_room_held_under_an_old_epoch_is_loaded_again_unasked(node, monkeypatch):
    monkeypatch.setattr(manager, "POLL_SECONDS", 0.05)
    east = await node()
    ash, _ = await duel(east, east, east)
    old = east.app.manager.rooms[ash.room]
    await east.app.store.write(lambda c: c.execute(rooms.update().values(epoch=100)))
    await eventually(lambda: east.app.manager.rooms.get(ash.room, old) is not old)
    await insist(ash, "act", **ash.answer())
