"""One TCP connection, as HTTP and then as a WebSocket, on the Sans-I/O layer of websockets.

A client can neither hold the event loop by sending, nor make the server wait by not reading.
"""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Awaitable, Callable, Sequence
from time import perf_counter
from typing import cast

from attrs import Factory, frozen
from websockets import CloseCode, NegotiationError, Subprotocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import State
from websockets.server import ServerProtocol

from trialmaster.client_sdk.wire import JSON, MAX_FRAME_BYTES, MSGPACK
from trialmaster.server.limits import Limits, TokenBucket
from trialmaster.server.metrics import Metrics
from trialmaster.server.transport import framing
from trialmaster.server.transport.addresses import Address, Addresses

CLOSE_SECONDS = 2.0
FIRST_CHUNK, MAX_CHUNK = 32, 1024
"""The library parses all that it is given at once, and one read can hold 40,000 frames."""
YIELD_SECONDS = 0.002
"""An event loop that never sleeps starves the database's writer thread."""
PIPELINE_PAUSE_FACTOR = 4
"""A request that was sent without waiting pauses so many times as long as the last one took."""
MAX_PIPELINE_PAUSE = 0.03
NOT_A_GET = (
    b"HTTP/1.1 400 Bad Request\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n"
    b"Only GET is served, with no body.\n"
)


@frozen
class SocketContext:
    """What all of a server's sockets share."""

    limits: Limits
    addresses: Addresses
    metrics: Metrics
    answer_http: Callable[["Socket", Request], Awaitable[Response | None]]
    """None lets the WebSocket handshake go on."""
    serve_websocket: Callable[["Socket"], Awaitable[None]]
    sockets: set["Socket"] = Factory(set)
    tasks: set[asyncio.Task[None]] = Factory(set)
    before_hello: OrderedDict["Socket", None] = Factory(OrderedDict)
    """The one that has gone longest without a request comes first."""


