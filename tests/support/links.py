"""A network link on loopback, which can be slow, or be cut without a word."""

import asyncio
from contextlib import asynccontextmanager, suppress
from time import monotonic


class Link:
    """Its connections share its bandwidth, and a new one costs a round trip, as TCP's does."""

    def __init__(self, target, round_trip, bits_per_second):
        self.target, self.delay, self.rate = target, round_trip / 2, bits_per_second / 8
        self.port = self.received = 0
        self.up = asyncio.Event()
        self.up.set()
        self._free_at = {"in": 0.0, "out": 0.0}
        self._tasks = set()

    def cut(self):
        self.up.clear()

    def mend(self):
        self.up.set()

    async def serve(self, reader, writer):
        self._tasks.add(asyncio.current_task())
        with suppress(OSError, asyncio.CancelledError):
            await asyncio.sleep(2 * self.delay)
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.target)
            try:
                await asyncio.gather(
                    self._carry(reader, far_writer, "out"), self._carry(far_reader, writer, "in")
                )
            finally:
                far_writer.close()
        writer.close()

    async def _carry(self, reader, writer, way):
        packets = asyncio.Queue()

        async def take():
            while data := await reader.read(4096):
                self.received += len(data) * (way == "in")
                self._free_at[way] = max(self._free_at[way], monotonic()) + len(data) / self.rate
                packets.put_nowait((self._free_at[way] + self.delay, data))
            packets.put_nowait((monotonic() + self.delay, b""))

        async def deliver():
            while True:
                due, data = await packets.get()
                await asyncio.sleep(due - monotonic())
                await self.up.wait()
                if not data or writer.is_closing():
                    return writer.close()
                writer.write(data)

        await asyncio.gather(take(), deliver())

    async def close(self):
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


@asynccontextmanager
async def linked(target, round_trip=0.0, bits_per_second=float("inf")):
    link = Link(target, round_trip, bits_per_second)
    server = await asyncio.start_server(link.serve, "127.0.0.1", 0)
    link.port = server.sockets[0].getsockname()[1]
    try:
        yield link
    finally:
        server.close()
        await link.close()
