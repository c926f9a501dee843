"""The page forgets nobody unasked."""

from contextlib import asynccontextmanager

import pytest

from support.careers import endow
from support.chance_and_clock import seeded_chance
from support.pages import HOST, Visitors, expect, press, review
from support.servers import Served
from trialmaster.server.app import running
from trialmaster.server.settings import Settings

pytestmark = pytest.mark.asyncio(loop_scope="session")


@asynccontextmanager
async def world_in(data, port=0):
    async with running(
        Settings(port=port, data=data, origins=(f"http://{HOST}",)), chance=seeded_chance()
    ) as started:
        yield Served(started.port, started)


async def test_an_open_tab_outlives_another_world_at_its_address(browser, tmp_path):
    async with world_in(tmp_path / "first") as site:
        visit = Visitors(browser, site)
        page = await visit("Ash")
    async with world_in(tmp_path / "second", site.port):
        await expect(page.get_by_text("another world than the one")).to_be_visible()
        await review(page, "another-world")
        await page.get_by_label("Your name").fill("Bo")
        await page.keyboard.press("Enter")
        await expect(page.locator(".who")).to_have_text("Bo")
    for folder, name in (("first", "Ash"), ("second", "Bo")):
        async with world_in(tmp_path / folder, site.port):
            await expect(page.locator(".who")).to_have_text(name)
    await visit.contexts[0].close()


async def test_a_guest_who_signs_in_to_an_account_can_switch_back(visit, site):
    await (await site.guest()).ok("account.register", name="Wren", password="a long password")
    page = await visit("Stray", "/account", phone=True)
    await page.get_by_role("link", name="Sign in").click()
    await page.get_by_label("Account name").fill("Wren")
    await page.get_by_label("Password", exact=True).fill("a long password")
    await press(page, "Sign in")
    await page.get_by_role("link", name="Wren").click()
    await press(page, "Sign out")
    await expect(page.get_by_label("Your name")).to_be_visible()
    await expect(page.get_by_role("button", name="Play as Wren")).to_have_count(0)
    await review(page, "played-before")
    await press(page, "Play as Stray")
    await expect(page.locator(".who")).to_have_text("Stray")


async def test_a_guest_with_something_to_lose_is_offered_an_account(visit, site):
    guest = await site.guest("Fern")
    page = await visit(token=guest.token)
    offer = page.get_by_role("link", name="Keep my progress")
    await expect(page.get_by_role("button", name="Play now")).to_be_visible()
    await expect(offer).to_have_count(0)
    await endow(site, guest, valor=5)
    await page.reload()
    await expect(offer).to_be_visible()
    await review(page, "lobby-keep")
    await offer.click()
    await expect(page.get_by_role("button", name="Make my account")).to_be_visible()
