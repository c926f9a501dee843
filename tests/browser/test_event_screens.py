import re
from pathlib import Path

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
    await host.get_by_role("link", name="Admin").click()
    await host.get_by_role("link", name="Players").click()
    await host.get_by_role("table").get_by_role("link", name="Warden").click()
    await press(host, "Grant a budget")
    await host.get_by_label("Amount").fill("1000")
    await send(host, "Apply")
    await expect(host.get_by_text("Prize budget: 1000 valor")).to_be_visible()
    await host.get_by_role("link", name="Events").click()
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
    await expect(ash.get_by_role("main").get_by_text("Signed up as Ash")).to_be_visible()
    await press(host, "Import a roster")
    roster = {"name": "r.csv", "mimeType": "text/csv", "buffer": "\ufeffNAME;\r\nZoë;".encode()}
    await host.get_by_label("File").set_input_files(roster)
    await send(host, "Import")
    zoe = await visit(
        None, (await host.get_by_label("Zoë", exact=True).input_value()).partition("#")[2]
    )
    await expect(zoe.get_by_text("This link is for Zoë in <b>Midwinter</b> Cup.")).to_be_visible()
    await review(zoe, "event-claim")
    await press(zoe, "I am Zoë")
    await expect(host.get_by_role("heading", name="Claim links")).to_be_hidden()
    await expect(zoe.get_by_text("Signed up as Zoë")).to_be_visible()

    await press(host, "Start now")
    await press(host, "Go ahead")
    await concede(ash)
    await zoe.get_by_role("link", name="Back to the event").click()
    await expect(zoe.locator(".champion")).to_contain_text("Zoë")
    await expect(zoe.get_by_role("row", name="Zoë")).to_contain_text("700 valor")

    await expect(
        host.get_by_label("Audit log").get_by_text("Paid 700 Valor to Zoë.")
    ).to_be_visible()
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
    await watch.click()
    await expect(page.get_by_text("Watching", exact=True)).to_be_visible()
    await page.get_by_role("link", name="Events").click()
    await page.get_by_role("link", name="Lantern Night").click()
    await page.get_by_role("link", name="Projector").click()
    await expect(page.locator("#masthead")).to_be_hidden()
    await expect(page.locator("[data-match='U1-4']")).to_have_text("U1-4CorvidvFennelLive")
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
    await expect(console.get_by_text("Changed delay seconds from 0 to 30.")).to_be_visible()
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
    await expect(mate.get_by_role("main").get_by_text("Signed up as Owls")).to_be_visible()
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
    await page.get_by_role("button", name="Buchholz of Owls").click()
    await expect(page.get_by_role("dialog")).to_contain_text("above Owls as the higher seed")
    await cup.do("cancel")


async def console_of(visit, site, name, players=0, **settings):
    host = await account(site, name, "organizer")
    cup = await RunningTournament.of(site, host, players, **settings)
    cup.host = await site.again(host, control=True)
    return cup, await visit(token=host.token, path=f"/events/{cup.id}/console")


async def choose(page, data):
    await page.get_by_label("File").set_input_files({"name": "r", "mimeType": "", "buffer": data})


async def test_a_roster_is_previewed_picked_apart_corrected_and_its_links_saved(visit, site):
    cup, console = await console_of(visit, site, "Clerk", seats=4)
    await press(console, "Import a roster")
    await choose(console, "Datum;Wer;Mannschaft\n1;Zoë;Owls\n2;Ash;Foxes".encode("cp1252"))
    box = console.get_by_role("dialog")
    await expect(box).to_contain_text("pick the column of names")
    await box.get_by_label("Wer").select_option("Name")
    await expect(box).to_contain_text("grouped in their order")
    await box.get_by_label("Mannschaft").select_option("Team")
    await expect(box.get_by_role("listitem").first).to_have_text("2 Zoë Owls, captainAdded")
    await send(console, "Import")
    await expect(console.locator("[data-entrant=Foxes]")).to_contain_text("Ash")
    await press(console, "Import a roster")
    await choose(
        console, (Path(__file__).parents[1] / "server/tournaments/rosters/plain.xlsx").read_bytes()
    )
    await expect(box).to_contain_text("3 players to add, 2 to change, 0 to skip")
    await review(console, "event-import")
    await send(console, "Import")
    await expect(console.get_by_role("heading", name="Claim links: 5 unused")).to_be_visible()
    async with console.expect_download() as saving:
        await press(console, "Download them all")
    text = Path(await (await saving.value).path()).read_bytes().decode()  # noqa: ASYNC240
    assert text.count(visit.address("/claim/")) == 5
    await cup.do("cancel")


