"""A WebSocket that can neither hold the event loop nor make the server wait for it."""

import asyncio
from collections import deque
from time import perf_counter
from typing import TYPE_CHECKING, Any

from websockets import CloseCode
from websockets.asyncio.server import ServerConnection
from websockets.frames import BINARY, CONT, PING, TEXT, Frame, Opcode
from websockets.protocol import OPEN, SEND_EOF, Event

from trialmaster.server.gateway import limits
from trialmaster.server.gateway.addresses import Address

try:
    from websockets.speedups import apply_mask
except ImportError:  # Its C extension is optional.
    from websockets.utils import apply_mask

if TYPE_CHECKING:
    from trialmaster.server.world import World

CLOSE_SECONDS = 2.0
FIRST_SIP, SIP = 32, 1024
"""The library parses all that it is given at once, and one read can hold 40,000 frames."""
BREATH_SECONDS = 0.002
"""A loop that never sleeps keeps the writer thread from its core."""
SPARE_CONNECTIONS = 100
"""So many beyond an address's limit are told why they are refused. The rest are cut off."""
NOT_A_GET = (
    b"HTTP/1.1 400 Bad Request\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n"
    b"Only GET is served, with no body.\n"
)

# The bits of a frame's head, from RFC 6455.
FINAL = MASKED = 0x80
SHORT = 125
WHOLE_TEXT, WHOLE_BINARY = FINAL | TEXT, FINAL | BINARY


def _framed(data: bytes, opcode: Opcode) -> bytes:
    size = len(data)
    if size <= SHORT:
        return b"%c%c%b" % (FINAL | opcode, size, data)
    if size < 2**16:
        return b"%c\x7e%b%b" % (FINAL | opcode, size.to_bytes(2), data)
    return b"%c\x7f%b%b" % (FINAL | opcode, size.to_bytes(8), data)


def _size_as_sent(frame: Frame) -> int:
    size = len(frame.data)
    return size + (6 if size <= SHORT else 8 if size < 2**16 else 14)


