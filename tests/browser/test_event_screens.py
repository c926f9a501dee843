import pytest

from support.accounts import account, account_token
from support.pages import expect, press, review
from support.tournaments import RunningTournament

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def send(page, name):
    await page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()


async def concede(page):
    await press(page, "Concede")
    await send(page, "Concede")


async def test_an_event_from_its_creation_to_its_prizes(visit, site):
    host = await visit(None, "/events")
    await press(host, "I am an organizer")
    await host.get_by_label("Token").fill(await account_token(site, "Warden", "admin"))
    await send(host, "Sign in")
    await press(host, "Grant a budget")
    await host.get_by_label("Organizer's account").fill("Warden")
    await host.get_by_label("Amount").fill("1000")
    await send(host, "Grant")
    await expect(host.get_by_text("now holds 1000 Valor")).to_be_visible()
    await host.get_by_role("link", name="New event").click()
    await host.get_by_label("Name", exact=True).fill("<b>Midwinter</b> Cup")
    await host.get_by_label("Break between").fill("0")
    await host.get_by_label("Turn clock").fill("120")
    await host.get_by_label("Prizes by place").fill("2,500")
    await press(host, "Create the event")
    await expect(host.get_by_role("alert")).to_contain_text("no thousands separator")
    await host.get_by_label("Prizes by place").fill("2000000000")
    await press(host, "Create the event")
    await expect(host.get_by_role("alert")).to_contain_text("“Prizes by place” must be a list of")
    await expect(host.get_by_label("Prizes by place")).to_be_focused()
    await host.get_by_label("Prizes by place").fill("700, 400")
    await press(host, "Create the event")
    await expect(host.get_by_role("alert")).to_contain_text("budget, which holds 1000")
    await host.get_by_label("Prizes by place").fill("700, 300")
    await review(host, "event-new")
    await press(host, "Create the event")
    await expect(host.get_by_role("heading", name="<b>Midwinter</b> Cup")).to_be_visible()
    link = (await host.get_by_label("Sign-up link").input_value()).partition("#")[2]

    ash = await visit("Ash", link, phone=True)
    await press(ash, "Sign up")
    await expect(ash.get_by_text("Signed up as Ash")).to_be_visible()
    await press(host, "Import a roster")
    roster = {"name": "r.csv", "mimeType": "text/csv", "buffer": "\ufeffNAME;\r\nZoë;".encode()}
    await host.get_by_label("CSV file").set_input_files(roster)
    await send(host, "Import a roster")
    zoe = await visit(None, (await host.get_by_label("Zoë").input_value()).partition("#")[2])
    await press(zoe, "Claim my place")
    await expect(zoe.get_by_text("Signed up as Zoë")).to_be_visible()

    await press(host, "Start now")
    await concede(ash)
    await zoe.get_by_role("link", name="Back to the event").click()
    await expect(zoe.locator(".champion")).to_contain_text("Zoë")
    await expect(zoe.get_by_role("row", name="Zoë")).to_contain_text("700 valor")

    await expect(host.get_by_text("Paid 700 Valor to Zoë.")).to_be_visible()
    await press(host, "Overrule")
    await send(host, "Overrule")
    await expect(host.get_by_text("Ash's prize goes from 300 to 700.")).to_be_visible()
    await press(host, "Go ahead")
    await expect(host.get_by_text("Took back 700 Valor from Zoë.")).to_be_visible()
    await ash.goto(visit.address(f"/projector/{link.split('/')[2]}"))
    await expect(ash.locator(".champion")).to_contain_text("Ash")
    await ash.goto(visit.address(link))
    await expect(ash.locator("#purse .valor")).to_contain_text("700")


