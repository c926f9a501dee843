"""The GET routes that share the WebSocket's port."""

import asyncio
import hmac
from collections.abc import Callable
from email.utils import formatdate
from functools import lru_cache
from http import HTTPStatus
from urllib.parse import parse_qs

import msgspec
from attrs import frozen
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from trialmaster.cards.library import Library
from trialmaster.client_sdk.addresses import is_loopback
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import RoomId, TournamentId
from trialmaster.client_sdk.protocol.catalog import Catalog
from trialmaster.episodes.pictures import picture_type
from trialmaster.modes.sole_survivor.script import PICTURES
from trialmaster.server.clock import Clock
from trialmaster.server.http.event_feeds import EventFeeds
from trialmaster.server.http.hosts import check_host, is_forwarded
from trialmaster.server.http.page import POLICY, Document, admits, index_page, page_files
from trialmaster.server.http.tournaments import tournament_file
from trialmaster.server.limits import Limits
from trialmaster.server.metrics import Metrics
from trialmaster.server.progress import daily
from trialmaster.server.rooms.manager import RoomManager
from trialmaster.server.rooms.record import Record
from trialmaster.server.seasons.catalog import SeasonCatalog
from trialmaster.server.settings import Settings
from trialmaster.server.store.health import Health
from trialmaster.server.store.players import player_of
from trialmaster.server.store.store import Store
from trialmaster.server.tournaments.service import TournamentService
from trialmaster.server.tournaments.storage import listings
from trialmaster.server.transport.addresses import Address
from trialmaster.server.transport.sockets import Socket

EVENTS = "/api/events"
REPLAYS = "/api/replays/"
PICTURE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"
PAUSE_SECONDS = 0.1
"""Before a refusal for rate, since refusing at once would cost as much as answering."""

_STATUS = {
    "unauthenticated": HTTPStatus.UNAUTHORIZED,
    "forbidden": HTTPStatus.FORBIDDEN,
    "not_found": HTTPStatus.NOT_FOUND,
    "rate_limited": HTTPStatus.TOO_MANY_REQUESTS,
    "unavailable": HTTPStatus.SERVICE_UNAVAILABLE,
}
_USUAL_HEADERS = {
    "Connection": "close",
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    **POLICY,
}


