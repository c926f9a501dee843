"""`trialmaster account`. Every command works while the server runs."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from sqlalchemy import Connection, select

from trialmaster.client_sdk.errors import Refused
from trialmaster.server.accounts import guests, passwords, registry
from trialmaster.server.cli.common import (
    DEFAULTS,
    AsJson,
    Data,
    Database,
    database_at,
    fail,
    place_of,
    print_json,
)
from trialmaster.server.store.database import reading, writing
from trialmaster.server.store.name_rules import clean_name
from trialmaster.server.store.players import Player, issue_token
from trialmaster.server.store.schema.accounts import accounts
from trialmaster.server.store.schema.core import players

app = typer.Typer(help="Accounts, roles and passwords.", no_args_is_help=True)


class Role(StrEnum):
    player = "player"
    author = "author"
    organizer = "organizer"
    admin = "admin"


@app.command()
def create(
    name: str,
    role: Annotated[Role, typer.Option(help="What the account may do.")] = Role.player,
    data: Data = DEFAULTS.data,
    database: Database = None,
    as_json: AsJson = False,
) -> None:
    """Make an account, and print its token."""
    with _changing(data, database, create=True) as connection:
        player = registry.create(connection, name, role.value)
        token = issue_token(connection, player.id)
        first = not connection.scalar(select(players.c.id).where(players.c.id != player.id))
    if first:
        typer.echo(
            f"This is the first player of the world in {place_of(data, database)}.", err=True
        )
    text = f"{player.name} has the role {player.role}, and this token:\n{token}"
    _report(player, {"token": token}, text, as_json)


@app.command()
def reset_password(
    name: str, data: Data = DEFAULTS.data, database: Database = None, as_json: AsJson = False
) -> None:
    """Print a new password for an account, and sign it out everywhere."""
    password = passwords.random_password()
    hashed = passwords.hash_password(password)
    with _changing(data, database) as connection:
        player = registry.find(connection, name)
        if player.guest:
            fail(f"{player.name} is a guest, and has no password. Use `recover`.")
        registry.set_password(connection, player.id, hashed)
        passwords.forget_guesses(connection, login=registry.login_of(player.name))
    text = f"{player.name} is signed out everywhere, and has this password:\n{password}"
    _report(player, {"password": password}, text, as_json)


@app.command("guests")
def list_guests(
    name: str, data: Data = DEFAULTS.data, database: Database = None, as_json: AsJson = False
) -> None:
    """List the guests with a name, to find the one to recover."""
    with database_at(data, database) as engine, reading(engine) as connection:
        found = guests.named(connection, name)
    if as_json:
        print_json({"guests": found})
    else:
        typer.echo("\n".join(map(_guest_line, found)) or "There are none.")


def _guest_line(guest: guests.Guest) -> str:
    seen = datetime.fromtimestamp((guest["last_match"] or guest["created"]) / 1000)
    points = [f"{amount} {name.title()}" for name, amount in guest["wallet"].items() if amount]
    facts = [f"matches: {guest['matches']}", *points, *guest["characters"]]
    return f"{guest['player']}  {guest['name']}  {seen:%Y-%m-%d %H:%M}  {', '.join(facts)}"


@app.command()
def recover(
    guest: Annotated[str, typer.Argument(help="A guest's name or id.")],
    name: Annotated[str | None, typer.Option(help="For the account, if theirs is taken.")] = None,
    data: Data = DEFAULTS.data,
    database: Database = None,
    as_json: AsJson = False,
) -> None:
    """Give a guest who has lost their token an account, and print its password."""
    password = passwords.random_password()
    hashed = passwords.hash_password(password)
    with _changing(data, database) as connection:
        found = guests.find(connection, guest)
        try:
            registry.adopt(connection, found.id, clean_name(name or found.name), hashed)
        except Refused as refusal:
            fail(f"{refusal.message} Give another with --name.")
        player = registry.find(connection, found.id)
    text = f"{player.name} keeps everything, and signs in with this password:\n{password}"
    _report(player, {"password": password}, text, as_json)


@app.command("role")
def give_role(
    name: str,
    role: Role,
    data: Data = DEFAULTS.data,
    database: Database = None,
    as_json: AsJson = False,
) -> None:
    """Change an account's role."""
    with _changing(data, database) as connection:
        player = registry.find(connection, name)
        registry.set_role(connection, player, role.value)
    _report(player, {"role": role.value}, f"{player.name} has the role {role.value}.", as_json)


@app.command("list")
def list_accounts(
    role: Annotated[Role | None, typer.Option(help="Only those with this role.")] = None,
    data: Data = DEFAULTS.data,
    database: Database = None,
    as_json: AsJson = False,
) -> None:
    """List the accounts."""
    query = select(players.c.id.label("player"), players.c.name, players.c.role).join(accounts)
    if role:
        query = query.where(players.c.role == role.value)
    with database_at(data, database) as engine, reading(engine) as connection:
        rows = connection.execute(query.order_by(accounts.c.login)).all()
    if as_json:
        print_json({"accounts": [row._asdict() for row in rows]})
    else:
        lines = (f"{row.player}  {row.role:<9}  {row.name}" for row in rows)
        typer.echo("\n".join(lines) or "There are none.")


@contextmanager
def _changing(data: Path, database: str | None, *, create: bool = False) -> Iterator[Connection]:
    try:
        with database_at(data, database, create=create) as engine, writing(engine) as connection:
            yield connection
    except Refused as refusal:
        fail(refusal.message)


def _report(player: Player, more: dict[str, str], text: str, as_json: bool) -> None:
    if as_json:
        print_json({"player": player.id, "name": player.name, "role": player.role, **more})
    else:
        typer.echo(text)
