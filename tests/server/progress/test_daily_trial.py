import asyncio

from support.careers import open_room, stand_still
from support.progress import gains, play_well
from support.services import on_both_databases
from trialmaster.server.rooms import inputs

DAY_SECONDS = 86_400


async def begin(peer):
    await open_room(peer, "daily", bots=0)
    return peer.view["terms"]["daily"]["scored"]


async def play(server, peer):
    await begin(peer)
    return await play_well(server, peer)


async def today(peer):
    return (await peer.ok("progress.get"))["daily"]


async def board(peer, name="daily"):
    return (await peer.ok("leaderboard.get", board=name))["entries"]


async def test_everybody_has_the_same_trial_and_dice_of_their_own(server):
    ash, bo = await server.guest(), await server.guest("Bo")
    for peer in ash, bo:
        await begin(peer)
    assert [ash.view[part] for part in ("board", "scene")] == [bo.view["board"], bo.view["scene"]]
    assert ash.prompt["options"] == bo.prompt["options"]
    assert ash.view["dice"] != bo.view["dice"]
    shown = await today(ash)
    assert (shown["title"], shown["card"]) == (
        ash.view["scene"]["title"],
        ash.prompt["options"][0]["label"],
    )
    days = set()
    for _ in range(5):
        server.app.clock.set(DAY_SECONDS)
        shown = await today(ash)
        days.add((shown["title"], shown["card"], shown["twist"]))
    assert len(days) > 1
    assert await ash.refusal("room.create", mode="daily", ruleset="dice-pool") == "bad_request"


@on_both_databases
async def test_only_the_first_try_is_scored_and_paid(server):
    ash = await server.guest()
    first = await play(server, ash)
    (entry,), wallet = await board(ash), (await ash.ok("wallet"))["auctorati"]
    assert gains(first, ash, "score") == [f"You score {entry['score']}."]
    assert entry["score"] == (await today(ash))["score"] > 0
    assert wallet == first["awards"][ash.player]["auctorati"] > 0
    again = (await ash.ok("room.rematch", room=ash.room))["room"]
    await ash.until(lambda: ash.room == again)
    assert ash.view["terms"]["daily"]["scored"] is False
    assert "practice" in (await play_well(server, ash))["notes"][ash.player]
    assert (await board(ash), (await ash.ok("wallet"))["auctorati"]) == ([entry], wallet)
    boards = (await ash.ok("leaderboard.list"))["boards"]
    assert (await today(ash))["board"] in [each["id"] for each in boards]


async def test_there_is_no_practice_and_no_second_try_while_the_first_is_under_way(server):
    ash = await server.guest()
    replies = await asyncio.gather(*(ash.ask("room.create", mode="daily") for _ in range(3)))
    assert sorted(reply["type"] for reply in replies) == ["error", "error", "ok"]
    await ash.until(lambda: ash.prompt)
    await ash.ok("room.pause", room=ash.room)
    assert "under way" in (await ash.ask("room.create", mode="daily"))["message"]


async def test_a_try_is_given_back_only_if_no_die_was_rolled_or_the_server_failed(server):
    ash = await server.guest()
    await begin(ash)
    await ash.ok("room.leave", room=ash.room)
    assert await begin(ash)
    await ash.step()
    await server.app.manager.submit(ash.room, inputs.Close("void", "Void."))
    assert await begin(ash)
    await ash.step()
    await ash.ok("room.leave", room=ash.room)
    assert not await begin(ash)
    assert (await board(ash), (await today(ash))["score"]) == ([], 0)


async def test_others_replays_open_to_those_who_have_played_and_to_all_the_day_after(server):
    ash, bo, cy = [await server.guest(name) for name in ("Ash", "Bo", "Cy")]
    await begin(ash)
    assert await bo.refusal("room.watch", room=ash.room) == "forbidden"
    await play_well(server, ash)
    link = (await ash.ok("replay.share", room=ash.room))["path"]
    assert [(await server.get(link, who.token))[0] for who in (ash, bo)] == [200, 403]
    assert (await board(bo))[0]["room"] is None
    await play(server, bo)
    assert {entry["room"] for entry in await board(bo)} == {ash.room, bo.room}
    assert [(await server.get(link, who.token))[0] for who in (bo, cy)] == [200, 403]
    yesterday = (await today(cy))["board"]
    server.app.clock.set(DAY_SECONDS)
    assert (await server.get(link))[0] == 200
    assert (len(await board(cy, yesterday)), await board(cy)) == (2, [])
    for name in "daily:2999-01-01", "daily:soon":
        assert await cy.refusal("leaderboard.get", board=name) == "not_found"


async def test_a_streak_grows_by_play_pays_and_is_broken_by_idling_or_a_missed_day(server):
    ash, streaks = await server.guest(), []
    for day in "play", "play", "play", "skip", "play", "idle", "play":
        if day == "play":
            await play(server, ash)
        elif day == "idle":
            await begin(ash)
            await stand_still(ash)
        streaks.append((await today(ash))["streak"])
        server.app.clock.set(DAY_SECONDS)
    assert streaks == [1, 2, 3, 3, 1, 0, 1]
    lines = (await ash.ok("statement"))["lines"]
    assert [line["amount"] for line in lines if "in a row" in line["cause"]] == [20, 10]
    profile = await ash.ok("profile.get")
    assert "same-time-tomorrow" in [
        each["id"] for each in profile["achievements"] if each["earned"]
    ]


async def test_a_try_that_was_put_away_until_replays_opened_is_not_scored(server):
    ash = await server.guest()
    await begin(ash)
    yesterday = (await today(ash))["board"]
    await ash.ok("room.pause", room=ash.room)
    server.app.clock.set(DAY_SECONDS)
    await ash.ok("room.resume", room=ash.room)
    assert gains(await play_well(server, ash), ash, "score")[0].startswith("Its day is over.")
    assert (await board(ash, yesterday), (await today(ash))["streak"]) == ([], 0)


async def test_a_practice_can_be_shared(server):
    ash = await server.guest()
    await play(server, ash), await play(server, ash)
    assert (await server.get((await ash.ok("replay.share", room=ash.room))["path"]))[0] == 200