@frozen
class HttpRoutes:
    store: Store
    manager: RoomManager
    tournaments: TournamentService
    event_feeds: EventFeeds
    limits: Limits
    clock: Clock
    settings: Settings
    health: Health
    metrics: Metrics
    world_id: Callable[[], str]
    catalog: Callable[[Library], Catalog]
    seasons: SeasonCatalog

    async def answer(self, socket: Socket, request: Request) -> Response | None:
        """None lets the WebSocket handshake go on."""
        response = await self._respond(socket, request)
        if response and request.method == "HEAD":
            response.body = b""
        return response

    async def _respond(self, socket: Socket, request: Request) -> Response | None:
        try:
            if socket.transport.is_closing():
                return respond(b"", "text/plain", HTTPStatus.BAD_REQUEST)
            if self.limits.rate_limited:
                self._check_limits(socket.address, request)
            if request.method in ("GET", "HEAD"):
                return await self._get(request)
            refusal = Refused("bad_request", "Only GET and HEAD are served.")
            response = self._refuse(refusal, HTTPStatus.METHOD_NOT_ALLOWED)
            response.headers["Allow"] = "GET, HEAD"
        except Refused as refusal:
            response = self._refuse(refusal, _STATUS.get(refusal.code, HTTPStatus.BAD_REQUEST))
            if refusal.code == "rate_limited":
                response.headers["Retry-After"] = "1"
                await asyncio.sleep(PAUSE_SECONDS)
        return response

    def _refuse(self, refusal: Refused, status: HTTPStatus) -> Response:
        self.metrics.refusals.labels(refusal.code).inc()
        return respond_json({"code": refusal.code, "message": refusal.message}, status)

    def _check_limits(self, address: Address, request: Request) -> None:
        if address.connections > address.max_connections:
            limit = f"{address.max_connections:,} connections"
        elif not address.gets.spend():
            limit = f"{self.limits.gets.per_second:,} HTTP requests a second"
        elif request.path.startswith(REPLAYS) and not address.replays.spend():
            limit = f"{self.limits.replays.per_second} replays a second"
        else:
            return
        raise Refused("rate_limited", f"The limit for one address is {limit}.")

    async def _get(self, request: Request) -> Response | None:
        path, _, query = request.path.partition("?")
        if path == "/healthz":
            self.manager.check_ready()
            await self.health.check()
            return respond(b"ok\n", "text/plain")
        if path == "/metrics":
            _check_operator(self.settings, request)
            return respond(generate_latest(self.metrics.registry), CONTENT_TYPE_LATEST)
        check_host(self.settings, request.headers)
        if path == "/ws" and request.method == "GET":
            if not admits(request.headers, self.settings.origins):
                raise Refused("forbidden", "Another site's page may connect only with --origin.")
            return None
        if path == "/":
            # Back and session restore reuse a `no-cache` page, which may name another world.
            return respond_cached(request, index_page(self.world_id()), "no-store")
        if path == "/api/catalog":
            return respond_cached(request, _catalog_document(self.catalog, self.manager.library))
        if file := page_files().get(path):
            return respond_cached(request, file)
        if path.startswith(PICTURES):
            name = path.removeprefix(PICTURES)
            return respond_picture(name, await self.seasons.picture(name))
        if f"{path}/".startswith(f"{EVENTS}/"):
            response = await self._event(request, path.removeprefix(EVENTS).strip("/"), query)
            # The page counts down by this, since a projector's own clock may be wrong.
            response.headers["Date"] = _http_date(self.clock.now() // 1000)
            return response
        if path.startswith(REPLAYS):
            return await self._replay(request, RoomId(path.removeprefix(REPLAYS)), query)
        raise Refused("not_found", "There is nothing at this address.")

    async def _event(self, request: Request, path: str, query: str) -> Response:
        name, _, file = path.partition("/")
        if not (tournament := TournamentId(name)):
            return respond_json({"events": await self.store.read(listings)})
        if file:
            now = self.clock.now()
            return respond(*await tournament_file(self.tournaments, tournament, file, request, now))
        since = parse_qs(query).get("since", [None])[0]
        response = respond_document(request, await self.event_feeds.document(tournament, since))
        response.headers["Poll-After"] = f"{self.event_feeds.next_poll():.3f}"
        return response

    async def _replay(self, request: Request, room: RoomId, query: str) -> Response:
        if room in self.manager.delayed_feeds or await self.manager.is_live(room):
            raise Refused("not_found", "A match has no replay until it ends.")
        record = await self.manager.record(room)
        if record.seconds_held(self.clock.now()):
            raise Refused("not_found", "A match has no replay until it ends.")
        if record.settings.private_replay:
            await self._check_right(request, record, parse_qs(query).get("share", [""])[0])
        return await asyncio.to_thread(lambda: respond_json(record.replay()))

    async def _check_right(self, request: Request, record: Record, share: str) -> None:
        if _same(share, record.share):
            return
        player = await self.store.read(lambda connection: player_of(connection, _bearer(request)))
        if player and player.id in record.members:
            return
        if (tried := record.settings.daily) and tried.scored:
            who = player.id if player else None
            if not await self.store.read(lambda c: daily.may_watch(c, who, tried.day)):
                raise Refused("forbidden", "This replay opens once you have played today's Trial.")
        elif player is None:
            raise Refused("unauthenticated", "This replay needs a player's token or a share link.")
        else:
            raise Refused("forbidden", "This replay is private to those who played.")


def respond(body: bytes, content_type: str, status: HTTPStatus = HTTPStatus.OK) -> Response:
    own = {"Content-Type": content_type, "Content-Length": str(len(body))}
    headers = Headers(own | _USUAL_HEADERS)
    return Response(status.value, status.phrase, headers, body)


def respond_document(request: Request, document: Document) -> Response:
    if "gzip" not in ",".join(request.headers.get_all("Accept-Encoding")):
        return respond(document.body, document.content_type)
    response = respond(document.gzipped, document.content_type)
    response.headers["Content-Encoding"] = "gzip"
    return response


def respond_cached(request: Request, document: Document, keep: str = "no-cache") -> Response:
    if document.etag in ",".join(request.headers.get_all("If-None-Match")):
        response = respond(b"", document.content_type, HTTPStatus.NOT_MODIFIED)
        del response.headers["Content-Length"]
    else:
        response = respond_document(request, document)
    del response.headers["Cache-Control"]
    keep = "max-age=31536000, immutable" if document.immutable else keep
    response.headers.update(
        {"Cache-Control": keep, "ETag": document.etag, "Vary": "Accept-Encoding"}
    )
    return response


def respond_picture(name: str, data: bytes) -> Response:
    """An SVG that is opened by itself is a page, so it is sandboxed, and may load nothing."""
    response = respond(data, picture_type(name))
    own = {
        "Content-Security-Policy": PICTURE_POLICY,
        "Cache-Control": "max-age=31536000, immutable",
    }
    for header, value in own.items():
        del response.headers[header]
        response.headers[header] = value
    return response


@lru_cache(maxsize=1)
def _catalog_document(catalog: Callable[[Library], Catalog], library: Library) -> Document:
    return Document(msgspec.json.encode(catalog(library)), "application/json")


@lru_cache(maxsize=1)
def _http_date(seconds: int) -> str:
    return formatdate(seconds, usegmt=True)


def respond_json(document: object, status: HTTPStatus = HTTPStatus.OK) -> Response:
    return respond(msgspec.json.encode(document), "application/json", status)


def _check_operator(settings: Settings, request: Request) -> None:
    if settings.metrics_token:
        if not _same(_bearer(request), settings.metrics_token):
            raise Refused("unauthenticated", "Metrics need the --metrics-token as a bearer token.")
        return
    forwarded = is_forwarded(request.headers)
    if forwarded or settings.trusted_proxies or not is_loopback(settings.host):
        raise Refused("forbidden", "Beyond loopback or behind a proxy, set --metrics-token.")
    check_host(settings, request.headers)


def _bearer(request: Request) -> str:
    scheme, _, token = "".join(request.headers.get_all("Authorization")).partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode(errors="replace"))
