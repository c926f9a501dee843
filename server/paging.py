"""Pages of a long list."""

from collections.abc import Callable
from typing import TypeVar

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import Paged

T = TypeVar("T")


def bad_cursor() -> Refused:
    return Refused("bad_request", "`after` must be the `next` of the page before.", "after")


def number_in(cursor: str) -> int:
    if not (cursor.isascii() and cursor.isdigit() and len(cursor) < 16):
        raise bad_cursor()
    return int(cursor)


def by_offset(request: Paged, fetch: Callable[[int, int], list[T]]) -> tuple[list[T], str | None]:
    """A page, and the cursor of the next one."""
    offset = number_in(request.after or "0")
    rows = fetch(offset, request.limit + 1)
    return rows[: request.limit], str(offset + request.limit) if rows[request.limit :] else None
