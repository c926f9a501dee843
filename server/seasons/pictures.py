"""The pictures that authors have sent."""

from collections.abc import Collection, Mapping

from sqlalchemy import Connection, select

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.episodes.pictures import MAX_PICTURES
from trialmaster.server.store.database import now
from trialmaster.server.store.schema.seasons import pictures


def add(connection: Connection, author: PlayerId, name: str, data: bytes) -> None:
    """Of those that no season has, an author keeps only enough for one."""
    latest = {"author": author, "added": now(connection)}
    if not connection.execute(pictures.update().filter_by(name=name), latest).rowcount:
        row = {"name": name, "data": data, "published": False}
        connection.execute(pictures.insert(), row | latest)
    waiting = select(pictures.c.name).filter_by(author=author, published=False)
    old = connection.scalars(waiting.order_by(pictures.c.added.desc()).offset(MAX_PICTURES))
    connection.execute(pictures.delete().where(pictures.c.name.in_(list(old))))


def sent(connection: Connection, names: Mapping[str, str]) -> dict[str, bytes]:
    """Takes and gives them by their paths."""
    query = select(pictures.c.name, pictures.c.data).where(pictures.c.name.in_(names.values()))
    found = {row.name: row.data for row in connection.execute(query)}
    for path, name in names.items():
        if name not in found:
            message = f"The picture for `{path}` has not been sent. Use `season.add_picture` first."
            raise Refused("not_found", message, "pictures")
    return {path: found[name] for path, name in names.items()}


def publish(connection: Connection, names: Collection[str]) -> None:
    marked = pictures.update().where(pictures.c.name.in_(names)).values(published=True)
    if connection.execute(marked).rowcount < len(set(names)):
        raise Refused("not_found", "A picture was dropped meanwhile. Publish again.", "pictures")


def published(connection: Connection, name: str) -> bytes | None:
    data: bytes | None = connection.scalar(
        select(pictures.c.data).filter_by(name=name, published=True)
    )
    return data
