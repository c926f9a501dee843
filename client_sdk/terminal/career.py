"""The terminal's menus for a career: vendors, the Boneyard and the statement."""

import re
import time
from collections.abc import Mapping
from functools import partial

from trialmaster.client_sdk.career import Line, Master, Offer, Remains, Way
from trialmaster.client_sdk.client import Client
from trialmaster.client_sdk.terminal.characters import CharacterMenu
from trialmaster.client_sdk.terminal.menus import Entry, pick, repeat_menu
from trialmaster.client_sdk.terminal.screen import Screen

LINES_PER_PAGE = 15


class CareerMenu:
    def __init__(self, screen: Screen, client: Client) -> None:
        self.screen = screen
        self.client = client
        self.career = client.career

    async def run(self) -> None:
        admin = (await self.client.lobby.profile()).role == "admin"
        corrections: list[Entry] = [
            ("Admin: grant points", self._grant),
            ("Admin: reverse a transfer", self._reverse),
        ]

        async def draw() -> list[Entry]:
            await self._show_wallet()
            return [
                ("Your characters", CharacterMenu(self.screen, self.client).run),
                *(
                    (f"{m.section} vendor: {m.name}", partial(self._visit, m))
                    for m in await self.career.masters()
                ),
                ("Your things", self._things),
                (f"The Boneyard ({len(await self.career.boneyard())})", self._boneyard),
                ("Statement", self._statement),
                *(corrections if admin else ()),
            ]

        await repeat_menu(self.screen, "Where to", draw)

    async def after_match(self) -> None:
        """The fallen are in no draft, so it offers the ways back before a rematch."""
        if any(remains.kind == "character" for remains in await self.career.boneyard()):
            await self._boneyard()

    async def _show_wallet(self) -> None:
        self.screen.say(f"\nYou have {_points(await self.client.wallet()) or 'no points'}.", "bold")

    async def _visit(self, master: Master) -> None:
        self.screen.say(f"\n{master.place}: {master.name}", "bold")
        self.screen.say(master.text)
        for trial in master.trials:
            self.screen.say(f"  {trial.name}: {trial.text}", "dim")
        sold = {offer.ruleset for offer in await self.career.offers(master=master.id)}
        buyers: list[tuple[str, str, str | None]] = [
            (rules["name"], rules["id"], None)
            for rules in (await self.client.catalog())["rulesets"]
            if rules["id"] in sold
        ]
        if not buyers:
            self.screen.say("Nothing is for sale here.")
            return
        own = [(f"For {c.name}", c.ruleset, c.uid) for c in await self.career.characters()]
        buyers += own
        chosen = await self.screen.choose(
            "Rules", [b[0] for b in buyers], len(buyers) - 1 if own else 0
        )
        _, ruleset, uid = buyers[chosen]

        async def draw() -> list[Entry]:
            await self._show_wallet()
            offers = await self.career.offers(master=master.id, ruleset=ruleset, character=uid)
            return [(_offer_text(offer), partial(self._buy, offer)) for offer in offers]

        await repeat_menu(self.screen, "Buy", draw)

    async def _buy(self, offer: Offer) -> None:
        await self.career.buy(offer.item)
        self.screen.say(f"{offer.name} is yours. Put it in a character's loadout.", "bold green")

    async def _things(self) -> None:
        things = await self.career.inventory()
        for thing in things:
            wear = f", wear {thing.wear} of {thing.durability}" if thing.durability else ""
            self.screen.say(f"{thing.name}: {'in a match' if thing.room else thing.state}{wear}")
        if not things:
            self.screen.say("You own nothing yet. Standard issue is lent to every character.")
        unused = [(f"Return {t.name}'s purchase, for {t.refund}", t.id) for t in things if t.refund]
        if unused and (chosen := await pick(self.screen, "Return", unused)):
            await self.career.give_back(chosen)

    async def _boneyard(self) -> None:
        async def draw() -> list[Entry]:
            lying = await self.career.boneyard()
            self.screen.say(f"\nThe Boneyard{'' if lying else ' is empty.'}", "bold")
            return [
                (_way_back(remains, way), partial(self._recover, remains, way))
                for remains in lying
                for way in remains.ways
            ]

        await repeat_menu(self.screen, "Bring back", draw)

    async def _recover(self, remains: Remains, way: Way) -> None:
        await self.career.recover(remains.entry, way.way, character=way.character)
        self.screen.say(f"{remains.name} is back.", "bold green")

    async def _statement(self, player: str | None = None) -> None:
        before = None
        while True:
            page = await self.career.statement(before=before, limit=LINES_PER_PAGE, player=player)
            if before is None and (debts := _points(page.debts)):
                self.screen.say(f"Owed: {debts}. Earnings repay it first.", "yellow")
            for cut in page.daily if before is None else ():
                if cut.percent < 100:
                    earned = f"{cut.earned} {cut.currency.title()} earned in 24 hours"
                    self.screen.say(f"{earned}: pay halves every {cut.every}, to {cut.percent}%.")
            for text in [_line(line) for line in page.lines] or ["No points have moved yet."]:
                self.screen.say(text)
            before = page.next and await pick(self.screen, "More", [("Older", page.next)])
            if before is None:
                return

    async def _grant(self) -> None:
        if not (player := await self.screen.ask("Account name or player id")):
            return
        currencies = [(name.title(), name) for name in await self.client.wallet()]
        currency = await pick(self.screen, "Currency", currencies)
        if currency and (amount := await self._number("Amount")):
            reason = await self.screen.ask("Reason")
            number = await self.career.grant(player, currency, amount, reason)
            self.screen.say(f"Granted, as transfer #{number}.", "bold green")

    async def _reverse(self) -> None:
        if not (player := await self.screen.ask("Account name or player id")):
            return
        await self._statement(player)
        if number := await self._number("Transfer"):
            debt = await self.career.reverse(number, await self.screen.ask("Reason"))
            self.screen.say(f"Reversed{f', leaving a debt of {debt}' * bool(debt)}.", "bold green")

    async def _number(self, question: str) -> int:
        """0 for an empty line."""
        while not (found := re.fullmatch(r"#?([0-9]{0,15})", await self.screen.ask(question))):
            self.screen.say("Type a whole number, or nothing to go back.", "yellow")
        return int(found[1] or 0)


def _points(amounts: Mapping[str, object]) -> str:
    return ", ".join(f"{amount} {name.title()}" for name, amount in amounts.items() if amount)


def _offer_text(offer: Offer) -> str:
    text, fit = f"{offer.name}, {offer.price} {offer.currency.title()}: {offer.text}", offer.fit
    text += f" Tier {offer.tier}, from the Rank {offer.needs_rank}." if offer.needs_rank else ""
    if fit and fit.obstacles:
        return f"{text} Cannot be used: {' '.join(fit.obstacles)}"
    changes = (
        [f"{c.label} {c.before:g} to {c.after:g}{c.unit}." for c in fit.changes] if fit else []
    )
    return " ".join([text, *changes])


def _way_back(remains: Remains, way: Way) -> str:
    price = f"{way.price} {way.currency.title()}" if way.price and way.currency else "free"
    wait = f", or wait {-(-remains.seconds_left // 60):.0f} minutes" if remains.seconds_left else ""
    return f"{remains.name} is {remains.state}. {way.label}: {price}{wait}"


def _line(line: Line) -> str:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(line.at / 1000))
    what = f"{line.currency.title()}{' owed' * line.debt}"
    cause = f"{line.cause} (leaves {line.balance})"
    return f"#{line.transfer:<6} {when} {line.amount:+6} {what:<14} {cause}"
