"""A node stops, dies or freezes in mid-match."""

import asyncio
import signal

from sqlalchemy import func, select

from support.accounts import closed, pushed
from support.careers import trade_blows
from support.cluster import duel, insist, replayed
from support.servers import eventually
from trialmaster.server import ledger
from trialmaster.server.cluster import leases
from trialmaster.server.store.schema.core import results, transfers


async def test_a_stopping_node_hands_its_rooms_over(east, west):
    ash, bo = await duel(east, west, west)
    await ash.step()
    open_prompt = bo.prompt["id"]
    await east.stop()
    await bo.until(lambda: len(pushed(bo, "snapshot")) == 2)
    assert bo.prompt["id"] == open_prompt
    assert list(west.app.manager.rooms) == [bo.room]
    first, second = await asyncio.gather(ash.play_out(), bo.play_out())
    assert first == second
    assert ash.gaps == bo.gaps == 0


async def test_a_dead_nodes_match_goes_on_at_another(apart, west):
    ash, bo = await duel(apart, apart, west)
    await ash.step()
    seen = ash.view
    await apart.kill()
    await closed(ash)
    ash = await west.again(ash)
    await insist(ash, "room.join", room=ash.hello["rooms"][0])
    assert ash.view == seen
    await insist(bo, "act", **bo.answer())
    await asyncio.gather(ash.play_out(), bo.play_out())
    assert bo.events == (await replayed(west, bo))[-len(bo.events) :]


async def test_a_node_frozen_past_its_lease_writes_nothing_more(apart, west):
    ash, bo = await duel(apart, apart, west)
    await trade_blows(ash, bo)
    room = ash.room
    apart.child.send_signal(signal.SIGSTOP)
    try:
        conceding = asyncio.create_task(ash.ask("room.leave", room=room))
        await eventually(lambda: room in west.app.manager.rooms)
        await insist(bo, "room.leave", room=room)
    finally:
        apart.child.send_signal(signal.SIGCONT)
    await conceding
    await insist(ash, "room.watch", room=room)
    assert ash.events_of("ended")[-1]["winners"] == [ash.player]

    def books(connection):
        winners = connection.scalars(select(results.c.player).filter_by(room=room, won=True)).all()
        paid = select(transfers.c.key, func.count()).group_by(transfers.c.key)
        return winners, len(connection.execute(paid).all()), ledger.audit(connection).faults

    winners, payouts, faults = await west.app.store.read(books)
    assert (winners, faults) == ([ash.player], [])
    assert (
        payouts
        == sum(any(pay.values()) for pay in ash.events_of("ended")[-1]["awards"].values())
        == 1
    )


async def test_clocks_stop_while_a_node_is_out_of_touch(east, monkeypatch):
    ash, _ = await duel(east, east, east)
    room = east.app.manager.rooms[ash.room]
    with monkeypatch.context() as patch:
        patch.setattr(type(east.app.membership.bus), "working", False)
        await eventually(lambda: not east.app.manager.clock.running)
        stopped_at = room.now()
        assert await ash.refusal("act", **ash.answer()) == "unavailable"
        assert (await east.get("/healthz"))[0] == 503
        assert room.now() == stopped_at
    await insist(ash, "act", **ash.answer())
    assert (await east.get("/healthz"))[0] == 200


async def test_a_frozen_database_stops_play_and_then_it_goes_on(east, west, shared_postgres):
    ash, bo = await duel(east, east, west)
    with shared_postgres.frozen():
        await eventually(lambda: not west.app.manager.clock.running)
        assert await bo.refusal("room.leave", room=bo.room) == "unavailable"
    await insist(bo, "room.leave", room=bo.room)
    await ash.until(lambda: ash.ended)
    assert ash.events_of("ended")[-1]["winners"] == [ash.player]


async def test_no_node_is_removed_by_a_query_that_waited_out_an_outage(east, monkeypatch):
    node, looks, buried = east.app.membership, [], []

    def lapsed_meanwhile(_):
        node._steady_since = float("inf")
        looks.append(True)
        return ["n_other"]

    with monkeypatch.context() as patch:
        patch.setattr(leases, "lapsed", lapsed_meanwhile)
        patch.setattr(leases, "remove_node", lambda _, name: buried.append(name))
        await eventually(lambda: looks)
        node._behind = True
        await eventually(lambda: not node._behind)  # That round of adopting is over.
    assert buried == []
