import asyncio
import signal
from collections import Counter

import pytest

from support.careers import (
    adopt,
    alter,
    boneyard,
    buy,
    character,
    draft,
    endow,
    open_room,
    things,
    trade_blows,
)
from support.servers import Process
from support.services import on_both_databases
from trialmaster.server import ledger
from trialmaster.server.economy import corrections
from trialmaster.server.matches.pay import DAY
from trialmaster.server.store.players import add_player, issue_token


async def admin_of(server):
    def job(connection):
        return issue_token(connection, add_player(connection, "Root", "admin", guest=False).id)

    return await server.guest(token=await server.app.store.write(job))


async def points(peer, currency="valor"):
    return (await peer.ok("wallet"))[currency]


async def test_a_plain_guest_can_look_round_and_buy(server):
    ash = await server.guest()
    masters, offers = (await ash.ok("master.list"))["masters"], await ash.ok("vendor.list")
    assert [len(master["trials"]) for master in masters] == [3, 1, 6]
    offer = offers["offers"][0]
    assert await boneyard(ash) == {}
    assert await ash.refusal("vendor.buy", item=offer["item"], key="k") == "insufficient_points"
    assert await ash.refusal("vendor.buy", item="moon", key="k") == "not_found"
    assert await ash.refusal("vendor.list", master="moon") == "not_found"
    await endow(server, ash, **{offer["currency"]: offer["price"]})
    first, again = [await ash.ok("vendor.buy", item=offer["item"], key="k") for _ in range(2)]
    assert first["things"] == again["things"] == list((await things(ash)).values())
    assert await points(ash, offer["currency"]) == 0
    assert await ash.refusal("vendor.buy", item="flail", key="k") == "bad_request"


@on_both_databases
async def test_twenty_purchases_of_sixty_at_once_from_a_hundred_points_buy_one(server):
    ash = await server.guest()
    await endow(server, ash, honor=100)
    hands = [await server.again(ash, control=True) for _ in range(20)]
    asking = (hand.ask("vendor.buy", item="gambeson", key=f"k{n}") for n, hand in enumerate(hands))
    codes = Counter(reply.get("code", "ok") for reply in await asyncio.gather(*asking))
    assert codes == {"ok": 1, "insufficient_points": 19}
    assert (len(await things(ash)), await points(ash, "honor")) == (1, 40)


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGTERM])
async def test_a_hundred_rooms_that_settle_as_the_server_stops_each_pay_once(tmp_path, stop):
    process = Process(tmp_path / "data")

    async def seat():
        winner, loser, rooms = await process.guest(), await process.guest("Bo"), []
        for _ in range(5):
            rooms.append(await open_room(loser, bots=0))
            await winner.ok("room.join", room=rooms[-1])
            await trade_blows(winner, loser)
        return winner, loser, rooms

    async def check(winner, loser, rooms):
        winner, loser, awarded = await process.again(winner), await process.again(loser), []
        for room in rooms:
            await loser.ok("room.leave", room=room)
            await winner.ok("room.join", room=room)
            awarded.append(winner.events_of("ended")[-1]["awards"][winner.player]["valor"])
        paid = [line["amount"] for line in (await winner.ok("statement"))["lines"]]
        assert (len(paid), sorted(paid)) == (5, sorted(awarded))
        assert await points(winner) == sum(awarded)

    await process.start()
    try:
        pairs = await asyncio.gather(*(seat() for _ in range(20)))
        asking = (loser.ask("room.leave", room=room) for _, loser, rooms in pairs for room in rooms)
        leaving = list(map(asyncio.create_task, asking))
        await asyncio.wait(leaving, return_when=asyncio.FIRST_COMPLETED)
        await process.kill(stop)
        await asyncio.gather(*leaving, return_exceptions=True)
        await process.start()
        await asyncio.gather(*(check(*pair) for pair in pairs))
    finally:
        await process.hang_up()
        await process.kill()


async def test_the_dead_come_back_for_points_or_by_waiting(server):
    ash = await server.guest()
    uid, other = await adopt(ash), await adopt(ash)
    await alter(server, uid, state="dead", until=server.app.clock.now() + 60_000, currency="valor")
    await alter(server, other, state="dead", until=server.app.clock.now() - 1, currency="valor")
    ((entry, lying),) = (await boneyard(ash)).items()
    assert (entry, lying["ways"][0]["price"]) == (uid, 24)
    assert 0 < lying["seconds_left"] <= 60
    assert (
        "`rejuvenate`" in (await ash.ask("boneyard.recover", entry=uid, way="resurrect"))["message"]
    )
    asked = {"entry": uid, "way": "rejuvenate", "key": "k"}
    assert await ash.refusal("boneyard.recover", **asked) == "insufficient_points"
    await endow(server, ash, valor=50)
    assert await (await server.guest()).refusal("boneyard.recover", **asked) == "not_found"
    for _ in range(2):
        assert (await ash.ok("boneyard.recover", **asked))["wallet"]["valor"] == 26
    assert (await character(ash, uid))["state"] == "ready"


