"""The terminal's menus for a player's own characters."""

from functools import partial
from itertools import groupby

from trialmaster.client_sdk.career import Character, Field, Plan, Slot
from trialmaster.client_sdk.client import Client
from trialmaster.client_sdk.protocol.careers import Figure
from trialmaster.client_sdk.terminal.menus import Entry, pick, repeat_menu
from trialmaster.client_sdk.terminal.screen import Screen

Picks = dict[str, int | str]


class CharacterMenu:
    def __init__(self, screen: Screen, client: Client) -> None:
        self.screen = screen
        self.client = client
        self.career = client.career

    async def run(self) -> None:
        async def draw() -> list[Entry]:
            own, room = await self.career.characters(), await self.client.request("character.list")
            self.screen.say(f"\nYour characters: {len(own)} of {room['limit']}", "bold")
            if room["full"]:
                self.screen.say(room["full"])
            making = [("Adopt a house Card", self._adopt), ("Build a character", self._build)]
            return [
                *((_heading(c), partial(self._open, c.uid)) for c in own),
                *(() if room["full"] else making),
                *([("Retire a character", partial(self._retire, own))] if own else ()),
            ]

        await repeat_menu(self.screen, "Which", draw)

    async def _adopt(self) -> None:
        if chosen := await self._house_card("Adopt"):
            name = await self.screen.ask("Name, or nothing to keep the Card's") or None
            made = await self.career.adopt(chosen[1], name=name, ruleset=chosen[0])
            self._welcome(made)

    async def _build(self) -> None:
        if not (chosen := await self._house_card("Take after")):
            return
        ruleset, like = chosen
        name = await self.screen.ask("Name")
        if not name or (picks := await self._allocate(None, ruleset, like)) is None:
            return
        made = await self.career.build(name, ruleset=ruleset, like=like, picks=picks)
        await self._level(made)
        self._welcome(made)

    def _welcome(self, made: Character) -> None:
        self.screen.say(f"{made.name} is yours. Pick them when a match begins.", "bold green")

    async def _house_card(self, question: str) -> tuple[str, str] | None:
        rulesets = (await self.client.catalog())["rulesets"]
        rules = rulesets[await self.screen.choose("Rules", [r["name"] for r in rulesets])]
        cards = [(f"{c['name']}: {c['text']}", (rules["id"], c["id"])) for c in rules["cards"]]
        return await pick(self.screen, question, cards)

    async def _level(self, who: Character) -> None:
        while who.can_level:
            if (picks := await self._allocate(who.uid, who.ruleset, None)) is None:
                return
            who = await self.career.level_up(who.uid, picks=picks)

    async def _allocate(self, uid: str | None, ruleset: str, like: str | None) -> Picks | None:
        picks: Picks = {}
        while True:
            plan = await self.career.roll(uid, ruleset=ruleset, like=like, picks=picks)
            picks = plan.suggested | picks
            groups = {name: list(fields) for name, fields in groupby(plan.form, lambda f: f.group)}
            self._show_plan(plan)
            labels = [
                f"Change {name or 'it'}: {', '.join(f'{f.label} {picks[f.id]}' for f in fields)}"
                for name, fields in groups.items()
            ]
            labels = ["Take it", *labels, "Back to the suggestion", "Later"]
            chosen = await self.screen.choose("What now", labels, len(labels) - 1)
            if chosen == len(labels) - 1:
                return None
            if chosen == len(labels) - 2:
                picks = {}
            elif chosen:
                for field in list(groups.values())[chosen - 1]:
                    await self._fill(plan, field, picks)
            elif not plan.flaws:
                return picks

    def _show_plan(self, plan: Plan) -> None:
        dealt = f", with {', '.join(map(str, plan.dice))} to share out" if plan.dice else ""
        self.screen.say(f"\nLevel {plan.level}{dealt}", "bold")
        if plan.budgets:
            self.screen.say(
                f"Points left: {', '.join(f'{k} {n}' for k, n in plan.budgets.items())}"
            )
        self.screen.say(_figures_text(plan.figures), "cyan")
        for flaw in plan.flaws:
            self.screen.say(flaw.message, "yellow")

    async def _fill(self, plan: Plan, field: Field, picks: Picks) -> None:
        if field.kind == "choice":
            self.screen.say(field.text)
            keys = list(field.choices)
            now = keys.index(str(picks[field.id]))
            picks[field.id] = keys[
                await self.screen.choose(field.label, [*field.choices.values()], now)
            ]
            return
        dealt = field.kind == "die"
        allowed = [str(n) for n in (plan.dice if dealt else range(field.least, field.most + 1))]
        span = ", ".join(allowed) if dealt else f"{field.least} to {field.most}"
        question = f"{field.text} {field.label} ({span})".strip()
        while (typed := await self.screen.ask(question, str(picks[field.id]))) not in allowed:
            self.screen.say(f"It can be {span}.", "yellow")
        if dealt and picks[field.id] != int(typed):  # Whoever had that die gets this one's.
            other = next(f for f in plan.form if f.kind == "die" and picks[f.id] == int(typed))
            picks[other.id] = picks[field.id]
        picks[field.id] = int(typed)

    async def _open(self, uid: str) -> None:
        async def draw() -> list[Entry]:
            who = await self.career.character(uid)
            self._show(who)
            entries: list[Entry] = [("Level up", partial(self._level, who))] * who.can_level
            entries += [(_holding(slot), partial(self._equip, who, slot)) for slot in who.slots]
            if who.companions:
                name = next((c.name for c in who.companions if c.id == who.companion), "none")
                entries.append((f"Companion: {name}", partial(self._bond, who)))
            return [*entries, ("Rename", partial(self._rename, who))]

        await repeat_menu(self.screen, "Change", draw)

    async def _rename(self, who: Character) -> None:
        await self.career.rename(who.uid, await self.screen.ask("Name", who.name))

    async def _retire(self, own: list[Character]) -> None:
        who = await pick(self.screen, "Retire", [(_heading(each), each) for each in own])
        if who and await self.screen.confirm(f"{who.name} is then gone for good. Go on?"):
            await self.career.retire(who.uid)

    def _show(self, who: Character) -> None:
        self.screen.say(f"\n{_heading(who)}", "bold")
        goal = "" if who.next_level_xp is None else f" of {who.next_level_xp}"
        self.screen.say(f"UID {who.uid}, {who.xp}{goal} XP, {who.rp} RP")
        self.screen.say(", ".join(f"{label} {value}" for label, value in who.sheet.items()))
        self.screen.say(_figures_text(who.figures), "cyan")
        for hindrance in who.hindrances:
            self.screen.say(hindrance, "yellow")

    async def _equip(self, who: Character, slot: Slot) -> None:
        entries = []
        for choice in slot.choices:
            rest = list(slot.held)
            if choice.id in rest and len(rest) > slot.least:
                rest.remove(choice.id)
                entries.append((f"Take off {choice.name}", rest))
        kept = [] if slot.most == 1 else slot.held
        entries += [
            (f"{c.name} ({'lent' if c.lent else f'you own {c.owned}'}): {c.text}", [*kept, c.id])
            for c in slot.choices
            if not c.banned and slot.held.count(c.id) < (1 if c.lent else c.owned)
        ]
        if not entries:
            self.screen.say("You own nothing else for this. The Trial Masters sell it.")
        elif (held := await pick(self.screen, slot.label, entries)) is not None:
            await self.career.equip(who.uid, {slot.id: held})

    async def _bond(self, who: Character) -> None:
        entries = [(f"{c.name}, from level {c.level}: {c.text}", c.id) for c in who.companions]
        chosen = await pick(self.screen, "Companion", [*entries, ("None", "")])
        if chosen is not None:
            await self.career.bond(who.uid, chosen or None)


def _heading(who: Character) -> str:
    marks = [who.rank, *["can level up"] * who.can_level, *["not ready"] * bool(who.hindrances)]
    return f"{who.name}, level {who.level} {who.class_} ({', '.join(marks)})"


def _figures_text(figures: list[Figure]) -> str:
    return ", ".join(f"{each.label} {each.value:g}{each.unit}" for each in figures)


def _holding(slot: Slot) -> str:
    names = {c.id: c.name + f" ({c.lost} in the Boneyard)" * bool(c.lost) for c in slot.choices}
    return f"{slot.label}: {', '.join(names[key] for key in slot.held) or 'nothing'}"
