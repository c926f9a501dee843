"""What is deleted once it is old, and what never is."""

from support.accounts import account, beat, make_party
from support.careers import adopt, endow
from support.servers import stored
from support.services import on_both_databases
from support.sleeping import abandon
from support.tournaments import RunningTournament
from trialmaster.server.maintenance.retention import sweep_rows
from trialmaster.server.store.schema.core import players, request_keys
from trialmaster.server.store.schema.social import parties

DAY = 24 * 3600


async def sweep_after(server, days):
    server.app.clock.set(days * DAY)
    await sweep_rows(server.app.store, server.app.presence.online_among)


async def hang_up(server, *peers):
    for peer in peers:
        await peer.socket.close()
    await (await server.dial()).ok("ping")


@on_both_databases
async def test_only_a_guest_with_nothing_to_lose_is_deleted(server):
    idle, online, returning, owner, granted, winner, loser = [
        await server.guest(f"Guest {n}") for n in range(7)
    ]
    await idle.ok("profile.pronouns", pronouns="she")
    await winner.ok("chat.mute", player=idle.player)
    await adopt(owner)
    await endow(server, granted, valor=1)
    await beat(server, winner, loser)
    host = await account(server, "Host", "organizer")
    (entrant,) = (await RunningTournament.of(server, host, 1)).players
    paused = await abandon(server, mode="gauntlet", seats=1)
    kept = [returning, owner, granted, winner, loser, host, entrant, paused]
    await hang_up(server, idle, *kept)

    await sweep_after(server, 29)
    assert idle.player in await stored(server, players.c.id)
    await hang_up(server, await server.again(returning))
    await sweep_after(server, 2)
    assert await stored(server, players.c.id) == {peer.player for peer in (online, *kept)}
    assert await (await server.dial()).refusal("hello", token=idle.token) == "unauthenticated"
    assert (await server.again(paused)).hello["rooms"] == [paused.room]


@on_both_databases
async def test_a_guest_who_stays_away_for_a_week_leaves_the_party(server):
    (gone, stays), empty = await make_party(server, 2), await make_party(server, 2)
    await hang_up(server, gone, *empty)
    await sweep_after(server, 6)
    assert len(await stored(server, parties.c.id)) == 2
    await sweep_after(server, 2)
    party = (await stays.ok("party.get"))["party"]
    assert (party["leader"], len(party["members"])) == (stays.player, 1)
    assert await stored(server, parties.c.id) == {party["id"]}


@on_both_databases
async def test_a_key_is_kept_for_thirty_days(server):
    ash = await server.guest()
    first = await ash.ok("room.create", mode="arena", key="old")
    await sweep_after(server, 29)
    assert (await ash.ok("room.create", mode="arena", key="old"))["room"] == first["room"]
    await ash.ok("room.create", mode="arena", key="new")
    await sweep_after(server, 2)
    assert await stored(server, request_keys.c.key) == {"new"}
