import re

import pytest

from support import careers
from support.clicking import play_out
from support.pages import expect, press, review

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_gear_is_bought_carried_broken_in_a_match_and_repaired(visit, site):
    peer = await site.guest("Ash", control=True)
    await careers.endow(site, peer, honor=600)
    page = await visit(token=peer.token, path="/boneyard")
    await expect(page.get_by_text("Nothing of yours lies here.")).to_be_visible()
    await page.get_by_role("link", name="Characters").click()
    await page.get_by_role("link", name="New character").click()
    await page.get_by_role("button", name="Corvane").click()
    await page.get_by_label("Name").fill("Brisa")
    await press(page, "Adopt")
    await expect(page.get_by_role("heading", name="Brisa")).to_be_visible()
    sheet = page.url

    offers = (await peer.ok("vendor.list", master="proving-grounds", ruleset="d100"))["offers"]
    offer = next(each for each in offers if each["kind"] == "weapon")
    await page.get_by_role("link", name="Vendors").click()
    await press(page, f"Buy {offer['name']}")
    await press(page, "Buy")
    await expect(page.locator("#purse .honor")).to_contain_text(str(600 - offer["price"]))
    await review(page, "vendor")
    await page.goto(sheet)
    await press(page, "Change Main hand")
    await page.get_by_role("dialog").get_by_label(f"{offer['name']} (1 owned)").check()
    await press(page, "Save")
    await expect(page.locator(".list").first).to_contain_text(offer["name"])
    await review(page, "character")

    (thing,) = (t for t in (await careers.things(peer)).values() if t["name"] == offer["name"])
    await careers.alter(site, thing["id"], wear=thing["durability"] - 1)
    await page.goto(visit.address("/play/arena?pace=quick"))
    await page.get_by_role("button", name="Brisa").click()
    await play_out(page, eager=False)
    await page.get_by_role("link", name="Boneyard").click()
    grave = page.locator(".grave", has_text=offer["name"])
    await expect(grave).to_contain_text("Broken")
    await review(page, "boneyard")
    await grave.get_by_role("button", name="Repair").click()
    await expect(grave).to_have_count(0)
    assert (await careers.things(peer))[thing["id"]]["wear"] == 0
    await page.get_by_role("link", name="Statement").click()
    await expect(page.locator("tbody tr").first).to_contain_text(offer["name"])
    await expect(page.locator("tbody tr").first).to_contain_text(re.compile(r", 20\d\d, "))
    await review(page, "statement")


async def test_a_character_is_built_from_the_dice_takes_its_levels_and_a_companion(visit):
    page = await visit(path="/career/build")
    number = page.locator("fieldset [type=number]").first
    suggested = await number.input_value()
    await number.fill("999")
    await number.blur()
    await expect(page.locator("[role=status] .problem").first).to_be_visible()
    await number.fill(suggested)
    await page.get_by_label("Name").fill("Tamsin")
    await expect(page.locator("[role=status] .problem")).to_have_count(0)
    await review(page, "builder")
    await press(page, "Build")
    await page.get_by_role("link", name="Level up").click()
    for level in (2, 3):
        await expect(page.get_by_role("heading", name=f"Tamsin: level {level}")).to_be_visible()
        await press(page, "Take the level")
    await expect(page.locator(".standing")).to_contain_text("Level 3")
    await page.locator("[data-key=dyke-hound]").click()
    await expect(page.get_by_role("button", name="Dismiss")).to_be_visible()
    await page.goto(visit.address("/play/duel"))
    await page.get_by_role("button", name="Tamsin").click()
    await expect(page.locator(".log")).to_contain_text("Dyke hound follows Ash in.")
    await expect(page.locator(".sheets")).to_contain_text("Dyke hound")


async def test_the_builder_shows_what_a_pick_does_and_keeps_the_form(visit):
    page = await visit(path="/career/build", phone=True)
    await page.get_by_label("Name").fill("Tamsin")
    prots = page.locator(".figures div", has_text="PROTS")
    toughness = page.locator("[name=toughness]")
    raised = str(int(await toughness.input_value()) + 1)
    await toughness.fill(raised)
    await expect(prots.locator(".better")).to_have_text("+1")
    await page.get_by_label("Take after").select_option("fowler")
    await expect(page.get_by_text("Carries")).to_contain_text("Pinning shot")
    await expect(page.get_by_label("Name")).to_have_value("Tamsin")
    await expect(toughness).to_have_value(raised)
    await press(page, "Go back to the suggestion")
    await expect(page.locator(".figures :is(.better, .worse)")).to_have_count(0)
    await press(page, "Build")
    await press(page, "Rename")
    await page.get_by_role("textbox", name="Name").fill("Tam")
    await press(page, "Save")
    await expect(page.get_by_role("heading", name="Tam", exact=True)).to_be_visible()
    await press(page, "Retire")
    await press(page, "Retire for good")
    await expect(page.get_by_text("You have 0 of 20.")).to_be_visible()


async def test_a_vendor_fits_the_character_in_hand_and_takes_back_what_is_unused(visit, site):
    peer = await site.guest("Ash", control=True)
    await careers.endow(site, peer, honor=5000, valor=5000, auctorati=5000)
    for _ in range(20):
        uid = await careers.adopt(peer, name="Brisa")
    offers = (await peer.ok("vendor.list", character=uid))["offers"]
    barred = next(each for each in offers if each["fit"]["obstacles"])
    potion = next(each for each in offers if each["kind"] == "potion")
    page = await visit(token=peer.token, path="/career/build")
    await expect(page.get_by_text("20 characters, which is the limit.")).to_be_visible()
    await page.goto(visit.address(f"/vendor/{barred['master']}"))
    await expect(page.locator(".offer", has_text=barred["name"]).first).to_contain_text(
        f"Brisa cannot use it. {barred['fit']['obstacles'][0]}"
    )
    await review(page, "vendor-fitting")
    await page.goto(visit.address(f"/vendor/{potion['master']}"))
    await press(page, f"Buy {potion['name']}")
    await press(page, "Buy")
    await page.get_by_role("button", name="Return").click()
    await page.get_by_role("dialog").get_by_role("button", name="Return").click()
    await expect(page.get_by_text("Nothing yet.")).to_be_visible()
    await press(page, f"Buy {potion['name']}")
    await press(page, "Buy and equip")
    await expect(page.get_by_text("Brisa now carries")).to_be_visible()
    (thing,) = await careers.things(peer)
    await careers.alter(site, thing, state="spent")
    await page.goto(visit.address(f"/career/{uid}"))
    await expect(page.locator("li", has_text="Pack")).to_contain_text("Spent")
