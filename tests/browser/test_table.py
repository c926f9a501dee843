"""A Game Master prepares a fight and runs it for friends; a newcomer takes a lesson."""

import pytest

from support.clicking import click_once, set_up
from support.encounters import AMBUSH
from support.pages import expect, press, review, room_of
from support.servers import eventually

pytestmark = pytest.mark.asyncio(loop_scope="session")

SPOT = """(square) => {
  const svg = document.querySelector(".board > svg");
  svg.scrollIntoView({ block: "nearest" });
  const [x, y] = [square.charCodeAt(0) - 97, square.slice(1) - 1].map((each) => each * 40 + 20);
  const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
  return [point.x, point.y];
}"""


async def tap(page, *squares):
    for square in squares:
        await page.mouse.move(0, 0)
        await page.mouse.click(*await page.evaluate(SPOT, square))


async def drag(page, start, end):
    await page.mouse.move(*await page.evaluate(SPOT, start))
    await page.mouse.down()
    await page.mouse.move(*await page.evaluate(SPOT, end))
    await page.mouse.up()


async def prepare(page):
    await page.get_by_role("link", name="Table", exact=True).click()
    await page.get_by_role("link", name="Prepare a fight").click()
    await page.get_by_label("Name", exact=True).fill("The <i>Sluice</i>")
    await drag(page, "g1", "g8")
    await press(page, "Door")
    await tap(page, "g4")
    await press(page, "Lever")
    await tap(page, "d7")
    await press(page, "Monster")
    await tap(page, "j2", "k7", "l1")
    await press(page, "Undo")
    await page.get_by_label("Objective").select_option("reach")
    await expect(page.get_by_text("Paint the squares of the goal.")).to_be_visible()
    await drag(page, "l4", "l5")
    await page.get_by_role("button", name="Cutthroat k7").click()
    await page.locator("dialog").get_by_label("Name").fill("Lurker")
    await page.get_by_label("Hidden").check()
    await press(page, "Done")
    await page.get_by_role("button", name="Lever d7 · opens g4").click()
    await expect(page.get_by_label("Opens Door at g4")).to_be_checked()
    await press(page, "Done")


@pytest.mark.usefixtures("gentle_bots")
async def test_a_fight_is_prepared_and_run_for_friends(visit, site):
    master = await visit("Mara")
    await prepare(master)
    await master.reload()  # Nothing has been saved, and nothing is lost.
    await expect(master.locator(".token")).to_have_count(2)
    await review(master, "prepare")
    await press(master, "Save and run")
    await press(master, "Open the table")
    room = await room_of(master, site)
    encounter = room.engine.settings.encounter
    assert [row[6] for row in encounter.map.rows] == list("###.####")
    assert (encounter.objective.reach, encounter.map.is_locked("door")) == (("l4", "l5"), True)

    link = f"/join/{room.identity.code}"
    ann, bo = await visit("Ann", link), await visit("Bo", link, phone=True)
    await expect(bo.get_by_role("heading", name="The <i>Sluice</i>")).to_be_visible()
    await press(master, "Start with a party of 2")
    for number, page in enumerate((ann, bo)):
        await page.locator(".card").nth(number).click()
    await expect(master.locator(".token.concealed")).to_have_count(1)
    await expect(bo.locator(".token")).to_have_count(3)
    await expect(bo.locator(".objective-line")).to_contain_text("Get one of you")
    await expect(bo.locator("count-down")).to_have_count(0)

    await master.get_by_label("Who hears your words").select_option(label="Whisper to Bo")
    await master.get_by_label("Narration").fill("You hear breathing.")
    await master.keyboard.press("Enter")
    await expect(bo.locator(".whispered")).to_contain_text("You hear breathing.")
    await master.get_by_label("Dice").fill("2d6+1")
    await press(master, "Roll in secret")
    await expect(master.locator(".log")).to_contain_text("2d6+1 in secret")
    await press(master, "Add a fighter")
    await press(master, "Choose its square")
    await tap(master, "e1")
    await expect(ann.locator(".token")).to_have_count(4)
    await press(master, "Rule on Ann")
    await press(master, "Take")
    await expect(ann.locator(".log")).to_contain_text("changes Ann's Life")
    await review(master, "ruling")
    await press(master, "Close")
    await press(master, "Rule on Lurker")
    await press(master, "Reveal")
    await expect(ann.locator(".log")).to_contain_text("Lurker appears at k7.")
    await expect(ann.locator(".log")).not_to_contain_text("breathing")
    await review(master, "table")
    await review(bo, "encounter")
    await master.get_by_label("Narration").fill("<b>Run.</b>")
    await master.keyboard.press("Enter")
    await expect(bo.locator(".whispered").last).to_contain_text("<b>Run.</b>")

    await press(master, "Play the monsters myself")
    await expect(
        master.get_by_role("button", name="Play the monsters myself", pressed=True)
    ).to_be_visible()
    while (player := next(iter(room.engine.prompts))) in room.engine.seats:
        number = room.engine.state.number
        await click_once(ann if room.engine.seats[player].name == "Ann" else bo, eager=False)
        await eventually(lambda number=number: room.engine.state.number > number)
    await expect(master.locator(".turn.asked h2")).to_contain_text("Play ")

    await press(master, "End the fight")
    await press(master, "The party wins")
    await expect(bo.locator(".objective-line")).to_contain_text("decides what comes next")
    await press(master, "Next fight")
    await press(master, "Begin it")
    await expect(master.locator(".token.concealed")).to_have_count(1)
    await press(master, "Pause")
    await expect(bo.get_by_text("The table is paused")).to_be_visible()
    await master.goto(visit.address("/table"))
    await expect(master.get_by_role("link", name="Take it up")).to_be_visible()
    await review(master, "encounters")
    await master.get_by_role("link", name="Take it up").click()
    await press(master, "Close the table")
    await master.locator("dialog .primary").click()
    await ann.get_by_role("link", name="Replay").click()
    await press(ann, "Verify the dice")
    await expect(ann.locator("dialog li")).to_contain_text("2d6+1 in secret")


