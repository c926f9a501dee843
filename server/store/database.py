"""Opening a database, bringing its schema up to date, and the kinds of transaction."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, inspect
from sqlalchemy.exc import ArgumentError, DBAPIError

from trialmaster.server.clock import SYSTEM_CLOCK, Clock
from trialmaster.server.store import postgres, sqlite
from trialmaster.server.store.errors import StoreError, cause_of

FILE_NAME = "trialmaster.db"

_FORMS = "The database URL should look like postgresql://user@host/name or sqlite:///path/to/file."
_OLDER_SERVER = (
    "A server of an earlier release is using this database, and could not go on after the upgrade."
    " A rolling upgrade is not possible: stop every server first. Nothing has been changed."
)


def now(connection: Connection) -> int:
    """Milliseconds since 1970, by the clock of the server whose connection this is."""
    clock: Clock = connection.get_execution_options().get("clock", SYSTEM_CLOCK)
    return clock.now()


def sqlite_path(data: Path, url: str | None = None) -> Path | None:
    """The database's file, or None if it is in PostgreSQL."""
    place = _place(data, url)
    return place if isinstance(place, Path) else None


def open_database(data: Path, url: str | None = None, *, create: bool = True) -> Engine:
    """For a command, which may run beside a server."""
    return _open(_place(data, url), None, create=create)


@contextmanager
def serving(data: Path, url: str | None = None, *, clustered: bool = False) -> Iterator[Engine]:
    """For a server. It has the database to itself, unless all are nodes of a cluster."""
    place = _place(data, url)
    if clustered and isinstance(place, Path):
        raise StoreError("A cluster needs PostgreSQL. Give --database postgresql://… with --nats.")
    with sqlite.sole_use(place) if isinstance(place, Path) else nullcontext():
        engine = _open(place, postgres.CLUSTER if clustered else postgres.lone_mark(), create=True)
        try:
            yield engine
        finally:
            engine.dispose()


def is_sqlite(database: Engine | Connection) -> bool:
    return database.dialect.name == "sqlite"


@contextmanager
def reading(engine: Engine) -> Iterator[Connection]:
    """A transaction that sees the database as of one moment."""
    with engine.connect() as connection:
        if is_sqlite(engine):
            sqlite.begin(connection, writing=False)
        else:
            postgres.begin_reading(connection)
        yield connection


@contextmanager
def writing(engine: Engine) -> Iterator[Connection]:
    """A transaction that runs alone, so what it reads stays true."""
    with engine.begin() as connection:
        begin_writing(connection, alone=True)
        yield connection


def begin_writing(connection: Connection, *, alone: bool) -> None:
    """If not `alone`, it may clash with another write, and fail."""
    if is_sqlite(connection):
        sqlite.begin(connection, writing=True)
    else:
        postgres.begin_writing(connection, alone=alone)


def _place(data: Path, url: str | None) -> Path | URL:
    """No message repeats the URL, which may hold a password."""
    if not url:
        return data / FILE_NAME
    try:
        address = postgres.parse_url(url)
    except (ArgumentError, ValueError):
        raise StoreError(_FORMS) from None
    if address.drivername == "sqlite" and address.database not in (None, "", ":memory:"):
        return Path(str(address.database))
    if address.drivername not in ("postgresql", "postgres", "postgresql+psycopg"):
        raise StoreError(_FORMS)
    if "@" in f"{address.host}{address.database}{address.query.keys()}":
        raise StoreError("In the database URL, write an @ within the password as %40.")
    return address


def _open(place: Path | URL, mark: int | None, *, create: bool) -> Engine:
    if isinstance(place, URL):
        name, engine = "the PostgreSQL database", postgres.engine_for(place, mark, _revision())
    elif create or place.exists():
        name, engine = str(place), sqlite.engine_for(place, serving=mark is not None)
    else:
        raise StoreError(f"There is no database at {place}.")
    try:
        if isinstance(place, Path):
            sqlite.make_private(place)
        elif not create and not inspect(engine).has_table("alembic_version"):
            raise StoreError("There is no Trialmaster world in that PostgreSQL database.")
        _migrate(engine, place, locked=mark is not None)
    except StoreError:
        engine.dispose()
        raise
    except (OSError, DBAPIError) as error:
        engine.dispose()
        raise StoreError(f"Cannot open {name}: {cause_of(error)}.") from error
    return engine


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", "trialmaster.server.store:migrations")
    return config


@cache
def _scripts() -> ScriptDirectory:
    return ScriptDirectory.from_config(_config())


def _revision() -> int:
    return int(_scripts().get_heads()[0])


def _migrate(engine: Engine, place: Path | URL, *, locked: bool) -> None:
    """`locked` says that this process holds a SQLite database's lock itself."""
    config, scripts = _config(), _scripts()
    with reading(engine) as connection:
        if _is_current(connection, scripts):
            return
    with engine.begin() as connection:
        if is_sqlite(engine):
            sqlite.begin(connection, writing=True)
        else:
            postgres.begin_migrating(connection)
        if not _is_current(connection, scripts):
            if isinstance(place, Path):
                in_use = not locked and _is_begun(connection) and sqlite.is_served(place)
            else:
                in_use = postgres.is_served_by_another_release(connection, _revision())
            if in_use:
                raise StoreError(_OLDER_SERVER)
            config.attributes["connection"] = connection
            command.upgrade(config, "head")


def _is_begun(connection: Connection) -> bool:
    return bool(MigrationContext.configure(connection).get_current_heads())


def _is_current(connection: Connection, scripts: ScriptDirectory) -> bool:
    stored = set(MigrationContext.configure(connection).get_current_heads())
    if not stored <= {script.revision for script in scripts.walk_revisions()}:
        raise StoreError("The database is from a newer release. Upgrade Trialmaster.")
    return stored == set(scripts.get_heads())
