"""Playing a match through the page, knowing only what it shows."""

import asyncio

from support.pages import PATIENCE_MS, press

# One look at the page for each decision: a round trip to Chromium costs more than the decision.
NEXT_CLICK = """(eager) => {
  const one = (selector) => document.querySelector(selector);
  const middle = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const spot = (element) => {
    element.scrollIntoView({ block: element.closest(".reading") ? "center" : "nearest" });
    return middle(element);
  };
  if (one(".result")) return "ended";
  if (one("[aria-busy], [style*=pointer-events], .offline")) return null;
  const plain = one(".card, .choices button");
  if (plain) return spot(plain);
  const last = one(".ending button") ?? one(".options > :last-child");
  if (!last) return null;
  const foe = one(".token.up:has(rect.base)");
  if (!eager || !one("[data-kind=end_turn]")) return spot(last);
  if (one(".lit.target")) return spot(one(".lit.target"));
  const squares = [...document.querySelectorAll(".lit.near")];
  if (!foe || !squares.length) return spot(last);
  const [x, y] = middle(foe);
  const apart = (element) => Math.hypot(middle(element)[0] - x, middle(element)[1] - y);
  const best = squares.reduce((a, b) => (apart(a) <= apart(b) ? a : b));
  return spot(apart(best) < apart(one(".token:has(.mine) .base")) - 9 ? best : last);
}"""


async def click_once(page, *, eager=True):
    """Attacks, or else closes in, or else ends the turn. False once the match has ended."""
    found = await page.wait_for_function(NEXT_CLICK, arg=eager, polling=20, timeout=PATIENCE_MS)
    spot = await found.json_value()
    if spot != "ended":
        await page.mouse.move(0, 0)  # Or two clicks on one spot would be a double click.
        await page.mouse.click(*spot)
    return spot != "ended"


async def play_out(*pages, eager=True):
    async def play(page):
        while await click_once(page, eager=eager):
            pass

    await asyncio.gather(*map(play, pages))


async def set_up(page, mode, **fields):
    """Opens a mode's dialog in the lobby, chooses by field name, and begins."""
    await page.locator(f"[data-mode={mode}]").click()
    for name, value in fields.items():
        await page.locator(f"dialog [name$={name}]").select_option(str(value))
    await press(page, "Begin")
