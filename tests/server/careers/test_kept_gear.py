"""What a character was given stays its own, whatever the house has since tuned."""

import pytest
from attrs import evolve

from support.battles import shipped
from support.careers import adopt, alter, character, draft, open_room
from trialmaster.server.careers.armoury import armoury_of
from trialmaster.server.careers.holdings import Character

LENT_BY_THE_FIRST_RELEASE = {
    "d100": "plate longsword kite-shield chain-shirt maul leathers longbow sabre dagger robe"
    " ember-staff mace buckler pit-wraps wrapped-fists bracers pike shield-bash second-wind whirl"
    " war-cry pinning-shot volley venom-cut quicken fireburst frost-fetter thunderclap mend"
    " lantern-ward glare haymaker leg-sweep gash",
    "action-points": "broadsword rapier felling-axe hunting-bow dirk quarterstaff tuning-fork"
    " shield-wall lunge feint reap hobbling-shot leg-sweep dread-chord field-surgery",
    "dice-pool": "breaching-maul survey-rifle hull-knife arc-rig flare-pistol rivet-cannon"
    " work-jacket field-weave mesh-vest dock-plate piston-arm rangefinder reflex-coil overload"
    " barrier suture-swarm slag-shell",
}


@pytest.mark.parametrize("ruleset", LENT_BY_THE_FIRST_RELEASE)
def test_what_was_once_lent_still_is(ruleset):
    lent = {key for _, key in armoury_of(shipped(), ruleset).issue}
    assert set(LENT_BY_THE_FIRST_RELEASE[ruleset].split()) - lent == set()


async def test_a_ferryman_in_plate_keeps_it_and_fights_and_levels_but_no_other_gets_it(server):
    ash = await server.guest()
    old, new = await adopt(ash, "ferryman"), await adopt(ash, "ferryman")
    plated = evolve(shipped().books["d100"].cards["ferryman"], armour="plate")

    def dress(connection):
        (stored,) = Character.where(connection, uid=old)
        stored.become(plated)
        stored.save(connection)

    await server.app.store.write(dress)
    shield = {"armour": ["plate"], "off_hand": ["kite-shield"]}
    refused = await ash.ask("character.equip", character=new, loadout=shield)
    assert "Plate needs defense 2" in refused["message"]
    await ash.ok("character.equip", character=old, loadout=shield)
    await alter(server, old, xp=100_000)
    await ash.ok("character.level", character=old)
    assert (await character(ash, old))["hindrances"] == []
    room = await open_room(ash)
    await draft(ash, old)
    await ash.until(lambda: ash.view.get("fighters"))
    mine, bots = server.app.manager.rooms[room].engine.match.battle.fighters.values()
    assert (mine.sheet["armour"], mine.sheet["level"], bots.sheet["level"]) == ("plate", 4, 4)
