"""A player's library of encounters, and the choices that a room's creator has."""

import pytest

from support.encounters import AMBUSH, file_of
from trialmaster.server.encounters import own
from trialmaster.server.limits import Rate


async def test_one_is_saved_changed_exported_and_deleted_by_its_owner_alone(server):
    ann, bo = await server.guest("Ann"), await server.guest("Bo")
    saved = {"encounter": (await ann.ok("encounter.save", text=AMBUSH, key="k"))["encounter"]}
    await ann.ok("encounter.save", text=AMBUSH, key="k")
    await ann.ok("encounter.save", text=AMBUSH.replace("Ambush", "Trap"), **saved)
    await bo.ok("encounter.delete", **saved)
    assert await bo.refusal("encounter.get", **saved) == "not_found"
    assert await bo.refusal("room.create", mode="encounter", choices=saved) == "not_found"
    (listed,) = (await ann.ok("encounter.list"))["encounters"]
    assert (listed["name"], len(listed["rulesets"])) == ("Trap", 3)
    exported = await ann.ok("encounter.get", **saved)
    assert (await bo.ok("encounter.check", text=exported["yaml"]))["data"] == exported["data"]
    await ann.ok("room.create", mode="encounter", seats=1, choices=saved)
    await ann.ok("encounter.delete", **saved)
    assert (await ann.ok("encounter.list"))["encounters"] == []
    await ann.step()
    assert ann.view["terms"]["encounter"]["title"] == ann.view["scene"]["title"] == "Trap"


async def test_uploads_have_limits(server, monkeypatch):
    ann = await server.guest("Ann")
    monkeypatch.setattr(own, "MAX_OWN", 1)
    await ann.ok("encounter.save", text=AMBUSH)
    for text, said in (
        (AMBUSH, "which is the limit"),
        (AMBUSH + "#" * 16_000, "16,000"),
        ("a: " + "[" * 600, "deeper than the limit"),
        (AMBUSH.replace("format: 1", "format: 2"), "reads format 1"),
        (AMBUSH + AMBUSH.partition("encounters:\n")[2].replace("test", "two"), "must have one"),
        (AMBUSH.replace("ogre", "oger"), "Did you mean `ogre`?"),
    ):
        assert said in (await ann.ask("encounter.save", text=text))["message"].replace(
            "16000", "16,000"
        )


@pytest.mark.limits(encounter_text=Rate(1, 100))
async def test_an_address_has_an_allowance_of_text(server):
    ann, bo = await server.guest("Ann"), await server.guest("Bo")
    await ann.ok("encounter.check", text=AMBUSH)
    assert await bo.refusal("encounter.check", text=AMBUSH) == "rate_limited"


async def test_bots_measure_the_chance(server):
    ann, text = await server.guest("Ann"), file_of("objective: {reach: b1}\nmonsters: [sand-boar]")
    found = await ann.ok("encounter.measure", text=text, ruleset="d100", seats=2)
    assert found["won"] == found["matches"] > 0
    assert (found["least"] < found["most"], found["most"], found["median_rounds"]) == (True, 100, 1)
    refused = await ann.ask("encounter.measure", text=text, ruleset="dice-pool", seats=2)
    assert refused["message"] == "Its monsters are those of d100."


async def test_a_choice_that_only_one_ruleset_has_picks_it_or_is_refused(server):
    ann = await server.guest("Ann")
    await ann.ok("room.create", mode="duel", choices={"monster": "weir-eel"})
    assert ann.view["ruleset"] == "action-points"
    for terms in ({"mode": "duel", "choices": {"monster": "weir-eel"}}, {"mode": "lesson"}):
        reply = await ann.ask("room.create", ruleset="dice-pool", **terms)
        assert (reply["field"], "not dice-pool" in reply["message"]) == ("ruleset", True)
