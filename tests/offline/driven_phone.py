"""What `Phone` does, as far as one journey needs, in a browser that Selenium drives."""

import time

from selenium.common import JavascriptException
from selenium.webdriver import ActionChains

from scorekeeper.language.words import ENGLISH
from tests.browser.phone import DEAF_SECONDS, READ_SCREEN, TWO_FRAMES
from tests.browser.server import START_SECONDS

_ENABLE_SEMANTICS = """
if (!document.querySelector("flt-semantics")) document.querySelector("flt-semantics-placeholder")?.click();
"""
_SPLASH = """return document.getElementById("splash")?.innerText"""
_IS_TYPING = """return document.activeElement.matches("input, textarea")"""
_FIND = """
const [selector, name] = arguments;
const found = [...document.querySelectorAll(selector)]
  .find((one) => (one.ariaLabel || one.textContent).trim().replace(/\\s+/g, " ").startsWith(name));
const box = found?.getBoundingClientRect();
return box && found.ariaDisabled !== "true" && [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
"""
# No driver can work the system's file dialog, so this answers in its place.
_CHOOSE_FILE = """
const chosen = new DataTransfer();
chosen.items.add(new File([arguments[1]], arguments[0]));
HTMLInputElement.prototype.click = function () {
  this.files = chosen.files;
  setTimeout(() => this.dispatchEvent(new Event("change", { bubbles: true })));
};
"""


class DrivenPhone:
    words = ENGLISH

    def __init__(self, driver):
        self.driver = driver

    def open(self, address):
        self.driver.get(address)
        self.until(lambda: self.text() and self.driver.execute_script(_SPLASH) is None, "The app did not start")
        return self

    def text(self):
        try:
            return self.driver.execute_script(f"{_ENABLE_SEMANTICS} return ({READ_SCREEN})()")
        except JavascriptException:
            return ""  # The page is reloading.

    def until(self, get, complaint):
        deadline = time.monotonic() + START_SECONDS
        while not (got := get()):
            assert time.monotonic() < deadline, f"{complaint}:\n{self.driver.execute_script(_SPLASH)}\n{self.text()}"
            time.sleep(0.1)
        return got

    def sees(self, text):
        return self.until(lambda: text in " ".join(self.text().split()), f"{text!r} is not on the screen")

    def tap(self, name, selector="flt-semantics[role=button]"):
        """Once it has stopped moving, and the last tap is too long ago for a double tap."""

        def steady_spot():
            spot = self.driver.execute_script(_FIND, selector, name)
            time.sleep(DEAF_SECONDS)
            return spot == self.driver.execute_script(_FIND, selector, name) and spot

        actions = ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(*self.until(steady_spot, f"There is no {name!r}")).click()
        actions.perform()

    def press(self, *names):
        for name in names:
            before = self.text()
            self.tap(name)
            self.until(lambda before=before: self.text() != before, f"A tap on {name!r} changed nothing")

    def throw(self, faces):
        self.press(*(f"Face {face}" for face in faces))

    def pause(self):
        """Nothing to wait for: each tap waits before it lands."""

    def type(self, label, text):
        self.tap(label, "flt-semantics :is(input, textarea)")
        self.until(lambda: self.driver.execute_script(_IS_TYPING), f"{label!r} never got the focus")
        # Flutter listens to a field only from the frame after it gains the focus.
        self.driver.execute_async_script(f"({TWO_FRAMES})().then(arguments[0])")
        ActionChains(self.driver).send_keys(text).perform()
        self.sees(text)

    def will_choose(self, file):
        self.driver.execute_script(_CHOOSE_FILE, file.name, file.read_text("utf-8"))
