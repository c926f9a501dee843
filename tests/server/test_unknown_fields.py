"""A request does what was asked, or is refused."""

import pytest

from support.accounts import account
from support.careers import adopt
from support.tournaments import RunningTournament
from trialmaster.server.api.routes import ROUTES


async def message(peer, kind, **fields):
    reply = await peer.ask(kind, **fields)
    assert reply["type"] == "error", reply
    return reply["message"]


async def test_a_misspelt_field_is_refused_with_the_near_name(server):
    ash = await server.guest()
    said = await message(ash, "room.create", mode="arena", privat=True)
    assert said == "`room.create` has no field `privat`. Did you mean `private`?"
    assert (await ash.ok("room.list"))["rooms"] == []
    assert "Did you mean `room.create`?" in await message(ash, "room.craete")


async def test_every_request_refuses_a_field_that_it_does_not_have(server):
    admin = await account(server, "Admin", "admin")
    for kind in ROUTES:
        assert "has no field `stray`" in await message(admin, kind, stray=None), kind


async def test_a_request_that_carries_a_file_does_so_too(server):
    cup = await RunningTournament.of(server, await account(server, "Admin", "admin"))
    assert "no field `dry_run`" in await cup.refusal(
        "import", csv="name\nA" + " " * 40_000, dry_run=1
    )


async def test_names_within_a_field_are_checked_too(server):
    admin = await account(server, "Admin", "admin")
    cup, uid = await RunningTournament.of(server, admin), await adopt(admin)
    assert "`map`?" in await message(admin, "room.create", mode="arena", choices={"mapp": "ford"})
    assert "`map`?" in await message(admin, "queue.join", mode="arena", choices={"mapp": "ford"})
    assert "`prizes`?" in await cup.refusal("update", settings={"prize": [1]})
    assert "`wepon`" in await message(
        admin, "character.equip", character=uid, loadout={"wepon": []}
    )
    assert "`strenth`" in await message(admin, "character.build", name="A", picks={"strenth": 1})


async def test_rounds_are_refused_where_they_would_be_ignored(server):
    admin = await account(server, "Admin", "admin")
    assert "Swiss" in await message(admin, "event.create", name="A", format="round-robin", rounds=2)
    cup = await RunningTournament.of(server, admin, format="swiss", rounds=2)
    await cup.do("update", settings={"format": "round-robin"})
    assert (await cup.do("get"))["settings"]["rounds"] is None


@pytest.mark.parametrize("kind", ["event.list", "event.budget"])
async def test_what_the_sdks_add_by_themselves_passes(server, kind):
    admin = await account(server, "Admin", "admin")
    assert (await admin.ask(kind, event="e_1", key="k"))["type"] == "ok"
