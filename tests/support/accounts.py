"""Players with accounts, made without the cost of a password."""

from trialmaster.modes.match import Effort
from trialmaster.server.accounts import registry
from trialmaster.server.clock import DAY
from trialmaster.server.store.players import issue_token
from trialmaster.server.store.schema.core import players


async def account_token(server, name, role):
    def create(connection):
        return issue_token(connection, registry.create(connection, name, role).id)

    return await server.app.store.write(create)


async def account(server, name, role="player", **hello):
    return await server.guest(token=await account_token(server, name, role), **hello)


def pushed(peer, kind):
    return [push for push in peer.pushes if push["type"] == kind]


async def closed(peer):
    await peer.reader
    return peer.socket.close_code


async def make_party(server, size):
    peers = [await server.guest(f"Member {number}") for number in range(size)]
    code = (await peers[0].ok("party.create"))["party"]["code"]
    for peer in peers[1:]:
        await peer.ok("party.join", code=code)
    return peers


def as_if_fought(server, room, turns=5):
    """Everybody in the room has played so many turns, and no die has decided anything."""
    for sitter in server.app.manager.rooms[room].engine.seats.values():
        sitter.turns, sitter.bot_played = (
            ([], True) if sitter.bot else ([Effort.FULL] * turns, False)
        )


async def age(server, *peers):
    """They came two days ago."""
    old = players.update().where(players.c.id.in_([peer.player for peer in peers]))
    earlier = old.values(created=players.c.created - 2 * DAY)
    await server.app.store.write(lambda connection: connection.execute(earlier))


async def beat(server, winner, loser, turns=5, **terms):
    """One Arena match, which the loser concedes after so many turns. Returns the `ended` event."""
    room = await winner.ok("room.create", mode="arena", seats=2, **terms)
    await loser.ok("room.join", code=room["code"])
    as_if_fought(server, room["room"], turns)
    await loser.ok("room.leave", room=room["room"])
    await winner.until(lambda: winner.ended)
    return winner.events_of("ended")[-1]
