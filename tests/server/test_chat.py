from support.accounts import account, beat, closed, make_party, pushed
from support.services import on_both_databases
from trialmaster.server.store.schema.accounts import sanctions


async def heard(peer):
    await peer.ok("ping")
    return [push["text"] for push in pushed(peer, "chat")]


async def test_each_channel_reaches_its_own(server):
    peers = await server.match(4)
    ash, room, seats = peers[0], peers[0].room, peers[0].view["seats"]
    team = seats[ash.player]["team"]
    mate, rival, _ = sorted(peers[1:], key=lambda peer: seats[peer.player]["team"] != team)
    fan, stranger = await server.guest(), await server.guest()
    await fan.ok("room.watch", room=room)
    await ash.ok("chat.send", room=room, text="all")
    await ash.ok("chat.send", room=room, channel="team", text="ours")
    await fan.ok("chat.send", room=room, text="behind you")
    assert await stranger.refusal("chat.send", room=room, text="hi") == "forbidden"
    assert await fan.refusal("chat.send", room=room, channel="team", text="hi") == "forbidden"
    assert await heard(ash) == await heard(mate) == ["all", "ours"]
    assert await heard(rival) == ["all"]
    assert await heard(fan) == ["all", "behind you"]
    assert await heard(stranger) == []


async def test_players_can_talk_after_the_end(server):
    ash, bo, stranger = [await server.guest() for _ in range(3)]
    await beat(server, ash, bo)
    await bo.ok("chat.send", room=ash.room, text="gg")
    assert await stranger.refusal("chat.send", room=ash.room, text="hi") == "not_found"
    assert await heard(ash) == ["gg"]


async def test_text_stays_text_within_its_limits(server):
    ash, bo = await make_party(server, 2)
    await ash.ok("chat.send", channel="party", text="a\x1b[2J\r\nb\x9b\u202e <b>é</b> 👩‍👧")
    assert await heard(bo) == ["a [2J b <b>é</b> 👩‍👧"]
    for text in "\x07 ", "x" * 501:
        assert await ash.refusal("chat.send", channel="party", text=text) == "bad_request"
    replies = [await ash.ask("chat.send", channel="party", text="spam") for _ in range(30)]
    assert "rate_limited" in [reply.get("code") for reply in replies]


async def test_a_mute_is_ones_own_and_lasts(server):
    ash, bo, cy = await make_party(server, 3)
    for _ in range(2):
        await bo.ok("chat.mute", player=ash.player)
    bo = await server.again(bo)
    assert [each["player"] for each in (await bo.ok("chat.muted"))["players"]] == [ash.player]
    await ash.ok("chat.send", channel="party", text="one")
    await bo.ok("chat.unmute", player=ash.player)
    await ash.ok("chat.send", channel="party", text="two")
    assert (await heard(bo), await heard(cy)) == (["two"], ["one", "two"])


async def test_a_kick_concedes_and_the_player_may_return(server):
    boss, (ash, bo) = await account(server, "Boss", "admin"), await server.match(2)
    assert await ash.refusal("admin.kick", player=bo.player, reason="x") == "forbidden"
    assert await boss.refusal("admin.kick", player="Boss", reason="x") == "forbidden"
    await boss.ok("admin.kick", player=bo.player, reason="é" * 200)
    assert await closed(bo) == 4003
    await ash.until(lambda: ash.ended)
    assert ash.events_of("ended")[0]["winners"] == [ash.player]
    await server.again(bo)


@on_both_databases
async def test_a_ban_holds_until_a_pardon(server):
    boss, (ash, bo) = await account(server, "Boss", "admin"), await make_party(server, 2)
    await beat(server, ash, bo)
    await ash.ok("queue.join", mode="arena")
    control = await server.again(ash, control=True)
    await boss.ok("admin.ban", player=ash.player, reason="Cheating")
    assert [await closed(ash), await closed(control)] == [4003, 4003]
    refused = await (await server.dial()).ask("hello", token=ash.token)
    assert (refused["code"], refused["message"]) == ("forbidden", "You are banned: Cheating")
    assert (await bo.ok("queue.get"))["ticket"] is None
    assert [(e["place"], e["player"]) for e in (await bo.ok("leaderboard.get"))["entries"]] == [
        (1, bo.player)
    ]
    (listed,) = (await boss.ok("admin.sanctions"))["sanctions"]
    assert (listed["player"], listed["kind"], listed["by"]) == (ash.player, "ban", boss.player)
    await boss.ok("admin.pardon", player=ash.player)
    await server.again(ash)


async def test_a_silence_lapses(server):
    boss, (ash,) = await account(server, "Boss", "admin"), await make_party(server, 1)
    await boss.ok("admin.silence", player=ash.player, reason="Spam", minutes=1)
    assert await ash.refusal("chat.send", channel="party", text="hi") == "forbidden"
    aged = sanctions.update().values(until=sanctions.c.until - 60_001)
    await server.app.store.write(lambda connection: connection.execute(aged))
    await ash.ok("chat.send", channel="party", text="hi")
