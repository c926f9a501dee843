"""Matches, purchases and one event after another, all at once, until told to stop."""

import asyncio
import json
import time
from collections import Counter
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from random import Random

from faults import other_modes
from faults.model import Evidence
from faults.witness import PAUSE, REPEATABLE, Shared, UnexpectedRefusal, Witness
from support.servers import PATIENCE, eventually

RULESETS = "d100", "action-points", "dice-pool"
ENTRANTS = 4
OTHERS = 6
PRIZES = [30, 10]
BACKGROUND = {"ping", "vendor.buy", "ledger.grant"}
MAX_PURCHASES = 450
"""A player can own 500 things."""


@dataclass(frozen=True, kw_only=True)
class Mix:
    tables: int
    acting: float
    """The longest pause before an action, in seconds."""
    shopping: float
    """The same before each player's next purchase."""
    concessions: float = 0.02
    events: bool = True
    other_modes: bool = False
    """A Game Master's table, a Gauntlet and a season as well."""
    wandering: float = 0
    """How long the Gauntlet's player stays away now and then."""
    repeats: float = 0
    """How often a request is sent twice."""


class Load:
    def __init__(self, seed, mix):
        self.shared = Shared(mix.repeats)
        self.random = Random(seed)
        self._mix = mix
        self._keys = (f"k{number}" for number in count())
        self._done = Counter()
        self.closing = False
        self._witnesses, self._shoppers, self._tasks = [], [], []

    @asynccontextmanager
    async def running(self, admin_token):
        try:
            await self._start(admin_token)
            yield
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            for witness in self._witnesses:
                witness.hang_up()

    def new_key(self):
        return next(self._keys)

    def note_progress(self, part):
        self._done[part] += 1

    async def goes_on(self):
        """Waits until every room, shopper and event has had two more requests acknowledged."""
        before, began = self._done.copy(), time.monotonic()

        def stalled():
            for task in self._tasks:
                if task.done():
                    task.result()
            return [part for part in before if self._done[part] < before[part] + 2]

        try:
            await eventually(lambda: not stalled())
        except TimeoutError:
            raise AssertionError(f"Stalled: {stalled()}. {self._whereabouts()}") from None
        return time.monotonic() - began

    async def finish(self):
        """Concedes what is being played, and then asks the servers for all they remember."""
        self.closing = True
        try:
            async with asyncio.timeout(PATIENCE):
                await asyncio.gather(*self._tasks)
        except TimeoutError:
            raise AssertionError(f"The load did not end. {self._whereabouts()}") from None
        evidence = Evidence(self.shared.log, self._prices, dict(+self.shared.in_doubt))
        await asyncio.gather(*(self._repeat_all(w) for w in (self._admin, *self._players)))
        for witness in self._players:
            await self._leave_all(witness, evidence)
        by_player = {witness.player: witness for witness in self._players}
        rooms = {
            e["push"]["room"]: e["player"] for e in evidence.log if "room" in e.get("push", ())
        }
        for room, player in rooms.items():
            evidence.replays[room] = await self._replay(by_player[player], room)
        for shopper in self._shoppers:
            evidence.players[shopper.player] = await self._holdings(shopper)
        evidence.budget = await self._admin.ask("event.budget")
        return evidence

    # Setting out

    async def _start(self, admin_token):
        door = self.shared.servers[0]
        admin = await door.guest(token=admin_token, control=True)
        offers = (await admin.ok("vendor.list"))["offers"]
        cheap = [o for o in offers if o["currency"] == "valor" and len(o["gear"]) == 1][:5]
        self._prices = {offer["item"]: offer["price"] for offer in cheap}
        if self._mix.other_modes:
            await admin.ok("season.publish", files=other_modes.season_files())
        people = 2 * self._mix.tables + OTHERS * self._mix.other_modes + ENTRANTS * self._mix.events
        guests = [await door.guest(f"Guest {number}", control=True) for number in range(people)]
        await door.hang_up()
        self._admin = self._witness(admin, control=True)
        self._players = players = [self._witness(guest) for guest in guests]
        # On its own connection, a purchase can race its player's pay on another node.
        self._shoppers = [self._witness(guest, control=True) for guest in guests]
        for number in range(self._mix.tables):
            self._keep(f"table {number}", self._match, *players[2 * number : 2 * number + 2])
        if self._mix.other_modes:
            others = players[2 * self._mix.tables :][:OTHERS]
            self._keep("season", partial(other_modes.season, self), *others[:2])
            self._keep("gauntlet", partial(other_modes.gauntlet, self), others[2])
            self._keep("game master", partial(other_modes.table, self), *others[3:])
        for number, shopper in enumerate(self._shoppers):
            self._keep(f"shopper {number}", self._purchase, shopper, [])
        if self._mix.events:
            self._keep("event", self._event, players[-ENTRANTS:])

    def _witness(self, peer, **how):
        random = Random(self.random.random())
        self._witnesses.append(Witness(self.shared, random, peer.hello, **how))
        return self._witnesses[-1]

    def _keep(self, part, work, *arguments):
        async def repeat():
            while not self.closing:
                try:
                    await work(part, *arguments)
                except* UnexpectedRefusal:
                    await asyncio.sleep(PAUSE)

        self._done[part] = 0
        self._tasks.append(asyncio.create_task(repeat(), name=part))

    def _whereabouts(self):
        def last_heard(player):
            mine = (e for e in self.shared.log if e["player"] == player)
            news = [e for e in mine if e.get("request", {}).get("type") not in BACKGROUND]
            return "".join(f"\n    {str(entry)[:300]}" for entry in news[-4:])

        return "".join(
            f"\n{w.player} in {w.room} at {w.seq}, by {w.peer and w.peer.socket.remote_address}"
            + last_heard(w.player)
            for w in (self._admin, *self._players)
        )

    # The parts

    async def _match(self, part, host, guest):
        bots = host.random.choice((0, 2))
        terms = {"ruleset": host.random.choice(RULESETS), "seats": 2 + bots, "bots": bots}
        await self.play_together(part, {"mode": "arena", **terms}, host, guest)

    async def play_together(self, part, terms, host, guest):
        opened = await host.ask("room.create", key=next(self._keys), **terms)
        async with asyncio.TaskGroup() as players:
            for witness in (host, guest):
                players.create_task(self.play(part, witness, opened["room"]))

    async def play(self, part, witness, room, *, concessions=1, wanders=False):
        random, answered, concessions = witness.random, None, concessions * self._mix.concessions
        await witness.sit(room)

        def called_on(peer):
            return peer.ended or (peer.prompt and peer.prompt["id"] != answered)

        while not (peer := await witness.until(called_on)).ended:
            if self.closing or random.random() < concessions:
                witness.room = None
                await witness.ask("room.leave", room=room)
                break
            request = peer.answer(*_random_answer(peer.prompt, random))
            await asyncio.sleep(random.uniform(0, self._mix.acting))
            if wanders and random.random() < 0.02:
                witness.hang_up()
                await asyncio.sleep(self._mix.wandering)
            # A concession can end the match, or change the options, meanwhile.
            nonce = f"{random.random()}"
            reply = await witness.ask("act", may="stale_prompt", nonce=nonce, **request)
            # In a room that has paused meanwhile, the same prompt opens again.
            answered = request["prompt"] if reply["type"] == "ok" else None
            self._done[part] += 1
        witness.room = None

    async def _purchase(self, part, shopper, bought):
        random = shopper.random
        await asyncio.sleep(random.uniform(0, self._mix.shopping))
        if len(bought) >= MAX_PURCHASES or (bought and random.random() < 0.3):
            order = random.choice(bought)
        else:
            order = {"item": random.choice(list(self._prices)), "key": next(self._keys)}
            bought.append(order)
        while (await shopper.ask("vendor.buy", may="insufficient_points", **order)).get("code"):
            gift = {"player": shopper.player, "currency": "valor", "amount": 70, "reason": "Alms"}
            await self._admin.ask("ledger.grant", key=next(self._keys), **gift)
        self._done[part] += 1

    async def _event(self, part, entrants):
        admin, keys = self._admin, self._keys
        await admin.ask("event.grant", organizer=admin.player, amount=50, key=next(keys))
        settings = {"name": "Cup", "format": "single-elimination", "prizes": PRIZES}
        event = (await admin.ask("event.create", key=next(keys), **settings))["event"]
        for witness in entrants:
            await witness.ask("event.register", event=event, key=next(keys))
        await admin.ask("event.start", event=event, key=next(keys))
        over = asyncio.Event()
        async with asyncio.TaskGroup() as attending:
            for witness in entrants:
                attending.create_task(self._attend(part, witness, over))
            while (await admin.ask("event.get", event=event))["status"] != "ended":  # noqa: ASYNC110  # It is remote.
                await asyncio.sleep(0.3)
            over.set()

    async def _attend(self, part, witness, over):
        """It goes only where a push calls it."""
        while True:
            await witness.until(lambda _: witness.calls or over.is_set())
            if not witness.calls:
                return
            await self.play(part, witness, witness.calls.pop(0))

    # Afterwards

    async def _repeat_all(self, witness):
        """Sends again what was acknowledged, which must change nothing."""
        mine = [e for e in self.shared.log if e["player"] == witness.player and "reply" in e]
        for entry in mine:
            fields = dict(entry["request"])
            if (kind := fields.pop("type")) in REPEATABLE and entry["reply"]["type"] == "ok":
                with suppress(UnexpectedRefusal):
                    await witness.ask(kind, **fields)

    async def _leave_all(self, witness, evidence):
        witness.hang_up()
        await witness.ask("ping")
        for room in witness.seats:
            evidence.stranded.append((witness.player, room))
            await witness.ask("room.leave", room=room)

    async def _replay(self, witness, room):
        """Bots may still be playing it out."""
        with suppress(UnexpectedRefusal, TimeoutError):
            async with asyncio.timeout(PATIENCE):
                while True:
                    reply = await witness.ask("replay.share", room=room, may="bad_request")
                    if reply["type"] == "ok":
                        return json.loads((await self.shared.servers[0].get(reply["path"]))[1])
                    await asyncio.sleep(PAUSE)
        return None

    async def _holdings(self, shopper):
        pages = [await shopper.ask("history.list")]
        while pages[-1]["next"]:
            pages.append(await shopper.ask("history.list", after=pages[-1]["next"]))
        rooms = [match["room"] for page in pages for match in page["matches"]]
        things = [thing["id"] for thing in (await shopper.ask("inventory"))["things"]]
        wallet = await shopper.ask("wallet")
        return {**wallet, "things": things, "rooms": rooms, "name": shopper.name}


def _random_answer(prompt, random):
    """Now and then any option at all, so that an answer given twice is seldom the same."""
    if random.random() > 0.25 and prompt["options"][prompt["default"]]["kind"] == "end_turn":
        return ()
    option = random.randrange(len(prompt["options"]))
    return option, random.choice(prompt["options"][option].get("targets", [None]))
