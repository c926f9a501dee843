"""Two or three people get together, one of them on a phone."""

import re

import pytest

from support import careers
from support.accounts import account, beat
from support.clicking import set_up
from support.pages import expect, press, review, room_of
from support.seasons import draft, texts
from support.servers import eventually
from support.tournaments import RunningTournament
from trialmaster.server.rooms.attendance import AWAY_SECONDS

pytestmark = pytest.mark.asyncio(loop_scope="session")

WIDE = "W" * 32


def side(page, team):
    return page.locator(f".seats[data-team={team}]")


async def options(page, name):
    return await page.locator(f"[name$={name}] option").all_text_contents()


async def test_three_friends_arrange_their_sides_and_a_bot(visit):
    host = await visit("Ash")
    await set_up(host, "arena", company="friends", seats=4)
    link = await host.get_by_label("Invitation link").input_value()
    phone = await visit(None, link.partition("#")[2], phone=True)
    await expect(phone.get_by_text("Ash invites you to Arena, 2 against 2")).to_be_visible()
    await review(phone, "invited")
    await phone.get_by_label("Your name").fill(WIDE)
    await press(phone, "Take my seat")
    await expect(side(host, "red")).to_contain_text(WIDE)

    third = await visit("Cy")
    await third.get_by_label("Code").fill(f"Come and play! {link}")
    await press(third, "Join")
    await expect(side(third, "blue")).to_contain_text("Cy (you)")
    await press(host, "Add a bot to Blue")
    await press(host, "To Red: Cy")
    await host.get_by_role("dialog").get_by_role("button", name=WIDE).click()
    await expect(side(phone, "blue")).to_contain_text(WIDE)
    await review(host, "sides")
    await press(host, "Start")
    await host.get_by_role("button", name="Hurn").click()
    await expect(host.locator(".awaited")).to_contain_text(
        re.compile(r"Waiting for W+ \d:\d\d.*Cy")
    )
    await review(host, "draft-waiting")
    for page in phone, third:
        await page.get_by_role("button", name="Ilse").click()
    await expect(phone.locator(".token")).to_have_count(4)
    await review(phone, "long-names-battle")

    await press(third, "Concede")
    await third.get_by_role("dialog").get_by_role("button", name="Concede").click()
    await expect(third.get_by_text("Defeat: you conceded.")).to_be_visible()
    await press(host, "Concede")
    await host.get_by_role("dialog").get_by_role("button", name="Concede").click()
    await expect(host.locator(".result h2")).to_have_text("Defeat")
    await expect(phone.locator(".result h2")).to_have_text("Victory")
    await review(phone, "long-names-result")


async def test_a_partys_invitation_survives_signing_in_and_its_news_follow_a_member(visit, site):
    owner = await site.guest("Returner")
    await owner.ok("account.register", name="Returner", password="a long password")
    leader = await visit("Bo", "/party")
    await press(leader, "Start a party")
    link = await leader.get_by_label("Invite by link").input_value()
    await leader.get_by_label("Message").fill("Before you came")
    await leader.keyboard.press("Enter")
    phone = await visit(None, link.partition("#")[2], phone=True)
    await expect(phone.get_by_text("Bo invites you to their party")).to_be_visible()
    await phone.get_by_role("link", name="Sign in").click()
    await phone.get_by_label("Account name").fill("Returner")
    await phone.get_by_label("Password").fill("a long password")
    await press(phone, "Sign in")
    await expect(phone.get_by_text("Your leader chooses the Trial.")).to_be_visible()

    await phone.get_by_role("link", name="Career").click()
    await leader.get_by_label("Message").fill("Ready?")
    await leader.keyboard.press("Enter")
    await expect(phone.locator("#chat-button")).to_have_text("Chat2 unread")
    await phone.reload()
    await phone.get_by_role("button", name="Chat 2 unread").tap()
    await expect(phone.get_by_role("log")).to_have_text("Bo Before you cameBo Ready?")
    await review(phone, "chat")
    await press(phone, "Close chat")
    await expect(phone.locator("#chat-button")).to_have_text("Chat")

    await expect(leader.locator("[name=seats] option").first).to_have_text("2 against 2")
    assert not {"Duel", "Riot"} & set(await options(leader, "queue"))
    await leader.get_by_label("Bots may fill").uncheck()
    await leader.get_by_label("Players").select_option("10")
    await press(leader, "Find a match")
    await expect(phone.locator("#activity")).to_contain_text("Arena · 5 against 5")
    await press(leader, "Leave the queue")
    await expect(phone.locator("#activity")).to_be_empty()


async def test_a_rematch_is_heard_of_on_any_page(visit, site):
    ash, bo = await site.guest("Ash"), await site.guest("Bo")
    await beat(site, ash, bo)
    page = await visit(token=bo.token, path="/leaderboards")
    await ash.ok("room.rematch", room=ash.room)
    await page.locator("#activity").get_by_role("button", name="Play").click()
    await expect(page.locator(".card").first).to_be_visible()
    await page.get_by_role("link", name="Career").click()
    await expect(page.locator("#activity")).to_contain_text("Arena is waiting for you.")


async def test_the_room_passes_to_a_friend_when_its_host_closes_the_tab(visit, site):
    host = await visit("Ash")
    await set_up(host, "arena", company="anyone", seats=4)
    room = await room_of(host, site)
    friend = await visit("Bo", f"/room/{room.id}")
    await expect(friend.get_by_text("Ash, the host, can start the match.")).to_be_visible()
    await host.close()
    await eventually(lambda: len(room.subscribers) == 1)
    site.app.clock.advance(AWAY_SECONDS)
    await press(friend, "Start, with bots in the empty seats")
    await expect(friend.locator(".card").first).to_be_visible()


