"""What is particular to PostgreSQL, where many servers write at once."""

import re
import secrets
import time
from functools import partial
from typing import Any
from urllib.parse import unquote, urlsplit

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url

from trialmaster.server.store.errors import StoreError

CLUSTER = 0
"""The application name of all nodes' connections. A lone server makes up its own."""

_MIGRATING, _SERVING, _REVISION = 0x544D_0001, 0x544D_0002, 0x544D_0003  # Kinds of advisory lock.
_CLASHES = ("40001", "40P01", "23505")  # A serialization failure, a deadlock, a duplicate key.

# Each side gives up on a silent network within seconds. The URL may set these otherwise.
_CLIENT = {
    "application_name": "trialmaster",
    "client_encoding": "utf8",
    "connect_timeout": "3",
    "keepalives_idle": "2",
    "keepalives_interval": "1",
    "keepalives_count": "3",
    "tcp_user_timeout": "5000",
}
_SESSION = """
    SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 1; SET tcp_keepalives_count = 3;
    SET tcp_user_timeout = '8s';
    SET idle_in_transaction_session_timeout = '3s';
    SET lock_timeout = '5s';
    SET statement_timeout = '10s'
"""
"""A frozen server loses its locks before those who wait for them give up."""
_DURABLE = """
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'
"""
"""Any other value already waits for the disk."""
_ENCODINGS = "UTF8", "SQL_ASCII"  # The second stores UTF-8 as it comes.
_LOCATION = """
    SELECT concat_ws(' ', system_identifier, timeline_id, 'world'::regclass::oid)
    FROM pg_control_system(), pg_control_checkpoint()
"""
"""`pg_restore` makes the table anew, and recovery to an earlier time begins a new timeline."""
_SEVERAL_HOSTS = re.compile(r"([\w+]+://(?:[^@]*@)?)([^/?@]*,[^/?@]*)((?:[/?][^@]*)?)")
_RIVALS = """
    SELECT 1 FROM pg_locks JOIN pg_database ON pg_database.oid = database
    WHERE datname = current_database() AND locktype = 'advisory' AND objsubid = 2
    AND classid = %s::int AND objid != %s::int
"""
_OTHER_RELEASES = """
    WITH held AS (
        SELECT pid, classid, objid FROM pg_locks JOIN pg_database ON pg_database.oid = database
        WHERE datname = current_database() AND locktype = 'advisory' AND objsubid = 2
    )
    SELECT pid FROM held WHERE classid = %s::int
    EXCEPT SELECT pid FROM held WHERE classid = %s::int AND objid = %s::int
"""


def lone_mark() -> int:
    return 1 + secrets.randbits(30)


def parse_url(url: str) -> URL:
    """SQLAlchemy takes libpq's list of hosts only as a query."""
    if (parts := _SEVERAL_HOSTS.fullmatch(url)) is None:
        return make_url(url)
    servers = [urlsplit(f"//{each}") for each in parts[2].split(",")]
    address = make_url(parts[1] + parts[3])
    query = {
        "host": ",".join(unquote(server.hostname or "") for server in servers),
        "port": ",".join(str(server.port or 5432) for server in servers),
        "target_session_attrs": "read-write",
    }
    return address.set(query={**query, **address.query})


def engine_for(address: URL, mark: int | None, revision: int = 0) -> Engine:
    """A server gives its mark and the revision of its schema. A command gives neither."""
    try:
        engine = create_engine(
            address.set(drivername="postgresql+psycopg", query={**_CLIENT, **address.query}),
            hide_parameters=True,
            pool_pre_ping=True,
            isolation_level="READ COMMITTED",
            use_native_hstore=False,
        )
    except ImportError as error:
        message = "PostgreSQL needs its driver: pip install 'trialmaster[cluster]'"
        raise StoreError(message) from error
    event.listen(engine, "connect", _adapt)
    event.listen(engine, "connect", _require_safe_storage)
    if mark is not None:
        event.listen(engine, "connect", partial(_prepare, mark, revision))
    return engine


def location(connection: Connection) -> str:
    return str(connection.exec_driver_sql(_LOCATION).scalar_one())


def begin_reading(connection: Connection) -> None:
    """A read holds up nothing but a migration, so it may think for long: it may pair a round."""
    connection.exec_driver_sql(
        "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ;"
        " SET LOCAL idle_in_transaction_session_timeout = '60s'"
    )


def begin_writing(connection: Connection, *, alone: bool) -> None:
    """Writes run side by side and may clash. One that runs alone cannot.

    The lock is a table's, since an advisory lock is taken by a SELECT. That would fix the snapshot
    before the wait, and so hide what was written alone meanwhile.
    """
    connection.exec_driver_sql(
        "LOCK alembic_version IN EXCLUSIVE MODE"
        if alone
        else "SET TRANSACTION ISOLATION LEVEL SERIALIZABLE; LOCK alembic_version IN ROW SHARE MODE"
    )


def begin_migrating(connection: Connection) -> None:
    """Of servers that start together, one migrates, for as long as it takes, and the rest wait."""
    connection.exec_driver_sql(
        "SET LOCAL lock_timeout = 0; SET LOCAL statement_timeout = 0;"
        " SET LOCAL idle_in_transaction_session_timeout = '30s';"
        f" SELECT pg_advisory_xact_lock({_MIGRATING}, 0)"
    )


def is_served_by_another_release(connection: Connection, revision: int) -> bool:
    """Whether a server with another schema is connected. 0.1.0 states none."""
    asked = _SERVING, _REVISION, revision
    return connection.exec_driver_sql(_OTHER_RELEASES, asked).first() is not None


def clashed(error: Exception) -> bool:
    """Whether the write may have failed only because of another."""
    return _state(error) in _CLASHES


def is_unfit(error: Exception) -> bool:
    """Whether a value was too large for its column, or for its index."""
    return _state(error).startswith(("22", "54"))


def _state(error: Exception) -> str:
    return getattr(getattr(error, "orig", None), "sqlstate", None) or ""


def _adapt(connection: Any, _: object) -> None:
    """PostgreSQL's text cannot hold NUL. To refuse one could keep a match from ever settling."""
    from psycopg.adapt import Dumper  # The driver is an extra.

    class Text(Dumper):
        def dump(self, obj: str) -> bytes:
            return obj.replace("\0", "\N{REPLACEMENT CHARACTER}").encode()

    connection.adapters.register_dumper(str, Text)


def _require_safe_storage(connection: Any, _: object) -> None:
    if (encoding := connection.info.parameter_status("server_encoding")) not in _ENCODINGS:
        connection.close()
        raise StoreError(
            f"The PostgreSQL database is in {encoding}, which cannot hold every name."
            " It must be UTF-8: createdb --encoding=UTF8 --template=template0 NAME"
        )
    connection.execute(_DURABLE)
    connection.commit()


def _prepare(mark: int, revision: int, connection: Any, _: object) -> None:
    """Every connection carries its server's mark, so the claim comes back after an outage."""
    connection.execute(_SESSION)
    for lock in ((_REVISION, revision), (_SERVING, mark)):
        connection.execute("SELECT pg_advisory_lock_shared(%s::int, %s::int)", lock)
    for _ in range(10):  # A server that has just stopped takes a moment to be forgotten.
        rival = connection.execute(_RIVALS, (_SERVING, mark)).fetchone()
        connection.commit()
        if not rival:
            return
        time.sleep(0.1)
    connection.close()
    raise StoreError(
        "Another server is using this database. Stop it first, or give every server --nats."
    )
