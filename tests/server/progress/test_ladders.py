from support.careers import open_room, stand_still
from support.progress import gains, play_well
from support.services import on_both_databases


async def states(peer):
    opponents = (await peer.ok("progress.get"))["opponents"]
    return [each["state"] for each in opponents if each["master"] == "arena"][:3]


@on_both_databases
async def test_a_first_win_pays_its_prize_once_and_opens_the_next(server):
    ash = await server.guest()
    assert (await ash.ok("progress.get"))["next"]["id"] == "pip"
    assert await states(ash) == ["open", "locked", "locked"]
    await open_room(ash, opponent="pip")
    assert [seat["name"] for seat in ash.view["seats"].values()] == ["Ash", "Pip"]
    first = await play_well(server, ash)
    assert gains(first, ash, "prize") == ["That includes 30 Valor for a first win."]
    assert gains(first, ash, "speech") == ["Pip: “Well fought.”"]
    assert first["awards"][ash.player] == {"valor": 50 + 30}
    assert await states(ash) == ["beaten", "open", "locked"]
    room = (await ash.ok("room.rematch", room=ash.room))["room"]
    await ash.until(lambda: ash.room == room)
    again = await play_well(server, ash)
    assert (again["winners"], gains(again, ash, "prize")) == ([ash.player], [])
    lines = (await ash.ok("statement"))["lines"]
    assert [line["amount"] for line in lines if "Pip" in line["cause"]] == [30]


async def test_no_rung_can_be_skipped_or_made_easier(server):
    ash = await server.guest()
    refused = await ash.ask("room.create", mode="arena", opponent="goodwife-brack")
    assert (refused["code"], refused["message"]) == ("forbidden", "Beat Pip first.")
    assert await ash.refusal("room.create", mode="duel", opponent="pip") == "bad_request"
    assert await ash.refusal("room.create", mode="arena", opponent="nobody") == "bad_request"
    easier = {"seats": 4, "bot_level": "novice", "time_cap_seconds": 1, "auto_start": False}
    await open_room(ash, bots=0, opponent="pip", **easier)
    terms = ash.view["terms"]
    assert (ash.view["status"], terms["seats"]) == ("playing", 2)
    assert not terms.keys() & {"bot_level", "time_cap_seconds"}


async def test_a_win_that_a_stand_in_played_earns_no_prize_and_no_title(server):
    ash = await server.guest()
    await open_room(ash, opponent="pip", turn_seconds=0.01)
    await ash.until(lambda: ash.ended)
    ended = ash.events_of("ended")[-1]
    assert (ended["winners"], ended["gains"]) == ([ash.player], {})
    assert await states(ash) == ["open", "locked", "locked"]


async def test_a_loss_opens_nothing_and_a_monster_is_spoken_for(server):
    ash = await server.guest()
    await open_room(ash, "duel", opponent="turnip")
    assert ash.view["scene"]["text"].startswith("Mother Scoria: “He is only playing.")
    ended = await stand_still(ash)
    assert "Turnip" in [fighter["name"] for fighter in ash.view["fighters"].values()]
    assert (ended["winners"], ended["gains"]) == ([], {})


async def test_an_achievement_is_earned_once_and_gives_a_title_that_others_see(server):
    ash, bo = await server.guest(), await server.guest("Bo")
    assert await ash.refusal("profile.title", achievement="first-blood") == "forbidden"
    earned = []
    for _ in range(2):
        await open_room(ash, opponent="pip")
        earned += gains(await play_well(server, ash), ash, "achievement")
    assert earned.count("Achievement: First blood. Title: the Blooded.") == 1
    await ash.ok("profile.title", achievement="first-blood")
    profile = await bo.ok("profile.get", player=ash.player)
    assert profile["title"] == "the Blooded"
    assert sum(bool(each["earned"]) for each in profile["achievements"]) == len(earned)
    assert (await bo.ok("profile.get"))["title"] is None
