"""When does each thing come, to a lone newcomer who follows the home page and plays as a bot does?

Usage, in tests/: python -m bench.career [CAREERS] [MATCHES] [-v]
Each career is an adopted Card on a real server. An evening is EVENING: today's Trial, the ladders,
and then whichever Trial pays for the goal. Every third evening is a Gauntlet instead.
"""

import asyncio
import sys
from collections import defaultdict
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import structlog

from support.careers import adopt, character, draft, open_room
from support.chance_and_clock import RANDOM
from support.progress import play_well
from support.servers import serving

EVENING = "daily", "ladder", "ladder", "ladder", "earn", "earn"
GAUNTLET_EVENING = "daily", "gauntlet"
EARNS = {"honor": ("king-of-the-peak", 4), "valor": ("arena", 2), "auctorati": ("duel", 1)}
CARDS = (
    "gatewarden",
    "fowler",
    "quarryman",
    "kilnwitch",
    "cardsharp",
    "sapper",
    "ferryman",
    "lamplighter",
)


class Career:
    def __init__(self, server, peer, uid):
        self.server, self.peer, self.uid = server, peer, uid
        self.played, self.news, self.first = 0, defaultdict(list), {}
        self.lost_to = defaultdict(int)

    def note(self, what):
        if what not in self.first:
            self.first[what] = self.played
            self.news[self.played].append(what)

    async def play(self, kind):
        peer, progress = self.peer, await self.peer.ok("progress.get")
        open_ = [each for each in progress["opponents"] if each["state"] == "open"]
        opponent = min(open_, key=lambda o: (self.lost_to[o["id"]], o["prize"]), default=None)
        if kind == "ladder" and opponent:
            self.lost_to[opponent["id"]] += 1
            await open_room(peer, opponent["mode"], opponent=opponent["id"])
        elif kind == "daily":
            await open_room(peer, "daily", 0)
        elif kind == "gauntlet":
            tier = min(progress["gauntlet"]["won"] + 1, progress["gauntlet"]["tiers"])
            await open_room(peer, "gauntlet", 0, choices={"tier": str(tier)})
        else:
            mode, seats = EARNS[progress.get("goal", {}).get("currency", "valor")]
            await open_room(peer, mode, seats - 1, seats=seats)
        if any(option["kind"] == "character" for option in peer.prompt["options"]):
            await draft(peer, self.uid)
        ended = await play_well(self.server, peer)
        self.played += 1
        for gain in ended["gains"].get(peer.player, ()):
            if gain["kind"] == "prize":
                self.note(f"beat {opponent['id']}")
            elif gain["kind"] in ("tier", "achievement"):
                self.note(gain["text"].partition(".")[0])

    async def tend(self):
        """It mends what it can, takes its levels, and buys and wears its goal."""
        peer, uid = self.peer, self.uid
        for entry in (await peer.ok("boneyard.list"))["entries"]:
            ways = sorted(entry["ways"], key=lambda way: way["price"])
            reply = await peer.ask("boneyard.recover", entry=entry["entry"], way=ways[0]["way"])
            if reply["type"] == "error" and entry["state"] == "dead":
                self.server.app.clock.set(entry["seconds_left"] + 1)
        while (sheet := await character(peer, uid))["can_level"]:
            await peer.ok("character.level", character=uid)
            self.note(f"level {sheet['level'] + 1}")
        if sheet["rank"] != "Recruit":
            self.note(sheet["rank"])
        goal = (await peer.ok("progress.get")).get("goal")
        if goal and not (goal["missing"] or goal.get("needs_rank")):
            offers = (await peer.ok("vendor.list", character=uid))["offers"]
            offer = next(each for each in offers if each["item"] == goal["item"])
            await peer.ok("vendor.buy", item=goal["item"])
            await peer.ok("character.equip", character=uid, loadout=offer["fit"]["loadout"])
            for what in f"bought {goal['item']}", f"first purchase of tier {offer['tier']}":
                self.note(what)
            if offer["kind"] == "set":
                self.note("first set")


async def career(number, matches):
    RANDOM.seed(number)
    with TemporaryDirectory() as folder:
        async with serving(Path(folder), rate_limits=False) as server:
            peer = await server.guest()
            career = Career(server, peer, await adopt(peer, CARDS[number % len(CARDS)]))
            for evening in range(1, matches):
                for kind in EVENING if evening % 3 else GAUNTLET_EVENING:
                    if career.played < matches:
                        await career.play(kind)
                        await career.tend()
                server.app.clock.set(86_400)
    return career


def longest_wait(career, within=50):
    marks = [0, *sorted(number for number in career.news if number <= within), within + 1]
    return max(later - earlier for earlier, later in pairwise(marks))


async def main(count="8", matches="100", *flags):
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger("error"))
    careers = [await career(number, int(matches)) for number in range(int(count))]
    for each in careers if flags else ():
        print(*(f"{n}: {', '.join(news)}" for n, news in each.news.items()), "", sep="\n")
    steps = [f"first purchase of tier {tier}" for tier in (1, 2, 3)]
    steps += ["first set", "Contender", "Veteran", "Champion", "Paragon", "Legend"]
    for what in (*steps, "level 5", "level 10", "Tier 2 is open: Well fed"):
        came = sorted(each.first[what] for each in careers if what in each.first)
        when = f"match {median(came):g} ({came[0]} to {came[-1]})" if came else "never"
        print(f"{what}: {when}, in {len(came)} of {len(careers)}")
    print("Most matches between two new things, in the first 50:", *map(longest_wait, careers))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
