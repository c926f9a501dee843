"""Short cuts to a point in a career."""

from support.servers import eventually
from trialmaster.server.careers.holdings import Character, Thing
from trialmaster.server.economy import corrections


async def endow(server, peer, **points):
    for currency, amount in points.items():
        await server.app.store.write(
            lambda c, what=currency, n=amount: corrections.grant(c, peer.player, what, n, "A gift")
        )


async def alter(server, key, **changes):
    """Changes a stored character or thing, as many matches would have."""

    def job(connection):
        (holding,) = Character.where(connection, uid=key) or Thing.where(connection, id=key)
        for name, value in changes.items():
            setattr(holding, name, value)
        holding.save(connection)

    await server.app.store.write(job)


async def adopt(peer, card="cardsharp", **more):
    return (await peer.ok("character.adopt", card=card, **more))["character"]["uid"]


async def character(peer, uid):
    return (await peer.ok("character.get", character=uid))["character"]


async def buy(peer, item):
    return (await peer.ok("vendor.buy", item=item))["things"][0]["id"]


async def buy_any_tier(server, peer, uid, item):
    """The character has the Rank for it only while it buys."""
    await alter(server, uid, rp=10_000)
    thing = await buy(peer, item)
    await alter(server, uid, rp=0)
    return thing


async def things(peer):
    return {thing["id"]: thing for thing in (await peer.ok("inventory"))["things"]}


async def boneyard(peer):
    return {entry["entry"]: entry for entry in (await peer.ok("boneyard.list"))["entries"]}


def choosing(peer, key):
    """The fields of the `act` that takes the open prompt's option with this key."""
    keys = [option["key"] for option in peer.prompt["options"]]
    return peer.answer(keys.index(key if key in keys else f"character:{key}"))


async def draft(peer, key):
    await peer.until(lambda: peer.prompt and not peer.ended)
    request = choosing(peer, key)
    await peer.ok("act", **request)
    await peer.until(lambda: not peer.prompt or peer.prompt["id"] != request["prompt"])


async def open_room(peer, mode="arena", bots=1, **terms):
    room = (await peer.ok("room.create", mode=mode, bots=bots, **terms))["room"]
    await peer.until(lambda: peer.room == room)
    return room


async def stand_still(peer):
    """Ends every turn until the match is over, which loses it."""
    while await peer.until(lambda: peer.prompt or peer.ended) and not peer.ended:
        request = peer.answer(peer.prompt["default"])
        await peer.ok("act", **request)
        await peer.until(lambda r=request: not peer.prompt or peer.prompt["id"] != r["prompt"])
    return peer.events_of("ended")[-1]


async def trade_blows(*peers):
    """They close in as Gatewardens until each has thrown a punch, which cannot fell one."""
    for peer in peers:
        await draft(peer, "gatewarden")
    waiting = set(peers)
    while waiting:
        peer = await eventually(lambda: next((each for each in peers if each.prompt), None))
        options = {option["key"]: (n, option) for n, option in enumerate(peer.prompt["options"])}
        if "unarmed" in options and peer in waiting:
            number, option = options["unarmed"]
            request = peer.answer(number, option["targets"][0])
            waiting.remove(peer)
        elif "attack" in [option["kind"] for _, option in options.values()]:
            request = choosing(peer, "end_turn")
        else:
            request = peer.answer()
        await peer.ok("act", **request)
