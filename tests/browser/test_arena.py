import re

import pytest

from support.clicking import click_once, play_out, set_up
from support.pages import expect, press, review

pytestmark = pytest.mark.asyncio(loop_scope="session")

MARKUP = "<img src=x onerror=alert(1)>"
# The options go as soon as an order is given. `.turn.asked` stays until the server answers.
ASKED = ".ending button"


async def in_a_fight(visit, **options):
    page = await visit(path="/play/arena", **options)
    await page.get_by_role("button", name="Wren").click()
    await expect(page.locator(".turn.asked")).to_be_visible()
    return page


@pytest.mark.usefixtures("gentle_bots")
async def test_a_newcomer_is_fighting_after_three_clicks_and_is_shown_how(visit):
    page = await visit(None)
    await page.get_by_label("Your name").fill("Ash")
    await review(page, "welcome")
    await press(page, "Enter the Trials")
    await expect(page.get_by_role("button", name="Play now")).to_be_visible()
    await review(page, "lobby")
    await press(page, "Play now")
    await expect(page.locator(".card")).to_have_count(8)
    await review(page, "draft")
    await page.get_by_role("button", name="Sabeth").click()

    await expect(page.locator(".tutorial")).to_contain_text("Point at or tap a lit square")
    await expect(page).to_have_title(re.compile("Your turn"))
    await page.locator(".lit.near").last.hover()
    await expect(page.locator(".preview")).to_contain_text("Stamina")
    await expect(page.locator(".route")).to_be_attached()
    await review(page, "first-turn")
    await page.locator(".sheet .term", has_text="PROTS").first.hover()
    await expect(page.get_by_role("tooltip")).to_contain_text("Protection Score")


async def test_two_people_finish_a_match_and_anyone_can_verify_its_replay(visit):
    host = await visit("Ash")
    await set_up(host, "arena", company="friends", map="pillars", pace="quick")
    link = await host.get_by_label("Invitation link").input_value()
    assert await host.evaluate("[crypto.subtle, navigator.clipboard]") == [None, None]
    await press(host, "Copy")
    await expect(host.locator(".notice")).to_have_text("Link copied.")
    await review(host, "invitation")
    friend = await visit(MARKUP, link.partition("#")[2])
    await friend.get_by_label("Message").fill("<b>Good luck</b>")
    await friend.keyboard.press("Enter")
    await expect(host.get_by_role("log", name="Chat")).to_contain_text("<b>Good luck</b>")
    await host.get_by_role("button", name="Hurn").click()
    await friend.get_by_role("button", name="Ilse").click()
    await play_out(host, friend)

    titles = [await page.locator(".result h2").inner_text() for page in (host, friend)]
    assert sorted(titles) == ["Defeat", "Victory"]
    await expect(host.locator(".sheets")).to_contain_text(MARKUP)
    await expect(host.locator("img[src=x]")).to_have_count(0)
    roll = host.locator("details[data-type=attack]").last
    await roll.locator("summary").click()
    await expect(roll).to_contain_text(re.compile(r"ATTS \d+ = \d+ D100"))
    await review(host, "verdict")
    await press(friend, "Rematch")
    await expect(host.get_by_text("wants a rematch")).to_be_visible()
    verdict = host.url
    await press(host, "Rematch")
    await expect(friend.locator(".card")).to_have_count(8)
    await expect(host).to_have_url(friend.url)
    await host.goto(verdict)

    await host.get_by_role("link", name="Replay").click()
    await press(host, "Share")
    link = await host.get_by_label("Replay link").input_value()
    stranger = await visit(None, link.partition("#")[2])
    await press(stranger, "Step")
    await expect(stranger.get_by_text("Step 2 of")).to_be_visible()
    await press(stranger, "Play")
    await expect(stranger.locator(".log")).to_contain_text("Round 2")
    await stranger.get_by_label("Position").press("End")
    await expect(stranger.locator(".log")).to_contain_text("wins")
    await review(stranger, "replay")
    await press(stranger, "Verify the dice")
    await expect(stranger.get_by_role("dialog", name="The dice were fair")).to_be_visible()


@pytest.mark.usefixtures("gentle_bots")
async def test_a_reload_or_a_dropped_connection_returns_to_the_same_turn(visit, site):
    page = await in_a_fight(visit, name="Reloader")
    await page.locator(".lit.near").first.click()
    await expect(page.locator(".log")).to_contain_text("Reloader walks")
    await expect(page.locator(".turn.asked")).to_be_visible()
    parts = page.locator(".sheets, .budgets, .options, .log")
    before = await parts.all_text_contents()
    await page.reload()
    await expect(parts).to_have_text(before)

    await page.evaluate("""() => new MutationObserver(() => window.said ||= connection.textContent)
        .observe(connection, {childList: true})""")
    (session,) = (
        each for each in site.app.sessions.playing.values() if each.player.name == "Reloader"
    )
    session.socket.transport.abort()
    await page.wait_for_function("() => window.said?.includes('Reconnecting')")
    await press(page, "End turn")
    await expect(page.locator(".log")).to_contain_text("Round 2")
    await expect(page.locator("#connection")).to_be_empty()

    await page.get_by_role("link", name="Trialmaster").click()
    await page.get_by_role("link", name="Return to Arena, 1 against 1").click()
    await expect(page.locator(".turn.asked")).to_be_visible()
    await (await page.context.new_page()).goto(page.url)
    await expect(page.locator("#connection")).to_contain_text("playing somewhere else")


