"""An author at the studio, and then on a server."""

import asyncio
import re
from contextlib import asynccontextmanager
from subprocess import PIPE

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from support.accounts import account
from support.clicking import click_once
from support.pages import DESKTOP, PATIENCE_MS, expect, press, review
from support.seasons import BALLOT, OUT, SQUARE, draft, unlocks, vote, write_season
from support.servers import TRIALMASTER
from trialmaster.episodes import api

pytestmark = pytest.mark.asyncio(loop_scope="session")


@asynccontextmanager
async def studio(visit, folder):
    child = await asyncio.create_subprocess_exec(
        TRIALMASTER, "episode", "studio", folder, "--port", "0", stdout=PIPE
    )
    context = await visit.browser.new_context(viewport=DESKTOP, reduced_motion="reduce")
    context.set_default_timeout(PATIENCE_MS)
    try:
        page = await context.new_page()
        page.on("pageerror", lambda error: visit.errors.append(error.stack))
        page.on("console", lambda line: line.type == "error" and visit.errors.append(line.text))
        await page.goto(
            re.search(r"http://127.0.0.1:\d+/", (await child.stdout.readline()).decode())[0]
        )
        yield page
    finally:
        await context.close()
        child.terminate()
        await child.communicate()


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


async def choose(page, name):
    await page.mouse.move(0, 0)
    await page.get_by_role("button", name=name).first.click()


async def test_a_season_is_played_changed_painted_and_published(visit, site, tmp_path):
    api.new(folder := tmp_path / "mine")
    author = await account(site, "Studio author", "author")
    async with studio(visit, folder) as page:
        story, here = (
            page.get_by_role("log", name="The story"),
            page.locator(".scene[aria-current]"),
        )
        await expect(page.get_by_role("status").first).to_contain_text("Proved")
        await choose(page, "Odile")
        await choose(page, "Go right")
        await press(page, "Fail")
        await expect(here).to_contain_text("cage")
        await expect(page.get_by_label("alarm")).to_have_value("true")
        await expect(page.locator(".scene.deadly").last).to_contain_text("†")
        await review(page, "studio")

        edit(folder / "episodes.yaml", "go: cage\n\n      cage:", "go: cgae\n\n      cage:")
        await expect(page.get_by_role("list", name="Problems")).to_contain_text(
            re.compile(r"episodes.yaml, line \d+")
        )
        await expect(page.get_by_text("Playing the last good draft")).to_be_visible()
        edit(folder / "episodes.yaml", "cgae", "cage")
        edit(folder / "episodes.yaml", "the splash carries", "the *splash* goes")
        await expect(story.locator("em")).to_have_text("splash")
        await expect(here).to_contain_text("cage")

        await press(page, "Step back")
        await expect(here).to_contain_text("ledge")
        await page.locator(".scene", has_text="den").click()
        await press(page, "Jump")
        await expect(page.locator(".stage .token:has(.mine)")).to_be_visible()
        await review(page, "studio-fight")
        await click_once(page)
        await press(page, "Win the fight")
        await press(page, "Bram dies")
        await page.get_by_label("Through the eyes of").select_option("2")
        await expect(page.locator(".haunting")).to_be_visible()
        await page.get_by_label("water").fill("2")
        await page.keyboard.press("Tab")
        await press(page, "Keep as a test")
        await expect(page.get_by_label("The test")).to_have_value(re.compile("water: '2'"))
        await page.keyboard.press("Escape")

        typed = (folder / "fights.yaml").read_text()
        await press(page, "Encounters")
        await press(page, "scavenger")
        await page.get_by_role("application").press("Enter")
        await press(page, "Save")
        await expect(page.get_by_text("Saved in fights.yaml")).to_be_visible()
        assert (folder / "fights.yaml").read_text() == typed.replace("..,..#..", "#.,..#..")
        await review(page, "studio-painter")
        await press(page, "Back to the story")

        await press(page, "Publish")
        await page.get_by_label("Server", exact=True).fill(site.url)
        await page.get_by_label("Author's token").fill(author.token)
        await page.locator("dialog").get_by_role("button", name="Publish").click()
        await expect(page.get_by_text("Published mine, version 1.")).to_be_visible()
    await author.ok("season.withdraw", season="mine", version=1)


async def test_a_counterexample_is_played_with_one_click_and_other_sites_are_refused(
    visit, tmp_path
):
    first = {
        "a": {"text": "A cliff.", "each": [{"say": "Learn", "do": {"give": "climb"}}], **BALLOT}
    }
    escape = {"a": {"text": "No way up.", **vote({"go": "out", "when": "has climb"})}, "out": OUT}
    folder = write_season(tmp_path, draft(first, escape=escape, unlocks=unlocks(climb="skill")))
    async with studio(visit, folder) as page:
        await press(page, "Play it through")
        await expect(page.get_by_text("This is where it leads.")).to_be_visible()
        await expect(page.get_by_role("log", name="The story")).to_contain_text("No way up.")
        await review(page, "studio-counterexample")
        with pytest.raises(InvalidStatus, match="403"):
            await connect(f"ws{page.url[4:]}ws", origin="http://elsewhere.test", proxy=None)
        assert (await page.request.get(page.url, headers={"Host": "elsewhere.test"})).status == 403


async def test_a_pack_is_uploaded_shelved_played_and_counted(visit, site, tmp_path):
    image = {"file": "a.svg", "alt": "A square"}
    text = [{"speaker": "The porter", "text": "*Mind* the gap."}, {"to": "each", "text": "Psst."}]
    scenes = {"a": {"image": image, "text": text, **vote("end")}, "end": BALLOT}
    files = draft(scenes, id="shelved", title="Shelved", cover=image) | {"a.svg": SQUARE}
    pack = api.pack(api.check(write_season(tmp_path, files)), tmp_path)
    author = await account(site, "Shelf author", "author")
    page = await visit(None, "/author", token=author.token)
    await page.get_by_label("A season's pack").set_input_files(tmp_path / "season.yaml")
    await press(page, "Publish")
    await expect(page.get_by_role("alert")).to_contain_text("That is no whole pack.")
    await page.get_by_label("A season's pack").set_input_files(pack)
    await choose(page, "Publish")
    await expect(page.get_by_role("table")).to_contain_text("Shelved")
    await review(page, "author")

    reader = await visit("Ash", phone=True)
    book = reader.locator(".season", has_text="Shelved")
    await expect(book).to_contain_text("By Shelf author · 2 to 3 players · 20 to 30 minutes")
    await reader.locator(".shelf").scroll_into_view_if_needed()
    await review(reader, "shelf")
    await book.get_by_role("button").click()
    await expect(reader.locator("[name$=season]")).to_have_value("shelved")
    await press(reader, "Begin")
    await reader.locator(".card").first.click()
    await expect(reader.locator(".spoken em")).to_have_text("Mind")
    await expect(reader.locator(".private")).to_contain_text("For you alonePsst.")
    address = await reader.get_by_alt_text("A square").evaluate("image => image.src")
    await press(reader, "Leave")
    await reader.locator("dialog").get_by_role("button", name="Leave").click()
    await expect(reader.locator(".result")).to_be_visible()

    alone = await reader.context.new_page()
    await alone.goto(address)
    assert await alone.evaluate("window.ran") is None
    await page.get_by_role("link", name="Runs").click()
    await expect(page.get_by_text("1 run stopped here.")).to_be_visible()
    await review(page, "author-runs")
    # The page has taken the author's connection, and other tests share this shelf.
    await page.close()
    author = await site.guest(token=author.token)
    await author.ok("season.withdraw", season="shelved", version=1)
