"""Playing by keyboard alone, and what a screen reader is given."""

from collections.abc import Callable
from contextlib import suppress

from playwright.sync_api import TimeoutError as PlaywrightTimeout

from tests.browser.games import add_game, stored_game, stored_turns
from tests.browser.phone import DEAF_SECONDS, Phone
from tests.browser.server import Server

MOST_TABS = 30
FOCUS_MS = 2000
_FOCUSED = "() => (document.activeElement.ariaLabel ?? document.activeElement.textContent).trim()"
_HAS_FOCUS = "() => document.activeElement.matches('flt-semantics[role=button], input, textarea')"

# Flutter hands a live region's news to the screen reader through an element that it clears again at once.
_LISTEN = """() => {
  window.heard = [];
  new MutationObserver((changes) => {
    for (const change of changes) heard.push(...[...change.addedNodes].map((node) => node.textContent.trim()));
  }).observe(document.querySelector("flt-announcement-polite"), { childList: true, subtree: true });
}"""


def tab_to(phone: Phone, name: str) -> None:
    passed = []
    for _ in range(MOST_TABS):
        before = phone.page.evaluate_handle("document.activeElement")
        phone.page.keyboard.press("Tab")
        with suppress(PlaywrightTimeout):  # a stop may have no element of its own
            phone.page.wait_for_function("(one) => one !== document.activeElement", arg=before, timeout=FOCUS_MS)
        phone.frames()
        passed.append(phone.page.evaluate(_FOCUSED) if phone.page.evaluate(_HAS_FOCUS) else "")
        if passed[-1].startswith(name):
            return
    raise AssertionError(f"Tab never reached {name!r}, only {passed}")


def keys(phone: Phone, *names: str, then: str) -> None:
    phone.pause()  # A key stands for a tap, so it could be taken for the second half of a double one.
    for name in names:
        phone.page.keyboard.press(name)
    assert phone.sees(then)
    phone.page.wait_for_timeout(DEAF_SECONDS * 1000)


def test_a_game_by_keyboard_alone(open_phone: Callable[..., Phone], server: Server) -> None:
    laptop = open_phone(width=1100, height=750, touch=False)
    assert laptop.sees("Pig")
    tab_to(laptop, "Pig\nRoll or hold")
    keys(laptop, "Enter", then="Start")
    laptop.frames()  # the name field has taken the focus
    for name in ("Anna", "Boris"):
        laptop.page.keyboard.type(name)
        keys(laptop, "Enter", then=f"Remove {name}")
    tab_to(laptop, "Start")
    keys(laptop, "Space", then="Anna’s turn")
    assert "Throw first" in laptop.text() and stored_turns(server) == []

    keys(laptop, "5", "6", "3", "Backspace", "4", then="Turn total 15")
    keys(laptop, "Enter", then="Boris’s turn")
    keys(laptop, "2", "Space", then="Anna’s turn")
    keys(laptop, "m", then="End the game now")
    keys(laptop, "6", "Escape", then="Anna’s turn")
    keys(laptop, "p", "8", "0", "Enter", then="Boris’s turn")
    keys(laptop, "p", "1", then="Anna’s turn")  # points stay on until they are turned off
    keys(laptop, "5", "Enter", then="Place 1: Anna 100")
    assert stored_game(server).finished
    assert stored_turns(server) == ["Anna: 5 6 4 hold", "Boris: 2 hold", "Anna: = 80", "Boris: 1", "Anna: 5 hold"]
    keys(laptop, "Escape", then="New game")


def test_a_screen_reader_gets_cells_and_hears_each_result(open_phone: Callable[..., Phone], server: Server) -> None:
    def hears(news: str) -> bool:
        return phone.until(lambda: news in phone.page.evaluate("heard"), f"{news!r} was not announced")

    phone = open_phone(add_game(server, "pig"), touch=False)
    assert phone.sees("Anna’s turn")
    phone.page.evaluate(_LISTEN)
    phone.throw("5")
    assert hears("Dice 5 · Turn total 5 · Anna’s turn")
    keys(phone, "m", then="End the game now")
    tab_to(phone, "Close")
    keys(phone, "Enter", then="Face 3")  # presses that button, and is not also Hold
    phone.throw("3")
    phone.press("Hold")
    assert hears("Anna: +8 · Boris’s turn")

    phone.go(add_game(server, "poker"))
    assert phone.page.get_by_role("heading", name="poker").count() == 1
    keys(phone, *"66134", "ArrowDown", then="Pair 12")
    assert hears("Pair 12")
    keys(phone, "Enter", then="Boris’s turn")
    assert hears("Anna: Pair 12 · Boris’s turn")
    assert phone.button("Anna, Pair, 12").is_enabled()
    names = phone.page.get_by_role("button").evaluate_all("(all) => all.map((one) => one.ariaLabel ?? one.textContent)")
    assert all(name.strip() for name in names)


_TAKEN_BY_OTHERS = """() => [...document.querySelectorAll("flt-semantics[role=button]")].flatMap((button) => {
  const { x, y, width, height } = button.getBoundingClientRect();
  const hit = document.elementFromPoint(x + width / 2, y + height / 2), box = hit.getBoundingClientRect();
  const covers = box.top <= y + height / 2 && y + height / 2 <= box.bottom;
  return covers ? [] : [`${button.textContent} by ${hit.textContent}`];
})"""


def test_a_tap_on_a_low_key_is_not_taken_by_the_name_above(open_phone: Callable[..., Phone], server: Server) -> None:
    phone = open_phone(add_game(server, "yatzy"), width=360, height=640)
    phone.throw("55566")
    spot = phone.spot("Full house 27")
    assert phone.page.evaluate(_TAKEN_BY_OTHERS) == []
    phone.page.touchscreen.tap(spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2)
    assert phone.until(lambda: stored_turns(server), "No turn was stored")
    assert stored_turns(server) == ["Anna: ? 55566 full house"]