@pytest.mark.usefixtures("gentle_bots")
async def test_the_keyboard_alone_moves_and_attacks(visit):
    page = await visit("Keys")
    await expect(page.get_by_role("button", name="Play now")).to_be_focused()
    await page.keyboard.press("Enter")
    await page.get_by_role("button", name="Wren").press("Enter")
    await expect(page.locator(".turn.asked")).to_be_visible()
    await page.keyboard.press("ArrowUp")
    await expect(page.locator(".cursor")).to_be_attached()
    await page.locator("[data-kind=move]").first.press("Enter")
    await expect(page.locator(".preview")).to_contain_text(" by ")
    await page.keyboard.press("Enter")
    await expect(page.locator(".log")).to_contain_text("Keys walks")
    while True:
        await expect(page.locator(ASKED)).to_be_visible()
        if await page.locator(".lit.target").count():
            break
        await page.locator(ASKED).press("Enter")
    await page.keyboard.press("t")
    await expect(page.locator(".preview")).to_contain_text("% to hit")
    await page.keyboard.press("Enter")
    await expect(page.locator("[data-type=attack]", has_text=re.compile("^Keys"))).to_have_count(1)


@pytest.mark.usefixtures("gentle_bots")
async def test_a_finger_previews_before_it_commits_and_animation_can_be_skipped(visit):
    page = await in_a_fight(visit, name="Thumb", phone=True, reduced_motion="no-preference")
    await page.locator(".lit.far").first.tap()
    await expect(page.locator(".preview")).to_contain_text("Dash")
    await expect(page.locator(".log")).not_to_contain_text("Thumb dashes")
    # The animation may be over before a click from here could reach the page.
    await page.evaluate("""() => {
        const skip = document.querySelector("[data-key=Skip]");
        new MutationObserver(() => {
            if (skip.hidden || !document.getAnimations().length) return;
            skip.click();
            setTimeout(() => (window.skipped = skip.hidden));
        }).observe(skip, { attributeFilter: ["hidden"] });
    }""")
    await page.get_by_role("button", name="Confirm").tap()
    await page.wait_for_function("() => window.skipped", polling=50)
    await expect(page.locator(".log")).to_contain_text("Thumb dashes")
    await expect(page.locator(".turn.asked")).to_be_visible()


async def test_pointing_at_an_enemy_shows_the_odds_and_their_sums(visit):
    page = await visit()
    learnt = "Move|Attack|Spend your turn|Mind your Chips"
    await page.evaluate("learnt => localStorage['trialmaster.lessons'] = learnt", learnt)
    while not await page.locator(".lit.target").count():  # Again if she falls before her shot.
        await page.goto(visit.address("/play/arena?seats=6&map=ford"))
        await page.get_by_role("button", name="Wren").click()
        await expect(page.locator(f"{ASKED}, .result")).to_be_visible()
        while not await page.locator(".lit.target, .result").count():
            await click_once(page, eager=False)
            await expect(page.locator(f"{ASKED}, .result")).to_be_visible()
    await page.locator(".lit.target").first.hover(force=True)
    await expect(page.locator(".preview")).to_contain_text(re.compile(r"Hit \d+%.*PROTS \d+ ="))
    await review(page, "battle")


async def test_a_spectator_finds_a_live_team_match_and_gets_no_options(visit):
    page = await visit("Umbra")
    await set_up(page, "arena", seats=6, map="ford")
    await page.get_by_role("button", name="Odile").click()
    await press(page, "No more tips")
    await expect(page.locator(".tutorial")).to_be_empty()

    watcher = await visit("Watcher")
    await watcher.locator("li", has_text="Umbra").get_by_role("link", name="Watch").click()
    await expect(watcher.locator(".token")).to_have_count(6)
    await expect(watcher.locator(".options button")).to_have_count(0)
    await press(page, "Concede")
    await page.get_by_role("dialog").get_by_role("button", name="Concede").click()
    await expect(watcher.locator(".log")).to_contain_text("Umbra concedes")


async def test_a_wrong_address_or_name_says_what_is_wrong(visit):
    page = await visit(None, "/join/NOSUCH")
    await expect(page.get_by_text("No room or party has that code")).to_be_visible()
    await page.get_by_label("Your name").fill("   ")
    await press(page, "Enter the Trials")
    await expect(page.get_by_role("alert")).to_contain_text("name")
    await page.get_by_label("Your name").fill("Ash")
    await press(page, "Enter the Trials")
    await expect(page.locator("main .empty")).to_contain_text("code")
    await review(page, "barred")
    await page.goto(visit.address("/nowhere"))
    await expect(page.get_by_text("There is no such page.")).to_be_visible()
