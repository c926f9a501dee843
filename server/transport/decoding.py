"""From a frame to a request, at a cost that the sender cannot raise."""

from collections.abc import Collection
from functools import cache
from typing import Any, TypeVar

import msgspec
from attrs import fields_dict

from trialmaster.cards.problems import nearest
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import Json
from trialmaster.client_sdk.wire import MSGPACK, decode
from trialmaster.server.transport.validation import refusal_for

T = TypeVar("T")

MAX_REQUEST_BYTES = 2**15
MAX_NESTING = 32
MAX_VALUES = 2000
BULKY = "season.publish", "season.add_picture", "event.import", "event.read_roster"
"""These carry files, and so may fill a frame."""
_NESTED = frozenset((dict, list))
_ENVELOPE = "id", "type", "key"
_ADDED_BY_SDKS = {
    "room.rematch": ("since",),
    "account.sign_in": ("control",),
    "event.claim": ("control", "event"),
    **dict.fromkeys(("event.list", "event.create", "event.budget", "event.grant"), ("event",)),
}
"""An SDK's general methods add these to requests that have no use for them."""


class _Heading(msgspec.Struct):
    """Reading this steps over the rest, which proves it whole and builds none of it."""

    id: int | float | str | bool | None = None
    type: msgspec.Raw = msgspec.Raw()


_NEEDS_AN_ID = "A request is an object, and needs an integer `id` below 2^53."
_UNREADABLE = ValueError, msgspec.DecodeError, RecursionError


def heading(frame: str | bytes, subprotocol: str) -> tuple[int, str | None]:
    """The request's id and type."""
    binary = subprotocol == MSGPACK
    if isinstance(frame, bytes) != binary:
        raise _unreadable(f"{subprotocol} takes {'binary' if binary else 'text'} frames")
    try:
        head = _typed(frame, _Heading)
    except msgspec.ValidationError as error:
        raise Refused("bad_request", _NEEDS_AN_ID) from error
    except _UNREADABLE as error:
        raise _unreadable(error) from error
    if type(head.id) is not int or abs(head.id) >= 2**53:
        raise Refused("bad_request", _NEEDS_AN_ID)
    try:
        return head.id, (msgspec.msgpack if binary else msgspec.json).decode(head.type, type=str)
    except _UNREADABLE:
        return head.id, None


def body(frame: str | bytes, subprotocol: str, name: str, kind: type) -> object:
    """The request, from a frame whose heading has been read."""
    try:
        if len(frame) <= MAX_REQUEST_BYTES:
            message = _within_limits(decode(frame, subprotocol))
            _check_fields(name, kind, message)
            return msgspec.convert(message, kind)
        if name not in BULKY:
            most = MAX_REQUEST_BYTES // 1024
            raise Refused("bad_request", f"A request of this type is at most {most} KiB.")
        _check_fields(name, kind, _typed(frame, dict[str, msgspec.Raw]))
        return _typed(frame, kind)
    except msgspec.ValidationError as error:
        raise refusal_for(error, kind) from error
    except _UNREADABLE as error:
        raise _unreadable(error) from error


@cache
def accepted_fields(name: str, kind: type) -> frozenset[str]:
    return frozenset((*fields_dict(kind), *_ENVELOPE, *_ADDED_BY_SDKS.get(name, ())))


def _check_fields(name: str, kind: type, given: Collection[object]) -> None:
    """A misspelt field must not pass for one that was left out: `privat` is not `private`."""
    accepted = accepted_fields(name, kind)
    if not accepted.issuperset(given):
        typed = next(str(field)[:40] for field in given if field not in accepted)
        hint = nearest(typed, fields_dict(kind)) or "It takes none."
        raise Refused("bad_request", f"`{name}` has no field `{typed}`. {hint}", typed)


def _typed(frame: str | bytes, kind: type[T]) -> T:
    if isinstance(frame, bytes):
        return msgspec.msgpack.decode(frame, type=kind)
    return msgspec.json.decode(frame, type=kind)


def _unreadable(cause: object) -> Refused:
    if isinstance(cause, RecursionError):
        cause = f"a request nests at most {MAX_NESTING} deep"
    elif "surrogate" in str(cause) or "end of hex escape" in str(cause):
        cause = "its text holds half of a character, such as an emoji that was cut in two"
    return Refused("bad_request", f"The frame cannot be read: {str(cause)[:200]}.")


def _within_limits(message: Json) -> Json:
    if len(message) <= MAX_VALUES and _NESTED.isdisjoint(map(type, message.values())):
        return message
    level: list[Any] = [message]
    values = 0
    for _ in range(MAX_NESTING):
        below = []
        for each in level:
            values += len(each)
            if values > MAX_VALUES:
                most = MAX_VALUES
                raise Refused("bad_request", f"A request holds at most {most:,} values.")
            for value in each.values() if type(each) is dict else each:
                if type(value) is dict or type(value) is list:
                    below.append(value)
        if not below:
            return message
        level = below
    raise Refused("bad_request", f"A request nests at most {MAX_NESTING} deep.")
