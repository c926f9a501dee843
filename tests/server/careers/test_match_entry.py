import asyncio

from support.careers import (
    adopt,
    alter,
    boneyard,
    buy_any_tier,
    character,
    choosing,
    draft,
    endow,
    open_room,
    things,
)
from support.services import on_both_databases
from trialmaster.client_sdk.protocol.rooms import Act
from trialmaster.server.rooms import inputs
from trialmaster.server.rooms.settings import RoomSettings


def own_options(peer):
    return [option["label"] for option in peer.prompt["options"] if option["kind"] == "character"]


async def armed(server, item="rapier", slot="main_hand"):
    """A guest whose character carries something bought."""
    ash = await server.guest()
    await endow(server, ash, auctorati=500)
    uid = await adopt(ash, name="Brisa")
    thing = await buy_any_tier(server, ash, uid, item)
    await ash.ok("character.equip", character=uid, loadout={slot: [item]})
    return ash, uid, thing


async def test_the_draft_offers_own_characters_to_their_owner_and_defaults_to_the_house(server):
    ash, bo = await server.guest(), await server.guest("Bo")
    await adopt(ash, name="Brisa")
    await bo.ok("room.join", room=await open_room(ash, bots=0))
    await ash.until(lambda: ash.prompt)
    await bo.until(lambda: bo.prompt)
    assert (own_options(ash), own_options(bo)) == (["Brisa"], [])
    assert ash.prompt["options"][ash.prompt["default"]]["kind"] == "card"
    assert not any(b"Brisa" in str(frame).encode() for frame in bo.frames)


@on_both_databases
async def test_a_character_fights_with_its_own_loadout_and_is_settled(server):
    ash, uid, rapier = await armed(server)
    await open_room(ash)
    await draft(ash, uid)
    await ash.until(lambda: ash.view.get("fighters"))
    (mine,) = (f for f in ash.view["fighters"].values() if f.get("player") == ash.player)
    assert (mine["stats"]["Card"], mine["stats"]["Weapon"][:6]) == ("Brisa", "Rapier")
    ended = await ash.play_out()
    report, after = ended["careers"][ash.player], await character(ash, uid)
    assert report["xp"] == (50 if ash.player in ended["winners"] else 30)
    assert (after["xp"], after["room"]) == (300 + report["xp"], None)
    (mine,) = (f for f in ash.view["fighters"].values() if f.get("player") == ash.player)
    fates = {"up": ("ready", 1), "down": ("incapacitated", 2), "dead": ("dead", 2)}
    assert (after["state"], (await things(ash))[rapier]["wear"]) == fates[mine["condition"]]


async def test_a_character_and_its_gear_are_in_one_match_at_a_time(server):
    ash, uid, _ = await armed(server)
    twin = await adopt(ash, name="Twin")
    await ash.ok("character.equip", character=twin, loadout={"main_hand": ["rapier"]})
    picks = []
    for who in (uid, uid, twin):
        await open_room(ash)
        picks.append(choosing(ash, who))
    replies = await asyncio.gather(*(ash.ask("act", **pick) for pick in picks))
    assert [reply.get("message") for reply in replies] == [
        None,
        "Brisa is in a match.",
        "Rapier is in another match.",
    ]
    assert await ash.refusal("character.equip", character=uid, loadout={"pack": []}) == "in_match"
    await ash.ok("room.leave", room=picks[0]["room"])
    await ash.ok("act", **picks[2])


async def test_two_rooms_that_race_for_a_character_leave_one_draft_open(server):
    ash, uid, _ = await armed(server)
    picks = []
    for _ in range(2):
        await open_room(ash)
        picks.append(choosing(ash, uid))
    acts = [server.app.manager.rooms[pick["room"]].act(ash.player, Act(**pick)) for pick in picks]
    results = await asyncio.gather(*acts, return_exceptions=True)
    assert sorted(str(result) for result in results) == ["Brisa is in a match.", "None"]
    assert (await character(ash, uid))["room"] == picks[results.index(None)]["room"]
    await ash.ok("act", **picks[1 - results.index(None)] | {"option": 1})


async def test_a_void_room_frees_a_character_at_no_cost(server):
    ash, uid, rapier = await armed(server)
    before = await character(ash, uid), (await things(ash))[rapier]
    room = await open_room(ash)
    await draft(ash, uid)
    await server.app.manager.rooms[room].submit(inputs.Close("void", "Void."))
    assert (await character(ash, uid), (await things(ash))[rapier]) == before


async def test_the_lock_and_the_sheet_outlast_a_crash(process):
    ash = await process.guest()
    uid = await adopt(ash, name="Brisa")
    room = await open_room(ash)
    await draft(ash, uid)
    await ash.step()
    await process.kill()
    await process.start()
    ash = await process.again(ash)
    assert (await character(ash, uid))["room"] == room
    await ash.ok("room.join", room=room)
    assert "Brisa" in [fighter["stats"]["Card"] for fighter in ash.view["fighters"].values()]
    await ash.ok("room.leave", room=room)
    assert (await character(ash, uid))["room"] is None


async def event_room(server, peer, **terms):
    sit = inputs.Sit([inputs.Arrival(peer.player, "Ash")], [None])
    terms = RoomSettings(
        mode="arena", ruleset="d100", seats=2, choices={"map": arena(server)}, **terms
    )
    await peer.ok("room.join", room=(await server.app.manager.open(terms, sit))["room"])
    await peer.until(lambda: peer.prompt)


def arena(server):
    return next(
        k for k, drawn in server.app.manager.library.house.maps.items() if "arena" in drawn.modes
    )


async def test_a_room_of_house_cards_offers_no_other(server):
    ash, _, _ = await armed(server)
    await event_room(server, ash, house_cards=True)
    assert own_options(ash) == []


async def test_a_harmless_room_wears_nothing_and_buries_nobody(server):
    ash, uid, rapier = await armed(server)
    await event_room(server, ash, harmless=True)
    await draft(ash, uid)
    ended = await ash.play_out()
    assert ended["careers"][ash.player]["xp"] == (50 if ash.player in ended["winners"] else 30)
    assert (await boneyard(ash), (await things(ash))[rapier]["wear"]) == ({}, 0)


async def test_conceding_gains_nothing_and_costs_rp(server):
    ash, uid, _ = await armed(server)
    await alter(server, uid, rp=35)
    room = await open_room(ash)
    await draft(ash, uid)
    await ash.ok("room.leave", room=room)
    after = await character(ash, uid)
    assert (after["xp"], after["rp"], after["rank"]) == (300, 19, "Recruit")


async def test_nothing_in_the_boneyard_is_fielded(server):
    ash, uid, rapier = await armed(server)
    await open_room(ash)
    await alter(server, rapier, state="broken")
    assert "Rapier is broken" in (await ash.ask("act", **choosing(ash, uid)))["message"]
    await alter(server, rapier, state="ready")
    await alter(server, uid, state="incapacitated")
    assert await ash.refusal("act", **choosing(ash, uid)) == "illegal_option"
    await open_room(ash)
    assert own_options(ash) == []


async def test_a_used_item_is_spent_and_the_character_then_goes_without(server):
    ash, uid, tonic = await armed(server, "hare-tonic", "pack")
    for offered in (True, False):
        room = await open_room(ash)
        await draft(ash, uid)
        await ash.until(lambda: ash.prompt)
        assert ("item:hare-tonic" in [o["key"] for o in ash.prompt["options"]]) == offered
        if offered:
            await ash.ok("act", **choosing(ash, "item:hare-tonic"))
        await ash.ok("room.leave", room=room)
        assert (await boneyard(ash))[tonic]["state"] == "spent"
