"""A Game Master's table over real sockets."""

import asyncio
import json

import msgpack
import pytest

from support.careers import adopt
from support.encounters import AMBUSH, file_of
from support.servers import eventually
from trialmaster.modes.combat.battle import Battle
from trialmaster.modes.match import Answer
from trialmaster.server.replays import Unverified, verify

LURKER, WHISPER = "Lurker-7731", "whisper-5590"


async def open_table(server, people=2, *, text=AMBUSH, drafted=True, **terms):
    master = await server.guest("Mara")
    own = (await master.ok("encounter.save", text=text))["encounter"]
    terms = {"mode": "encounter", "seats": people, "choices": {"encounter": own}, **terms}
    code = (await master.ok("room.create", game_master=True, **terms))["code"]
    players = [await server.guest(f"Guest {n}") for n in range(people)]
    for peer in players:
        await peer.ok("room.join", code=code)
    for peer in players if drafted else ():
        await peer.until(lambda peer=peer: peer.prompt)
        await peer.ok("act", **peer.answer(0))
    await caught_up(master, *players)
    return master, *players


async def rule(master, act, **fields):
    await master.ok(f"gm.{act}", room=master.room, **fields)


async def caught_up(*peers):
    for peer in peers:
        await peer.ok("ping")


async def asked(*peers):
    await eventually(lambda: any(peer.prompt for peer in peers))
    await caught_up(*peers)
    return next(peer for peer in peers if peer.prompt)


async def answer_as_a_bot(server, peer):
    match = server.app.manager.rooms[peer.room].engine.match
    key, target = match.suggest(peer.player, server.app.chance.lots)
    keys = [option["key"] for option in peer.prompt["options"]]
    await peer.ask("act", **peer.answer(keys.index(key), target))


def heard(*peers):
    frames = (frame for peer in peers for frame in peer.frames)
    return json.dumps([json.loads(f) if isinstance(f, str) else msgpack.unpackb(f) for f in frames])


def hidden_in(master):
    return [key for key, each in master.view["fighters"].items() if each.get("hidden")]


async def test_secrets_reach_nobody_else_until_the_replay_proves_them(server):
    master, ann, bo = await open_table(server)
    room, watcher = master.room, await server.guest("Watcher")
    await watcher.ok("room.watch", room=room)
    await asked(ann, bo)
    await caught_up(master, watcher)
    (lurker,) = hidden_in(master)
    counts = [len(peer.pushes) for peer in (bo, watcher)]

    await rule(master, "narrate", text=WHISPER, to=ann.player)
    await rule(master, "roll", dice="3d1000+7", secret=True)
    await rule(master, "add", monster="cur", square="i4", name=LURKER, hidden=True)
    await rule(master, "move", fighter=lurker, square="j3")
    await rule(master, "adjust", fighter=lurker, pool="life", amount=-1)
    await rule(master, "status", fighter=lurker, status="poisoned", amount=2)
    await rule(master, "check", fighter=lurker, skill="wit", difs=50)
    await rule(master, "play", fighter=lurker, by_hand=True)
    await caught_up(ann, bo, watcher)
    assert [len(peer.pushes) for peer in (bo, watcher)] == counts
    assert [event["text"] for event in ann.events_of("narration")][-1] == WHISPER

    for peer in (bo, watcher):  # A snapshot has the latest events that its receiver was sent.
        latest = peer.pushes[-1]["events"]
        await peer.ok("room.watch", room=room)
        assert peer.pushes[-1]["events"] == latest

    await rule(master, "roll", dice="d20")
    returning, late = await server.again(bo), await server.guest("Late")
    await returning.ok("room.join", room=room, since=0)
    await late.ok("room.watch", room=room, since=0)
    await caught_up(ann, watcher)
    status, page = await server.get(f"/api/replays/{room}", ann.token)
    others = heard(bo, returning, watcher, late) + page.decode()
    assert status != 200
    assert [
        s for s in (LURKER, WHISPER, "wraith", "3d1000", '"seed"', "hidden") if s in others
    ] == []
    assert [s for s in (LURKER, "3d1000") if s in heard(ann)] == []
    assert sum(peer.gaps for peer in (master, ann, bo, watcher)) == 0
    assert (returning.seq, late.seq) == (ann.seq - 1, watcher.seq)
    assert [event["secret"] for event in watcher.events_of("roll")] == [False]

    await master.ok("room.leave", room=room)
    _, replay = await server.get(f"/api/replays/{room}", ann.token)
    assert verify(replay) >= 4
    assert all(secret in replay.decode() for secret in (LURKER, WHISPER))
    document, secret = json.loads(replay), master.events_of("roll")[0]
    assert secret["total"] == sum(face for _, face in secret["dice"]) + 7
    events = [event for update in document["updates"] for event in update["events"]]
    events[events.index(secret)]["total"] += 1
    with pytest.raises(Unverified, match="total"):
        verify(json.dumps(document).encode())


