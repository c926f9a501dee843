"""The listening port, and the two steps in which it shuts down."""

import asyncio
from collections.abc import Callable
from functools import partial

from websockets import CloseCode

from trialmaster.server.transport.session import Sessions
from trialmaster.server.transport.sockets import Socket, SocketContext

SHUTDOWN_SECONDS = 0.5
SHUTDOWN_POLLS = 50


class Listener:
    def __init__(self, context: SocketContext, sessions: Sessions) -> None:
        self.sockets = context.sockets
        self._context = context
        self._sessions = sessions

    async def bind(self, host: str, port: int) -> int:
        """Returns the port. Connections are not accepted until `start`."""
        self._server = await asyncio.get_running_loop().create_server(
            partial(Socket, self._context), host, port, start_serving=False, backlog=1024
        )
        bound: int = self._server.sockets[0].getsockname()[1]
        return bound

    async def start(self) -> None:
        await self._server.start_serving()

    async def close_sessions(self) -> None:
        """The clients' answers are left unread for now, since storing the rooms matters more."""
        self._server.close()
        for session in list(self._sessions.all):
            session.close(CloseCode.SERVICE_RESTART, "The server is stopping. Come back soon.")
            session.socket.transport.pause_reading()
        await _wait_until(lambda: all(each.socket.is_idle() for each in self._sessions.all))

    async def disconnect(self) -> None:
        """A request that is still under way ends as it would in a crash."""
        self._server.close()
        for session in self._sessions.all:
            session.socket.transport.resume_reading()
        await _wait_until(lambda: not self._context.tasks)
        for socket in list(self.sockets):
            socket.transport.abort()
        for task in self._context.tasks:
            task.cancel()
        await asyncio.gather(*self._context.tasks, asyncio.sleep(0), return_exceptions=True)


async def _wait_until(done: Callable[[], bool]) -> None:
    for _ in range(SHUTDOWN_POLLS):
        await asyncio.sleep(SHUTDOWN_SECONDS / SHUTDOWN_POLLS)
        if done():
            return
