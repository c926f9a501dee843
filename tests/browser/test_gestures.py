"""An impatient hand does one thing with one gesture."""

import pytest

from support import careers
from support.accounts import account
from support.clicking import click_once
from support.pages import PHONE, expect, press
from support.seasons import BALLOT, draft, texts, vote

pytestmark = pytest.mark.asyncio(loop_scope="session")

SECOND_CLICK = """async ([x, y, replaced]) => {
  while (replaced.isConnected || !document.elementsFromPoint(x, y).some((e) => e.matches("button")))
    await new Promise(requestAnimationFrame);
  const hit = document.elementFromPoint(x, y);
  hit.dispatchEvent(new MouseEvent("click", {bubbles: true, clientX: x, clientY: y, detail: 2}));
}"""
"""It comes at the worst moment, just as another button has taken the first one's place."""


async def double(page, button, *, touch=False):
    await button.hover()
    box, element = await button.bounding_box(), await button.element_handle()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    await page.evaluate(
        f"spot => addEventListener('click', () => window.second = ({SECOND_CLICK})(spot),"
        " {once: true})",
        [x, y, element],
    )
    await (page.touchscreen.tap if touch else page.mouse.click)(x, y)
    await page.evaluate("window.second")
    await expect(page.locator("#shield, [aria-busy]")).to_have_count(0)


@pytest.mark.parametrize("touch", [False, True])
async def test_a_double_click_on_a_free_resurrect_pays_for_nothing(visit, site, touch):
    peer = await site.guest("Ash", control=True)
    await careers.endow(site, peer, valor=500)
    await careers.alter(site, await careers.adopt(peer), state="incapacitated")
    await careers.alter(site, await careers.adopt(peer), state="incapacitated")
    page = await visit(token=peer.token, path="/boneyard", phone=touch)
    await double(page, page.get_by_role("button", name="Resurrect").first, touch=touch)
    assert len(await careers.boneyard(peer)) == 1


async def test_a_double_click_takes_one_level(visit, site):
    peer = await site.guest("Ash", control=True)
    uid = (await peer.ok("character.build", name="Tam"))["character"]["uid"]
    await careers.alter(site, uid, xp=5000)
    page = await visit(token=peer.token, path=f"/career/{uid}/level")
    await page.get_by_role("button", name="Take the level").dblclick(delay=60)
    await expect(page.get_by_role("heading", name="Tam: level 3")).to_be_visible()
    await expect(page.locator("#shield, [aria-busy]")).to_have_count(0)
    assert (await careers.character(peer, uid))["level"] == 2


async def test_a_double_click_votes_in_one_scene(visit, site):
    scenes = {"a": vote("b"), "b": vote("c"), "c": vote("d"), "d": BALLOT}
    author = await account(site, "Hasty author", "author")
    await author.ok("season.publish", files=texts(draft(scenes, id="haste")))
    page = await visit(path="/play/sole-survivor?season=haste&seats=2")
    await page.locator(".card").first.click()
    await author.ok("season.withdraw", season="haste", version=1)
    await page.get_by_role("button", name="b", exact=True).dblclick(delay=60)
    await expect(page.get_by_role("button", name="c", exact=True)).to_be_visible()
    await expect(page.locator("#shield, [aria-busy]")).to_have_count(0)
    await expect(page.locator("[data-type=decided]")).to_have_count(1)


@pytest.mark.usefixtures("gentle_bots")
async def test_a_double_click_ends_one_turn_and_t_finds_no_enemy_out_of_range(visit):
    page = await visit("Hasty", "/play/arena")
    await page.get_by_role("button", name="Odile").click()
    await press(page, "No more tips")
    await page.locator(".lit.near").first.hover()
    await page.locator(".board").press("t")
    await expect(page.locator(".preview")).to_have_text("No enemy is in range.")
    await page.keyboard.press("Enter")
    await double(page, page.get_by_role("button", name="End turn"))
    await expect(page.locator("[data-type=turn]", has_text="Hasty")).to_have_count(2)
    await expect(page.locator(".log")).not_to_contain_text("Hasty walks")


@pytest.mark.usefixtures("gentle_bots")
async def test_a_named_target_shows_its_odds_before_anything_is_rolled(visit):
    page = await visit("Thumb", "/play/arena", phone=True)
    await page.get_by_role("button", name="Wren").tap()
    await expect(page.locator(".options > :last-child")).to_be_visible()
    while not await page.locator(".lit.target").count():
        await click_once(page, eager=False)
        await expect(page.locator(".options > :last-child")).to_be_visible()
    await page.locator("[data-kind=attack]").first.tap()
    await expect(page.locator(".preview")).to_contain_text("% to hit")
    await page.locator(".board").tap(position={"x": 2, "y": 2})
    await page.locator(".preview .row button").tap()
    await expect(page.locator(".preview")).to_contain_text("% to hit")
    await expect(page.locator(".log [data-type=attack]")).to_have_count(0)
    await page.get_by_role("button", name="Confirm").tap()
    await expect(page.locator(".log [data-type=attack]").first).to_contain_text("Thumb")


@pytest.mark.usefixtures("gentle_bots")
@pytest.mark.parametrize("size", [PHONE, {"width": 1024, "height": 700}])
async def test_end_turn_needs_no_scrolling_even_under_a_tip(visit, size):
    page = await visit("Thumb", "/play/arena?seats=6")
    await page.set_viewport_size(size)
    await page.get_by_role("button", name="Wren").click()
    await expect(page.get_by_role("button", name="No more tips")).to_be_visible()
    await expect(page.get_by_role("button", name="End turn")).to_be_in_viewport(ratio=1)


async def test_a_question_below_the_fold_is_pointed_at(visit):
    page = await visit("Thumb", "/play/sole-survivor?seats=3", phone=True)
    await page.locator(".card").first.tap()
    cue = page.get_by_role("button", name="Your choice")
    await expect(page.locator(".choices button").first).to_be_attached()
    await page.evaluate("scrollTo(0, 0)")
    await cue.tap()
    await expect(page.locator(".choices button").last).to_be_in_viewport()
    await expect(cue).to_be_hidden()
