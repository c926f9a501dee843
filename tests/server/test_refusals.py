"""A refusal is a sentence for a person, and names the field for a form."""

import attrs
import pytest

from support.accounts import account
from support.tournaments import RunningTournament
from trialmaster.server.api.routes import ROUTES

WORD = "text of 1 to 64 characters, with no control characters"


@pytest.mark.parametrize(
    ("fields", "field", "message"),
    [
        ({"turn_seconds": 500}, "turn_seconds", "must be a number above 0 and at most 120."),
        ({"bots": "two"}, "bots", "must be a whole number from 0 up."),
        ({"pace": "slow"}, "pace", "must be one of `normal`, `quick`, `untimed`."),
        ({"private": 1}, "private", "must be true or false."),
        ({"ruleset": "d100\n"}, "ruleset", f"must be {WORD}."),
        ({"choices": {"map": 1}}, "choices", f"and each value {WORD}."),
        ({"choices": {"": "ford"}}, "choices", f"and each value {WORD}."),
        ({"season": "pass-one"}, "season", "is not played in seasons."),
        ({"seats": 3}, "seats", "seats, not 3."),
        ({"choices": {"map": "fort"}}, "choices", "Did you mean `ford`?"),
        ({"privat": True}, "privat", "Did you mean `private`?"),
    ],
)
async def test_a_wrong_value_is_explained(server, fields, field, message):
    reply = await (await server.guest()).ask("room.create", mode="arena", **fields)
    assert (reply["code"], reply["field"]) == ("bad_request", field)
    assert reply["message"].endswith(message)


async def test_a_missing_field_is_named(server):
    reply = await (await server.guest()).ask("room.create")
    assert (reply["field"], reply["message"]) == ("mode", f"`mode` is missing. It must be {WORD}.")


async def test_a_changed_setting_is_explained_as_a_new_one_is(server):
    cup = await RunningTournament.of(server, await account(server, "Host", "organizer"))
    reply = await cup.host.ask("event.update", event=cup.id, settings={"prizes": [5, -1]})
    said = "a list of at most 64 entries, each a whole number from 0 to 1,000,000,000"
    assert (reply["field"], reply["message"]) == ("prizes", f"`prizes` must be {said}.")


@pytest.mark.limits(rate_limited=False)
async def test_every_field_of_every_request_can_be_explained(server):
    admin = await account(server, "Admin", "admin")
    for name, route in ROUTES.items():
        for field in attrs.fields(route.request):
            reply = await admin.ask(name, **{field.name: [[]]})
            assert reply["field"] == field.name, reply
            assert reply["message"].startswith(f"`{field.name}` must be "), reply


@pytest.mark.parametrize(
    "settings",
    [{"maps": ["x"]}, {"organizers": ["x"]}, {"prizes": [5]}, {"name": " "}, {"colour": 1}],
    ids=str,
)
async def test_a_setting_that_makes_no_sense_is_named(server, settings):
    cup = await RunningTournament.of(server, await account(server, "Host", "organizer"))
    assert [(await cup.host.ask("event.update", event=cup.id, settings=settings))["field"]] == [
        *settings
    ]
