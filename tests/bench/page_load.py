"""How soon the page is usable on a link of 150 ms and 4 Mbit/s.

python tests/bench/page_load.py
"""

import asyncio
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.async_api import async_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.links import linked
from support.servers import Process

RUNS = 7
SHOWN = "selector => document.querySelector(selector) && performance.now() / 1000"


async def seconds_until(page, selector):
    return await (await page.wait_for_function(SHOWN, arg=selector)).json_value()


async def visit_twice(browser, link):
    context, address = await browser.new_context(), f"http://127.0.0.1:{link.port}/"
    page, link.received = await context.new_page(), 0
    await page.goto(address, wait_until="commit")
    figures = {"First visit, to the name field (s)": await seconds_until(page, "[name=name]")}
    await page.get_by_label("Your name").press_sequentially("Ash", delay=500)
    typed = await seconds_until(page, "body")
    await page.keyboard.press("Enter")
    figures["From the name to Play now (s)"] = await seconds_until(page, ".hero") - typed
    await asyncio.sleep(3)
    figures["First visit, with every screen (KiB)"] = link.received / 1024
    await page.close()
    await link.close()  # A later visit finds no connection open.
    page, link.received = await context.new_page(), 0
    await page.goto(address, wait_until="commit")
    figures["Second visit, to Play now (s)"] = await seconds_until(page, ".hero")
    figures["Second visit (KiB)"] = link.received / 1024
    await context.close()
    return figures


async def main():
    with tempfile.TemporaryDirectory() as folder:
        server = Process(Path(folder) / "data")
        await server.start()
        try:
            async with linked(server.port, 0.150, 4e6) as link, async_playwright() as playwright:
                browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
                runs = [await visit_twice(browser, link) for _ in range(RUNS)]
        finally:
            await server.kill()
    for name in runs[0]:
        values = [run[name] for run in runs]
        print(f"{name}: median {statistics.median(values):.2f}, worst {max(values):.2f}")


if __name__ == "__main__":
    asyncio.run(main())
