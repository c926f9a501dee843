"""The studio's socket and its files, on loopback."""

import asyncio
from http import HTTPStatus

import msgspec
from watchfiles import awatch
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from trialmaster.client_sdk.errors import Refused
from trialmaster.modes.sole_survivor.script import PICTURES
from trialmaster.server.api.catalog import catalog_of
from trialmaster.server.http.page import admits, page_files, studio_page
from trialmaster.server.http.routes import respond, respond_cached, respond_json, respond_picture
from trialmaster.server.studio import requests
from trialmaster.server.studio.studio import Studio

HOST = "127.0.0.1"


async def serve_studio(studio: Studio, port: int) -> None:
    pages: set[ServerConnection] = set()

    def push(part: str) -> str:
        return msgspec.json.encode({"part": part, "view": studio.shown[part]}).decode()

    async def talk(page: ServerConnection) -> None:
        pages.add(page)
        try:
            for part in list(studio.shown):
                broadcast([page], push(part))
            async for frame in page:
                await page.send(msgspec.json.encode(await _reply(studio, frame)), text=True)
        except ConnectionClosed:
            pass
        finally:
            pages.discard(page)

    studio.on_change = lambda part: broadcast(pages, push(part))
    async with serve(talk, HOST, port, process_request=lambda _, r: _get(studio, r)) as server:
        port = next(iter(server.sockets)).getsockname()[1]
        try:
            changes = awatch(studio.folder)
            saved = asyncio.ensure_future(anext(changes))
            await asyncio.sleep(0)  # It is watching before the first reading, so no save is missed.
            await studio.reload()
            print(f"The studio is at http://{HOST}:{port}/ until you press Ctrl-C.", flush=True)
            await saved
            await studio.reload()
            async for _ in changes:
                await studio.reload()
        finally:
            await studio.close()


async def _reply(studio: Studio, frame: str | bytes) -> dict[str, object]:
    try:
        request = msgspec.json.decode(frame, type=requests.AnyRequest)
    except msgspec.DecodeError as error:
        return {"id": _id_in(frame), "refusal": f"{error}."}
    try:
        return {"id": request.id, "reply": await studio.handle(request)}
    except Refused as refusal:
        return {"id": request.id, "refusal": refusal.message}


class _Numbered(msgspec.Struct):
    id: int


def _id_in(frame: str | bytes) -> int | None:
    try:
        return msgspec.json.decode(frame, type=_Numbered).id
    except msgspec.DecodeError:
        return None


def _get(studio: Studio, request: Request) -> Response | None:
    """Another site's page can reach loopback too, also under its own name. It is refused."""
    path, hosts = request.path.partition("?")[0], request.headers.get_all("Host")
    own = [host.rpartition(":")[0] or host for host in hosts] in ([HOST], ["localhost"])
    if not (own and admits(request.headers, ())):
        return respond(b"Only the studio's own page may ask.", "text/plain", HTTPStatus.FORBIDDEN)
    if path == "/ws":
        return None
    if path == "/api/catalog":
        return respond_json(catalog_of(studio.library))
    if data := studio.pictures.get(name := path.removeprefix(PICTURES)):
        return respond_picture(name, data)
    if document := studio_page() if path == "/" else page_files().get(path):
        return respond_cached(request, document)
    return respond(b"There is nothing at this address.", "text/plain", HTTPStatus.NOT_FOUND)
