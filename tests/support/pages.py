"""People at a real browser."""

import os
from pathlib import Path

from playwright.async_api import expect

AXE = Path(__file__).parents[2] / ".web/node_modules/axe-core/axe.min.js"
DESKTOP = {"width": 1360, "height": 850}
PHONE = {"width": 360, "height": 740}
# Chromium maps this name to loopback, but treats it as any plain-HTTP address on a network:
# it withholds `crypto.subtle` and the clipboard.
HOST = "trialmaster.test"
PATIENCE_MS = 45_000

expect.set_options(timeout=PATIENCE_MS)


WITHOUT_NONCES = """{
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (frame) {
    send.call(this, JSON.stringify({ ...JSON.parse(frame), nonce: undefined }));
  };
}"""
"""A page's random nonce would unseed the dice."""


SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll("body *")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1 && !each.closest(".bracket"))
  .filter((each) => !each.parentElement || getComputedStyle(each).overflowX === "auto")
  .map((each) => `${each.tagName}.${each.className}`)"""
"""All that scrolls sideways. An event's bracket may."""


class Visitors:
    """Opens pages, each with storage of its own, and keeps what their consoles complain of."""

    def __init__(self, browser, site):
        self.browser, self.site = browser, site
        self.contexts, self.errors = [], []

    def address(self, path="/", port=None):
        return f"http://{HOST}:{port or self.site.port}/#{path}"

    async def __call__(
        self, name="Ash", path="/", *, token=None, phone=False, nonces=False, port=None, **options
    ):
        """Types the name on the welcome screen, unless it is None or there is a token."""
        options = {"reduced_motion": "reduce", "has_touch": phone, **options}
        context = await self.browser.new_context(viewport=PHONE if phone else DESKTOP, **options)
        context.set_default_timeout(PATIENCE_MS)
        self.contexts.append(context)
        if not nonces:
            await context.add_init_script(WITHOUT_NONCES)
        if token:
            await context.add_init_script(f"localStorage['trialmaster.token'] ??= {token!r}")
        page = await context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        await page.goto(self.address(path, port))
        if name and not token:
            await page.get_by_label("Your name").fill(name)
            await page.keyboard.press("Enter")
        if name or token:
            await expect(page.locator(".who")).to_be_attached()
        return page


async def press(page, name):
    await page.get_by_role("button", name=name, exact=True).first.click()


async def room_of(page, site):
    """The server's own room of the one that a page shows."""
    await page.wait_for_url("**/room/*")
    return site.app.manager.rooms[page.url.rpartition("/")[2]]


async def review(page, name):
    """Holds a screen to axe-core and to both widths. With SCREENSHOTS set, saves it there."""
    before = page.viewport_size
    await page.locator("#notices").evaluate("notices => notices.replaceChildren()")
    for label, size in (("desktop", DESKTOP), ("phone", PHONE)):
        await page.set_viewport_size(size)
        if folder := os.environ.get("SCREENSHOTS"):
            await page.screenshot(path=f"{folder}/{name}-{label}.jpg", quality=85)
        wide = await page.evaluate(SIDEWAYS)
        assert wide == [], (name, label, wide)
    await page.set_viewport_size(before)
    if AXE.exists():
        found = await serious_findings(page)
        assert found == [], (name, found)


async def serious_findings(page):
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(AXE.read_text())
    found = await page.evaluate("axe.run({resultTypes: ['violations']}).then(r => r.violations)")
    return [
        (finding["id"], [(node["html"], node["failureSummary"]) for node in finding["nodes"][:3]])
        for finding in found
        if finding["impact"] in ("serious", "critical")
    ]
