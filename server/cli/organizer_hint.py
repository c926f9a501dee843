"""What `serve` tells an operator whose server has nobody to run an event."""

import shlex

import typer
from sqlalchemy import select

from trialmaster.client_sdk.errors import Refused
from trialmaster.server.settings import Settings
from trialmaster.server.store.schema.core import players
from trialmaster.server.store.store import Store


async def print_organizer_hint(store: Store, settings: Settings) -> None:
    query = select(players.c.id).where(players.c.role.in_(("organizer", "admin"))).limit(1)
    try:
        if await store.read(lambda connection: connection.scalar(query)):
            return
    except Refused:
        return  # The database has just gone away, which the server outlasts.
    # A database's URL may hold a password.
    data = shlex.quote(str(settings.data.resolve()))
    where = "--database URL" if settings.database else f"--data {data}"
    typer.echo("To run events, make an organizer's account. An admin's can also grant prizes:")
    typer.echo(f"  trialmaster account create NAME --role organizer {where}")
