"""A call of the Python SDK ends in a result or an error, whatever is wrong with it."""

import asyncio

import msgpack
import pytest
from websockets.asyncio.server import serve

from trialmaster.client_sdk import Disconnected, Refused, connect, connection
from trialmaster.client_sdk.wire import MSGPACK


async def test_an_error_with_a_null_id_reaches_the_call_that_caused_it(server):
    async with connect(server.url, name="Ash") as client:
        calls = []
        for _ in range(12):
            calls += [client.request("chat.send", text="x" * 40_000), client.wallet()]
        outcomes = await asyncio.gather(*calls, return_exceptions=True)
    assert [each.code for each in outcomes[::2]] == ["bad_request"] * 10 + ["rate_limited"] * 2
    assert [each["valor"] for each in outcomes[1::2]] == [0] * 12


@pytest.mark.parametrize(
    ("text", "why"),
    [("\ud83d", "half of a character"), ("é" * 2**19, "at most 1 MiB"), (2**70, "too large")],
    ids=["half an emoji", "too large", "no such number"],
)
async def test_what_cannot_be_sent_is_refused_and_keeps_the_connection(server, text, why):
    async with connect(server.url, name="Ash") as client:
        (session,) = server.app.sessions.all
        with pytest.raises(Refused, match=why):
            await client.request("chat.send", text=text)
        await client.wallet()
        assert server.app.sessions.all == {session}


@pytest.mark.parametrize(
    ("close", "code", "sends"), [(1009, "bad_request", 1), (1011, "unavailable", 10)]
)
async def test_a_request_that_closes_its_socket_is_given_up(monkeypatch, close, code, sends):
    monkeypatch.setattr(connection, "FIRST_PAUSE", 0.001)
    heard = []

    async def proxy(socket):
        async for frame in socket:
            request = msgpack.unpackb(frame)
            heard.append(request["type"])
            if request["type"] == "catalog":
                await socket.close(close)
                break
            reply = {"player": "p", "name": "Ash", "token": "t", "rooms": [], "world": "w"}
            await socket.send(msgpack.packb({"id": request["id"], "type": "ok", **reply}))

    async with serve(proxy, "127.0.0.1", 0, subprotocols=[MSGPACK]) as served:
        url = f"127.0.0.1:{served.sockets[0].getsockname()[1]}"
        async with connect(url, name="Ash") as client:
            with pytest.raises(Refused) as refusal:
                await client.catalog()
            await client.wallet()
    assert (refusal.value.code, heard.count("catalog")) == (code, sends)


@pytest.fixture
def proxied(monkeypatch):
    def set_proxy(value):
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        for name in ("https_proxy", "http_proxy"):
            monkeypatch.setenv(name, value)

    return set_proxy


@pytest.mark.parametrize("scheme", ["http", "socks5"])
@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
async def test_loopback_does_not_go_through_a_proxy(server, proxied, scheme, host):
    proxied(f"{scheme}://127.0.0.1:{server.port}")  # It would refuse to be one.
    async with connect(f"{host}:{server.port}", name="Ash") as client:
        assert client.name == "Ash"


async def test_a_socks_proxy_without_its_library_is_a_plain_error(server, proxied):
    proxied(f"socks5://127.0.0.1:{server.port}")
    with pytest.raises(Disconnected, match="python-socks"):
        async with connect("play.example.invalid", name="Ash"):
            pass
