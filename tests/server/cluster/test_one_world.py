"""Whichever node a player comes through, it is the same game."""

import asyncio
from collections import Counter

from support.accounts import account, closed, pushed
from support.careers import endow, things
from support.cluster import duel, replayed
from support.seasons import BALLOT, draft
from support.servers import PATIENCE, eventually
from support.tournaments import RunningTournament, calls
from trialmaster.client_sdk.wire import DISPLACED, EXPELLED
from trialmaster.server import ledger


async def test_a_match_is_played_and_watched_through_a_node_that_does_not_own_it(east, west):
    ash, bo = await duel(east, east, west)
    fan = await west.guest("Fan")
    assert [room["room"] for room in (await fan.ok("room.list"))["rooms"]] == [ash.room]
    await fan.ok("room.watch", room=ash.room)
    assert (list(east.app.manager.rooms), west.app.manager.rooms) == ([ash.room], {})
    assert await bo.refusal("act", **bo.answer(999)) == "illegal_option"
    await fan.ok("chat.send", room=ash.room, text="Go on!")
    await ash.ok("chat.send", room=ash.room, text="Good luck")
    ended = await asyncio.gather(ash.play_out(), bo.play_out())
    await fan.until(lambda: fan.ended)
    assert ended[0] == ended[1] == fan.events_of("ended")[0]
    assert ash.gaps == bo.gaps == fan.gaps == 0
    assert [push["text"] for push in pushed(bo, "chat")] == ["Good luck"]
    assert [push["text"] for push in pushed(fan, "chat")] == ["Go on!", "Good luck"]
    assert (await west.get(f"/api/replays/{ash.room}"))[0] == 200
    again = await bo.ok("room.rematch", room=bo.room)
    await ash.until(lambda: pushed(ash, "rematch"))
    assert (await ash.ok("room.rematch", room=ash.room))["room"] == again["room"]


async def test_a_player_has_one_connection_in_the_whole_cluster(east, west):
    ash, _ = await duel(east, east, east)
    moved = await west.again(ash)
    assert await closed(ash) == DISPLACED
    assert moved.hello["rooms"] == [ash.room]
    helper = await east.again(ash, control=True)
    assert (await helper.ok("profile.get"))["online"]
    await moved.ok("room.join", room=ash.room)
    assert moved.prompt["id"] == ash.prompt["id"]
    admin = await account(east, "Admin", "admin")
    await admin.ok("admin.kick", player=ash.player, reason="Testing")
    assert await closed(moved) == EXPELLED


async def test_a_party_queues_and_talks_across_nodes(east, west):
    ash, bo, cy, di = [await node.guest() for node in (east, west, west, east)]
    await bo.ok("party.join", code=(await ash.ok("party.create"))["party"]["code"])
    news = await ash.until(lambda: [p for p in pushed(ash, "party") if p["party"]["members"][1:]])
    assert [member["online"] for member in news[-1]["party"]["members"]] == [True, True]
    await ash.ok("chat.send", channel="party", text="Ready?")
    await bo.until(lambda: pushed(bo, "chat"))
    for peer in ash, cy, di:
        await peer.ok("queue.join", mode="arena", seats=4)
    rooms = {(await peer.until(lambda p=peer: calls(p)))[0] for peer in (ash, bo, cy, di)}
    assert len(rooms) == 1
    await bo.ok("room.join", room=rooms.pop())
    seats = bo.view["seats"]
    assert seats[ash.player]["team"] == seats[bo.player]["team"] != seats[cy.player]["team"]


async def test_twenty_purchases_of_sixty_through_two_nodes_buy_one(east, west):
    ash = await east.guest()
    await endow(east, ash, honor=100)
    hands = [await node.again(ash, control=True) for node in (east, west) * 10]
    asking = (hand.ask("vendor.buy", item="gambeson", key=f"k{n}") for n, hand in enumerate(hands))
    codes = Counter(reply.get("code", "ok") for reply in await asyncio.gather(*asking))
    assert codes == {"ok": 1, "insufficient_points": 19}
    assert (len(await things(ash)), (await ash.ok("wallet"))["honor"]) == (1, 40)
    assert not (await west.app.store.read(ledger.audit)).faults


