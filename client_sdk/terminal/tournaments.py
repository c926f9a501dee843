"""Events in the terminal, for those who play in them."""

import time
from datetime import datetime
from functools import partial

from trialmaster.client_sdk.client import Client
from trialmaster.client_sdk.terminal.menus import Entry, stay
from trialmaster.client_sdk.terminal.screen import Screen
from trialmaster.client_sdk.tournaments import Tournament
from trialmaster.client_sdk.wire import Json

SHOWN_PLACES = 8


async def browse(screen: Screen, client: Client) -> None:
    async def draw() -> list[Entry]:
        events = (await client.request("event.list"))["events"]
        if not events:
            screen.say("There are no events yet.")
        return [(_heading(e), EventMenu(screen, client, e["event"]).run) for e in events]

    await stay(screen, "Which event", draw)


class EventMenu:
    def __init__(self, screen: Screen, client: Client, event: str) -> None:
        self.screen = screen
        self.player = client.player
        self.tournament = Tournament(client, event)

    async def run(self) -> None:
        await stay(self.screen, "What now", self._draw)

    async def _draw(self) -> list[Entry]:
        event = await self.tournament.get()
        mine = next((each for each in event["entrants"] if self._holds_me(each)), None)
        self.screen.say(f"\n{_heading(event)}", "bold")
        for number, standing in enumerate(event["standings"]):
            own = mine is not None and standing["entrant"] == mine["id"]
            if own or number < SHOWN_PLACES:
                self.screen.say(_standing(standing, event), "bold" if own else "")
        entries: list[Entry] = [("Look again", self.tournament.get)]
        if event["status"] in ("ended", "cancelled"):
            return entries
        if mine and mine["status"] != "withdrawn":
            own_part = self._own_part(event, mine)
            if code := (await self.tournament.request("status"))["code"]:
                self.screen.say(f"Your teammates join with the team code {code}.", "bold")
            return own_part + entries
        if event["status"] == "open" or _takes_latecomers(event, returning=mine is not None):
            entries.insert(0, ("Sign up", partial(self._register, event)))
        if event["status"] == "open" and event["seats"] > 2:
            entries.insert(1, ("Join a team with its code", self._join))
        return entries

    def _holds_me(self, entrant: Json) -> bool:
        return any(member["player"] == self.player for member in entrant["members"])

    def _own_part(self, event: Json, mine: Json) -> list[Entry]:
        entries: list[Entry] = [("Withdraw", self._withdraw)]
        text, opens = "Wait here or in the main menu, and you are taken to each match.", None
        if event["status"] == "open" and not mine["checked_in"]:
            opens = event["check_in_opens"]
        if mine["status"] == "disqualified":
            text, entries = "You are disqualified.", []
        elif opens is not None and opens > time.time() * 1000:
            text = f"Check-in opens at {_when(opens)}."
        elif opens is not None:
            text = "Check in to keep your place."
            entries.insert(0, ("Check in", partial(self.tournament.request, "check_in")))
        elif mine["status"] == "waiting":
            text = "You are on the waiting list."
        self.screen.say(f"Signed up as {mine['name']}. {text}", "green")
        return entries

    async def _register(self, event: Json) -> None:
        team = ""
        if event["seats"] > 2:
            team = await self.screen.ask("A name for your new team (empty: we find you one)")
        await self.tournament.register(team or None)

    async def _join(self) -> None:
        if code := await self.screen.ask("The code from your captain"):
            await self.tournament.register(code=code)

    async def _withdraw(self) -> None:
        if await self.screen.confirm("Withdraw, and play no more matches?"):
            await self.tournament.request("withdraw")


def _takes_latecomers(event: Json, *, returning: bool) -> bool:
    if returning:
        return all(match["bracket"] == "table" for match in event["matches"])
    return bool(event["format"] == "swiss" and event["settings"]["late_entry"])


def _heading(event: Json) -> str:
    side, status = event["seats"] // 2, event["status"]
    if status == "open" and event["starts_at"]:
        status = f"starts {_when(event['starts_at'])}"
    return f"{event['name']}: {event['format']}, {event['mode']} {side}v{side}, {status}"


def _standing(standing: Json, event: Json) -> str:
    line = f"{standing['place']:>5}. {standing['name']}, {standing['wins']}-{standing['losses']}"
    prize = f", {standing['prize']} {event['settings']['currency'].title()}"
    return line + prize if standing["prize"] else line


def _when(milliseconds: int) -> str:
    return f"{datetime.fromtimestamp(milliseconds / 1000):%Y-%m-%d %H:%M}"