async def test_the_console_asks_before_dropping_and_shows_what_each_act_did(visit, site):
    cup, console = await console_of(
        visit, site, "Usher", 5, check_in_minutes=10, break_seconds=100, time_cap_seconds=100
    )
    for peer in cup.players[:4]:
        await peer.ok("event.check_in", event=cup.id)
    await expect(console.get_by_text("and 4 checked in")).to_be_visible()
    await press(console, "Start now")
    await console.get_by_label("1 not checked in").select_option("Drop them")
    await send(console, "Start now")
    await expect(console.get_by_text("Dropped, as not checked in: P5.")).to_be_visible()
    await press(console, "Go ahead")
    await cup.match("R1-1", "waiting")
    dropped = await visit(token=cup.players[4].token, path=f"/events/{cup.id}")
    await expect(dropped.get_by_text("started without you: you did not check in")).to_be_visible()
    await expect(dropped.get_by_text("Games end after 1 minute 40 seconds")).to_be_visible()
    waiting = await visit(token=cup.players[0].token, phone=True)
    await expect(waiting.locator(".awaited")).to_have_text(re.compile(r"Waiting for P4 [45]:\d\d"))
    await cup.rule("R1-1", "P1")
    await cup.rule("R1-2", "P2")
    for number in range(12):
        await cup.do("announce", text=f"Word {number}")
    log = console.get_by_role("list", name="Audit log")
    await expect(log).to_contain_text("Word 11")
    await log.evaluate("log => log.scrollTo(0, log.scrollHeight)")
    await press(console, "Add time")
    await send(console, "Add time")
    await expect(console.locator("#notices")).to_contain_text("Added 60 seconds")
    await expect(console.locator(".break")).to_have_text(re.compile(r"called in 2:\d\d"))
    assert await log.evaluate("log => log.scrollHeight - log.scrollTop - log.clientHeight") < 2
    await press(console, "End the break")
    await expect(console.locator("[data-match='R2-1']")).to_contain_text("Waiting for P2")
    await cup.do("cancel")
    await expect(dropped.locator("[data-match='R2-1']")).to_contain_text("Not played")
    await expect(dropped.get_by_role("heading", name="Standings")).to_be_hidden()


async def test_a_page_says_when_the_server_does_not_answer(visit, site):
    cup = await RunningTournament.of(site, await account(site, "Crier", "organizer"), 2)
    await cup.do("start")
    page = await visit(None, f"/projector/{cup.id}")
    live = page.locator(".badge", has_text="Live")
    await expect(live).to_be_visible()
    await page.route("**/api/events/*", lambda route: route.fulfill(body="A proxy's own page"))
    await expect(page.get_by_text("The server does not answer.")).to_be_visible()
    await expect(live).to_be_hidden()
    await page.unroute_all()
    await cup.do("cancel")
    await expect(page.locator(".event")).to_contain_text("called this event off")
    await expect(page.locator(".halves, .stale:not(:empty)")).to_have_count(0)


SMALLEST_TYPE = """() => Math.min(...[...document.querySelectorAll("main *")]
  .filter((each) => each.checkVisibility())
  .filter((each) => [...each.childNodes].some((node) => node.data?.trim()))
  .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""


@pytest.mark.parametrize(
    ("shape", "size"), [("double-elimination", 32), ("swiss", 41), ("swiss", 512)]
)
async def test_the_projector_shows_everybody_in_large_type(visit, site, shape, size):
    host = await account(site, f"Lamp {size}", "organizer")
    cup = await RunningTournament.of(site, host, format=shape, name="Lantern Night")
    names = {f"Entrant {number}" for number in range(size - 1)} | {"W" * 32}
    await cup.do("import", csv="name\n" + "\n".join(sorted(names)))
    page = await visit(None, f"/projector/{cup.id}")
    await page.set_viewport_size({"width": 1920, "height": 1080})
    await expect(page.get_by_role("img", name="QR code")).to_have_js_property("complete", True)
    await cup.do("start")
    await expect(page.locator("[data-match]").first).to_be_visible()
    assert await page.evaluate(SMALLEST_TYPE) >= 24
    seen = [set(), set()]
    for _ in range(size // 10):
        for pager, found in zip(await page.locator(".pager").all(), seen, strict=True):
            found.update(await pager.locator("li > div > span").all_text_contents())
        await page.keyboard.press("ArrowRight")
    assert seen[0] >= names == seen[1]
    await expect(page.locator(".pager li").last).to_be_in_viewport(ratio=0.99)
    await review(page, f"event-projector-{size}")
    await cup.do("cancel")


async def test_a_league_gains_an_event_which_is_copied_for_next_week(visit, site):
    host = await visit(token=await account_token(site, "Reeve", "organizer"), path="/events")
    await press(host, "New league")
    await host.get_by_label("Name").fill("Winter League")
    await send(host, "Create the league")
    await host.get_by_role("link", name="New event").click()
    await host.get_by_label("Name", exact=True).fill("Night 1")
    await host.get_by_label("Start").fill("2131-03-28T19:30")
    await press(host, "Create the event")
    link = (await host.get_by_label("Sign-up link").input_value()).partition("#")[2]
    ash = await visit(None, link, phone=True)
    await expect(ash.get_by_role("heading", name="Sign up for Night 1")).to_be_visible()
    await ash.get_by_label("Your name").fill("Ash")
    await press(ash, "Sign up")
    async with ash.expect_download() as saving:
        await ash.get_by_role("link", name="Add to my calendar").click()
    assert (await saving.value).suggested_filename == "Night 1.ics"
    await (await site.guest("Bo")).ok("event.register", event=link.split("/")[2])
    for label in "Start now", "Go ahead", "Overrule":
        await press(host, label)
    await send(host, "Overrule")
    await press(host, "Go ahead")
    await expect(host.locator(".champion")).to_contain_text("Ash")
    await press(host, "Copy for next week")
    await expect(host.get_by_role("dialog").get_by_label("Start")).to_have_value("2131-04-04T19:30")
    await send(host, "Copy for next week")
    await expect(host.get_by_role("heading", name="Night 2")).to_be_visible()
    stranger = await visit(None)
    await stranger.get_by_role("link", name="Events").click()
    await stranger.get_by_role("link", name="Winter League").click()
    await expect(stranger.get_by_role("row", name="Ash")).to_have_text("1Ash1010")
    await review(stranger, "league")