async def test_a_file_is_imported_measured_and_exported(visit):
    page = await visit("Mara", "/table")

    async def choose(content):
        file = {"name": "mine.yaml", "mimeType": "text/yaml", "buffer": content}
        await page.locator("[type=file]").set_input_files(file)

    await choose(AMBUSH.replace("ogre", "oger").encode())
    await expect(page.locator("dialog")).to_contain_text("Did you mean `ogre`?")
    await press(page, "Close")
    await choose(AMBUSH.replace("Ambush", "Café").encode("cp1252"))
    await expect(page.get_by_text("is not UTF-8 text")).to_be_visible()
    await choose(f"{AMBUSH}    objective: {{reach: b1, survive: 1}}\n".encode())
    await page.get_by_role("link", name="Edit").click()
    await press(page, "Let the bots try it")
    await expect(page.get_by_text("100% for a party of 4.")).to_be_visible()
    async with page.expect_download() as download:
        await press(page, "Export")
    exported = (await (await download.value).path()).read_text()
    assert all(kept in exported for kept in ("survive: 1", "Lurker-7731", "idle: true"))


async def test_a_newcomer_is_offered_the_first_lesson_and_may_skip_it(visit):
    other = await visit("Bo")
    await press(other, "Skip the lessons")
    await other.reload()
    await expect(
        other.get_by_text("No room is open").or_(other.locator(".rooms")).first
    ).to_be_visible()
    await expect(other.get_by_text("New here?")).to_have_count(0)

    page = await visit("Ann")
    await press(page, "Moving and cover")
    await expect(page.locator(".turn.asked")).to_be_visible()
    await tap(page, "c3")
    await expect(page.locator(".step")).to_contain_text("Step 2 of 3")
    await review(page, "lesson")
    await page.locator("button.taught").click()
    await expect(page.locator(".step")).to_contain_text("Step 3 of 3")
    while await click_once(page):
        pass
    await press(page, "Next: The six seconds")
    await expect(page.locator("button.taught")).to_contain_text("Take aim")


@pytest.mark.usefixtures("gentle_bots")
async def test_choosing_a_lever_beside_one_works_it(visit):
    page = await visit("Ann")
    await set_up(page, "lesson", lesson="allies")
    await expect(page.locator(".turn.asked")).to_be_visible()
    await tap(page, "c2")
    await expect(page.locator(".options button").first).to_contain_text("Work: Winch")
    await tap(page, "d1")
    await expect(page.locator(".step")).to_contain_text("Step 3 of 3")
