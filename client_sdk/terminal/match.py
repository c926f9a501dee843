"""One room in the terminal: its log runs while the player types."""

import asyncio

from msgspec import convert

from trialmaster.client_sdk.client import Client
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.standings import RatingChange
from trialmaster.client_sdk.protocol.views import FighterView, SeatView
from trialmaster.client_sdk.room import Option, Prompt, Room
from trialmaster.client_sdk.terminal import chat
from trialmaster.client_sdk.terminal.connection_status import ConnectionStatus
from trialmaster.client_sdk.terminal.draw import (
    draw_prompt,
    draw_view,
    event_text,
    seats_text,
    target_name,
    waiting_text,
)
from trialmaster.client_sdk.terminal.screen import Screen

HELP = """\
3        take option 3 (it asks for a target if there are several)
3 f2     take option 3 on fighter f2, or `3 c4` on a square
? 3 f2   see the odds, path and cost first
look     draw the board again
start    as the host, begin now with bots in the empty seats
kick NAME  as the host, remove a player before the start
side blue  change side before the start; the host can add a NAME
bots blue 2  as the host, seat so many bots on a side
sheet NAME  in a story, show a character's attributes
back     take your seat back from a bot that stands in
pause    pause a season, a Gauntlet or a Daily Trial, until one of you types `resume`
leave    leave the room, which concedes a running match"""

_STYLES = {"round": "bold", "turn": "dim", "attack": "bright_white", "fell": "bold red"}
_STYLES |= {"ended": "bold green", "heal": "green", "away": "yellow", "timeout": "yellow"}
_STYLES |= {"fight_ended": "bold green", "ruling": "cyan", "roll": "cyan"}


