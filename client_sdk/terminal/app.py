"""The terminal client's menus."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack

from trialmaster.client_sdk.accounts import world_at
from trialmaster.client_sdk.addresses import socket_url
from trialmaster.client_sdk.client import Client, connect
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.rooms import RoomListing
from trialmaster.client_sdk.room import Room
from trialmaster.client_sdk.terminal import chat, progress, standings, tournaments
from trialmaster.client_sdk.terminal.account import AccountMenu, Switch
from trialmaster.client_sdk.terminal.career import CareerMenu
from trialmaster.client_sdk.terminal.lobby import LobbyMenu, Seated
from trialmaster.client_sdk.terminal.match import MatchScreen
from trialmaster.client_sdk.terminal.menus import pick
from trialmaster.client_sdk.terminal.screen import Screen
from trialmaster.client_sdk.terminal.setup import ask_terms
from trialmaster.client_sdk.terminal.tokens import Tokens

_NEW_GUEST = (
    "This server does not know the {name} who played here before: it has another world, or you"
    " were signed out. You are a new guest, and the earlier {name} is kept. See Account."
)


async def run(url: str, name: str | None) -> None:
    screen, url = Screen(), socket_url(url)
    screen.say("Trialmaster", "bold")
    token = None
    while True:
        while not name:
            name = await screen.ask("Your name")
        try:
            return await _run_as(screen, url, name, token)
        except Switch as switch:
            name, token = switch.name, switch.token


async def _run_as(screen: Screen, url: str, name: str, token: str | None) -> None:
    tokens = Tokens(url, await world_at(url))
    candidates = [token] if token else tokens.of(name)
    async with AsyncExitStack() as stack:
        client = await _resume(stack, url, candidates)
        if client is None:
            if candidates or tokens.played_elsewhere(name):
                screen.say(_NEW_GUEST.format(name=name), "yellow")
            client = await stack.enter_async_context(connect(url, name=name))
        try:
            tokens.save(name, client.player, client.token)
        except OSError as error:
            screen.say(f"You will be a new guest next time: {error}.", "yellow")
        stack.callback(asyncio.create_task(chat.listen(screen, client)).cancel)
        await Menu(screen, client, tokens).run()


async def _resume(stack: AsyncExitStack, url: str, tokens: list[str]) -> Client | None:
    for token in tokens:
        try:
            return await stack.enter_async_context(connect(url, token=token))
        except Refused as refusal:
            if refusal.code != "unauthenticated":
                raise
    return None


BOT_LEVELS = {
    "novice": "makes a beginner's mistakes",
    "regular": "plays soundly",
    "champion": "looks ahead",
}


class Menu:
    def __init__(self, screen: Screen, client: Client, tokens: Tokens) -> None:
        self.screen = screen
        self.client = client
        self.lobby = LobbyMenu(screen, client)
        self.account = AccountMenu(screen, client, tokens)

    async def run(self) -> None:
        await self._return_to_seats()
        entries: dict[str, Callable[[], Awaitable[None]]] = {
            "Play against bots": lambda: self._create(with_bots=True),
            "Open a room for friends": lambda: self._create(with_bots=False),
            "Join with a code": self._join,
            "Open rooms and live matches": self._browse,
            "Characters, vendors and the Boneyard": CareerMenu(self.screen, self.client).run,
            "Find a match": self.lobby.find_match,
            "Party": self.lobby.party,
            "Events": lambda: self.lobby.unless_seated(
                tournaments.browse(self.screen, self.client)
            ),
            "Leaderboards and profiles": lambda: standings.browse(self.screen, self.client),
            "Account": self.account.run,
            "Next steps: the ladders, today's Trial and the Gauntlet": self._next_step,
        }
        while True:
            wallet = await self.client.wallet()
            points = ", ".join(f"{wallet[c]} {c.title()}" for c in ("honor", "valor", "auctorati"))
            self.screen.say(f"\n{self.client.name}: {points}", "bold")
            try:
                try:
                    asking = self.screen.choose("What now", [*entries, "Quit"], 0, {"rematch": -1})
                    if (chosen := await self.lobby.unless_seated(asking)) == len(entries):
                        return
                    await [*entries.values(), self._accept_rematch][chosen]()
                except Seated as seated:
                    self.screen.say("\nYour match is ready.", "bold green")
                    await self.play(seated.room)
            except Refused as refusal:
                self.screen.say(refusal.message, "yellow")

    async def play(self, room: Room) -> None:
        while True:
            await MatchScreen(self.screen, self.client, room).play()
            if room.result is None or self.client.player not in room.view["seats"]:
                return
            if "event" in room.view["terms"]:
                return  # An open question would keep the player from the event's next match.
            if self.client.player in room.result.get("careers", {}):
                await CareerMenu(self.screen, self.client).after_match()
            if not await self.screen.confirm("Rematch?"):
                return
            room, self.screen.rematch = await room.rematch(), None

    async def _create(self, *, with_bots: bool) -> None:
        choose = self.screen.choose
        terms = await ask_terms(self.screen, self.client, company=not with_bots)
        terms["bots"] = terms["seats"] - 1
        if with_bots and terms["bots"] and "season" not in terms["choices"]:
            levels = list(BOT_LEVELS)
            labels = [f"{level.title()}: {text}" for level, text in BOT_LEVELS.items()]
            terms["bot_level"] = levels[await choose("Bots", labels, levels.index("regular"))]
        if not with_bots:
            quick = await choose("Pace", ["Two minutes a turn", "Quick: 30 seconds a turn"])
            private = await choose("Who may join", ["Anyone", "Only those with the code"])
            terms |= {"bots": 0, "pace": "quick" if quick else "normal", "private": bool(private)}
            mode = next(
                m for m in (await self.client.catalog())["modes"] if m["id"] == terms["mode"]
            )
            # Friends may want other sides than those that they were given.
            terms["auto_start"] = not (private and len(mode["teams"]) == 2 < terms["seats"])
        await self.play(await self.client.create_room(**terms))

    async def _next_step(self) -> None:
        if room := await progress.choose_step(self.screen, self.client):
            await self.play(room)

    async def _join(self) -> None:
        if not (code := await self.screen.ask("Code or link")):
            return
        if address := re.search(r"#/(room|watch)/(\w+)(?:\?code=(\w+))?", code):
            enter = self.client.join if address[1] == "room" else self.client.watch
            await self.play(await enter(address[2], code=address[3]))
            return
        invitation = await self.client.request("invitation.get", code=code)
        if room := invitation.get("room"):
            self.screen.say(f"{invitation['by']} invites you to {room['title']}. {room['text']}")
            await self.play(await self.client.join(code=code, team=invitation.get("team")))
        else:
            self.screen.say(f"{invitation['by']} invites you to their party.")
            await self.client.lobby.join_party(code)
            await self.lobby.party()

    async def _return_to_seats(self) -> None:
        visited = set()  # An event keeps the seat of one who has left its waiting room.
        while rooms := [
            room
            for room in (await self.client.request("room.mine"))["rooms"]
            if room["room"] not in visited
        ]:
            named = [
                (f"{r['title']}: {', '.join(r['players'].values())}", r["room"]) for r in rooms
            ]
            if not rooms[1:]:
                self.screen.say(f"You have a seat in a match. Returning to it. {named[0][0]}.")
            room = await pick(self.screen, "Return to", named) if rooms[1:] else named[0][1]
            if room is None:
                return
            visited.add(room)
            await self.play(await self.client.join(room))

    async def _accept_rematch(self) -> None:
        room, self.screen.rematch = self.screen.rematch, None
        if room is None:
            raise Refused("not_found", "Nobody has asked you for a rematch.")
        opened = await self.client.request("room.rematch", room=room)
        await self.play(await self.client.join(opened["room"]))

    async def _browse(self) -> None:
        rooms = await self.client.list_rooms()
        if not rooms:
            self.screen.say("Nobody is playing. Open a room, or play against bots.")
            return
        labels = [
            f"{'Join' if room['status'] == 'waiting' else 'Watch'} {room['mode']},"
            f" {len(room['players'])}/{room['seats']}: {', '.join(room['players'])}{_clock(room)}"
            for room in rooms
        ]
        chosen = await self.screen.choose("Which", [*labels, "Back"])
        if chosen < len(rooms):
            enter = self.client.join if rooms[chosen]["status"] == "waiting" else self.client.watch
            await self.play(await enter(rooms[chosen]["room"]))


def _clock(room: RoomListing) -> str:
    if "turn_seconds" not in room:
        return ""
    cap = f", {room['time_cap_seconds']:g} s in all" if room["time_cap_seconds"] else ""
    cap += f", {room['limits']}" if "limits" in room else ""
    return f" ({room['turn_seconds']:g} s a turn{cap}, {'rated' if room['rated'] else 'unrated'})"