class Socket(asyncio.Protocol):
    transport: asyncio.Transport
    address: Address
    """Behind a trusted proxy, it is known only once the request has come."""

    def __init__(self, context: SocketContext) -> None:
        self.loop = asyncio.get_running_loop()
        self.protocol = _new_protocol()
        self.subprotocol: str = JSON
        self.traffic = TokenBucket(*context.limits.traffic)
        self._context = context
        self._throttled = context.limits.rate_limited
        self._peer = ""
        self._counted = self._requested = self._lost = self._eof_sent = False
        self._open = False
        """Whether messages can be sent."""
        self._unread = b""
        self._in_parser = 0
        """The bytes of a frame that the library has begun on."""
        self._fragments: bytearray | None = None
        self._is_text = True
        self._inbox: deque[str | bytes] = deque()
        self._receiver: asyncio.Future[str | bytes | None] | None = None
        self._parsing: asyncio.Task[None] | None = None
        self._inbox_read: asyncio.Event | None = None
        self._frames_parsed = 0
        self._request_began = 0.0
        self._outgoing = b""
        self._silences = 0

    # Opening and closing

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport, context = cast(asyncio.Transport, transport), self._context
        self._timer = self.loop.call_later(context.limits.handshake_seconds, self.transport.abort)
        context.sockets.add(self)
        if not (peer := transport.get_extra_info("peername")):  # It has hung up already.
            self.transport.abort()
            return
        self._peer = peer[0]
        if not context.addresses.is_proxy(self._peer):
            self._find_address([])
            most = self.address.max_connections + context.limits.spare_connections
            if self._throttled and self.address.connections > most:
                self.abort("connections")
                return
        # Refusing the newest would let idle connections keep every player out.
        waiting = context.before_hello
        waiting[self] = None
        if self._throttled and len(waiting) > context.limits.connections_before_hello:
            waiting.popitem(last=False)[0].abort("before_hello")

    def note_request(self) -> None:
        if self in self._context.before_hello:
            self._context.before_hello.move_to_end(self)

    def note_hello(self) -> None:
        self._context.before_hello.pop(self, None)

    def _find_address(self, forwarded_for: list[str]) -> None:
        if not self._counted:
            self.address = self._context.addresses.of(self._peer, forwarded_for)
            self.address.connections += 1
            self._counted = True

    async def _serve(self, request: Request) -> None:
        try:
            response = await self._context.answer_http(self, request)
            if self._lost or self._eof_sent:
                return
            if response and self._may_keep_alive(request):
                self._answer_and_wait(response)
                return
            self.protocol.send_response(response or self.protocol.accept(request))
            self._send_protocol_data()
            if self._open:
                self.subprotocol = self.protocol.subprotocol or JSON
                self._set_timer(self._context.limits.quiet_seconds, self._check_alive)
                await self._context.serve_websocket(self)
        except BaseException:
            self.transport.abort()
            raise

    def _may_keep_alive(self, request: Request) -> bool:
        """Not for a proxy, whose next request may be another address's."""
        return (
            "keep-alive" in ",".join(request.headers.get_all("Connection")).lower()
            and not self._context.addresses.is_proxy(self._peer)
            and 2 * self.address.connections < self.address.max_connections
            and not self.transport.get_write_buffer_size()
        )

    def _answer_and_wait(self, response: Response) -> None:
        """The library takes one request, so the next gets a new parser."""
        del response.headers["Connection"]
        self.transport.write(response.serialize())
        vars(self.protocol).clear()
        self.protocol, self._requested = _new_protocol(), False
        self._set_timer(self._context.limits.handshake_seconds, self.transport.abort)

    def close(self, code: int, reason: str) -> None:
        """Returns at once. A client that does not answer is dropped."""
        self._flush()
        if self._open and not self.transport.is_closing():
            self.protocol.send_close(code, reason)
            self._send_protocol_data()
            self._set_timer(CLOSE_SECONDS, self.transport.abort)

    def abort(self, why: str) -> None:
        self._context.metrics.dropped.labels(why).inc()
        self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._lost, self._open = True, False
        self._context.sockets.discard(self)
        self._context.before_hello.pop(self, None)
        self._timer.cancel()
        if self._parsing:
            self._parsing.cancel()
            self._parsing = None
        if self._counted:
            self.address.connections -= 1
        if self._receiver and not self._receiver.done():
            self._receiver.set_result(None)
        # The protocol refers to itself, which would keep it until one of the rare full collections.
        vars(self.protocol).clear()

    def _set_timer(self, seconds: float, callback: Callable[[], None]) -> None:
        self._timer.cancel()
        self._timer = self.loop.call_later(seconds, callback)

    def _check_alive(self) -> None:
        """Pings after two quiet periods, and drops the connection after a third."""
        self._silences = 1 if self._unread else self._silences + 1
        if self._silences > 2 or self._eof_sent:
            self.abort("silent")
            return
        if self._silences == 2:
            self._write(framing.framed(b"", Opcode.PING))
        self._set_timer(self._context.limits.quiet_seconds, self._check_alive)

    # Writing, which never waits

    def push(self, data: bytes, opcode: Opcode) -> None:
        """A request's pushes mostly come just before its reply, and so can share its packet."""
        if self._receiver:
            self._write(framing.framed(data, opcode))
            return
        if not self._outgoing:
            self.loop.call_soon(self._flush)
        self._outgoing += framing.framed(data, opcode)

    def reply(self, data: bytes, opcode: Opcode) -> None:
        self.traffic.charge(len(data) / 1024)
        self._outgoing += framing.framed(data, opcode)
        self._flush()

    def _flush(self) -> None:
        if outgoing := self._outgoing:
            self._outgoing = b""
            self._write(outgoing)

    def _write(self, framed: bytes) -> None:
        if not self._open or self.transport.is_closing():
            return
        if self.transport.get_write_buffer_size() > self._context.limits.backlog_bytes:
            self.abort("backlog")  # A close frame would queue behind what it is not reading.
        else:
            self.transport.write(framed)

    def _send_protocol_data(self) -> None:
        """Sends what the library has to say: an HTTP response, a pong, a close, or the end."""
        self._open, writes = self.protocol.state is State.OPEN, self.protocol.data_to_send()
        if self.transport.is_closing():
            return
        if writes == [b""] and not self._requested:  # The library gives no reason for this.
            self.transport.write(NOT_A_GET)
        for data in writes:
            if data:
                self.transport.write(data)
            else:
                self._eof_sent = True
                self.transport.write_eof()
                if self._receiver and not self._receiver.done():
                    self._receiver.set_result(None)

    # Reading

    def is_idle(self) -> bool:
        return self._receiver is not None

    async def next_message(self) -> str | bytes | None:
        """None at the end. Of those that came together, each waits for its own turn of the loop."""
        self._flush()
        if self._inbox:
            took = perf_counter() - self._request_began
            pause = min(PIPELINE_PAUSE_FACTOR * took, MAX_PIPELINE_PAUSE)
            await asyncio.sleep(max(pause, self._throttle_seconds()) if self._throttled else 0)
            if self._inbox_read:
                self._inbox_read.set()
            self._request_began = perf_counter()
            return self._inbox.popleft()
        if self._lost or self._eof_sent:
            return None
        self._receiver = self.loop.create_future()
        try:
            return await self._receiver
        finally:
            self._receiver, self._request_began = None, perf_counter()

    def data_received(self, data: bytes) -> None:
        self._silences = 0
        if self._eof_sent:
            return
        if len(data) > MAX_CHUNK or self._unread or self._inbox or self._throttle_seconds():
            self._unread += data
            if self._parsing is None:
                self.transport.pause_reading()
                self._parsing = self.loop.create_task(self._parse_backlog())
        elif (
            self._open
            and not self._in_parser
            and self._fragments is None
            and (message := framing.whole_short_message(data))
        ):
            self.traffic.charge(1)
            self._deliver(*message)
        else:
            self._parse(data)

    def _parse(self, data: bytes) -> None:
        self.traffic.charge(len(data) / 1024)
        self._in_parser += len(data)
        self.protocol.receive_data(data)
        for event in self.protocol.events_received():
            self._frames_parsed += 1
            self.traffic.charge(1)
            if isinstance(event, Frame):
                self._take_frame(event)
            elif isinstance(event, Request):
                self._take_request(event)
        self._send_protocol_data()
        if self._open and self.transport.get_write_buffer_size() > (
            2 * self._context.limits.backlog_bytes
        ):
            self.abort("backlog")  # The library answers pings whether or not they are read.

    def _take_request(self, request: Request) -> None:
        self._in_parser, self._requested = 0, True
        self.note_request()
        self._find_address(request.headers.get_all("X-Forwarded-For"))
        task = self.loop.create_task(self._serve(request))
        self._context.tasks.add(task)
        task.add_done_callback(self._context.tasks.discard)

    def _take_frame(self, frame: Frame) -> None:
        self._in_parser -= framing.size_from_client(len(frame.data))
        if frame.opcode in (Opcode.TEXT, Opcode.BINARY):
            self._is_text, self._fragments = frame.opcode is Opcode.TEXT, bytearray()
        elif frame.opcode is not Opcode.CONT:
            return
        if self._fragments is not None:
            self._fragments += frame.data
            if frame.fin:
                data, self._fragments = bytes(self._fragments), None
                self._deliver(data, self._is_text)

    def _deliver(self, data: bytes, is_text: bool) -> None:
        try:
            message = data.decode() if is_text else data
        except UnicodeDecodeError:
            self.loop.call_soon(self.close, CloseCode.INVALID_DATA, "A text frame must be UTF-8.")
            return
        if self._receiver and not self._receiver.done():
            self._receiver.set_result(message)
        else:
            self._inbox.append(message)

    def _throttle_seconds(self) -> float:
        return self.traffic.seconds_in_debt() if self._throttled else 0.0

    async def _parse_backlog(self) -> None:
        """Parses a frame at a time, no faster than they are served. The sender waits meanwhile."""
        self._inbox_read = inbox_read = asyncio.Event()
        while self._unread and not self._eof_sent:
            while self._inbox:
                inbox_read.clear()
                await inbox_read.wait()
            pause = max(self._throttle_seconds(), YIELD_SECONDS)
            await asyncio.sleep(pause if self._throttled else 0)
            taken, parsed = 0, self._frames_parsed
            while taken < len(self._unread) and parsed == self._frames_parsed:
                chunk = min(FIRST_CHUNK + taken, MAX_CHUNK)
                self._parse(self._unread[taken : taken + chunk])
                taken += chunk
            self._unread = self._unread[taken:]
        self._unread, self._parsing, self._inbox_read = b"", None, None
        self.transport.resume_reading()


def _new_protocol() -> ServerProtocol:
    return ServerProtocol(select_subprotocol=_select, max_size=MAX_FRAME_BYTES)


def _select(_: ServerProtocol, asked: Sequence[Subprotocol]) -> Subprotocol | None:
    chosen = next((each for each in asked if each in (MSGPACK, JSON)), None)
    if asked and chosen is None:
        raise NegotiationError(f"ask for {MSGPACK} or {JSON}")
    return chosen
