"""Seeded nonsense for every type of request, from one whom no check of rights would stop."""

import json
from random import Random

import msgpack
import pytest
from msgspec import inspect
from structlog.testing import capture_logs

from support.sample_world import furnished
from trialmaster.client_sdk.wire import JSON, MSGPACK
from trialmaster.server.api.routes import ROUTES

ODD = [
    *(None, True, 0, -1, 7, 2**31, 2**53 - 1, 2**63, -(2**63), 0.5, 1e-300, 1e308),
    *("", " ", "\x00", "a\nb", "\u202e", "火" * 64, "%s{0}'\";--", "../..", "²", "9" * 64),
    *("x" * 5000, [], [None], [""], [[1]], [2**63], {}, {"": None}, {"name": {"a": []}}),
    *({"name": "\x00"}, {"map": "\u202e"}, {"cap": 2**63}, {"organizers": [7]}),
]
ONLY = {
    JSON: [10**30, "\ud800", float("nan")],
    MSGPACK: [
        *(b"", b"\xff", {b"k": 1}, {"name": b"x"}, float("nan"), float("inf"), 2**64 - 1),
        *(msgpack.ExtType(5, b"x"), msgpack.Timestamp(2**40), {"name": msgpack.Timestamp(1)}),
    ],
}
KINDS = {
    inspect.StrType: {str},
    inspect.LiteralType: {str, int},
    inspect.IntType: {int},
    inspect.FloatType: {int, float},
    inspect.BoolType: {bool},
    inspect.NoneType: {type(None)},
    inspect.ListType: {list},
    inspect.DictType: {dict},
}
TYPED = {"bad_request", "unauthenticated", "forbidden", "not_found", "rate_limited", "conflict"}
TYPED |= {"room_full", "stale_prompt", "illegal_option", "illegal_build", "not_owned", "in_match"}
TYPED |= {"insufficient_points", "name_taken"}
STIRRING = ("queue.join", "room.start", "event.start", "room.leave", "event.cancel")
"""Once one of these has worked, the scene changes by itself."""


def fields_of(name):
    return inspect.type_info(ROUTES[name].request).fields


def kinds_in(kind):
    if isinstance(kind, inspect.Metadata):
        return kinds_in(kind.type)
    if isinstance(kind, inspect.UnionType):
        return set().union(*map(kinds_in, kind.types))
    return KINDS[type(kind)]


def framed(message, subprotocol):
    return msgpack.packb(message) if subprotocol == MSGPACK else json.dumps(message)


def malformed(name, fields, subprotocol, rng):
    """Frames that must be refused."""
    whole = {"id": 1, "type": name, **fields}
    for field in fields_of(name):
        misfits = [v for v in ODD + ONLY[subprotocol] if type(v) not in kinds_in(field.type)]
        for value in rng.sample(misfits, 4):
            yield framed({**whole, field.name: value}, subprotocol)
        if field.required:
            yield framed({k: v for k, v in whole.items() if k != field.name}, subprotocol)
    for number in rng.sample([v for v in ODD + ONLY[subprotocol] if type(v) is not int], 2):
        yield framed({**whole, "id": number}, subprotocol)
    deep = []
    for _ in range(rng.randrange(32, 200)):
        deep = [deep]
    yield framed({**whole, "extra": deep}, subprotocol)
    yield framed([whole], subprotocol)
    yield framed(whole, JSON if subprotocol == MSGPACK else MSGPACK)
    frame = framed(whole, subprotocol)
    yield frame + frame
    for _ in range(3):
        yield frame[: rng.randrange(len(frame))]


def odd(name, fields, subprotocol, rng):
    """Frames that may make sense: a value of the right kind, or a changed byte."""
    whole = {"id": 1, "type": name, **fields}
    for field in fields_of(name):
        fits = [v for v in ODD + ONLY[subprotocol] if type(v) in kinds_in(field.type)]
        for value in rng.sample(fits, min(len(fits), 4)):
            yield framed({**whole, field.name: value}, subprotocol)
    frame = framed(whole, subprotocol)
    for _ in range(4):
        at = rng.randrange(len(frame))
        other = rng.randbytes(1) if subprotocol == MSGPACK else chr(rng.randrange(128))
        yield frame[:at] + other + frame[at + 1 :]


async def reply_to(peer, frame):
    """Whatever its id."""
    peer.frames.clear()
    await peer.socket.send(frame)
    heard = msgpack.unpackb if peer.binary else json.loads
    return await peer.until(lambda: next((m for m in map(heard, peer.frames) if "id" in m), None))


@pytest.mark.parametrize("subprotocol", [JSON, MSGPACK])
async def test_nonsense_gets_a_typed_error_and_changes_nothing(tmp_path, subprotocol):
    rng = Random(8)
    async with furnished(tmp_path) as scene:
        requests, before = scene.requests(), scene.stored()
        assert set(requests) == set(ROUTES)
        owner = await scene.server.again(scene.owner, subprotocol=subprotocol)
        with capture_logs() as logs:
            for name, fields in requests.items():
                peer = await scene.server.dial(subprotocol) if name == "hello" else owner
                for frame in malformed(name, fields, subprotocol, rng):
                    reply = await reply_to(peer, frame)
                    assert reply.get("code") == "bad_request", (frame[:300], reply)
            assert (scene.stored(), owner.pushes) == (before, [])

            # Each check of a season starts a process, and the checker has tests of this kind.
            del requests["season.publish"]
            still = True
            for name in [*(name for name in requests if name not in STIRRING), *STIRRING]:
                for frame in odd(name, requests[name], subprotocol, rng):
                    peer = await scene.server.dial(subprotocol) if name == "hello" else owner
                    before, reply = scene.stored(), await reply_to(peer, frame)
                    if reply["type"] == "ok":
                        still = still and name not in STIRRING
                    else:
                        assert reply["code"] in TYPED, (frame[:300], reply, logs)
                        changes = still and scene.stored() ^ before
                        assert not changes, (frame[:300], reply)
        assert [entry for entry in logs if entry["log_level"] == "error"] == []
