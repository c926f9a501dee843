"""The files of an event that anyone may download."""

import asyncio
import io

import segno
from websockets.datastructures import Headers
from websockets.http11 import Request

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import TournamentId
from trialmaster.server.tournaments import export
from trialmaster.server.tournaments.service import TournamentService

MAX_HOST_LENGTH = 260


async def tournament_file(
    tournaments: TournamentService, tournament: TournamentId, file: str, request: Request, now: int
) -> tuple[bytes, str]:
    """The body and its content type."""
    view = (await tournaments.current(tournament)).view
    address = f"{_origin(request.headers)}/#/events/{tournament}"
    if file == "calendar.ics":
        return export.calendar(view, address, now), "text/calendar; charset=utf-8"
    if file == "qr.svg":
        return await asyncio.to_thread(_qr_code, f"{address}/join"), "image/svg+xml"
    table = export.TABLES.get(file.removesuffix(".csv"))
    if table is None:
        raise Refused(
            "not_found", "An event has standings.csv, matches.csv, calendar.ics and qr.svg."
        )
    return (await asyncio.to_thread(table, view)).encode(), "text/csv; charset=utf-8"


def _origin(headers: Headers) -> str:
    """As the asker reached it. They can mislead only themselves, since this is never cached."""
    scheme = "https" if "https" in headers.get_all("X-Forwarded-Proto") else "http"
    host = [*headers.get_all("X-Forwarded-Host"), *headers.get_all("Host"), "localhost"][0]
    return f"{scheme}://{host[:MAX_HOST_LENGTH]}"


def _qr_code(text: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(text).save(picture, kind="svg", light="white", omitsize=True)
    return picture.getvalue()