async def test_conceding_does_not_undo_a_fall(server):
    ash = await server.guest()
    uid = await adopt(ash)
    room = await open_room(ash, seats=4, bots=3)
    await draft(ash, uid)
    await ash.until(lambda: ash.prompt)
    battle = server.app.manager.rooms[room].engine.match.battle
    battle.rules.set_health(
        next(f for f in battle.fighters.values() if f.player == ash.player), -10
    )
    await ash.ok("room.leave", room=room)
    await ash.ok("room.watch", room=room)
    await ash.until(lambda: ash.ended)
    assert (await boneyard(ash))[uid]["state"] == "dead"


async def test_a_character_crafts_once_a_day_with_leftover_endurance(server):
    ash = await server.guest()
    await endow(server, ash, auctorati=200)
    uid, first, second = await adopt(ash), await buy(ash, "greataxe"), await buy(ash, "hare-tonic")
    await alter(server, first, state="broken", wear=24)
    await alter(server, second, state="spent")

    async def ways(entry):
        return {way["way"]: way["price"] for way in (await boneyard(ash))[entry]["ways"]}

    assert (await ways(first), await ways(second)) == ({"repair": 13}, {"restock": 4})
    await alter(server, uid, endurance=25)
    assert (await ash.ok("boneyard.recover", entry=first, way="craft"))["wallet"][
        "auctorati"
    ] == 102
    assert (await things(ash))[first]["wear"] == 0
    await alter(server, uid, endurance=90)
    assert "once a day" in (await ash.ask("boneyard.recover", entry=second, way="craft"))["message"]
    await alter(server, uid, crafted=server.app.clock.now() - DAY)
    assert await ways(second) == {"restock": 4, "craft": 0}


@on_both_databases
async def test_a_reversal_of_spent_points_is_a_debt_that_income_repays(server):
    ash, root = await server.guest(), await admin_of(server)
    gift = {"player": ash.player, "currency": "valor", "amount": 100, "reason": "A prize"}
    assert await ash.refusal("ledger.grant", **gift) == "forbidden"
    assert await root.refusal("ledger.grant", **gift | {"reason": " "}) == "bad_request"
    assert await root.refusal("ledger.grant", **gift | {"player": "mint"}) == "not_found"
    assert await ash.refusal("statement", player=root.player) == "forbidden"
    number = (await root.ok("ledger.grant", **gift, key="k"))["transfer"]
    await root.ok("ledger.grant", **gift, key="k")
    await buy(ash, "targe")
    undone = await root.ok("ledger.reverse", transfer=number, reason="Wrong player")
    assert (undone["returned"], undone["debt"]) == (45, 55)
    assert await root.refusal("ledger.reverse", transfer=number, reason="Again") == "bad_request"
    assert await root.refusal("ledger.reverse", transfer=2**52, reason="None") == "not_found"
    await endow(server, ash, valor=70, honor=5)
    page, lines = {"next": None}, []
    while not lines or page["next"]:
        page = await root.ok("statement", player=ash.player, before=page["next"], limit=3)
        lines += page["lines"]
    assert [(line["amount"], line["debt"], line["cause"]) for line in reversed(lines)] == [
        (100, False, "Granted by Root: A prize"),
        (-55, False, "Bought Targe"),
        (-45, False, f"Transfer {number} reversed by Root: Wrong player"),
        (55, True, f"Transfer {number} reversed by Root: Wrong player"),
        (70, False, "A gift"),
        (-55, False, "Debt repaid"),
        (-55, True, "Debt repaid"),
        (5, False, "A gift"),
    ]
    assert (page["wallet"]["valor"], page["debts"]["valor"]) == (15, 0)
    assert (await server.app.store.read(ledger.audit)).faults == []


async def test_reversing_a_purchase_takes_the_goods_back_once_their_match_is_over(server):
    ash, root = await server.guest(), await admin_of(server)
    await endow(server, ash, auctorati=100)
    uid, _ = await adopt(ash), await buy(ash, "hatchet")
    await ash.ok("character.equip", character=uid, loadout={"main_hand": ["hatchet"]})
    asked = {"transfer": (await ash.ok("statement"))["lines"][0]["transfer"], "reason": "A slip"}
    room = await open_room(ash)
    await draft(ash, uid)
    assert await root.refusal("ledger.reverse", **asked) == "in_match"
    await ash.ok("room.leave", room=room)
    await root.ok("ledger.reverse", **asked)
    assert (await things(ash), await points(ash, "auctorati")) == ({}, 100)
    assert "no longer yours" in (await character(ash, uid))["hindrances"][0]


async def test_a_reversal_makes_a_source_other_than_the_mint_whole(server):
    ash = await server.guest()

    def job(connection):
        corrections.grant(connection, "purse", "valor", 80, "A budget")
        ledger.post(
            connection, ledger.Transfer("prize", "purse", ash.player, "valor", 80, "A prize")
        )

    await server.app.store.write(job)
    await buy(ash, "targe")
    await server.app.store.write(lambda c: corrections.reverse(c, "prize", "A new result"))
    assert (await server.app.store.read(lambda c: ledger.wallet(c, "purse")))["valor"] == 80
    assert (await ash.ok("statement"))["debts"]["valor"] == 55
