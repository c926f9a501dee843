import asyncio

from support.careers import trade_blows
from support.servers import eventually


async def test_two_people_fight_to_the_end_and_are_paid(server):
    peers = await server.match()
    ended, same = await asyncio.gather(*(peer.play_out() for peer in peers))
    assert ended == same
    winner, loser = sorted(peers, key=lambda peer: peer.player not in ended["winners"])
    paid = [(await peer.ok("wallet"))["valor"] for peer in (winner, loser)]
    assert paid == [ended["awards"][peer.player]["valor"] for peer in (winner, loser)]
    assert paid[0] > paid[1] > 0
    assert (await server.again(winner)).hello["rooms"] == []
    assert not any(peer.gaps for peer in peers)


async def test_one_person_and_nine_bots(server):
    (peer,) = await server.match(1, bots=9)
    assert [seat["team"] for seat in peer.view["seats"].values()].count("red") == 5
    assert len((await peer.play_out())["winners"]) == 5


async def test_the_host_starts_and_bots_fill_the_gaps(server):
    host, friend = await server.match(2, seats=4, auto_start=False)
    assert await friend.refusal("room.start", room=host.room) == "forbidden"
    await host.ok("room.start", room=host.room)
    assert sum(seat["bot"] for seat in host.view["seats"].values()) == 2
    assert await (await server.guest()).refusal("room.join", room=host.room) == "room_full"


async def test_a_bot_gives_up_its_side_to_a_person_who_asks_for_it(server):
    (host,) = await server.match(1, seats=4, bots=2)
    friend = await server.guest()
    assert await friend.refusal("room.join", room=host.room, team="green") == "bad_request"
    await friend.ok("room.join", room=host.room, team="blue")
    assert friend.view["seats"][friend.player]["team"] == "blue"


async def test_a_private_room_is_unlisted_and_needs_its_code(server):
    host, stranger = await server.guest(), await server.guest()
    created = await host.ok("room.create", mode="arena", private=True)
    assert (await stranger.ok("room.list"))["rooms"] == []
    for kind in ("room.join", "room.watch"):
        assert await stranger.refusal(kind, room=host.room) == "forbidden"
    await stranger.ok("room.join", code=f" {created['code'].lower()} ")
    assert stranger.view["status"] == "playing"


async def test_one_who_is_kicked_stays_out(server):
    host, pest = await server.match(2, seats=4)
    assert await pest.refusal("room.kick", room=host.room, player=host.player) == "forbidden"
    await host.ok("room.kick", room=host.room, player=pest.player)
    await pest.until(lambda: pest.events_of("kicked"))
    assert await pest.refusal("room.join", room=host.room) == "forbidden"


async def test_a_waiting_room_passes_to_the_next_person_and_closes_when_empty(server):
    host, friend = await server.match(2, seats=4)
    await host.ok("room.leave", room=host.room)
    await friend.until(lambda: friend.view["host"] == friend.player)
    await friend.ok("room.leave", room=friend.room)
    assert (await host.ok("room.list"))["rooms"] == []


async def test_leaving_concedes_and_pays_the_leaver_nothing(server):
    leaver, stayer = await server.match()
    await trade_blows(leaver, stayer)
    await leaver.ok("room.leave", room=leaver.room)
    ended = await stayer.play_out()
    assert ended["winners"] == list(ended["awards"]) == [stayer.player]


async def test_a_rematch_is_one_room_for_all_who_ask(server):
    first, second = await server.match(pace="quick")
    old = first.room
    assert await first.refusal("room.rematch", room=old) == "bad_request"
    await first.ok("room.leave", room=old)
    new = (await first.ok("room.rematch", room=old))["room"]
    await second.until(lambda: any(push["type"] == "rematch" for push in second.pushes))
    assert (await second.ok("room.rematch", room=old))["room"] == new != old
    assert 25 < second.prompt["seconds_left"] <= 30
    assert await (await server.guest()).refusal("room.rematch", room=old) == "forbidden"


async def test_a_key_opens_one_room(server):
    peer = await server.guest()
    first, again = [await peer.ok("room.create", mode="arena", key="k") for _ in range(2)]
    assert (first["room"], first["code"]) == (again["room"], again["code"])
    assert await peer.refusal("room.create", mode="arena", seats=4, key="k") == "bad_request"
    assert len((await peer.ok("room.list"))["rooms"]) == 1


async def test_an_illegal_answer_and_a_preview_change_nothing(server):
    (peer,) = await server.match(1, bots=1)
    await peer.step()
    await peer.until(lambda: peer.prompt)
    seq, move = peer.seq, [option["kind"] for option in peer.prompt["options"]].index("move")
    for option, target in ((99, None), (-1, None), (move, None), (move, "z99")):
        assert await peer.refusal("act", **peer.answer(option, target)) == "illegal_option"
    square = peer.prompt["options"][move]["targets"][0]
    assert (await peer.ok("preview", **peer.answer(move, square)))["path"][-1] == square
    assert await (await server.guest()).refusal("act", **peer.answer()) == "forbidden"
    assert peer.seq == seq


async def test_a_spectator_sees_the_same_match_and_is_never_asked(server):
    (player,), watcher = await server.match(1, bots=1), await server.guest()
    await watcher.ok("room.watch", room=player.room)
    await player.play_out()
    await watcher.until(lambda: watcher.ended)
    assert watcher.view == player.view
    assert not any(push["prompt"] for push in watcher.pushes)


async def test_since_gives_the_missed_events_during_a_match_and_after_it(server):
    (peer,) = await server.match(1, bots=1)
    await peer.step()
    for _ in range(2):
        await peer.until(lambda: peer.prompt or peer.ended)
        missed = [e for push in peer.pushes if push["seq"] > 2 for e in push["events"]]
        other = await server.again(peer, control=True)
        await other.ok("room.watch", room=peer.room, since=2)
        assert (other.events, other.view, other.seq) == (missed, peer.view, peer.seq)
        await peer.play_out()


async def test_a_bot_stands_in_after_two_missed_turns_until_the_player_returns(server):
    absent, present = await server.match()
    await present.step()
    while not absent.events_of("away"):
        await eventually(lambda: absent.prompt or present.prompt)
        if present.prompt:
            await present.step()
        else:
            asked = absent.prompt
            server.app.clock.advance(121)
            await absent.until(lambda asked=asked: absent.prompt != asked)
    assert len([e for e in absent.events_of("timeout") if e["player"] == absent.player]) == 2
    await absent.ok("room.join", room=absent.room)
    assert "away" not in absent.view["seats"][absent.player]


async def test_the_time_cap_ends_a_match(server):
    first, _ = await server.match(time_cap_seconds=100)
    server.app.clock.advance(101)
    await eventually(lambda: first.ended)
    assert first.events_of("ended")[0]["reason"] == "time_cap"


async def test_a_spectator_who_is_refused_a_seat_goes_on_watching(server):
    (player,), watcher = await server.match(1, bots=1), await server.guest()
    await watcher.ok("room.watch", room=player.room)
    assert await watcher.refusal("room.join", room=player.room) == "room_full"
    await player.ok("room.leave", room=player.room)
    assert await watcher.until(lambda: watcher.ended)


async def test_a_ruleset_picks_a_season_or_is_refused_with_one_of_other_rules(server):
    (peer,) = await server.match(1, "sole-survivor", bots=1, ruleset="dice-pool")
    assert peer.view["ruleset"] == "dice-pool"
    terms = {"season": peer.view["terms"]["choices"]["season"], "ruleset": "d100"}
    assert await peer.refusal("room.create", mode="sole-survivor", **terms) == "bad_request"
