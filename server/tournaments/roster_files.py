"""From the bytes of a roster's file to the text of its sheets."""

import asyncio
import base64
import codecs
import json
import subprocess
import sys
from typing import NamedTuple

import chardet

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.tournaments import MAX_ROSTER_LENGTH, ImportRoster

WORKBOOK_SECONDS = 10
_DETECTED = "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"
"""A few names are too little to tell code pages apart: with all of them allowed, a third of short
Western lists are misread."""
_WORKBOOK_SIGNATURES = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class RosterFile(NamedTuple):
    sheets: dict[str, str]
    """Their CSV, by name. A text file is one sheet with no name."""
    code_page: str = ""
    """What it was read by, if it is not Unicode."""


async def read(request: ImportRoster) -> RosterFile:
    if (request.csv is None) == (request.file is None):
        raise _wrong("Give the roster as `csv` or as `file`.")
    if request.csv is not None:
        return RosterFile({"": request.csv})
    try:
        data = base64.b64decode(request.file or "", validate=True)
    except ValueError:
        raise _wrong("`file` must be the file's bytes in base64.") from None
    if len(data) > MAX_ROSTER_LENGTH:
        raise _wrong(f"A roster has at most {MAX_ROSTER_LENGTH // 1000} kB.")
    if data.startswith(_WORKBOOK_SIGNATURES):
        return RosterFile(await asyncio.to_thread(_read_workbook, data))
    return await asyncio.to_thread(_read_text, data, request.encoding)


def _read_text(data: bytes, encoding: str | None) -> RosterFile:
    found = (
        encoding
        or chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_DETECTED)["encoding"]
    )
    try:
        text, name = data.decode(found or ""), codecs.lookup(found or "").name
    except (LookupError, ValueError):
        kind = f"not text in `{encoding}`" if encoding else "neither text nor a spreadsheet"
        raise _wrong(f"That is {kind}. Save it as CSV UTF-8, .xlsx or .ods.") from None
    return RosterFile({"": text}, "" if text.isascii() or name.startswith("utf") else name)


def _read_workbook(data: bytes) -> dict[str, str]:
    command = [sys.executable, "-P", "-m", "trialmaster.server.tournaments.workbook"]
    try:
        done = subprocess.run(
            command, input=data, capture_output=True, timeout=WORKBOOK_SECONDS, check=True
        )
    except subprocess.SubprocessError:
        raise _wrong(
            "That workbook cannot be read. It may be damaged, locked with a password, too large or"
            " of another program. Copy the roster into a new file, and save that as CSV or .xlsx."
        ) from None
    sheets: dict[str, str] = json.loads(done.stdout)
    if not sheets:
        raise _wrong("That workbook is empty.")
    return sheets


def _wrong(message: str) -> Refused:
    return Refused("bad_request", message, "file")
