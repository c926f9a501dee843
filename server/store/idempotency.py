"""Request keys: the same key gives the first reply again, and does nothing twice."""

import hashlib
from collections.abc import Callable
from typing import Any, TypeVar

import msgspec
from attrs import frozen
from sqlalchemy import Connection, select

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.server.store.database import now
from trialmaster.server.store.schema.core import request_keys
from trialmaster.server.store.store import Store

R = TypeVar("R")


@frozen
class Key:
    owner: str
    key: str
    fingerprint: str


def key_of(owner: str, key: str | None, request: object) -> Key | None:
    if key is None:
        return None
    # Fields at their defaults are left out, so that a later release may add some.
    fields = {name: value for name, value in msgspec.to_builtins(request).items() if value}
    arguments = msgspec.json.encode([type(request).__name__, fields], order="sorted")
    return Key(owner, key, hashlib.sha256(arguments).hexdigest())


def first_reply(connection: Connection, key: Key) -> Any:
    """As plain data, or None if the key is new."""
    row = connection.execute(
        select(request_keys).filter_by(owner=key.owner, key=key.key)
    ).one_or_none()
    if row is None:
        return None
    if row.fingerprint != key.fingerprint:
        raise Refused("bad_request", "That key was already used with other arguments.")
    return msgspec.json.decode(row.reply)


def once(connection: Connection, key: Key | None, work: Callable[[], R]) -> R:
    """Does the work, unless this key has done it before. Call it within a write."""
    if key is None:
        return work()
    reply: R | None = first_reply(connection, key)
    if reply is None:
        reply = work()
        row = {"owner": key.owner, "key": key.key, "fingerprint": key.fingerprint}
        row_reply = {"reply": msgspec.json.encode(reply or {}), "created": now(connection)}
        connection.execute(request_keys.insert(), row | row_reply)
    return reply


async def write_once(
    store: Store, player: PlayerId, request: object, work: Callable[[Connection], R]
) -> R:
    """Does the work atomically, and only once for the request's key."""
    key = key_of(player, getattr(request, "key", None), request)
    return await store.write(lambda c: once(c, key, lambda: work(c)))