async def test_a_ruling_in_mid_turn_replaces_the_prompt_and_keeps_the_clock(server):
    master, ann = await open_table(server, 1)
    old = (await asked(ann)).answer(ann.prompt["default"])
    server.app.clock.advance(50)
    await rule(master, "narrate", text="The wind rises.")
    await caught_up(ann)
    assert ann.prompt["id"] == old["prompt"]
    await rule(master, "move", fighter="f2", square="b1")
    await caught_up(ann)
    assert "attack" in [option["kind"] for option in ann.prompt["options"]]
    assert ann.prompt["seconds_left"] < 71
    assert await ann.refusal("act", **old) == "stale_prompt"
    await ann.ok("act", **ann.answer())


async def test_a_ruling_sent_twice_counts_once(server):
    master, _ = await open_table(server, 1)
    most = master.view["fighters"]["f2"]["pools"]["life"]["max"]
    fields = {"fighter": "f2", "pool": "life", "key": "k"}
    for _ in range(2):
        await rule(master, "adjust", amount=-5, **fields)
    assert master.view["fighters"]["f2"]["pools"]["life"]["now"] == most - 5
    assert await master.refusal("gm.adjust", room=master.room, amount=1, **fields) == "bad_request"


@pytest.mark.parametrize(
    ("typed", "sides", "bonus"),
    [("2d6+1", [6, 6], 1), ("D20", [20], 0), ("1d8 + 2d6 - 3", [8, 6, 6], -3), ("d%", [100], 0)],
)
async def test_dice_are_read_as_people_type_them(server, typed, sides, bonus):
    master, _ = await open_table(server, 1, drafted=False)
    await rule(master, "roll", dice=typed)
    (roll,) = master.events_of("roll")
    assert [each for each, _ in roll["dice"]] == sides
    assert roll["total"] == sum(face for _, face in roll["dice"]) + bonus


async def test_a_bad_ruling_says_why_and_changes_nothing(server):
    master, ann = await open_table(server, 1)
    await asked(ann)
    await caught_up(master)
    seq = master.seq
    for act, fields, said in [
        *(
            ("roll", {"dice": d}, "dice")
            for d in ("6", "2d", "0d6", "d1", "101d6", "1d6-1d4", "1d6x")
        ),
        ("narrate", {"text": " \n "}, "empty"),
        ("narrate", {"text": "x" * 2001}, "2000"),
        ("narrate", {"text": "Psst", "to": "p_nobody"}, "No such player"),
        ("adjust", {"fighter": "f9", "pool": "life", "amount": 1}, "no fighter `f9`"),
        ("adjust", {"fighter": "f1", "pool": "lif", "amount": 1}, "Did you mean `life`?"),
        ("status", {"fighter": "f1", "status": "restrained"}, "no status to give"),
        ("add", {"monster": "weir-eel", "square": "c1"}, "no monster `weir-eel`"),
        ("add", {"monster": "Big Ogre", "square": "c1"}, "by its id"),
        ("move", {"fighter": "f1", "square": "g1"}, "is a wall"),
        ("move", {"fighter": "f1", "square": "j1"}, "already on j1"),
        ("hide", {"fighter": "f1"}, "cannot be hidden"),
        ("reveal", {"fighter": "f2"}, "not hidden"),
        ("play", {"fighter": "f1", "by_hand": True}, "no monster or ally"),
        ("check", {"skill": "juggling", "difs": 5}, "no skill `juggling`"),
        ("next", {"encounter": "own:0"}, "You have no encounter"),
    ]:
        reply = await master.ask(f"gm.{act}", room=master.room, **fields)
        assert said in reply["message"].replace(",", ""), (act, reply)
    assert await ann.refusal("gm.narrate", room=ann.room, text="I win.") == "forbidden"
    assert await ann.refusal("room.pause", room=ann.room) == "forbidden"
    assert master.seq == seq


