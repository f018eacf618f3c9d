"""A page in a real browser, used as a person uses a phone.

with chromium() as browser, Server(Path("games.db")) as server, Phone(browser, server) as phone:
    phone.open("/")
    phone.tap("Start")
"""

import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from playwright.sync_api import Browser, FloatRect, Locator, Request
from playwright.sync_api import Error as PlaywrightError

from scorekeeper.language.words import ENGLISH, LANGUAGES, words_for
from scorekeeper.ui.guard import DEAF_SECONDS
from tests.browser.server import LOOPBACK, START_SECONDS, WAIT_SECONDS, Server

LOOK_SECONDS = 0.6

# Flutter builds the tree that tests read only once its hidden "enable accessibility" button is pressed.
# This presses it after every load, including those that the page starts by itself.
_ENABLE_SEMANTICS = """
const press = setInterval(() => {
  if (document.querySelector("flt-semantics")) clearInterval(press);
  else document.querySelector("flt-semantics-placeholder")?.click();
}, 50);
"""

READ_SCREEN = """() => {
  const read = (node) => node.nodeType === Node.TEXT_NODE
    ? [node.data]
    : [node.ariaLabel, node.value, ...[...node.childNodes].flatMap(read)];
  return [...document.querySelectorAll("flt-semantics-host")].flatMap(read).filter(Boolean).join("\\n");
}"""

TWO_FRAMES = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"

_GO = """(route) => {
  history.pushState(null, "", route);
  dispatchEvent(new PopStateEvent("popstate"));
}"""


