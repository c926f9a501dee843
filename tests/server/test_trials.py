"""The Proving Grounds and the Coliseum over real sockets."""

import json

import msgpack

from support.battles import shipped
from support.bots import restrain_bots
from support.servers import eventually
from trialmaster.server.replays import verify

MARKER = "fowler"
"""The Card that red alone drafts. While red is in the dark, no byte to the others may name it."""


def messages(*peers):
    frames = (frame for peer in peers for frame in peer.frames)
    return [json.loads(f) if isinstance(f, str) else msgpack.unpackb(f) for f in frames]


async def draft(peer, key):
    await peer.until(lambda: peer.prompt)
    labels = [option["label"] for option in peer.prompt["options"]]
    await peer.ok("act", **peer.answer(labels.index(shipped().books["d100"].cards[key].name)))


async def whose_turn(peers):
    await eventually(lambda: any(peer.prompt for peer in peers))
    return next(peer for peer in peers if peer.prompt)


async def act(peer, option, target=None):
    request = peer.answer(option, target)
    await peer.ok("act", **request)
    await peer.until(lambda: not peer.prompt or peer.prompt["id"] != request["prompt"])


async def test_what_the_dark_hides_reaches_nobody_until_the_replay(server):
    peers = await server.match(4, "race-through-the-cave", choices={"map": "drowned-mine"})
    room, watcher = peers[0].room, await server.guest("Watcher")
    await watcher.ok("room.watch", room=room)
    teams = {peer: watcher.view["seats"][peer.player]["team"] for peer in peers}
    red, blue = ([peer for peer in peers if teams[peer] == team] for team in ("red", "blue"))
    for peer in peers:
        await draft(peer, MARKER if peer in red else "sapper")
    for peer in (*blue, watcher):  # The draft lists every Card. `since=0` covers its events.
        await peer.until(lambda peer=peer: peer.view["round"])
        peer.frames.clear()

    for _ in range(8):
        peer = await whose_turn(peers)
        walk = [option["label"] for option in peer.prompt["options"]].index("Walk")
        squares = peer.prompt["options"][walk]["targets"]
        await peer.ok("preview", **peer.answer(walk, squares[0]))
        assert await peer.refusal("act", **peer.answer(walk, "f1")) == "illegal_option"
        if peer in red:
            seqs = [other.seq for other in (*blue, watcher)]
            await act(peer, walk, squares[0])
            for other in (*blue, watcher):
                await other.ok("room.list")
            assert [other.seq for other in (*blue, watcher)] == seqs
        await act(peer, peer.prompt["default"])

    returning, latecomer = await server.again(blue[0]), await server.guest("Late")
    await returning.ok("room.join", room=room, since=0)
    await latecomer.ok("room.watch", room=room, since=0)
    outsiders = (*blue, returning, watcher, latecomer)
    status, page = await server.get(f"/api/replays/{room}", blue[1].token)
    assert status != 200
    shown = json.dumps(messages(*outsiders)) + page.decode()
    hidden = red[0].view["fighters"]
    assert len(hidden) == 2
    secrets = [MARKER, "Wren", "traps_laid", '"seed"', *(f'"{key}": {{' for key in hidden)]
    secrets += [f'"fighter": "{key}"' for key in hidden]
    assert [secret for secret in secrets if secret in shown] == []
    assert not any("dice" in event for peer in outsiders for event in peer.events)
    assert returning.view == blue[1].view
    assert (watcher.view["fighters"], sum(peer.gaps for peer in outsiders)) == ({}, 0)

    for peer in red:
        await peer.ok("room.leave", room=room)
    await watcher.until(lambda: watcher.ended)
    _, replay = await server.get(f"/api/replays/{room}")
    assert b"traps_laid" in replay
    assert MARKER.encode() in replay
    assert verify(replay) > 0


async def test_one_person_and_nine_bots_play_to_the_end_for_honor(server):
    (peer,) = await server.match(1, "beacon-capture", bots=9)
    ended = await peer.play_out()
    assert (len(peer.view["fighters"]), peer.gaps, peer.events_of("timeout")) == (10, 0, [])
    assert peer.events_of("captured")
    assert (await peer.ok("wallet"))["honor"] == ended["awards"][peer.player]["honor"] > 0


async def test_a_duel_starts_at_once_and_a_hard_one_is_worth_more(server, monkeypatch):
    restrain_bots(monkeypatch, lambda _, option: option.kind == "move")
    (peer,) = await server.match(1, "duel", choices={"difficulty": "hard"})
    await peer.step()
    match = server.app.manager.rooms[peer.room].engine.match
    match.battle.rules.set_health(match.champion, 1)
    ended = await peer.play_out()
    numbers = shipped().house.numbers
    won = numbers.pay.purses["duel"].win * numbers.coliseum.purse_percent["hard"] // 100
    assert ended["awards"] == {peer.player: {"auctorati": won}}


async def test_a_riot_of_three_seats_each_alone_and_pays_by_place(server):
    (peer,) = await server.match(1, "riot", bots=2)
    assert len({seat["team"] for seat in peer.view["seats"].values()}) == 3
    ended = await peer.play_out()
    place = peer.events_of("placings")[0]["places"][peer.player]
    pay = shipped().house.numbers.pay
    purse = pay.purses["riot"]
    full = (purse.win, (purse.win + purse.loss) // 2, purse.loss)[place - 1]
    assert ended["awards"][peer.player] == {"auctorati": full * pay.against_bots_percent // 100}
