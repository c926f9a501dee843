"""An event on a real server, with its organizer and its entrants."""

import asyncio

from support.servers import PATIENCE


class RunningTournament:
    """Players are named P1, P2 and so on, and seeded in that order."""

    def __init__(self, server, host, event):
        self.server, self.host, self.id = server, host, event
        self.players, self.codes = [], {}

    @classmethod
    async def of(cls, server, host, players=0, **settings):
        settings = {"name": "Cup", "format": "single-elimination", **settings}
        evening = cls(server, host, (await host.ok("event.create", **settings))["event"])
        for _ in range(players):
            await evening.enter()
        return evening

    async def enter(self, team=None):
        peer = await self.server.guest(f"P{len(self.players) + 1}")
        code = self.codes.get(team and team.lower())
        peer.entry = await peer.ok("event.register", event=self.id, team=team, code=code)
        if team and peer.entry["code"]:
            self.codes[team.lower()] = peer.entry["code"]
        self.players.append(peer)
        return peer

    async def do(self, act, /, **fields):
        return await self.host.ok(f"event.{act}", event=self.id, **fields)

    async def refusal(self, act, /, **fields):
        reply = await self.host.ask(f"event.{act}", event=self.id, **fields)
        assert reply["type"] == "error", reply
        return reply["message"]

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition(view := await self.do("get")):  # noqa: ASYNC110  # It is remote.
                await asyncio.sleep(0.02)
        return view

    async def match(self, name, status=None):
        def find(view):
            found = (m for m in view["matches"] if m["id"] == name)
            return next((m for m in found if status in (None, m["status"])), None)

        return find(await self.until(find))

    async def sit(self, name, *peers):
        room = (await self.match(name, "waiting"))["room"]
        for peer in peers:
            await peer.ok("room.join", room=room)
        return room

    async def beat(self, name, winner, loser):
        """Both come, and the loser concedes."""
        room = await self.sit(name, winner, loser)
        await loser.until(lambda: loser.view["status"] == "playing")
        await loser.ok("room.leave", room=room)
        return room

    async def rule(self, match, winner):
        shown = await self.do("correct", match=match, winner=winner)
        await self.do("correct", match=match, winner=winner, confirm=shown["confirm"])

    async def log(self):
        return [entry["text"] for entry in (await self.do("log"))["entries"]]

    async def places(self):
        view = await self.until(lambda view: view["status"] == "ended")
        return {standing["name"]: standing["place"] for standing in view["standings"]}

    async def acts(self):
        return [entry["act"] for entry in (await self.do("log"))["entries"]]


def notices(peer, kind):
    return [push for push in peer.pushes if push["type"] == "event" and push["kind"] == kind]


def calls(peer):
    return [push["room"] for push in peer.pushes if push["type"] == "seated"]
