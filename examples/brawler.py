"""A bot for the Arena: close in, hit the weakest enemy, and keep off the closing floor.

Offline: trialmaster simulate arena --bots examples/brawler.py:decide,novice
Online:  python examples/brawler.py [URL]
"""

import asyncio
import sys

from trialmaster.client_sdk import connect

FAVOURITES = "quarryman", "farrier", "welder"  # One for each ruleset.


def decide(prompt, view):
    """Returns one of the prompt's options, and its target or None."""
    for option in prompt.options:
        if option.kind == "card" and option.key in FAVOURITES:
            return option, None
    if "turn" not in view:  # A draft without a favourite.
        return prompt.default, None

    fighters = view["fighters"]
    me = fighters[view["turn"]["fighter"]]
    enemies = [f for f in fighters.values() if f["team"] != me["team"] and f["condition"] == "up"]
    # Going past the turn's budget tires a fighter, so it never does.
    options = {o.key: o for o in prompt.options if "overextends" not in o.cost}
    markers = view.get("markers", {}).values()
    unsafe = {at for m in markers if m["kind"] in ("hazard", "warning") for at in m["squares"]}

    if "stand" in options:
        return options["stand"], None
    if attack := options.get("combo") or options.get("attack"):
        if boost := options.get("luck") or options.get("grit"):
            return boost, None
        return attack, min(attack.targets, key=lambda target: health(fighters[target]))

    def trouble(square):
        gap = min((distance(square, e["square"]) for e in enemies if "square" in e), default=0)
        return square in unsafe, max(gap, me["stats"]["Range"]), distance(square, me["square"])

    if walk := options.get("walk"):
        best = min(me["square"], *walk.targets, key=trouble)
        if best != me["square"]:
            return walk, best
    return prompt.default, None  # It ends the turn, or declines a reaction.


def health(fighter):
    """The first pool is health, under every ruleset."""
    return next(iter(fighter["pools"].values()))["now"]


def distance(one, other):
    """Between squares such as `c8`. A diagonal step counts as one."""
    return max(abs(ord(one[0]) - ord(other[0])), abs(int(one[1:]) - int(other[1:])))


async def main(url="ws://127.0.0.1:8700/ws"):
    async with connect(url, name="Brawler") as client:
        room = await client.create_room("arena", bots=1, bot_level="novice")
        print((await room.play(decide))["text"])


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
