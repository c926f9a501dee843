"""The seasons on offer: the shipped ones, and each published one's newest version."""

import asyncio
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
from trialmaster.client_sdk.protocol.seasons import ProblemView, Published, Withdrawn
from trialmaster.episodes.sources import hash_of
from trialmaster.modes.sole_survivor.script import FORMAT, Season, season_of
from trialmaster.server.rooms.manager import RoomManager
from trialmaster.server.seasons import subprocess_check
from trialmaster.server.store.database import now
from trialmaster.server.store.formats import readable
from trialmaster.server.store.players import Player
from trialmaster.server.store.schema.core import players
from trialmaster.server.store.schema.seasons import seasons
from trialmaster.server.store.store import Store

MAX_SEASONS = 50
SHOWN_PROBLEMS = 20

log = structlog.get_logger()


class SeasonCatalog:
    def __init__(self, store: Store, manager: RoomManager, on_change: Callable[[], None]) -> None:
        """`on_change` is called when a season is published or withdrawn through this server."""
        self.shipped = manager.library.seasons
        self._store = store
        self._manager = manager
        self._on_change = on_change
        self._checking = asyncio.Lock()
        self._refreshing = asyncio.Lock()

    async def refresh(self) -> None:
        """Rooms that are open keep the library that they were opened with."""
        async with self._refreshing:
            published = await self._store.read(_offered)
            offered = self.shipped | {k: v for k, v in published.items() if k not in self.shipped}
            await self._manager.use_library(evolve(self._manager.library, seasons=offered))

    async def publish(self, author: Player, texts: dict[str, str]) -> Published:
        files = {name: text.encode(errors="replace") for name, text in texts.items()}
        async with self._checking:
            try:
                finding = await subprocess_check.check_in_subprocess(
                    files, evolve(self._manager.library, seasons={})
                )
            except TimeoutError:
                message = f"The check passed its limit of {subprocess_check.SECONDS} seconds."
                raise Refused("bad_request", message) from None
        if (script := finding.script) is None:
            errors = [problem for problem in finding.problems if problem.severity == "error"]
            told = "\n".join(map(str, errors[:SHOWN_PROBLEMS]))
            raise Refused("bad_request", f"The season does not pass `check`:\n{told}")
        season = await asyncio.to_thread(season_of, script)
        digest = hash_of({name: data.decode() for name, data in files.items()})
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


def _offered(connection: Connection) -> dict[str, bytes]:
    live = select(seasons.c.season, seasons.c.version).filter_by(withdrawn=False)
    newest = {row.season: row.version for row in connection.execute(live.order_by("version"))}
    script = select(seasons.c.script)
    offered = {
        key: connection.execute(script.filter_by(season=key, version=version)).scalar_one()
        for key, version in sorted(newest.items())
    }
    for key, packed in list(offered.items()):
        try:
            _unpack(packed)
        except Refused as refusal:
            log.error("season is not offered", season=key, cause=refusal.message)
            del offered[key]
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
    row = {"season": season.id, "version": season.version, "hash": digest, "script": script}
    owner = last.author if last else author.id
    connection.execute(
        seasons.insert(), row | {"author": owner, "published": now(connection), "withdrawn": False}
    )


def season_entries(library: Library) -> list[SeasonEntry]:
    """The catalog's part."""
    return [
        SeasonEntry(
            id=s.id,
            title=s.title,
            text=s.text,
            version=s.version,
            ruleset=s.ruleset,
            seats=list(s.sizes),
        )
        for s in map(season_of, library.seasons.values())
    ]
