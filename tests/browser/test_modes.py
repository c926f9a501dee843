"""The page has no code for any mode or ruleset, so each must play on the same screen."""

import pytest

from support.clicking import play_out, set_up
from support.pages import expect, review
from trialmaster.modes.registry import MODES
from trialmaster.modes.rulesets import RULESETS

pytestmark = pytest.mark.asyncio(loop_scope="session")

TESTED_APART = ("arena", "sole-survivor", "lesson", "gauntlet", "daily")
TRIALS = [mode for mode in MODES if mode not in TESTED_APART]
OTHER_RULES = list(RULESETS)[1:]


@pytest.mark.usefixtures("gentle_bots")
@pytest.mark.parametrize(
    ("mode", "ruleset"),
    [*((mode, "d100") for mode in TRIALS), *(("arena", ruleset) for ruleset in OTHER_RULES)],
)
async def test_a_match_is_played_to_its_end(visit, monkeypatch, mode, ruleset):
    page = await visit()
    sizes = {"seats": min(MODES[mode].seats)} if MODES[mode].seats[1:] else {}
    await set_up(page, mode, ruleset=ruleset, pace="quick", **sizes)
    await page.locator(".card").nth(2).click()
    await expect(page.locator(".turn.asked")).to_be_visible()
    await expect(page.locator(".token:has(.mine)")).to_have_count(1)
    if mode == "race-through-the-cave":
        await expect(page.locator(".marker.darkness")).to_be_attached()
        await expect(page.locator(".token:has(rect.base)")).to_have_count(0)
    await review(page, ruleset if mode == "arena" else mode)
    monkeypatch.undo()  # From here the bots fight.
    await play_out(page, eager=mode == "arena")
    await expect(page.locator(".log [data-type=ended]")).to_be_attached()
    if mode == "duel":
        await expect(page.locator(".result h2")).to_have_text("Defeat")
    if mode == "riot":
        await expect(page.locator(".result h2")).to_have_text("Third place")
        await expect(page.locator(".placings li").last).to_contain_text("Ash (you)")
        await expect(page.locator(".score")).to_contain_text("Ash")
