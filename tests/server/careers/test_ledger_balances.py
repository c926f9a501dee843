"""Random careers against a real server, checked by a model that shares no code with it."""

import asyncio
import tempfile
from collections import Counter
from contextlib import AsyncExitStack
from functools import cache
from itertools import count
from pathlib import Path
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from support.careers import adopt, boneyard, choosing, draft, open_room, stand_still, things
from support.chance_and_clock import seeded_chance
from support.servers import Served
from trialmaster.cards.library import load_library
from trialmaster.server import app as gateway
from trialmaster.server import ledger
from trialmaster.server.settings import Settings
from trialmaster.server.store.players import add_player, issue_token

HOUSE = """
format: 1
numbers:
  career: {durability: 2, repair_percent: 30}
  arena: {round_limit: 3}
  pay: {taper_every: 10000}
offers:
  rapier: {master: coliseum, ruleset: d100, gear: [rapier], price: 100}
  targe: {master: arena, ruleset: d100, gear: [targe], price: 55}
  bitterleaf: {master: arena, ruleset: d100, gear: [bitterleaf], price: 24}
"""
SHOP = {
    "rapier": ("auctorati", 100, 30),
    "targe": ("valor", 55, 16),
    "bitterleaf": ("valor", 24, 12),
}
"""The currency, the price, and the price of the way back."""
SLOTS = {"rapier": "main_hand", "targe": "off_hand", "bitterleaf": "pack"}


@cache
def quick_library():
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "house.yaml").write_text(HOUSE)
        return load_library(Path(folder))


