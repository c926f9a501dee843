"""What players meet when SQLite cannot write."""

import asyncio
import resource
import sqlite3
from contextlib import closing, contextmanager

import pytest

from support.servers import PATIENCE, command
from trialmaster.server.store.database import sqlite_path


@contextmanager
def locked(process):
    with closing(sqlite3.connect(sqlite_path(process.data), timeout=30)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full_disk(process):
    """To that one process, no file has room for another byte."""
    if not hasattr(resource, "prlimit"):
        pytest.skip("only Linux can limit another process's files")
    usual = resource.prlimit(process.child.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(process.child.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    yield
    resource.prlimit(process.child.pid, resource.RLIMIT_FSIZE, usual)


async def test_a_match_is_unavailable_while_the_trouble_lasts_and_then_goes_on(process):
    peers = await process.match()
    for trouble, peer in zip((locked, full_disk), peers, strict=True):
        await peer.until(lambda peer=peer: peer.prompt)
        request = peer.answer()
        with trouble(process):
            assert await peer.refusal("act", **request) == "unavailable"
            await peer.ok("wallet")
            assert peer.prompt["id"] == request["prompt"]
        await peer.ok("act", **request)
    await asyncio.gather(*(peer.play_out() for peer in peers))
    assert [peer.gaps for peer in peers] == [0, 0]
    assert sum([(await peer.ok("wallet"))["valor"] for peer in peers]) > 0


async def test_a_second_server_on_a_data_folder_is_refused(server):
    data = server.app.settings.data
    second = await asyncio.to_thread(command, "serve", "--port", 0, "--data", data, timeout=60)
    assert (second.returncode, "Another server is using" in second.stderr) == (1, True)
    await server.guest()


async def test_the_health_check_fails_on_a_full_disk_and_passes_once_it_is_mended(process):
    with full_disk(process):
        assert (await process.get("/healthz"))[0] == 503
    async with asyncio.timeout(PATIENCE):
        while (await process.get("/healthz"))[0] != 200:  # noqa: ASYNC110  # It is remote.
            await asyncio.sleep(0.2)
