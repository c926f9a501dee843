"""A connection that outlives its sockets: it reconnects, and sends again what got no reply."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count

from attrs import define
from websockets import CloseCode, ConnectionClosed, Subprotocol, WebSocketException
from websockets.asyncio.client import ClientConnection, connect

from trialmaster.client_sdk.addresses import is_this_machine, socket_url
from trialmaster.client_sdk.errors import (
    Disconnected,
    Displaced,
    Refused,
    ShownOut,
    TrialmasterError,
)
from trialmaster.client_sdk.protocol.basics import Json
from trialmaster.client_sdk.wire import (
    DISPLACED,
    EXPELLED,
    MAX_FRAME_BYTES,
    MSGPACK,
    SIGNED_OUT,
    decode,
    encode,
)

FIRST_PAUSE = 0.1
LONGEST_PAUSE = 5.0
MAX_CLOSES = 10
"""A request that ends its connection every time must not be sent for ever."""


@define
class _Request:
    frame: bytes
    reply: asyncio.Future[Json]
    closes: int = 0
    """How many sockets have closed while the server was at this request."""


Request = Callable[..., Awaitable[Json]]
"""`Client.request`, as the client's parts are given it."""


class Connection:
    def __init__(
        self,
        url: str,
        patience: float,
        pushed: Callable[[Json], None],
        dropped: Callable[[], None],
        failed: Callable[[TrialmasterError], None],
    ) -> None:
        self.url = socket_url(url)
        self.greeting: Json = {}
        """The first request on each socket."""
        self._patience = patience
        self._pushed = pushed
        self._dropped = dropped
        self._failed = failed
        self._socket: ClientConnection | None = None
        self._numbers = count(1)
        self._pending: dict[int, _Request] = {}
        self._unanswered: list[int] = []
        """What this socket has sent. Replies come in that order, also those with a null `id`."""
        self._failure: TrialmasterError | None = None
        self._reader: asyncio.Task[None] | None = None

    @property
    def connected(self) -> bool:
        return self._socket is not None

    async def open(self, greeting: Json) -> Json:
        self.greeting = greeting
        try:
            socket, reply = await self._dial()
        except (OSError, ValueError, WebSocketException) as error:
            raise Disconnected(f"Cannot reach a server at {self.url}: {error}") from error
        except ImportError as error:
            raise Disconnected(
                f"Cannot reach {self.url} through the SOCKS proxy that the environment names."
                " Install python-socks[asyncio], or add the server to no_proxy."
            ) from error
        self._socket = socket
        self._reader = asyncio.create_task(self._read(socket))
        return reply

    async def close(self) -> None:
        socket = self._socket
        if self._reader:
            self._reader.cancel()
            await asyncio.wait([self._reader])
        self._fail(Disconnected("The client is closed."))
        if socket:
            await socket.close()

    def drop(self) -> None:
        if self._socket:
            self._socket.transport.abort()

    async def request(self, message: Json) -> Json:
        loop, pause = asyncio.get_running_loop(), FIRST_PAUSE
        give_up = loop.time() + self._patience
        while True:
            reply = await self._exchange(message)
            if reply.get("code") != "unavailable" or loop.time() > give_up:
                return _checked(reply)
            pause = await _back_off(pause)

    async def _exchange(self, message: Json) -> Json:
        if self._failure:
            raise self._failure
        number, reply = next(self._numbers), asyncio.get_running_loop().create_future()
        self._pending[number] = _Request(_frame_of({**message, "id": number}), reply)
        try:
            if self._socket:
                with suppress(ConnectionClosed):
                    await self._send(self._socket, number)
            answer: Json = await reply
            return answer
        finally:
            del self._pending[number]

    async def _send(self, socket: ClientConnection, number: int) -> None:
        self._unanswered.append(number)
        await socket.send(self._pending[number].frame)

    async def _dial(self) -> tuple[ClientConnection, Json]:
        greeting, self._unanswered = _frame_of({**self.greeting, "id": 0}), []
        socket = await connect(
            self.url,
            subprotocols=[Subprotocol(MSGPACK)],
            proxy=None if is_this_machine(self.url) else True,
            compression=None,
            max_size=2**26,
            close_timeout=1,
        )
        try:
            await socket.send(greeting)
            while "id" not in (message := decode(await socket.recv(), MSGPACK)):
                self._pushed(message)
            return socket, _checked(message)
        except BaseException:
            await socket.close()
            raise

    async def _read(self, socket: ClientConnection) -> None:
        try:
            while True:
                with suppress(ConnectionClosed):
                    async for frame in socket:
                        self._take(decode(frame, MSGPACK))
                self._socket = None
                if socket.close_code == DISPLACED:
                    raise Displaced("This player connected somewhere else.")
                if socket.close_code in (SIGNED_OUT, EXPELLED):
                    raise ShownOut(socket.close_reason)
                self._note_close(socket.close_code)
                self._dropped()
                socket = await self._reconnect()
        except TrialmasterError as error:
            self._fail(error)
        except ValueError as error:
            self._fail(Disconnected(f"The server sent a frame that cannot be read: {error}."))

    def _take(self, message: Json) -> None:
        if "id" not in message:
            self._pushed(message)
        elif self._unanswered:
            oldest = self._unanswered.pop(0)
            request = self._pending.get(message["id"] or oldest)
            if request and not request.reply.done():
                request.reply.set_result(message)

    def _note_close(self, code: int | None) -> None:
        """Gives up on a request that is why the socket closed."""
        sent = (self._pending.get(number) for number in self._unanswered)
        if not (waiting := [each for each in sent if each and not each.reply.done()]):
            return
        waiting[0].closes += 1
        if code == CloseCode.MESSAGE_TOO_BIG:  # A proxy may take less than the server does.
            refusal = Refused("bad_request", "That request is too large for this connection.")
            max(waiting, key=lambda each: len(each.frame)).reply.set_exception(refusal)
        elif waiting[0].closes >= MAX_CLOSES:
            why = f"The connection closed all {MAX_CLOSES} times that this request was sent."
            waiting[0].reply.set_exception(Refused("unavailable", why))

    async def _reconnect(self) -> ClientConnection:
        loop, pause = asyncio.get_running_loop(), FIRST_PAUSE
        give_up = loop.time() + self._patience
        while loop.time() < give_up:
            pause = await _back_off(pause)
            try:
                socket, _ = await self._dial()
                with suppress(ConnectionClosed):  # The reader finds out why.
                    while unsent := self._pending.keys() - self._unanswered:
                        await self._send(socket, min(unsent))
            except (OSError, WebSocketException):
                continue
            except Refused as refusal:
                if refusal.code in ("unavailable", "rate_limited"):
                    continue
                raise
            self._socket = socket
            return socket
        raise Disconnected(f"The server did not come back within {self._patience:g} seconds.")

    def _fail(self, error: TrialmasterError) -> None:
        self._socket = None
        if self._failure is None:
            self._failure = error
            for request in self._pending.values():
                if not request.reply.done():
                    request.reply.set_exception(error)
            self._failed(error)


def _frame_of(message: Json) -> bytes:
    try:
        frame = encode(message, MSGPACK)
    except UnicodeEncodeError as error:
        why = "That text holds half of a character, such as an emoji that was cut in two."
        raise Refused("bad_request", why) from error
    except OverflowError as error:
        raise Refused("bad_request", "That request holds a number that is too large.") from error
    except (TypeError, RecursionError) as error:
        raise Refused("bad_request", f"That request cannot be sent: {error}.") from error
    if len(frame) > MAX_FRAME_BYTES:
        raise Refused("bad_request", f"A request is at most {MAX_FRAME_BYTES // 2**20} MiB.")
    return frame


def _checked(reply: Json) -> Json:
    if reply["type"] == "error":
        raise Refused(reply["code"], reply["message"], reply.get("field"))
    return {key: value for key, value in reply.items() if key not in ("id", "type")}


async def _back_off(pause: float) -> float:
    await asyncio.sleep(pause * random.uniform(0.5, 1))
    return min(LONGEST_PAUSE, pause * 2)
