"""An event loop with virtual time, an in-memory network and no threads, so that a seed replays."""

import asyncio
from contextlib import suppress
from contextvars import ContextVar, copy_context
from functools import partial
from random import Random

PROCESS = ContextVar("process", default=None)


class SimulatedProcess:
    """All that runs in its context. After `kill`, none of that runs again, and none cleans up."""

    def __init__(self):
        self.alive = True
        self.context = copy_context()
        self.context.run(PROCESS.set, self)
        self.tasks, self.transports = {}, {}  # Dicts, since a set's order differs from run to run.

    def run(self, callback, *arguments):
        if self.alive:
            callback(*arguments)

    def kill(self):
        self.alive = False
        for transport in list(self.transports):
            transport.abort()
        for task in list(self.tasks):
            task._log_destroy_pending = False
            with suppress(Exception):  # A `finally` may try to wait.
                self.context.copy().run(task.get_coro().close)


class Transport(asyncio.Transport):
    """One end of a connection. Data arrives in order, after delays of its own."""

    def __init__(self, loop, random, port):
        super().__init__({"peername": ("127.0.0.1", port), "sockname": ("127.0.0.1", port)})
        self._loop, self._random = loop, random
        self._closing = self._lost = self._paused = False
        self._arrival, self._unread = 0.0, []

    def open(self, protocol, other):
        self._protocol, self._other, self._context = protocol, other, copy_context()
        self._owner = (PROCESS.get() or self._loop).transports
        self._owner[self] = None
        protocol.connection_made(self)

    def _send(self, data):
        delay = self._random.expovariate(1 / self._loop.latency)
        self._arrival = max(self._arrival + 1e-6, self._loop.time() + delay)
        self._loop.call_at(self._arrival, self._other._take, data, context=self._other._context)

    def _take(self, *data):
        self._unread += data
        while self._unread and not (self._paused or self._lost):
            if chunk := self._unread.pop(0):
                self._protocol.data_received(chunk)
            else:
                self._protocol.eof_received()
                self.close()

    def write(self, data):
        if data and not self._closing:
            self._send(bytes(data))

    def write_eof(self):
        self._send(b"")

    def can_write_eof(self):
        return True

    def close(self):
        if not self._closing:
            self._closing = True
            self._send(b"")
            self._loop.call_soon(self._lose, context=self._context)

    def abort(self):
        """What is on its way to this end is lost."""
        self._paused = True
        self.close()

    def cut(self):
        """What is on its way to either end is lost."""
        self.abort()
        self._other.abort()

    def _lose(self):
        self._lost = True
        del self._owner[self]
        self._protocol.connection_lost(None)

    def is_closing(self):
        return self._closing

    def pause_reading(self):
        self._paused = True

    def resume_reading(self):
        self._paused = self._closing
        self._loop.call_soon(self._take, context=self._context)

    def get_write_buffer_size(self):
        return 0

    def set_write_buffer_limits(self, high=None, low=None):
        pass


class Server:
    def __init__(self, loop, factory, port):
        self._loop, self._port, self.sockets = loop, port, [self]
        self.factory, self.context = factory, copy_context()

    def getsockname(self):
        return "127.0.0.1", self._port

    async def start_serving(self):
        self._loop.servers[self._port] = self

    def close(self):
        self._loop.servers.pop(self._port, None)


class SimulatedLoop(asyncio.BaseEventLoop):
    def __init__(self, seed):
        super().__init__()
        self.random = Random(seed)
        self.latency = 0.005
        self.thread_delay = lambda: self.random.expovariate(1000)
        self.servers, self.transports = {}, {}
        self._now, self._selector, self._clock_resolution = 0.0, self, 1e-9

    # What the base class asks of a selector. Waiting takes no real time.

    def select(self, timeout):
        assert timeout is not None, "Nothing more can happen."
        self._now += timeout
        return []

    def _process_events(self, events):
        pass

    def _write_to_self(self):
        pass

    def time(self):
        return self._now

    # Processes

    def call_soon(self, callback, *arguments, context=None):
        return super().call_soon(_while_alive(callback, context), *arguments, context=context)

    def call_at(self, when, callback, *arguments, context=None):
        return super().call_at(when, _while_alive(callback, context), *arguments, context=context)

    def create_task(self, coroutine, **options):
        task = super().create_task(coroutine, **options)
        if process := (options.get("context") or copy_context()).get(PROCESS):
            process.tasks[task] = None
            task.add_done_callback(process.tasks.pop)
        return task

    def run_in_executor(self, executor, work, *arguments):
        """The work runs at one moment, and its result comes at a later one."""
        future = self.create_future()

        def finish(deliver, outcome):
            if not future.done():
                deliver(outcome)

        def run():
            try:
                outcome = future.set_result, work(*arguments)
            except Exception as error:
                outcome = future.set_exception, error
            self.call_later(self.thread_delay(), finish, *outcome)

        self.call_later(self.thread_delay(), run)
        return future

    # The network

    async def create_server(self, factory, host, port, **_):
        return Server(self, factory, port)

    async def create_connection(self, factory, host, port, **_):
        await asyncio.sleep(self.random.expovariate(1 / self.latency))
        server = self.servers.get(port)
        if server is None or not server.context[PROCESS].alive:
            raise ConnectionRefusedError
        near, far = (Transport(self, Random(self.random.random()), port) for _ in range(2))
        server.context.copy().run(lambda: far.open(server.factory(), near))
        near.open(protocol := factory(), far)
        return near, protocol


def _while_alive(callback, context):
    process = PROCESS.get() if context is None else context.get(PROCESS)
    return partial(process.run, callback) if process else callback
