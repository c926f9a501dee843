"""The GET routes that share the WebSocket's port."""

import asyncio
import hmac
from http import HTTPStatus
from urllib.parse import parse_qs

import msgspec
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from trialmaster.client_sdk.addresses import is_loopback
from trialmaster.client_sdk.errors import Refused
from trialmaster.server.gateway import limits
from trialmaster.server.gateway.addresses import Address
from trialmaster.server.gateway.event_pages import EVENTS, event_document
from trialmaster.server.gateway.hosts import check_host, is_forwarded
from trialmaster.server.gateway.page import CONTENT_TYPES, POLICY, admits, page_files
from trialmaster.server.gateway.sockets import Socket
from trialmaster.server.rooms.record import Record
from trialmaster.server.store.players import player_of
from trialmaster.server.world import Settings, World

REPLAYS = "/api/replays/"
PAUSE_SECONDS = 0.1
"""A refusal costs as much as a small answer, so one who asks without end waits for each."""

_STATUS = {
    "unauthenticated": HTTPStatus.UNAUTHORIZED,
    "forbidden": HTTPStatus.FORBIDDEN,
    "not_found": HTTPStatus.NOT_FOUND,
    "rate_limited": HTTPStatus.TOO_MANY_REQUESTS,
    "unavailable": HTTPStatus.SERVICE_UNAVAILABLE,
}


def respond(body: bytes, content_type: str, status: HTTPStatus = HTTPStatus.OK) -> Response:
    headers = Headers({"Content-Type": content_type, "Content-Length": str(len(body))})
    headers.update({"Connection": "close", "Cache-Control": "no-store"})
    headers["X-Content-Type-Options"] = "nosniff"
    headers.update(POLICY)
    return Response(status.value, status.phrase, headers, body)


def respond_json(document: object, status: HTTPStatus = HTTPStatus.OK) -> Response:
    return respond(msgspec.json.encode(document), "application/json", status)


async def serve_get(world: World, socket: Socket, request: Request) -> Response | None:
    """None lets the WebSocket handshake go on."""
    response = await _answer(world, socket, request)
    if response and request.method == "HEAD":
        response.body = b""
    return response


async def _answer(world: World, socket: Socket, request: Request) -> Response | None:
    socket.locate(request.headers.get_all("X-Forwarded-For"))
    try:
        if socket.transport.is_closing():
            return respond(b"", "text/plain", HTTPStatus.BAD_REQUEST)
        if world.settings.rate_limits:
            _check_limits(socket.address, request)
        if request.method in ("GET", "HEAD"):
            return await _get(world, request)
        refusal = Refused("bad_request", "Only GET and HEAD are served.")
        response = _refuse(world, refusal, HTTPStatus.METHOD_NOT_ALLOWED)
        response.headers["Allow"] = "GET, HEAD"
    except Refused as refusal:
        response = _refuse(world, refusal, _STATUS.get(refusal.code, HTTPStatus.BAD_REQUEST))
        if refusal.code == "rate_limited":
            response.headers["Retry-After"] = "1"
            await asyncio.sleep(PAUSE_SECONDS)
    return response


def _refuse(world: World, refusal: Refused, status: HTTPStatus) -> Response:
    world.metrics.refusals.labels(refusal.code).inc()
    return respond_json({"code": refusal.code, "message": refusal.message}, status)


def _check_limits(address: Address, request: Request) -> None:
    if address.connections > address.most_connections:
        limit = f"{address.most_connections:,} connections"
    elif not address.gets.spend():
        limit = f"{limits.GETS_A_SECOND:,} HTTP requests a second"
    elif request.path.startswith(REPLAYS) and not address.replays.spend():
        limit = f"{limits.REPLAYS_A_SECOND} replays a second"
    else:
        return
    raise Refused("rate_limited", f"The limit for one address is {limit}.")


async def _get(world: World, request: Request) -> Response | None:
    path, _, query = request.path.partition("?")
    if path == "/healthz":
        world.check_ready()
        await world.health.check()
        return respond(b"ok\n", "text/plain")
    if path == "/metrics":
        _check_operator(world.settings, request)
        return respond(generate_latest(world.metrics.registry), CONTENT_TYPE_LATEST)
    check_host(world.settings, request.headers)
    if path == "/ws" and request.method == "GET":
        if not admits(request.headers, world.settings.origins):
            raise Refused("forbidden", "Another site's page may connect only with --origin.")
        return None
    if file := page_files().get(path):
        return respond(await asyncio.to_thread(file.read_bytes), CONTENT_TYPES[file.suffix])
    if f"{path}/".startswith(f"{EVENTS}/"):
        return respond(*await event_document(world, path))
    if path.startswith(REPLAYS):
        return await _replay(world, request, path.removeprefix(REPLAYS), query)
    raise Refused("not_found", "There is nothing at this address.")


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


async def _replay(world: World, request: Request, room: str, query: str) -> Response:
    if room in world.hall.galleries or await world.hall.is_live(room):
        raise Refused("not_found", "A match has no replay until it ends.")
    record = await world.hall.record(room)
    if record.seconds_held():
        raise Refused("not_found", "A match has no replay until it ends.")
    if record.terms.private_replay:
        await _check_right(world, request, record, parse_qs(query).get("share", [""])[0])
    return await asyncio.to_thread(lambda: respond_json(record.replay()))


async def _check_right(world: World, request: Request, record: Record, share: str) -> None:
    if _same(share, record.share):
        return
    player = await world.store.read(lambda connection: player_of(connection, _bearer(request)))
    if player is None:
        raise Refused("unauthenticated", "This replay needs a player's token or a share link.")
    if player.id not in record.seats:
        raise Refused("forbidden", "This replay is private to those who played.")