async def test_with_no_clock_it_waits_until_a_bot_is_told_to_stand_in(server):
    master, ann = await open_table(server, 1, pace="untimed")
    prompt = (await asked(ann)).prompt
    server.app.clock.advance(600)
    await caught_up(ann)
    assert (ann.prompt["id"], prompt["seconds_left"]) == (prompt["id"], 86_400)
    await rule(master, "clock", on=True)
    await ann.until(lambda: 110 < ann.prompt["seconds_left"] <= 120)
    await rule(master, "clock", on=False)
    await rule(master, "play", by_hand=True)
    await rule(master, "stand_in", player=ann.player)
    await master.until(lambda: master.prompt)
    assert master.prompt["text"] == "Play Ogre"
    await ann.ok("room.join", room=ann.room)
    assert "away" not in ann.view["seats"][ann.player]
    await master.ok("preview", **master.answer(master.prompt["default"]))
    await master.ok("act", **master.answer(master.prompt["default"]))
    await asked(ann)


async def test_the_table_waits_for_its_game_master_and_for_nobody_else(server):
    master, ann = await open_table(server, 1)
    await asked(ann)
    await master.socket.close()
    await eventually(lambda: len(server.app.manager.rooms[ann.room].subscribers) == 1)
    server.app.clock.advance(16)
    await ann.until(lambda: ann.view["status"] == "paused")
    await ann.ok("room.join", room=ann.room)
    assert (ann.view["status"], ann.prompt) == ("paused", None)
    back = await server.again(master)
    assert back.hello["rooms"] == [ann.room]
    await back.ok("room.join", room=ann.room)
    await ann.until(lambda: ann.prompt)
    assert hidden_in(back)


async def test_a_table_outlives_a_crash_and_is_taken_up_again(process):
    master, ann = await open_table(process, 1, pace="untimed")
    room = master.room
    await asked(ann)
    await rule(master, "adjust", fighter="f1", pool="life", amount=-9, key="wound")
    await rule(master, "end_fight", won=True)
    await rule(master, "next", encounter=master.view["terms"]["choices"]["encounter"])
    await rule(master, "narrate", text=WHISPER, to=ann.player)
    await asked(ann)
    await master.ok("room.pause", room=room)
    await caught_up(ann)
    await process.kill()
    await process.start()
    again = [await process.again(peer) for peer in (master, ann)]
    for before, after in zip((master, ann), again, strict=True):
        await after.ok("room.join", room=room, since=0)
        assert (after.view, after.seq, after.events) == (before.view, before.seq, before.events)
    await rule(again[0], "adjust", fighter="f1", pool="life", amount=-9, key="wound")
    life = again[0].view["fighters"]["f1"]["pools"]["life"]
    assert life["max"] - 9 <= life["now"] < life["max"]
    await again[0].ok("room.resume", room=room)
    await again[1].step()


@pytest.mark.parametrize("game_master", [True, False])
async def test_nothing_is_at_stake_at_a_table_or_in_a_home_made_fight(server, game_master):
    host, ann = await server.guest("Mara"), await server.guest("Ann")
    uid = await adopt(ann)
    before = [await ann.ok(kind) for kind in ("character.list", "inventory", "wallet")]
    deadly = "monsters: [{kind: ogre, at: b1, attack: 20, health: 2000}]\nextra: [ogre]\nrounds: 50"
    own = await host.ok("encounter.save", text=file_of(deadly))
    terms = {"seats": 2 - game_master, "choices": {"encounter": own["encounter"]}}
    opened = await host.ok("room.create", mode="encounter", game_master=game_master, **terms)
    await ann.ok("room.join", code=opened["code"])
    await ann.until(lambda: ann.prompt)
    assert ann.prompt["options"][0]["key"] == f"character:{uid}"
    await ann.ok("act", **ann.answer(0))
    assert (await ann.ok("character.list"))["characters"] == before[0]["characters"]
    ended, _ = await asyncio.gather(ann.play_out(), host.play_out())
    mine = next(f for f in ann.view["fighters"].values() if f.get("player") == ann.player)
    assert mine["condition"] != "up"
    assert (ended["awards"][ann.player], ended["careers"]) == ({"auctorati": 0}, {})
    after = [await ann.ok(kind) for kind in ("character.list", "inventory", "wallet")]
    assert [{**each, "id": 0} for each in after] == [{**each, "id": 0} for each in before]


