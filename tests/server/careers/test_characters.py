import re

import pytest

from support.careers import adopt, alter, boneyard, buy, character, draft, endow, open_room, things
from trialmaster.cards.library import BUILDERS


def held(who):
    return {slot["id"]: slot["held"] for slot in who["slots"]}


async def test_adopting_is_one_step_and_one_key_makes_one_character(server):
    ash, bo = await server.guest(), await server.guest("Bo")
    uid = await adopt(ash, "gatewarden", key="k")
    assert re.fullmatch(r"[1-9]\d{14}", uid)
    assert await adopt(ash, "gatewarden", key="k") == uid != await adopt(bo, "gatewarden", key="k")
    (listed,) = (await ash.ok("character.list"))["characters"]
    assert (listed["name"], listed["level"], listed["rank"]) == (
        "Odile the Gatewarden",
        3,
        "Recruit",
    )
    assert (await character(ash, uid))["sheet"]["Gate Watch set"] == "+1 PROTS"
    assert await bo.refusal("character.get", character=uid) == "not_found"
    assert await bo.refusal("character.equip", character=uid, loadout={}) == "not_found"
    assert "`fowler`" in (await ash.ask("character.adopt", card="fouler"))["message"]
    assert await ash.refusal("character.adopt", card="fowler", name="\x1b[2J") == "bad_request"
    assert await ash.refusal("character.adopt", card="fowler", ruleset="d6") == "bad_request"


async def test_a_player_has_twenty_characters_at_most(server):
    ash = await server.guest()
    assert len({await adopt(ash) for _ in range(20)}) == 20
    assert "limit" in (await ash.ask("character.adopt", card="fowler"))["message"]


async def test_the_dice_are_rolled_once_even_by_a_refused_build(server):
    ash = await server.guest()
    refused = await ash.ask("character.build", name="Cheat", picks={"wisdom_die": 7})
    plan = await ash.ok("character.roll")
    assert refused["code"] == "illegal_build"
    assert ", ".join(map(str, plan["dice"])) in refused["message"]
    again = await (await server.again(ash)).ok("character.roll", like="kilnwitch")
    assert (again["dice"], len(plan["dice"])) == (plan["dice"], 7)
    assert again["suggested"]["intellect_die"] == max(plan["dice"])


async def test_a_plan_names_each_flaw_by_its_field(server):
    ash = await server.guest()

    async def flaws(**picks):
        return {f["field"] for f in (await ash.ok("character.roll", picks=picks))["flaws"]}

    assert await flaws() == set()
    assert await flaws(wisdom=3, size="tiny", sprit=1, luck="x") == {"wisdom", "size", "luck", ""}
    assert "apex" in await flaws(wisdom=0, apex=1)
    assert "wisdom" in await flaws(wisdom=2, apex=2)


@pytest.mark.parametrize("ruleset", BUILDERS)
async def test_a_built_character_catches_up_with_the_house_and_fights(server, ruleset):
    ash = await server.guest()
    who = (await ash.ok("character.build", name="Brisa", ruleset=ruleset))["character"]
    assert who["level"] == 1
    while who["can_level"]:
        asked = {"character": who["uid"], "key": f"level {who['level']}"}
        who = (await ash.ok("character.level", **asked))["character"]
        assert (await ash.ok("character.level", **asked))["character"] == who
    house = server.app.manager.library.books[ruleset].cards.values()
    assert who["level"] == min(card.level for card in house)
    assert "XP" in (await ash.ask("character.level", character=who["uid"]))["message"]
    await open_room(ash, ruleset=ruleset)
    await draft(ash, who["uid"])
    assert (await ash.play_out())["careers"][ash.player]["xp"] > 0


async def test_a_level_keeps_what_was_bought_and_the_loadout_that_was_chosen(server):
    ash = await server.guest()
    uid = await adopt(ash, "gatewarden")
    await ash.ok("character.equip", character=uid, loadout={"main_hand": ["mace"]})
    await alter(server, uid, xp=600)
    lowered = await ash.ask("character.level", character=uid, picks={"strength": 1})
    assert "Strength can be 2 to" in lowered["message"]
    who = (await ash.ok("character.level", character=uid))["character"]
    assert (who["level"], held(who)["main_hand"]) == (4, ["mace"])


async def test_a_loadout_is_held_to_what_is_owned_and_to_the_rules(server):
    ash = await server.guest()
    uid = await adopt(ash, "kilnwitch")
    await endow(server, ash, valor=600, auctorati=500)
    await buy(ash, "hare-tonic")
    before = await character(ash, uid)
    for loadout, said in [
        ({"main_hand": ["arc-blade"]}, "you own 0"),
        ({"main_hand": ["hound-fangs"]}, "you own 0"),
        ({"abilities": ["draught"]}, "you own 0"),
        ({"pack": ["hare-tonic"] * 2}, "you own 1"),
        ({"armour": ["plate"]}, "Plate needs physique 2"),
        ({"pack": ["siege-kit"]}, "no items but healing and buffs"),
        ({"off_hand": ["buckler"]}, "both hands"),
        ({"armour": []}, "Armour takes 1"),
        ({"armour": ["mace"]}, "does not go in Armour"),
        ({"armor": ["robe"]}, "Did you mean `armour`?"),
    ]:
        assert said in (await ash.ask("character.equip", character=uid, loadout=loadout))["message"]
    assert await character(ash, uid) == before
    await alter(server, uid, rp=300)
    await buy(ash, "arc-blade")
    await buy(ash, "ash-pilgrim")
    loadout = {"main_hand": ["arc-blade"], "armour": ["ash-habit"], "bracers": ["ash-beads"]}
    who = (await ash.ok("character.equip", character=uid, loadout=loadout))["character"]
    assert (who["sheet"]["Ash Pilgrim set"], who["hindrances"]) == ("+9 PROTS", [])
    assert who["sheet"]["Fury"] == "30%"


async def test_a_companion_follows_into_the_coliseum_alone_and_can_fall_there(server):
    ash = await server.guest()
    uid = await adopt(ash)
    refused = await ash.ask("character.bond", character=uid, companion="quarry-boar")
    assert "level 6" in refused["message"]
    for _ in range(2):
        await ash.ok("character.bond", character=uid, companion="dyke-hound")
    (hound,) = await things(ash)
    room = await open_room(ash)
    await draft(ash, uid)
    assert (await things(ash))[hound]["room"] is None
    await ash.ok("room.leave", room=room)

    room = await open_room(ash, "duel", bots=0, choices={"difficulty": "hard"})
    await draft(ash, uid)
    assert (await things(ash))[hound]["room"] == room
    await ash.until(lambda: ash.prompt)
    battle = server.app.manager.rooms[room].engine.match.battle
    (follower,) = (each for each in battle.fighters.values() if each.name == "Dyke hound")
    battle.rules.set_health(follower, -10)
    await ash.ok("room.leave", room=room)
    (way,) = (await boneyard(ash))[hound]["ways"]
    assert (way["way"], way["price"], way["currency"]) == ("rejuvenate", 8, "auctorati")
    await open_room(ash, "duel", bots=0)
    await draft(ash, uid)
    await ash.until(lambda: ash.prompt)
    assert "Dyke hound" not in [each["name"] for each in ash.view["fighters"].values()]
