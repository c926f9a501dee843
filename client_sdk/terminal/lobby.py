"""The terminal's queue and party."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

from trialmaster.client_sdk.client import Client
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.queues import Party
from trialmaster.client_sdk.room import Room
from trialmaster.client_sdk.terminal import chat
from trialmaster.client_sdk.terminal.screen import Screen
from trialmaster.client_sdk.terminal.setup import ask_terms

T = TypeVar("T")


class Seated(Exception):
    """A match has begun for this player, which interrupts the question that was being asked."""

    def __init__(self, room: Room) -> None:
        self.room = room


class LobbyMenu:
    def __init__(self, screen: Screen, client: Client) -> None:
        self.screen = screen
        self.client = client
        self.lobby = client.lobby

    async def unless_seated(self, question: Coroutine[Any, Any, T]) -> T:
        """The answer, or raises Seated: a party's leader can queue at any time."""
        asking = asyncio.create_task(question)
        try:
            while not asking.done():
                push = asyncio.create_task(self.client.next_push("seated"))
                await asyncio.wait([asking, push], return_when=asyncio.FIRST_COMPLETED)
                if not push.cancel():
                    room = await self.client.join(push.result()["room"])
                    if room.result is None:
                        raise Seated(room)
            return asking.result()
        finally:
            asking.cancel()

    async def find_match(self) -> None:
        if await self.lobby.ticket() is None:
            size = len(await self._members()) or 1
            terms = await ask_terms(self.screen, self.client, company=True, party=size)
            bots = await self.screen.choose("If few are playing", ["Bots may fill in", "Wait"]) == 0
            await self.lobby.queue(**terms, bots=bots)
        self.screen.say("Looking for a match. Type `leave` to stop, or `party TEXT` to talk.")
        typing = asyncio.create_task(self._while_waiting())
        seated = asyncio.create_task(self.lobby.seated())
        try:
            await asyncio.wait([typing, seated], return_when=asyncio.FIRST_COMPLETED)
            if typing.done():
                typing.result()
            if room := await seated:
                raise Seated(room)
            self.screen.say("You are out of the queue.", "yellow")
        finally:
            typing.cancel()
            seated.cancel()

    async def _while_waiting(self) -> None:
        while (line := await self.screen.line()).lower() != "leave":
            if line.partition(" ")[0].lower() in chat.COMMANDS:
                await self._talk(line, {})
            else:
                self.screen.say("Still looking. Type `leave` to stop.")
        await self.lobby.leave_queue()

    async def party(self) -> None:
        if await self.lobby.party() is None:
            chosen = await self.screen.choose("Party", ["Start one", "Join one by code", "Back"])
            if chosen == 0:
                await self.lobby.create_party()
            elif chosen == 1 and (code := await self.screen.ask("The party's code or link")):
                await self.lobby.join_party(code)
        await chat.show_history(self.screen, self.client, None)
        while party := await self.lobby.party():
            self._show(party)
            line = await self.unless_seated(self._party_command())
            command, _, rest = line.partition(" ")
            if command.lower() == "back":
                return
            try:
                match command.lower():
                    case "queue":
                        await self.find_match()
                    case "leave":
                        await self.lobby.leave_party()
                    case "kick":
                        await self.lobby.kick_from_party(chat.named(rest, await self._members()))
            except Refused as refusal:
                self.screen.say(refusal.message, "yellow")

    async def _party_command(self) -> str:
        """Whatever else is typed is chat."""
        while True:
            line = await self.screen.line()
            command = line.partition(" ")[0].lower()
            if line.lower() in ("", "queue", "leave", "back") or command == "kick":
                return line
            spoken = line if command in ("party", "mute", "unmute") else f"party {line}"
            await self._talk(spoken, await self._members())

    async def _members(self) -> dict[PlayerId, str]:
        party = await self.lobby.party()
        return {member.player: member.name for member in party.members} if party else {}

    async def _talk(self, line: str, present: dict[PlayerId, str]) -> None:
        try:
            await chat.run_command(self.screen, self.client, line, None, present)
        except Refused as refusal:
            self.screen.say(refusal.message, "yellow")

    def _show(self, party: Party) -> None:
        self.screen.say(f"\nYour party. Friends join it with the code {party.code}.", "bold")
        for member in party.members:
            marks = " (leader)" * (member.player == party.leader) + " (offline)" * (
                not member.online
            )
            self.screen.say(f"  {member.name}{marks}")
        leading = "`queue`, `kick NAME`, " if party.leader == self.client.player else ""
        self.screen.say(f"Type to chat, or {leading}`mute NAME`, `leave` or `back`.")
