"""The main flows in Firefox and WebKit, on plain HTTP, with a friend in Chromium."""

import asyncio
from contextlib import ExitStack

import pytest
import pytest_asyncio

from support import other_browsers
from support.accounts import account
from support.clicking import play_out, set_up
from support.other_browsers import HOSTS, Person
from support.pages import expect
from support.seasons import BALLOT, draft, texts, vote

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest_asyncio.fixture(params=list(HOSTS), loop_scope="session")
async def person(request, site):
    stack = ExitStack()
    driver = await asyncio.to_thread(stack.enter_context, getattr(other_browsers, request.param)())
    yield Person(driver, f"http://{HOSTS[request.param]}:{site.port}")
    await asyncio.to_thread(stack.close)


def accept_and_talk(person, path):
    person.driver.set_window_size(1300, 900)
    person.open(path)
    assert person.driver.execute_script("return isSecureContext") is False
    person.see("Ash invites you to Arena")
    person.enter("[name=name]", "Bo")
    person.enter(".chat input", "Good luck")
    person.see("Bo Good luck")
    person.open(person.driver.current_url.partition("#")[2])
    person.see("Bo Good luck")


def look_back_build_and_read(person, season):
    person.see("Rematch")
    person.press("Replay")
    person.press("Verify the dice")
    person.see("The dice were fair")
    person.driver.set_window_size(500, 900)
    person.open("/career/build")
    person.see("Chance to hit")
    person.enter("[name=called]", "Tamsin")
    person.press("Shop")
    person.see("What you own")
    person.open("/")
    person.press("Sole Survivor")
    person.choose("season", season)
    person.press("Begin")
    person.play_out()
    person.press("Recap")
    person.see("How they fell")


async def test_an_evening(person, visit, site):
    season = person.driver.name.lower()
    author = await account(site, f"Author for {season}", "author")
    files = draft({"a": vote("end"), "end": BALLOT}, id=season)
    await author.ok("season.publish", files=texts(files))
    host = await visit("Ash")
    await set_up(host, "arena", company="friends", map="pillars")
    link = await host.get_by_label("Invitation link").input_value()
    await asyncio.to_thread(accept_and_talk, person, link.partition("#")[2])
    await expect(host.get_by_role("log", name="Chat")).to_contain_text("Good luck")
    await asyncio.gather(play_out(host), asyncio.to_thread(person.play_out))
    await asyncio.to_thread(look_back_build_and_read, person, season)
    await author.ok("season.withdraw", season=season, version=1)
