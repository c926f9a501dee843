import asyncio
from random import Random

import pytest
import pytest_asyncio

from support import careers
from support.pages import HOST, expect, press, review, room_of
from support.progress import bots_answer, easy_content, fix_the_day
from support.servers import eventually, serving
from trialmaster.client_sdk.protocol.rooms import Act

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest_asyncio.fixture(loop_scope="session")
async def site(tmp_path):
    settings = {"content": easy_content(tmp_path), "origins": (f"http://{HOST}",)}
    async with serving(tmp_path / "data", rate_limits=False, **settings) as served:
        await fix_the_day(served)
        yield served


async def fight(site, room):
    """Plays its battle from the server's side. Other tests play one by clicks."""
    match, player, rng = room.engine.match, room.engine.state.host, Random(1)
    await eventually(lambda: room.ended or match.battle.fighters)
    while not room.ended and match.battle.fighters:
        if answer := bots_answer(site, room.id, player, rng):
            await room.act(player, Act(room.id, **answer))
        await asyncio.sleep(0.005)


async def test_a_newcomer_follows_the_home_page_to_a_prize_a_title_and_a_purchase(visit, site):
    page = await visit(phone=True)
    await page.get_by_role("link", name="Choose one").click()
    await page.get_by_role("button", name="Hurn").click()
    await page.get_by_label("Name").fill("Brisa")
    await press(page, "Adopt")
    await expect(page.get_by_role("heading", name="Brisa")).to_be_visible()
    await page.goto(visit.address())
    await expect(page.get_by_text("Worth saving for")).to_be_visible()
    await review(page, "next-steps")
    await press(page, "Fight Pip")
    await expect(page.get_by_text("Pip: “Come on, then.”")).to_be_visible()
    await page.get_by_role("button", name="Brisa").click()
    await fight(site, await room_of(page, site))
    await expect(page.locator(".result")).to_contain_text("That includes 30 Valor for a first win.")
    await expect(page.locator(".result")).to_contain_text("Achievement: First blood.")
    await review(page, "ladder-result")
    await press(page, "Next opponent")
    await expect(page.get_by_role("heading", name="Brack")).to_be_visible()
    await page.goto(visit.address("/ladders"))
    await expect(page.get_by_role("listitem").filter(has_text="Pip")).to_contain_text("Beaten")
    await review(page, "ladders")
    await page.goto(visit.address("/profile"))
    await expect(page.get_by_role("heading", name="Ash, ")).to_be_visible()
    await review(page, "achievements")
    await page.goto(visit.address("/vendor/coliseum"))
    await expect(page.get_by_text("Opens at the Rank Veteran")).to_be_visible()
    await press(page, "Save up for Giant's thighbone")
    await review(page, "tiers")
    await page.goto(visit.address())
    await expect(page.get_by_text("It takes the Rank Champion.")).to_be_visible()


async def test_a_gauntlet_is_put_away_taken_up_and_won(visit, site):
    page = await visit()
    await press(page, "Start a run")
    await expect(page.locator("[name='choice:tier'] option")).to_have_count(1)
    await press(page, "Begin")
    await page.get_by_role("button", name="Hurn").click()
    await expect(page.locator(".doors button")).to_have_count(3)
    await review(page, "gauntlet-doors")
    # Found now, since a boon can win the last fight, and close the room, with no turn played.
    room = await room_of(page, site)
    await page.locator(".doors button", has_text="Plain door").click()
    await fight(site, room)
    await expect(page.get_by_role("heading", name="Take a boon")).to_be_visible()
    await review(page, "gauntlet-boons")
    await press(page, "Put away")
    await page.get_by_role("link", name="Return to Gauntlet").click()
    await press(page, "Resume")
    for _ in range(2):
        while await page.locator(".doors button").first.get_attribute("data-kind") == "boon":
            boon = await page.locator(".doors b").first.text_content()
            await page.locator(".doors button").first.click()
            await expect(page.locator(".runner")).to_contain_text(boon)
        await page.locator(".doors button").first.click()
        await fight(site, room)
    await expect(page.locator(".result")).to_contain_text("Tier 2 is open")
    await press(page, "Another run")
    await expect(page.locator("[name='choice:tier']")).to_have_value("2")


async def test_the_daily_trial_leads_to_its_board_and_a_replay(visit, site):
    page = await visit()
    await press(page, "Play today's")
    await expect(page.get_by_text("Today's twist is")).to_be_visible()
    await page.locator(".card").click()
    await fight(site, await room_of(page, site))
    await page.get_by_role("link", name="The day's board").click()
    await expect(page.get_by_role("row", name="Ash")).to_be_visible()
    await review(page, "daily-board")
    await page.get_by_role("link", name="Replay").click()
    await expect(page.locator(".token").first).to_be_visible()
    await page.goto(visit.address())
    await expect(page.get_by_text("You scored")).to_be_visible()


async def test_a_host_limits_a_room_and_the_draft_says_who_is_past_it(visit, site):
    peer = await site.guest("Ash", control=True)
    await careers.adopt(peer, name="Brisa")
    page = await visit(token=peer.token)
    await page.locator("[data-mode=arena]").click()
    await page.locator("dialog [name=company]").select_option("friends")
    await page.get_by_label("Highest level").fill("2")
    await page.locator("dialog [name=gear]").select_option("none")
    await press(page, "Begin")
    await expect(page.get_by_text("Up to level 2, no bought gear")).to_be_visible()
    await press(page, "Start, with bots in the empty seats")
    await expect(page.get_by_text("Brisa is past this room's limit")).to_be_visible()
