import asyncio
import json

from sqlalchemy import func, select

from support.accounts import account
from support.seasons import BALLOT, PIT, draft, draft_cards, take, texts, unlocks
from support.servers import command, eventually, serving
from trialmaster.server.store.players import add_player, issue_token
from trialmaster.server.store.schema.core import content_parts

MARKER = "xyzzy-marker"


async def author(server, name="Writer"):
    token = await server.app.store.write(
        lambda c: issue_token(c, add_player(c, name, "author", guest=False).id)
    )
    return await server.guest(token=token, control=True)


def saying(words, version):
    return texts(draft({"end": {"text": words, **BALLOT}}, version=version))


async def test_runs_keep_their_version_through_publishing_and_withdrawing(server):
    writer, rival = await author(server), await author(server, "Rival")
    await writer.ok("season.publish", files=saying("Old words.", 1))
    peers = await server.match(3, "sole-survivor", season="tale")
    assert await peers[0].refusal("season.publish", files=saying("Mine.", 2)) == "forbidden"
    assert await rival.refusal("season.withdraw", season="tale", version=1) == "forbidden"
    broken = await writer.ask("season.publish", files=texts(draft({"end": {"go": "nowhere"}})))
    assert "unknown-name" in broken["message"]
    await writer.ok("season.publish", files=saying("New words.", 2))
    [late] = await server.match(1, "sole-survivor", season="tale", bots=1)
    assert late.view["story"]["season"]["version"] == 2
    assert (await writer.ok("season.withdraw", season="tale", version=2))["offered"] == 1
    await writer.ok("season.withdraw", season="tale", version=1)
    assert "tale" not in [season["id"] for season in (await late.ok("catalog"))["seasons"]]
    assert await late.refusal("room.create", mode="sole-survivor", season="tale") == "bad_request"
    await draft_cards(peers)
    await peers[0].until(lambda: peers[0].view["scene"]["text"] == "Old words.")


async def test_secrets_and_ballots_reach_nobody_else_and_the_replay_is_private(server):
    read = {"say": "Read", "text": f"{MARKER} page", "do": {"give": "word"}}
    secret = unlocks(word={"kind": "secret", "name": MARKER, "text": MARKER})
    files = draft({"a": {"each": [read], "go": "b"}, "b": BALLOT}, unlocks=secret)
    await (await author(server)).ok("season.publish", files=texts(files))
    ann, bo, cy = peers = await server.match(3, "sole-survivor", season="tale")
    watcher = await server.guest("Watcher")
    await watcher.ok("room.watch", room=ann.room)
    await draft_cards(peers)
    await take(ann, "choice")
    await asyncio.gather(take(bo, "abstain"), take(cy, "abstain"))
    await ann.until(lambda: "secrets" in ann.view)
    await watcher.until(lambda: watcher.view["story"]["stage"] == "ballot")
    before = len(watcher.pushes)
    await take(ann, "ballot", cy.player)
    await watcher.until(lambda: len(watcher.pushes) > before)
    assert watcher.pushes[-1]["patch"] == {"story": {"waiting": [bo.player, cy.player]}}
    assert watcher.pushes[-1]["events"] == []
    await take(bo, "ballot", cy.player)
    await take(cy, "ballot", ann.player)
    for peer in (bo, cy):
        await peer.ok("room.join", room=ann.room, since=0)
    await bo.ok("preview", **bo.answer(0))
    await cy.refusal("preview", room=ann.room, prompt=ann.prompt["id"], option=0)
    await watcher.ok("room.watch", room=ann.room, since=0)
    assert (await server.get(f"/api/replays/{ann.room}"))[0] == 404
    for peer in (bo, cy, watcher):
        assert MARKER not in str(peer.pushes) + str(peer.frames)
        assert "'votes'" not in str(peer.pushes)

    await asyncio.gather(*(peer.play_out() for peer in peers))
    assert cy.view["story"]["boneyard"][0]["votes"][cy.player] == ann.player
    path = f"/api/replays/{ann.room}"
    assert (await server.get(path))[0] == 401
    assert (await server.get(path, watcher.token))[0] == 403
    assert await watcher.refusal("room.watch", room=ann.room, since=0) == "forbidden"
    assert MARKER.encode() in (await server.get(path, cy.token))[1]
    assert (await server.get((await cy.ok("replay.share", room=ann.room))["path"]))[0] == 200
    found = (await ann.ok("season.discoveries"))["seasons"]["tale"]["found"]
    assert found == {"ending": {"out": "Out"}, "secret": {"word": MARKER}}
    profile = str(await watcher.ok("profile.get", player=ann.player))
    assert "Endings: 1. Discoveries: 1." in profile
    assert MARKER not in profile
    assert sum([(await peer.ok("season.discoveries"))["escapes"] for peer in peers]) == 1