class MatchScreen:
    def __init__(self, screen: Screen, client: Client, room: Room) -> None:
        self.screen = screen
        self.client = client
        self.room = room
        self._connection = ConnectionStatus(screen, client)
        self._aiming: tuple[Prompt, Option] | None = None
        """An option that still needs its target."""

    async def play(self) -> None:
        await chat.show_history(self.screen, self.client, self.room.id)
        following = asyncio.create_task(self._follow())
        watching = asyncio.create_task(self._connection.watch())
        try:
            while not following.done():
                line = asyncio.create_task(self.screen.line())
                await asyncio.wait([following, line], return_when=asyncio.FIRST_COMPLETED)
                if line.done():
                    await self._run_command(line.result())
                line.cancel()
            await following
        finally:
            following.cancel()
            watching.cancel()

    async def _follow(self) -> None:
        me, asked, seats, awaited = self.client.player, None, None, set[str]()
        async for update in self.room.updates():
            view, seat = update.view, update.view["seats"].get(me)
            if asked and update.events:
                self.screen.say()
            for event in update.events:
                self.screen.say(event_text(event), _STYLES.get(event["type"], ""))
                if event["type"] == "away" and event["player"] == me:
                    self.screen.say("Type `back` to take your seat again.", "bold yellow")
            if view["status"] == "waiting" and view["seats"] != seats:
                self._show_wait(first=seats is None)
                seats = view["seats"]
            prompt = None if seat and seat.get("away") else update.prompt
            if prompt and (prompt != asked or update.events):
                await self._explain_draft(prompt, asked)
                self._show(again=prompt == asked)
            elif seat is None and any(event["type"] == "round" for event in update.events):
                self._show()
            elif not prompt and (others := self.room.clocks.keys() - {me}) and others != awaited:
                self.screen.say(waiting_text(view, self.room.clocks, me), "dim")
            asked, awaited = prompt, set() if prompt else set(self.room.clocks.keys() - {me})
        self._show_result()

    def _show_wait(self, *, first: bool) -> None:
        view, say = self.room.view, self.screen.say
        say(seats_text(view), "cyan")
        if not first:
            return
        if event := view["terms"].get("event"):
            say(f"{event['title']}. It begins when everyone has come.")
            return
        if season := view["terms"].get("season") or view["terms"].get("encounter"):
            say(f"{season['title']}. {season['text']}")
        say(f"Waiting for players. Friends join with the code {self.room.code}.")
        if view["host"] == self.client.player:
            say("Type `start` to fill the empty seats with bots, or `help`.")

    async def _explain_draft(self, prompt: Prompt, before: Prompt | None) -> None:
        view, keys = self.room.view, {option.key for option in prompt.options}
        own_cards = "story" in view or "daily" in view["terms"]
        if prompt == before or own_cards or prompt.options[-1].kind != "card":
            return
        for who in await self.client.career.characters():
            if f"character:{who.uid}" not in keys:
                why = " ".join(who.hindrances)
                if who.ruleset != view["ruleset"]:
                    why = f"This match is not under the {who.ruleset} rules."
                elif view["terms"].get("house_cards"):
                    why = "Only house Cards are allowed here."
                why = why or "It is past this room's limit of level or gear."
                self.screen.say(f"{who.name} cannot be fielded. {why}", "dim")

    def _show(self, *, again: bool = False) -> None:
        room = self.room
        if not again:
            self._aiming = None
            moves = (
                [o.targets for o in room.prompt.options if o.kind == "move"] if room.prompt else []
            )
            self.screen.console.print(draw_view(room.view, self.client.player, *moves[:1]))
            if room.prompt:
                self.screen.console.print(draw_prompt(room.prompt, room.view))
        if room.prompt:
            self.screen.show_question("Your choice (or `help`):")

    def _show_result(self) -> None:
        result, me = self.room.result, self.client.player
        if result is None:
            if self.room.view["status"] != "waiting" and me in self.room.view["seats"]:
                self.screen.say("You have conceded, which counts as a loss.", "bold")
            return
        if me in self.room.view["seats"]:
            self.screen.say("You win!" if me in result["winners"] else "You did not win.", "bold")
        rating = convert(result.get("ratings", {}), dict[str, RatingChange]).get(me)
        if rating and rating.before != rating.after:
            self.screen.say(f"Rating: from {rating.before} to {rating.after}.")
        for currency, points in result["awards"].get(me, {}).items():
            if points:
                self.screen.say(f"You earn {points} {currency.title()}.", "bold green")
        if note := result.get("notes", {}).get(me):
            self.screen.say(note, "dim")
        if report := result.get("careers", {}).get(me):
            self.screen.say(report["text"], "bold")
        for gain in result.get("gains", {}).get(me, ()):
            self.screen.say(gain["text"], "bold yellow")

    async def _run_command(self, line: str) -> None:
        command, _, rest = line.partition(" ")
        try:
            match command.lower():
                case "help":
                    self.screen.say(f"{HELP}\n{chat.HELP}")
                case "look" | "":
                    self._show()
                case "start":
                    await self.room.start()
                case "kick":
                    await self.room.kick(self._find(rest, tuple(self.room.view["seats"])))
                case "side":
                    await self._change_side(*rest.strip().partition(" ")[::2])
                case "bots":
                    team, _, count = rest.strip().partition(" ")
                    bots = int(count) if count.isdecimal() else 1
                    await self.client.request(
                        "room.bots", room=self.room.id, team=team.lower(), bots=bots
                    )
                case "sheet":
                    self._show_sheet(rest)
                case "back":
                    await self.client.join(self.room.id)
                case "pause" | "resume" as word:
                    await self.client.request(f"room.{word}", room=self.room.id)
                case "leave":
                    await self.room.leave()
                case word if word in chat.COMMANDS:
                    names = {p: seat["name"] for p, seat in self.room.view["seats"].items()}
                    await chat.run_command(self.screen, self.client, line, self.room.id, names)
                case _:
                    await self._answer(line.lstrip("? "), preview=line.startswith("?"))
        except Refused as refusal:
            self.screen.say(refusal.message, "yellow")
            self._show(again=True)

    async def _change_side(self, team: str, name: str) -> None:
        seats, team, swap = self.room.view["seats"], team.lower(), None
        player = self._find(name, tuple(seats)) if name else None
        people = tuple(p for p, seat in seats.items() if seat["team"] == team and not seat["bot"])
        full = 2 * len(people) == self.room.view["terms"]["seats"]
        if full and self.room.view["host"] == self.client.player:
            swap = people[
                await self.screen.choose("Who makes way", [seats[p]["name"] for p in people])
            ]
        await self.room.change_team(team, player, swap)

    def _show_sheet(self, name: str) -> None:
        if (story := self.room.view.get("story")) is None:
            raise Refused("bad_request", "Outside a story, `look` shows the sheets.")
        player = self._find(name or self.client.player, tuple(story["party"]))
        sheet = story["party"][PlayerId(player)].get("sheet", {})
        self.screen.say(", ".join(f"{label} {value}" for label, value in sheet.items()))

    async def _answer(self, line: str, *, preview: bool) -> None:
        prompt = self.room.prompt
        if prompt is None:
            raise Refused("bad_request", "It is not your turn. `help` lists what you can type.")
        number, _, typed = line.partition(" ")
        options = {str(position): option for position, option in enumerate(prompt.options, 1)}
        if number in options:
            option = options[number]
        elif self._aiming and self._aiming[0] == prompt:
            option, typed = self._aiming[1], line
        else:
            raise Refused("bad_request", f"Type a number from 1 to {len(options)}, or `help`.")
        if len(option.targets) > 1 and not typed:
            self._ask_target(prompt, option)
            return
        target = self._find(typed or option.targets[0], option.targets) if option.targets else None
        if preview:
            self.screen.say((await self.room.preview(prompt, option, target))["text"], "cyan")
            self._show(again=True)
            return
        if option.kind == "card" and (shown := await self.room.preview(prompt, option)).get(
            "taken"
        ):
            raise Refused("bad_request", f"{shown['text']} Choose another.")
        outages = self._connection.outages
        if not await self.room.act(prompt, option, target):
            self.screen.say("Too late: that prompt has closed.", "yellow")
        elif self._connection.down or self._connection.outages > outages:
            self.screen.say(f"{option.label} went through.", "green")

    def _ask_target(self, prompt: Prompt, option: Option) -> None:
        self._aiming = prompt, option
        view = self.room.view
        if option.kind == "move":
            self.screen.console.print(draw_view(view, self.client.player, option.targets))
        self.screen.say(" ".join(target_name(view, target) for target in option.targets), "cyan")
        self.screen.show_question(f"{option.label}, where or on whom?")

    def _find(self, typed: str, targets: tuple[str, ...]) -> str:
        """A target by its id or square, or by the name of whoever it is."""
        view, typed = self.room.view, typed.strip().casefold()
        named: dict[str, SeatView | FighterView] = dict(
            [*view["seats"].items(), *view.get("fighters", {}).items()]
        )
        found = [target for target in targets if target.casefold() == typed] or [
            target
            for target in targets
            if target in named
            and typed in (named[target]["name"].casefold(), named[target].get("square"))
        ]
        if len(found) != 1:
            problem = "fits more than one" if found else "is not one"
            raise Refused("bad_request", f"`{typed}` {problem} of the targets.")
        return found[0]
