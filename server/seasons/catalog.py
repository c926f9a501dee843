"""The seasons on offer: the shipped ones, and each published one's newest version."""

import asyncio
import base64
import zlib
from collections.abc import Callable
from functools import lru_cache
from typing import cast

import structlog
from attrs import asdict, evolve
from sqlalchemy import Connection, select

from trialmaster.cards.library import Library
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.admin import PublishedSeason
from trialmaster.client_sdk.protocol.catalog import SeasonEntry
from trialmaster.client_sdk.protocol.seasons import OwnSeason, ProblemView, Published, Withdrawn
from trialmaster.episodes.pictures import BadPicture, served_name
from trialmaster.episodes.shipped import shipped_pictures
from trialmaster.episodes.sources import hash_of
from trialmaster.modes.sole_survivor.script import FORMAT, Season, season_of
from trialmaster.server.rooms.manager import RoomManager
from trialmaster.server.seasons import pictures, subprocess_check
from trialmaster.server.store.database import now
from trialmaster.server.store.formats import readable
from trialmaster.server.store.players import Player
from trialmaster.server.store.schema.core import players
from trialmaster.server.store.schema.seasons import seasons
from trialmaster.server.store.store import Store

MAX_SEASONS = 50
SHOWN_PROBLEMS = 20

Scripts = dict[tuple[str, int], bytes]
"""By season and version."""

log = structlog.get_logger()


class SeasonCatalog:
    def __init__(self, store: Store, manager: RoomManager, on_change: Callable[[], None]) -> None:
        """`on_change` is called when a season is published or withdrawn through this server."""
        self.shipped = manager.library.seasons
        self.shipped_pictures = dict(shipped_pictures())
        self._store = store
        self._manager = manager
        self._on_change = on_change
        self._scripts: Scripts = {}
        self._checking = asyncio.Lock()
        self._refreshing = asyncio.Lock()

    async def refresh(self) -> None:
        """Rooms that are open keep the library that they were opened with."""
        async with self._refreshing:
            self._scripts = await self._store.read(lambda c: _offered(c, self._scripts))
            published = {season: script for (season, _), script in self._scripts.items()}
            offered = self.shipped | {k: v for k, v in published.items() if k not in self.shipped}
            await self._manager.use_library(evolve(self._manager.library, seasons=offered))

    async def picture(self, name: str) -> bytes:
        data = self.shipped_pictures.get(name)
        if data := data or await self._store.read(lambda c: pictures.published(c, name)):
            return data
        raise Refused("not_found", "There is no such picture.")

    async def add_picture(self, author: Player, encoded: str) -> str:
        try:
            data = base64.b64decode(encoded, validate=True)
            name = await asyncio.to_thread(served_name, data)
        except BadPicture as error:
            raise Refused("bad_request", " ".join(error.args[1:]), "data") from None
        except ValueError:
            raise Refused("bad_request", "`data` must be base64.", "data") from None
        await self._store.write(lambda c: pictures.add(c, author.id, name, data))
        return name

    async def publish(
        self, author: Player, texts: dict[str, str], names: dict[str, str]
    ) -> Published:
        files = {name: text.encode(errors="replace") for name, text in texts.items()}
        async with self._checking:
            images = await self._store.read(lambda c: pictures.sent(c, names))
            try:
                finding = await subprocess_check.check_in_subprocess(
                    files, images, evolve(self._manager.library, seasons={})
                )
            except TimeoutError:
                message = f"The check passed its limit of {subprocess_check.SECONDS} seconds."
                raise Refused("bad_request", message) from None
        if (script := finding.script) is None:
            errors = [problem for problem in finding.problems if problem.severity == "error"]
            told = "\n".join(map(str, errors[:SHOWN_PROBLEMS]))
            raise Refused("bad_request", f"The season does not pass `check`:\n{told}")
        season = await asyncio.to_thread(season_of, script)
        if not season.author:
            season = evolve(season, author=author.name)
            script = await asyncio.to_thread(season.pack)
        digest = hash_of({name: data.decode() for name, data in files.items()}, images)
        if season.id in self.shipped:
            raise Refused("forbidden", f"`{season.id}` is a shipped season. Give yours another id.")
        await self._store.write(lambda c: _add(c, author, season, digest, script))
        self._on_change()
        await self.refresh()
        warnings = [
            cast(ProblemView, asdict(problem)) for problem in finding.problems[:SHOWN_PROBLEMS]
        ]
        return {
            "season": season.id,
            "version": season.version,
            "hash": digest,
            "problems": warnings,
        }

    async def withdraw(self, author: Player, season: str, version: int) -> Withdrawn:
        def mark(connection: Connection) -> None:
            which = {"season": season, "version": version}
            owner = connection.scalar(select(seasons.c.author).filter_by(**which))
            if owner is None:
                raise Refused("not_found", f"No version {version} of `{season}` was published.")
            _check_owner(author, owner, season)
            connection.execute(seasons.update().filter_by(**which).values(withdrawn=True))

        await self._store.write(mark)
        self._on_change()
        await self.refresh()
        left = self._manager.library.seasons.get(season)
        return {"offered": season_of(left).version} if left else {}


