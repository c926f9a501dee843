import asyncio
import json
import threading

import pytest
from argon2 import PasswordHasher
from sqlalchemy import select
from typer.testing import CliRunner

from support.accounts import account, beat, closed, pushed
from support.careers import adopt, endow
from support.services import on_both_databases
from trialmaster.server.accounts import passwords
from trialmaster.server.api import accounts as api
from trialmaster.server.cli import app
from trialmaster.server.store.schema.accounts import accounts, password_attempts

ASH = {"name": "Ash", "password": "café au lait"}


@pytest.fixture(autouse=True)
def cheap_hashes(monkeypatch):
    monkeypatch.setattr(passwords, "_argon2", PasswordHasher(1, 8, 1))


async def registered(server):
    ash = await server.guest("Nobody yet")
    await ash.ok("account.register", **ASH)
    return ash


async def signed_in(server, **credentials):
    peer = await server.dial()
    token = (await peer.ok("account.sign_in", **ASH | credentials))["token"]
    return await server.guest(token=token, control=True)


async def operator(server, *arguments):
    line = ["account", *arguments, "--data", str(server.app.settings.data), "--json"]
    return await asyncio.to_thread(CliRunner().invoke, app, line)


@on_both_databases
async def test_a_guest_keeps_everything_and_signs_in_elsewhere(server):
    ash = await server.guest("Nobody yet")
    await beat(server, ash, await server.guest())
    wallet = await ash.ok("wallet")
    await ash.ok("account.register", **ASH)
    await ash.ok("account.register", **ASH)
    there = await signed_in(server, name=" ASH ", password="cafe\u0301 au lait ")
    assert (there.player, there.hello["name"], there.hello["guest"]) == (ash.player, "Ash", False)
    assert (await there.ok("wallet"))["valor"] == wallet["valor"] > 0
    stored = await server.app.store.read(lambda c: c.scalar(select(accounts.c.password)))
    assert stored.startswith("$argon2id$")


async def test_a_bad_registration_leaves_a_guest(server):
    flaws = [
        ({"name": "aSH"}, "name_taken"),
        ({"name": "Ａｓ\u200dｈ"}, "name_taken"),
        ({"name": "Bo\x1b[2J"}, "bad_request"),
        ({"name": "Bo", "password": "short"}, "bad_request"),
        ({"name": "Bo", "password": "x" * 201}, "bad_request"),
    ]
    await registered(server)
    other = await server.guest()
    for fields, code in flaws:
        assert await other.refusal("account.register", **ASH | fields) == code, fields
    assert (await other.ok("profile.get"))["guest"]


@on_both_databases
async def test_two_who_want_one_name_at_once(server):
    guests = [await server.guest(), await server.guest()]
    replies = await asyncio.gather(*(guest.ask("account.register", **ASH) for guest in guests))
    assert sorted(reply.get("code", "ok") for reply in replies) == ["name_taken", "ok"]


async def test_the_server_answers_while_a_password_is_hashed(server, monkeypatch):
    begun, release = threading.Event(), threading.Event()
    monkeypatch.setattr(
        passwords, "hash_password", lambda _: (begun.set(), release.wait(30)) and "x"
    )
    ash, other = await server.guest(), await server.guest()
    registering = asyncio.create_task(ash.ok("account.register", **ASH))
    await asyncio.to_thread(begun.wait)
    await other.ok("wallet")
    assert not registering.done()
    release.set()
    await registering


@on_both_databases
async def test_guesses_are_limited_even_at_once_and_the_limit_lapses(server):
    await registered(server)
    peers = [await server.dial() for _ in range(8)]
    guesses = [peer.refusal("account.sign_in", name="Ash", password="a guess") for peer in peers]
    assert sorted(await asyncio.gather(*guesses)) == ["rate_limited"] * 3 + ["unauthenticated"] * 5
    assert await peers[0].refusal("account.sign_in", **ASH) == "rate_limited"
    assert await peers[0].refusal("account.sign_in", name="Bo", password="") == "unauthenticated"
    aged = password_attempts.update().values(
        at=password_attempts.c.at - passwords.GUESS_WINDOW_MS - 1
    )
    await server.app.store.write(lambda connection: connection.execute(aged))
    for _ in range(7):
        await peers[0].ok("account.sign_in", **ASH)


async def test_a_new_password_signs_the_others_out(server):
    ash, there = await registered(server), await signed_in(server)
    assert await ash.refusal("account.password", password="something new") == "forbidden"
    for _ in range(2):
        await ash.ok("account.password", password="something new", old=ASH["password"], key="k")
    assert await closed(there) == 4002
    assert await (await server.dial()).refusal("hello", token=there.token) == "unauthenticated"
    assert await ash.refusal("account.sign_in", **ASH) == "unauthenticated"
    assert (await signed_in(server, password="something new")).player == ash.player
    await server.again(ash)


