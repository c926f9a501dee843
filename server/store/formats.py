"""Stored documents state their format, so that no release misreads a later one's."""

import msgspec

from trialmaster.client_sdk.errors import Refused


class _Heading(msgspec.Struct):
    format: int


_read_heading = msgspec.msgpack.Decoder(_Heading).decode


def format_of(packed: bytes) -> int:
    return _read_heading(packed).format


def readable(packed: bytes, newest: int, what: str) -> bytes:
    """The document, unless a newer release wrote it, as one may during a rolling upgrade."""
    if (stated := format_of(packed)) > newest:
        formats = f"format {stated}, and this server reads up to {newest}"
        raise Refused("unavailable", f"That {what} is from a newer release: it has {formats}.")
    return packed
