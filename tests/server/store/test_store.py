import asyncio
import importlib
import pkgutil

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import select, text
from sqlalchemy.exc import DBAPIError
from typer.testing import CliRunner

from support.wallets import post, wallet
from trialmaster.client_sdk.errors import Refused
from trialmaster.server import ledger
from trialmaster.server.cli import app
from trialmaster.server.ledger import MINT
from trialmaster.server.store import schema
from trialmaster.server.store.database import open_database, reading, serving, writing
from trialmaster.server.store.errors import StoreError
from trialmaster.server.store.players import add_player
from trialmaster.server.store.schema.core import players


def command(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_the_migrations_build_the_schema(store):
    for module in pkgutil.iter_modules(schema.__path__):
        importlib.import_module(f"{schema.__name__}.{module.name}")
    with store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_a_database_from_a_newer_release_is_refused(store, tmp_path, database):
    with writing(store.engine) as connection:
        connection.execute(text("INSERT INTO alembic_version VALUES ('9999')"))
    with pytest.raises(StoreError, match="newer release"):
        open_database(tmp_path, database)


async def test_the_three_currencies_are_kept_apart(store):
    for amount, currency in enumerate(ledger.CURRENCIES, 1):
        await post(store, currency, MINT, "ash", amount, currency)
    assert await wallet(store, "ash") == {"honor": 1, "valor": 2, "auctorati": 3}


async def test_a_refused_write_does_not_fail_its_group(store):
    await post(store, "grant", MINT, "ash", 100)
    stray = {"room": "r_none", "number": 1, "epoch": 1, "input": b"", "rolled": 0, "shown": b""}
    stray["snapshot"] = None
    writes = [post(store, f"buy {n}", "ash", MINT, 60) for n in range(3)]
    writes += [post(store, "grant", MINT, "ash", 100), store.append(stray)]
    writes += [post(store, "gift", "ash", "bo", 10)]
    results = await asyncio.gather(*writes, return_exceptions=True)
    codes = [result.code if isinstance(result, Refused) else result for result in results]
    assert codes == [None, *["insufficient_points"] * 2, *["unavailable"] * 2, None]
    assert (await wallet(store, "ash"))["valor"] == 30
    assert await store.read(ledger.audit) == ledger.Audit(3, 2, [])


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE balances SET amount = -1",
        "UPDATE entries SET amount = 0",
        "DELETE FROM entries",
        "UPDATE transfers SET cause = ''",
    ],
)
async def test_the_database_itself_forbids_an_overdraft_and_a_rewrite(store, statement):
    await post(store, "grant", MINT, "ash", 100)
    with pytest.raises(DBAPIError), writing(store.engine) as connection:
        connection.execute(text(statement))


async def test_the_audit_finds_a_balance_that_was_tampered_with(store, database):
    await post(store, "grant", MINT, "ash", 100)
    assert command("ledger", "audit", "--database", database).exit_code == 0
    await store.write(lambda connection: connection.execute(text("UPDATE balances SET amount = 7")))
    result = command("ledger", "audit", "--database", database)
    assert (result.exit_code, "ash holds 7 valor" in result.stdout) == (1, True)


def test_the_audit_does_not_vouch_for_a_database_that_is_not_there(database):
    result = command("ledger", "audit", "--database", database)
    assert (result.exit_code, "There is no" in result.stderr) == (1, True)


async def test_a_balance_may_pass_32_bits(store):
    await post(store, "grant", MINT, "ash", 2**40)
    await post(store, "buy", "ash", MINT, 2**39)
    assert (await wallet(store, "ash"))["valor"] == 2**39
    assert await store.read(ledger.audit) == ledger.Audit(2, 1, [])


async def test_incomes_posted_together_repay_a_debt_once(store):
    await post(store, "owed", MINT, ledger.DEBT + "ash", 50)
    incomes = [ledger.Transfer(f"pay {n}", MINT, "ash", "valor", 2, "test") for n in range(40)]
    await store.write(lambda connection: ledger.post(connection, *incomes))
    assert (await wallet(store, "ash"))["valor"] == 30
    assert (await wallet(store, ledger.DEBT + "ash"))["valor"] == 0
    assert (await store.read(ledger.audit)).faults == []


async def test_text_with_a_nul_is_stored_and_found_again(store):
    await post(store, "a\0key", MINT, "a\0sh", 5)
    assert (await wallet(store, "a\0sh"))["valor"] == 5
    assert (await wallet(store, "a"))["valor"] == 0


async def test_a_read_sees_one_moment(store):
    with reading(store.engine) as connection:
        assert connection.execute(select(players)).all() == []
        await store.write(lambda c: add_player(c, "Ash"))
        assert connection.execute(select(players)).all() == []


async def test_each_commit_is_timed(store):
    times = []
    store.committed = times.append
    await asyncio.gather(*(post(store, f"grant {n}", MINT, "ash", 1) for n in range(5)))
    assert len(times) == 1
    assert times[0] > 0


def test_a_second_server_is_refused_until_the_first_has_stopped(tmp_path, database):
    with serving(tmp_path, database):
        with pytest.raises(StoreError, match="Another server"), serving(tmp_path, database):
            pass
        assert command("ledger", "audit", "--database", database).exit_code == 0
    with serving(tmp_path, database):
        pass


def test_a_cluster_on_sqlite_is_refused(tmp_path):
    with pytest.raises(StoreError, match="needs PostgreSQL"), serving(tmp_path, clustered=True):
        pass


@pytest.mark.parametrize(
    "url",
    [
        "mysql://ash:secret@127.0.0.1/world",
        "postgresql://ash:secret/world",
        "postgresql://ash:my@secret@127.0.0.1/world",
        "ash:secret",
        "sqlite://",
    ],
)
def test_a_bad_url_is_explained_without_its_password(url):
    result = command("ledger", "audit", "--database", url)
    assert (result.exit_code, "URL" in result.stderr, "secret" in result.output) == (1, True, False)
