"""An event's document for those who follow it: after the first time, only what has changed."""

import asyncio
import hashlib
from collections.abc import Mapping
from math import inf
from typing import Any

import msgspec
from attrs import Factory, define

from trialmaster.client_sdk.protocol.basics import TournamentId
from trialmaster.client_sdk.protocol.tournament_views import TournamentView
from trialmaster.server.clock import Clock
from trialmaster.server.http.page import Document
from trialmaster.server.tournaments.service import TournamentService

POLL_SECONDS, MAX_POLL_SECONDS = 2.0, 8.0
POLLS_A_SECOND = 200
"""For all events together. A larger crowd is asked to come back less often."""
KEPT_SECONDS = 60.0
KEPT_EDITIONS = 10
LISTS = "entrants", "matches", "standings"


@define
class Edition:
    """One state of the event, with each row of its long lists encoded."""

    tag: str
    fields: dict[str, Any]
    rows: dict[str, list[bytes]]


@define
class Feed:
    editions: dict[str, Edition] = Factory(dict)
    """By tag, the newest last."""
    documents: dict[str | None, Document] = Factory(dict)
    """For the newest: by the tag that a follower has, or with None the whole."""
    view: TournamentView | None = None
    looked: float = -inf
    lock: asyncio.Lock = Factory(asyncio.Lock)


class EventFeeds:
    def __init__(self, tournaments: TournamentService, clock: Clock) -> None:
        self._tournaments = tournaments
        self._clock = clock
        self._feeds: dict[TournamentId, Feed] = {}
        self._last_poll = -inf

    def next_poll(self) -> float:
        """The seconds after which this follower should ask again."""
        now = self._clock.monotonic()
        wait = min(max(POLL_SECONDS, self._last_poll + 1 / POLLS_A_SECOND - now), MAX_POLL_SECONDS)
        self._last_poll = now + wait
        return wait

    async def document(self, tournament: TournamentId, since: str | None) -> Document:
        """Its `tag` is the next `since`. Without one, it is whole and up to the moment."""
        feed = self._feeds.get(tournament)
        if feed is None:
            await self._tournaments.current(tournament)  # One that does not exist gets no feed.
            feed = self._feeds.setdefault(tournament, Feed())
            self._clock.call_later(KEPT_SECONDS, lambda: self._expire(tournament))
        async with feed.lock:
            if since is None or not self._is_fresh(feed):
                await self._look(feed, tournament)
            since = since if since in feed.editions else None
            if since not in feed.documents:
                feed.documents[since] = await asyncio.to_thread(_document, feed.editions, since)
            return feed.documents[since]

    def _is_fresh(self, feed: Feed) -> bool:
        """Followers share one look at the event for as long as each is asked to wait."""
        now = self._clock.monotonic()
        return now <= feed.looked + max(POLL_SECONDS, self._last_poll - now)

    async def _look(self, feed: Feed, tournament: TournamentId) -> None:
        view = (await self._tournaments.current(tournament)).view
        if view != feed.view:
            newest = await asyncio.to_thread(_edition, view)
            older = [each for each in feed.editions.values() if each.tag != newest.tag]
            feed.editions = {each.tag: each for each in (*older[1 - KEPT_EDITIONS :], newest)}
            feed.view, feed.documents = view, {}
        feed.looked = self._clock.monotonic()

    def _expire(self, tournament: TournamentId) -> None:
        feed = self._feeds.get(tournament)
        if feed and self._clock.monotonic() < feed.looked + KEPT_SECONDS:
            self._clock.call_later(KEPT_SECONDS, lambda: self._expire(tournament))
        else:
            self._feeds.pop(tournament, None)


def _edition(view: Mapping[str, Any]) -> Edition:
    """The tag is of the rows alone, so that the nodes of a cluster agree on it."""
    rows = {name: [msgspec.json.encode(row) for row in view[name]] for name in LISTS}
    tag = hashlib.sha256(msgspec.msgpack.encode(rows)).hexdigest()[:16]
    return Edition(tag, {name: value for name, value in view.items() if name not in LISTS}, rows)


def _document(editions: dict[str, Edition], since: str | None) -> Document:
    *_, new = editions.values()
    if since is None:
        lists: dict[str, object] = {n: list(map(msgspec.Raw, new.rows[n])) for n in LISTS}
    else:
        lists = {"changes": {n: _changes(editions[since].rows[n], new.rows[n]) for n in LISTS}}
    body = msgspec.json.encode({**new.fields, **lists, "tag": new.tag})
    document = Document(body, "application/json")
    _ = document.gzipped  # Here, off the event loop.
    return document


def _changes(old: list[bytes], new: list[bytes]) -> dict[str, object]:
    rows = {n: msgspec.Raw(row) for n, row in enumerate(new) if n >= len(old) or row != old[n]}
    return {"length": len(new), "rows": rows}
