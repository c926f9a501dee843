"""Events in the terminal, for those who play in them."""

import time
from datetime import datetime
from functools import partial

import msgspec

from trialmaster.client_sdk.client import Client
from trialmaster.client_sdk.protocol.tournament_views import (
    Action,
    EntrantView,
    StandingView,
    TournamentListing,
    TournamentView,
)
from trialmaster.client_sdk.terminal.menus import Entry, pick, repeat_menu
from trialmaster.client_sdk.terminal.screen import Screen
from trialmaster.client_sdk.tournaments import Tournament

SHOWN_PLACES = 8


async def browse(screen: Screen, client: Client) -> None:
    async def draw() -> list[Entry]:
        events = (await client.request("event.list"))["events"]
        if not events:
            screen.say("There are no events yet.")
        return [(_heading(e), EventMenu(screen, client, e["event"]).run) for e in events]

    await repeat_menu(screen, "Which event", draw)


class EventMenu:
    def __init__(self, screen: Screen, client: Client, event: str) -> None:
        self.screen = screen
        self.client = client
        self.tournament = Tournament(client, event)

    async def run(self) -> None:
        await repeat_menu(self.screen, "What now", self._draw)

    async def _draw(self) -> list[Entry]:
        event = msgspec.convert(await self.tournament.get(), TournamentView)
        mine = next((each for each in event["entrants"] if self._holds_me(each)), None)
        self.screen.say(f"\n{_heading(event)}", "bold")
        if event["rounds"] and event["standings"]:
            self.screen.say(f"Round {event['round']} of {event['rounds']}. {event['scoring']}")
        for number, standing in enumerate(event["standings"]):
            own = mine is not None and standing["entrant"] == mine["id"]
            if own or number < SHOWN_PLACES:
                self.screen.say(_standing(standing, event), "bold" if own else "")
        if mine and event["status"] not in ("ended", "cancelled"):
            self.screen.say(f"Signed up as {mine['name']}. {_advice(event, mine)}", "green")
            if code := (await self.tournament.request("status"))["code"]:
                self.screen.say(f"Your teammates join with the team code {code}.", "bold")
        offered = await self.tournament.request("actions")
        actions: list[Action] = offered["actions"]
        if offered["notice"]:
            self.screen.say(offered["notice"], "yellow")
        entries: list[Entry] = [(each["label"], partial(self._do, each)) for each in actions]
        return [*entries, ("Look again", self.tournament.get)]

    def _holds_me(self, entrant: EntrantView) -> bool:
        return any(member["player"] == self.client.player for member in entrant["members"])

    async def _do(self, action: Action) -> None:
        fields = dict(action["fields"])
        for each in action["inputs"]:
            if choices := each.get("choices"):
                value = await pick(self.screen, each["label"], [(v, k) for k, v in choices.items()])
            else:
                self.screen.say(each.get("hint", ""))
                value = await self.screen.ask(each["label"])
            if each["required"] and not value:
                return
            fields[each["field"]] = value or None
        warning = action.get("warning")
        if not warning or await self.screen.confirm(f"{action['label']}? {warning}"):
            await self.client.request(action["request"], **fields)


def _advice(event: TournamentView, mine: EntrantView) -> str:
    opens = event["check_in_opens"]
    if event["status"] == "open" and opens is not None and not mine["checked_in"]:
        if event["checking_in"]:
            return "Check in to keep your place."
        return f"Check-in opens at {_when(opens)}."
    if mine["status"] == "in":
        return "Wait here or in the main menu, and you are taken to each match."
    return f"You are {'on the waiting list' if mine['status'] == 'waiting' else mine['status']}."


def _heading(event: TournamentListing) -> str:
    side, status = event["seats"] // 2, str(event["status"])
    if status == "open" and event["starts_at"]:
        late = event["starts_at"] < time.time() * 1000
        status = f"{'was due to start' if late else 'starts'} {_when(event['starts_at'])}"
    return f"{event['name']}: {event['format']}, {event['mode']} {side}v{side}, {status}"


def _standing(standing: StandingView, event: TournamentView) -> str:
    line = f"{standing['place']:>5}. {standing['name']}, {standing['wins']}-{standing['losses']}"
    if "points" in standing:
        line += f", {standing['points']} {'point' if standing['points'] == 1 else 'points'}"
    elif standing["alive"]:
        return f"    In {standing['name']}, {standing['wins']}-{standing['losses']}"
    prize = f", {standing['prize']} {event['settings'].currency.title()}"
    return line + prize if standing["prize"] else line


def _when(milliseconds: int) -> str:
    return f"{datetime.fromtimestamp(milliseconds / 1000):%Y-%m-%d %H:%M}"
