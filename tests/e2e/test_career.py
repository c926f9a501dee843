import re
from types import SimpleNamespace

from support.careers import alter, endow
from support.servers import act_eagerly
from support.terminal import terminal
from trialmaster.client_sdk import connect
from trialmaster.server.store.schema.core import players


async def fight(client, uid, mode, **terms):
    room = await client.create_room(mode, **terms)
    async for prompt in room.prompts():
        keys = [option.key for option in prompt.options]
        own = f"character:{uid}"
        if own in keys:
            await room.act(prompt, keys.index(own))
        else:
            await act_eagerly(client, room, prompt)
    return room.result


async def test_a_career_from_the_first_dice_to_the_way_back_from_the_boneyard(process):
    async with connect(process.url, name="Ash") as client:
        career = client.career
        plan = await career.roll(like="kilnwitch")
        assert (await career.roll()).dice == plan.dice
        who = await career.build("Brisa", like="kilnwitch", picks=plan.suggested)
        while who.can_level:
            who = await career.level_up(who.uid)
        await career.bond(who.uid, "dyke-hound")

        async def get_up():
            """With a fresh character, if this one is dead and the points fall short."""
            wallet = await client.wallet()
            for remains in await career.boneyard():
                way = remains.ways[0]
                if remains.kind == "character" and way.price <= wallet.get(way.currency, 0):
                    await career.recover(remains.entry, way.way)
                    comebacks.append(way.way)
            ready = [each for each in await career.characters() if not each.hindrances]
            return (ready[0] if ready else await career.adopt("kilnwitch")).uid

        comebacks, earned = [], 0
        for mode, terms in [("duel", {}), ("king-of-the-peak", {"seats": 4, "bots": 3})]:
            result = await fight(client, await get_up(), mode, **terms)
            earned += result["careers"][client.player]["xp"]
        while not comebacks or (await client.wallet())["valor"] < 20:
            result = await fight(client, await get_up(), "arena", bots=1)
            earned += result["careers"][client.player]["xp"]
        (dressing,) = await career.buy("field-dressing")
        who = await career.equip(who.uid, {"pack": [dressing.gear]})
        assert sum(each.xp - 300 for each in await career.characters()) == earned > 0

        before = await career.character(who.uid), await career.inventory(), await career.statement()
        await process.kill()
        await process.start()
        assert before == (
            await career.character(who.uid),
            await career.inventory(),
            statement := await career.statement(),
        )
        assert {line.currency for line in statement.lines} == {"honor", "valor", "auctorati"}
        assert sum(line.amount for line in statement.lines) == sum(statement.wallet.values())
        assert statement.lines[0].cause == "Bought Field dressing"


async def test_building_shopping_and_the_boneyard_in_a_terminal(server, tmp_path):
    async with terminal(server.url, tmp_path) as screen:
        await screen.pick("Characters, vendors")
        await screen.pick("Your characters")
        await screen.pick("Build a character")
        await screen.pick("D100")
        await screen.pick("Wren")
        screen.type("Brisa")
        await screen.pick("Change Wisdom")
        screen.type("", "x", "0", "0", "2", "0", "0", "0")
        await screen.expect("`apex` is 2, but stops at 0")
        await screen.pick("Back to the suggestion")
        for level in (1, 2, 3):
            await screen.expect(f"Level {level}, with")
            await screen.pick("Take it")
        await screen.expect("Brisa, level 3 Archer")
        await screen.pick("Back")
        (session,) = server.app.sessions.playing.values()
        await endow(server, SimpleNamespace(player=session.player.id), honor=45)
        await screen.pick("Proving Grounds vendor")
        await screen.pick("D100")
        await screen.pick("Crossbow")
        await screen.expect("Tier 2 is sold to")
        await screen.pick("Flail")
        await screen.expect("more than there is")
        await screen.pick("Sling")
        await screen.expect("You have 5 Honor")
        await screen.pick("Back")
        await screen.pick("Your characters")
        await screen.pick("Brisa")
        uid = re.search(r"UID (\d+)", await screen.expect(r"UID \d+,"))[1]
        await screen.pick("Main hand")
        await screen.pick("Sling (you own 1)")
        await screen.expect("Main hand: Sling")
        await alter(server, uid, state="incapacitated")
        for _ in range(2):
            await screen.pick("Back")
        await screen.pick("The Boneyard (1)")
        await screen.pick("Brisa is incapacitated. Resurrect: free")
        await screen.expect("The Boneyard is empty")
        await screen.pick("Statement")
        await screen.expect(r"-40 Honor +Bought Sling")


async def test_an_admin_grants_and_reverses_in_a_terminal(server, tmp_path):
    bo = await server.guest("Bo")
    async with terminal(server.url, tmp_path) as screen:
        await screen.expect("What now")
        promote = players.update().filter_by(name="Ash").values(role="admin")
        await server.app.store.write(lambda connection: connection.execute(promote))
    async with terminal(server.url, tmp_path) as screen:
        await screen.pick("Characters, vendors")
        await screen.pick("Admin: grant")
        screen.type(bo.player, "2", "lots", "60", "A prize")
        await screen.expect("as transfer #1")
        await bo.ok("vendor.buy", item="targe")
        await screen.pick("Admin: reverse")
        screen.type(bo.player, "#1", "A slip")
        assert "Bought Targe" in await screen.expect("leaving a debt of 55")
