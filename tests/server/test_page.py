import asyncio
import gzip
import json
import re
from http.client import HTTPConnection

import pytest
import segno
from websockets import InvalidStatus

from support.chance_and_clock import seeded_chance
from support.servers import Served
from trialmaster.server.app import running
from trialmaster.server.cli.lan_invitation import print_invitation
from trialmaster.server.settings import Settings


def headers_of(server, path):
    connection = HTTPConnection("127.0.0.1", server.port)
    connection.request("GET", path)
    with connection.getresponse() as response:
        return response.headers


@pytest.mark.parametrize(
    ("path", "kind"),
    [("/", "text/html"), ("/sdk/index.js", "text/javascript"), ("/web/art/crest.svg", "image/svg")],
)
async def test_the_page_is_served_under_a_strict_policy(server, path, kind):
    headers = await asyncio.to_thread(headers_of, server, path)
    assert headers["Content-Type"].startswith(kind)
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]


@pytest.mark.parametrize("path", ["/web/../world.py", "/web/", "/sdk/package.json", "/web/%00.js"])
async def test_nothing_but_the_pages_files_is_served(server, path):
    assert (await server.get(path))[0] == 404


def browse(server):
    """Fetches the page as a browser does, on one connection."""
    connection = HTTPConnection("127.0.0.1", server.port)

    def get(path, **more):
        asked = {"Connection": "keep-alive", "Accept-Encoding": "gzip", **more}
        connection.request("GET", path, headers=asked)
        response = connection.getresponse()
        body = response.read()
        return response, gzip.decompress(body) if response.status == 200 else body

    page, html = get("/")
    first = connection.sock
    assert page.headers["Cache-Control"] == "no-store"
    assert server.app.identity.id.encode() in html
    tag = get("/api/catalog")[0].headers["ETag"]
    assert get("/api/catalog", **{"If-None-Match": tag})[0].status == 304
    paths = re.findall(r'(?:href|src)="(/v/[^"]+)"', html.decode())
    assert any(path.endswith("/sdk/connection.js") for path in paths)
    for path in paths:
        response, body = get(path)
        assert (response.status, "immutable" in response.headers["Cache-Control"]) == (200, True)
        assert not re.search(rb'"/(web|sdk)/|@import "', body), path
    icons = json.loads(get(next(p for p in paths if p.endswith("webmanifest")))[1])["icons"]
    assert [get(icon["src"])[1][1:4] for icon in icons] == [b"PNG"] * 3
    assert get("/sdk/index.js")[0].headers["Cache-Control"] == "no-cache"
    assert get("/v/000000000000/web/main.js")[0].status == 404
    assert connection.sock is first
    connection.close()


async def test_files_are_compressed_and_kept_and_never_mixed_with_another_releases(server):
    await asyncio.to_thread(browse, server)


async def test_a_socket_opens_from_the_own_page_a_listed_one_or_none(tmp_path):
    settings = Settings(port=0, data=tmp_path, origins=("https://Club.example/",))
    async with running(settings, chance=seeded_chance()) as started:
        server = Served(started.port)
        for origin in (None, f"http://127.0.0.1:{server.port}", "https://club.example"):
            await (await server.dial(origin=origin)).ok("ping")
        for origin in ("null", "http://127.0.0.1:1", "http://club.example", "https://x.example"):
            with pytest.raises(InvalidStatus, match="403"):
                await server.dial(origin=origin)
        await server.hang_up()


def test_the_invitation_is_the_address_and_its_qr_code(capsys):
    segno.make_qr("http://192.168.1.20:8700").terminal(compact=True, border=2)
    code = capsys.readouterr().out
    print_invitation("192.168.1.20", 8700)
    said = "Friends on this network can open http://192.168.1.20:8700"
    assert capsys.readouterr().out == f"{said}\n{code}"
    print_invitation(None, 8700)
    assert "no network" in capsys.readouterr().out
