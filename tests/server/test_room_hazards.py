"""The ways in which rooms go wrong on other servers, over real sockets."""

import asyncio
import gc
import json
import socket
import sqlite3

import pytest
from attrs import evolve

from support.careers import trade_blows
from support.servers import eventually
from trialmaster.modes.arena import Arena
from trialmaster.server.app import running
from trialmaster.server.rooms import recovery
from trialmaster.server.rooms import room as room_module
from trialmaster.server.rooms.room import Room
from trialmaster.server.store.errors import StoreError
from trialmaster.server.store.schema.core import journal, seats
from trialmaster.server.store.store import Store


async def test_a_seat_outlives_an_old_socket_that_a_relay_holds_open(server):
    held, cut = asyncio.Event(), asyncio.Event()

    async def pipe(reader, writer):
        while (data := await reader.read(65536)) and not held.is_set():
            writer.write(data)

    async def relay(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", server.port)
        pipes = asyncio.gather(pipe(reader, far_writer), pipe(far_reader, writer))
        await cut.wait()
        far_writer.transport.abort()
        writer.transport.abort()
        await pipes

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as listener:
        old = await server.guest(url=f"ws://127.0.0.1:{listener.sockets[0].getsockname()[1]}/ws")
        await old.ok("room.create", mode="arena", bots=1)
        held.set()
        new = await server.again(old)
        await new.ok("room.join", room=old.room)
        cut.set()
        await old.reader
    assert new.hello["rooms"] == [old.room]
    assert await new.play_out()
    assert not new.events_of("left")


async def test_the_older_of_two_tabs_is_closed_with_4001(server):
    (old,) = await server.match(1, seats=2)
    new = await server.again(old)
    await old.reader
    await new.ok("room.join", room=old.room)
    assert (old.socket.close_code, list(new.view["seats"])) == (4001, [old.player])


async def test_ten_answers_at_once_with_a_repeat_and_a_stale_one(server):
    peers = await server.match(10)
    await asyncio.gather(*(peer.until(lambda peer=peer: peer.prompt) for peer in peers))
    answers = [peer.answer(0) for peer in peers]
    await asyncio.gather(*(p.ok("act", **a) for p, a in zip(peers, answers, strict=True)))
    dice = server.app.manager.rooms[peers[0].room].engine.state.dice
    rolled = dice.rolled
    await peers[0].ok("act", **answers[0])
    assert await peers[1].refusal("act", **{**answers[1], "option": 1}) == "stale_prompt"
    assert await peers[1].refusal("act", **answers[2]) == "stale_prompt"
    assert (len(peers[0].events_of("drafted")), dice.rolled) == (10, rolled)
    assert rolled > 0


async def test_an_answer_at_the_deadline_applies_or_times_out_but_never_both(server):
    async def race(delay):
        peer, _ = await server.match(turn_seconds=0.3)
        await peer.until(lambda: peer.prompt)
        answer = peer.answer(1)
        await asyncio.sleep(peer.prompt["seconds_left"] + delay)
        reply = await peer.ask("act", **answer)
        await peer.until(lambda: peer.events_of("entered"))
        draft = peer.events[: peer.events.index(peer.events_of("entered")[0])]
        mine = [event["type"] for event in draft if event.get("player") == peer.player]
        assert mine.count("drafted") == 1
        assert ("timeout" in mine) == (reply.get("code") == "stale_prompt")

    await asyncio.gather(*(race(step / 500) for step in range(-10, 10)))


async def test_a_silent_trial_ends_by_itself_and_pays_nobody(server):
    first, _ = await server.match(turn_seconds=0.02)
    await first.until(lambda: first.ended)
    assert (first.events_of("ended")[0]["awards"], server.app.manager.rooms) == ({}, {})


@pytest.mark.limits(backlog_bytes=20_000)
async def test_a_spectator_who_stops_reading_is_dropped_and_can_come_back(server):
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", server.port))
    watcher = await server.dial(sock=narrow)
    hello = await watcher.ok("hello", name="Idle")
    far_end = server.app.sessions.playing[hello["player"]].socket.transport.get_extra_info("socket")
    far_end.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2048)
    (player,) = await server.match(1, bots=9)
    await watcher.ok("room.watch", room=player.room)
    watcher.socket.transport.pause_reading()
    await player.play_out()
    await eventually(lambda: hello["player"] not in server.app.sessions.playing)
    back = await server.guest(token=hello["token"])
    await back.ok("room.watch", room=player.room, since=watcher.seq)
    assert (player.gaps, back.view) == (0, player.view)


async def test_a_thousand_rooms_leave_nothing_behind_while_joins_race_their_end(server):
    pairs = [(await server.guest(), await server.guest()) for _ in range(20)]
    loop = asyncio.get_running_loop()

    def census():
        gc.collect()
        timers = sum(not timer.cancelled() for timer in loop._scheduled)
        rooms = sum(type(each) is Room for each in gc.get_objects())
        return len(asyncio.all_tasks()), timers, rooms

    async def churn(host, racer):
        for number in range(50):
            room = (await host.ok("room.create", mode="arena", bots=number % 2))["room"]
            leave, join = host.ok("room.leave", room=room), racer.ask("room.join", room=room)
            replies = await asyncio.gather(*((leave, join) if number % 4 < 2 else (join, leave)))
            assert {reply["code"] for reply in replies if reply["type"] != "ok"} <= {"room_full"}
            await racer.ok("room.leave", room=room)

    tasks, timers, rooms = census()
    # The server's own periodic work comes and goes. A leak would be one for each room.
    most = tasks + 5, timers + 5, rooms
    await asyncio.gather(*(churn(*pair) for pair in pairs))
    await eventually(lambda: all(now <= bound for now, bound in zip(census(), most, strict=True)))
    assert await server.app.store.read(lambda c: c.execute(seats.select()).all()) == []


