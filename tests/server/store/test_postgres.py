"""Several servers on one PostgreSQL."""

import asyncio
import secrets
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack

import pytest
from sqlalchemy import func, select, text

from support.services import Postgres
from support.wallets import post, wallet
from trialmaster.client_sdk.errors import Refused
from trialmaster.server import ledger
from trialmaster.server.ledger import MINT
from trialmaster.server.store.database import open_database, serving, writing
from trialmaster.server.store.errors import StoreError
from trialmaster.server.store.idempotency import Key, once
from trialmaster.server.store.players import add_player
from trialmaster.server.store.schema.core import contents, journal, players, rooms
from trialmaster.server.store.store import Store

BLANKS = {str: "", int: 1, bool: False, bytes: b""}


@pytest.fixture
async def node(tmp_path):
    """Opens a server's store."""
    async with AsyncExitStack() as stack:

        def open_store(url, *, clustered=True):
            store = Store(stack.enter_context(serving(tmp_path, url, clustered=clustered)))
            stack.push_async_callback(store.close)
            return store

        yield open_store


def add_rooms(store, *ids):
    blank = {c.name: BLANKS[c.type.python_type] for c in rooms.columns if not c.nullable}
    with writing(store.engine) as connection:
        connection.execute(contents.insert(), {"hash": "", "pinned": 0, "library": b""})
        connection.execute(rooms.insert(), [blank | {"id": each, "code": each} for each in ids])


def row(room, number, epoch):
    blank = {"input": b"", "rolled": 0, "shown": b"", "snapshot": None}
    return {"room": room, "number": number, "epoch": epoch, **blank}


async def codes(*writes):
    results = await asyncio.gather(*writes, return_exceptions=True)
    return [result.code if isinstance(result, Refused) else result for result in results]


async def until_one_waits(store):
    query = text("SELECT count(*) FROM pg_locks WHERE NOT granted")
    while not await store.read(lambda connection: connection.scalar(query)):  # noqa: ASYNC110
        await asyncio.sleep(0.01)


def count_players(connection):
    return connection.scalar(select(func.count()).select_from(players))


def take_the_last_place(connection, meanwhile=lambda: None):
    if count_players(connection):
        raise Refused("room_full", "It is taken.")
    meanwhile()
    add_player(connection, "Ash")


async def test_two_writes_that_both_found_a_place_free_do_not_both_take_it(node, postgres):
    stores, both_have_looked = [node(postgres), node(postgres)], threading.Barrier(2)
    waits = [both_have_looked.wait] * 2

    def job(connection):
        take_the_last_place(connection, waits.pop() if waits else lambda: None)

    assert set(await codes(*(store.write(job) for store in stores))) == {None, "room_full"}
    assert await stores[0].read(count_players) == 1


async def test_a_write_that_waited_for_one_that_ran_alone_sees_what_it_wrote(node, postgres):
    store = node(postgres)
    with writing(store.engine) as connection:
        take_the_last_place(connection)
        late = asyncio.create_task(store.write(take_the_last_place))
        await until_one_waits(store)
    assert await codes(late) == ["room_full"]


async def test_nodes_that_race_neither_overdraw_nor_repeat_a_key(node, postgres):
    stores = [node(postgres) for _ in range(3)]
    await post(stores[0], "grant", MINT, "ash", 25)

    async def shop(store):
        def buy(connection, key):
            transfer = ledger.Transfer(secrets.token_hex(8), "ash", "bo", "valor", 1, "test")
            receipt = {"receipt": transfer.key}
            return once(connection, key, lambda: ledger.post(connection, transfer) or receipt)

        keys = [Key("ash", str(n), "") for n in range(30)]
        return [(await codes(store.write(lambda c, key=key: buy(c, key))))[0] for key in keys]

    first, *others = await asyncio.gather(*map(shop, stores))
    assert others == [first, first]
    assert first[25:] == ["insufficient_points"] * 5
    assert (await wallet(stores[0], "bo"))["valor"] == 25
    assert await stores[0].read(ledger.audit) == ledger.Audit(26, 2, [])


async def test_an_old_owners_row_is_refused_and_the_rest_of_its_group_is_not(node, postgres):
    store = node(postgres)
    add_rooms(store, "kept", "lost")
    with store.engine.begin() as heir:
        heir.execute(rooms.update().filter_by(id="lost").values(epoch=2))
        appends = [store.append(row("kept", 1, 1)), store.append(row("lost", 1, 1))]
        await until_one_waits(store)
    assert await codes(*appends) == [None, "unavailable"]
    again = [row("kept", 1, 1), row("kept", 2, 1), row("lost", 1, 2), row("lost", 2, 1)]
    assert await codes(*map(store.append, again)) == ["unavailable", None, None, "unavailable"]
    stored = await store.read(lambda connection: connection.execute(select(journal)).all())
    assert sorted(each[:3] for each in stored) == [("kept", 1, 1), ("kept", 2, 1), ("lost", 1, 2)]


async def test_a_node_frozen_in_a_transaction_does_not_block_its_heir(node, postgres):
    frozen, heir = node(postgres), node(postgres)
    add_rooms(frozen, "room")
    holds, thaws = threading.Event(), threading.Event()

    def freeze(connection):
        connection.execute(rooms.update().values(snapshot=b"stale"))
        holds.set()
        thaws.wait()

    writing_on = asyncio.create_task(frozen.write(freeze))
    await asyncio.to_thread(holds.wait)
    try:
        await heir.write(lambda connection: connection.execute(rooms.update().values(epoch=2)))
    finally:
        thaws.set()
    assert await codes(writing_on) == ["unavailable"]
    query = select(rooms.c.epoch, rooms.c.snapshot)
    assert await frozen.write(lambda connection: connection.execute(query).one()) == (2, b"")


async def test_a_value_that_does_not_fit_is_refused_alone(node, postgres):
    store = node(postgres)
    writes = [post(store, secrets.token_hex(5000), MINT, "ash", 1)]
    writes += [post(store, "huge", MINT, "ash", 2**63), post(store, "fine", MINT, "ash", 1)]
    assert await codes(*writes) == ["bad_request", "bad_request", None]


async def test_an_outage_gives_unavailable_and_a_lone_server_then_has_its_claim_again(node):
    with Postgres() as service:
        url = service.emptied().replace("@", ":secret@")
        store = node(url, clustered=False)
        await post(store, "before", MINT, "ash", 1)
        service.stop()
        during = post(store, "during", MINT, "ash", 10), wallet(store, "ash")
        assert await codes(*during) == ["unavailable"] * 2
        with pytest.raises(StoreError, match=r"Cannot open.*refused") as refusal:
            node(url)
        assert "secret" not in str(refusal.value)
        service.start()
        await post(store, "after", MINT, "ash", 100)
        service.restart()
        assert (await wallet(store, "ash"))["valor"] == 101
        with pytest.raises(StoreError, match="Another server"):
            node(url)


async def test_a_lone_server_cannot_join_a_cluster(node, postgres):
    node(postgres)
    with pytest.raises(StoreError, match="give every server --nats"):
        node(postgres, clustered=False)


def test_nodes_that_start_together_migrate_once(tmp_path, postgres):
    with ThreadPoolExecutor() as threads:
        engines = list(threads.map(lambda _: open_database(tmp_path, postgres), range(3)))
    for engine in engines:
        with engine.connect() as connection:
            assert connection.scalar(text("SELECT count(*) FROM alembic_version")) == 1
        engine.dispose()


def test_a_missing_driver_is_named(tmp_path, postgres, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StoreError, match=r"pip install 'trialmaster\[cluster\]'"):
        open_database(tmp_path, postgres)
