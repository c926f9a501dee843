"""Somebody wanders off, or their network does."""

import re

import pytest

from support import careers
from support.accounts import account
from support.clicking import set_up
from support.links import linked
from support.pages import expect, press, review, room_of
from support.seasons import BALLOT, draft, texts, unlocks, vote
from support.servers import eventually
from trialmaster.server.http import page as page_files

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def run_out(site, room):
    number = room.engine.state.number
    site.app.clock.advance(31)
    await eventually(lambda: room.engine.state.number > number)


async def two_in_a_room(visit, site, mode, **terms):
    host = await visit("Ash")
    await set_up(host, mode, company="friends", pace="quick", **terms)
    link = await host.get_by_label("Invitation link").input_value()
    return host, await visit("Bo", link.partition("#")[2], phone=True), await room_of(host, site)


@pytest.mark.usefixtures("gentle_bots")
async def test_both_see_that_a_bot_has_the_seat_until_she_is_back(visit, site):
    host, phone, room = await two_in_a_room(visit, site, "arena")
    await host.get_by_role("button", name="Odile").click()
    await expect(host.locator(".awaited")).to_contain_text("Waiting for Bo")
    await expect(phone.get_by_role("button", name="Odile")).to_be_visible()
    await run_out(site, room)
    await expect(phone.locator(".notice")).to_contain_text("Your time ran out")
    if room.engine.state.host in room.engine.prompts:
        await press(host, "End turn")
    await expect(host.locator(".turn")).to_contain_text(re.compile(r"Bo's turn0:\d\d"))
    await run_out(site, room)
    await expect(phone.get_by_role("alert")).to_contain_text("a bot is playing for you")
    await expect(host.locator(".sheets")).to_contain_text("Away: a bot plays")
    await review(phone, "away")
    await phone.evaluate("""() => new MutationObserver(() => {
        window.flashed ||= document.querySelector(".options button, .turn.asked")
    }).observe(document.body, {subtree: true, childList: true})""")
    await press(host, "End turn")
    await expect(phone.locator("[data-type=turn]", has_text="Bo's")).to_have_count(2)
    await expect(host.locator(".turn.asked")).to_be_visible()
    assert not await phone.evaluate("!!window.flashed")
    await press(phone, "I'm back")
    await expect(host.locator(".sheets")).not_to_contain_text("Away")
    await press(host, "End turn")
    await expect(phone.locator(".turn.asked")).to_contain_text("Your turn")


async def test_a_story_shows_who_is_awaited_and_opens_again_at_its_present_scene(visit, site):
    long = "\n\n".join(["The snow goes on falling, and the lamp burns low."] * 25)
    check = {"skill": "agility", "difs": 60, "who": "chosen", "pass": "d", "fail": "d"}
    scenes = {
        "a": {"title": "Far back", "text": long, "do": {"give": "map"}, **vote("b")},
        "b": {"title": "The present", "text": long, **vote("c")},
        "c": {"check": check},
        "d": BALLOT,
    }
    files = draft(
        scenes, id="snow", unlocks=unlocks(map={"kind": "clue", "text": "North, then up."})
    )
    author = await account(site, "Snow author", "author")
    await author.ok("season.publish", files=texts(files))
    host, phone, _ = await two_in_a_room(visit, site, "sole-survivor", season="snow", seats=2)
    await author.ok("season.withdraw", season="snow", version=1)
    await host.locator(".card").first.click()
    await phone.locator(".card").last.tap()
    for page in host, phone:
        await press(page, "b")
    await press(phone, "c")
    await phone.reload()
    await expect(phone.get_by_role("heading", name="The present")).to_be_in_viewport()
    await expect(phone.get_by_role("status").filter(has_text="You chose")).to_have_text(
        re.compile(r"You chose: cWaiting for Ash 0:\d\d")
    )
    await press(host, "c")
    await expect(phone.get_by_role("button", name="Send Ash")).to_contain_text("% to pass")
    await review(phone, "who-tries")
    await press(phone, "Sheet of Ash")
    await expect(phone.get_by_role("dialog")).to_contain_text("Physique")
    await review(phone, "story-sheet")
    await press(host, "Help")
    await expect(host.get_by_role("dialog")).to_contain_text(re.compile("Doom.*Ballots.*Ghosts"))
    for page in host, phone:
        await press(page, "Close")
        await page.get_by_role("button", name="Send Ash").click()
    await press(phone, "Leave")
    await phone.get_by_role("dialog").get_by_role("button", name="Leave").click()
    await host.get_by_role("button", name="Roll").click()
    await expect(host.locator(".manuscript")).to_contain_text("Bo has left the run, and so is")
    await host.locator(".card").first.click()
    await host.get_by_role("link", name="Recap").click()
    await expect(host.locator(".fallen")).to_contain_text("having left the run.")
    await review(host, "recap")
    await host.get_by_role("link", name="Discoveries").click()
    await host.locator("summary", has_text="Map").click()
    await expect(host.get_by_text("North, then up.")).to_be_visible()


@pytest.mark.usefixtures("gentle_bots")
async def test_a_silent_cut_holds_the_clock_and_the_move_is_accounted_for(visit, site):
    async with linked(site.port) as link:
        page = await visit("Cut off", "/play/arena?pace=quick", port=link.port)
        await page.get_by_role("button", name="Odile").click()
        await press(page, "No more tips")
        room, bar = await room_of(page, site), page.locator("#connection")

        link.cut()
        await expect(bar).to_have_text("The connection is lost. Reconnecting…")
        await expect(page.get_by_role("button", name="End turn")).to_be_disabled()
        shown = await page.get_by_role("timer").inner_text()
        await page.wait_for_timeout(1100)
        assert await page.get_by_role("timer").inner_text() == shown
        link.mend()

        for expected, too_late in ("went through", False), ("came too late", True):
            await expect(page.get_by_role("button", name="End turn")).to_be_enabled()
            link.cut()
            await page.get_by_role("button", name="End turn").dispatch_event("click")
            await expect(bar).to_contain_text("“End turn” will be sent when it is back.")
            if too_late:
                await run_out(site, room)
            link.mend()
            await expect(page.locator("#notices")).to_contain_text(f"“End turn” {expected}")
            await expect(bar).to_be_empty()
        await page.close()


async def test_an_open_tab_loads_the_new_page_after_an_upgrade(visit, site, monkeypatch):
    peer = await site.guest("Stayer", control=True)
    await careers.adopt(peer, name="Kept")
    page = await visit(token=peer.token, path="/career")
    await page.wait_for_load_state("networkidle")
    monkeypatch.setattr(page_files, "_prefix", lambda: "/v/later")
    try:
        for cached in page_files.page_files, page_files.index_page:
            cached.cache_clear()
        site.app.sessions.playing[peer.player].socket.transport.abort()
        await expect(page.locator("script[src^='/v/later/']")).to_be_attached()
        await expect(page.get_by_role("heading", name="Kept")).to_be_visible()
        await page.close()
    finally:
        monkeypatch.undo()
        for cached in page_files.page_files, page_files.index_page:
            cached.cache_clear()
    assert ["404" in error for error in visit.errors] == [True]
    visit.errors.clear()