class Career(RuleBasedStateMachine):
    """The server's dice are its own, so no precondition may depend on how a match went."""

    def __init__(self):
        super().__init__()
        self.folder, self.runner, self.keys = (
            tempfile.TemporaryDirectory(),
            asyncio.Runner(),
            count(),
        )
        self.run = self.runner.run
        self.worth = Counter()  # Points less debts.
        self.owned = {}  # id: [item, wear or uses]
        self.grants, self.paid = {}, []
        self.state = "ready"
        self.run(self.begin())
        self.grant("valor", 80)
        self.grant("auctorati", 130)
        for item in SHOP:
            self.buy(item)

    async def serve(self):
        self.stack = AsyncExitStack()
        chosen = Settings(port=0, data=Path(self.folder.name), rate_limits=False)
        with patch.object(gateway, "load_library", lambda *_: quick_library()):
            started = await self.stack.enter_async_context(
                gateway.running(chosen, chance=seeded_chance())
            )
        self.server = Served(started.port, started)
        self.stack.push_async_callback(self.server.hang_up)

    async def begin(self):
        await self.serve()
        token = await self.server.app.store.write(
            lambda c: issue_token(c, add_player(c, "Root", "admin", guest=False).id)
        )
        self.root, self.ash = await self.server.guest(token=token), await self.server.guest()
        self.uid = await adopt(self.ash)

    def teardown(self):
        self.run(self.stack.aclose())
        self.runner.close()
        self.folder.cleanup()

    def pay(self, kind, currency, price, **fields):
        """The reply, or None where the model says that there is too little."""
        fields["key"] = f"k{next(self.keys)}"
        reply = self.run(self.ash.ask(kind, **fields))
        if price > max(0, self.worth[currency]):
            assert reply["code"] == "insufficient_points"
            return None
        assert reply["type"] == "ok", reply
        self.worth[currency] -= price
        self.paid.append((kind, fields, reply))
        return reply

    def lying(self):
        return [key for key, (item, use) in self.owned.items() if use >= 1 + (item != "bitterleaf")]

    @rule(currency=st.sampled_from(["valor", "auctorati"]), amount=st.integers(1, 120))
    def grant(self, currency, amount):
        gift = {"player": self.ash.player, "currency": currency, "amount": amount, "reason": "Test"}
        self.grants[self.run(self.root.ok("ledger.grant", **gift))["transfer"]] = currency, amount
        self.worth[currency] += amount

    @precondition(lambda self: self.grants)
    @rule(n=st.integers(0, 9))
    def reverse(self, n):
        number = list(self.grants)[n % len(self.grants)]
        currency, amount = self.grants.pop(number)
        self.run(self.root.ok("ledger.reverse", transfer=number, reason="Test"))
        self.worth[currency] -= amount

    @rule(item=st.sampled_from(list(SHOP)))
    def buy(self, item):
        if reply := self.pay("vendor.buy", *SHOP[item][:2], item=item):
            self.owned[reply["things"][0]["id"]] = [item, 0]

    @rule(n=st.integers(0, 99))
    def send_a_paid_request_again(self, n):
        kind, fields, reply = self.paid[n % len(self.paid)]
        assert self.run(self.ash.ok(kind, **fields)) | {"id": 0} == reply | {"id": 0}

    @rule(n=st.integers(0, 9))
    def mend(self, n):
        if not self.lying():
            return
        key = self.lying()[n % len(self.lying())]
        item = self.owned[key][0]
        currency, _, price = SHOP[item]
        way = "restock" if item == "bitterleaf" else "repair"
        if self.pay("boneyard.recover", currency, price, entry=key, way=way):
            self.owned[key][1] = 0

    def come_back(self):
        way, price = ("rejuvenate", 24) if self.state == "dead" else ("resurrect", 0)
        if self.pay("boneyard.recover", "valor", price, entry=self.uid, way=way):
            self.state = "ready"

    @rule(restart=st.booleans(), concede=st.booleans())
    def fight(self, restart, concede):
        if self.state != "ready":
            self.come_back()
        if self.state != "ready":
            return
        sound = {item for key, (item, _) in self.owned.items() if key not in self.lying()}
        loadout = {slot: [item] * (item in sound) for item, slot in SLOTS.items()}
        self.run(self.ash.ok("character.equip", character=self.uid, loadout=loadout))
        room = self.run(open_room(self.ash))
        self.run(draft(self.ash, self.uid))
        carried = [
            key for key, thing in self.run(things(self.ash)).items() if thing["room"] == room
        ]
        assert sorted(self.owned[key][0] for key in carried) == sorted(sound)
        assert not set(carried) & set(self.lying())
        self.run(self.ash.until(lambda: self.ash.prompt))
        chewed = "item:bitterleaf" in [option["key"] for option in self.ash.prompt["options"]]
        if chewed:
            self.run(self.ash.ok("act", **choosing(self.ash, "item:bitterleaf")))
        if restart:
            self.restart()
            self.run(self.ash.ok("room.join", room=room))
        if concede:
            self.run(self.ash.ok("room.leave", room=room))
        ended = self.run(stand_still(self.ash))
        paid = ended["awards"].get(self.ash.player, {}).get("valor", 0)
        assert paid in (range(51) if chewed and not concede else [0])
        self.worth["valor"] += paid
        fighters = self.ash.view["fighters"].values()
        (fate,) = (f["condition"] for f in fighters if f.get("player") == self.ash.player)
        self.state = {"down": "incapacitated", "dead": "dead"}.get(fate, "ready")
        for key in carried:
            item = self.owned[key][0]
            self.owned[key][1] += chewed if item == "bitterleaf" else 1 + (self.state != "ready")

    @rule()
    def restart(self):
        self.run(self.stack.aclose())
        self.run(self.serve())
        self.ash, self.root = (self.run(self.server.again(peer)) for peer in (self.ash, self.root))

    @invariant()
    def no_point_is_made_or_lost(self):
        page = self.run(self.ash.ok("statement", limit=200))
        for currency, held in page["wallet"].items():
            worth = self.worth[currency]
            assert (held, page["debts"][currency]) == (max(0, worth), max(0, -worth))
            lines = [line for line in page["lines"] if line["currency"] == currency]
            assert sum(line["amount"] for line in lines if not line["debt"]) == held
        assert self.run(self.server.app.store.read(ledger.audit)).faults == []

    @invariant()
    def no_item_is_made_or_lost(self):
        found = self.run(things(self.ash))
        assert {key: (thing["gear"], thing["room"]) for key, thing in found.items()} == {
            key: (item, None) for key, (item, _) in self.owned.items()
        }
        fallen = [self.uid] * (self.state != "ready")
        assert sorted(self.run(boneyard(self.ash))) == sorted(self.lying() + fallen)


def test_no_point_or_item_is_ever_made_or_lost():
    run_state_machine_as_test(Career, settings=settings(max_examples=5, stateful_step_count=20))


def test_the_model_holds_through_breaking_mending_and_debt():
    career = Career()
    try:
        for restart in (True, False):
            career.fight(restart, concede=True)
        assert len(career.lying()) == len(SHOP)
        career.grant("valor", 40)
        for _ in SHOP:
            career.mend(0)
        career.reverse(0)
        career.fight(restart=False, concede=False)
        assert career.worth["valor"] < 0
        career.no_point_is_made_or_lost()
        career.no_item_is_made_or_lost()
    finally:
        career.teardown()
