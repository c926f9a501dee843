"""Each limit of docs/operators/limits.md that no feature's own tests cover, over a socket."""

import asyncio
import gc
import json
import weakref
from ipaddress import ip_network

import msgpack
import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets import InvalidStatus

from support.accounts import account, closed
from support.servers import eventually, serving
from trialmaster.client_sdk.wire import JSON, MAX_FRAME_BYTES, MSGPACK
from trialmaster.server.limits import Limits, Rate
from trialmaster.server.transport import addresses, decoding

NEVER = 1e-6
PROXIES = (ip_network("127.0.0.1"), ip_network("10.0.0.0/8"))


def via(hops):
    return {"additional_headers": {"X-Forwarded-For": hops}}


async def exchange(server, request):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(request.encode())
    try:
        return await reader.read()
    finally:
        writer.close()


async def metrics(server):
    _, text = await server.get("/metrics")
    return {
        " ".join([sample.name.removeprefix("trialmaster_"), *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(text.decode())
        for sample in family.samples
    }


# A frame


async def test_too_large_a_frame_closes_the_connection(server):
    peer = await server.dial()
    await peer.socket.send(["x" * MAX_FRAME_BYTES, "x"])
    assert await closed(peer) == 1009


@pytest.mark.parametrize("subprotocol", [JSON, MSGPACK])
async def test_size_nesting_and_values_are_refused_just_past_their_limits(server, subprotocol):
    peer, deep = await server.dial(subprotocol), []
    for _ in range(decoding.MAX_NESTING - 2):
        deep = [deep]
    many, long = [0] * (decoding.MAX_VALUES - 3), "x" * (decoding.MAX_REQUEST_BYTES - 50)
    for within, past, told in (
        (deep, [deep], "nests at most 32"),
        (many, [*many, 0], "at most 2,000 values"),
        (long, long + "x" * 50, "at most 32 KiB"),
    ):
        await peer.ok("ping", key=within)
        assert told in (await peer.ask("ping", key=past))["message"]


async def test_a_roster_and_a_season_may_be_larger_than_other_requests(server):
    admin, padding = await account(server, "Admin", "admin"), "\n" * 100_000
    event = (await admin.ok("event.create", name="Cup", format="swiss"))["event"]
    assert (await admin.ok("event.import", event=event, csv=f"name\nBo{padding}"))["imported"] == 1
    files = {f"{number}.yaml": "#" * 200_000 for number in range(3)}
    assert "too-large" in (await admin.ask("season.publish", files=files))["message"]
    assert await (await server.guest()).refusal("season.publish", files=files) == "forbidden"


@pytest.mark.limits(large_frames=Rate(NEVER, 1))
async def test_large_frames_are_few(server):
    for code in ("bad_request", "rate_limited"):
        peer = await server.dial()
        await peer.socket.send(" " * MAX_FRAME_BYTES)
        assert (await peer.reply_to(None))["code"] == code


async def test_a_length_that_a_frame_only_claims_is_not_allocated(server):
    peer = await server.dial(MSGPACK)
    start = msgpack.packb({"id": 1, "type": "ping", "extra": None})[:-1]
    await peer.socket.send(start + b"\xdd\x00\x0f\x00\x00" * 900 + bytes(1_000_000))
    assert "truncated" in (await peer.reply_to(None))["message"]


# A connection


@pytest.mark.limits(hello_seconds=1)
async def test_hello_must_come_in_time_but_an_event_can_be_followed_without(server):
    known = await server.guest()
    follower = await server.dial()
    await follower.ok("event.list")
    mute = await server.dial()
    while not mute.reader.done():
        await follower.ok("event.list")
        await asyncio.sleep(0.02)  # Under the limit on requests.
    assert (await closed(mute), "`hello`" in mute.socket.close_reason) == (1008, True)
    await known.ok("ping")
    await follower.ok("event.list")
    assert await closed(follower) == 1008


@pytest.mark.limits(handshake_seconds=0.01)
async def test_a_handshake_must_come_in_time(server):
    assert await exchange(server, "") == b""


@pytest.mark.limits(quiet_seconds=0.3)
async def test_a_client_that_answers_no_ping_is_dropped(server):
    gone = await server.guest()
    gone.socket.transport.pause_reading()
    await eventually(lambda: not server.app.sessions.playing)
    assert (await metrics(server))["dropped_total silent"] == 1


@pytest.mark.limits(traffic=Rate(NEVER, 300))
async def test_a_flood_is_answered_in_order_while_others_are_served(server):
    other = await server.guest()
    flooder = await server.dial()
    for number in range(2000):
        await flooder.socket.send(json.dumps({"id": number, "type": "ping"}))
    await flooder.reply_to(200)
    await other.ok("wallet")
    answered = [json.loads(frame)["id"] for frame in flooder.frames]
    assert answered == list(range(len(answered)))
    assert len(answered) < 400


async def test_frames_are_read_however_they_are_cut_or_joined(server):
    peer = await server.dial()
    protocol = peer.socket.protocol
    for number, size in enumerate([0, 80, 100, 2000, 0, 30_000, 0]):
        protocol.send_text(
            json.dumps({"id": number, "type": "ping", "key": "é" * (size // 6)}).encode()
        )
        protocol.send_ping(b"")
    protocol.send_text(b'{"id": 7, ', fin=False)
    protocol.send_continuation(b'"type": "ping"}', fin=True)
    stream = b"".join(protocol.data_to_send())
    for step in (len(stream), 997):
        peer.frames.clear()
        for at in range(0, len(stream), step):
            peer.socket.transport.write(stream[at : at + step])
            await asyncio.sleep(0)
        await peer.until(lambda: len(peer.frames) == 8)
        assert list(map(json.loads, peer.frames)) == [{"id": n, "type": "ok"} for n in range(8)]


async def test_text_that_is_not_utf8_closes_the_connection(server):
    peer = await server.dial()
    await peer.socket.send(b"\xff", text=True)
    assert await closed(peer) == 1007


@pytest.mark.limits(connections_before_hello=3)
async def test_the_server_keeps_only_so_many_connections_that_have_not_said_hello(server):
    players = [await server.guest() for _ in range(5)]
    follower, quiet, newer = [await server.dial() for _ in range(3)]
    await follower.ok("event.list")
    await (await server.guest()).ok("wallet")
    assert await closed(quiet) == 1006
    for peer in (*players, follower, newer):
        await peer.ok("ping")


async def test_a_closed_connection_is_freed_without_the_garbage_collector(server):
    peer = await server.guest()
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    await eventually(lambda: len(server.app.listener.sockets) == 2)
    held = [weakref.ref(part) for s in server.app.listener.sockets for part in (s, s.protocol)]
    gc.disable()
    try:
        writer.write(b"GET /healthz HTTP/1.1\r\nHost: here\r\n\r\n")
        await reader.read()
        writer.close()
        await peer.socket.close()
        await eventually(lambda: not any(ref() for ref in held))
    finally:
        gc.enable()


@pytest.mark.limits(rooms_per_player=2)
async def test_one_player_sits_in_so_many_rooms(server):
    peer, (host,) = await server.guest(), await server.match(1, seats=2)
    for _ in range(2):
        await peer.ok("room.create", mode="arena")
    assert await peer.refusal("room.create", mode="arena") == "rate_limited"
    assert await peer.refusal("room.join", room=host.room) == "rate_limited"
    await peer.ok("room.leave", room=peer.room)
    await peer.ok("room.join", room=host.room)


# An address


ONE_EACH = Limits(connections_per_address=1, loopback_factor=1, guests=Rate(NEVER, 1))


async def refusal_of(dialling):
    with pytest.raises(InvalidStatus) as refused:
        await dialling
    return refused.value.response.status_code, json.loads(refused.value.response.body)["code"]


async def leave(server, peer):
    await peer.socket.close()
    await eventually(lambda: not server.app.listener.sockets)


async def test_connections_and_guests_of_an_address_whatever_it_claims(tmp_path):
    async with serving(tmp_path, ONE_EACH, trusted_proxies=PROXIES[1:]) as server:
        first = await server.guest()
        assert await refusal_of(server.dial(**via("192.0.2.1"))) == (429, "rate_limited")
        await leave(server, first)
        second = await server.dial(**via("192.0.2.2"))
        assert await second.refusal("hello", name="Bo") == "rate_limited"
        await second.ok("hello", token=first.token)


async def test_behind_a_proxy_each_client_has_its_own_limits(tmp_path):
    async with serving(tmp_path, ONE_EACH, trusted_proxies=PROXIES) as server:
        for first, same in (
            ("192.0.2.1", "198.51.100.9, 192.0.2.1:4711, 10.1.1.1"),
            ("192.0.2.2", "::ffff:192.0.2.2"),
            ("2001:db8::1", "[2001:db8::2]:80"),
            ("nonsense", ""),
        ):
            await (await server.dial(**via(first))).ok("hello", name="Ash")
            assert await refusal_of(server.dial(**via(same))) == (429, "rate_limited")


async def test_behind_a_proxy_one_clients_guesses_lock_out_no_other(tmp_path):
    async with serving(tmp_path, trusted_proxies=PROXIES) as server:
        guesser, other = [await server.dial(**via(f"192.0.2.{n}")) for n in (1, 2)]
        guess = {"name": "Ash", "password": "a wrong guess"}
        codes = [await p.refusal("account.sign_in", **guess) for p in [guesser] * 6 + [other]]
        assert codes == ["unauthenticated"] * 5 + ["rate_limited", "unauthenticated"]


@pytest.mark.limits(connections_per_address=1, loopback_factor=1, spare_connections=0)
async def test_far_too_many_connections_are_dropped_unheard(server):
    await server.dial()
    assert await exchange(server, "") == b""
    assert len(server.app.listener.sockets) == 1


async def test_loopback_has_room_for_a_load_test(tmp_path):
    async with serving(tmp_path, ONE_EACH._replace(loopback_factor=3)) as server:
        for _ in range(3):
            await server.guest()
        assert await refusal_of(server.dial()) == (429, "rate_limited")


async def test_no_rate_limits_lifts_those_of_an_address(tmp_path):
    async with serving(tmp_path, ONE_EACH, rate_limits=False) as server:
        assert len({(await server.guest()).player for _ in range(3)}) == 3


def test_only_addresses_that_owe_nothing_are_forgotten():
    known = addresses.Addresses((), ONE_EACH)
    known.of("192.0.2.1").guests.spend()
    for number in range(3 * addresses.MIN_PRUNE_SIZE):
        known.of(f"10.0.{number // 256}.{number % 256}")
    assert len(known) <= addresses.MIN_PRUNE_SIZE
    assert not known.of("192.0.2.1").guests.spend()


# HTTP


@pytest.mark.parametrize("body", ["", "Content-Length: 2\r\n\r\n{}"])
async def test_only_get_is_served(server, body):
    head = "POST /healthz HTTP/1.1\r\nHost: here\r\n"
    assert (await exchange(server, head + (body or "\r\n"))).split()[1] in (b"400", b"405")


@pytest.mark.limits(gets=Rate(NEVER, 3), replays=Rate(NEVER, 1))
async def test_replays_have_a_lower_limit_than_pages(server):
    paths = ["/api/replays/r_x"] * 2 + ["/"] * 2
    assert [(await server.get(path))[0] for path in paths] == [404, 429, 200, 429]


async def test_metrics_tell_what_has_happened(server):
    first, _ = await server.match()
    await first.step()
    await first.refusal("room.join", room="r_x")
    await asyncio.sleep(0.15)
    told = await metrics(server)
    counts = "connections", "players", "rooms", "action_seconds_count", "refusals_total not_found"
    assert [told[name] for name in counts] == [2, 2, 1, 1, 1]
    assert told["action_seconds_bucket +Inf"] == 1
    assert min(told[f"{name}_seconds_sum"] for name in ("action", "commit")) > 0
    assert told["loop_lag_seconds_count"] > 0


async def test_metrics_are_not_public(tmp_path, monkeypatch):
    async with serving(tmp_path) as server:
        forwarded = "GET /metrics HTTP/1.1\r\nHost: here\r\nX-Forwarded-For: 192.0.2.1\r\n\r\n"
        assert (await exchange(server, forwarded)).split()[1] == b"403"
    async with serving(tmp_path, trusted_proxies=PROXIES) as server:
        assert (await server.get("/metrics"))[0] == 403
    # Tests listen on loopback alone, so the server is only told that it does not.
    monkeypatch.setattr("trialmaster.server.http.routes.is_loopback", lambda host: False)
    async with serving(tmp_path) as server:
        assert (await server.get("/metrics"))[0] == 403
    async with serving(tmp_path, metrics_token="sesame") as server:
        tokens = None, "barley", "sesame"
        assert [(await server.get("/metrics", token))[0] for token in tokens] == [401, 401, 200]
