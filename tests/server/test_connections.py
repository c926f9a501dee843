import json

import msgpack
import pytest
from websockets import InvalidStatus

from trialmaster.client_sdk.wire import JSON, MSGPACK
from trialmaster.server.api.routes import ROUTES
from trialmaster.server.limits import Rate


@pytest.mark.parametrize(("asked", "kind"), [(None, str), (JSON, str), (MSGPACK, bytes)])
async def test_the_subprotocol_picks_the_encoding(server, asked, kind):
    peer = await server.guest("Ash", asked)
    assert (type(peer.frames[0]), peer.hello["rooms"]) == (kind, [])


async def test_an_unknown_subprotocol_is_refused(server):
    with pytest.raises(InvalidStatus):
        await server.dial("trialmaster.v9.xml")


@pytest.mark.parametrize(
    ("subprotocol", "frame"),
    [
        (JSON, "{"),
        (JSON, "[]"),
        (JSON, "[" * 100_000),
        (JSON, '{"id": true, "type": "ping"}'),
        (JSON, '{"id": 1.5, "type": "ping"}'),
        (JSON, '{"id": 9007199254740992, "type": "ping"}'),
        (JSON, b"{}"),
        (MSGPACK, "{}"),
        (MSGPACK, b"\xc1"),
        (MSGPACK, b"\x91" * 100_000),
        (MSGPACK, msgpack.packb({1: 2})),
    ],
    ids=lambda value: repr(value)[:24],
)
async def test_a_frame_that_cannot_be_read_gets_an_error_with_no_id(server, subprotocol, frame):
    peer = await server.dial(subprotocol)
    await peer.socket.send(frame)
    assert (await peer.reply_to(None))["code"] == "bad_request"
    await peer.ok("ping")


async def test_nothing_is_answered_before_hello(server):
    peer = await server.dial()
    for name, route in ROUTES.items():
        if route.access != "anyone":
            assert await peer.refusal(name) == "unauthenticated"
    assert await peer.refusal("hello", token="t_made_up") == "unauthenticated"


@pytest.mark.parametrize("name", [None, "", "  ", "x" * 33, "\x1b[31mred", "a\u202eb", 7])
async def test_a_bad_name_is_refused(server, name):
    assert await (await server.dial()).refusal("hello", name=name) == "bad_request"


async def test_names_may_repeat_and_hold_any_script(server):
    first, second = await server.guest(" Zoë  火 "), await server.guest("Zoë 火")
    assert first.hello["name"] == second.hello["name"]
    assert first.player != second.player


@pytest.mark.parametrize(
    "fields",
    [
        {"mode": "chess"},
        {"seats": 3},
        {"seats": 12},
        {"seats": "2"},
        {"seats": 2.5},
        {"bots": True},
        {"seats": 2, "bots": 2},
        {"bots": -1},
        {"ruleset": "d20"},
        {"turn_seconds": 0},
        {"turn_seconds": 121},
        {"turn_seconds": float("nan")},
        {"choices": {"map": "moon"}},
        {"choices": {"weather": "rain"}},
    ],
    ids=str,
)
async def test_bad_settings_open_no_room(server, fields):
    peer = await server.guest("Ash", MSGPACK)
    assert await peer.refusal("room.create", **{"mode": "arena", **fields}) == "bad_request"
    assert (await peer.ok("room.list"))["rooms"] == []


async def test_unknown_requests_are_refused(server):
    peer = await server.guest()
    assert await peer.refusal("dance") == await peer.refusal(["x"]) == "bad_request"


async def test_requests_take_effect_in_order(server):
    peer = await server.dial()
    await peer.socket.send(json.dumps({"id": 101, "type": "hello", "name": "Ash"}))
    await peer.socket.send(json.dumps({"id": 102, "type": "room.create", "mode": "arena"}))
    assert len((await peer.ok("room.list"))["rooms"]) == 1


async def test_a_control_connection_displaces_nobody_and_cannot_sit(server):
    player = await server.guest()
    control = await server.again(player, control=True)
    assert await control.refusal("room.create", mode="arena") == "forbidden"
    await player.ok("wallet")


@pytest.mark.limits(requests=Rate(0.001, 3))
async def test_a_flood_is_refused(server):
    peer = await server.dial()
    assert [(await peer.ask("ping")).get("code") for _ in range(4)] == [None] * 3 + ["rate_limited"]


async def test_the_catalog_names_modes_and_rulesets(server):
    catalog = await (await server.guest()).ok("catalog")
    assert catalog["modes"][0]["id"] == "arena"
    assert "PROTS" in catalog["rulesets"][0]["glossary"]


async def test_http(server):
    assert (await server.get("/healthz"))[0] == 200
    assert (await server.get("/nowhere"))[0] == (await server.get("/api/replays/r_x"))[0] == 404
