import json

from attrs import evolve

from support.accounts import beat
from support.careers import open_room
from support.servers import serving, stored
from trialmaster.server import ledger
from trialmaster.server.maintenance import retention
from trialmaster.server.maintenance.retention import DAY, sweep_contents, sweep_replays
from trialmaster.server.rooms.contents import content_of
from trialmaster.server.rooms.contents import pin as pin_content
from trialmaster.server.store.schema.core import content_parts, contents, journal, records


async def age(server, column, days, **which):
    change = column.table.update().filter_by(**which).values({column: column - days * DAY})
    await server.app.store.write(lambda connection: connection.execute(change))


async def test_old_replays_go_and_results_and_the_ledger_stay(tmp_path, database, monkeypatch):
    monkeypatch.setattr(retention, "BATCH", 1)
    async with serving(tmp_path, database=database) as server:
        ash, played = await server.guest("Ash"), []
        for days in (40, 31, 29):
            await beat(server, ash, await server.guest("Bo"))
            played.append(ash.room)
            await age(server, records.c.ended, days, room=ash.room)
            ash = await server.again(ash)
        await sweep_replays(server.app.store, None)
        assert await stored(server, records.c.room) == set(played), "no setting keeps them all"
        assert await stored(server, journal.c.room) == set()
        history, wallet = await ash.ok("history.list"), await ash.ok("wallet")

    async with serving(tmp_path, database=database, keep_replays=30) as server:
        while await stored(server, records.c.room) != {played[-1]}:
            pass  # The sweep begins with the server.
        ash = await server.again(ash)
        assert (await ash.ok("history.list"))["matches"] == history["matches"]
        assert (await ash.ok("wallet"))["valor"] == wallet["valor"] > 0
        assert (await server.app.store.read(ledger.audit)).faults == []
        status, body = await server.get(f"/api/replays/{played[0]}")
        assert (status, json.loads(body)["code"]) == (404, "not_found")
        assert "no longer kept" in json.loads(body)["message"]
        assert "no longer kept" in (await ash.ask("room.watch", room=played[1]))["message"]
        assert "no such room" in (await ash.ask("room.watch", room="r_never"))["message"]
        assert (await server.get(f"/api/replays/{played[-1]}"))[0] == 200


async def test_content_goes_when_no_room_has_it_and_no_server_offers_it(tmp_path, database):
    async with serving(tmp_path, database=database) as server:
        app = server.app

        def edition(name):
            return evolve(app.manager.library, seasons={name: name.encode()})

        async def pin(name):
            content = content_of(edition(name))
            await app.store.write(lambda c: pin_content(c, content))
            return content.hash

        (offered,) = await stored(server, contents.c.hash)
        await app.manager.use_library(edition("in play"))
        await open_room(await server.guest())
        in_play, _ = await pin("in play"), await pin("forgotten")
        await pin("another node's")
        await age(server, contents.c.pinned, 2)
        elsewhere = await pin("another node's")
        await sweep_contents(app.store, app.catalog)
        assert await stored(server, contents.c.hash) == {offered, in_play, elsewhere}
        scripts = await stored(server, content_parts.c.data)
        assert scripts >= {b"in play", b"another node's"}
        assert b"forgotten" not in scripts
