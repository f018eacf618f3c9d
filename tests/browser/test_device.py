"""What a phone does to a page: Back, reloads, lost connections and sleep."""

from collections.abc import Callable

from playwright.sync_api import Browser

from tests.browser.games import add_game, stored_turns
from tests.browser.phone import Phone
from tests.browser.server import START_SECONDS, Server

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
