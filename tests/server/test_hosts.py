"""A page that has pointed its own name at loopback gets nothing."""

import asyncio
from ipaddress import ip_network

import pytest

from support.servers import serving

UPGRADE = {
    "Upgrade": "websocket",
    "Connection": "Upgrade",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


async def status(server, path, host, **more):
    headers = {"Host": host, "Origin": f"http://{host}", **(UPGRADE if path == "/ws" else {})}
    lines = [f"GET {path} HTTP/1.1", *(f"{k}: {v}" for k, v in (headers | more).items())]
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write("\r\n".join([*lines, "", ""]).encode())
    first = await reader.readline()
    writer.close()
    return int(first.split()[1])


@pytest.mark.parametrize(
    "host", ["evil.example", "localhost.evil.example:8700", "127.0.0.1.example"]
)
async def test_a_foreign_name_is_refused(server, host):
    for path in ("/ws", "/metrics", "/api/events", "/"):
        assert await status(server, path, host) == 403, path


@pytest.mark.parametrize("host", ["localhost:8700", "LOCALHOST", "127.0.0.1:1", "[::1]:8700"])
async def test_its_own_names_are_answered(server, host):
    assert [await status(server, path, host) for path in ("/ws", "/metrics")] == [101, 200]


@pytest.mark.parametrize("proxies", [(), (ip_network("127.0.0.1"),)])
async def test_a_proxy_passes_on_its_public_name(tmp_path, proxies):
    forwarded = {"X-Forwarded-For": "192.0.2.7"}
    async with serving(tmp_path, trusted_proxies=proxies) as server:
        paths = "/ws", "/", "/metrics"
        found = [await status(server, path, "play.example.org", **forwarded) for path in paths]
        assert found == [101, 200, 403]
        assert await status(server, "/ws", "evil.example") == 403
        assert await status(server, "/healthz", "balancer.internal") == 200


async def test_head_gives_the_headers_alone(server):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(b"HEAD /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
    head, _, body = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    assert (head.split()[1], b"Content-Length: 3" in head, body) == (b"200", True, b"")
