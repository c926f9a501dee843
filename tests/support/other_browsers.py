"""Firefox and WebKit as a system ships them, which Playwright cannot drive and WebDriver can."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

from support.clicking import NEXT_CLICK
from support.pages import HOST, PATIENCE_MS, SIDEWAYS, WITHOUT_NONCES

# Both reach loopback, by an address that the browser trusts no more than one on a network.
HOSTS = {"firefox": HOST, "webkit": "[::ffff:7f00:1]"}
NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
KEEP_ERRORS = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
console.error = (error) => errors.push(String(error));"""


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"{names[0]} is not installed.")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("network.dns.localDomains", HOST)
    options.set_preference("network.proxy.type", 0)
    options.set_preference("ui.prefersReducedMotion", 1)
    with webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    driver_path, xvfb = _program("WebKitWebDriver"), _program("Xvfb")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("**/webkit*gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    screen = [xvfb, "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as display:
        env = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
        env |= {"DISPLAY": f":{int(display.stdout.readline())}"}
        env |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        try:
            service = webdriver.WebKitGTKService(driver_path, env=env)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            display.terminate()


class Person:
    """Every call blocks, so use it from a thread."""

    def __init__(self, driver, origin):
        self.driver, self.origin = driver, origin
        self.until = WebDriverWait(driver, PATIENCE_MS / 1000, 0.05, NOT_YET).until

    def open(self, path):
        self.driver.get("about:blank")
        self.driver.get(f"{self.origin}/#{path}")
        self.driver.execute_script(WITHOUT_NONCES + KEEP_ERRORS)

    def find(self, selector):
        return self.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector))

    def see(self, text):
        self.until(lambda driver: text in driver.execute_script("return document.body.innerText"))
        faults = self.driver.execute_script(f"return [...errors, ...({SIDEWAYS})()]")
        assert not faults, faults

    def press(self, text):
        path = f'//*[self::button or self::a][contains(., "{text}")]'
        self.until(lambda driver: driver.find_element(By.XPATH, path).click() or True)

    def enter(self, selector, text):
        self.find(selector).send_keys(text, webdriver.Keys.ENTER)

    def choose(self, name, value):
        Select(self.find(f"[name$={name}]")).select_by_value(value)

    def play_out(self):
        """As `clicking.play_out` does, with Escape to skip each animation."""
        look = f"""dispatchEvent(new KeyboardEvent("keydown", {{key: "Escape"}}));
            return ({NEXT_CLICK})(true)"""
        while (spot := self.until(lambda driver: driver.execute_script(look))) != "ended":
            hand = webdriver.ActionChains(self.driver, duration=0)
            hand.w3c_actions.pointer_action.move_to_location(1, 1).move_to_location(*spot).click()
            hand.perform()