class Phone:
    """One device, with its own cookies and cache, driven by the names that a screen reader would say."""

    def __init__(
        self,
        browser: Browser,
        server: Server,
        *,
        width: int = 390,
        height: int = 844,
        dark: bool = False,
        touch: bool = True,
        scale: float = 1,
        semantics: bool = True,
        locale: str = "en-US",
    ) -> None:
        self._server, self._touch = server, touch
        self.words = words_for(locale[:2]) if locale[:2] in LANGUAGES else ENGLISH
        self._outside: list[Request] = []
        self._deaf_until = 0.0
        self.context = browser.new_context(
            viewport={"width": width, "height": height},
            device_scale_factor=scale,
            color_scheme="dark" if dark else "light",
            has_touch=touch,
            is_mobile=touch,
            locale=locale,
        )
        self.context.set_default_timeout(WAIT_SECONDS * 1000)
        self.context.set_default_navigation_timeout(START_SECONDS * 1000)
        if semantics:
            self.context.add_init_script(f"{{{_ENABLE_SEMANTICS}}}")
        # Watched, not intercepted: interception would turn the browser's cache off.
        self.context.on("request", self._note)
        self.page = self.context.new_page()

    def _note(self, request: Request) -> None:
        url = urlsplit(request.url)
        if url.scheme not in ("blob", "data") and url.hostname != LOOPBACK:
            self._outside.append(request)

    def open(self, route: str = "/") -> Self:
        self.page.goto(self._server.url + route)
        return self._started()

    def reload(self) -> Self:
        self.page.reload()
        return self._started()

    def go(self, route: str) -> Self:
        """Another screen, without the seconds that a load takes. It must read differently from this one."""
        if self.page.url == "about:blank":
            return self.open(route)
        with self._answered(f"Going to {route}"):
            self.page.evaluate(_GO, route)
        return self

    @property
    def route(self) -> str:
        return self.page.url.removeprefix(self._server.url)

    def _started(self) -> Self:
        self.page.locator("flt-semantics").first.wait_for(state="attached", timeout=START_SECONDS * 1000)
        return self

    def button(self, name: str) -> Locator:
        """The first button whose name starts with `name`."""
        # Playwright passes the pattern on between slashes.
        start = re.escape(name).replace("/", r"\/").replace("\\ ", r"\s+")
        return self.page.get_by_role("button", name=re.compile(rf"^\s*{start}")).first

    def tap(self, name: str) -> None:
        """Waits until that button is there and enabled."""
        if self._touch:
            self.button(name).tap()
        else:
            self.button(name).click()

    def press(self, *names: str) -> None:
        """Taps as a person does: each once the screen has answered the last, and never while its key is deaf.

        Fails if a tap changes nothing that a screen reader could say.
        """
        for name in names:
            self.pause()
            self._press_at_once(name)

    def _press_at_once(self, name: str) -> None:
        self.spot(name)  # waits for the button, so that its arrival isn't taken for the answer
        with self._answered(f"A tap on {name!r}"):
            self.tap(name)
        # The server timed the tap before it answered, so this is never too soon, however busy the machine.
        self._deaf_until = time.monotonic() + DEAF_SECONDS

    def throw(self, *throws: str) -> None:
        """`throw("34", "55")` presses those four faces."""
        for faces in filter(None, throws):
            self.pause()
            for face in faces:  # Within a throw, every quick tap counts.
                self._press_at_once(self.words("key.face", face=int(face)))

    def pause(self) -> None:
        """Waits until no key can be deaf from the last press."""
        self.page.wait_for_timeout(max(self._deaf_until - time.monotonic(), 0) * 1000)

    def frames(self) -> None:
        """Lets Flutter draw what it has."""
        self.page.evaluate(TWO_FRAMES)

    def look(self) -> None:
        """Takes in another phone's entry. A tap made sooner would count as made at the same time, and be refused."""
        self.frames()
        self.page.wait_for_timeout(LOOK_SECONDS * 1000)

    def type(self, label: str, text: str) -> None:
        """Replaces what the text field holds."""
        field = self.page.get_by_role("textbox", name=label)
        field.focus()
        # Flutter listens to a field only from the frame after it gains the focus.
        self.frames()
        field.fill(text)

    def spot(self, name: str) -> FloatRect:
        """Where that button is, once it is there."""
        try:
            spot: FloatRect = self.button(name).evaluate("(button) => button.getBoundingClientRect().toJSON()")
        except PlaywrightError as error:
            raise AssertionError(f"There is no button {name!r} on the screen:\n{self.text()}") from error
        return spot

    def sees(self, text: str, seconds: float = WAIT_SECONDS) -> bool:
        """Waits for `text` to be part of some text or name. Fails otherwise, showing what is there instead."""
        return self.until(lambda: self.shows(text), f"{text!r} is not on the screen", seconds)

    def no_longer_sees(self, text: str) -> bool:
        return self.until(lambda: not self.shows(text), f"{text!r} is still on the screen")

    def is_at(self, route: str) -> bool:
        """Waits for the address bar to say so."""
        return self.until(lambda: self.route == route, f"The address is not {route}")

    def shows(self, text: str) -> bool:
        """Right now, without waiting."""
        return bool(re.search(r"\s+".join(map(re.escape, text.split())), self.text()))

    def until(self, holds: Callable[[], object], complaint: str, seconds: float = WAIT_SECONDS) -> bool:
        deadline = time.monotonic() + seconds
        while not holds():
            if time.monotonic() > deadline:
                raise AssertionError(f"{complaint}. At {self.route}:\n{self.text()}")
            self.page.wait_for_timeout(20)
        return True

    @contextmanager
    def _answered(self, action: str) -> Iterator[None]:
        before = self.text()
        yield
        self.until(lambda: self.text() != before, f"{action} changed nothing")

    def text(self) -> str:
        """All that a screen reader could say now, a line for each text or name."""
        try:
            return str(self.page.evaluate(READ_SCREEN))
        except PlaywrightError as error:
            if "context was destroyed" not in error.message:
                raise
            return ""  # The page is reloading.

    def screenshot(self, path: str | Path) -> None:
        self.page.wait_for_timeout(400)  # Lets ripples and transitions end.
        self.page.screenshot(path=path)

    def outside_requests(self) -> list[str]:
        """Those that the page's own content policy stopped never reached the network, and don't count."""
        return [request.url for request in self._outside if "csp" not in (request.failure or "").lower()]

    def close(self) -> None:
        outside = self.outside_requests()
        self.context.close()
        assert not outside, f"The page asked for {outside}"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