async def test_set_up_offers_only_what_will_work_and_knows_of_a_new_season(visit, site):
    page, author = await visit(), await account(site, "Teller", "author")
    await page.locator("[data-mode=duel]").click()
    await expect(page.locator("select[name='choice:difficulty']")).to_be_visible()
    await expect(page.get_by_label("Play with")).to_have_count(0)
    await press(page, "Close")
    await author.ok("season.publish", files=texts(draft(id="yarn", text="Three are snowed in.")))
    await page.locator("[data-mode=sole-survivor]").click()
    await page.get_by_role("combobox", name="Season").select_option("yarn")
    assert await options(page, "seats") == ["2 players", "3 players"]
    await page.get_by_label("Play with").select_option("friends")
    await review(page, "set-up")
    await press(page, "Begin")
    link = await page.get_by_label("Invitation link").input_value()
    friend = await visit("Bo")
    await friend.goto(link)
    await expect(friend.locator(".invitation")).to_contain_text(
        "Sole Survivor: StoryThree are snowed"
    )
    await author.ok("season.withdraw", season="yarn", version=1)
    await press(friend, "Take my seat")
    await expect(friend.get_by_text("Three are snowed in.")).to_be_visible()


async def test_play_now_is_for_ones_character_and_the_draft_says_who_is_missing(visit, site):
    peer = await site.guest("Ash", control=True)
    await careers.adopt(peer, name="Elder")
    rules = (await peer.ok("catalog"))["rulesets"][2]
    uid = await careers.adopt(peer, rules["cards"][0]["id"], ruleset=rules["id"], name="Nix")
    await careers.alter(site, uid, state="incapacitated")
    page = await visit(token=peer.token)
    await press(page, "Play now")
    await expect(page.locator(".absent")).to_contain_text("Elder is under the D100 rules")
    await expect(page.locator(".absent")).to_contain_text("Nix lies incapacitated")
    await press(page, "Resurrect, for free")
    await page.get_by_role("button", name="Nix").click()
    await expect(page.locator(".log")).to_contain_text("Ash enters as Nix")


async def test_opening_the_site_leads_to_the_match_that_an_event_has_called(visit, site):
    evening = await RunningTournament.of(site, await account(site, "Caller", "organizer"), 2)
    late = evening.players[1]
    await late.socket.close()
    await evening.do("start")
    room = await evening.sit((await evening.do("get"))["matches"][0]["id"], evening.players[0])
    page = await visit(token=late.token, phone=True)
    await expect(page).to_have_url(re.compile(f"#/room/{room}"))
    await expect(page.locator(".card").first).to_be_visible()
    await evening.do("cancel")


async def test_a_watcher_of_a_private_match_is_offered_no_replay(visit, site):
    ash, bo = await site.match(2, private=True)
    code = (await ash.ok("room.join", room=ash.room))["code"]
    page = await visit("Cy", f"/join/{code}")
    await press(page, "Watch instead")
    await expect(page.get_by_text("Watching")).to_be_visible()
    await bo.ok("room.leave", room=bo.room)
    await expect(page.locator(".result a")).to_have_text(["Done"])


async def test_the_longest_names_fit_the_narrowest_phone(visit, site):
    me, rival = await site.guest(WIDE), await site.guest(WIDE)
    await beat(site, me, rival)
    await careers.endow(site, me, honor=99_999, valor=99_999, auctorati=99_999)
    uid = await careers.adopt(me, name=WIDE)
    await careers.alter(site, uid, state="dead", until=2**50, currency="valor")
    await careers.buy(me, (await me.ok("vendor.list"))["offers"][0]["item"])
    await rival.ok("party.join", code=(await me.ok("party.create"))["party"]["code"])
    await rival.ok("room.create", mode="arena", seats=4)
    page = await visit(token=me.token, phone=True)
    paths = f"/ /party /career /career/{uid} /vendor /boneyard /statement /profile /leaderboards"
    for number, path in enumerate([*paths.split(), "/account"]):
        await page.goto(visit.address(path))
        await expect(page.locator("h1")).to_be_visible()
        await review(page, f"long-names-{number}")


async def test_friends_choose_the_bots_level_and_are_told_of_a_card_that_is_taken(visit):
    host = await visit("Ash")
    await set_up(host, "encounter", company="friends", seats=2, bot_level="champion")
    await expect(host.get_by_text("Bots play as champions")).to_be_visible()
    link = await host.get_by_label("Invitation link").input_value()
    phone = await visit("Bo", link.partition("#")[2], phone=True)
    await host.locator(".card[data-key=fowler]").click()
    await expect(host.locator(".card")).to_have_count(0)
    await phone.locator(".card[data-key=fowler]").click()
    await expect(phone.get_by_text("Ash has chosen Wren the Fowler")).to_be_visible()
    await phone.locator(".card[data-key=sapper]").click()
    await expect(phone.locator(".card")).to_have_count(0)


async def test_a_run_that_is_put_away_offers_an_outsider_no_seat_and_no_button(site, visit):
    runner = await site.guest("Una")
    code = (await runner.ok("room.create", mode="gauntlet", seats=1))["code"]
    await runner.ok("room.pause", room=runner.room)
    page = await visit(None, f"/join/{code}", phone=True)
    await page.get_by_label("Your name").fill("Bo")
    await press(page, "Go on")
    await press(page, "Watch instead")
    await expect(page.get_by_text("Its players resume it.")).to_be_visible()