def published(connection: Connection, offset: int, limit: int) -> list[PublishedSeason]:
    shown = [column for column in seasons.c if column.name != "script"]
    query = select(*shown, players.c.name).join(players)
    query = query.order_by(seasons.c.published.desc(), seasons.c.season, seasons.c.version.desc())
    return [
        {
            "season": row.season,
            "version": row.version,
            "author": {"player": row.author, "name": row.name},
            "at": row.published,
            "withdrawn": row.withdrawn,
        }
        for row in connection.execute(query.offset(offset).limit(limit))
    ]


def published_by(connection: Connection, author: Player) -> list[OwnSeason]:
    """The newest first."""
    query = select(seasons).filter_by(author=author.id)
    query = query.order_by(seasons.c.published.desc(), seasons.c.version.desc())
    return [
        OwnSeason(
            season=row.season,
            version=row.version,
            title=_unpack(row.script).title,
            at=row.published,
            withdrawn=row.withdrawn,
        )
        for row in connection.execute(query.limit(MAX_SEASONS))
    ]


def owned(connection: Connection, author: Player, season: str, version: int | None) -> Season:
    """By default its newest version."""
    query = select(seasons).filter_by(season=season).order_by(seasons.c.version.desc())
    row = connection.execute(
        (query.filter_by(version=version) if version else query).limit(1)
    ).first()
    if row is None:
        raise Refused("not_found", f"No such version of `{season}` was published.")
    _check_owner(author, row.author, season)
    return _unpack(row.script)


def _offered(connection: Connection, known: Scripts) -> Scripts:
    """Those that are known stay the same objects, so that libraries share them."""
    live = select(seasons.c.season, seasons.c.version).filter_by(withdrawn=False)
    newest = {row.season: row.version for row in connection.execute(live.order_by("version"))}
    offered = {}
    for key, version in sorted(newest.items()):
        query = select(seasons.c.script).filter_by(season=key, version=version)
        script = known.get((key, version)) or connection.execute(query).scalar_one()
        try:
            _unpack(script)
        except Refused as refusal:
            log.error("season is not offered", season=key, cause=refusal.message)
        else:
            offered[key, version] = script
    return offered


@lru_cache(maxsize=MAX_SEASONS)
def _unpack(packed: bytes) -> Season:
    """Called off the event loop, so that rooms find the season unpacked already."""
    readable(zlib.decompress(packed), FORMAT, "season")
    return season_of(packed)


def _check_owner(player: Player, owner: str, season: str) -> None:
    if player.id != owner and player.role != "admin":
        raise Refused("forbidden", f"`{season}` belongs to another author.")


def _add(
    connection: Connection, author: Player, season: Season, digest: str, script: bytes
) -> None:
    columns = seasons.c.version, seasons.c.author, seasons.c.hash, seasons.c.withdrawn
    query = select(*columns).filter_by(season=season.id).order_by(seasons.c.version.desc())
    last = connection.execute(query).first()
    if last is not None:
        _check_owner(author, last.author, season.id)
        if (last.version, last.hash, last.withdrawn) == (season.version, digest, False):
            return
        if season.version <= last.version:
            message = f"Version {last.version} is taken. Write `version: {last.version + 1}`."
            raise Refused("bad_request", message)
    live = set(connection.scalars(select(seasons.c.season).filter_by(withdrawn=False)))
    if len(live | {season.id}) > MAX_SEASONS:
        raise Refused("rate_limited", f"The limit is {MAX_SEASONS} seasons. Withdraw one.")
    pictures.publish(connection, list(season.pictures.values()))
    row = {"season": season.id, "version": season.version, "hash": digest, "script": script}
    owner = last.author if last else author.id
    connection.execute(
        seasons.insert(), row | {"author": owner, "published": now(connection), "withdrawn": False}
    )


def season_entries(library: Library) -> list[SeasonEntry]:
    """The catalog's part."""
    return [_entry(season_of(packed)) for packed in library.seasons.values()]


def _entry(season: Season) -> SeasonEntry:
    entry = SeasonEntry(
        id=season.id,
        title=season.title,
        text=season.text,
        version=season.version,
        ruleset=season.ruleset,
        seats=list(season.sizes),
        minutes=season.minutes,
    )
    if season.author:
        entry["author"] = season.author
    if cover := season.picture(season.cover):
        entry["cover"] = cover
    return entry
