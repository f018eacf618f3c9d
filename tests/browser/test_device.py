"""What a phone does to a page: Back, reloads, lost connections, sleep, and a small screen."""

from collections.abc import Callable

from playwright.sync_api import Browser

from tests.browser.games import add_game, stored_turns
from tests.browser.phone import Phone
from tests.browser.server import START_SECONDS, Server

LEAST_TARGET = 44

_KEEP_SOCKET = """
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (message) {
  window.lastSocket = this;
  send.call(this, message);
};
"""

# A headless browser has no screen to keep awake, and refuses. This one is like WebKit, which wants a tap first.
_GRANT_WAKE_LOCKS = """
window.wakeLocks = [];
let tapped = false;
addEventListener("pointerdown", () => { tapped = true; }, true);
navigator.wakeLock.request = async () => {
  window.wasAsked = true;
  if (!tapped) throw new DOMException("No tap", "NotAllowedError");
  const lock = Object.assign(new EventTarget(), { released: false });
  lock.release = async () => {
    lock.released = true;
    lock.dispatchEvent(new Event("release"));
  };
  wakeLocks.push(lock);
  return lock;
};
"""

# The dock's buttons are the last in reading order. Those cut by the edge of a panel that scrolls are left out.
_BUTTONS_FROM = """(first) => {
  const buttons = [...document.querySelectorAll("[role=button]")];
  const isCut = (button) => {
    const panel = button.closest("flt-semantics:has(> flt-semantics-scroll-overflow)");
    return panel && Math.abs(panel.getBoundingClientRect().bottom - button.getBoundingClientRect().bottom) < 1;
  };
  return buttons.slice(buttons.indexOf(first)).filter((button) => !isCut(button)).map((button) => [
    button.ariaLabel ?? button.textContent,
    button.getBoundingClientRect().toJSON(),
  ]);
}"""


def test_back_reload_and_launch(phone: Phone, server: Server) -> None:
    game = add_game(server, "two-dice-pig", "Anna: 34 hold")
    phone.press("History", "Two-dice Pig")
    phone.throw("56", "2")
    phone.press("Menu")
    phone.page.go_back()
    assert phone.no_longer_sees("End the game now")
    assert phone.is_at(game) and phone.sees("Boris’s turn")
    phone.press("Menu", "Turn by turn")
    assert phone.is_at(f"{game}/turns")
    phone.page.go_back()
    assert phone.sees("Boris’s turn")
    phone.page.go_forward()
    assert phone.sees("Anna, turn 1")

    phone.reload()
    assert phone.sees("Anna, turn 1")
    assert phone.sees("One more die")
    phone.press("Back")
    assert phone.sees("Boris’s turn")
    assert phone.is_at(game)
    phone.press("Back")
    assert phone.sees("Add a past game")
    phone.page.go_back()
    assert phone.sees("Continue Two-dice Pig")

    phone.page.close()
    phone.page = phone.context.new_page()
    phone.open("/")
    assert phone.sees("Boris’s turn")
    assert phone.is_at(game)
    phone.throw("3")
    assert phone.sees("Hold 16, makes 16")
    phone.press("Back")
    assert phone.sees("Continue Two-dice Pig")


def test_two_screens_follow_each_other_through_a_dropped_socket(
    open_phone: Callable[..., Phone], server: Server
) -> None:
    game = add_game(server, "pig")
    phone, laptop = open_phone(game), open_phone(game, touch=False)
    phone.page.evaluate(f"() => {{{_KEEP_SOCKET}}}")
    phone.throw("5")
    assert laptop.sees("Turn total 5")
    laptop.look()
    laptop.throw("6")
    assert phone.sees("Turn total 11")

    with phone.page.expect_event("load", timeout=START_SECONDS * 1000):
        phone.page.evaluate("lastSocket.close()")
        laptop.press("Hold 11")
    assert phone.sees("Boris’s turn", START_SECONDS)
    phone.throw("4")
    assert laptop.sees("Turn total 4")
    laptop.look()
    laptop.throw("3")
    assert phone.sees("Turn total 7")
    assert stored_turns(server) == ["Anna: 5 6 hold", "Boris: 4 3"]


def test_the_screen_stays_awake_only_during_play(browser: Browser, server: Server) -> None:
    def awake() -> bool:
        return bool(phone.page.evaluate("wakeLocks.some((lock) => !lock.released)"))

    game = add_game(server, "pig", "option: target = 10", "Anna: 6 6")
    with Phone(browser, server) as phone:
        phone.context.add_init_script(_GRANT_WAKE_LOCKS)
        phone.open(game)
        phone.page.wait_for_function("() => window.wasAsked")
        assert not awake()
        phone.press("Menu")
        assert phone.until(awake, "No wake lock after a tap")
        phone.press("Close")
        phone.press("Hold and win")
        assert phone.until(lambda: not awake(), "The wake lock outlasts the game")
        phone.press("Undo")
        assert phone.until(awake, "No wake lock after the game reopened")
        phone.press("Back")
        assert phone.until(lambda: not awake(), "The wake lock is kept on Home")


def test_dock_targets_are_large_enough_on_the_smallest_phone(open_phone: Callable[..., Phone], server: Server) -> None:
    def too_small(first: str) -> list[str]:
        buttons = phone.button(first).evaluate(_BUTTONS_FROM)
        assert len(buttons) > 1
        return [
            f"{name}: {box}"
            for name, box in buttons
            if round(min(box["width"], box["height"])) < LEAST_TARGET or box["left"] < 0 or box["right"] > 320
        ]

    phone = open_phone(width=320, height=568)
    phone.go(add_game(server, "pig", "Anna: 6 hold"))
    assert not too_small("Face 1")
    phone.press("Points")
    assert not too_small("Digit 1")
    phone.press("Dice", "Anna 6")
    assert not too_small("Correct")
    phone.press("Correct", "Face 1")
    assert phone.sees("Save") and not too_small("Cancel")

    phone.go(add_game(server, "skunk"))
    assert not too_small("Undo")
    phone.press("Points")
    assert not too_small("Digit 1")
    phone.go(add_game(server, "skunk", "option: throws = shared"))
    assert not too_small("Undo")

    phone.go(add_game(server, "poker"))
    phone.throw("66644")
    assert not too_small("First throw")
    phone.press("Pair 12", "Row Sum")
    assert not too_small("Digit 1")
    phone.go(add_game(server, "poker", "Anna: 66134 ..."))
    phone.press("Announce Sixes")
    assert not too_small("Stop")
    phone.go(add_game(server, "hog", "option: target = 10"))
    phone.throw("66")
    phone.press("Score 12 and win")
    assert phone.sees("Play again") and not too_small("Every turn")
