"""A world with something of everything in it, and the proof that it can be played on."""

import asyncio

from support.accounts import account, beat
from support.careers import adopt, buy, draft, open_room
from support.encounters import AMBUSH
from support.servers import serving as serving
from support.sleeping import abandon, let_sleep
from support.tournaments import RunningTournament
from trialmaster.episodes.folders import STARTER
from trialmaster.modes.rulesets import RULESETS
from trialmaster.server import ledger
from trialmaster.server.replays import verify

PASSWORD = "a lantern in the rain"


async def populate(server):
    """Returns its notes, as plain data: each player's token, and where things were left."""
    sleepers = {
        "runner": await abandon(server, mode="gauntlet", seats=1),
        "master": await abandon(server, mode="encounter", seats=1, bots=1, game_master=True),
    }
    await let_sleep(server)
    admin, ash = await account(server, "Admin", "admin"), await server.guest("Ash")
    await ash.ok("account.register", name="Ash", password=PASSWORD)
    await admin.ok("ledger.grant", player="Ash", currency="valor", amount=500, reason="A gift")
    await buy(ash, "targe")
    await ash.ok("vendor.buy", item="field-dressing", key="once")
    await ash.ok("chat.mute", player=admin.player)
    party = (await ash.ok("party.create"))["party"]["code"]
    await admin.ok("party.join", code=party)
    await ash.ok("chat.send", channel="party", text="Well met")
    await ash.ok("player.report", player=admin.player, reason="Too generous")
    await admin.ok("league.create", name="Winter")
    people = {"Admin": admin, "Ash": ash, **sleepers}
    notes = {"character": await adopt(ash, name="Brisa"), "finished": {}, "live": {}}
    notes["asleep"] = {name: peer.room for name, peer in sleepers.items()}
    notes["encounter"] = (await ash.ok("encounter.save", text=AMBUSH))["encounter"]

    cards = {r["id"]: r["cards"][0]["id"] for r in (await ash.ok("catalog"))["rulesets"]}
    for ruleset in RULESETS:
        peer = people[ruleset] = await server.guest(f"Zoë of {ruleset}")
        notes["finished"][ruleset] = await open_room(peer, ruleset=ruleset)
        await peer.play_out()
        own = await adopt(peer, cards[ruleset], ruleset=ruleset)
        await open_room(peer, ruleset=ruleset)
        await draft(peer, own)
        notes["live"][ruleset] = await _leave_in_play(peer)
    await beat(server, ash, await server.guest("Bo"))

    files = {path.name: path.read_text("utf-8") for path in STARTER.glob("*.yaml")}
    season = (await admin.ok("season.publish", files=files))["season"]
    teller = people["season"] = await server.guest("Teller")
    await open_room(teller, "sole-survivor", seats=2, season=season)
    await teller.step()
    notes["live"]["season"] = await _leave_in_play(teller)

    await admin.ok("event.grant", organizer="Admin", amount=100)
    cup = await RunningTournament.of(server, admin, 4, prizes=[100])
    first, second, third, fourth = cup.players
    await cup.do("start")
    await cup.beat("R1-1", first, fourth)
    await cup.match("R1-1", "ended")
    await cup.sit("R1-2", second, third)
    await cup.match("R1-2", "playing")
    people |= {"P1": first, "P2": second, "P3": third}
    tokens = {name: peer.token for name, peer in people.items()}
    return {**notes, "season": season, "event": cup.id, "tokens": tokens}


async def _leave_in_play(peer):
    await peer.step()
    await peer.until(lambda: peer.prompt or peer.ended)
    assert not peer.ended
    return {"room": peer.room, "seq": peer.seq, "events": list(peer.events)}


async def play_on(server, notes):
    """Finishes every match and the event, and checks the dice, the pay and the books."""
    people = {name: await server.guest(token=token) for name, token in notes["tokens"].items()}
    await asyncio.gather(*(_finish(server, people[k], left) for k, left in notes["live"].items()))
    for name, room in notes.get("asleep", {}).items():
        await people[name].ok("room.join", room=room)
        assert people[name].view["status"] == "playing"
    if "encounter" in notes:
        kept = await people["Ash"].ok("encounter.get", encounter=notes["encounter"])
        assert "Lurker-7731" in str(kept)
        assert (await people["Admin"].ok("admin.reports"))["reports"]
        assert (await people["Admin"].ok("league.list"))["leagues"]

    cup = RunningTournament(server, people["Admin"], notes["event"])
    await people["P3"].ok("room.leave", room=(await cup.match("R1-2", "playing"))["room"])
    purse = (await people["P1"].ok("wallet"))["valor"]
    await cup.beat("R2-1", people["P1"], people["P2"])
    assert (await cup.places())["P1"] == 1
    assert (await people["P1"].ok("wallet"))["valor"] >= purse + 100
    assert (await server.app.store.read(ledger.audit)).faults == []


async def _finish(server, peer, left):
    assert peer.hello["rooms"] == [left["room"]]
    await peer.ok("room.join", room=left["room"], since=0)
    assert peer.seq >= left["seq"]  # A bot may have answered since.
    assert peer.events[: len(left["events"])] == left["events"]
    before = await peer.ok("wallet")
    ended = await peer.play_out()
    assert ended["reason"] != "void"
    after = await peer.ok("wallet")
    for currency, points in ended["awards"].get(peer.player, {}).items():
        assert after[currency] == before[currency] + points
    verify((await server.get(f"/api/replays/{peer.room}", peer.token))[1])
