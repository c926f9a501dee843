"""What the commands share: their common flags, and their ways of ending."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, NoReturn, TypeVar

import typer
from sqlalchemy import Engine

from trialmaster.cards.library import Library, load_library
from trialmaster.cards.problems import ContentError
from trialmaster.client_sdk import TrialmasterError, connect
from trialmaster.client_sdk.client import Client
from trialmaster.client_sdk.protocol.basics import Json
from trialmaster.client_sdk.terminal.text import printable
from trialmaster.modes.registry import house_flaws
from trialmaster.server.settings import Settings
from trialmaster.server.store.database import open_database, sqlite_path
from trialmaster.server.store.errors import StoreError

DEFAULTS = Settings()
TIMEOUT_SECONDS = 15

Data = Annotated[Path, typer.Option(envvar="TRIALMASTER_DATA", help="The server's data folder.")]
Database = Annotated[
    str | None,
    typer.Option(envvar="TRIALMASTER_DATABASE", help="A database URL, in place of the folder's."),
]
Content = Annotated[
    Path | None,
    typer.Option(
        envvar="TRIALMASTER_CONTENT",
        exists=True,
        help="A folder of your own Cards, maps and house numbers.",
    ),
]
Url = Annotated[str, typer.Option(envvar="TRIALMASTER_URL", help="The server's address.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]


def fail(message: object) -> NoReturn:
    typer.echo(printable(str(message)), err=True)
    raise typer.Exit(1)


def print_json(document: object) -> None:
    typer.echo(json.dumps(document, indent=2))


T = TypeVar("T")


def ask(url: str, token: str, kind: str, /, **fields: Any) -> Json:
    """One request to a running server."""
    return with_client(url, token, lambda client: client.request(kind, **fields))


def with_client(url: str, token: str, work: Callable[[Client], Awaitable[T]]) -> T:
    """On a connection that displaces nobody."""

    async def exchange() -> T:
        async with connect(url, token=token, control=True, patience=TIMEOUT_SECONDS) as client:
            return await work(client)

    try:
        return asyncio.run(exchange())
    except TrialmasterError as error:
        fail(error)


def library_with(content: Path | None) -> Library:
    try:
        return load_library(content, house_flaws)
    except ContentError as error:
        fail(error)


def place_of(data: Path, database: str | None) -> str:
    """Where a world is kept. A database's URL may hold a password, and is not repeated."""
    file = sqlite_path(data, database)
    return str(file.resolve()) if file else "that PostgreSQL database"


@contextmanager
def database_at(data: Path, database: str | None, *, create: bool = False) -> Iterator[Engine]:
    try:
        engine = open_database(data, database, create=create)
    except StoreError as error:
        fail(error)
    try:
        yield engine
    finally:
        engine.dispose()
