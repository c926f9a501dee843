"""The libraries that rooms play with. Libraries share their rules and seasons, also on disk."""

import hashlib
from collections.abc import Collection

import msgspec
from attrs import evolve, frozen
from sqlalchemy import Connection, select

from trialmaster.cards.library import Library
from trialmaster.server.clock import DAY
from trialmaster.server.store.database import now
from trialmaster.server.store.formats import format_of, readable
from trialmaster.server.store.schema.core import content_parts as parts
from trialmaster.server.store.schema.core import content_uses as uses
from trialmaster.server.store.schema.core import contents, rooms

FORMAT = 2
WHOLE_LIBRARY_FORMAT = 1


class Manifest(msgspec.Struct):
    """The hashes of a library's parts."""

    format: int
    rules: str
    seasons: dict[str, str]


@frozen(eq=False)
class Content:
    hash: str
    library: Library
    manifest: Manifest


def content_of(library: Library) -> Content:
    seasons = {key: _hash(script) for key, script in library.seasons.items()}
    manifest = Manifest(FORMAT, _hash(_rules_of(library)), seasons)
    return Content(_hash(msgspec.msgpack.encode(manifest)), library, manifest)


def pin(connection: Connection, content: Content) -> None:
    """Stores it, or notes that a server still opens rooms with it."""
    pinned = {"pinned": now(connection)}
    if connection.execute(contents.update().filter_by(hash=content.hash), pinned).rowcount:
        return
    manifest, needed = content.manifest, _scripts_of([content])
    needed[manifest.rules] = _rules_of(content.library)
    stored = set(connection.scalars(select(parts.c.hash).where(parts.c.hash.in_(needed))))
    for digest in needed.keys() - stored:
        connection.execute(parts.insert(), {"hash": digest, "data": needed[digest]})
    row = {"hash": content.hash, "library": msgspec.msgpack.encode(manifest), **pinned}
    connection.execute(contents.insert(), row)
    connection.execute(uses.insert(), [{"content": content.hash, "part": each} for each in needed])


def load(connection: Connection, digest: str, loaded: Collection[Content]) -> Content:
    """It shares what it can with those that are in memory already."""
    stored = connection.execute(select(contents.c.library).filter_by(hash=digest)).scalar_one()
    if format_of(stored) == WHOLE_LIBRARY_FORMAT:
        return evolve(content_of(Library.unpack(stored)), hash=digest)
    manifest = msgspec.msgpack.decode(readable(stored, FORMAT, "content"), type=Manifest)

    def part(wanted: str) -> bytes:
        data: bytes = connection.execute(select(parts.c.data).filter_by(hash=wanted)).scalar_one()
        return data

    alike = (each.library for each in loaded if each.manifest.rules == manifest.rules)
    rules, scripts = next(alike, None) or Library.unpack(part(manifest.rules)), _scripts_of(loaded)
    seasons = {key: scripts.get(each) or part(each) for key, each in manifest.seasons.items()}
    return Content(digest, evolve(rules, seasons=seasons), manifest)


def drop_unused(connection: Connection) -> None:
    unused = contents.c.hash.not_in(select(rooms.c.content))
    connection.execute(contents.delete().where(contents.c.pinned < now(connection) - DAY, unused))
    connection.execute(parts.delete().where(parts.c.hash.not_in(select(uses.c.part))))


def _rules_of(library: Library) -> bytes:
    return evolve(library, seasons={}).pack()


def _scripts_of(loaded: Collection[Content]) -> dict[str, bytes]:
    return {
        digest: each.library.seasons[key]
        for each in loaded
        for key, digest in each.manifest.seasons.items()
    }


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
