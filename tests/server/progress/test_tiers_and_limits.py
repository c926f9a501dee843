from support.careers import adopt, alter, buy, endow, open_room
from trialmaster.server.matchmaking import tickets


def own_options(peer):
    return [option["label"] for option in peer.prompt["options"] if option["kind"] == "character"]


async def needs(peer):
    return {(o["tier"], o["needs_rank"]) for o in (await peer.ok("vendor.list"))["offers"]}


async def test_a_rank_opens_a_tier_and_what_was_bought_outlasts_it(server):
    ash = await server.guest()
    await endow(server, ash, honor=2000)
    uid = await adopt(ash, "gatewarden")
    assert await needs(ash) == {(1, None), (2, "Veteran"), (3, "Champion")}
    assert "Veteran" in (await ash.ask("vendor.buy", item="sentrys-plate"))["message"]
    await alter(server, uid, rp=120)
    assert await needs(ash) == {(1, None), (2, None), (3, "Champion")}
    await buy(ash, "sentrys-plate")
    assert await ash.refusal("vendor.buy", item="oathkeeper") == "forbidden"
    await alter(server, uid, rp=0)
    await ash.ok("character.equip", character=uid, loadout={"armour": ["sentrys-plate"]})
    assert (await ash.ask("vendor.buy", item="dp-pry-bar"))["message"] == "That is no longer sold."


async def test_a_room_caps_level_and_gear_also_after_a_change_in_the_draft(server):
    ash = await server.guest()
    await endow(server, ash, honor=2000)
    plain, armed, old = [await adopt(ash, "gatewarden", name=n) for n in ("Plain", "Armed", "Old")]
    await alter(server, old, rp=120, xp=1000)
    await ash.ok("character.level", character=old)
    await buy(ash, "sentrys-plate")
    await ash.ok("character.equip", character=armed, loadout={"armour": ["sentrys-plate"]})
    for limits, allowed in [
        ({"house_cards": True}, []),
        ({"level_cap": 3}, ["Armed", "Plain"]),
        ({"tier_cap": 2}, ["Armed", "Old", "Plain"]),
        ({"tier_cap": 1, "level_cap": 3}, ["Plain"]),
    ]:
        room = await open_room(ash, **limits)
        assert sorted(own_options(ash)) == allowed
        assert limits.items() <= ash.view["terms"].items()
    listed = next(each for each in (await ash.ok("room.list"))["rooms"] if each["room"] == room)
    assert listed["limits"] == "up to level 3, gear up to tier 1"
    await ash.ok("character.equip", character=plain, loadout={"armour": ["sentrys-plate"]})
    assert "limit" in (await ash.ask("act", **ash.answer(0)))["message"]


async def test_a_queue_weighs_what_is_owned_even_if_it_is_not_worn(server):
    ash = await server.guest()
    await endow(server, ash, honor=2000)
    await alter(server, await adopt(ash, "gatewarden"), rp=300)

    async def strength():
        await ash.ok("queue.join", mode="arena")
        return (await server.app.store.read(lambda c: tickets.held_by(c, ash.player))).level

    assert await strength() == 3
    await buy(ash, "oathkeeper"), await buy(ash, "sentrys-plate"), await buy(ash, "flail")
    assert await strength() == 3 + 4


async def test_the_goal_is_suggested_until_one_is_chosen_and_moves_on_when_bought(server):
    ash = await server.guest()

    async def goal():
        return (await ash.ok("progress.get")).get("goal")

    assert await goal() is None
    await adopt(ash, "quarryman")
    first = await goal()
    assert (first["chosen"], first["missing"]) == (False, first["price"])
    await ash.ok("progress.save_for", item="oathkeeper")
    assert {"item": "oathkeeper", "needs_rank": "Champion"}.items() <= (await goal()).items()
    assert await ash.refusal("progress.save_for", item="moon") == "not_found"
    await ash.ok("progress.save_for", item=first["item"])
    await endow(server, ash, **{first["currency"]: 500})
    assert (await goal())["missing"] == 0
    await buy(ash, first["item"])
    assert (await goal())["item"] != first["item"]


async def test_a_set_is_suggested_after_the_single_pieces_of_its_tier(server):
    ash = await server.guest()
    uid = await adopt(ash, "fowler")
    await alter(server, uid, rp=300)
    await endow(server, ash, honor=5000, valor=5000, auctorati=5000)
    bought = []
    while goal := (await ash.ok("progress.get")).get("goal"):
        offers = (await ash.ok("vendor.list", character=uid))["offers"]
        offer = next(each for each in offers if each["item"] == goal["item"])
        await buy(ash, goal["item"])
        await ash.ok("character.equip", character=uid, loadout=offer["fit"]["loadout"])
        bought.append(goal["item"])
    assert bought[-3:] == ["rangers-coat", "marsh-stalker", "coil-rifle"]
