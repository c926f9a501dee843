import pytest

from support.accounts import account, make_party, pushed
from support.servers import serving
from trialmaster.server.clock import DAY
from trialmaster.server.maintenance.retention import drop_day_old_rows
from trialmaster.server.social.chat_history import KEPT_LINES
from trialmaster.server.store.schema.social import chat_lines


async def history(peer, **fields):
    return [line["text"] for line in (await peer.ok("chat.history", **fields))["messages"]]


async def watcher(server, room):
    peer = await server.guest("Watcher")
    await peer.ok("room.watch", room=room)
    return peer


async def test_each_reads_what_each_could_have_heard(server):
    red, blue = await server.match(2, seats=4)
    room, early = red.room, await watcher(server, red.room)
    await early.ok("chat.send", room=room, text="before")
    await red.ok("chat.send", room=room, text="all")
    await red.ok("chat.send", room=room, channel="team", text="red plan")
    late = await server.guest("Late")
    await late.ok("room.join", room=room, team="red")
    await red.ok("room.start", room=room)
    await early.ok("chat.send", room=room, text="behind you")

    assert (await red.ok("chat.history", room=room))["messages"] == pushed(red, "chat")
    assert await history(late, room=room) == ["before", "all", "red plan"]
    assert await history(late, room=room, channel="team") == ["red plan"]
    assert await history(blue, room=room) == ["before", "all"]
    assert await history(await watcher(server, room), room=room) == ["before", "all", "behind you"]
    assert await early.refusal("chat.history", room=room, channel="team") == "forbidden"
    assert await (await server.guest()).refusal("chat.history", room=room) == "forbidden"
    assert await red.refusal("chat.history", channel="room") == "bad_request"
    await blue.ok("chat.mute", player=red.player)
    assert await history(blue, room=room) == ["before"]


async def test_changing_sides_does_not_show_what_that_side_has_said(server):
    red, spy = await server.match(2, seats=4)
    await red.ok("chat.send", room=red.room, channel="team", text="red plan")
    await spy.ok("room.team", room=red.room, team="red")
    assert await history(spy, room=red.room) == []
    late = await server.guest()
    await late.ok("room.join", room=red.room, team="blue")
    await red.ok("room.team", room=red.room, team="red", player=late.player, swap=spy.player)
    assert await history(late, room=red.room) == []
    assert await history(red, room=red.room) == ["red plan"]


async def test_a_partys_lines_outlive_a_restart_and_are_for_its_members(tmp_path):
    async with serving(tmp_path) as server:
        leader, member = await make_party(server, 2)
        for _ in range(2):
            await leader.ok("chat.send", channel="party", text="Eight o'clock?", key="once")
    async with serving(tmp_path) as server:
        member = await server.again(member)
        assert await history(member) == await history(member, channel="party") == ["Eight o'clock?"]
        await member.ok("party.leave")
        assert await history(member) == []


@pytest.mark.limits(chat=(1000, 1000))
async def test_lines_go_when_there_are_many_after_a_day_and_with_a_silence(server):
    leader, rude = await make_party(server, 2)
    for number in range(KEPT_LINES + 1):
        await leader.ok("chat.send", channel="party", text=str(number))
    await rude.ok("chat.send", channel="party", text="rude")
    admin = await account(server, "Bailiff", "admin")
    await admin.ok("admin.silence", player=rude.player, reason="Rude")
    assert await history(leader) == [str(number) for number in range(2, KEPT_LINES + 1)]
    server.app.clock.set(DAY / 1000 + 1)
    assert await history(leader) == []
    await server.app.store.write(drop_day_old_rows)
    assert await server.app.store.read(lambda c: c.execute(chat_lines.select()).all()) == []
