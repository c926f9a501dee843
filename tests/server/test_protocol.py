"""The schema that clients get, and the catalog. `support/frames.py` checks every test's frames."""

import json

import jsonschema_rs

from support.frames import faults_in
from support.servers import command
from trialmaster.server.api.routes import ROUTES


def test_the_command_prints_a_schema_that_tells_right_from_wrong():
    schema = json.loads(command("protocol", "schema").stdout)
    jsonschema_rs.meta.validate(schema)

    def fits(name, value):
        return jsonschema_rs.is_valid({"$ref": f"#/$defs/{name}", "$defs": schema["$defs"]}, value)

    create = {"id": 1, "type": "room.create", "mode": "arena"}
    assert fits("ClientMessage", create)
    assert not fits("ClientMessage", create | {"privat": True})
    assert not fits("ClientMessage", create | {"turn_seconds": 121})
    assert fits("ServerMessage", {"type": "seated", "room": "r_1", "added_later": 1})
    assert not fits("ServerMessage", {"type": "seated"})
    assert not fits("View", {"status": "playing"})


def test_the_tests_own_check_notices_a_field_that_has_no_type():
    assert faults_in({"type": "round", "text": "", "round": 1}, "GameEvent") == []
    assert faults_in({"type": "round", "text": "", "round": 1, "stray": 1}, "GameEvent")
    assert faults_in({"type": "unheard_of", "text": ""}, "GameEvent")


def test_every_request_says_what_it_does():
    assert [name for name, route in ROUTES.items() if not route.description] == []


async def test_the_catalog_gives_a_card_as_it_enters_a_match(server):
    for ruleset in (await (await server.guest()).ok("catalog"))["rulesets"]:
        card = ruleset["cards"][0]
        ash, bo = await server.match(2, ruleset=ruleset["id"])
        for peer in (ash, bo):
            await peer.until(lambda peer=peer: peer.prompt)
            await peer.ok("act", **peer.answer(0))
        fighter = (await ash.until(lambda ash=ash: ash.view.get("fighters")))["f1"]
        assert fighter["card"] == card["id"]
        assert card["pools"] == {name: pool["max"] for name, pool in fighter["pools"].items()}
        assert card["stats"] == fighter["stats"]
        assert card["sheet"]
        weapon = next(ware for ware in card["gear"] if ware["kind"] == "weapon")
        assert str(weapon["data"]["damage"]) in card["stats"]["Weapon"]
    assert all(ware["data"]["name"] for each in ruleset["cards"] for ware in each["gear"])
