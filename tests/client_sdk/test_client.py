import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.servers import act_eagerly, eventually
from trialmaster.client_sdk import Disconnected, Displaced, Refused, connect
from trialmaster.client_sdk.addresses import socket_url
from trialmaster.client_sdk.patch import diff, merged

KEYS = st.sampled_from("abc")
VALUES = st.recursive(st.integers() | st.lists(st.integers()), lambda v: st.dictionaries(KEYS, v))
VIEWS = st.dictionaries(KEYS, VALUES)


@given(VIEWS, VIEWS)
def test_a_patch_turns_one_view_into_the_other(old, new):
    assert merged(old, diff(old, new)) == new
    assert diff(new, new) == {}


@pytest.mark.parametrize("typed", ["host:1", "http://host:1/", "ws://host:1/ws", " ws://host:1 "])
def test_an_address_can_be_typed_in_several_ways(typed):
    assert socket_url(typed) == "ws://host:1/ws"


async def test_a_refusal_is_an_exception_with_its_code(server):
    async with connect(server.url, name="Ash") as client:
        with pytest.raises(Refused) as refusal:
            await client.join(code="NOSUCH")
    assert refusal.value.code == "not_found"


async def test_it_loses_no_event_and_doubles_no_answer_when_its_socket_keeps_dying(server):
    async with connect(server.url, name="Ash") as client:
        room, watcher = await client.create_room("arena", bots=1), await server.guest()
        await watcher.ok("room.watch", room=room.id, since=0)
        cuts = 6
        async for prompt in room.prompts():
            if cuts := max(0, cuts - 1):
                await eventually(lambda: client.player in server.app.sessions.playing)
                socket = server.app.sessions.playing[client.player].socket
                asyncio.get_running_loop().call_later(cuts / 1000, socket.transport.abort)
            assert await act_eagerly(client, room, prompt)
        await watcher.until(lambda: watcher.ended)
        assert (room.view, room.events) == (watcher.view, watcher.events)
        assert (await client.wallet())["valor"] == room.result["awards"][client.player]["valor"]


async def test_a_gap_in_seq_heals_by_a_snapshot(server):
    async with connect(server.url, name="Ash") as client:
        room = await client.create_room("arena", seats=4)
        session = server.app.sessions.playing[client.player]
        session.push = lambda frame: None
        await (await server.guest("Missed")).ok("room.join", room=room.id)
        del session.push
        await (await server.guest("Seen")).ok("room.join", room=room.id)
        await eventually(lambda: len(room.view["seats"]) == 3)
        assert [event["text"].split()[0] for event in room.events] == ["Ash", "Missed", "Seen"]


async def test_a_displaced_client_stays_away(server):
    async with connect(server.url, name="Ash") as old:
        room = await old.create_room("arena")
        async with connect(server.url, token=old.token) as new:
            with pytest.raises(Displaced):
                await anext(room.prompts())
            assert new.seated == [room.id]


async def test_it_gives_up_when_its_patience_ends(process):
    async with connect(process.url, name="Ash", patience=0.2) as client:
        await process.kill()
        with pytest.raises(Disconnected, match="did not come back"):
            await client.wallet()
    with pytest.raises(Disconnected, match="Cannot reach"):
        await connect(process.url, name="Ash").__aenter__()


async def test_a_finished_room_can_be_opened_and_played_again(server):
    async with connect(server.url, name="Ash") as client:
        room = await client.create_room("arena", bots=1)
        await room.leave()
        assert (await client.join(room.id)).result["reason"] == "conceded"
        assert (await room.rematch()).prompt.options[0].kind == "card"


async def test_a_room_that_refuses_the_rejoin_raises(server):
    (host,) = await server.match(1, seats=4)
    async with connect(server.url, name="Ash") as client:
        room = await client.join(host.room)
        session = server.app.sessions.playing[client.player]
        session.push = lambda frame: None
        await host.ok("room.kick", room=room.id, player=client.player)
        session.socket.transport.abort()
        with pytest.raises(Refused, match="removed"):
            await anext(room.prompts())
