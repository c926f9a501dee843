"""What the builder and the vendors tell, and taking a choice back."""

import pytest

from support import careers
from support.accounts import age, beat
from trialmaster.server.careers.building import MAX_DAILY
from trialmaster.server.clock import DAY


def figures(shown):
    return {each["label"]: each["value"] for each in shown["figures"]}


@pytest.mark.parametrize(
    ("ruleset", "field", "figure"),
    [("d100", "toughness", "PROTS"), ("action-points", "hp", "HP"), ("dice-pool", "health", "HP")],
)
async def test_each_field_says_what_it_does_and_the_figures_follow(server, ruleset, field, figure):
    ash = await server.guest()
    plan = await ash.ok("character.roll", ruleset=ruleset)
    assert [
        each["id"] for each in plan["form"] if len(each["text"].split(" Each costs")[0]) < 3
    ] == []
    assert {"Chance to hit", "Damage", "Speed", figure} <= figures(plan).keys()
    low, high = [await ash.ok("character.roll", ruleset=ruleset, picks={field: n}) for n in (0, 2)]
    assert figures(low)[figure] < figures(high)[figure]
    built = await ash.ok("character.build", name="Tam", ruleset=ruleset)
    assert built["character"]["figures"] == plan["figures"]


async def test_a_character_is_renamed_and_retired(server):
    ash = await server.guest()
    uid = await careers.adopt(ash)
    await ash.ok("character.rename", character=uid, name=" Brisa ")
    assert await ash.refusal("character.rename", character=uid, name=" ") == "bad_request"
    room = await careers.open_room(ash, bots=1)
    await careers.draft(ash, uid)
    await ash.until(lambda: "fighters" in ash.view)
    assert "Ash enters as Brisa." in [event["text"] for event in ash.events]
    assert await ash.refusal("character.retire", character=uid) == "in_match"
    await ash.ok("room.leave", room=room)
    for _ in range(2):
        await ash.ok("character.retire", character=uid, key="once")
    listed = await ash.ok("character.list")
    assert (listed["characters"], listed["limit"], await careers.boneyard(ash)) == ([], 20, {})


async def test_retiring_makes_room_but_is_no_way_to_roll_for_ever(server):
    ash = await server.guest()
    uids = [await careers.adopt(ash) for _ in range(20)]
    assert await ash.refusal("character.adopt", card="cardsharp") == "bad_request"
    for uid in uids:
        await ash.ok("character.retire", character=uid)
    for day in 1, 2:
        assert (await ash.ok("character.list"))["full"] == ""
        for _ in range(MAX_DAILY):
            await ash.ok("character.build", name="Again")
        assert "5 a day" in (await ash.ok("character.list"))["full"]
        assert await ash.refusal("character.build", name="Again") == "rate_limited"
        server.app.clock.set(day * (DAY / 1000 + 60))


@pytest.mark.parametrize("ruleset", ["d100", "action-points", "dice-pool"])
async def test_a_vendor_says_truly_what_each_offer_would_do(server, ruleset):
    ash = await server.guest()
    await careers.endow(server, ash, honor=99_999, valor=99_999, auctorati=99_999)
    card = next(r for r in (await ash.ok("catalog"))["rulesets"] if r["id"] == ruleset)["cards"][0]
    uid = await careers.adopt(ash, card["id"], ruleset=ruleset)
    before = await careers.character(ash, uid)
    held = {slot["id"]: slot["held"] for slot in before["slots"]}
    offers = (await ash.ok("vendor.list", character=uid))["offers"]
    assert {offer["ruleset"] for offer in offers} == {ruleset}
    assert any(offer["fit"]["changes"] for offer in offers)
    for offer in offers:
        fit = offer["fit"]
        await careers.buy_any_tier(server, ash, uid, offer["item"])
        reply = await ash.ask("character.equip", character=uid, loadout=fit["loadout"])
        if fit["obstacles"]:
            assert fit["obstacles"][0] in reply["message"]
            continue
        changed = {change["label"]: change["after"] for change in fit["changes"]}
        assert figures(reply["character"]) == figures(before) | changed
        await ash.ok("character.equip", character=uid, loadout=held)


