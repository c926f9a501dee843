"""Starting and stopping a server."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from typing import cast

from attrs import frozen
from websockets import CloseCode, NegotiationError, Subprotocol
from websockets.asyncio.server import Server, ServerConnection, serve

from trialmaster.cards.library import load_library
from trialmaster.client_sdk.wire import JSON, LARGEST_FRAME, MSGPACK
from trialmaster.episodes.shipped import with_shipped
from trialmaster.modes.registry import house_flaws
from trialmaster.server.gateway import limits
from trialmaster.server.gateway.caller import Caller
from trialmaster.server.gateway.dispatch import answer
from trialmaster.server.gateway.http import serve_get
from trialmaster.server.gateway.sockets import CLOSE_SECONDS, Socket
from trialmaster.server.store.database import serving
from trialmaster.server.store.store import Store
from trialmaster.server.world import Settings, World

FAREWELL_SECONDS = 0.5
GLANCES = 50


@frozen
class Running:
    world: World
    port: int


@asynccontextmanager
async def running(settings: Settings) -> AsyncIterator[Running]:
    library = with_shipped(load_library(settings.content, house_flaws))
    async with AsyncExitStack() as stack:
        database = serving(settings.data, settings.database, clustered=bool(settings.nats))
        store = Store(stack.enter_context(database))
        world = World(settings, library, store)
        store.committed = world.metrics.commit.observe
        stack.push_async_callback(store.close)
        server = await serve(
            lambda socket: _converse(Caller(world, cast(Socket, socket))),
            settings.host,
            settings.port,
            create_connection=cast(type[Socket], partial(Socket, world)),
            process_request=lambda socket, request: serve_get(world, cast(Socket, socket), request),
            select_subprotocol=_select_subprotocol,
            compression=None,
            max_size=LARGEST_FRAME,
            max_queue=None,  # Socket has its own flow control and keepalive.
            ping_interval=None,
            open_timeout=limits.HANDSHAKE_SECONDS,
            close_timeout=CLOSE_SECONDS,
            server_header=None,
            start_serving=False,
            backlog=1024,
        )
        stack.push_async_callback(_disconnect, world, server)
        stack.push_async_callback(world.stop)
        stack.push_async_callback(_send_away, world, server)
        await world.start()
        stack.callback(asyncio.create_task(world.metrics.take_pulse()).cancel)
        await server.start_serving()
        yield Running(world, next(iter(server.sockets)).getsockname()[1])


async def _converse(caller: Caller) -> None:
    caller.world.callers.add(caller)
    caller.await_hello()
    try:
        while (frame := await caller.socket.next_message()) is not None:
            if not caller.closing:
                caller.reply(await answer(caller, frame))
    finally:
        caller.world.callers.remove(caller)
        caller.release()


async def _send_away(world: World, server: Server) -> None:
    """Their answers are left unread for now, since storing the rooms matters more."""
    server.close(close_connections=False)
    for caller in list(world.callers):
        caller.close(CloseCode.SERVICE_RESTART, "The server is stopping. Come back soon.")
        caller.socket.transport.pause_reading()
    for _ in range(GLANCES):
        await asyncio.sleep(FAREWELL_SECONDS / GLANCES)
        if all(caller.socket.is_idle() for caller in world.callers):
            break


async def _disconnect(world: World, server: Server) -> None:
    """A request that is still under way ends as it would in a crash."""
    for caller in world.callers:
        caller.socket.transport.resume_reading()
    with suppress(TimeoutError):
        await asyncio.wait_for(server.wait_closed(), FAREWELL_SECONDS)
    for socket in list(world.sockets):
        socket.transport.abort()
    for handler in server.handler_tasks:
        handler.cancel()
    await server.wait_closed()


def _select_subprotocol(_: ServerConnection, asked: Sequence[Subprotocol]) -> Subprotocol | None:
    chosen = next((each for each in asked if each in (MSGPACK, JSON)), None)
    if asked and chosen is None:
        raise NegotiationError(f"ask for {MSGPACK} or {JSON}")
    return chosen