async def test_the_seed_a_nonce_and_a_secret_pick_reach_nobody_before_their_time(server):
    (first, second), watcher = await server.match(), await server.guest()
    seed = server.app.manager.rooms[first.room].engine.state.dice.seed
    await watcher.ok("room.watch", room=first.room)
    await first.until(lambda: first.prompt)
    await first.ok("act", **first.answer(2), nonce="planted-marker")
    await watcher.ok("room.watch", room=first.room, since=0)
    assert "fowler" not in str(watcher.frames).lower()
    resumed = await server.again(second)
    await resumed.ok("room.join", room=first.room, since=0)
    await resumed.ok("preview", **resumed.answer(0))
    await resumed.refusal("act", **resumed.answer(99))
    await resumed.ok("room.list")
    status, body = await server.get(f"/api/replays/{first.room}")
    await asyncio.gather(first.play_out(), resumed.play_out())
    await watcher.until(lambda: watcher.ended)
    until_the_end = [
        frame
        for peer in (second, resumed, watcher)
        for frame in peer.frames
        if "ended" not in [event["type"] for event in peer.decode(frame).get("events", [])]
    ]
    assert status == 404
    assert not [f for f in (*until_the_end, body) if seed in str(f) or "planted" in str(f)]
    assert watcher.view["dice"]["seed"] == seed


async def test_a_failed_commit_sends_nothing_and_the_answer_can_be_sent_again(server, monkeypatch):
    first, second = await server.match()
    await first.until(lambda: first.prompt)
    answer = first.answer(0)

    def full_disk(store, *works):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as broken:
        broken.setattr(Store, "_commit", full_disk)
        assert await first.refusal("act", **answer) == "unavailable"
    assert not first.events_of("drafted")
    await first.ok("act", **answer)
    await asyncio.gather(first.play_out(), second.play_out())
    assert (len(second.events_of("drafted")), second.gaps) == (2, 0)


async def test_a_commit_of_unknown_outcome_pays_once(server, monkeypatch):
    leaver, stayer = await server.match()
    await trade_blows(leaver, stayer)
    commit = Store._commit

    def lost_reply(store, *works):
        commit(store, *works)
        raise sqlite3.OperationalError("disk I/O error")

    with monkeypatch.context() as broken:
        broken.setattr(Store, "_commit", lost_reply)
        assert await leaver.refusal("room.leave", room=leaver.room) == "unavailable"
    await leaver.ok("room.leave", room=leaver.room)
    ended = await stayer.play_out()
    assert (await stayer.ok("wallet"))["valor"] == ended["awards"][stayer.player]["valor"]


async def test_a_room_that_keeps_faulting_is_voided_and_harms_no_other(server, monkeypatch):
    monkeypatch.setattr(room_module, "RETRY_SECONDS", 0.01)
    monkeypatch.setattr(Arena, "suggest", lambda *_: 1 / 0)
    (victim,), others = await server.match(1, bots=1), await server.match()
    await victim.until(lambda: victim.ended)
    assert victim.events_of("ended")[0]["reason"] == "void"
    assert all(await asyncio.gather(*(peer.play_out() for peer in others)))


async def test_a_room_whose_journal_does_not_replay_is_voided_and_keeps_its_replay(server):
    first, second = await server.match()
    await first.step()
    await server.app.store.write(lambda c: c.execute(journal.update().values(rolled=7)))
    await server.app.manager.rooms[first.room].verify_ownership()
    await second.until(lambda: second.ended)
    assert (second.events_of("ended")[0]["reason"], second.gaps) == ("void", 0)
    status, replay = await server.get(f"/api/replays/{first.room}")
    assert (status, b'"drafted"' in replay) == (200, True)


async def test_a_second_server_leaves_the_rooms_alone(server):
    (peer,) = await server.match(1, bots=1)
    with pytest.raises(StoreError, match="Another server"):
        await running(evolve(server.app.settings, port=server.port)).__aenter__()
    await peer.play_out()
    assert json.loads((await server.get(f"/api/replays/{peer.room}"))[1])["updates"]


async def test_a_room_whose_first_commit_was_of_unknown_outcome_is_played(server, monkeypatch):
    peer, commit = await server.guest(), Store._commit

    def lost_reply(store, *works):
        commit(store, *works)
        raise sqlite3.OperationalError("disk I/O error")

    with monkeypatch.context() as broken:
        broken.setattr(Store, "_commit", lost_reply)
        await peer.ok("room.create", mode="arena", bots=1)
    assert await peer.step()


async def test_prompts_renumbered_by_a_new_release_stay_so_after_a_crash(server, monkeypatch):
    ash, bo = await server.match(2)
    room = server.app.manager.rooms[ash.room]
    old = (await bo.until(lambda: bo.prompt))["id"]
    monkeypatch.setattr(recovery, "digest", lambda prompt: 7)
    await room.verify_ownership()
    await ash.ok("ping")
    await ash.ok("act", **ash.answer())
    renumbered = room.engine.prompt_id(bo.player)
    await room.verify_ownership()
    assert room.engine.prompt_id(bo.player) == renumbered != old