async def test_an_event_is_run_from_one_node_and_played_on_both(east, west):
    cup = await RunningTournament.of(east, await account(east, "Host", "organizer"), 2)
    cup.server = west
    one, two, three, four = *cup.players, await cup.enter(), await cup.enter()
    await cup.do("start")
    for peer in cup.players:
        await peer.until(lambda peer=peer: calls(peer))
    await cup.beat("R1-1", four, one)
    room = await cup.sit("R1-2", two, three)
    cup.host = await west.again(cup.host)
    await cup.do("pause")
    await three.until(lambda: three.view["status"] == "paused")
    await cup.do("resume")
    await two.ok("room.leave", room=room)
    await cup.beat("R2-1", three, four)
    assert await cup.places() == {"P3": 1, "P4": 2, "P1": 3, "P2": 3}


async def test_a_season_published_on_one_node_is_played_on_another(east, west):
    files = {name: data.decode() for name, data in draft({"end": BALLOT}).items()}
    await (await account(east, "Writer", "author")).ok("season.publish", files=files)
    await eventually(lambda: "tale" in west.app.manager.library.seasons)
    (ash,) = await west.match(1, "sole-survivor", season="tale", bots=1)
    assert ash.view["story"]["season"]["id"] == "tale"


async def test_a_frame_over_the_largest_payload_of_nats_arrives_whole(east, west, monkeypatch):
    monkeypatch.setattr(east.app.membership.bus._nats, "_max_payload", 600)
    ash, bo = await duel(east, east, west)
    assert max(map(len, bo.frames)) > 1200
    assert bo.view["seats"] == ash.view["seats"]


async def test_lost_messages_heal_by_a_snapshot_with_the_missed_events(east, west, monkeypatch):
    ash, bo = await duel(east, east, west)

    async def lose(*_):
        pass

    with monkeypatch.context() as patch:
        patch.setattr(east.app.membership.bus._nats, "publish", lose)
        await ash.step()
    await bo.until(lambda: len(pushed(bo, "snapshot")) == 2)
    async with asyncio.timeout(PATIENCE):
        await bo.step()
        await ash.ok("room.leave", room=ash.room)
    await bo.until(lambda: bo.ended)
    assert bo.gaps == 0
    assert bo.events == (await replayed(west, bo))[-len(bo.events) :]


async def test_a_spectator_on_another_node_waits_out_the_delay(east, west):
    host = await account(east, "Host", "organizer")
    cup = await RunningTournament.of(east, host, 2, delay_seconds=600)
    await cup.do("start")
    room = await cup.sit("R1-1", *cup.players)
    await cup.players[0].step()
    for node in east, west:
        fan = await node.guest("Fan")
        await fan.ok("room.watch", room=room)
        assert fan.view["status"] == "waiting"


async def test_no_node_gives_a_delayed_result_early(east, west):
    cup = await RunningTournament.of(
        east, await account(east, "Host", "organizer"), 2, delay_seconds=4
    )
    await cup.do("start")
    room = await cup.beat("R1-1", *cup.players)
    watchers = [await node.guest("Watcher") for node in (east, west)]
    for node, watcher in zip((east, west), watchers, strict=True):
        await watcher.ok("room.watch", room=room)
        assert (await node.get(f"/api/replays/{room}"))[0] == 404
        assert not watcher.ended
    for watcher in watchers:
        await watcher.until(lambda watcher=watcher: watcher.ended)
    assert (await west.get(f"/api/replays/{room}"))[0] == 200


async def test_an_event_is_run_played_and_watched_through_both_nodes(east, west):
    host = await account(east, "Wren", "organizer")
    league = (await host.ok("league.create", name="Winter"))["league"]
    cup = await RunningTournament.of(
        east, host, 2, format="swiss", top_cut=2, league=league, delay_seconds=0.2
    )
    cup.server = west
    for _ in range(2):
        await cup.enter()
    await cup.do("start")
    cup.host, fans = await west.again(host, control=True), [await east.dial(), await west.dial()]
    one, two, three, four = cup.players
    room = (await cup.match("R1-1", "waiting"))["room"]
    for fan in fans:
        await fan.ok("room.watch", room=room)
    for game in (
        ("R1-1", one, three),
        ("R1-2", two, four),
        ("R2-1", one, two),
        ("R2-2", four, three),
    ):
        await cup.beat(*game)
    await cup.beat("R3-1", two, one)
    assert await cup.places() == {"P2": 1, "P1": 2, "P4": 3, "P3": 4}
    for fan in fans:
        await fan.until(lambda fan=fan: fan.ended)
        table = (await fan.ok("league.get", league=league))["standings"]
        assert [row["points"] for row in table] == [10, 7, 5, 4]
