import re

import pytest

from support.accounts import account, beat, pushed
from support.pages import expect, press, review

pytestmark = pytest.mark.asyncio(loop_scope="session")

MARKUP = "<img src=x onerror=alert(1)>"


async def test_a_guest_makes_an_account_and_signs_in_elsewhere(visit):
    desk = await visit("Rowan", "/account")
    await desk.get_by_label("New password").fill("a long password")
    await review(desk, "account-guest")
    await press(desk, "Make my account")
    await expect(desk.get_by_label("Present password")).to_be_visible()
    phone = await visit(None, "/sign-in", phone=True)
    await phone.get_by_label("Account name").fill("rowan")
    await phone.get_by_label("Password").fill("a wrong password")
    await press(phone, "Sign in")
    await expect(phone.get_by_text("No account has that name and password")).to_be_visible()
    await review(phone, "sign-in")
    await phone.get_by_label("Password").fill("a long password")
    await press(phone, "Sign in")
    await phone.get_by_role("link", name="Rowan").click()
    await press(phone, "Sign out everywhere")
    await expect(phone.get_by_label("Your name")).to_be_visible()
    await desk.reload()
    await expect(desk.get_by_label("Your name")).to_be_visible()


async def test_a_party_talks_and_queues_into_a_match(visit, site):
    friend = await site.guest(MARKUP)
    page = await visit("Ash", "/party")
    await press(page, "Start a party")
    invitation = await page.get_by_label("Invite by link").input_value()
    await friend.ok("party.join", code=invitation.rpartition("/")[2])
    await friend.ok("chat.send", channel="party", text=MARKUP)
    await expect(page.get_by_role("log")).to_have_text(f"{MARKUP} {MARKUP}")
    await page.get_by_label("Message").fill("Ready?")
    await page.keyboard.press("Enter")
    await friend.until(lambda: pushed(friend, "chat")[-1]["text"] == "Ready?")
    await review(page, "party")
    await press(page, MARKUP)
    await press(page, "Mute")
    await expect(page.get_by_text("You no longer hear")).to_be_visible()
    await page.get_by_label("Bots may fill").uncheck()
    await press(page, "Find a match")
    await expect(page.get_by_text("2 against 2 ·")).to_be_visible()
    await review(page, "queue")
    for name in "Cy", "Di":
        await (await site.guest(name)).ok("queue.join", mode="arena", seats=4)
    await expect(page).to_have_url(re.compile("#/room/"))


async def test_a_link_queues_once(visit):
    page = await visit("Ash", "/party?queue=arena&seats=10&ruleset=d100")
    await press(page, "Leave the queue")
    await expect(page.get_by_role("button", name="Find a match")).to_be_visible()
    await page.reload()
    await expect(page.get_by_role("button", name="Find a match")).to_be_visible()


async def test_from_a_leaderboard_to_a_profile_and_a_ban(visit, site):
    boss, champion = await account(site, "Bailiff", "admin"), await site.guest("Champion")
    for _ in range(21):
        await beat(site, champion, boss)
    page = await visit(token=boss.token, path="/leaderboards")
    await expect(page.get_by_text("You are in place")).to_be_visible()
    await review(page, "leaderboards")
    await page.get_by_role("link", name="Champion").click()
    await press(page, "Show more")
    await expect(page.get_by_role("link", name="Replay")).to_have_count(21)
    await review(page, "profile")
    await press(page, "Moderate")
    await page.get_by_label("Action").select_option("Ban")
    await page.get_by_label("Reason").fill("Too good")
    await press(page, "Apply")
    await champion.reader
    assert "Too good" in champion.socket.close_reason
