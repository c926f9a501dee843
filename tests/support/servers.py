"""Real servers, and a bare client that knows only the protocol."""

import asyncio
import json
import signal
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path

import msgpack
from attrs import asdict
from sqlalchemy import select
from websockets import ConnectionClosed
from websockets.asyncio.client import connect

from support.chance_and_clock import RANDOM, AdvancingClock, seeded_chance
from trialmaster.client_sdk.patch import merged
from trialmaster.client_sdk.wire import JSON, MSGPACK
from trialmaster.server.app import running
from trialmaster.server.settings import Settings

TRIALMASTER = str(Path(sys.executable).with_name("trialmaster"))
PATIENCE = 60


def command(*arguments, **options):
    line = [TRIALMASTER, *map(str, arguments)]
    return subprocess.run(line, capture_output=True, text=True, check=False, **options)


async def eventually(condition):
    async with asyncio.timeout(PATIENCE):
        while not (found := condition()):  # noqa: ASYNC110  # It may depend on anything at all.
            await asyncio.sleep(0.005)
    return found


async def stored(server, column):
    return await server.app.store.read(lambda c: set(c.scalars(select(column))))


class Peer:
    """One socket. It follows the room that it last got a snapshot of."""

    def __init__(self, socket):
        self.socket = socket
        self.binary = socket.subprotocol == MSGPACK
        self.frames, self.pushes, self.events = [], [], []
        self.view, self.prompt, self.room, self.seq = {}, None, None, 0
        self.gaps = 0
        self._replies = {}
        self._numbers = count(1)
        self._changed = asyncio.Event()
        self.reader = asyncio.create_task(self._read())

    async def _read(self):
        try:
            async for frame in self.socket:
                self.frames.append(frame)
                self._take(self.decode(frame))
                self._changed.set()
        except ConnectionClosed:
            pass
        finally:
            self._changed.set()

    def decode(self, frame):
        return msgpack.unpackb(frame) if self.binary else json.loads(frame)

    def _take(self, message):
        if "id" in message:
            self._replies[message["id"]] = message
            return
        self.pushes.append(message)
        if message["type"] == "snapshot":
            if message["room"] != self.room:
                self.events = []
            self.room, self.view = message["room"], message["view"]
        elif message["type"] == "update" and message["room"] == self.room:
            self.gaps += message["seq"] != self.seq + 1
            self.view = merged(self.view, message["patch"])
        else:
            return
        self.seq, self.prompt = message["seq"], message["prompt"]
        self.events += message["events"]

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not (found := condition()):
                if self.reader.done():
                    raise ConnectionError("The socket has closed.")
                self._changed.clear()
                await self._changed.wait()
        return found

    async def reply_to(self, number):
        await self.until(lambda: number in self._replies)
        return self._replies.pop(number)

    async def ask(self, kind, /, **fields):
        """The reply, whether `ok` or `error`."""
        message = {"id": next(self._numbers), "type": kind, **fields}
        await self.socket.send(msgpack.packb(message) if self.binary else json.dumps(message))
        return await self.reply_to(message["id"])

    async def ok(self, kind, /, **fields):
        reply = await self.ask(kind, **fields)
        assert reply["type"] == "ok", reply
        return reply

    async def refusal(self, kind, /, **fields):
        reply = await self.ask(kind, **fields)
        assert reply["type"] == "error", reply
        assert reply["message"]
        return reply["code"]

    def events_of(self, kind):
        return [event for event in self.events if event["type"] == kind]

    @property
    def ended(self):
        return self.view.get("status") == "ended"

    def answer(self, option=None, target=None):
        """The fields of an `act`. By default it attacks, or else closes in."""
        if option is None:
            option, target = eager(self.prompt, self.view, self.events, self.player)
        fields = {"room": self.room, "prompt": self.prompt["id"], "option": option}
        return fields if target is None else {**fields, "target": target}

    async def step(self):
        """Waits for a prompt and answers it. Returns the request, or None at the end."""
        await self.until(lambda: self.prompt or self.ended)
        if self.ended:
            return None
        request = self.answer()
        reply = await self.ask("act", **request)
        assert reply["type"] == "ok" or reply["code"] == "stale_prompt", reply
        await self.until(lambda: not self.prompt or self.prompt["id"] != request["prompt"])
        return request

    async def play_out(self):
        while await self.step():
            pass
        return self.events_of("ended")[-1]


