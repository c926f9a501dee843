"""A client that outlives its servers: it comes back, asks again, and writes down all it hears."""

import asyncio
import json
from collections import Counter
from contextlib import suppress

from websockets import WebSocketException
from websockets.asyncio.client import connect

from support.servers import Peer

PAUSE = 0.1
RELOADS = 0.2
"""How often it comes back asking for the whole match, as a page that is reloaded does."""
REPEATABLE = {"act", "vendor.buy", "ledger.grant", "event.grant", "event.register"}
TROUBLE = OSError, WebSocketException  # A timeout is an OSError too.


class UnexpectedRefusal(Exception):
    """A refusal that a sound server does not give. It is in the log, for the model to judge."""


class Shared:
    """What all witnesses share."""

    def __init__(self, repeats):
        self.repeats = repeats
        self.servers = []
        """The servers that a load balancer would offer now."""
        self.log = []
        self.in_doubt = Counter()
        """The requests that had to be sent again, by type."""


class WitnessPeer(Peer):
    def __init__(self, socket, witness):
        super().__init__(socket)
        self.witness = witness
        self.player = witness.player
        self.events = [{"type": "connected"}]
        self._asked = {}

    async def ask(self, kind, /, **fields):
        number = next(self._numbers)
        self._asked[number] = {"type": kind, **fields}
        async with asyncio.timeout(self.witness.patience):
            await self.socket.send(json.dumps({"id": number, **self._asked[number]}))
            return await self.reply_to(number)

    def _take(self, message):
        witness = self.witness
        self.frames.clear()
        entry = {"player": witness.player, "late": witness.peer is not self}
        if "id" in message:
            reply = {name: value for name, value in message.items() if name != "id"}
            entry |= {"request": self._asked.pop(message["id"]), "reply": reply}
            super()._take(message)
        elif "seq" in message:
            entry["push"] = {**message, "prompt": message["prompt"] and message["prompt"]["id"]}
            if message["room"] == witness.room and not entry["late"]:
                self.room, witness.seq = witness.room, message["seq"]
                super()._take(message)
        else:
            entry["push"] = message
            if message["type"] == "seated" and message["room"] not in witness.called:
                witness.called.add(message["room"])
                witness.calls.append(message["room"])
        witness.shared.log.append(entry)


class Witness:
    def __init__(self, shared, random, hello, *, control=False):
        self.shared, self.random = shared, random
        self.token, self.player, self.name = hello["token"], hello["player"], hello["name"]
        self.patience = random.uniform(2, 5)
        self.peer = None
        self.room, self.seq = None, 0
        self.seats = []
        """Where it sits, by its last `hello`."""
        self.called, self.calls = set(), []
        """The rooms that events have called it to, and those that it has yet to go to."""
        self._control = control
        self._peers = []
        self._connecting = asyncio.Lock()

    async def ask(self, kind, /, *, may=None, **fields):
        """Sends it until the outcome is known. It `may` be refused with one code."""
        doubted = False
        while True:
            peer = await self._connected()
            since = {"since": self.seq} if kind == "room.join" else {}
            try:
                reply = await peer.ask(kind, **fields, **since)
            except TROUBLE:
                self._abandon(peer)
            else:
                if reply["type"] == "ok" and self._repeats(kind, fields):
                    continue
                if reply["type"] == "ok" or reply["code"] == may:
                    return reply
                if reply["code"] != "unavailable":
                    raise UnexpectedRefusal
            self.shared.in_doubt[kind] += not doubted
            doubted = True
            await asyncio.sleep(PAUSE)

    def _repeats(self, kind, fields):
        return (
            kind in REPEATABLE or "key" in fields
        ) and self.random.random() < self.shared.repeats

    async def until(self, condition):
        """Gives the connection once it has heard enough. A quiet one is pinged, and no more."""
        while True:
            peer = await self._connected()
            try:
                async with asyncio.timeout(1):
                    await peer.until(lambda peer=peer: condition(peer))
                return peer
            except TROUBLE:
                try:
                    await peer.ask("ping")
                except TROUBLE:
                    self._abandon(peer)

    async def sit(self, room):
        self.room, self.seq = None, 0
        peer = await self._connected()
        self.room, peer.view, peer.prompt = room, {}, None
        await self.ask("room.join", room=room)

    def hang_up(self):
        self.peer = None
        for peer in self._peers:
            peer.socket.transport.abort()

    def _abandon(self, peer):
        """It stays open, so that what a frozen server says on waking is evidence too."""
        if self.peer is peer:
            self.peer = None

    async def _connected(self):
        async with self._connecting:
            while self.peer is None or self.peer.reader.done():
                self.peer, greeted = None, False
                try:
                    with suppress(*TROUBLE):
                        greeted = bool(self.shared.servers) and await self._dial()
                finally:
                    if not greeted:
                        self.peer = None
                if not greeted:
                    await asyncio.sleep(PAUSE)
            return self.peer

    async def _dial(self):
        url = self.random.choice(self.shared.servers).url
        socket = await connect(
            url, proxy=None, max_size=None, ping_interval=None, open_timeout=self.patience
        )
        self.peer = peer = WitnessPeer(socket, self)
        self._peers = [peer, *(old for old in self._peers if not old.reader.done())]
        reply = await peer.ask("hello", token=self.token, control=self._control)
        if reply["type"] != "ok":
            socket.transport.abort()
            return False
        self.seats = reply["rooms"]
        while self.room:
            since = 0 if self.random.random() < RELOADS else self.seq
            reply = await peer.ask("room.join", room=self.room, since=since)
            if reply.get("code") != "unavailable":
                break
            await asyncio.sleep(PAUSE)
        return True