class Socket(ServerConnection):
    address: Address
    """Behind a trusted proxy, it is known only once the request has come."""

    def __init__(self, world: "World", *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._world = world
        self._peer = ""
        self._counted = False
        self.traffic = limits.Allowance(limits.TRAFFIC_A_SECOND, limits.TRAFFIC_BURST)
        self._paced = world.settings.rate_limits
        self._unread = b""
        self._in_parser = 0
        """The bytes of a frame that the library has begun on."""
        self._fragments = bytearray()
        self._opcode = TEXT
        self._inbox: deque[str | bytes] = deque()
        self._asking: asyncio.Future[str | bytes | None] | None = None
        self._sipping: asyncio.Task[None] | None = None
        self._wanted: asyncio.Event | None = None
        self._parsed = 0
        self._began = 0.0
        self._held = b""
        self._silences = 0
        self._timer = self.loop.call_later(limits.QUIET_SECONDS, self._check_alive)

    # Its life

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._world.sockets.add(self)
        if not self.remote_address:  # It has hung up already.
            self.transport.abort()
            return
        self._peer = self.remote_address[0]
        if not self._world.addresses.is_proxy(self._peer):
            self.locate([])
            most = self.address.most_connections + SPARE_CONNECTIONS
            if self._paced and self.address.connections > most:
                self.cut_off("connections")

    def locate(self, forwarded_for: list[str]) -> None:
        if not self._counted and not self.transport.is_closing():
            self.address = self._world.addresses.of(self._peer, forwarded_for)
            self.address.connections += 1
            self._counted = True

    def connection_lost(self, exc: Exception | None) -> None:
        self._world.sockets.discard(self)
        self._timer.cancel()
        if self._sipping:
            self._sipping.cancel()
            self._sipping = None
        if self._counted:
            self.address.connections -= 1
        super().connection_lost(exc)
        if self._asking and not self._asking.done():
            self._asking.set_result(None)
        # The library's cycles would keep it all until a full collection, and those are rare.
        vars(self.protocol).pop("select_subprotocol", None)
        self.protocol.parser.close()
        self.protocol.parser_exc = self.connection_exc = None

    def hang_up(self, code: int, reason: str) -> None:
        """Returns at once. A client that does not answer is cut off."""
        self._release()
        if self.protocol.state is OPEN and not self.transport.is_closing():
            self.protocol.send_close(code, reason)
            self.send_data()
            self._timer.cancel()
            self._timer = self.loop.call_later(CLOSE_SECONDS, self.transport.abort)

    def cut_off(self, why: str) -> None:
        self._world.metrics.dropped.labels(why).inc()
        self.transport.abort()

    def _check_alive(self) -> None:
        """Unlike the library's keepalive, it needs no task and leaves a busy socket alone."""
        self._silences = 1 if self._unread else self._silences + 1
        if self._silences > 2 or self.protocol.eof_sent:
            self.cut_off("silent")
            return
        if self._silences == 2:
            self._write(_framed(b"", PING))
        self._timer = self.loop.call_later(limits.QUIET_SECONDS, self._check_alive)

    # Writing, which never waits

    def post(self, data: bytes, opcode: Opcode) -> None:
        """A request's pushes mostly come just before its reply, and so can share its packet."""
        if self._asking:
            self._write(_framed(data, opcode))
            return
        if not self._held:
            self.loop.call_soon(self._release)
        self._held += _framed(data, opcode)

    def reply(self, data: bytes, opcode: Opcode) -> None:
        self.traffic.charge(len(data) / 1024)
        self._held += _framed(data, opcode)
        self._release()

    def send_data(self) -> None:
        """The library hangs up without a word on a request that it cannot read."""
        if self.request is None and self.protocol.writes == [SEND_EOF]:
            self.transport.write(NOT_A_GET)
        super().send_data()

    def _release(self) -> None:
        if held := self._held:
            self._held = b""
            self._write(held)

    def _write(self, framed: bytes) -> None:
        transport = self.transport
        if self.protocol.state is not OPEN or transport.is_closing():
            return
        if transport.get_write_buffer_size() > limits.LARGEST_BACKLOG:
            self.cut_off("backlog")  # A polite close would queue behind what it is not reading.
        else:
            transport.write(framed)

    # Reading

    def is_idle(self) -> bool:
        return self._asking is not None

    async def next_message(self) -> str | bytes | None:
        """None at the end. Of those that came together, each waits for its own turn of the loop."""
        self._release()
        if self._inbox:
            pause = min(limits.PAUSE_TIMES * (perf_counter() - self._began), limits.LONGEST_PAUSE)
            await asyncio.sleep(max(pause, self._rest()) if self._paced else 0)
            if self._wanted:
                self._wanted.set()
            self._began = perf_counter()
            return self._inbox.popleft()
        if self.connection_lost_waiter.done():
            return None
        self._asking = self.loop.create_future()
        try:
            return await self._asking
        finally:
            self._asking, self._began = None, perf_counter()

    def data_received(self, data: bytes) -> None:
        self._silences = 0
        if self.protocol.eof_sent:
            return
        size = len(data)
        if size > SIP or self._unread or self._inbox or self._rest():
            self._unread += data
            if self._sipping is None:
                self.transport.pause_reading()
                self._sipping = self.loop.create_task(self._sip())
        elif (
            # Nearly every read is one short message, which is not worth the library's parser.
            6 <= size <= 6 + SHORT
            and data[1] == MASKED | size - 6
            and data[0] in (WHOLE_TEXT, WHOLE_BINARY)
            and not self._in_parser
            and self.protocol.current_size is None
            and self.protocol.state is OPEN
        ):
            self.traffic.charge(1)
            self._deliver(apply_mask(data[6:], data[2:6]), text=data[0] == WHOLE_TEXT)
        else:
            self._parse(data)

    def _parse(self, data: bytes) -> None:
        self.traffic.charge(len(data) / 1024)
        self._in_parser += len(data)
        super().data_received(data)
        if self.transport.get_write_buffer_size() > 2 * limits.LARGEST_BACKLOG:
            self.cut_off("backlog")  # The library answers pings whether or not they are read.

    def process_event(self, event: Event) -> None:
        self._parsed += 1
        self.traffic.charge(1)
        if not isinstance(event, Frame):
            self._in_parser = 0
            super().process_event(event)
            return
        self._in_parser -= _size_as_sent(event)
        if event.opcode in (TEXT, BINARY, CONT):
            if event.opcode is not CONT:
                self._opcode = event.opcode
            self._fragments += event.data
            if event.fin:
                self._deliver(bytes(self._fragments), text=self._opcode is TEXT)
                self._fragments.clear()

    def _deliver(self, data: bytes, *, text: bool) -> None:
        try:
            message = data.decode() if text else data
        except UnicodeDecodeError:
            self.hang_up(CloseCode.INVALID_DATA, "A text frame must be UTF-8.")
            return
        if self._asking and not self._asking.done():
            self._asking.set_result(message)
        else:
            self._inbox.append(message)

    def _rest(self) -> float:
        return self.traffic.seconds_in_debt() if self._paced else 0.0

    async def _sip(self) -> None:
        """Parses what was held back, no faster than it is served. The sender waits meanwhile."""
        self._wanted = wanted = asyncio.Event()
        while self._unread and not self.protocol.eof_sent:
            while self._inbox:
                wanted.clear()
                await wanted.wait()
            await asyncio.sleep(max(self._rest(), BREATH_SECONDS) if self._paced else 0)
            taken, parsed = 0, self._parsed
            while taken < len(self._unread) and parsed == self._parsed:
                sip = min(FIRST_SIP + taken, SIP)
                self._parse(self._unread[taken : taken + sip])
                taken += sip
            self._unread = self._unread[taken:]
        self._unread, self._sipping, self._wanted = b"", None, None
        self.transport.resume_reading()
