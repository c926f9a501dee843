"""From the bytes of a roster's file to the text of its sheets."""

import asyncio
import base64
import json
import subprocess
import sys

import chardet

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.tournaments import MAX_ROSTER_LENGTH, ImportRoster

WORKBOOK_SECONDS = 10
_WORKBOOK_SIGNATURES = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


async def sheets_of(request: ImportRoster) -> dict[str, str]:
    """Their CSV, by name. A text file is one sheet with no name."""
    if (request.csv is None) == (request.file is None):
        raise _wrong("Give the roster as `csv` or as `file`.")
    if request.csv is not None:
        return {"": request.csv}
    try:
        data = base64.b64decode(request.file or "", validate=True)
    except ValueError:
        raise _wrong("`file` must be the file's bytes in base64.") from None
    if len(data) > MAX_ROSTER_LENGTH:
        raise _wrong(f"A roster has at most {MAX_ROSTER_LENGTH // 1000} kB.")
    read = _read_workbook if data.startswith(_WORKBOOK_SIGNATURES) else _read_text
    return await asyncio.to_thread(read, data)


def _read_text(data: bytes) -> dict[str, str]:
    try:
        return {"": data.decode(chardet.detect(data, max_bytes=len(data) + 1)["encoding"] or "")}
    except (LookupError, UnicodeDecodeError):
        raise _wrong(
            "That is neither text nor a spreadsheet. Save it as CSV, .xlsx or .ods."
        ) from None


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
