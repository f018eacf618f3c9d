"""The last saved board, which shows while the app starts."""

from tests.browser.steps import (
    pig_turn,
    start_pig,
)

# Python starts only when the test calls `wake()`.
HOLD_PYTHON = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...message) {
    if (message[0].entry) window.wake = () => post.apply(this, message);
    else post.apply(this, message);
  };
}"""
SHELF = "import(new URL('shelf.js', location))"


def test_the_saved_board_shows_at_once_and_is_never_stale(start_browser):
    phone = start_browser().launch()
    page, board = phone.page, phone.page.locator("#waking")
    start_pig(phone, second="<b>Bo</b>")
    pig_turn(phone, "65")
    phone.until(lambda: "<b>Bo</b>’s turn" in _still(page), "No still was kept")
    six = phone.spot("Face 6")
    page.add_init_script(HOLD_PYTHON)

    second = phone.context.new_page()
    second.goto(phone.host.home)
    second.get_by_text("another tab").wait_for()
    assert not second.locator("#waking").count()
    second.close()

    page.goto("about:blank")
    phone.visit()
    board.wait_for()
    assert all(text in board.inner_text() for text in ("Waking…", "Anna", "<b>Bo</b>", "11"))
    keys = [key.bounding_box() for key in board.locator("div").all()]
    assert [key for key in keys if all(abs(key[side] - six[side]) <= 1 for side in key)]
    page.touchscreen.tap(six["x"] + 10, six["y"] + 10)
    assert "Tap not taken" in page.locator("#not-taken").inner_text()

    page.evaluate("wake()")
    board.wait_for(state="detached", timeout=60_000)
    phone.throw("4")
    assert phone.sees("Turn total 4")

    # Any save takes the still with it.
    phone.until(lambda: _still(page), "No still was kept")
    page.goto(f"{phone.host.home}version.json")
    assert _still(page)
    page.evaluate(f"{SHELF}.then((shelf) => shelf.write([], 1e6))")
    assert not _still(page)


def _still(page):
    still = page.evaluate(f"{SHELF}.then((shelf) => shelf.readStill()).then((kept) => kept && JSON.parse(kept))")
    runs = [run[0] for part in still["parts"] for tile in part["tiles"] for run in tile[2]] if still else []
    return "".join(runs).replace("\u2068", "").replace("\u2069", "")