async def test_a_run_waits_while_nobody_is_there_and_goes_on_when_one_returns(server):
    [ann] = await server.match(1, "sole-survivor", bots=1)
    await ann.until(lambda: ann.prompt)
    server.app.clock.advance(121)
    await ann.until(lambda: ann.view["status"] == "paused")
    assert ann.events_of("timeout") == []
    await ann.ok("room.join", room=ann.room, since=ann.seq)
    await ann.until(lambda: ann.events_of("resumed"))


async def test_a_run_pauses_when_its_last_person_closes_the_browser(server):
    await (await author(server)).ok("season.publish", files=texts(draft()))
    peers = await server.match(3, "sole-survivor", season="tale")
    await draft_cards(peers)
    await take(peers[0], "ballot", peers[2].player)
    table = server.app.manager.rooms[peers[0].room].engine
    for peer in peers:
        assert table.state.status == "playing"
        await peer.socket.close()
    await eventually(lambda: table.state.status == "paused")
    bo = await server.again(peers[1])
    await bo.ok("room.join", room=peers[0].room)
    await bo.until(lambda: bo.prompt)
    assert (bo.view["status"], bo.prompt["options"][0]["kind"]) == ("playing", "ballot")


async def test_only_a_runs_own_players_pause_it(server):
    [ann] = await server.match(1, "sole-survivor", bots=1)
    [bo] = await server.match(1, "arena", bots=1)
    assert await bo.refusal("room.pause", room=ann.room) == "forbidden"
    assert await bo.refusal("room.pause", room=bo.room) == "bad_request"
    await ann.ok("room.pause", room=ann.room)
    await ann.ok("room.pause", room=ann.room)
    assert (ann.view["status"], ann.prompt) == ("paused", None)
    await ann.ok("room.resume", room=ann.room)
    assert ann.prompt["text"] == "Choose a Card"


async def test_a_published_run_survives_a_kill_in_mid_ballot(process, tmp_path):
    (tmp_path / "tale").mkdir()
    (tmp_path / "tale" / "season.yaml").write_bytes(draft()["season.yaml"])
    create = ("account", "create", "Writer", "--role", "author", "--data", process.data, "--json")
    token = json.loads((await asyncio.to_thread(command, *create)).stdout)["token"]
    publish = ("episode", "publish", tmp_path / "tale", "--url", process.url, "--token", token)
    assert "Published tale 1" in (await asyncio.to_thread(command, *publish)).stdout
    peers = await process.match(3, "sole-survivor", season="tale")
    room, victim = peers[0].room, peers[2].player
    await draft_cards(peers)
    cast = await take(peers[0], "ballot", victim)
    await process.kill()
    await process.start()
    ann, bo, cy = peers = [await process.again(peer) for peer in peers]
    for peer in peers:
        await peer.ok("room.join", room=room)
    assert ann.prompt is None
    await ann.ok("act", **cast)
    await asyncio.gather(take(bo, "abstain"), take(cy, "abstain"))
    ended, *_ = await asyncio.gather(*(peer.play_out() for peer in peers))
    dead = [event["dead"] for event in ann.events_of("episode_ended")]
    assert (dead[0], len(dead), len(ended["winners"])) == (victim, 2, 1)
    assert "tale" in [season["id"] for season in (await ann.ok("catalog"))["seasons"]]


async def test_one_person_plays_a_season_with_bots_and_fights_to_its_end(server):
    fight = {"end": {"death": {"by": "fight", "encounter": "boar", "text": "Gone."}}}
    await (await author(server)).ok("season.publish", files=texts(draft(fight, fight, **PIT)))
    [ann] = await server.match(1, "sole-survivor", season="tale", bots=2)
    assert (await ann.play_out())["reason"] == "objective"
    assert (len(ann.events_of("episode_ended")), len(ann.events_of("fight_ended")), ann.gaps) == (
        2,
        2,
        0,
    )


async def test_a_publication_stores_and_holds_only_its_own_season(tmp_path):
    def parts(connection):
        return connection.scalar(select(func.count()).select_from(content_parts))

    async with serving(tmp_path) as server:
        writer = await account(server, "Writer", "author")
        before = await server.app.store.read(parts)
        for name in ("one", "two", "three"):
            await writer.ok("season.publish", files=texts(draft(id=name)))
            await writer.ok("room.create", mode="arena")
        assert await server.app.store.read(parts) == before + 3
    async with serving(tmp_path) as server:
        held = [room.engine.library for room in server.app.manager.rooms.values()]
        assert sorted(len(each.seasons.keys() & {"one", "two", "three"}) for each in held) == [
            1,
            2,
            3,
        ]
        assert len({(id(each.house), id(each.seasons["one"])) for each in held}) == 1
