import pytest
from sqlalchemy import func, select

from support.accounts import account
from support.servers import eventually, serving
from support.tournaments import RunningTournament, calls
from trialmaster.server.store.schema.core import records
from trialmaster.server.tournaments import storage
from trialmaster.server.tournaments.tournament import Change, Tournament


async def test_a_restart_while_a_round_opens_leaves_one_room_for_each_pairing(tmp_path):
    async with serving(tmp_path) as server:
        host, manager = await account(server, "Host", "organizer"), server.app.manager
        cup = await RunningTournament.of(server, host, 8, delay_seconds=3600)
        really_open = manager.open

        async def open_only_two(settings, sit, key):
            if settings.tournament.game > 2:
                raise OSError("The power has gone.")
            return await really_open(settings, sit, key)

        manager.open = open_only_two
        await cup.do("start")
        await eventually(lambda: len(manager.rooms) == 2)
        opened, (first, *_, last) = set(manager.rooms), cup.players
        playing = await cup.sit("R1-1", first, last)
        await first.step()

    async with serving(tmp_path) as server:
        cup.host, manager = await server.again(host), server.app.manager
        await cup.do("start")
        rooms = {match["room"] for match in (await cup.do("get"))["matches"][:4]}
        assert opened < rooms == set(manager.rooms)
        assert len(rooms) == 4
        assert not await server.app.store.read(
            lambda c: c.scalar(select(func.count(records.c.room)))
        )
        assert len(calls(await server.again(cup.players[1]))) == 1
        fan = await server.guest("Fan")
        await fan.ok("room.watch", room=playing)
        assert fan.pushes == []


async def test_an_overtaken_draft_is_not_refused_for_prizes_paid_meanwhile(server, evening):
    await (await account(server, "Admin", "admin")).ok("event.grant", organizer="Host", amount=9)
    cup, store = await evening(2, prizes=[9]), server.app.store
    await cup.do("start")
    stored, version = await store.read(lambda connection: storage.load(connection, cup.id))
    await cup.beat("R1-1", *cup.players)
    await cup.places()
    stale = Change(Tournament.unpack(stored), 0)
    with pytest.raises(storage.VersionConflict):
        await store.write(lambda connection: storage.save(connection, stale, version, []))
