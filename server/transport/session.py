"""A client on a WebSocket: who it is, and which rooms it follows."""

import asyncio
import time
from collections.abc import Callable, Collection
from itertools import count

from websockets import CloseCode
from websockets.frames import Opcode

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId, RoomId
from trialmaster.client_sdk.protocol.session import Ok, Refusal
from trialmaster.client_sdk.wire import DISPLACED, EXPELLED, JSON, encode
from trialmaster.server.limits import Limits, TokenBucket
from trialmaster.server.metrics import Metrics
from trialmaster.server.store.players import Player
from trialmaster.server.transport.outgoing import Frame
from trialmaster.server.transport.sockets import Socket

MAX_CLOSE_REASON_BYTES = 123

ANONYMOUS = Player(PlayerId("anonymous"), "", "player", guest=True)
"""One who watches an event's match before any `hello`."""

_numbers = count(1)


class Sessions:
    """This server's sessions. The layers above add callbacks to hear of their changes."""

    def __init__(self, limits: Limits, metrics: Metrics) -> None:
        self.limits = limits
        self.metrics = metrics
        self.all: set[Session] = set()
        self.playing: dict[PlayerId, Session] = {}
        """Each player's one playing session, if it is on this server."""
        self.on_release: list[Callable[[Session], None]] = []
        self.on_unsubscribe: list[Callable[[Session, RoomId], None]] = []
        self.on_room_moved: list[Callable[[Session, RoomId, int | None], None]] = []

    def of(self, players: Collection[PlayerId]) -> list["Session"]:
        """Their control sessions too."""
        return [s for s in self.all if s.known and s.known.id in players] if players else []


class Session:
    def __init__(self, sessions: Sessions, socket: Socket) -> None:
        self.socket = socket
        self.number = next(_numbers)
        self.subprotocol = socket.subprotocol
        self.rooms: set[RoomId] = set()
        self.control = False
        self.closing = False
        self.spectating = False
        self.requests = TokenBucket(*sessions.limits.requests)
        self.chat = TokenBucket(*sessions.limits.chat)
        self.rulings = TokenBucket(*sessions.limits.rulings)
        self.known: Player | None = None
        self.token = ""
        self.since = 0.0
        """When it said `hello`, by `time.monotonic`."""
        self._sessions = sessions
        self._opcode = Opcode.TEXT if self.subprotocol == JSON else Opcode.BINARY
        self._hello_timer: asyncio.TimerHandle | None = None

    @property
    def player(self) -> Player:
        if self.known is None:
            raise Refused("unauthenticated", "Say `hello` first.")
        return self.known

    @property
    def viewer(self) -> Player:
        return self.known or ANONYMOUS

    def identify(self, player: Player, token: str, *, control: bool) -> None:
        self.known, self.token, self.control = player, token, control
        self.since = time.monotonic()
        self.socket.note_hello()
        self._cancel_hello_timer()
        if not control:
            if older := self._sessions.playing.get(player.id):
                older.displace()
            self._sessions.playing[player.id] = self

    def await_hello(self) -> None:
        """Starts the wait anew. One who only follows or watches an event need never say `hello`."""
        self.socket.note_request()
        self._cancel_hello_timer()
        if self.spectating:
            return
        seconds = self._sessions.limits.hello_seconds
        self._hello_timer = self.socket.loop.call_later(seconds, self._time_out, seconds)

    def _cancel_hello_timer(self) -> None:
        if self._hello_timer:
            self._hello_timer.cancel()
            self._hello_timer = None

    def _time_out(self, seconds: float) -> None:
        self._sessions.metrics.dropped.labels("no_hello").inc()
        self.close(CloseCode.POLICY_VIOLATION, f"Say `hello` within {seconds:g} s.")

    # Sending

    def push(self, frame: Frame) -> None:
        self.send(frame.encoded(self.subprotocol))

    def send(self, encoded: bytes) -> None:
        self.socket.push(encoded, self._opcode)

    def reply(self, message: Ok | Refusal) -> None:
        self.socket.reply(encode(message, self.subprotocol), self._opcode)

    # Leaving

    def unsubscribe(self, room: RoomId) -> None:
        self.rooms.discard(room)
        for callback in self._sessions.on_unsubscribe:
            callback(self, room)

    def room_moved(self, room: RoomId, seq: int | None) -> None:
        self.rooms.discard(room)
        for callback in self._sessions.on_room_moved:
            callback(self, room, seq)

    def displace(self) -> None:
        self.close(DISPLACED, "This player connected somewhere else.")

    def expel(self, why: str) -> None:
        if not self.closing:
            self.close(EXPELLED, why.encode()[:MAX_CLOSE_REASON_BYTES].decode(errors="ignore"))

    def close(self, code: int, reason: str) -> None:
        """Returns at once. A request that ends its own connection is still answered."""
        self.closing = True
        self.release()
        self.socket.loop.call_soon(self.socket.close, code, reason)

    def release(self) -> None:
        """Takes it out of its rooms, and offline."""
        self._cancel_hello_timer()
        for callback in self._sessions.on_release:
            callback(self)
        if self.known and self._sessions.playing.get(self.known.id) is self:
            del self._sessions.playing[self.known.id]
