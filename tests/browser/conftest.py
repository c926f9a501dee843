"""One Chromium and one server for all. Mark a module `asyncio(loop_scope="session")`."""

import shutil

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright

from support.bots import restrain_bots
from support.pages import HOST, Visitors
from support.servers import serving


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("Chromium is not installed.")
    flags = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server", "--disable-gpu"]
    async with async_playwright() as playwright:
        launched = await playwright.chromium.launch(executable_path=chromium, args=flags)
        yield launched
        await launched.close()


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def site(tmp_path_factory):
    data = tmp_path_factory.mktemp("site")
    async with serving(data, rate_limits=False, origins=(f"http://{HOST}",)) as served:
        yield served


@pytest_asyncio.fixture(loop_scope="session")
async def visit(browser, site):
    """`await visit("Ash")` is a page. Any error in its console fails the test."""
    visitors = Visitors(browser, site)
    yield visitors
    for context in visitors.contexts:
        await context.close()
    await site.hang_up()
    assert visitors.errors == []


@pytest.fixture
def gentle_bots(monkeypatch):
    """After a quiet first round they only walk, so what a player can do needs no luck."""
    restrain_bots(monkeypatch, lambda round_, option: round_ > 1 and option.kind == "move")
