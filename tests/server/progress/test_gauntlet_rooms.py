import asyncio

from support.careers import adopt, buy, character, draft, endow, open_room, things
from support.progress import easy_content, gains, play_well
from support.servers import eventually, serving
from support.services import on_both_databases


async def begin(peer, tier="1", **terms):
    return await open_room(peer, "gauntlet", bots=0, choices={"tier": tier}, **terms)


def at_a_boon(peer):
    return lambda: peer.prompt["options"][0]["kind"] == "boon"


@on_both_databases
async def test_a_win_pays_for_each_fight_and_opens_the_next_tier(server):
    ash = await server.guest()
    uid = await adopt(ash, "quarryman")
    refused = await ash.ask("room.create", mode="gauntlet", choices={"tier": "2"})
    assert refused["message"] == "Win tier 1 of the Gauntlet first."
    await begin(ash)
    await draft(ash, uid)
    ended = await play_well(server, ash)
    assert ended["awards"][ash.player] == {"auctorati": 3 * 50}
    assert (ended["careers"][ash.player]["xp"], ended["careers"][ash.player]["rp"]) == (300, 24)
    assert gains(ended, ash, "tier") == ["Tier 2 is open: Well fed."]
    await begin(ash)
    assert gains(await play_well(server, ash), ash, "tier") == []
    assert (await ash.ok("progress.get"))["gauntlet"] == {"won": 1, "tiers": 10}


async def test_a_friend_who_is_taken_to_a_higher_tier_climbs_only_one(server):
    ash, bo = await server.guest(), await server.guest("Bo")
    await begin(ash)
    await play_well(server, ash)
    room = await begin(ash, "2", seats=2)
    await bo.ok("room.join", room=room)
    await asyncio.gather(play_well(server, ash), play_well(server, bo))
    assert [(await peer.ok("progress.get"))["gauntlet"]["won"] for peer in (ash, bo)] == [2, 1]


async def test_a_run_that_is_put_away_leaves_its_character_free_but_its_gear_unreturnable(server):
    ash = await server.guest()
    await endow(server, ash, auctorati=200)
    uid, hatchet = await adopt(ash), await buy(ash, "hatchet")
    await ash.ok("character.equip", character=uid, loadout={"off_hand": ["hatchet"]})
    run = await begin(ash)
    await draft(ash, uid)
    await ash.ok("room.pause", room=run)
    assert (await character(ash, uid))["hindrances"] == []
    assert await ash.refusal("vendor.return", thing=hatchet) == "bad_request"
    await ash.ok("character.retire", character=uid)
    await ash.ok("room.resume", room=run)
    ended = await play_well(server, ash)
    assert (ended["winners"], ended["careers"]) == ([ash.player], {})
    assert (await things(ash))[hatchet]["wear"] == 0


async def test_an_item_that_is_used_in_a_run_is_spent(server):
    ash = await server.guest()
    await endow(server, ash, valor=200)
    uid, paint = await adopt(ash), await buy(ash, "war-paint")
    await ash.ok("character.equip", character=uid, loadout={"pack": ["war-paint"]})
    await begin(ash)
    await draft(ash, uid)

    def keys():
        return [option["key"] for option in ash.prompt["options"]]

    await play_well(server, ash, lambda: "item:war-paint" in keys())
    await ash.ok("act", **ash.answer(keys().index("item:war-paint")))
    await play_well(server, ash, at_a_boon(ash))
    await play_well(server, ash, lambda: "end_turn" in keys())
    assert "item:war-paint" not in keys()
    await play_well(server, ash)
    assert (await things(ash))[paint]["state"] == "spent"


async def test_a_run_waits_for_one_who_has_gone_and_outlasts_a_restart(tmp_path):
    settings = {"content": easy_content(tmp_path)}
    async with serving(tmp_path / "data", **settings) as server:
        before = await server.guest()
        room = await begin(before)
        await play_well(server, before, at_a_boon(before))
        await server.hang_up()
        await eventually(lambda: server.app.manager.rooms[room].engine.state.status == "paused")
        server.app.clock.set(3 * 86_400)
    async with serving(tmp_path / "data", **settings) as server:
        ash = await server.again(before)
        await ash.ok("room.join", room=room)
        await ash.until(lambda: ash.prompt)
        assert ash.prompt["options"] == before.prompt["options"]
        assert ash.view["gauntlet"] == before.view["gauntlet"]
        assert (await play_well(server, ash))["winners"] == [ash.player]


async def test_an_item_stays_with_a_run_that_is_put_away(server):
    ash = await server.guest()
    await endow(server, ash, valor=200)
    uid, paint = await adopt(ash), await buy(ash, "war-paint")
    await ash.ok("character.equip", character=uid, loadout={"pack": ["war-paint"]})
    runs = []
    for _ in range(2):
        runs.append(await begin(ash))
        await draft(ash, uid)
        await play_well(server, ash, lambda: ash.view.get("fighters"))
        await ash.ok("room.pause", room=ash.room)
    fighters = (server.app.manager.rooms[run].engine.match.fight.party()[0] for run in runs)
    assert [list(fighter.sheet["pack"]) for fighter in fighters] == [["war-paint"], []]
    await ash.ok("room.leave", room=runs[0])
    assert {"state": "ready", "room": None}.items() <= (await things(ash))[paint].items()


async def test_one_who_gives_up_is_paid_for_the_fights_that_were_won_and_no_others(server):
    ash = await server.guest()
    uid = await adopt(ash, "quarryman")
    for wins, pay in (0, None), (1, {"auctorati": 30}):
        await begin(ash)
        await draft(ash, uid)
        await play_well(server, ash, at_a_boon(ash) if wins else lambda: True)
        await ash.ok("room.leave", room=ash.room)
        await ash.ok("room.join", room=ash.room)
        await ash.until(lambda: ash.ended)
        ended = ash.events_of("ended")[-1]
        assert (ended["awards"].get(ash.player), ended["gains"]) == (pay, {})
        assert ended["careers"][ash.player]["xp"] == 60 * wins