async def test_signing_out_here_and_everywhere(server):
    assert await (await server.guest()).refusal("account.sign_out") == "bad_request"
    ash, second, third = await registered(server), await signed_in(server), await signed_in(server)
    await second.ok("account.sign_out")
    assert await closed(second) == 4002
    await third.ok("account.sign_out", everywhere=True)
    assert [await closed(ash), await closed(third)] == [4002, 4002]
    assert await (await server.dial()).refusal("hello", token=ash.token) == "unauthenticated"


async def test_an_operator_makes_accounts_while_the_server_runs(server):
    made = json.loads((await operator(server, "create", "Boss", "--role", "admin")).stdout)
    boss = await server.guest(token=made["token"])
    assert boss.hello["role"] == "admin"
    await boss.ok("account.password", password="needs no old one")
    assert (await operator(server, "create", "boss", "--role", "player")).exit_code == 1
    assert (await operator(server, "create", "Bo", "--role", "king")).exit_code == 2
    assert (await operator(server, "reset-password", "Nobody")).exit_code == 1
    await operator(server, "role", "Boss", "author")
    async with asyncio.timeout(30):
        while (await boss.ask("admin.sanctions"))["type"] == "ok":  # noqa: ASYNC110  # No push tells.
            await asyncio.sleep(0.05)
    listed = json.loads((await operator(server, "list", "--role", "author")).stdout)
    assert listed["accounts"] == [{"player": boss.player, "name": "Boss", "role": "author"}]


async def test_a_reset_ends_open_connections_and_a_lockout(server):
    ash, stranger = await registered(server), await server.dial()
    for _ in range(5):
        await stranger.refusal("account.sign_in", name="Ash", password="a guess")
    reset = json.loads((await operator(server, "reset-password", "ash")).stdout)
    assert await closed(ash) == 4002
    assert (await signed_in(server, password=reset["password"])).player == ash.player


async def test_an_admin_gives_roles_to_accounts_alone(server):
    boss, bo = await account(server, "Boss", "admin"), await account(server, "Bo")
    guest = await server.guest()
    assert await bo.refusal("admin.role", player="Bo", role="admin") == "forbidden"
    assert await boss.refusal("admin.role", player=guest.player, role="author") == "bad_request"
    await boss.ok("admin.role", player="bo", role="admin")
    assert await bo.refusal("admin.role", player="Boss", role="player") == "forbidden"
    await bo.ok("admin.sanctions")


async def test_a_wrong_old_password_fails_even_if_the_new_one_is_the_present_one(server):
    ash = await registered(server)
    asked = {"password": ASH["password"], "old": "a guess", "key": "k"}
    assert await ash.refusal("account.password", **asked) == "forbidden"


async def test_a_whole_venue_signs_in_at_once(server):
    await registered(server)
    peers = [await server.dial() for _ in range(150)]
    replies = await asyncio.gather(*(peer.ask("account.sign_in", **ASH) for peer in peers))
    assert {reply["type"] for reply in replies} == {"ok"}


@pytest.mark.limits(hello_seconds=1)
async def test_one_who_waits_in_line_is_told_so_and_outlasts_the_time_for_hello(
    server, monkeypatch
):
    await registered(server)
    monkeypatch.setattr(api, "BUSY_PUSH_SECONDS", 0.02)
    async with server.app.hasher.turn():
        peer = await server.dial()
        asking = asyncio.create_task(peer.ok("account.sign_in", **ASH))
        await peer.until(lambda: len(pushed(peer, "busy")) > 60)
    assert (await asking)["name"] == "Ash"


async def test_an_operator_recovers_a_guest_with_all_that_they_had(server):
    await registered(server)
    lost, namesake = await server.guest("Ash"), await server.guest("ash")
    await endow(server, lost, valor=70)
    uid = await adopt(lost, name="Brisa")
    assert "2 guests are named Ash" in (await operator(server, "recover", "Ash")).stderr
    found = json.loads((await operator(server, "guests", "ASH")).stdout)["guests"]
    about = {each["player"]: (each["wallet"]["valor"], each["characters"]) for each in found}
    assert about == {lost.player: (70, ["Brisa"]), namesake.player: (0, [])}
    assert "--name" in (await operator(server, "recover", lost.player)).stderr
    made = json.loads((await operator(server, "recover", lost.player, "--name", "Ash B")).stdout)
    back = await signed_in(server, name="Ash B", password=made["password"])
    assert (await back.ok("character.get", character=uid))["character"]["name"] == "Brisa"
    assert (await back.ok("wallet"))["valor"] == 70