async def test_a_won_table_is_on_no_board_but_a_shipped_encounter_pays(server, monkeypatch):
    master, ann = await open_table(server, 1)
    await (await asked(ann)).step()
    await rule(master, "end_fight", won=True)
    assert (await master.play_out())["winners"] == [ann.player]
    assert (await ann.ok("leaderboard.get", board="wins:encounter"))["entries"] == []
    assert (await master.ok("history.list"))["matches"][0]["room"] == master.room
    assert await ann.refusal("room.rematch", room=ann.room) == "bad_request"

    monkeypatch.setattr(Battle, "own_move", lambda _: Answer("end_turn"))
    (bo,) = await server.match(1, "encounter")
    while await bo.until(lambda: bo.prompt or bo.ended) and not bo.ended:
        await answer_as_a_bot(server, bo)
    (ended,) = bo.events_of("ended")
    assert (ended["winners"], ended["awards"][bo.player]["auctorati"] > 30) == ([bo.player], True)


async def test_strolling_behind_a_party_of_bots_pays_little(server, monkeypatch):
    monkeypatch.setattr(Battle, "own_move", lambda _: Answer("end_turn"))
    (ann,) = await server.match(1, "encounter", bots=7)
    await ann.step()
    while await ann.until(lambda: ann.prompt or ann.ended) and not ann.ended:
        options = ann.prompt["options"]
        walk = next((n for n, option in enumerate(options) if option["key"] == "walk"), None)
        if walk is not None and ann.events[-1]["type"] == "turn":
            await ann.ok("act", **ann.answer(walk, max(options[walk]["targets"])))
        else:
            await ann.ok("act", **ann.answer(ann.prompt["default"]))
    (ended,) = ann.events_of("ended")
    assert (ended["winners"][0], ended["awards"][ann.player]["auctorati"] < 25) == (
        ann.player,
        True,
    )
    assert (await ann.ok("leaderboard.get", board="wins:encounter"))["entries"] == []


async def test_before_the_start_the_game_master_hosts_and_takes_no_seat(server):
    master, ann = await server.guest("Mara"), await server.guest("Ann")
    assert await master.refusal("room.create", mode="arena", game_master=True) == "bad_request"
    assert await master.refusal("room.create", mode="duel", pace="untimed") == "bad_request"
    terms = {"mode": "encounter", "game_master": True, "seats": 8, "private": True}
    code = (await master.ok("room.create", **terms))["code"]
    room = {"room": master.room}
    assert (master.view["seats"], master.view["host"]) == ({}, master.player)
    assert (await ann.ok("invitation.get", code=code))["by"] == "Mara"
    assert await master.refusal("room.start", **room, without_bots=True) == "bad_request"
    await ann.ok("room.join", code=code)
    await ann.ok("room.leave", **room)
    await ann.ok("room.join", code=code)
    await rule(master, "narrate", text="Welcome.")
    await master.ok("chat.send", **room, text="Hello.")
    assert await master.refusal("gm.narrate", **room, text="Psst", to=ann.player) == "bad_request"
    assert await ann.refusal("room.start", **room) == "forbidden"
    await master.ok("room.start", **room, without_bots=True)
    await ann.until(lambda: ann.prompt)
    assert list(ann.view["seats"]) == [ann.player]
    assert ("Welcome." in heard(ann), "Hello." in heard(ann)) == (True, True)
    await master.ok("room.kick", **room, player=ann.player)
    assert master.ended
    assert (await server.get(f"/api/replays/{master.room}", master.token))[0] == 200


async def test_a_hosted_season_still_takes_one_in_each_episode(server):
    master = await server.guest("Mara")
    terms = {"mode": "sole-survivor", "seats": 3, "bots": 2, "season": "pass-one"}
    code = (await master.ok("room.create", game_master=True, **terms))["code"]
    ann = await server.guest("Ann")
    await ann.ok("room.join", code=code)
    await rule(master, "play", by_hand=True)
    await rule(master, "narrate", text=WHISPER, to=ann.player)
    reply = await master.ask("gm.adjust", room=ann.room, fighter="f1", pool="life", amount=9)
    assert "The story does the rest" in reply["message"]
    played = 0
    while await eventually(lambda: master.prompt or ann.prompt or ann.ended) and not ann.ended:
        await caught_up(master, ann)
        if peer := next((each for each in (master, ann) if each.prompt), None):
            played += peer is master
            assert "asked" not in ann.view
            if peer is ann and ann.prompt["options"][0]["kind"] == "choice":
                assert ann.prompt["options"][0]["label"] in master.view["asked"][ann.player]
            await answer_as_a_bot(server, peer)
    await caught_up(master)
    assert played
    assert len(ann.events_of("episode_ended")) == 2
    assert [event for event in ann.events if event not in master.events] == []