def eager(prompt, view, events, player):
    """An option's number and its target: an attack, or else a move towards a foe."""
    options = prompt["options"]
    kinds = [option["kind"] for option in options]
    if "attack" in kinds:
        return kinds.index("attack"), options[kinds.index("attack")]["targets"][0]
    if "move" in kinds and events[-1]["type"] != "move":
        team = view["seats"][player]["team"]
        fighters = [f for f in view["fighters"].values() if f["condition"] == "up"]
        if foes := [f["square"] for f in fighters if f["team"] != team and "square" in f]:
            squares = options[kinds.index("move")]["targets"]
            return kinds.index("move"), min(squares, key=lambda s: _apart(s, foes[0]))
    return prompt["default"], None


async def act_eagerly(client, room, prompt):
    """The same through the SDK, without the nonce that would unseed the dice."""
    room.nonce = None
    return await room.act(prompt, *eager(asdict(prompt), room.view, room.events, client.player))


def _apart(a, b):
    return abs(ord(a[0]) - ord(b[0])) + abs(int(a[1:]) - int(b[1:]))


class Served:
    def __init__(self, port, app=None):
        self.port = port
        self.app = app
        self.peers = []

    @property
    def url(self):
        return f"ws://127.0.0.1:{self.port}/ws"

    async def dial(self, subprotocol=JSON, url=None, **options):
        protocols = [subprotocol] if subprotocol else None
        socket = await connect(url or self.url, subprotocols=protocols, max_size=None, **options)
        self.peers.append(Peer(socket))
        return self.peers[-1]

    async def guest(self, name="Ash", subprotocol=JSON, url=None, **hello):
        peer = await self.dial(subprotocol, url)
        peer.hello = await peer.ok("hello", name=name, **hello)
        peer.player, peer.token = peer.hello["player"], peer.hello["token"]
        return peer

    async def again(self, peer, **hello):
        """The same player on a new socket."""
        return await self.guest(token=peer.token, **hello)

    async def match(self, people=2, mode="arena", **terms):
        """So many guests, seated in one new room."""
        peers = [await self.guest(f"Guest {n}", (JSON, MSGPACK)[n % 2]) for n in range(people)]
        terms.setdefault("seats", people + terms.get("bots", 0))
        created = await peers[0].ok("room.create", mode=mode, **terms)
        for peer in peers[1:]:
            await peer.ok("room.join", code=created["code"])
        await peers[0].until(lambda: len(peers[0].view["seats"]) >= people)
        return peers

    async def get(self, path, token=None):
        """The status and the body."""
        status, _, body = await self.fetch(path, token)
        return status, body

    async def fetch(self, path, token=None):
        """With the headers between them."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        request = urllib.request.Request(f"http://127.0.0.1:{self.port}{path}", headers=headers)
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

        def fetch():
            try:
                with opener.open(request) as response:
                    return response.status, response.headers, response.read()
            except urllib.error.HTTPError as error:
                return error.code, error.headers, error.read()

        return await asyncio.to_thread(fetch)

    async def hang_up(self):
        for peer in self.peers:
            peer.socket.transport.abort()
        await asyncio.gather(*(peer.reader for peer in self.peers))
        self.peers.clear()


@asynccontextmanager
async def serving(data, limits=None, **settings):
    """A server in this process, on a free port, with seeded dice and a clock to advance."""
    chosen = Settings(**{"port": 0, "data": data, **settings})
    async with running(
        chosen, clock=AdvancingClock(), chance=seeded_chance(), limits=limits
    ) as app:
        server = Served(app.port, app)
        try:
            yield server
        finally:
            await server.hang_up()


class Process(Served):
    def __init__(self, data):
        super().__init__(0)
        self.data = data
        self.log = data.with_name(f"{data.name}.log")
        self.child = None

    async def start(self, *flags):
        """It comes back on the same port."""
        arguments = ["serve", "--port", str(self.port), "--data", str(self.data), *map(str, flags)]
        seeded = sys.executable, Path(__file__).with_name("seeded_serve.py"), str(RANDOM.random())
        with self.log.open("ab") as log:
            self.child = await asyncio.create_subprocess_exec(
                *seeded, *arguments, stdout=subprocess.PIPE, stderr=log
            )
        line = await asyncio.wait_for(self.child.stdout.readline(), PATIENCE)
        assert line, self.log.read_text()
        self.port = int(line.rpartition(b":")[2])

    async def kill(self, number=signal.SIGKILL):
        if self.child.returncode is None:
            self.child.send_signal(number)
        await self.child.communicate()
        return self.child.returncode
