"""Messages between nodes, over NATS. They arrive in order, or the receiver sees the gap."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from time import monotonic

import msgspec
import nats.errors
import structlog
from nats.aio.client import Client
from nats.aio.msg import Msg

from trialmaster.server.cluster.messages import NodeMessage
from trialmaster.server.store.errors import StoreError

EVERY_NODE = "all"
SUBJECT = "trialmaster.v1."
CONNECT_SECONDS = 5.0
SILENCE_SECONDS = 2.0
"""A node that has not received its own heartbeat for this long has lost NATS."""
ENVELOPE_BYTES = 256

log = structlog.get_logger()


class Packet(msgspec.Struct, array_like=True):
    """A batch of messages, or a piece of one that is over NATS's largest payload."""

    sender: str
    number: int
    piece: int
    pieces: int
    data: bytes


_encode = msgspec.msgpack.Encoder().encode
_read_packet = msgspec.msgpack.Decoder(Packet).decode
_read_messages = msgspec.msgpack.Decoder(list[NodeMessage]).decode


class NatsBus:
    def __init__(self, node: str, url: str) -> None:
        self.node = node
        self._url = url
        self._nats = Client()
        self._outbox: defaultdict[str, list[NodeMessage]] = defaultdict(list)
        self._outbox_filled = asyncio.Event()
        self._sent: Counter[str] = Counter()
        self._heard: Counter[tuple[str, str]] = Counter()
        self._pieces: dict[tuple[str, str], list[bytes]] = {}
        self._echo = 0.0
        self._last_error = "no answer"

    @property
    def working(self) -> bool:
        return self._nats.is_connected and monotonic() - self._echo < SILENCE_SECONDS

    async def open(
        self, deliver: Callable[[str, NodeMessage], None], missed: Callable[[str | None], None]
    ) -> None:
        """`missed` gets the sender of a lost message, or None if it was one to every node."""
        self._deliver, self._missed = deliver, missed
        self._nats = await self._dial()
        self._echo = monotonic()
        self._sending = asyncio.create_task(self._keep_sending())

    async def _dial(self) -> Client:
        client = Client()
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                await client.connect(
                    self._url.split(","),
                    name=f"trialmaster {self.node}",
                    error_cb=self._log_error,
                    max_reconnect_attempts=-1,  # By default it gives up after two minutes.
                    reconnect_time_wait=1,
                    ping_interval=2,  # By default a dead connection lasts for minutes.
                    max_outstanding_pings=3,
                    pending_size=0,  # Messages buffered through an outage would arrive stale.
                )
                for address in (self.node, EVERY_NODE):
                    await client.subscribe(SUBJECT + address, cb=self._receive)
                await client.flush()
        except (OSError, ValueError, nats.errors.Error) as error:
            await client.close()
            raise StoreError(f"Cannot reach NATS: {str(error) or self._last_error}.") from error
        return client

    async def close(self) -> None:
        self._sending.cancel()
        with suppress(OSError, TimeoutError):
            async with asyncio.timeout(1):
                await self._send_all()
                await self._nats.close()

    def send(self, to: str, message: NodeMessage) -> None:
        """Never waits and never fails. What is sent in one turn of the loop is batched."""
        self._outbox[to].append(message)
        self._outbox_filled.set()

    def send_heartbeat(self, nodes: Iterable[str]) -> None:
        """Sends even an empty packet, whose number shows if the one before it was lost."""
        for to in (*nodes, EVERY_NODE):
            self._outbox.setdefault(to, [])
        self._outbox_filled.set()

    def forget(self, node: str) -> None:
        del self._sent[node]
        for address in (self.node, EVERY_NODE):
            del self._heard[node, SUBJECT + address]
            self._pieces.pop((node, SUBJECT + address), None)

    async def _log_error(self, error: Exception) -> None:
        if (cause := str(error) or type(error).__name__) != self._last_error:
            log.warning("NATS failed", cause=cause)
        self._last_error = cause

    async def _keep_sending(self) -> None:
        while True:
            await self._outbox_filled.wait()
            self._outbox_filled.clear()
            try:
                await self._send_all()
                if self._nats.is_closed:  # After an error from the server, it gives up for good.
                    self._nats = await self._dial()
            except StoreError as error:
                await self._log_error(error)
            except Exception:
                log.exception("messages were lost")

    async def _send_all(self) -> None:
        while self._outbox:
            to = next(iter(self._outbox))
            self._sent[to] += 1  # First, so that messages which cannot be encoded leave a gap.
            data, size = _encode(self._outbox.pop(to)), self._nats.max_payload - ENVELOPE_BYTES
            pieces = [data[start : start + size] for start in range(0, len(data), size)]
            for place, piece in enumerate(pieces):
                self._sent[to] += place > 0
                packet = Packet(self.node, self._sent[to], place, len(pieces), piece)
                with suppress(nats.errors.Error):  # The receiver will see the gap.
                    await self._nats.publish(SUBJECT + to, _encode(packet))

    async def _receive(self, message: Msg) -> None:
        packet = _read_packet(message.data)
        sender, stream = packet.sender, (packet.sender, message.subject)
        if sender == self.node:
            self._echo = monotonic()
            return
        pieces = self._pieces.pop(stream, [])
        expected, self._heard[stream] = self._heard[stream] + 1, packet.number
        if packet.number != expected:
            pieces = []
            self._missed(None if message.subject == SUBJECT + EVERY_NODE else sender)
        if packet.piece != len(pieces):
            return
        pieces.append(packet.data)
        if len(pieces) < packet.pieces:
            self._pieces[stream] = pieces
            return
        try:
            messages = _read_messages(b"".join(pieces))
        except msgspec.ValidationError:  # A newer release wrote one of them.
            self._missed(sender)
            return
        for each in messages:
            self._deliver(sender, each)
