"""Rooms that everybody has left."""

from support.servers import eventually
from trialmaster.server.rooms.attendance import AWAY_SECONDS
from trialmaster.server.rooms.manager import IDLE_SECONDS


async def abandon(server, **terms):
    """A player who has opened a room, and hung up. The room has paused."""
    peer = await server.guest("Ash")
    room = server.app.manager.rooms[(await peer.ok("room.create", **terms))["room"]]
    if peer.view["status"] == "waiting":
        await peer.ok("room.start", room=room.id)
    await peer.socket.close()
    await eventually(lambda: not room.subscribers)
    server.app.clock.advance(AWAY_SECONDS + 1)
    await eventually(lambda: room.entry.status == "paused")
    return peer


async def let_sleep(server):
    server.app.clock.advance(IDLE_SECONDS + 1)
    await server.app.manager.put_idle_to_sleep()