async def test_the_public_page_and_the_projector_follow_an_event_without_a_name(visit, site):
    host = await account(site, "Steward", "organizer")
    cup = await RunningTournament.of(site, host, name="Lantern Night", format="double-elimination")
    names = ["Ash", "Briar", "Corvid", "Dunlin", "Ember", "Fennel", "Gorse", "Heron"]
    peers = [await site.guest(name) for name in names]
    for peer in peers:
        await peer.ok("event.register", event=cup.id)
    page = await visit(None, f"/events/{cup.id}")
    await expect(page.get_by_role("heading", name="8 entrants")).to_be_visible()
    await cup.do("start")
    for match, winner, loser in (("U1-1", 0, 7), ("U1-2", 4, 3), ("U1-3", 1, 6)):
        await cup.beat(match, peers[winner], peers[loser])
    room = await cup.sit("U1-4", peers[2], peers[5])
    await cup.do("announce", text="The grand final is on the big screen.")
    watch = page.locator("[data-match='U1-4']").get_by_role("link", name="Watch live")
    await expect(watch).to_have_attribute("href", f"#/watch/{room}")
    await expect(page.locator("[data-match='U2-1']")).to_contain_text("Ember")
    await expect(page.get_by_text("on the big screen")).to_be_visible()
    await expect(page.get_by_role("link", name="Replay")).to_have_count(3)
    await review(page, "event-bracket")
    await page.get_by_role("link", name="Projector").click()
    await expect(page.locator("#masthead")).to_be_hidden()
    await expect(page.locator("[data-match='F1']")).to_be_in_viewport(ratio=0.99)
    await review(page, "event-projector")

    cup.host = await site.again(host, control=True)
    console = await visit(token=host.token, path=f"/events/{cup.id}/console")
    await console.locator("[data-match='U1-4']").get_by_role("button", name="Pause").click()
    await expect(page.locator("[data-match='U1-4']")).to_contain_text("Paused")
    await review(console, "event-console")
    await console.get_by_role("link", name="Settings").click()
    await console.get_by_label("Spectator delay").fill("30")
    await cup.do("update", settings={"grace_seconds": 77})
    await press(console, "Save")
    await expect(console.get_by_text("Changed delay_seconds from 0.0 to 30.0.")).to_be_visible()
    assert (await cup.do("get"))["settings"]["grace_seconds"] == 77
    await cup.do("cancel")


async def test_a_team_signs_up_and_sees_its_swiss_table(visit, site):
    host = await account(site, "Marshal", "organizer")
    cup = await RunningTournament.of(site, host, 6, format="swiss", seats=4, check_in_minutes=10)
    page = await visit("Wren", f"/events/{cup.id}/join")
    await press(page, "Sign up")
    await page.get_by_label("Team").fill("Owls")
    await send(page, "Sign up")
    link = (await page.get_by_label("Teammates join").input_value()).partition("#")[2]
    await review(page, "event-team")
    mate = await visit("Moss", link, phone=True)
    await press(mate, "Join the team")
    await expect(mate.get_by_text("Signed up as Owls")).to_be_visible()
    await press(page, "Check in")
    await expect(page.get_by_text("Checked in")).to_be_visible()
    for peer in cup.players:
        await peer.ok("event.check_in", event=cup.id)
    await cup.do("start")
    await expect(page.get_by_text("Round 1: Team P3 v Owls").first).to_be_visible()
    await page.goto(visit.address(f"/events/{cup.id}"))
    await expect(page.get_by_role("link", name="Go to my match")).to_be_visible()
    await expect(page.get_by_role("columnheader", name="Buchholz")).to_be_visible()
    await review(page, "event-swiss")
    await cup.do("cancel")


async def test_an_import_says_what_it_guessed_and_left_out(visit, site):
    host = await account(site, "Clerk", "organizer")
    cup = await RunningTournament.of(site, host, seats=4)
    cup.host = await site.again(host, control=True)
    console = await visit(token=host.token, path=f"/events/{cup.id}/console")
    await press(console, "Import a roster")
    text = "Timestamp,Name,Which team are you on?\n1,Zoë,Owls\n2,Ash,Foxes"
    roster = {"name": "r.csv", "mimeType": "text/csv", "buffer": text.encode()}
    await console.get_by_label("CSV file").set_input_files(roster)
    await send(console, "Import a roster")
    await expect(console.get_by_role("dialog")).to_contain_text("was read as the team")
    await review(console, "event-import")
    await cup.do("cancel")
