"""The browsers that Playwright cannot drive as Debian builds them, through Selenium."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.wpewebkit.service import Service as WPEService

from tests.support.programs import find_program, lack
from tests.support.site import wait_for


@contextmanager
def firefox():
    advice = "This test needs Firefox (`apt install firefox-esr`) and geckodriver on PATH."
    options = webdriver.FirefoxOptions()
    names = os.environ.get("FIREFOX"), "firefox-esr", "firefox"
    options.binary_location = find_program(*names, advice=advice)
    options.add_argument("-headless")
    service = webdriver.FirefoxService(find_program("geckodriver", advice=advice))
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(1280, 800)
        yield driver


@contextmanager
def old_webkit():
    """Debian 12's WPE WebKit 2.38, the engine of Safari 16.0. Its window is always 800 by 600."""
    advice = "This test needs WPE WebKit: `apt install wpewebkit-driver cog`."
    options = webdriver.WPEWebKitOptions()
    options.binary_location = find_program("cog", advice=advice)
    options.add_argument("--automation")
    options.add_argument("--platform=headless")
    # The driver refuses a session whose browser goes by another name than the one asked for.
    del options.capabilities["browserName"]
    service = WPEService(find_program("WPEWebDriver", advice=advice))
    service.start()
    try:
        with webdriver.Remote(service.service_url, options=options) as driver:
            if (version := driver.capabilities["browserVersion"]) != "2.38":
                lack(f"This test needs WPE WebKit 2.38, which Debian 12 has, and not {version}.")
            yield driver
    finally:
        service.stop()


@contextmanager
def webkit():
    """WebKitGTK, which Debian keeps up with the current Safari."""
    advice = "This test needs WebKitGTK: `apt install webkit2gtk-driver xvfb`."
    program = find_program("WebKitWebDriver", advice=advice)
    options = webdriver.WebKitGTKOptions()
    browsers = map(str, Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
    options.binary_location = find_program(*browsers, advice=advice)
    options.add_argument("--automation")
    with _screen(find_program("Xvfb", advice=advice)) as display:
        # With no graphics card, painting through Mesa's imitation of one crashes now and then.
        env = os.environ | {"DISPLAY": display, "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
        service = webdriver.WebKitGTKService(program, env=env)
        with webdriver.WebKitGTK(options, service) as driver:
            driver.set_window_size(1280, 800)
            yield driver


@contextmanager
def _screen(xvfb):
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield f":{process.stdout.readline().strip()}"
        finally:
            process.terminate()


class Window:
    """A driver on one site, with waits on conditions. Elements are named by CSS selectors."""

    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def become(self, client):
        """Carry on as the visitor behind one of Django's test clients."""
        self.open("/help/")
        name = settings.SESSION_COOKIE_NAME
        cookie = f"{name}={client.cookies[name].value}"
        # The old cookie must be gone first, or its deletion could take the new one.
        self.driver.delete_all_cookies()
        wait_for(lambda: not self.driver.get_cookies(), "no cookies", 20)
        script = "document.cookie = arguments[0] + '; path=/'; return document.cookie"
        wait_for(lambda: cookie in self.run(script, cookie), "the cookie", 20)

    def open(self, path, until="main"):
        self.driver.get(self.url + path)
        self.until(until)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def has(self, selector):
        return self.run("return Boolean(document.querySelector(arguments[0]))", selector)

    def until(self, selector):
        wait_for(lambda: self.has(selector), selector)
        wait_for(lambda: self.run("return !document.getAnimations().length"), "rest")

    def style(self, selector, name, pseudo=None):
        script = """const [selector, name, pseudo] = arguments;
            return getComputedStyle(document.querySelector(selector), pseudo)[name]"""
        return self.run(script, selector, name, pseudo)

    def actions(self):
        return webdriver.ActionChains(self.driver, duration=50)

    def click(self, selector):
        self.actions().click(self.find(selector)).perform()

    def click_at(self, x, y):
        actions = self.actions()
        actions.w3c_actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def drag(self, selector, onto):
        self.actions().drag_and_drop(self.find(selector), self.find(onto)).perform()

    def press(self, *keys):
        self.actions().send_keys(*keys).perform()