async def test_a_whole_purchase_is_returned_once_and_leaves_the_character_ready(server):
    ash = await server.guest()
    await careers.endow(server, ash, honor=9999, valor=9999, auctorati=9999)
    uid, wallet = await careers.adopt(ash), await ash.ok("wallet")
    offers = (await ash.ok("vendor.list", character=uid))["offers"]
    offer = next(o for o in offers if o["kind"] == "set" and not o["fit"]["obstacles"])
    thing = await careers.buy_any_tier(server, ash, uid, offer["item"])
    await ash.ok("character.equip", character=uid, loadout=offer["fit"]["loadout"])
    assert (await careers.things(ash))[thing]["refund"] == offer["price"]
    assert await (await server.guest()).refusal("vendor.return", thing=thing) == "not_found"
    returned = (await ash.ok("vendor.return", thing=thing))["wallet"]
    assert returned.items() <= wallet.items()
    assert await ash.refusal("vendor.return", thing=thing) == "not_found"
    assert (await careers.things(ash), (await careers.character(ash, uid))["hindrances"]) == (
        {},
        [],
    )
    assert (await ash.ok("statement"))["lines"][0]["cause"] == f"Returned {offer['name']}"


@pytest.mark.parametrize(("card", "item"), [("fowler", "wicker-shield"), ("gatewarden", "trident")])
async def test_a_return_fills_the_other_hand_again(server, card, item):
    ash = await server.guest()
    await careers.endow(server, ash, honor=9999, valor=9999, auctorati=9999)
    uid = await careers.adopt(ash, card)
    before = await careers.character(ash, uid)
    offers = (await ash.ok("vendor.list", character=uid))["offers"]
    offer = next(o for o in offers if o["gear"] == [item])
    thing = await careers.buy_any_tier(server, ash, uid, offer["item"])
    await ash.ok("character.equip", character=uid, loadout=offer["fit"]["loadout"])
    await ash.ok("vendor.return", thing=thing)
    assert await careers.character(ash, uid) == before


async def test_what_has_been_in_a_match_stays_bought_even_when_repaired(server):
    ash = await server.guest()
    await careers.endow(server, ash, auctorati=9999)
    uid = await careers.adopt(ash)
    offers = (await ash.ok("vendor.list", character=uid, master="coliseum"))["offers"]
    offer = next(o for o in offers if o["kind"] == "weapon" and not o["fit"]["obstacles"])
    thing = await careers.buy(ash, offer["item"])
    await ash.ok("character.equip", character=uid, loadout=offer["fit"]["loadout"])
    room = await careers.open_room(ash)
    await careers.draft(ash, uid)
    assert await ash.refusal("vendor.return", thing=thing) == "in_match"
    await ash.until(lambda: "fighters" in ash.view)
    await ash.ok("room.leave", room=room)
    await careers.alter(server, thing, wear=0)
    assert await ash.refusal("vendor.return", thing=thing) == "bad_request"
    assert "refund" not in (await careers.things(ash))[thing]


async def test_a_statement_has_a_running_balance_on_every_page(server):
    ash = await server.guest()
    for points in ({"valor": 5}, {"honor": 100}, {"valor": 7}, {"valor": 1}):
        await careers.endow(server, ash, **points)
    first = await ash.ok("statement", limit=2)
    second = await ash.ok("statement", before=first["next"])
    assert [line["balance"] for line in first["lines"] + second["lines"]] == [13, 12, 100, 5]


async def test_a_statement_tells_of_the_daily_cut(server):
    ash = await server.guest()

    async def win():
        rival = await server.guest()
        await age(server, ash, rival)
        await beat(server, ash, rival)

    while (cut := (await ash.ok("statement"))["daily"][1])["percent"] == 100:
        await win()
    assert (cut["currency"], cut["percent"]) == ("valor", 50)
    assert cut["earned"] >= cut["every"]
    await win()
    cause = (await ash.ok("statement"))["lines"][0]["cause"]
    assert cause == "Arena win, cut to 50% after the day's earnings"
